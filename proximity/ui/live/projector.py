"""A live class on the projector. `browser/projector.css` lays it out."""

from functools import partial
from html import escape

import streamlit as st

from proximity.classes.database import StoreUnavailable
from proximity.classes.keys import code_as_typed
from proximity.classes.live.course import LOBBY, Phase
from proximity.classes.live.live_class import LiveClass
from proximity.classes.questions import PosedCard
from proximity.errors import InputError
from proximity.lessons.cards.deck import Prediction
from proximity.lessons.cards.run import CardRun
from proximity.practice.problem import Exercise
from proximity.render.markdown import escaped
from proximity.ui import components
from proximity.ui.address import qr_code, take_arrival, write_address
from proximity.ui.cards.lecturing import give_the_answer
from proximity.ui.cards.page import draw_card
from proximity.ui.cards.tasks import show_reply
from proximity.ui.classes.availability import why_phones_cannot_join
from proximity.ui.classes.keyring import Role, keep_keys, key_for
from proximity.ui.classes.listing import delete_button
from proximity.ui.classes.reach import public_address
from proximity.ui.controls import button, complain
from proximity.ui.events import control_scope
from proximity.ui.lesson.presenting import EVERYTHING, listen_to_clicker
from proximity.ui.live.control import ClassControl
from proximity.ui.live.rail import show_rail
from proximity.ui.live.votes import show_votes
from proximity.ui.records.projector import ProjectorRecord
from proximity.ui.visit import current_visit
from proximity.ui.walkthrough import show_reveals, show_steps

_NO_KEY = (
    "This page is for the teacher of a class, and this browser does not have that class's key. "
    "If it is your class, open your private link here."
)


def _joining(code: str) -> dict[str, str]:
    """With no address that a phone can reach, there is no QR code."""
    address = public_address("join", code)
    if address is None:
        return {"place": "", "qr": ""}
    place = address.partition("?")[0].partition("://")[2]
    return {"place": place, "qr": qr_code(address)}


def _show_lobby(code: str, joining: dict[str, str]) -> None:
    if not joining["qr"]:
        st.warning(why_phones_cannot_join())
        st.markdown(f"To try it as a student, [open **{code}** in a second tab](join?c={code}).")
        return
    st.html(
        f'<div class="lobby"><img src="{escape(joining["qr"])}" alt="QR code to join the class">'
        f"<div><p>Scan this with your phone, or go to</p><b>{escape(joining['place'])}</b>"
        f'<p>and type the code</p><b class="code">{code}</b>'
        "<p>You need no name and no account.</p></div></div>"
    )


def _show_end(code: str) -> None:
    st.markdown(
        "That was the last card. The class and its answers are deleted a day after it opened, "
        "or you can delete them now."
    )
    delete_button(code, "Delete this class now")


def _show_prediction(live: LiveClass, question: Exercise, run: CardRun, prompt: str) -> None:
    with st.container(key="prediction"):
        st.markdown(prompt)
        show_votes(live, question)
    with st.container(key="reply"):
        show_reply(run, present=True)


def _show_problem(live: LiveClass, question: Exercise) -> None:
    with st.container(key="words"):
        st.markdown(f"## {escaped(live.title)}", anchors=False)
    with st.container(key="posed"):
        show_steps(question.question_steps)
    revealed = live.course.poll.revealed
    if revealed:
        with st.container(key="working"):
            show_reveals(live.working[:revealed])
    else:
        with st.container(key="votes"):
            show_votes(live, question)


def _show_card(control: ClassControl, live: LiveClass, card: PosedCard) -> None:
    question = live.question
    if card.lesson_card is None:
        if question:
            _show_problem(live, question)
        return
    current = control.scene(live, card.lesson_card)
    run, task = current.run, card.lesson_card.task
    if question and run and isinstance(task, Prediction):
        current.revealed = EVERYTHING  # what would give the answer away is held back by the scene
        if live.course.poll.phase is Phase.SOLVED and run.is_waiting:
            give_the_answer(run)
        voting = partial(_show_prediction, live, question, run, task.prompt)
        draw_card(current, present=True, show_task=voting)
    else:
        draw_card(current, present=True)


def _show_class(control: ClassControl) -> None:
    live, code = control.live(), control.record.code
    joining = _joining(code)
    components.card_style(present=True)
    components.page_sheet("projector.css")
    # A server that has lost the visit drops its presses: one too many could give a solution away.
    with control_scope(current_visit().exchange.token):
        with st.container(key="rail"):
            show_rail(control, live, joining)
        listen_to_clicker(control.press)
    with st.container(key="class-title"):
        st.title(escaped(live.stored.deck.title or "Your class"), anchor=False)
    if live.card:
        with st.container(key="card"), control_scope(f"{code} {live.course.card}"):
            _show_card(control, live, live.card)
    elif live.course.card == LOBBY:
        _show_lobby(code, joining)
    else:
        _show_end(code)


def _wait_for_the_store(code: str, key: str, reason: str) -> None:
    st.title("Your class", anchor=False)
    complain(reason)
    st.markdown("The class keeps its place and its answers, and will come back here by itself.")
    hello = {"watch": code, "key": key}
    components.mount("store_watch", hello, on_intent=lambda _: None, shared=("socket.js",))


def _show_no_class(reason: str) -> None:
    st.title("Your class", anchor=False)
    complain(reason)
    st.page_link("pages/teach.py", label="Go to Teach", width="stretch")


def show_projector() -> None:
    """The whole page."""
    visit, arrival = current_visit(), take_arrival() or {}
    code = code_as_typed(arrival.get("c", ""))
    if visit.projector is None or (code and code != visit.projector.code):
        visit.projector = ProjectorRecord(code)
    record = visit.projector
    write_address(f"c={record.code}")
    if not keep_keys():
        st.caption("Opening…")
        return
    key = key_for(Role.TEACHER, record.code)
    if key is None and visit.keys.linked is not None:  # the store could not judge the link
        st.title("Your class", anchor=False)
        button("Try again", lambda: None)
        return
    if key is None:
        _show_no_class(_NO_KEY)
        return
    try:
        _show_class(ClassControl(record, key))
    except StoreUnavailable as error:
        _wait_for_the_store(record.code, key, str(error))
    except InputError as error:
        _show_no_class(str(error))
