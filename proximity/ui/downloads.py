"""A button that saves a file made from the model as it stands after the press.

    download_button("Moodle XML", lambda: ("quiz.xml", write_quiz(current_visit().teach)))

`st.download_button` gives the file that was drawn before the press, which lacks whatever was still
being typed. Here the press is an intent like any other (see `events.py`). The file is made when the
button is next drawn, and later intents wait for that. It goes over the page's own connection, so it
needs no cookie and no sticky worker. `make` may use the page's local values, and may raise
`InputError` to refuse.
"""

import base64
import secrets
from collections.abc import Callable
from typing import Any

import streamlit as st

from proximity.errors import InputError
from proximity.ui.components import mount
from proximity.ui.controls import button, show_refusal
from proximity.ui.events import control_key, redraw_page
from proximity.ui.records.exchange import File, Refusal
from proximity.ui.visit import current_visit


def download_button(
    label: str, make: Callable[[], tuple[str, bytes]], *, key: str = "", **options: Any
) -> None:
    """`make` gives the file's name and its content. Other keywords go to `st.button`."""
    exchange, place = current_visit().exchange, control_key(("download", key or label))

    def ask() -> None:
        exchange.wanted_files.add(place)
        redraw_page()

    button(label, ask, key=key, ignores_double_tap=True, **options)
    if place in exchange.wanted_files:
        try:
            file = File(*make())
        except InputError as error:
            exchange.refusals[place] = Refusal(str(error))
        else:
            if file not in exchange.files.values():  # pressed again while it was on its way
                exchange.files[secrets.token_hex(8)] = file
        exchange.wanted_files.remove(place)
    show_refusal(place)


def deliver_files() -> None:
    """At the end of any page, since a file's button may be gone before the browser has saved it."""
    exchange = current_visit().exchange
    if exchange.wanted_files:
        exchange.wanted_files.clear()
        st.toast("You moved on before your file was ready. To get it, press its button again.")
    for token, file in exchange.files.items():
        content = base64.b64encode(file.content).decode()
        data = {"token": token, "name": file.name, "content": content}
        mount("save", data, on_intent=lambda saved: exchange.files.pop(saved, None), key=token)
