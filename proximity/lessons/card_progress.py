"""Which cards a student has done, and where they were. Their progress holds only the ids."""

from proximity.lessons.cards.deck import Card, CardProblems
from proximity.lessons.cards.syllabus import DECK_NAMES, deck_after, deck_named
from proximity.practice.progress.student import Progress

_BOOKMARK_SUBJECT, _BOOKMARK_KEY = "lessons", "current"


def _subject(card: Card) -> str:
    return f"cards/{card.deck}"


def is_card_done(progress: Progress, card: Card) -> bool:
    """A card of problems is done once they are all solved, here or in Practice."""
    if isinstance(card.task, CardProblems):
        return all(progress.attempt(address).solved for address in card.task.addresses)
    return card.id in progress.record.entries(_subject(card))


def note_card_done(progress: Progress, card: Card) -> None:
    """Remember it, once."""
    if not is_card_done(progress, card):
        progress.write(_subject(card), card.id, "done")


def bookmark_card(progress: Progress, card: Card) -> None:
    """Make it the card to come back to."""
    progress.write(_BOOKMARK_SUBJECT, _BOOKMARK_KEY, f"{card.deck}/{card.id}")


def bookmarked_card(progress: Progress) -> Card | None:
    """The card that was last open. After the end of a lesson, it is the start of the next."""
    entry = progress.record.entries(_BOOKMARK_SUBJECT).get(_BOOKMARK_KEY)
    name, _, card_id = entry.text.partition("/") if entry else ("", "", "")
    if name not in DECK_NAMES:
        return None
    deck = deck_named(name)
    card = deck.card(card_id) or deck.cards[0]
    following = deck_after(deck)
    if card is deck.cards[-1] and following:
        return following.cards[0]
    return card
