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
from proximity.ui.controls import choice
from proximity.ui.walkthrough import show_steps
from proximity.working.typed import LONGEST

_HELP_LABELS = ("Hint", "Next step", "Show the solution")


def progress() -> Progress:
    """The student's record. It is empty until their browser has sent what it holds."""
    record: Progress = st.session_state.setdefault("progress", Progress())
    return record


def has_loaded() -> bool:
    """Whether the browser has answered."""
    return "stored-progress" in st.session_state


def clear_progress() -> None:
    """Forget everything, here and in the browser."""
    st.session_state["progress"] = Progress(current=progress().current)


def keep_progress() -> None:
    """Fetch the record from the browser once, and from then on save each change there."""

    def load(message: dict[str, Any]) -> None:
        record = st.session_state["progress"] = Progress.from_json(message.get("text"))
        st.session_state["stored-progress"] = record.to_json()

    text = progress().to_json()
    if has_loaded() and text != st.session_state["stored-progress"]:
        st.session_state["stored-progress"] = None  # from now on, every change is saved
    unsaved = st.session_state.get("stored-progress", "") is None
    mount("storage", {"wanted": not has_loaded(), "text": text * unsaved}, on=("stored", load))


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
    problem, attempt, box = problem_at(address), progress().attempt(address), f"answer-{address}"
    show_steps(problem.question_steps)
    with (
        st.form("answer", border=False),
        st.container(horizontal=True, vertical_alignment="bottom", wrap=False),
    ):
        st.text_input("Your answer", key=box, max_chars=LONGEST, autocomplete="off")
        st.form_submit_button(
            "Check",
            type="primary",
            on_click=lambda: progress().answer(address, st.session_state[box] or " "),
        )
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
            st.button(label, key="help", on_click=lambda: progress().ask_for_help(address))
        st.button("Another like this", on_click=another)


def try_it(lesson: str, state: State) -> None:
    """A lesson's problems, the course's first. Checking an answer redraws only the problem."""
    titles = lesson_problems(lesson)
    address = next(iter(titles))
    with contextlib.suppress(InputError):
        titles = titles | {state.problem: title_of(state.problem)}
        address = state.problem

    def another() -> None:
        state.problem = progress().next_address([problem_at(address).name])
        st.rerun()  # the whole page, whose address names the problem

    @st.fragment
    def problem() -> None:
        show_problem(address, another)
        keep_progress()

    st.header("Try it!", anchor=False)
    with st.container(key="question"):
        choice("Problem", titles, address, partial(setattr, state, "problem"))
        problem()
