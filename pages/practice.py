"""Mixed practice that brings back what went wrong."""

import streamlit as st

from proximity import EXERCISES, InputError
from proximity.practice.addresses import problem_at, title_of, types_in
from proximity.ui.address import just_arrived, share_button, write_address
from proximity.ui.controls import KEPT, folded
from proximity.ui.exercises import clear_progress, has_loaded, keep_progress, progress, show_problem
from proximity.ui.site import LESSON_TITLES
from proximity.ui.walkthrough import show_steps
from proximity.working.steps import Table, Text, literal

visit = st.session_state
if just_arrived() and "q" in st.query_params:
    visit["practising"] = st.query_params["q"]
    asked = st.query_params.get("from", "").split(",")
    visit["lessons"] = [name for name in LESSON_TITLES if name in asked]


def move_on(names: list[str]) -> None:
    visit["practising"] = progress().next_address(names)
    visit.pop("bad-problem", None)


def next_problem() -> None:
    move_on(types_in(visit.get("lessons") or list(LESSON_TITLES)))


def current_problem() -> str:
    """The one in the address, or else the one that was left open, or else a new one."""
    address: str = visit.get("practising") or progress().current
    try:
        problem_at(address)
    except InputError as error:
        next_problem()
        visit["bad-problem"] = address and f"{error} Here is another."
    return visit.get("practising") or address


with st.container(key="question"):
    with st.container(horizontal=True, vertical_alignment="center"):
        st.title("Practice", anchor=False)
        share_button()
    address = ""
    if "practising" in visit or has_loaded():
        address = progress().current = visit["practising"] = current_problem()
        if visit.get("bad-problem"):
            show_steps([Text(literal(visit["bad-problem"]))])
        st.header(title_of(address), anchor=False)
        show_problem(address, lambda: move_on([problem_at(address).name]))
    st.button("Next, from the mix →", on_click=next_problem)
    st.pills(
        "Draw the next problems from",
        list(LESSON_TITLES),
        selection_mode="multi",
        format_func=LESSON_TITLES.__getitem__,
        key="lessons",
        **KEPT,
    )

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
                st.button("Yes, clear it", on_click=clear_progress)

lessons = f"&from={','.join(visit['lessons'])}" if visit.get("lessons") else ""
write_address("practice", address and f"q={address}{lessons}")
keep_progress()
