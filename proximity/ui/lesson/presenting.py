"""Reveal the working a step at a time, with a clicker."""

import sys
from collections.abc import Callable, Sequence
from functools import partial

import streamlit as st

from proximity.errors import InputError
from proximity.ui.components import mount
from proximity.ui.controls import button
from proximity.ui.lesson.lab import Lab
from proximity.working.steps import Step, first_reveals, reveals

EVERYTHING = sys.maxsize  # stays revealed while the lecturer changes the data


def listen_to_clicker(step: Callable[[int], object]) -> None:
    """Call `step` with 1 to go on and −1 to go back. This also keeps the words on the screen."""
    mount("clicker", on_intent=step, shared=("fitting.js",))


def after_press(revealed: int, by: int, total: int) -> int:
    """How many of the steps are showing after a press."""
    count = min(revealed, total) + by
    return EVERYTHING if count >= total else max(count, 0)


def is_revealed(lab: Lab, steps: Sequence[Step]) -> bool:
    """Whether the last step is showing."""
    return lab.record.revealed >= len(reveals(steps))


def step_in_lab(lab: Lab, by: int) -> None:
    """Go on or back."""
    try:
        total = len(reveals(lab.lesson.compare(lab.state).explanation.steps))
    except InputError:
        return  # the page says why there is no working
    lab.record.revealed = after_press(lab.record.revealed, by, total)


def revealed_steps(lab: Lab, steps: Sequence[Step]) -> list[Step]:
    """Draw the controls, and give the part of the working that is showing."""
    total = len(reveals(steps))
    shown = min(lab.record.revealed, total)

    def show_or_hide() -> None:
        lab.record.revealed = 0 if lab.record.revealed >= total else EVERYTHING

    with st.container(horizontal=True, gap="xsmall", vertical_alignment="center"):
        button("← Back", partial(step_in_lab, lab, -1), disabled=shown == 0, size="small")
        button("Next step →", partial(step_in_lab, lab, 1), disabled=shown == total, size="small")
        label = "Hide" if shown == total else "Show all"
        button(label, show_or_hide, key="show or hide", size="small")
    return first_reveals(steps, shown)
