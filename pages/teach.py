"""For instructors: quizzes, lecture links, and a lesson inside a course page."""

from functools import partial
from html import escape
from urllib.parse import parse_qsl

import streamlit as st

from proximity import EXERCISES
from proximity.export.formats import FORMATS
from proximity.export.quiz import DEFAULT_TITLE, LONGEST_TITLE, make_quiz
from proximity.lessons.lecture import LECTURE
from proximity.practice.catalogue import MOST_VARIANTS
from proximity.ui.controls import KEPT, bind, explained_errors, open_tab, several
from proximity.ui.site import LESSON_TITLES
from proximity.ui.visit import current_visit
from proximity.ui.walkthrough import show_steps


def quizzes() -> None:
    titles = {name: kind.title for name, kind in EXERCISES.items()}
    several("Exercise types", titles, bind(current_visit().teach, "types"))
    names = current_visit().teach.types
    with st.container(horizontal=True):
        how_many = st.number_input(
            "Variants", 1, MOST_VARIANTS, 30, key="quiz-variants", width=150, **KEPT
        )
        seed = st.number_input("Seed", 0, 10**9, 1, key="quiz-seed", width=150, **KEPT)
        title = st.text_input("Title", DEFAULT_TITLE, LONGEST_TITLE, key="quiz-title", **KEPT)
    sample = make_quiz(names, 1, seed, title)  # refuses bad choices before a download can fail
    with st.container(horizontal=True, gap="xsmall"):
        for name, kind in FORMATS.items():
            file = partial(lambda write: write(make_quiz(names, how_many, seed, title)), kind.write)
            st.download_button(
                kind.title,
                file,
                f"proximity-{name}-{seed}{kind.suffix}",
                on_click="ignore",
                icon=":material/download:",
            )
    st.caption(
        "This app can solve any of these questions, so they suit low-stakes or supervised work. "
        "Moodle: Question bank → Import → Moodle XML format, then add a random question from each "
        "category. Canvas: Settings → Import Course Content → QTI .zip file."
    )
    st.header("Preview", anchor=False)
    with st.container(horizontal=True):
        name = st.selectbox("Type", names, format_func=titles.__getitem__, width=320)
        variant = st.number_input("Variant", 1, how_many, width=150)
    question = make_quiz([name], variant, sample.seed).versions[-1][0]
    st.caption(question.name)
    show_steps(question.problem.question_steps)
    st.markdown(
        f"**Answer: {question.answer}** (± {float(question.tolerance(question.problem.answer)):g})"
    )
    with st.expander("The working"):
        show_steps(question.problem.solution.steps)


def lecture() -> None:
    st.markdown(
        "A 50-minute lecture in eight links. Each opens in **Present** mode and asks the class "
        "for a prediction. Then the arrow keys, or a clicker, reveal the working a line at a time."
    )
    for number, (title, page, query) in enumerate(LECTURE, 1):
        st.page_link(
            f"pages/{page}.py",
            label=f"**{number}.** {title}",
            query_params=dict(parse_qsl(query)),
            width="stretch",
        )
    st.caption("To make your own: set up any lesson, switch on Present, and bookmark the address.")


def embedding() -> None:
    lesson = st.selectbox("Lesson", LESSON_TITLES, 1, LESSON_TITLES.__getitem__, width=240)
    address = escape(f"{(st.context.url or '').removesuffix('teach')}{lesson}?embed=true")
    st.markdown("Paste this in the HTML view of your course page.")
    size = 'width="100%" height="900" allow="clipboard-write"'
    frame = f'<iframe src="{address}" title="Proximity Lab: {lesson}" {size}></iframe>'
    st.code(frame, language=None, wrap_lines=True)
    st.markdown(
        "For your own data, use a link from **Share** and add `&embed=true`. The app must be at "
        "an address that students can reach, and on HTTPS if your course page is."
    )


st.title("Teach", anchor=False)
VIEWS = {"Quizzes": quizzes, "Lecture": lecture, "Course page": embedding}
title, tab = open_tab(*VIEWS, key="teach")
with tab, explained_errors():
    VIEWS[title]()
