"""The course's three exercises, and each lab's "Try it!"."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from proximity.errors import InputError
from proximity.lessons.state import State
from proximity.practice.addresses import lesson_of, problem_at, title_of, type_at
from proximity.practice.course import COURSE_EXERCISES
from proximity.practice.skills import first_problem
from proximity.ui.controls import button, folded
from proximity.ui.events import live_part, redraw_page
from proximity.ui.exercises.problem import show_problem
from proximity.ui.exercises.storage import keep_progress
from proximity.ui.visit import current_visit


def offer_course_exercises(current: str, choose: Callable[[str], None]) -> None:
    """A button for each, in order, with a tick on those that are solved."""
    progress = current_visit().practice.progress
    with st.container(horizontal=True, gap="xsmall"):
        for number, (address, exercise) in enumerate(COURSE_EXERCISES.items(), 1):
            _, _, subject = exercise.title.partition(": ")
            tick = " ✓" if progress.attempt(address).solved else ""
            button(
                f"{number}\\. {subject[0].upper()}{subject[1:]}{tick}",
                partial(choose, address),
                key=address,
                size="small",
                type="primary" if address == current else "secondary",
            )


def try_it(lesson: str, state: State) -> None:
    """The problem that the lab's link names, or the lesson's first. A check redraws only that.

    It is folded away unless the link names one.
    """
    box = folded("**Try it!** Work a problem by hand", starts_open=bool(state.problem))
    if not box:
        return
    address = state.problem
    try:
        problem_at(address)
    except InputError:
        address = first_problem(lesson)

    def choose(chosen: str) -> None:
        state.problem = chosen
        current_visit().practice.attend_to_the_question()
        redraw_page()  # its address names the problem

    def another() -> None:
        choose(current_visit().practice.progress.next_address([type_at(address)]))

    def problem() -> None:
        if lesson in map(lesson_of, COURSE_EXERCISES):
            offer_course_exercises(address, choose)
        st.subheader(title_of(address), anchor=False)
        show_problem(address, another)
        keep_progress()

    with box, st.container(key="question"):
        live_part("problem", problem)
        label = "Practise all the skills of this lesson →"
        st.page_link("pages/practice.py", label=label, query_params={"from": lesson})
