"""The address bar, and sharing what is in it."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any
from urllib.parse import urlsplit

import streamlit as st

from proximity.lessons.links import query_parts
from proximity.ui.components import mount
from proximity.ui.events import listen, redraw_page
from proximity.ui.visit import Destination, SharedLink, current_visit

LONGEST_QR = 500


def take_arrival() -> dict[str, str] | None:
    """The query that this page was opened with, once. On every later run, None."""
    visit = current_visit()
    query, visit.arrival = visit.arrival, None
    return query


def write_address(query: str, *, place: str | None = None) -> None:
    """Put the page's state in the address bar, as this run ends.

    A new `place` gets a new entry in the browser's history. By default it is the query's card.
    """
    visit = current_visit()
    visit.query = query
    visit.place = query_parts(query).get("card", "") if place is None else place


def follow_history(return_to: Callable[[str, dict[str, str]], object]) -> None:
    """Hear the browser's Back and Forward within this page, as `browser/history.js` reports them.

    `return_to` is a handler. It is given the entry's place, as in `write_address`, and its query.
    """

    def hear(intent: dict[str, str]) -> None:
        _stop_sharing()  # the dialog's link is to the place that was just left
        return_to(intent["place"], query_parts(intent["query"]))

    listen(f"history-{current_visit().page}", hear)


def go_to(page: str, query: str = "") -> None:
    """For a handler: follow a link, which may be to this same page."""
    current_visit().departure = Destination(page, query_parts(query))
    redraw_page()


def follow_departure() -> None:
    """Before a page is drawn, go where `go_to` has asked."""
    visit = current_visit()
    destination, visit.departure = visit.departure, None
    if destination is None:
        return
    if destination.page != visit.page:
        st.switch_page(f"pages/{destination.page}.py", query_params=destination.query)
    visit.arrival = destination.query


def _stop_sharing() -> None:
    current_visit().sharing = None


@lru_cache(maxsize=64)
def qr_code(address: str) -> str:
    """The source for an image of a link's QR code."""
    import segno

    source: str = segno.make_qr(address).svg_data_uri(light="#fff", border=2, omitsize=True)
    return source


def show_qr_code(address: str) -> None:
    """A link, for a phone's camera."""
    with st.container(key="qr", horizontal_alignment="center"):
        st.image(qr_code(address), width=300, alt="QR code of the link")


@st.dialog("Share this page", on_dismiss=_stop_sharing)
def _share_dialog(address: str, *, copied: bool) -> None:
    st.markdown("The link is copied." if copied else "Copy this link.")
    st.code(address, language=None, wrap_lines=True, height=90 if len(address) > 150 else "content")
    if len(address) <= LONGEST_QR:
        show_qr_code(address)
    else:
        st.caption("This link is too long for a QR code that a hall could scan.")
    if urlsplit(address).hostname in ("localhost", "127.0.0.1", "::1"):
        st.info(
            "Only this computer can open a localhost address. To serve a class, start the app with "
            "`--server.address 0.0.0.0`, and open it by this computer's network "
            "address before you share."
        )


def share_button(*, too_long: bool = False) -> None:
    """Copy the address, with whatever was still being typed, and show it with its QR code."""
    visit = current_visit()

    def remember(intent: dict[str, Any]) -> None:
        visit.sharing = SharedLink(str(intent["address"]), bool(intent["copied"]))

    mount(
        "share",
        on_intent=remember,
        html="<button>Share</button>",
        css="button.css",
        width="content",
    )
    if visit.sharing and too_long:
        st.toast("This data is too large for a link. Use “Keep it as a file”, under the grid.")
        visit.sharing = None
    elif visit.sharing:
        _share_dialog(visit.sharing.address, copied=visit.sharing.copied)
