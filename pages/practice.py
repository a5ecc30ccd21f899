"""Mixed practice that brings back what went wrong."""

import streamlit as st

from proximity import EXERCISES
from proximity.practice.addresses import title_of
from proximity.practice.progress.student import recurring_mistakes, summary_to_hand_in
from proximity.ui.address import share_button, take_arrival, write_address
from proximity.ui.controls import bind, button, folded, several
from proximity.ui.exercises import keep_progress, show_problem
from proximity.ui.records.saving import Storage
from proximity.ui.site import LESSON_TITLES
from proximity.ui.visit import current_visit
from proximity.ui.walkthrough import show_steps
from proximity.working.steps import Table, Text, literal

practice, query = current_visit().practice, take_arrival() or {}
if "q" in query:
    asked = query.get("from", "").split(",")
    practice.lessons = [name for name in LESSON_TITLES if name in asked]
if query.get("q"):
    practice.open_problem(query["q"])
elif not practice.address and practice.saved.has_loaded:
    practice.open_problem(practice.progress.current)


def show_progress() -> None:
    tallies = practice.progress.tallies()
    rows = tuple(
        (EXERCISES[name].title, f"{tally.solved} of {tally.tried}", tally.mastery)
        for name, tally in tallies.items()
    )
    show_steps([Table(("Type", "Solved", "Mastery"), rows) if rows else Text("Nothing yet.")])
    st.caption(
        "You have mastered a type when you get three in a row right first time. You may take the "
        "hint, but not the next step."
    )
    recurring = recurring_mistakes(tallies)
    if recurring:
        st.subheader("Mistakes that recur", anchor=False)
        show_steps([Text(literal(f"{title} ({times} times)")) for title, times in recurring])
    st.subheader("Summary to copy", anchor=False)
    st.code(summary_to_hand_in(tallies), language=None, wrap_lines=True)
    if practice.saved.storage is Storage.KEPT:
        st.caption("Your progress is kept in this browser only.")


with st.container(key="question"):
    with st.container(horizontal=True, vertical_alignment="center"):
        st.title("Practice", anchor=False)
        share_button()
    with st.container():  # always there, so that what follows keeps its place
        if practice.complaint:
            show_steps([Text(literal(practice.complaint))])
        if practice.address:
            st.header(title_of(practice.address), anchor=False)
            show_problem(practice.address, practice.another_like_this)
    button("Next, from the mix →", practice.next_from_the_mix)
    several("Draw the next problems from", LESSON_TITLES, bind(practice, "lessons"), as_pills=True)
    with st.container():
        keep_progress()
    box = folded("Your progress")
    if box:
        with box:
            with st.container():  # its length varies, and a popover closes if its place does
                show_progress()
            with st.popover("Clear my progress"):
                button("Yes, clear it", practice.clear_progress)

write_address(practice.query)
