"""What the user does reaches the model once, and in order.

Every press, choice, typed text and tap on a picture is an *intent*: a numbered entry in one
journal that the browser keeps (`browser/journal.js`). An intent says what the user did, as in
"flip this bit", and never what they take the state to be. The browser sends all that have not been
acknowledged, again after a reconnection, and to a restarted server along with the address that
they started from. Text that is still being typed goes in the journal before any later action does.

A run of the script has three stages:

1. Each new intent is given to the *handler* that its control named when it was last drawn.
2. The page is drawn from the model.
3. A *receipt* tells the browser which intents are done, and what the address now is.

Pages use this through `controls.py`, `downloads.py` and `components.mount`. A handler:

- changes the visit, and calls nothing in `st`;
- reads the model when it is called, because other intents may have come since it was drawn;
- raises `InputError` to refuse, before it changes anything. The message shows by its control.
  Any other exception is a fault of ours, which is logged and owned up to.

`live_part` makes part of a page cheap to redraw. Use it in place of `st.fragment`.
"""

import logging
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

import streamlit as st

from proximity.errors import InputError
from proximity.lessons.links import query_parts
from proximity.ui.placing import place_component, place_widget, sent_together
from proximity.ui.records.exchange import Exchange, Listener, PageAddress, Refusal
from proximity.ui.records.message import Intent, Message, read_message
from proximity.ui.sources import browser_edition, browser_source
from proximity.ui.visit import current_visit, uninterrupted

JOURNAL_KEY = "unseen-journal"
FAULT_NOTICE = (
    "Sorry, the app could not do that. It is not your mistake. If it happens again, reload the "
    "page, or tell whoever runs this site."
)
_JOURNAL_SCRIPTS = (
    "link.js",
    "widgets.js",
    "outage.js",
    "menu.js",
    "unsent.js",
    "uploads.js",
    "upgrade.js",
    "history.js",
    "journal.js",
)
_WHOLE_PAGE = ""
_part_being_drawn: ContextVar[str | None] = ContextVar("part being drawn", default=None)
_scope: ContextVar[str] = ContextVar("scope of controls", default="")


def digest(*values: object) -> str:
    """A short key that changes when the values do."""
    return f"{zlib.crc32(repr(values).encode(errors='replace')):x}"


def control_key(name: object, kind: str = "control") -> str:
    """The key of the control with this name on this page. The journal knows it by its kind."""
    return f"{kind}-{digest(current_visit().page, _scope.get(), name)}"


@contextmanager
def control_scope(name: str) -> Iterator[None]:
    """Keep these controls apart from others of the same name, such as those on the next card."""
    token = _scope.set(name)
    try:
        yield
    finally:
        _scope.reset(token)


def listen(key: str, handle: Callable[[Any], object]) -> None:
    """Name the handler for a control's intents. It is called with each one's value."""
    visit = current_visit()
    part = _part_being_drawn.get() or _WHOLE_PAGE
    visit.exchange.listeners[key] = Listener(handle, visit.page, part, visit.exchange.receipts)


def redraw_page() -> None:
    """For a handler in a live part whose change also shows outside that part."""
    current_visit().exchange.page_is_stale = True


def _journal() -> Message:
    """The browser's latest message."""
    return read_message(st.session_state.get(JOURNAL_KEY, {}).get("message"))


def _apply(exchange: Exchange, intent: Intent, listener: Listener) -> None:
    if intent.is_by_user:
        exchange.addresses[listener.page].is_behind = True
        # A refused press is old news now. Refused text is still there.
        exchange.refusals = {
            key: refusal for key, refusal in exchange.refusals.items() if refusal.typed is not None
        }
    try:
        listener.handle(intent.value)
    except InputError as error:
        exchange.refusals[intent.control] = Refusal(str(error))
    except Exception:
        # Whatever went wrong, the intents that follow must still be applied and acknowledged.
        logging.getLogger(__name__).exception("A handler failed on the page %r", listener.page)
        exchange.has_untold_fault = True


def _forget_old_listeners(exchange: Exchange) -> None:
    """A hidden control's intents are still applied, until the browser has seen it hidden."""
    if exchange.receipts_seen > exchange.page_began:
        exchange.listeners = {
            key: listener
            for key, listener in exchange.listeners.items()
            if listener.drawn >= exchange.page_began
        }


