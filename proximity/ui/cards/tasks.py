"""The one thing to do on a card: a prediction, a goal, problems, or reading the recap."""

from collections.abc import Callable
from functools import partial
from textwrap import indent

import streamlit as st

from proximity.lessons.cards.deck import CardProblems, Goal, Prediction, Recap, RecapLine
from proximity.lessons.cards.lecture_steps import solution_reveals
from proximity.lessons.cards.run import CardRun
from proximity.measures import MEASURES
from proximity.practice.addresses import problem_at, type_at
from proximity.render.markdown import to_markdown
from proximity.ui.address import go_to
from proximity.ui.components import print_button
from proximity.ui.controls import bind, button, forget_refusals, segments
from proximity.ui.exercises.problem import show_problem
from proximity.ui.records.decks import CardRecord
from proximity.ui.visit import current_visit
from proximity.ui.walkthrough import show_reveals, show_steps


def _afresh(current: CardRecord, replace_scene: Callable[[], None]) -> None:
    """Text that was refused goes with the data that it was typed over."""
    replace_scene()
    current.refused_cells.clear()
    forget_refusals()


def _choose(run: CardRun, position: int) -> None:
    """A second choice is welcome: each option has a reply of its own to read."""
    run.start_again()
    run.choose(position)


def _show_prediction(current: CardRecord, run: CardRun, task: Prediction) -> None:
    st.markdown(task.prompt)
    with st.container(horizontal=True, gap="xsmall"):
        for position, option in enumerate(task.options):
            look = "primary" if position == run.chosen else "secondary"
            choose = partial(_afresh, current, partial(_choose, run, position))
            button(option.text, choose, key=f"option {position}", type=look, wrap=True)
        if run.has_strayed:
            button("Start again", partial(_afresh, current, run.start_again), type="tertiary")


def _show_goal(current: CardRecord, run: CardRun, task: Goal) -> None:
    st.markdown(task.prompt)
    with st.container(horizontal=True, gap="xsmall"):
        button("Show me", partial(_afresh, current, run.show_me), size="small")
        button("Start again", partial(_afresh, current, run.start_again), size="small")


def show_reply(run: CardRun, *, present: bool) -> None:
    """The reply to what was chosen or reached. Until then, it only keeps its place."""
    option = run.option
    if not run.reply:
        st.empty()
    elif option is None:
        opening = "Here is one way." if run.was_shown else "✓ You did it."
        st.success(f"**{opening}** {run.reply}")
    elif run.has_strayed:
        st.info(f"**Before your change:** {run.reply}")
    elif option.is_right:
        opening = "✓" if present else "✓ That is right."
        st.success(f"**{opening}** {run.reply}")
    else:
        st.info(f"**Not quite.** {run.reply}")


def show_task(current: CardRecord, run: CardRun, *, present: bool) -> None:
    """The prediction or the goal, and the reply to it."""
    task = run.card.task
    if isinstance(task, Prediction):
        with st.container(key="prediction"):
            _show_prediction(current, run, task)
    elif isinstance(task, Goal):
        with st.container(key="goal"):
            _show_goal(current, run, task)
    with st.container(key="reply"):  # always there, so that a screen reader hears it change
        show_reply(run, present=present)


def _practise(address: str) -> None:
    another = current_visit().practice.progress.next_address([type_at(address)])
    go_to("practice", f"q={another}")


def show_problems(current: CardRecord, task: CardProblems, *, present: bool) -> None:
    """One problem at a time. A lecturer reveals its solution, and nothing is checked."""
    address = task.addresses[current.problem]
    if present:
        problem = problem_at(address)
        with st.container(key="posed"):
            show_steps(problem.question_steps)
        with st.container(key="working"):
            show_reveals(solution_reveals(problem.solution.steps)[: current.revealed])
        return
    with st.container(key="question"):
        if len(task.addresses) > 1:
            titles = [f"Problem {k}" for k in range(1, len(task.addresses) + 1)]
            segments("Problem", titles, bind(current, "problem"), label_visibility="collapsed")
        show_problem(address, partial(_practise, address))


def _recap_item(line: RecapLine) -> str:
    formulas = to_markdown(MEASURES[line.measure].definitions)
    return f"- {line.say}\n\n{indent(formulas, '  ')}"


def show_recap(task: Recap, *, present: bool) -> None:
    """Each formula under its sentence."""
    with st.container(key="recap"):
        st.markdown("\n\n".join(map(_recap_item, task.lines)))
    if not present:
        print_button("Print this page")
