"""Keep the student's progress in their browser."""

from collections.abc import Iterator
from contextlib import contextmanager

import streamlit as st

from proximity.ui.components import mount
from proximity.ui.records.saving import Storage
from proximity.ui.visit import current_visit

_WHY_NOT_KEPT = {
    Storage.REFUSED: (
        "Your progress is not being kept, because this browser's storage is blocked or full. "
        "You can still practise, but what you do now will be forgotten when you close or reload "
        "this page."
    ),
    Storage.NEWER: (
        "This browser holds progress that was saved by a newer version of this app. That progress "
        "is safe, but it cannot be shown here. You can still practise, but what you do now is not "
        "being kept."
    ),
}


def _reach_storage() -> None:
    practice = current_visit().practice
    practice.saved.is_mounted = True
    mount(
        "storage",
        practice.saved.message(),
        on_intent=practice.hear_from_storage,
        shared=("progress_record.js",),
    )


def keep_progress() -> None:
    """Exchange changes with the browser's storage, and say so if it cannot keep them.

    Call it once on a page, after its problems, and in the same live part if they are in one.
    """
    _reach_storage()
    storage = current_visit().practice.saved.storage
    if storage in _WHY_NOT_KEPT:
        st.info(_WHY_NOT_KEPT[storage])


@contextmanager
def progress_kept() -> Iterator[None]:
    """Around any page. A change made just before leaving a problem is saved from the next page."""
    saved = current_visit().practice.saved
    saved.is_mounted = False
    yield
    if saved.progress.unsaved.latest and not saved.is_mounted:
        _reach_storage()
