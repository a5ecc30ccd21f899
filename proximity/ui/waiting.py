"""Long work for one visitor: it shows its progress, and is done once for each set of choices.

Results are kept for that visitor alone, never in a shared cache, and go when they disconnect.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import streamlit as st

from proximity.explore.jobs import BusyError, Job
from proximity.measures.tiles import Watcher
from proximity.ui.controls import button, explained_errors

Answer = TypeVar("Answer")


@st.cache_resource(scope="session", show_spinner=False)
def _jobs() -> dict[str, tuple[object, Job[Any]]]:
    """By slot, the latest job and its key. Unlike the visit, this goes with the connection."""
    return {}


def forget_results() -> None:
    """Let go of all that has been computed for this visitor."""
    _jobs().clear()


def remembered(
    slot: str,
    key: object,
    work: Callable[[Watcher], Answer],
    doing: str = "Working",
    size: int = 0,
) -> Answer:
    """The result of some work, done again only when its key changes.

    The work runs on another thread, so it must not use `st` or the visit. `size` is the most
    memory that it takes, in bytes. New work in a slot stops the old.
    """
    jobs = _jobs()
    earlier_key, job = jobs.get(slot, (None, None))
    if job is None or earlier_key != key or job.gave_up:
        job = Job(work, size, replaces=job)
        jobs[slot] = key, job
    place, began = st.empty(), time.monotonic()

    def show(share: float) -> None:
        # Drawing is also what lets Streamlit break off, when the visitor does something else.
        place.progress(share, f"{doing}… {time.monotonic() - began:.0f} s")

    result: Answer = job.result(show)
    place.empty()
    return result


@contextmanager
def explained_refusals(place: str) -> Iterator[None]:
    """As `explained_errors`, with a button to try again when the server had no room."""
    with explained_errors():
        try:
            yield
        except BusyError as error:
            st.info(str(error))
            button("Try again", lambda: None, key=f"again-{place}")  # any redraw tries again