def _apply_intents(message: Message, part: str) -> None:
    with uninterrupted() as visit:
        exchange = visit.exchange
        exchange.scripts_held = message.scripts
        if message.visit == exchange.token:
            exchange.receipts_seen = message.seen
            is_at_rest = not any(intent.is_by_user for intent in message.intents)
            exchange.addresses[visit.page].confirm(message.seen, is_at_rest=is_at_rest)
        exchange.stalled = 0
        if message.drafts is not None and exchange.drafts.hear_tab(message.drafts):
            # With no listeners, the page is drawn, and claims its drafts, before the next intent.
            exchange.listeners.clear()
            exchange.page_is_stale, exchange.drawn_for = True, 0
        is_just_drawn = False
        for intent in message.intents:
            if intent.number <= exchange.applied:
                continue
            listener = exchange.listeners.get(intent.control)
            if intent.number == exchange.drawn_for:
                is_just_drawn = True
            # After a restart, no control is known until the page has been drawn. And a file is
            # made as the page is drawn, which must be before anything else changes.
            if (listener is None or exchange.wanted_files) and not is_just_drawn:
                exchange.stalled = intent.number
                exchange.page_is_stale = True
                return
            exchange.applied = intent.number
            if listener is not None:
                if listener.part != part:
                    exchange.page_is_stale = True
                _apply(exchange, intent, listener)
                is_just_drawn = False
            elif intent.is_by_user and not intent.control.startswith("secret"):
                exchange.unheard.append(intent)
        _forget_old_listeners(exchange)


def has_unheard_press() -> bool:
    """Whether a button was pressed, or a choice made, that has not been drawn in this visit."""
    return any(intent.control.startswith("control") for intent in current_visit().exchange.unheard)


def apply_unheard() -> None:
    """For a page that has just been drawn from what the tab stored, and so has its controls back.

    The intents that came before those controls did are applied now, with a redraw after each.
    """
    visit = current_visit()
    exchange = visit.exchange
    while exchange.unheard:
        intent = exchange.unheard.popleft()
        listener = exchange.listeners.get(intent.control)
        if listener and listener.page == visit.page:
            _apply(exchange, intent, listener)
            st.rerun()


def _send_receipt(part: str) -> None:
    visit = current_visit()
    exchange = visit.exchange
    if exchange.has_untold_fault:
        st.toast(FAULT_NOTICE, duration="infinite")
        exchange.has_untold_fault = False
    exchange.receipts += 1
    exchange.addresses[visit.page].queries[exchange.receipts] = visit.query
    receipt = {
        "visit": exchange.token,
        "number": exchange.receipts,
        "applied": exchange.applied,
        "page": visit.page,
        "query": visit.query,
        "place": visit.place,
        "drafts": exchange.drafts.changes_for(exchange.receipts, seen=exchange.receipts_seen),
        "hasHeardDrafts": exchange.drafts.has_heard_tab,
    }
    script = browser_source("link.js", "receipt.js")
    place_component("receipt", f"unseen-receipt-{part}", script, receipt)


def _arrive(page: str, message: Message) -> None:
    query = st.query_params.to_dict()
    visit = current_visit()
    if visit.page is None and message.resumed_page == page:
        visit.was_resumed = True
        # Streamlit's own copy of the query can be out of date.
        query = query_parts(message.resumed_query or "")
    # With no arrival, a page goes on from where it was.
    visit.arrival = None if visit.exchange.addresses[page].is_outdated(query) else query
    visit.exchange.addresses[page] = PageAddress()
    visit.page = page
    visit.query = visit.sharing = None
    visit.exchange.refusals.clear()


def run_page(page: str, draw: Callable[[], object]) -> None:
    """One run of the whole script: apply the new intents, draw the page, and send the receipt."""
    place_widget("journal", JOURNAL_KEY, browser_source(*_JOURNAL_SCRIPTS), browser_edition())
    message, visit = _journal(), current_visit()
    exchange, began = visit.exchange, visit.exchange.receipts
    exchange.page_is_stale = True
    _apply_intents(message, _WHOLE_PAGE)
    if visit.page != page:
        _arrive(page, message)
    token = _part_being_drawn.set(_WHOLE_PAGE)
    try:
        with uninterrupted():  # every control asks for the visit, and the session's state is slow
            draw()
    except Exception:
        exchange.wanted_files.clear()  # or no later intent could lead away from the fault
        raise
    finally:
        _part_being_drawn.reset(token)
    if exchange.stalled:
        exchange.drawn_for = exchange.stalled
        st.rerun()
    exchange.page_is_stale = False
    exchange.page_began = began
    _send_receipt(_WHOLE_PAGE)


def live_part(name: str, draw: Callable[[], object]) -> None:
    """Draw part of the page. An intent from a control inside it redraws that part alone.

    Nothing in it shows until all of it is drawn, so long work belongs outside.
    """

    @st.fragment
    def part() -> None:
        is_alone = _part_being_drawn.get() is None
        if is_alone:
            _apply_intents(_journal(), name)
            if current_visit().exchange.page_is_stale:
                st.rerun()
        token = _part_being_drawn.set(name)
        try:
            with uninterrupted(), sent_together():
                draw()
        finally:
            _part_being_drawn.reset(token)
        if is_alone:
            _send_receipt(name)

    part()
