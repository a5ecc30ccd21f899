import pytest
from driving import act, component
from laptops import browse, plug_in, token_for
from streamlit.testing.v1 import AppTest

from proximity.classes.database import DATABASE_VARIABLE, current_database
from proximity.classes.deck import ExerciseCard, TeacherDeck
from proximity.ui.classes import availability
from proximity.ui.classes.reach import is_direct_visit
from proximity.ui.server.host_passphrase import PASSPHRASE_VARIABLE


@pytest.fixture
def deck():
    return TeacherDeck("Week 3", (ExerciseCard("jaccard-1"),))


@pytest.fixture
def store(monkeypatch, tmp_path):
    """An empty store, on a laptop whose teacher is browsing it by localhost."""
    monkeypatch.setenv(DATABASE_VARIABLE, f"sqlite:///{tmp_path / 'classes.sqlite3'}")
    monkeypatch.setenv(PASSPHRASE_VARIABLE, "open sesame")
    monkeypatch.setattr(availability, "routes_are_served", lambda: True)
    plug_in(monkeypatch, {"docker0": "172.17.0.1", "wlan0": "192.168.1.20"})
    browse(monkeypatch, "http://localhost:8501/teach")
    database = current_database()
    yield database
    database.engine.dispose()


def opening_and_listing(deck):
    from proximity.ui.classes.keyring import keep_keys
    from proximity.ui.classes.listing import show_my_classes
    from proximity.ui.classes.opening import offer_to_open
    from proximity.ui.events import run_page

    def draw():
        if keep_keys():
            offer_to_open(lambda: deck)
            show_my_classes()

    run_page("teach", draw)


@pytest.fixture
def teach(store, deck):
    """Those two parts of Teach under AppTest, in a browser that reports these keys."""

    def open_page(*keys, link=None, deck=deck, has_token=True):
        app = AppTest.from_function(opening_and_listing, args=(deck,), default_timeout=60)
        report = {"number": 1, "keys": list(keys), "link": link and {"id": "1", "text": link}}
        app.session_state["unseen-keyring"] = {"report": report}
        app.run()
        assert not app.exception, app.exception[0].stack_trace
        if has_token and is_direct_visit():
            act(app, component(app, "local_token"), token_for("http://localhost:8501"))
        return app

    return open_page
