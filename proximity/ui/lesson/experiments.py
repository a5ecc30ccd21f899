"""One-click experiments: load, predict, then see what happens and why."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from proximity.lessons.lesson import Lesson
from proximity.lessons.state import State
from proximity.ui.controls import button
from proximity.ui.lesson.presenting import listen_to_clicker


def offer_experiments(lesson: Lesson, state: State, load: Callable[[str], None]) -> None:
    """A button for each."""
    with st.container(horizontal=True, gap="xsmall", vertical_alignment="center"):
        st.caption("Experiments", width="content")
        for name, example in lesson.examples.items():
            if example.experiment:
                running = name == state.example
                button(
                    example.title,
                    partial(load, name),
                    size="small",
                    type="primary" if running else "secondary",
                )


def show_experiment(lesson: Lesson, state: State, *, concealed: bool = False) -> None:
    """The question, or once it is answered, the outcome. A lecturer gives the reason aloud."""
    if not (experiment := lesson.experiment(state)):
        return

    def go_on_without_a_vote(lines: int) -> None:
        if lines > 0:
            lesson.predict(state, len(experiment.choices))

    answer = experiment.choices[experiment.answer]
    if state.guess < 0:
        with st.container(border=True):
            st.markdown(f"**Predict.** {experiment.question}")
            with st.container(horizontal=True, gap="xsmall"):
                for k, choice in enumerate(experiment.choices):
                    button(choice, partial(lesson.predict, state, k))
        if state.present:
            listen_to_clicker(go_on_without_a_vote)
    elif state.present:
        st.caption(experiment.question + ("" if concealed else f" **{answer}.**"))
    else:
        opening = "As you predicted" if state.guess == experiment.answer else "The answer"
        st.info(f"{experiment.question} **{opening}: {answer}.**\n\n{experiment.why}")
