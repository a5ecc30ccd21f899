"""The address holds only the card that is showing. What was done on each is also a tab's draft."""

import contextlib
from urllib.parse import parse_qsl

from proximity.errors import InputError
from proximity.lessons.card_links import card_query, resume_card
from proximity.lessons.cards.deck import Card
from proximity.ui.records.decks import CardRecord, DeckRecord
from proximity.ui.visit import current_visit


def _draft_key(card: Card) -> str:
    return f"card-{card.deck}/{card.id}"


def keep_cards(record: DeckRecord) -> None:
    """Go on from where an earlier visit left each card, and have the tab keep each change."""
    drafts = current_visit().exchange.drafts
    for card in record.deck.cards:
        key = _draft_key(card)
        earlier = drafts.claim(key)
        if card.id in record.cards:
            query = card_query(card, record.cards[card.id].run)
            is_untouched = query == card_query(card, None)
            drafts.keep(key, None if is_untouched else query)
        elif isinstance(earlier, str):
            resumed = record.cards[card.id] = CardRecord.of(card)
            if resumed.run:
                with contextlib.suppress(InputError):  # an upgrade may have changed the card
                    resume_card(resumed.run, dict(parse_qsl(earlier)))


def forget_other_cards(record: DeckRecord) -> None:
    """All but the one that is showing go back to how they open, here and in the tab."""
    drafts = current_visit().exchange.drafts
    for card in record.deck.cards:
        if card is not record.card:
            record.cards.pop(card.id, None)
            drafts.keep(_draft_key(card), None)


def keep_cards_that_were_left() -> None:
    """An edit made just before going to the Lab, or to another page, is kept from there."""
    visit = current_visit()
    for name, record in visit.decks.items():
        if name != visit.page or record.in_lab:
            keep_cards(record)
