"""Have the server ready for its first visitor, and keep its memory level."""

import asyncio
import ctypes
import gc
import platform
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import import_module
from typing import Any

import streamlit

from proximity.lessons.cards.syllabus import DECK_NAMES, deck_named
from proximity.lessons.labs import LESSONS
from proximity.ui.live.serving import serving_classes
from proximity.ui.server.host_passphrase import current_passphrase

TIDY_EVERY = 30  # seconds
# A full collection stops every visitor, and under a class of 300 Python would begin one every few
# seconds. So it is left with the young objects alone, and the timer does the rest.
_YOUNG_OBJECTS_ONLY = (5000, 10, 2**31 - 1)
_M_ARENA_MAX = -8  # from glibc's malloc.h


def share_one_heap() -> None:
    """Let every thread use the memory that another has freed.

    Each run of a page has a thread of its own. glibc would spread these over eight heaps for each
    core, and every heap would grow to the size of the largest upload that it had ever held.
    """
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def _forget_departed_visitors() -> None:
    """Free expired sessions and their uploads. Streamlit waits until another visitor leaves."""
    sessions: Any = streamlit.runtime.get_instance()._session_mgr  # it has no public way
    with sessions._storage_lock:
        expired = sessions._session_storage._cache.expire()
    while expired:
        session = expired.pop()[1].session
        session.shutdown()
        session.session_state.clear()
    gc.collect()


async def _tidy() -> None:
    """Collect on a timer, since collecting after every script costs more than the script."""
    while True:
        await asyncio.sleep(TIDY_EVERY)
        _forget_departed_visitors()


def _load_lessons() -> None:
    """Or the first students would each wait for this, and all at once."""
    import_module("scipy.spatial.distance")
    import_module("proximity.ui.cards.page")
    import_module("proximity.ui.home")
    for name in LESSONS:
        import_module(f"proximity.ui.labs.{name}")
    for name in DECK_NAMES:
        deck_named(name)


@asynccontextmanager
async def lifespan(app: Any) -> AsyncIterator[None]:
    """Load the lessons before the first visitor, and keep memory tidy while the server runs."""
    share_one_heap()
    _load_lessons()
    current_passphrase()  # prints it, if the server has to make one
    gc.freeze()  # what is loaded by now stays, so no collection needs to look at it
    gc.set_threshold(*_YOUNG_OBJECTS_ONLY)
    tidying = asyncio.create_task(_tidy())
    async with serving_classes():
        yield
    tidying.cancel()
