"""Mixed practice that brings back what went wrong."""

import streamlit as st

from proximity import EXERCISES, InputError
from proximity.practice.addresses import problem_at, title_of, types_in
from proximity.ui.address import share_button, take_arrival, write_address
from proximity.ui.controls import bind, button, folded, several
from proximity.ui.exercises import clear_progress, has_loaded, keep_progress, progress, show_problem
from proximity.ui.site import LESSON_TITLES
from proximity.ui.visit import current_visit
from proximity.ui.walkthrough import show_steps
from proximity.working.steps import Table, Text, literal

record, query = current_visit().practice, take_arrival() or {}
if "q" in query:
    record.address = query["q"]
    asked = query.get("from", "").split(",")
    record.lessons = [name for name in LESSON_TITLES if name in asked]


def move_on(names: list[str]) -> None:
    record.address = progress().next_address(names)
    record.complaint = ""


def next_problem() -> None:
    move_on(types_in(record.lessons or list(LESSON_TITLES)))


def current_problem() -> str:
    """The one in the address, or else the one that was left open, or else a new one."""
    address: str = record.address or progress().current
    try:
        problem_at(address)
    except InputError as error:
        next_problem()
        record.complaint = address and f"{error} Here is another."
    return record.address or address


with st.container(key="question"):
    with st.container(horizontal=True, vertical_alignment="center"):
        st.title("Practice", anchor=False)
        share_button()
    address = ""
    if record.address or has_loaded():
        address = progress().current = record.address = current_problem()
        if record.complaint:
            show_steps([Text(literal(record.complaint))])
        st.header(title_of(address), anchor=False)
        show_problem(address, lambda: move_on([problem_at(address).name]))
    button("Next, from the mix →", next_problem)
    several("Draw the next problems from", LESSON_TITLES, bind(record, "lessons"), as_pills=True)

    if box := folded("Your progress"):
        with box:
            tallies = progress().tallies.items()
            rows = tuple(
                (EXERCISES[name].title, f"{t.solved} of {t.tried}", t.mastery)
                for name, t in tallies
            )
            recurring = [
                Text(literal(f"{name} ({times} times)")) for name, times in progress().recurring()
            ]
            show_steps(
                [Table(("Type", "Solved", "Mastery"), rows)] if rows else [Text("Nothing yet.")]
            )
            st.caption("A type is mastered after three in a row right first time.")
            if recurring:
                st.subheader("Mistakes that recur", anchor=False)
                show_steps(recurring)
            st.subheader("Summary to copy", anchor=False)
            st.code(progress().summary(), language=None, wrap_lines=True)
            st.caption("Your progress is kept in this browser only.")
            with st.popover("Clear my progress"):
                button("Yes, clear it", clear_progress)

lessons = f"&from={','.join(record.lessons)}" if record.lessons else ""
write_address(address and f"q={address}{lessons}")
keep_progress()
