"""A problem on the screen, and the student's progress in their browser."""

import contextlib
import sys
from collections.abc import Callable
from functools import partial

import streamlit as st

from proximity.errors import InputError
from proximity.lessons.state import State
from proximity.practice.addresses import lesson_problems, problem_at, title_of, type_at
from proximity.practice.problem import Exercise
from proximity.practice.progress.attempts import Attempt, Help
from proximity.render.markdown import escaped
from proximity.ui.components import mount
from proximity.ui.controls import Binding, button, choice, row, text_box
from proximity.ui.events import live_part, redraw_page
from proximity.ui.records.saving import Storage
from proximity.ui.visit import current_visit
from proximity.ui.walkthrough import show_steps
from proximity.working.typed import LONGEST

_HELP_LABELS = {Help.HINT: "Hint", Help.NEXT_STEP: "Next step", Help.SOLUTION: "Show the solution"}
_WHY_NOT_KEPT = {
    Storage.REFUSED: (
        "Your progress is not being kept, because this browser's storage is blocked or full. "
        "You can still practise, but what you do now will be forgotten when you close or reload "
        "this page."
    ),
    Storage.NEWER: (
        "This browser holds progress that was saved by a newer version of this app. That progress "
        "is safe, but it cannot be shown here. You can still practise, but what you do now is not "
        "being kept."
    ),
}


def keep_progress() -> None:
    """Exchange changes with the browser's storage, and say so if it cannot keep them."""
    practice = current_visit().practice
    mount(
        "storage",
        practice.saved.message(),
        on_intent=practice.hear_from_storage,
        shared=("progress_record.js",),
    )
    if practice.saved.storage in _WHY_NOT_KEPT:
        st.info(_WHY_NOT_KEPT[practice.saved.storage])


def _show_verdict(problem: Exercise, attempt: Attempt) -> None:
    if attempt.typed is None:
        return
    verdict = problem.check(attempt.typed)
    message = escaped(f"{verdict.reading} {verdict.feedback}".strip())
    if verdict.correct and attempt.help == Help.SOLUTION and not attempt.solved:
        st.success(f"{message} You saw the solution, so try another.")
    elif verdict.correct:
        st.success(message)
    elif verdict.kind == "unreadable":
        st.info(f"{message} That did not count as an attempt.")
    else:
        st.warning(message)


def _show_help(problem: Exercise, stage: Help) -> None:
    if stage >= Help.HINT:
        st.markdown(f"**Hint.** {escaped(problem.hint)}")
    if stage == Help.NEXT_STEP:
        st.markdown("**To begin.**")
        show_steps(problem.next_step)
    elif stage == Help.SOLUTION:
        st.markdown("**Solution.**")
        show_steps(problem.solution.steps)


def show_problem(address: str, another: Callable[[], None]) -> None:
    """The question, one answer box, the verdict, and help in stages.

    The controls are named after the problem, so that a late press never lands on the next one.
    """
    practice = current_visit().practice
    problem, attempt = problem_at(address), practice.progress.attempt(address)
    text, check = practice.text_in_the_box(address), partial(practice.check, address)
    show_steps(problem.question_steps)
    with row(vertical_alignment="bottom", wrap=False):
        text_box(
            "Your answer",
            Binding(text, partial(practice.drafts.__setitem__, address)),
            key=f"answer to {address}",
            longest=sys.maxsize,  # it is Check that refuses, or it would judge the earlier text
            on_enter=check,
            is_draft=True,
            autocomplete="off",
        )
        button("Check", check, key=f"check {address}", type="primary")
    with st.container():  # always there, so that what follows keeps its place and the focus
        if len(text) <= LONGEST:
            _show_verdict(problem, attempt)
        _show_help(problem, attempt.help)
    with st.container(horizontal=True, gap="xsmall"):
        if attempt.next_help is not None:
            ask = partial(practice.ask_for_help, address)
            button(_HELP_LABELS[attempt.next_help], ask, key=f"help with {address}")
        button("Another like this", another)


def try_it(lesson: str, state: State) -> None:
    """A lesson's problems, the course's first. Checking an answer redraws only the problem."""
    titles = lesson_problems(lesson)
    address = next(iter(titles))
    with contextlib.suppress(InputError):
        titles = titles | {state.problem: title_of(state.problem)}
        address = state.problem

    def another() -> None:
        state.problem = current_visit().practice.progress.next_address([type_at(address)])
        redraw_page()  # its address names the problem

    def problem() -> None:
        show_problem(address, another)
        keep_progress()

    st.header("Try it!", anchor=False)
    with st.container(key="question"):
        choice("Problem", titles, Binding(address, partial(setattr, state, "problem")))
        live_part("problem", problem)
