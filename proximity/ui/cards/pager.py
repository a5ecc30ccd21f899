"""Back, the list of contents, and Next."""

from collections.abc import Callable
from functools import partial
from typing import Any

from proximity.lessons.card_links import card_query
from proximity.lessons.card_progress import is_card_done
from proximity.lessons.cards.syllabus import deck_after
from proximity.ui.address import go_to
from proximity.ui.components import mount
from proximity.ui.records.decks import DeckRecord
from proximity.ui.visit import current_visit


def _go_onward(record: DeckRecord) -> None:
    """The next lesson's first card is named, because an address without one may open its Lab."""
    following = deck_after(record.deck)
    if following:
        go_to(following.name, card_query(following.cards[0], None, present=record.present))
    else:
        go_to("practice")


def _hear(record: DeckRecord, intent: dict[str, Any]) -> None:
    if "by" in intent:
        record.turn(intent["by"])
    elif "to" in intent:
        record.open(record.deck.card(intent["to"]))
    elif "term" in intent:
        record.current.looked_up = intent["term"]
    else:
        _go_onward(record)


def mount_pager(data: dict[str, Any], hear: Callable[[Any], object]) -> None:
    """The bar itself, for a lesson or a homework. It goes right after the container "card"."""
    mount(
        "pager",
        data,
        on_intent=hear,
        html="<figure></figure>",
        css="pager.css",
        shared=("elements.js", "viewing.js", "terms.js"),
    )


def show_pager(record: DeckRecord) -> None:
    """It also hears a tap on a term, and brings a new card or a reply into view."""
    progress, deck, run = current_visit().practice.progress, record.deck, record.current.run
    following = deck_after(deck)
    data = {
        "cards": [
            {"id": card.id, "title": card.title, "isDone": is_card_done(progress, card)}
            for card in deck.cards
        ],
        "position": deck.cards.index(record.card),
        "onward": following.title if following else "Practice",
        "answer": f"{run.chosen} {run.was_shown}" if run and run.reply else "",
    }
    mount_pager(data, partial(_hear, record))
