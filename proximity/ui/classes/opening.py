"""Open a deck as a live class, or as homework."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import streamlit as st

from proximity.classes.database import current_database
from proximity.classes.deck import TeacherDeck
from proximity.classes.homework.own_numbers import is_also_in_practice, marked_cards
from proximity.classes.store import ClassKind, open_class
from proximity.errors import InputError, listed
from proximity.ui.address import go_to
from proximity.ui.classes.availability import (
    check_routes,
    explain_reach,
    why_no_homework,
    why_no_live_class,
)
from proximity.ui.classes.clock import closing_time_in
from proximity.ui.classes.keyring import Role, remember_key
from proximity.ui.classes.reach import is_direct_visit, visitor_address
from proximity.ui.components import mount
from proximity.ui.controls import button, row, show_refusal
from proximity.ui.homework.rules import HOW_LONG_IT_IS_KEPT, LOW_STAKES
from proximity.ui.server.host_door import is_the_token, token_address
from proximity.ui.server.host_passphrase import check_passphrase
from proximity.ui.sources import browser_source
from proximity.ui.visit import current_visit

TEACHER_PAGES = {ClassKind.LIVE: "class", ClassKind.HOMEWORK: "marks"}
_WHY_NOT = {ClassKind.LIVE: why_no_live_class, ClassKind.HOMEWORK: why_no_homework}


class _Offer:
    """The handlers of one drawing of the buttons. Between them, they open one class at most."""

    def __init__(self, deck: Callable[[], TeacherDeck]) -> None:
        self.deck, self.record = deck, current_visit().hosting
        self.opened_before = self.record.opened

    @property
    def is_spent(self) -> bool:
        return self.record.opened != self.opened_before

    def begin(self, kind: ClassKind) -> None:
        """Open the class, or show its form if there is something to ask."""
        if self.is_spent:
            return
        self._deck_for(kind)
        if kind is ClassKind.LIVE and self.record.is_admitted:
            self._open(kind)
        else:
            self.record.opening = kind

    def hear_token(self, sent: object) -> None:
        """Admit a browser that is on the server's machine. A quick press may have come first."""
        if is_the_token(sent):
            self.record.is_admitted = True
            if self.record.opening == ClassKind.LIVE:
                self.begin(ClassKind.LIVE)

    def finish(self, kind: ClassKind, form: dict[str, Any] | None) -> None:
        """Open the class with what its form holds. No form is Cancel."""
        if self.is_spent or form is None:
            self.record.opening = None
            return
        if not self.record.is_admitted:
            check_passphrase(form["passphrase"], visitor_address())
            self.record.is_admitted = True
        self._open(kind, closing_time_in(form["closesAt"]))

    def _deck_for(self, kind: ClassKind) -> TeacherDeck:
        if _WHY_NOT[kind]():
            raise InputError("That is not available here, for the reason below.")
        deck = self.deck()
        if not deck.cards:
            raise InputError("The deck is empty. Add a card to it first.")
        if kind is ClassKind.HOMEWORK and not marked_cards(deck):
            raise InputError("No card of this deck has a question to mark. Add one first.")
        return deck

    def _open(self, kind: ClassKind, closes_at: float | None = None) -> None:
        code, key = open_class(current_database(), kind, self._deck_for(kind), closes_at)
        self.record.opened += 1
        self.record.opening = None
        remember_key(Role.TEACHER, code, key)
        go_to(TEACHER_PAGES[kind], f"c={code}")


def _admit_if_at_the_server(offer: _Offer) -> None:
    if not is_direct_visit():
        return
    address = None if offer.record.is_admitted else token_address(st.get_option("server.port"))
    mount("local_token", {"address": address}, on_intent=offer.hear_token)


def _say_what_practice_shows(deck: TeacherDeck) -> None:
    numbers = [str(k) for k, card in enumerate(deck.cards, 1) if is_also_in_practice(card)]
    if numbers:
        cards = "cards" if len(numbers) > 1 else "card"
        st.markdown(
            f"For {cards} {listed(numbers, 9)}, each student gets one question from a short, "
            "fixed list. Practice shows the same questions, with their answers."
        )


def _show_form(offer: _Offer, kind: ClassKind) -> None:
    is_homework = kind is ClassKind.HOMEWORK
    with st.container(border=True, width=640):
        if is_homework:
            st.markdown(f"**Before you set it.** {LOW_STAKES}")
            with suppress(InputError):  # a press says what is wrong with the deck
                _say_what_practice_shows(offer.deck())
            st.markdown(f"The server keeps the names and the answers. {HOW_LONG_IT_IS_KEPT}")
        form = {
            "label": "Set the homework" if is_homework else "Start the class",
            "asksTime": is_homework,
            "asksPassphrase": not offer.record.is_admitted,
        }
        control = mount(
            "opening",
            form,
            on_intent=partial(offer.finish, kind),
            key=kind,
            html=browser_source("closing_time.html", "opening.html"),
            css=("button.css", "opening.css"),
            shared=("closing_time.js",),
            is_secret=True,
        )
        show_refusal(control)


def offer_to_open(deck: Callable[[], TeacherDeck]) -> None:
    """The two buttons, and what a teacher must know before pressing one."""
    offer = _Offer(deck)
    no_live_class, no_homework = why_no_live_class(), why_no_homework()
    with st.container():
        check_routes()
        _admit_if_at_the_server(offer)
        with row():
            button(
                "Start a live class",
                partial(offer.begin, ClassKind.LIVE),
                type="secondary" if offer.record.opening else "primary",
                disabled=no_live_class is not None,
            )
            button(
                "Set as homework",
                partial(offer.begin, ClassKind.HOMEWORK),
                disabled=no_homework is not None,
            )
        if offer.record.opening:
            _show_form(offer, ClassKind(offer.record.opening))
        for reason in filter(None, (no_live_class, no_homework)):
            st.info(reason)
        explain_reach()
