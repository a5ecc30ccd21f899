"""Reveal the working a line at a time."""

import sys
from collections.abc import Callable, Sequence
from functools import partial

import streamlit as st

from proximity.ui.components import mount
from proximity.ui.controls import button
from proximity.ui.records.labs import LabRecord
from proximity.working.steps import Step, first_lines, line_count

EVERYTHING = sys.maxsize  # stays revealed while the lecturer changes the data


def is_revealed(lab: LabRecord, steps: Sequence[Step]) -> bool:
    """Whether the last line is showing."""
    return lab.revealed >= line_count(steps)


def listen_to_clicker(step: Callable[[int], object]) -> None:
    """Call `step` with 1 or -1 for each press of an arrow key or a clicker."""
    mount("clicker", on_intent=lambda lines: step(int(lines)))


def revealed_steps(lab: LabRecord, steps: Sequence[Step]) -> list[Step]:
    """Draw the controls, and give the part of the working that is showing."""
    total = line_count(steps)
    shown = min(lab.revealed, total)

    def step(lines: int) -> None:
        count = min(lab.revealed, total) + lines
        lab.revealed = EVERYTHING if count >= total else max(count, 0)

    with st.container(horizontal=True, gap="xsmall", vertical_alignment="center"):
        button("← Back", partial(step, -1), disabled=not shown, size="small")
        button("Next line →", partial(step, 1), disabled=shown == total, size="small")
        label, lines = ("Hide", -total) if shown == total else ("Show all", total)
        button(label, partial(step, lines), key="reveal all", size="small")
    listen_to_clicker(step)
    return first_lines(steps, shown)
