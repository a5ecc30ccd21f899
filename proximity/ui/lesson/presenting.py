"""Reveal the working a line at a time."""

import sys
from collections.abc import Callable, Sequence

import streamlit as st

from proximity.ui.components import mount
from proximity.working.steps import Step, first_lines, line_count

EVERYTHING = sys.maxsize  # stays revealed while the lecturer changes the data


def hide_again() -> None:
    """Start from nothing shown."""
    st.session_state["revealed"] = 0


def is_revealed(steps: Sequence[Step]) -> bool:
    """Whether the last line is showing."""
    return bool(st.session_state.get("revealed", 0) >= line_count(steps))


def listen_to_clicker(shown: int, total: int, reveal: Callable[[int], object]) -> None:
    """Call `reveal` with the count of lines that the arrow keys or a clicker ask for."""
    mount(
        "clicker",
        {"shown": shown, "total": total},
        on=("reveal", lambda sent: reveal(int(sent["shown"]))),
    )


def revealed_steps(steps: Sequence[Step]) -> list[Step]:
    """Draw the controls, and give the part of the working that is showing."""
    total = line_count(steps)
    shown = min(st.session_state.get("revealed", 0), total)

    def reveal(count: int) -> None:
        st.session_state["revealed"] = EVERYTHING if count >= total else max(count, 0)

    with st.container(horizontal=True, gap="xsmall", vertical_alignment="center"):
        st.button("← Back", on_click=reveal, args=(shown - 1,), disabled=not shown, size="small")
        st.button(
            "Next line →", on_click=reveal, args=(shown + 1,), disabled=shown == total, size="small"
        )
        label, target = ("Hide", 0) if shown == total else ("Show all", total)
        st.button(label, key="reveal-all", on_click=reveal, args=(target,), size="small")
    listen_to_clicker(shown, total, reveal)
    return first_lines(steps, shown)
