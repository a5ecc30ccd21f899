"""The address holds only the card that is showing. What was done on each is also a tab's draft."""

import contextlib
from urllib.parse import parse_qsl

from proximity.errors import InputError
from proximity.lessons.card_links import card_query, resume_card
from proximity.ui.records.decks import CardRecord, DeckRecord
from proximity.ui.visit import current_visit


def keep_cards(record: DeckRecord) -> None:
    """Go on from where an earlier visit left each card, and have the tab keep each change."""
    drafts = current_visit().exchange.drafts
    for card in record.deck.cards:
        key = f"card-{record.deck.name}/{card.id}"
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


def keep_cards_that_were_left() -> None:
    """An edit made just before going to the Lab, or to another page, is kept from there."""
    visit = current_visit()
    for name, record in visit.decks.items():
        if name != visit.page or record.in_lab:
            keep_cards(record)
