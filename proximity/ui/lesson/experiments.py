"""One-click experiments: load, predict, then see what happens and why."""

from functools import partial

import streamlit as st

from proximity.ui.controls import button
from proximity.ui.lesson.lab import Lab


def offer_experiments(lab: Lab) -> None:
    """A button for each."""
    running = lab.lesson.experiment(lab.state)
    with st.container(horizontal=True, gap="xsmall", vertical_alignment="center"):
        st.caption("Experiments", width="content")
        for name, example in lab.lesson.examples.items():
            if example.experiment:
                look = "primary" if example.experiment is running else "secondary"
                button(example.title, partial(lab.load, name), size="small", type=look)


def _predict(lab: Lab, example: str, guess: int) -> None:
    if lab.state.example == example:
        lab.do(partial(lab.lesson.predict, guess=guess))


def show_experiment(lab: Lab, *, concealed: bool = False) -> None:
    """The question, or once it is answered, the outcome. A lecturer gives the reason aloud."""
    state, experiment = lab.state, lab.lesson.experiment(lab.state)
    if experiment is None:
        return
    answer = experiment.choices[experiment.answer]
    if state.guess < 0:
        with st.container(border=True):
            st.markdown(f"**Predict.** {experiment.question}")
            with st.container(horizontal=True, gap="xsmall"):
                for guess, choice in enumerate(experiment.choices):
                    predict = partial(_predict, lab, state.example, guess)
                    button(choice, predict, key=f"guess {guess} in {state.example}")
    elif state.present:
        st.caption(experiment.question if concealed else f"{experiment.question} **{answer}.**")
    else:
        opening = "As you predicted" if state.guess == experiment.answer else "The answer"
        st.info(f"{experiment.question} **{opening}: {answer}.**\n\n{experiment.why}")
