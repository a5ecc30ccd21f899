"""The problem that each card of a homework sets for each student.

The store keeps a class's seed and not its problems, so these draws never change once released.
"""

from dataclasses import dataclass
from functools import lru_cache

from proximity.classes.deck import DeckCard, ExerciseCard, TeacherDeck
from proximity.classes.questions import posed
from proximity.classes.store import StoredClass
from proximity.lessons.cards.deck import Card
from proximity.practice.addresses import type_at
from proximity.practice.catalogue import EXERCISES
from proximity.practice.course import COURSE_EXERCISES
from proximity.practice.draws import Draw
from proximity.practice.problem import Exercise


@dataclass(frozen=True)
class OutlinedCard:
    """What is the same for every student. `title` is plain text."""

    position: int
    title: str
    is_marked: bool
    lesson_card: Card | None
    taught_by: Card

    @property
    def label(self) -> str:
        """How marks and mistakes refer to it."""
        return f"Card {self.position + 1}: {self.title}"


def _outlined(position: int, entry: DeckCard) -> OutlinedCard:
    card = posed(entry)
    title = card.title
    if card.fault:
        return OutlinedCard(position, title, False, None, card.taught_by)
    if isinstance(entry, ExerciseCard) and entry.address not in COURSE_EXERCISES:
        title = EXERCISES[type_at(entry.address)].title  # it must not name the course's data
    return OutlinedCard(position, title, card.problem is not None, card.lesson_card, card.taught_by)


@lru_cache(maxsize=256)
def outline(deck: TeacherDeck) -> tuple[OutlinedCard, ...]:
    """All the cards, in order."""
    return tuple(_outlined(position, entry) for position, entry in enumerate(deck.cards))


def marked_cards(deck: TeacherDeck) -> list[OutlinedCard]:
    """Those that have something to hand in. Each is worth one mark."""
    return [card for card in outline(deck) if card.is_marked]


def marked_positions(deck: TeacherDeck) -> set[int]:
    """Work on any other card does not count. An upgrade may have taken its question away."""
    return {card.position for card in marked_cards(deck)}


def is_also_in_practice(card: DeckCard) -> bool:
    """Whether it is an exercise whose few cases are written out, so that none can be kept back."""
    if not isinstance(card, ExerciseCard) or posed(card).fault:
        return False
    return bool(EXERCISES[type_at(card.address)].pool)


@lru_cache(maxsize=1024)
def _drawn(address: str, key: str, earlier: int) -> Exercise:
    """`earlier` counts the cards of the same type that come before this one."""
    kind = EXERCISES[type_at(address)]
    if kind.pool:
        cases = Draw(f"{kind.name}/{key}").sample(kind.pool, len(kind.pool))
        return kind.on(cases[earlier % len(cases)])
    case = kind.drawn_case(f"{key}/{earlier}", for_quiz=True)
    return COURSE_EXERCISES.get(address, kind).on(case)


def problem_for(homework: StoredClass, student_id: int, position: int) -> Exercise | None:
    """An exercise is drawn from the data that Practice never shows. Other cards are as they are.

    A type whose cases are written out has no other data, so the student is dealt one of them.
    """
    entry = homework.deck.cards[position]
    if not isinstance(entry, ExerciseCard) or posed(entry).fault:
        return posed(entry).problem
    before = [each for each in homework.deck.cards[:position] if isinstance(each, ExerciseCard)]
    earlier = [type_at(each.address) for each in before].count(type_at(entry.address))
    return _drawn(entry.address, f"homework/{homework.seed}/{student_id}", earlier)
