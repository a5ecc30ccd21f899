"""What was done in a card's scene is a tab's draft: in a lesson, in homework and on the home page.

A lesson's address also holds the card that is showing. The other two addresses hold no scene.
"""

import contextlib
import math

from proximity.errors import InputError
from proximity.lessons.card_links import card_query, resume_card
from proximity.lessons.cards.deck import Card
from proximity.lessons.links import LONGEST_QUERY, query_parts
from proximity.ui.records.decks import CardRecord, DeckRecord
from proximity.ui.records.homework import HomeworkRecord
from proximity.ui.visit import current_visit


def _draft_key(card: Card) -> str:
    return f"card-{card.deck}/{card.id}"


def _keep_draft(key: str, current: CardRecord) -> None:
    query = card_query(current.card, current.run, longest=math.inf)
    is_untouched = query == card_query(current.card, None)
    current_visit().exchange.drafts.keep(key, None if is_untouched else query)


def _resume_from(draft: object, current: CardRecord) -> None:
    if current.run and isinstance(draft, str):
        with contextlib.suppress(InputError):  # an upgrade may have changed the card
            resume_card(current.run, query_parts(draft))


def _keep_scene(key: str, current: CardRecord) -> None:
    """The scene may have been drawn as it opens, before the tab had handed over its drafts."""
    _resume_from(current_visit().exchange.drafts.claim(key), current)
    _keep_draft(key, current)


def keep_home_scene() -> None:
    """Go on from where an earlier visit left it, and have the tab keep each change."""
    home = current_visit().home
    if home:
        _keep_scene("home-scene", home)


def keep_homework_scenes(record: HomeworkRecord) -> None:
    """Each student has drafts of their own, so the next at this tab starts afresh."""
    for position, current in record.scenes.items():
        _keep_scene(f"homework-{record.code}/{record.student}/{position}", current)


def keep_cards(record: DeckRecord) -> None:
    """Go on from where an earlier visit left each card, and have the tab keep each change."""
    drafts = current_visit().exchange.drafts
    for card in record.deck.cards:
        key = _draft_key(card)
        earlier = drafts.claim(key)
        if card.id in record.cards:
            if isinstance(earlier, str) and len(earlier) > LONGEST_QUERY:  # the address lacked it
                _resume_from(earlier, record.cards[card.id])
            _keep_draft(key, record.cards[card.id])
        elif isinstance(earlier, str):
            record.cards[card.id] = CardRecord.of(card)
            _resume_from(earlier, record.cards[card.id])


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
    keep_home_scene()
    keep_homework_scenes(visit.homework)
