"""The row at the top of a lesson's page, which its Lesson and its Lab share."""

import streamlit as st

from proximity.lessons.labs import LESSONS
from proximity.ui.address import share_button
from proximity.ui.controls import Binding, bind, segments, toggle
from proximity.ui.visit import current_visit

_VIEW_TITLES = {False: "Lesson", True: "Lab"}


def show_heading(title: str, present: Binding[bool], *, too_long: bool = False) -> None:
    """The title, the way between the Lesson and the Lab, Present and Share."""
    visit = current_visit()
    page = visit.page or ""
    with st.container(horizontal=True, vertical_alignment="center", key="heading"):
        st.title(title, anchor=False)
        if page in LESSONS:
            in_lab = bind(visit.decks[page], "in_lab")
            segments("Lesson or Lab", _VIEW_TITLES, in_lab, label_visibility="collapsed")
        toggle("Present", present)
        share_button(too_long=too_long)
