"""A lesson's page: the Lesson or the Lab, as the address says, and the card that is showing.

The card is one live part, so turning it or working on it redraws nothing else. `browser/cards.css`
places its containers for a phone, a desk and a projector.
"""

from collections.abc import Callable
from functools import partial

import streamlit as st

from proximity.errors import InputError
from proximity.lessons.card_links import card_query, linked_card, resume_card
from proximity.lessons.card_progress import bookmark_card, note_card_done
from proximity.lessons.cards.deck import CardProblems, Recap
from proximity.lessons.cards.glossary import terms_before
from proximity.lessons.cards.syllabus import deck_named
from proximity.lessons.links import QUERY_NAMES
from proximity.ui import components
from proximity.ui.address import follow_history, take_arrival, write_address
from proximity.ui.cards import lecturing, tasks
from proximity.ui.cards.keeping import forget_other_cards, keep_cards
from proximity.ui.cards.lookup import linked_text, offer_terms, show_meaning
from proximity.ui.cards.pager import show_pager
from proximity.ui.cards.scenes import SceneView
from proximity.ui.cards.worked_example import present_worked_example
from proximity.ui.controls import Binding, complain
from proximity.ui.events import control_scope, live_part
from proximity.ui.exercises.storage import keep_progress
from proximity.ui.lesson.heading import show_heading
from proximity.ui.lesson.presenting import listen_to_clicker
from proximity.ui.lesson.quiz import return_to_lab_or_quiz
from proximity.ui.records.decks import CardRecord, DeckRecord
from proximity.ui.visit import current_visit


def _note_progress(record: DeckRecord) -> None:
    """What is done or opened in Present is passed over, and so does not count later either."""
    progress, card = current_visit().practice.progress, record.card
    # A card may have been done and left since the last drawing.
    done = [each.card for each in record.cards.values() if each.run and each.run.take_credit()]
    has_turned = record.last_noted is not card  # if every drawing wrote, two tabs would never rest
    record.last_noted = card
    if record.present:
        return
    if has_turned:
        bookmark_card(progress, card)
        if isinstance(card.task, Recap):
            done.append(card)
    for each in done:
        note_card_done(progress, each)


def _switch_present(record: DeckRecord, is_on: bool) -> None:
    _note_progress(record)
    record.present = is_on
    for each in record.cards.values():
        each.example_steps = None


def _open_card(record: DeckRecord, query: dict[str, str]) -> None:
    card = linked_card(record.deck, query)
    record.open(card or record.deck.cards[0])
    record.in_lab, record.present = False, query.get("present") == "1"
    if card is None:
        if "card" in query:
            record.complaint = "This lesson has no such card, so here is its first."
        return
    if record.present or query.keys() - {"card"}:
        record.cards.pop(card.id, None)
        run = record.current.run
        try:
            if run:
                resume_card(run, query)
        except InputError as error:
            record.complaint = str(error)


def _arrive(name: str, *, has_lab: bool) -> DeckRecord:
    """Follow the address. A bare one goes on from where this tab was, or opens the first card."""
    visit, deck = current_visit(), deck_named(name)
    if name not in visit.decks:
        in_lab = has_lab and bool(st.context.is_embedded)
        visit.decks[name] = DeckRecord(deck, deck.cards[0], in_lab)
    record, query = visit.decks[name], visit.arrival or {}
    names_a_card = "card" in query or linked_card(deck, query) is not None
    if has_lab and query.keys() & QUERY_NAMES and not names_a_card:
        record.in_lab = True  # the Lab reads the address itself
    elif names_a_card or "present" in query:
        _open_card(record, query)
        if record.present and record.card is deck.cards[0]:
            forget_other_cards(record)  # or a rehearsal would give the lecture's answers away
    if not record.in_lab:
        take_arrival()
    return record


def _return_to(record: DeckRecord, place: str, query: dict[str, str]) -> None:
    """What this visit remembers is newer than the entry's address, which counts after a reload."""
    visit, card = current_visit(), record.deck.card(place)
    if card is None:
        record.in_lab = True
        if record.deck.name in visit.labs:
            return_to_lab_or_quiz(visit.labs[record.deck.name].history.state, place)
        elif "card" not in query:
            visit.arrival = query
    elif card.id not in record.cards and query.get("card") == card.id:
        _open_card(record, query)
    else:
        record.in_lab = False
        record.open(card)


def draw_card(
    current: CardRecord,
    *,
    present: bool,
    complaint: str = "",
    show_task: Callable[[], None] | None = None,
) -> None:
    """One card, in a container with the key "card". A class has its own `show_task`."""
    card = current.card
    if present and card.worked_example and current.example_steps is not None:
        present_worked_example(card.worked_example, current.example_steps)
        return
    telling = st.container(key="telling")
    showing = st.container(key="present-stage" if present else "showing")
    with telling.container(key="words"):
        text = card.text if present else linked_text(card)
        st.markdown(f"## {card.title}\n\n{text}", anchors=False)
        if complaint:
            complain(complaint)
    if current.run:
        with telling:
            if show_task:
                show_task()
            else:
                tasks.show_task(current, current.run, present=present)
        with showing:
            SceneView(current, current.run, present=present).show()
    with showing:
        if isinstance(card.task, Recap):
            tasks.show_recap(card.task, present=present)
        elif isinstance(card.task, CardProblems):
            tasks.show_problems(current, card.task, present=present)
    if not present and terms_before(card):
        with telling.container(key="lookup"):
            offer_terms(card)
            show_meaning(current)


def _draw_lesson(record: DeckRecord) -> None:
    keep_cards(record)
    with st.container(key="card"), control_scope(record.card.id):
        draw_card(record.current, present=record.present, complaint=record.complaint)
    _note_progress(record)
    show_pager(record)
    if record.present:
        listen_to_clicker(partial(lecturing.step_through, record))
    else:
        keep_progress()
    write_address(card_query(record.card, record.current.run, present=record.present))


def show_lesson_or_lab(name: str, show_lab: Callable[[], None] | None = None) -> None:
    """The whole page of one of the decks."""
    record = _arrive(name, has_lab=show_lab is not None)
    follow_history(partial(_return_to, record))
    if show_lab and record.in_lab:
        show_lab()
        return
    show_heading(record.deck.title, Binding(record.present, partial(_switch_present, record)))
    components.card_style(present=record.present)
    live_part("card", partial(_draw_lesson, record))
