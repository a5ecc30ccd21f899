"""The card that a student has turned to, and the way to the others."""

from collections.abc import Callable
from functools import partial
from typing import Any

import streamlit as st

from proximity.classes.database import current_database
from proximity.classes.homework.credit import MarkedWork, UnreadablePart
from proximity.classes.homework.handing_in import Copybook, hand_in, has_closed
from proximity.classes.homework.own_numbers import OutlinedCard, outline, problem_for
from proximity.errors import InputError
from proximity.lessons.cards.deck import Card
from proximity.lessons.cards.run import CardRun
from proximity.render.markdown import escaped
from proximity.ui.cards.keeping import keep_homework_scenes
from proximity.ui.cards.page import draw_card
from proximity.ui.cards.pager import mount_pager
from proximity.ui.controls import folded
from proximity.ui.events import control_scope
from proximity.ui.homework.rules import HOW_IT_IS_MARKED
from proximity.ui.homework.work import show_work
from proximity.ui.records.decks import CardRecord
from proximity.ui.records.homework import HomeworkRecord, RefusedWork


def _hand_in(record: HomeworkRecord, code: str, key: str, position: int, typed: Any) -> None:
    """A refusal is kept by card, since the student may have turned the card by now."""
    record.refused.pop(position, None)
    if typed is None:  # another tab has handed it in, so this one only needs drawing again
        return
    try:
        hand_in(current_database(), code, key, position, typed)
    except UnreadablePart as error:
        record.refused[position] = RefusedWork(f"Nothing was handed in. {error}", error.part)
    except InputError as error:
        record.refused[position] = RefusedWork(str(error))


def _set_scene(run: CardRun, work: MarkedWork | None) -> None:
    """A prediction's scene stays as it opens until a choice is handed in, and then plays out."""
    if work is None:
        run.start_again()
    elif run.is_waiting:
        (choice,) = work.parts.values()
        run.choose(int(choice.typed) - 1)


def _draw_lesson_card(
    record: HomeworkRecord,
    position: int,
    card: Card,
    work: MarkedWork | None,
    show_problem: Callable[[], None] | None,
) -> None:
    if position not in record.scenes:
        record.scenes[position] = CardRecord.of(card)
    keep_homework_scenes(record)
    current = record.scenes[position]
    if show_problem is None or current.run is None:
        draw_card(current, present=False)
        return

    def show_prediction() -> None:
        with st.container(key="prediction"):
            show_problem()
            if work is None:
                with st.container(key="held"):
                    st.caption("You can change the example once you have handed in your choice.")

    _set_scene(current.run, work)
    draw_card(current, present=False, show_task=show_prediction)


def _address(copybook: Copybook, position: int) -> str:
    """What a card's controls and typed text go by. It starts with the name of the student's key."""
    return f"student.{copybook.homework.code}/{copybook.student.number}/{position}"


def _draw(record: HomeworkRecord, copybook: Copybook, key: str, card: OutlinedCard) -> None:
    homework, position = copybook.homework, card.position
    problem = problem_for(homework, copybook.student.id, position)
    work = copybook.handed_in.get(position)
    show_problem = None
    if problem:
        show_problem = partial(
            show_work,
            _address(copybook, position),
            problem,
            work,
            is_open=not has_closed(homework),
            holds_scene=card.lesson_card is not None,
            refused=record.refused.get(position),
            on_hand_in=partial(_hand_in, record, homework.code, key, position),
        )
    if card.lesson_card:
        _draw_lesson_card(record, position, card.lesson_card, work, show_problem)
    elif show_problem:
        with st.container(key="question"):
            st.header(escaped(card.title), anchor=False)
            show_problem()
            box = folded("How it is marked")
            if box:
                box.markdown(HOW_IT_IS_MARKED)
    else:
        st.header(escaped(card.title), anchor=False)
        st.markdown("This version of the app cannot show this card. It does not count.")


def _turn(record: HomeworkRecord, count: int, intent: dict[str, Any]) -> None:
    if record.card is None:  # a quick second press, after the last card
        return
    current = record.scenes.get(record.card - 1)
    if current:
        current.looked_up = intent.get("term")
    if "by" in intent:
        record.card = min(max(record.card + int(intent["by"]), 1), count)
    elif "to" in intent:
        record.card = int(intent["to"])
    elif "onward" in intent:
        record.card = None


def show_card(record: HomeworkRecord, copybook: Copybook, key: str, position: int) -> None:
    """The card, over the lessons' own Back and Next."""
    cards = outline(copybook.homework.deck)
    listed = [
        {
            "id": str(each.position + 1),
            "title": each.title,
            "isDone": each.position in copybook.handed_in,
        }
        for each in cards
    ]
    with st.container():
        with st.container(key="card"), control_scope(_address(copybook, position)):
            _draw(record, copybook, key, cards[position])
        data = {"cards": listed, "position": position, "onward": "Overview", "answer": ""}
        mount_pager(data, partial(_turn, record, len(cards)))
