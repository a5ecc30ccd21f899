"""The teacher's page for one homework. Without the teacher's key, it shows nothing of it."""

import time
from functools import partial

import streamlit as st

from proximity.classes.database import NoSuchClass, current_database
from proximity.classes.homework.handing_in import has_closed
from proximity.classes.homework.markbook import Markbook, open_markbook, set_closing_time
from proximity.classes.store import StoredClass
from proximity.errors import InputError, counted
from proximity.ui import components
from proximity.ui.address import show_qr_code
from proximity.ui.classes.availability import explain_reach
from proximity.ui.classes.clock import closing_time_in, local_time
from proximity.ui.classes.keyring import Role, key_for, private_link_button
from proximity.ui.classes.listing import delete_button
from proximity.ui.classes.reach import address_as_used, public_address
from proximity.ui.controls import (
    Binding,
    button,
    complain,
    explained_errors,
    folded,
    row,
    segments,
    show_refusal,
)
from proximity.ui.events import control_scope
from proximity.ui.homework.marks import show_class_marks, show_mistakes, show_one_student
from proximity.ui.homework.rules import HOW_IT_IS_MARKED, HOW_LONG_IT_IS_KEPT, LOW_STAKES
from proximity.ui.homework.shown import about_closing, run_keyed_page, show_title
from proximity.ui.records.homework import MARKS_VIEWS, MarksRecord
from proximity.ui.sources import browser_source
from proximity.ui.visit import current_visit

_NOT_YOURS = (
    "This browser does not hold the teacher's key to a homework with this code. Open your private "
    "link, or use the browser in which you set it. The homework may also have been deleted."
)


def _show_link(code: str) -> None:
    public = public_address("homework", code)
    address = public or address_as_used("homework", code)
    left, right = st.columns([3, 2], gap="large")
    with left:
        st.header("The students' link", anchor=False)
        st.markdown(
            "Give this one link to the whole class. It shows nobody's name or answers, and it "
            "gives no control over the homework."
        )
        st.text(address)
        advice = "Paste it where your class will find it."
        components.copy_link_button("Copy the students' link", address, advice)
        explain_reach()
        box = folded("What students are told about the marking")
        if box:
            box.markdown(HOW_IT_IS_MARKED)
    if public:
        with right:
            show_qr_code(public)


def _show_closing(homework: StoredClass, key: str) -> None:
    close_at = partial(set_closing_time, current_database(), homework.code, key)
    st.header("Closing time", anchor=False)
    st.markdown(
        "After this time, nothing more can be handed in, but students can still read their marks. "
        "Each student sees it in their own time zone."
    )
    control = components.mount(
        "closing",
        {"closesAt": homework.closes_at},
        on_intent=lambda sent: close_at(closing_time_in(sent)),
        html=browser_source("closing_time.html") + "<button>Save the closing time</button>",
        css=("button.css", "opening.css"),
        shared=("closing_time.js",),
    )
    with row():
        show_refusal(control)
        button("Close it now", lambda: close_at(time.time()), disabled=has_closed(homework))
        is_set = homework.closes_at is not None
        button("Remove the closing time", partial(close_at, None), disabled=not is_set)


def _show_settings(homework: StoredClass, key: str) -> None:
    _show_closing(homework, key)
    st.header("Your private link", anchor=False)
    st.markdown(
        "Only this browser holds the key to these marks. Copy your private link and keep it safe, "
        "so that you can open them on another device. Never give it to students."
    )
    private_link_button("Copy my private link", Role.TEACHER, homework.code, "marks")
    st.header("What is kept", anchor=False)
    st.markdown(
        f"The server keeps each student's name, answers and marks. {HOW_LONG_IT_IS_KEPT} As things "
        f"stand, that is on {local_time(homework.expires_at)}. Download the marks first."
    )
    delete_button(homework.code, "Delete this homework now")


def _show_markbook(record: MarksRecord, markbook: Markbook, key: str) -> None:
    homework, count = markbook.homework, len(markbook.students)
    record.view = record.view or ("marks" if count else "link")
    with show_title(homework, f"student {record.student}"):
        button("Refresh", lambda: None, size="small")
    who = counted(count, "student") if count else "Nobody"
    started = f"{who} {'have' if count > 1 else 'has'} started it."
    st.markdown(f"This is homework {homework.code}. {started} {about_closing(homework)}")
    segments("View", MARKS_VIEWS, Binding(record.view, record.show), label_visibility="collapsed")
    with st.container(), explained_errors():
        if record.view == "link":
            _show_link(homework.code)
        elif record.view == "mistakes":
            show_mistakes(markbook, key)
        elif record.view == "settings":
            _show_settings(homework, key)
        elif record.student:
            show_one_student(record, markbook, key, record.student)
        else:
            show_class_marks(record, markbook, key)
            st.caption(LOW_STAKES)


def _show_page(record: MarksRecord) -> None:
    key = key_for(Role.TEACHER, record.code) or ""
    try:
        markbook = open_markbook(current_database(), record.code, key)
    except InputError as error:
        st.title("Marks", anchor=False)
        if isinstance(error, NoSuchClass):
            complain(_NOT_YOURS)
            st.page_link("pages/teach.py", label="**Go to Teach, which lists your classes →**")
        else:
            complain(str(error))
            button("Try again", lambda: None)
        return
    with control_scope(record.code):
        _show_markbook(record, markbook, key)


def show_marks() -> None:
    """The whole page."""
    record = current_visit().marks
    run_keyed_page(record, partial(_show_page, record))
