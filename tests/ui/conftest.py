import pytest
from proxy import Proxy
from streamlit.runtime.pages_manager import PagesManager


@pytest.fixture(autouse=True)
def through_the_router(monkeypatch):
    """AppTest would run a file in `pages/` by itself. The server always goes through `app.py`."""
    monkeypatch.setattr(PagesManager, "is_pages_directory_enabled", False)


@pytest.fixture
def network(server):
    """The server, 150 ms away."""
    with Proxy(server.port, delay=0.15) as proxy:
        yield proxy
