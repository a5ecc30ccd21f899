"""The address bar, and sharing what is in it."""

from typing import Any
from urllib.parse import urlsplit

import streamlit as st

from proximity.ui.components import mount

LONGEST_QR = 500


def just_arrived() -> bool:
    """Whether this run is the first on this page, so that its address should be read."""
    return bool(st.session_state.get("arrived"))


def write_address(page: str, query: str) -> None:
    """Put the page's state in the address bar."""
    mount("address", {"page": page, "query": query})


@st.dialog("Share this page")
def _share_dialog(address: str, *, copied: bool) -> None:
    import segno

    st.markdown("The link is copied." if copied else "Copy this link.")
    st.code(address, language=None, wrap_lines=True, height=90 if len(address) > 150 else "content")
    if len(address) <= LONGEST_QR:
        code = segno.make_qr(address).svg_inline(
            light="#fff", omitsize=True, title="QR code of the link"
        )
        with st.container(key="qr", horizontal_alignment="center"):
            st.image(code, width=300, alt="QR code of the link")
    else:
        st.caption("This link is too long for a QR code that a hall could scan.")
    if urlsplit(address).hostname in ("localhost", "127.0.0.1", "::1"):
        st.info(
            "Only this computer can open a localhost address. To serve a class, start the app with "
            "`--server.address 0.0.0.0`, and open it by this computer's network "
            "address before you share."
        )


def share_button(*, too_long: bool = False) -> None:
    """Copy the address, and show it with its QR code."""

    def remember(message: dict[str, Any]) -> None:
        st.session_state["sharing"] = message

    mount(
        "share",
        on=("share", remember),
        html="<button>Share</button>",
        css="share.css",
        width="content",
    )
    if (message := st.session_state.pop("sharing", None)) and too_long:
        st.toast("This data is too large for a link. Download it as a file, under the grid.")
    elif message:
        _share_dialog(str(message["address"]), copied=message["copied"])
