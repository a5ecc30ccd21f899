"""A card's worked example: one tap away in a lesson, and a step at a time in Present."""

import streamlit as st

from proximity.lessons.cards.deck import WorkedExample
from proximity.ui.controls import folded
from proximity.ui.walkthrough import BETWEEN_PRESSES


def offer_worked_example(example: WorkedExample | None) -> None:
    """Only its title shows until it is tapped."""
    if example is None:
        return
    box = folded(example.title)
    if box:
        box.markdown("\n\n".join([example.text, *example.steps]))


def present_worked_example(example: WorkedExample, step_count: int) -> None:
    """It takes the place of its card, and is laid out as a problem and its solution are."""
    with st.container(key="telling"), st.container(key="words"):
        st.markdown(f"## {example.title}", anchors=False)
    with st.container(key="present-stage"):
        with st.container(key="posed"):
            st.markdown(example.text)
        with st.container(key="working"):
            st.markdown(BETWEEN_PRESSES.join(example.steps[:step_count]))
