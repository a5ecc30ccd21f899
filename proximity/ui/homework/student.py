"""The student's page: giving a name, and then the overview or a card."""

from functools import partial

import streamlit as st

from proximity.classes.database import NoSuchClass, StoreUnavailable, current_database
from proximity.classes.guessing import counting_wrong_codes
from proximity.classes.homework.handing_in import (
    Copybook,
    has_closed,
    open_copybook,
    start_homework,
)
from proximity.classes.homework.own_numbers import marked_cards, outline
from proximity.classes.keys import new_key
from proximity.classes.store import ClassKind, StoredClass, find_class
from proximity.errors import InputError, counted, listed
from proximity.render.markdown import escaped
from proximity.ui import components
from proximity.ui.classes.keyring import Role, key_for, remember_key
from proximity.ui.classes.reach import visitor_address
from proximity.ui.controls import bind, button, complain, text_box
from proximity.ui.events import control_scope
from proximity.ui.homework.card import show_card
from proximity.ui.homework.overview import show_overview
from proximity.ui.homework.rules import WHAT_IS_KEPT
from proximity.ui.homework.shown import about_closing, run_keyed_page, show_title
from proximity.ui.records.homework import HomeworkRecord
from proximity.ui.visit import current_visit


def _homework_for_a_stranger(code: str) -> StoredClass:
    if not code:
        raise InputError("To open a homework, follow the link that your teacher gave you.")
    with counting_wrong_codes(visitor_address()):
        found = find_class(current_database(), code)
    if found.kind is not ClassKind.HOMEWORK:
        raise InputError("This code is for a live class. Join it at the address on the projector.")
    return found


def _own_copybook(code: str, key: str | None) -> Copybook | None:
    try:
        return open_copybook(current_database(), code, key) if key else None
    except NoSuchClass:
        return None


def _start(record: HomeworkRecord, code: str) -> None:
    if _own_copybook(code, key_for(Role.STUDENT, code)):  # as after a double tap
        return
    key = new_key()
    start_homework(current_database(), code, key, record.name)
    remember_key(Role.STUDENT, code, key)


def _show_welcome(record: HomeworkRecord, homework: StoredClass) -> None:
    problems = counted(len(marked_cards(homework.deck)), "problem")
    show_title(homework, "welcome")
    with st.container(key="reading"):
        st.markdown(escaped(f"This homework has {problems}. {about_closing(homework)}"))
        if has_closed(homework):
            st.markdown("If you handed in some work, open your personal link to read your marks.")
            return
        st.markdown(f"**What is kept.** {WHAT_IS_KEPT}")
        start = partial(_start, record, homework.code)
        label = "Your name, as your teacher knows it"
        name = text_box(label, bind(record, "name"), on_enter=start, is_draft=True, width=400)
        button("Start", start, reads=[name], type="primary")
        st.caption(
            "If you have already started on another device, open your personal link instead."
        )


def _show_standing(copybook: Copybook, position: int) -> None:
    left = [str(card.position + 1) for card in copybook.still_to_do]
    homework, sentence = copybook.homework, "Nothing is left to hand in. "
    if left:
        opening = "Not handed in" if has_closed(homework) else "Still to hand in"
        sentence = f"{opening}: {'cards' if len(left) > 1 else 'card'} {listed(left, 9)}. "
    if not outline(homework.deck)[position].is_marked:
        sentence = f"This card is not marked. {sentence}"
    closing = about_closing(homework) if homework.closes_at else ""
    st.caption(escaped(f"{copybook.student.label}. {sentence}{closing}"))


def _show_copybook(record: HomeworkRecord, copybook: Copybook, key: str) -> None:
    if record.card not in range(1, len(copybook.homework.deck.cards) + 1):
        record.card = None
    with show_title(copybook.homework, "card" if record.card else "overview"):
        if record.card:
            button("Overview", partial(setattr, record, "card", None), size="small")
    with st.container():  # always there, so that what follows keeps its place
        if record.card:
            components.card_style(present=False)
            _show_standing(copybook, record.card - 1)
        for position, refused in record.refused.items():
            if position + 1 != record.card and position not in copybook.handed_in:
                complain(f"Card {position + 1}: {refused.text}")
    if record.card:
        show_card(record, copybook, key, record.card - 1)
    else:
        with st.container(key="reading"):
            show_overview(record, copybook)


def _show_page(record: HomeworkRecord) -> None:
    key = key_for(Role.STUDENT, record.code)
    try:
        copybook = _own_copybook(record.code, key)
        homework = copybook.homework if copybook else _homework_for_a_stranger(record.code)
    except InputError as error:
        st.title("Homework", anchor=False)
        complain(str(error))
        if key and isinstance(error, StoreUnavailable):
            st.markdown("What you have typed and not handed in is still kept in this browser.")
        button("Try again", lambda: None)
        return
    record.belong_to(copybook.student.number if copybook else None)
    # A late press is never taken for the next student's.
    with control_scope(f"{record.code}/{record.student}"):
        if copybook and key:
            _show_copybook(record, copybook, key)
        else:
            _show_welcome(record, homework)


def show_homework() -> None:
    """The whole page."""
    record = current_visit().homework
    run_keyed_page(record, partial(_show_page, record))
