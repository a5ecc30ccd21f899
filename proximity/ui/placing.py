"""Cheaper ways to hand elements to Streamlit.

They use its private names, which `tests/ui/test_placing.py` watches. Its public way makes two
widgets of each component, and a new class each time that either is read. That costs a sixth of a
run, and only the journal needs to be a widget.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import streamlit as st
from streamlit.components.v2.bidi_component.serialization import BidiComponentSerde
from streamlit.elements.lib.layout_utils import LayoutConfig
from streamlit.elements.lib.utils import compute_and_register_element_id
from streamlit.proto.BidiComponent_pb2 import BidiComponent
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.Html_pb2 import Html
from streamlit.runtime.scriptrunner import get_script_run_ctx
from streamlit.runtime.state import register_widget


def place_component(
    name: str,
    key: str,
    script: str,
    data: object = None,
    *,
    html: str | None = None,
    css: str = "",
    width: Any = "stretch",
) -> str:
    """A component that has no value of its own. Returns Streamlit's id for it."""
    element = BidiComponent(
        id=compute_and_register_element_id(
            "bidi_component", user_key=key, key_as_main_identity=True, dg=None
        ),
        component_name=name,
        isolate_styles=True,
        js_content=script,
        js_source_path="",
        html_content=html or "",
        css_content=css,
        css_source_path="",
        json=json.dumps(data),
    )
    st._main._enqueue("bidi_component", element, LayoutConfig(width=width, height="content"))
    return element.id


def _take_over_value(key: str, widget_id: str) -> None:
    """An id depends on the app's folder. After an upgrade into another, tabs send the old id."""
    run = get_script_run_ctx()
    assert run is not None
    sent = run.session_state._state._new_widget_state.states
    earlier_ids = [each for each in sent if each.endswith(f"-{key}")]
    if earlier_ids and widget_id not in sent:
        sent[widget_id] = sent.pop(earlier_ids[0])


def place_widget(name: str, key: str, script: str, data: object = None) -> None:
    """An unseen component, whose value is in `st.session_state[key]`."""
    widget_id, codec = place_component(name, key, script, data), BidiComponentSerde()
    _take_over_value(key, widget_id)
    register_widget(
        widget_id,
        deserializer=codec.deserialize,
        serializer=codec.serialize,
        ctx=get_script_run_ctx(),
        value_type="json_value",
    )


def place_style(css: str) -> None:
    """A style sheet for the whole page. `st.html` would first search it, and try it as a path."""
    st._event._enqueue("html", Html(body=f"<style>{css}</style>"))


@contextmanager
def sent_together() -> Iterator[None]:
    """Hold back what is drawn until the block ends. Only for quick work: no progress bar shows.

    Otherwise the script's thread and the one that sends take turns over every few elements.
    """
    run = get_script_run_ctx()
    assert run is not None
    held: list[ForwardMsg] = []
    send, run._enqueue = run._enqueue, held.append
    try:
        yield
    finally:
        run._enqueue = send
        for message in held:
            send(message)
