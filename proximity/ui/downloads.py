"""A button that saves a file made from the model as it stands after the press.

    download_button("Moodle XML", lambda: ("quiz.xml", write_quiz(current_visit().teach)))

`st.download_button` gives the file that was drawn before the press, which lacks whatever was still
being typed. Here the press is an intent like any other (see `events.py`). The file is made when the
button is next drawn, and goes over the page's own connection, so it needs no cookie and no sticky
worker. `make` may use the page's local values, and may raise `InputError` to refuse.
"""

import base64
from collections.abc import Callable
from typing import Any

from proximity.errors import InputError
from proximity.ui.components import mount
from proximity.ui.controls import button, show_refusal
from proximity.ui.events import control_key
from proximity.ui.records.exchange import File, Refusal
from proximity.ui.visit import current_visit


def download_button(
    label: str, make: Callable[[], tuple[str, bytes]], *, key: str = "", **options: Any
) -> None:
    """`make` gives the file's name and its content. Other keywords go to `st.button`."""
    exchange, place = current_visit().exchange, control_key(("download", key or label))

    def ask() -> None:
        exchange.files[place] = File()

    def forget(token: str) -> None:
        if place in exchange.files and exchange.files[place].token == token:
            del exchange.files[place]

    button(label, ask, key=key, **options)
    file = exchange.files.get(place)
    if file and file.content is None:
        try:
            file = exchange.files[place] = File(file.token, *make())
        except InputError as error:
            del exchange.files[place]
            exchange.refusals[place] = Refusal(str(error))
    show_refusal(place)
    if file and file.content is not None:
        content = base64.b64encode(file.content).decode()
        data = {"token": file.token, "name": file.name, "content": content}
        mount("save", data, on_intent=forget, key=place)
