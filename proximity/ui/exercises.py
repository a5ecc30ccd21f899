"""A problem on the screen, and the student's progress in their browser."""

import contextlib
from collections.abc import Callable
from functools import partial
from typing import Any

import streamlit as st

from proximity.errors import InputError
from proximity.lessons.state import State
from proximity.practice.addresses import lesson_problems, problem_at, title_of
from proximity.practice.progress import HINT, NEXT_STEP, SOLUTION, Progress
from proximity.render.markdown import escaped
from proximity.ui.components import mount
from proximity.ui.controls import Binding, button, choice, row, text_box
from proximity.ui.events import live_part, redraw_page
from proximity.ui.records.practice import Storage
from proximity.ui.visit import current_visit
from proximity.ui.walkthrough import show_steps
from proximity.working.typed import LONGEST

_HELP_LABELS = ("Hint", "Next step", "Show the solution")


def progress() -> Progress:
    """The student's record. It is empty until their browser has sent what it holds."""
    return current_visit().practice.progress


def has_loaded() -> bool:
    """Whether the browser has answered."""
    return current_visit().practice.storage is not Storage.AWAITED


def clear_progress() -> None:
    """Forget everything, here and in the browser."""
    current_visit().practice.progress = Progress(current=progress().current)


def keep_progress() -> None:
    """Fetch the record from the browser once, and from then on save each change there."""
    record = current_visit().practice

    def load(message: dict[str, Any]) -> None:
        record.progress = Progress.from_json(message.get("text"))
        record.storage, record.stored_text = Storage.UNCHANGED, record.progress.to_json()

    text = record.progress.to_json()
    if has_loaded() and text != record.stored_text:
        record.storage = Storage.CHANGED  # from now on, every change is saved
    unsaved = text if record.storage is Storage.CHANGED else ""
    mount("storage", {"wanted": not has_loaded(), "text": unsaved}, on_intent=load)


def _verdict(address: str) -> None:
    attempt = progress().attempt(address)
    if not attempt.typed:
        return
    verdict = problem_at(address).check(attempt.typed)
    message = escaped(f"{verdict.reading} {verdict.feedback}".strip())
    if verdict.correct:
        st.success(message + ("" if attempt.solved else " You saw the solution, so try another."))
    elif verdict.kind == "unreadable":
        st.info(f"{message} That did not count as an attempt.")
    else:
        st.warning(message)


def show_problem(address: str, another: Callable[[], None]) -> None:
    """The question, one answer box, the verdict, and help in stages."""
    problem, attempt = problem_at(address), progress().attempt(address)
    drafts = current_visit().practice.drafts

    def check() -> None:
        progress().answer(address, drafts.get(address) or " ")

    show_steps(problem.question_steps)
    with row(vertical_alignment="bottom", wrap=False):
        text_box(
            "Your answer",
            Binding(drafts.get(address, ""), partial(drafts.__setitem__, address)),
            key=f"answer to {address}",
            longest=LONGEST,
            on_enter=check,
            is_draft=True,
            autocomplete="off",
        )
        button("Check", check, type="primary")
    with st.container():  # always there, so that what follows keeps its place and the focus
        _verdict(address)
        if attempt.help >= HINT:
            st.markdown(f"**Hint.** {escaped(problem.hint)}")
        if attempt.help >= NEXT_STEP:
            st.markdown("**Solution.**" if attempt.help == SOLUTION else "**To begin.**")
            show_steps(problem.solution.steps if attempt.help == SOLUTION else problem.next_step)
    with st.container(horizontal=True, gap="xsmall"):
        if attempt.help < SOLUTION:
            label = _HELP_LABELS[-1 if attempt.solved else attempt.help]
            button(label, lambda: progress().ask_for_help(address), key="help")
        button("Another like this", another)


def try_it(lesson: str, state: State) -> None:
    """A lesson's problems, the course's first. Checking an answer redraws only the problem."""
    titles = lesson_problems(lesson)
    address = next(iter(titles))
    with contextlib.suppress(InputError):
        titles = titles | {state.problem: title_of(state.problem)}
        address = state.problem

    def another() -> None:
        state.problem = progress().next_address([problem_at(address).name])
        redraw_page()  # its address names the problem

    def problem() -> None:
        show_problem(address, another)
        keep_progress()

    st.header("Try it!", anchor=False)
    with st.container(key="question"):
        choice("Problem", titles, Binding(address, partial(setattr, state, "problem")))
        live_part("problem", problem)
