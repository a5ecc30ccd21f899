"""The link that presents a lesson, and that lesson's speaker's notes to print."""

import streamlit as st

from proximity.lessons.cards.deck import Card, CardProblems, Goal, Prediction
from proximity.lessons.cards.syllabus import DECK_NAMES, deck_named
from proximity.practice.addresses import title_of
from proximity.render.markdown import escaped
from proximity.ui.components import print_button
from proximity.ui.controls import bind, segments
from proximity.ui.visit import current_visit


def lesson_card_notes(card: Card) -> list[str]:
    """What the speaker says and asks, and the answer, as paragraphs of Markdown."""
    lines = [card.notes] if card.notes else []
    match card.task:
        case Prediction(ask, options):
            right = next(option for option in options if option.is_right)
            lines += [f"**Predict.** {ask}", f"**Answer: {right.text}.** {right.reply}"]
        case Goal() as goal:
            lines += [goal.prompt, f"**Then.** {goal.reply}"]
        case CardProblems(addresses):
            lines += [f"**Work through:** {escaped(title_of(each))}." for each in addresses]
    return lines


def _notes(number: int, card: Card) -> str:
    return "\n\n".join([f"### {number}. {card.title}", *lesson_card_notes(card)])


def show_present_tab() -> None:
    """The whole tab."""
    record = current_visit().teach
    with st.container(key="unprinted"):
        st.markdown(
            "Present a lesson as it is, with no deck and no phones. One press of a clicker, or of "
            "the → key, shows the next step of working, then the answer, then the next card."
        )
        titles = {name: deck_named(name).title for name in DECK_NAMES}
        segments("Lesson to present", titles, bind(record, "presented_lesson"))
        deck = deck_named(record.presented_lesson)
        with st.container(horizontal=True, vertical_alignment="center"):
            with st.container(key="start", width="content"):
                query = {"card": deck.cards[0].id, "present": "1"}
                label = f"Present {deck.title}"
                st.page_link(f"pages/{deck.name}.py", label=label, query_params=query)
            print_button("Print the notes")
    notes = (_notes(number, card) for number, card in enumerate(deck.cards, 1))
    with st.container(key="notes"):
        st.markdown("\n\n".join([f"## Speaker's notes: {deck.title}", *notes]), anchors=False)
