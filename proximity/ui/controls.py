"""Widgets that show a value from our own model and write changes back to it.

Streamlit forgets a widget's value when its page is left, so the model is the only truth.
"""

import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

import streamlit as st

from proximity.errors import InputError
from proximity.render.markdown import escaped

KEPT: dict[str, Any] = {"persist_state": "session"}  # a widget's value outlives its being hidden
YES_OR_NO = {"Yes": True, "No": False}


def digest(*values: object) -> str:
    """A short key that changes when the values do."""
    return f"{zlib.crc32(repr(values).encode(errors='replace')):x}"


def guarded(action: Callable[..., object], place: str = "grid") -> Callable[..., None]:
    """A callback whose refusal is kept for `show_refusal`, and not raised."""

    def run(*arguments: Any) -> None:
        try:
            action(*arguments)
        except InputError as error:
            st.session_state[f"refusal-{place}"] = str(error)

    return run


def has_refusal(place: str = "grid") -> bool:
    """Whether a refusal is waiting to be shown."""
    return f"refusal-{place}" in st.session_state


def show_refusal(place: str = "grid") -> None:
    """Show, once, why an action was refused."""
    if message := st.session_state.pop(f"refusal-{place}", None):
        st.warning(escaped(message))


@contextmanager
def explained_errors() -> Iterator[None]:
    """Show bad input as its message, and skip the rest of the block."""
    try:
        yield
    except InputError as error:
        st.warning(escaped(str(error)))


def control(
    widget: Callable[..., Any],
    label: str,
    value: Any,
    on_change: Callable[[Any], object],
    key: str,
    **options: Any,
) -> None:
    """Any widget. After a refused change it keeps what was typed, until the model moves on."""
    state, seen = st.session_state, f"{key}-model"
    if key in state and state.get(seen) != value != state[key]:
        state[key] = value
    state[seen] = value
    # The value is the default too: a browser that is still loading may miss the run that set it.
    is_list = widget is st.selectbox
    options |= {"index": options["options"].index(value)} if is_list else {"value": value}
    widget(label, key=key, on_change=lambda: guarded(on_change)(state[key]), **options)


def bound(
    widget: Callable[..., Any], label: str, owner: object, field: str, **options: Any
) -> None:
    """A widget for one field of an object."""
    key = options.pop("key", field)
    control(widget, label, getattr(owner, field), partial(setattr, owner, field), key, **options)


def choice(
    label: str,
    titles: Mapping[Any, str] | Sequence[str],
    value: Any,
    on_change: Callable[[Any], object],
    **options: Any,
) -> None:
    """A list to choose from: by key, or by position in a sequence. Its titles are shown as text."""
    named = dict(titles) if isinstance(titles, Mapping) else dict(enumerate(titles))
    # The browser remembers a choice by its title, so new titles need a new widget.
    key = f"choice-{digest(label, named)}"
    options |= {"options": list(named), "format_func": named.__getitem__}
    typing = "fuzzy" if len(named) > 25 else None  # a phone would open its keyboard
    shown = value if value in named else next(iter(named))
    control(st.selectbox, label, shown, on_change, key, filter_mode=typing, **options)


def pick(
    label: str, titles: Mapping[Any, str] | Sequence[str], owner: object, field: str, **options: Any
) -> None:
    """A `choice` for one field of an object."""
    choice(label, titles, getattr(owner, field), partial(setattr, owner, field), **options)


def guess_or_choose(label: str, key: str, meanings: Mapping[str, Any] = YES_OR_NO) -> Any:
    """Overrule one of the reader's guesses. None leaves it to the reader."""
    return meanings.get(
        st.selectbox(label, ["Guess", *meanings], key=key, filter_mode=None, **KEPT)
    )


def open_tab(*titles: str, key: str) -> tuple[str, Any]:
    """Tabs of which only the open one is computed: its title, and its container."""
    tabs = st.tabs(titles, key=key, on_change="rerun")
    return next(
        ((t, tab) for t, tab in zip(titles, tabs, strict=True) if tab.open), (titles[0], tabs[0])
    )


def folded(title: str) -> Any:
    """An expander whose content is computed only while it is open: its container, or None."""
    box = st.expander(title, key=f"folded-{title}", on_change="rerun")
    return box if box.open else None
