"""One-click experiments: load, predict, then see what happens and why."""

from collections.abc import Callable

import streamlit as st

from proximity.lessons.lesson import Lesson
from proximity.lessons.state import State


def offer_experiments(lesson: Lesson, state: State, load: Callable[[str], None]) -> None:
    """A button for each."""
    with st.container(horizontal=True, gap="xsmall", vertical_alignment="center"):
        st.caption("Experiments", width="content")
        for name, example in lesson.examples.items():
            if example.experiment:
                running = name == state.example
                st.button(
                    example.title,
                    on_click=load,
                    args=(name,),
                    size="small",
                    type="primary" if running else "secondary",
                )


def show_experiment(lesson: Lesson, state: State) -> None:
    """The question, or once it is answered, the outcome. A lecturer gives the reason aloud."""
    if not (experiment := lesson.experiment(state)):
        return
    if state.guess >= 0:
        opening = "As you predicted" if state.guess == experiment.answer else "The answer"
        why = "" if state.present else experiment.why
        st.info(f"**{opening}: {experiment.choices[experiment.answer]}.** {why}")
        return
    with st.container(border=True):
        st.markdown(f"**Predict.** {experiment.question}")
        with st.container(horizontal=True, gap="xsmall"):
            for k, answer in enumerate(experiment.choices):
                st.button(answer, on_click=lesson.predict, args=(state, k))
