"""The list of pages, and what is done before each of them runs."""

import contextlib
from copy import copy
from functools import cache

import streamlit as st

from proximity.lessons.cards.syllabus import DECK_NAMES, deck_named, numbered_title
from proximity.lessons.labs import LESSONS
from proximity.ui.address import follow_departure
from proximity.ui.cards.keeping import keep_cards_that_were_left
from proximity.ui.components import page_style
from proximity.ui.downloads import deliver_files
from proximity.ui.events import run_page
from proximity.ui.exercises.storage import progress_kept
from proximity.ui.explore.keeping import keep_in_tab
from proximity.ui.lesson.keeping import keep_labs_that_were_left
from proximity.ui.lesson.quiz import LabIsHidden
from proximity.ui.teach.keeping import keep_desk

LESSON_TITLES = {name: deck_named(name).title for name in LESSONS}  # those that have a Lab
TOOL_TITLES = {
    "practice": "Practice",
    "explore": "Explore",
    "reference": "Reference",
    "teach": "Teach",
}
# Only a class's own link leads to these.
CLASS_TITLES = {"class": "Your class", "homework": "Homework", "marks": "Marks"}


@cache
def _pages() -> list[st.Page]:
    """Made once, because each one looks for its file on the disk."""
    home = st.Page("pages/home.py", title="Proximity Lab", default=True)
    lessons = (st.Page(f"pages/{name}.py", title=numbered_title(name)) for name in DECK_NAMES)
    tools = (st.Page(f"pages/{name}.py", title=title) for name, title in TOOL_TITLES.items())
    hidden = (
        st.Page(f"pages/{name}.py", title=title, visibility="hidden")
        for name, title in CLASS_TITLES.items()
    )
    return [home, *lessons, *tools, *hidden]


def run_site() -> None:
    """Route to the page that the address names."""
    st.set_page_config(page_icon="📐", layout="wide")
    page_style()
    # Streamlit marks the page that may run, so each run needs copies of its own.
    page = st.navigation([copy(each) for each in _pages()], position="top")

    def draw() -> None:
        follow_departure()
        with progress_kept(), contextlib.suppress(LabIsHidden):
            page.run()
        keep_cards_that_were_left()
        keep_labs_that_were_left()
        keep_desk()
        keep_in_tab()
        deliver_files()

    run_page(page.url_path, draw)
