"""Reveal the working a line at a time."""

import sys
from collections.abc import Sequence
from functools import partial

import streamlit as st

from proximity.errors import InputError
from proximity.ui.components import mount
from proximity.ui.controls import button
from proximity.ui.lesson.lab import Lab
from proximity.working.steps import Step, first_lines, line_count

EVERYTHING = sys.maxsize  # stays revealed while the lecturer changes the data


def is_revealed(lab: Lab, steps: Sequence[Step]) -> bool:
    """Whether the last line is showing."""
    return lab.record.revealed >= line_count(steps)


def _step(lab: Lab, lines: int) -> None:
    """Go on or back. Going on from a question passes over the vote."""
    experiment = lab.lesson.experiment(lab.state)
    if experiment and lab.state.guess < 0:
        if lines > 0:
            lab.do(partial(lab.lesson.predict, guess=len(experiment.choices)))
        return
    try:
        total = line_count(lab.lesson.compare(lab.state).explanation.steps)
    except InputError:
        return  # the page says why there is no working
    count = min(lab.record.revealed, total) + lines
    lab.record.revealed = EVERYTHING if count >= total else max(count, 0)


def listen_to_clicker(lab: Lab) -> None:
    """Step with the arrow keys, or a presenter's clicker."""
    mount("clicker", on_intent=partial(_step, lab))


def revealed_steps(lab: Lab, steps: Sequence[Step]) -> list[Step]:
    """Draw the controls, and give the part of the working that is showing."""
    total = line_count(steps)
    shown = min(lab.record.revealed, total)

    def show_or_hide() -> None:
        lab.record.revealed = 0 if lab.record.revealed >= total else EVERYTHING

    with st.container(horizontal=True, gap="xsmall", vertical_alignment="center"):
        button("← Back", partial(_step, lab, -1), disabled=shown == 0, size="small")
        button("Next line →", partial(_step, lab, 1), disabled=shown == total, size="small")
        label = "Hide" if shown == total else "Show all"
        button(label, show_or_hide, key="show or hide", size="small")
    return first_lines(steps, shown)
