"""The terms that the cards define, so that a later card can offer them for looking up."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from proximity.errors import InputError, quoted
from proximity.lessons.cards.deck import Card
from proximity.lessons.cards.sections import TomlSection, faults_in, one_of
from proximity.lessons.cards.syllabus import DECK_NAMES, deck_named

GLOSSARY_FILE = Path(__file__).parent.parent / "glossary.toml"


@dataclass(frozen=True)
class GlossaryTerm:
    """`forms` are its other spellings, such as the plural. `deck` and `card_id` say where it is
    defined, and `meaning` is Markdown with LaTeX."""

    term: str
    forms: tuple[str, ...]
    meaning: str
    deck: str
    card_id: str


def _term(values: dict[str, Any]) -> GlossaryTerm:
    entry = TomlSection(values, ("term", "forms", "card", "meaning"))
    deck, _, card_id = entry.get("card", str).partition("/")
    if not card_id:
        raise InputError("Write the card as its deck and its id, such as binary/jaccard.")
    one_of(deck, DECK_NAMES, "deck")
    forms = entry.each("forms", str)
    return GlossaryTerm(entry.get("term", str), forms, entry.prose("meaning"), deck, card_id)


def read_glossary(path: Path) -> tuple[GlossaryTerm, ...]:
    """The terms in a file. A fault raises `DeckError`, which names the file and the term."""
    terms = []
    with faults_in(path.name):
        entries = TomlSection.of_file(path, ("terms",)).each("terms", dict)
        for position, values in enumerate(entries, 1):
            with faults_in(f"term {quoted(values['term']) if 'term' in values else position}"):
                terms.append(_term(values))
    return tuple(terms)


@cache
def glossary_terms() -> tuple[GlossaryTerm, ...]:
    """Every term, in the order of the course."""
    return read_glossary(GLOSSARY_FILE)


@cache
def _terms_by_form() -> dict[str, GlossaryTerm]:
    return {form.lower(): each for each in glossary_terms() for form in (each.term, *each.forms)}


@cache
def _any_form() -> re.Pattern[str]:
    """The longest first, so that a standard deviation is not taken for a deviation."""
    forms = sorted(_terms_by_form(), key=len, reverse=True)
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, forms))})\b")


def terms_used_in(passage: str) -> list[GlossaryTerm]:
    """Each term in some words, once, in the order of first use. Maths is passed over."""
    words = re.sub(r"\$[^$]*\$", "…", passage).lower().replace("’", "'")
    return list(dict.fromkeys(_terms_by_form()[form] for form in _any_form().findall(words)))


def _is_earlier(term: GlossaryTerm, card: Card) -> bool:
    if term.deck != card.deck:
        return DECK_NAMES.index(term.deck) < DECK_NAMES.index(card.deck)
    ids = [each.id for each in deck_named(card.deck).cards]
    return term.card_id in ids[: ids.index(card.id)]


@cache
def earlier_terms(card: Card) -> tuple[GlossaryTerm, ...]:
    """The terms that a card uses and that an earlier card defined, in the order of first use."""
    used = terms_used_in("\n".join(card.passages()))
    return tuple(term for term in used if _is_earlier(term, card))


def terms_before(card: Card) -> list[GlossaryTerm]:
    """Every term that an earlier card defined."""
    return [term for term in glossary_terms() if _is_earlier(term, card)]
