"""For instructors: quizzes, lectures, and a lesson inside a course page."""

from html import escape

import streamlit as st

from proximity.ui.controls import bind, choice, explained_errors, open_tab
from proximity.ui.site import LESSON_TITLES
from proximity.ui.teach.lecture import show_lecture
from proximity.ui.teach.quizzes import keep_quiz_in_address, show_quizzes
from proximity.ui.visit import current_visit


def embedding() -> None:
    record = current_visit().teach
    choice("Lesson", LESSON_TITLES, bind(record, "embedded_lesson"), width=240)
    lesson, site = record.embedded_lesson, (st.context.url or "").removesuffix("teach")
    address = escape(f"{site}{lesson}?embed=true")
    st.markdown("Paste this in the HTML view of your course page.")
    size = 'width="100%" height="900" allow="clipboard-write"'
    frame = f'<iframe src="{address}" title="Proximity Lab: {lesson}" {size}></iframe>'
    st.code(frame, language=None, wrap_lines=True)
    st.markdown(
        "That shows the Lab. For a card or your own data, use a link from **Share** and add "
        "`&embed=true`. The app must be at an address that students can reach, and on HTTPS if "
        "your course page is."
    )


keep_quiz_in_address()
st.title("Teach", anchor=False)
VIEWS = {"Quizzes": show_quizzes, "Lecture": show_lecture, "Course page": embedding}
title, tab = open_tab(*VIEWS, key="teach")
with tab, explained_errors():
    VIEWS[title]()
