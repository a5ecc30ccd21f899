import gc
import os

import pytest
from databases import Postgres, postgres_programs
from driving import chromium_path, needs, settle
from hypothesis import HealthCheck, settings
from playwright.sync_api import sync_playwright
from profiles import Profiles
from servers import CHROMIUM_FLAGS, Server

from proximity.classes.database import DATABASE_VARIABLE, database_at
from proximity.ui.events import FAULT_NOTICE

settings.register_profile(
    "quick",
    derandomize=True,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")

# A test's page is gone before it could repay optimised code or a tidy heap. A script that is
# streamed is parsed again, even if the process has it compiled.
SHORT_LIVES = (
    "--js-flags=--no-turbofan --no-maglev --no-flush-bytecode --no-script-streaming"
    " --min-semi-space-size=32 --initial-old-space-size=256"
)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """More workers than cores, because a browser test waits for a third of its time."""
    return min(os.cpu_count() * 3 // 2, 8)


def pytest_collection_finish():
    """Python's collector would spend a seventh of the time on modules and tests, which all stay."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session", autouse=True)
def own_store(tmp_path_factory):
    """Keep the tests and their servers out of the user's store. `current_database` gives this."""
    folder = tmp_path_factory.mktemp("data")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_DATA_HOME", str(folder))
        patch.setenv(DATABASE_VARIABLE, f"sqlite:///{folder / 'classes.sqlite3'}")
        yield


@pytest.fixture(scope="session")
def postgres():
    with Postgres(needs(postgres_programs(), "PostgreSQL")) as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """An empty store, of each kind in turn."""
    if request.param == "sqlite":
        empty = database_at(f"sqlite:///{tmp_path / 'classes.sqlite3'}")
    else:
        empty = database_at(request.getfixturevalue("postgres").new_database())
    yield empty
    empty.engine.dispose()


@pytest.fixture(scope="session")
def server():
    with Server() as running:
        yield running


@pytest.fixture(scope="session")
def chromium():
    path = needs(chromium_path(), "Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=[*CHROMIUM_FLAGS, SHORT_LIVES])


@pytest.fixture(scope="session")
def profiles(chromium):
    return Profiles(chromium)


@pytest.fixture
def visit(profiles, request):
    """Open a page in an empty browser profile. Any script error or traceback fails the test."""
    taken, pages, errors = [], [], []

    def open_page(
        path, width=1280, height=900, before="", color_scheme="light", permissions=(), **options
    ):
        url = path if "://" in path else f"{request.getfixturevalue('server').url}/{path}"
        profile = profiles.take(options)
        taken.append(profile)
        if permissions:
            profile.context.grant_permissions(permissions)
        page = profile.new_tab()
        pages.append(page)
        page.set_viewport_size({"width": width, "height": height})
        page.emulate_media(color_scheme=color_scheme)
        page.on("pageerror", errors.append)
        page.add_init_script(before)
        page.goto(url)
        settle(page)
        return page

    yield open_page
    for page in pages:
        errors += page.get_by_test_id("stException").all_inner_texts()
        errors += page.get_by_text(FAULT_NOTICE).all_inner_texts()
    for profile in taken:
        profiles.give_back(profile)
    assert not errors
