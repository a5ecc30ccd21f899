"""The built-in decks, in the course's order, and the ways to find a card in them."""

from functools import cache
from pathlib import Path

from proximity.lessons.cards.deck import Card, Deck
from proximity.lessons.cards.reading import read_deck
from proximity.measures import MEASURES
from proximity.practice import EXERCISES

DECK_FOLDER = Path(__file__).parent.parent / "decks"
DECK_NAMES = ("attributes", "distances", "binary", "clustering", "choosing")
_DECK_OF_FAMILY = {
    "attribute": "attributes",
    "mixed": "attributes",
    "numeric": "distances",
    "binary": "binary",
    "clustering": "clustering",
}


@cache
def deck_named(name: str) -> Deck:
    """One of `DECK_NAMES`. Its file is read on first use."""
    return read_deck(DECK_FOLDER / f"{name}.toml")


def numbered_title(name: str) -> str:
    """A lesson's title, after its place in the course."""
    return f"{DECK_NAMES.index(name) + 1}. {deck_named(name).title}"


def deck_after(deck: Deck) -> Deck | None:
    """The next lesson. The last has none."""
    later = DECK_NAMES[DECK_NAMES.index(deck.name) + 1 :]
    return deck_named(later[0]) if later else None


def all_cards() -> list[Card]:
    """Every card, in the course's order."""
    return [card for name in DECK_NAMES for card in deck_named(name).cards]


def card_for_experiment(lab: str, example: str) -> Card | None:
    """The card that holds the question of a link such as /binary?ex=zeros, if it had one."""
    cards = deck_named(lab).cards
    return next((card for card in cards if example and card.experiment == example), None)


def _card_for(subject: str, deck: str) -> Card:
    """One that no card names goes to the recap of its lesson."""
    cards = all_cards()
    teaching = [card for card in cards if subject in card.teaches]
    nearest = [card for card in cards if subject in card.related]
    return [*teaching, *nearest, deck_named(deck).cards[-1]][0]


def card_for_measure(name: str) -> Card:
    """The card that teaches a measure. If the name is not in its `teaches`, it is the nearest."""
    return _card_for(name, _DECK_OF_FAMILY[MEASURES[name].family])


def card_for_exercise(name: str) -> Card:
    """The card that teaches a type of exercise, or else the nearest."""
    return _card_for(name, EXERCISES[name].lesson)
