"""The small browser components in `browser/`, and the page's style sheets."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st

Handler = Callable[[dict[str, Any]], object]


@cache
def _source(*names: str) -> str:
    folder = Path(__file__).parent / "browser"
    return "\n".join((folder / name).read_text(encoding="utf-8") for name in names)


def page_style() -> None:
    """The style sheet of every page."""
    st.html(f"<style>{_source('page.css')}</style>")


def present_style() -> None:
    """Large type. As a component, it is in force before any component can report back."""
    st.components.v2.component("present", css=_source("present.css"), isolate_styles=False)()


def mount(
    name: str,
    data: dict[str, Any] | None = None,
    *,
    on: tuple[str, Handler] | None = None,
    html: str | None = None,
    css: str | None = None,
    shared: tuple[str, ...] = (),
    width: Any = "stretch",
) -> None:
    """Show `browser/NAME.js`. `on` names the event that it sends, and what to do with it."""
    key, callbacks = f"component-{name}", {}
    if on:
        event, handle = on

        def deliver() -> None:
            if message := st.session_state[key].get(event):
                handle(message)

        callbacks[f"on_{event}_change"] = deliver
    script = _source(*shared, f"{name}.js")
    component = st.components.v2.component(name, html=html, css=css and _source(css), js=script)
    component(key=key, data=data, width=width, **callbacks)  # type: ignore[arg-type]


def picture(name: str, data: dict[str, Any], on_edit: Handler) -> None:
    """A picture that answers the hand. It reports once, on release."""
    mount(
        name,
        data,
        on=("edit", on_edit),
        html="<figure></figure>",
        css="pictures.css",
        shared=("draw.js",),
    )
