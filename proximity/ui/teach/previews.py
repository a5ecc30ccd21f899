"""A card of the teacher's deck in words: its line in the list, its preview, and its notes."""

import streamlit as st

from proximity.classes.deck import DeckCard, ExerciseCard, OwnCard, TeacherDeck
from proximity.classes.homework.own_numbers import is_also_in_practice
from proximity.classes.questions import card_fault, posed
from proximity.classes.words import paragraphs_of
from proximity.errors import counted
from proximity.lessons.cards.deck import Goal, Recap
from proximity.practice.choosing import numbered
from proximity.practice.problem import Exercise
from proximity.render.markdown import escaped, to_markdown
from proximity.ui.controls import complain, folded
from proximity.ui.teach.present_tab import lesson_card_notes
from proximity.working.numerals import fixed


def deck_summary(deck: TeacherDeck) -> str:
    """Such as "11 cards, 6 questions, 50 minutes"."""
    questions = sum(posed(card).problem is not None for card in deck.cards)
    minutes = sum(card.minutes for card in deck.cards)
    parts = [counted(len(deck.cards), "card"), counted(questions, "question")]
    if minutes:
        parts.append(counted(minutes, "minute"))
    return ", ".join(parts)


def _what_it_is(card: DeckCard) -> str:
    shown = posed(card)
    if card_fault(card):
        return "⚠ Needs fixing"
    if shown.problem is None:
        is_recap = shown.lesson_card and isinstance(shown.lesson_card.task, Recap)
        return "Recap" if is_recap else "Demonstration"
    kind = "A choice" if shown.problem.task.options else "A number to work out"
    return f"{kind} · your own" if isinstance(card, OwnCard) else kind


def card_detail(card: DeckCard) -> str:
    """The small print under its title."""
    return f"{_what_it_is(card)} · {card.minutes} min" if card.minutes else _what_it_is(card)


def _question(problem: Exercise) -> str:
    return to_markdown((*problem.question_steps, *numbered(problem.task.options)))


def _answer(problem: Exercise) -> str:
    if problem.task.options:
        right = numbered(problem.task.options)[int(problem.answer) - 1]
        return f"**Answer:** {to_markdown([right])}"
    answer = fixed(problem.answer, problem.places)
    label = "The last entry" if problem.entries else "Answer"
    if not problem.mistakes:
        return f"**{label}: {answer}**"
    mistakes = (
        f"{fixed(each.value, problem.places or 3).removesuffix('.000')} ({escaped(each.name)})"
        for each in problem.mistakes
    )
    return f"**{label}: {answer}**\n\nThese mistakes will be recognised: {', '.join(mistakes)}."


def _as_homework(card: DeckCard, problem: Exercise) -> str:
    count = len(problem.parts)
    is_drawn = isinstance(card, ExerciseCard)
    if is_also_in_practice(card):
        return (
            "As homework, each student gets one question from a short, fixed list. Practice shows "
            "the same questions, with their answers."
        )
    if problem.choices:
        question = "a question of this type" if is_drawn else "this same question"
        return f"As homework, each student gets {question}."
    data = "their own numbers" if is_drawn else "this same data"
    boxes = "one box" if count == 1 else f"{count} boxes, which count equally"
    return f"As homework, each student gets {data}, and fills in {boxes}."


def preview_card(card: DeckCard) -> None:
    """What the class will read. The answer is folded, since this screen may be on the projector."""
    shown = posed(card)
    built_in, problem = shown.lesson_card, shown.problem
    if fault := card_fault(card):
        complain(fault)
    if shown.fault:
        return
    passages = [f"### {escaped(shown.title)}"]
    if built_in:
        passages.append(built_in.text)
    if problem:
        passages.append(_question(problem))
    elif built_in and isinstance(built_in.task, Goal):
        passages.append(built_in.task.prompt)
    with st.container(border=True, key="card-preview"):
        st.markdown("\n\n".join(passages), anchors=False)
        if built_in:
            page, query = f"pages/{built_in.deck}.py", {"card": built_in.id}
            st.page_link(page, label="See it in its lesson →", query_params=query, width="stretch")
        if problem:
            if problem.entries:
                st.caption("In a live class, the room is asked for the last entry only.")
            st.caption(_as_homework(card, problem))
            box = folded("The answer")
            if box:
                box.markdown(_answer(problem))


def note_markdown(card: DeckCard) -> str:
    """The teacher's own note."""
    return to_markdown(paragraphs_of(card.note))


def deck_notes(deck: TeacherDeck) -> str:
    """The speaker's notes, with the time at which each card starts, and its answer."""
    passages, minute = [f"## Speaker's notes: {escaped(deck.title)}"], 0
    for number, card in enumerate(deck.cards, 1):
        shown = posed(card)
        passages.append(f"### {number}. {escaped(shown.title)}")
        if card.minutes:
            passages.append(f"**From minute {minute} to {minute + card.minutes}.**")
        minute += card.minutes
        passages.append(note_markdown(card))
        if isinstance(card, ExerciseCard | OwnCard) and shown.problem:
            passages += [_question(shown.problem), _answer(shown.problem)]
        elif shown.lesson_card:
            passages += lesson_card_notes(shown.lesson_card)
    return "\n\n".join(filter(None, passages))
