"""Keep the teacher's deck in their browser, from whichever page it is changed on."""

import streamlit as st

from proximity.classes.desk import Desk, DeskEdit
from proximity.ui.components import mount
from proximity.ui.controls import complain
from proximity.ui.events import redraw_page
from proximity.ui.records.saving import Storage
from proximity.ui.visit import current_visit

_REWORKED_KEY = "reworked-card"
_WHY_NOT_KEPT = {
    Storage.REFUSED: (
        "Your deck is not being kept, because this browser's storage is blocked or full. Before "
        "you close or reload this tab, press “Save as a file” on the Teach page."
    ),
    Storage.NEWER: (
        "This browser holds a deck that was saved by a newer version of this app. That deck is "
        "safe, but it cannot be shown here. What you make now is not being kept, so press “Save "
        "as a file” on the Teach page."
    ),
}


def current_desk() -> Desk:
    """The desk as it stands."""
    return current_visit().teach.saved.desk


def edit_desk(edit: DeskEdit) -> None:
    """For a handler. The edit may be made again, if another tab has changed the deck meanwhile."""
    saved = current_visit().teach.saved
    saved.is_wanted = True
    saved.do(edit)
    redraw_page()


def ask_for_desk() -> None:
    """Have the browser report its deck, and say what is wrong if it cannot keep one."""
    saved = current_visit().teach.saved
    saved.is_wanted = True
    messages = list(filter(None, [_WHY_NOT_KEPT.get(saved.storage), saved.complaint]))
    if not messages:
        st.empty()  # so that what follows keeps its place
        return
    complain(" ".join(messages))


def keep_reworked_card() -> None:
    """A Lab's address does not say which card its data is for, so that is a draft of the tab."""
    record, drafts = current_visit().teach, current_visit().exchange.drafts
    record.reworked_card = drafts.claim(_REWORKED_KEY) or record.reworked_card
    drafts.keep(_REWORKED_KEY, record.reworked_card or None)


def keep_desk() -> None:
    """At the end of any page, since a change may be made just before leaving its own."""
    keep_reworked_card()
    visit = current_visit()
    saved = visit.teach.saved
    if saved.is_wanted:
        data = saved.message() | {"visit": visit.exchange.token}
        mount("deck_keeper", data, on_intent=saved.receive)
