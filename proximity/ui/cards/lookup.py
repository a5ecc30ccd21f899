"""The meanings of the terms that earlier cards defined: on a tap in the text, or in a list."""

import re
from functools import cache, partial

import streamlit as st

from proximity.lessons.cards.deck import Card
from proximity.lessons.cards.glossary import (
    GlossaryTerm,
    earlier_terms,
    glossary_terms,
    terms_before,
)
from proximity.ui.controls import button, folded
from proximity.ui.records.decks import CardRecord


@cache
def linked_text(card: Card) -> str:
    """The card's text, with the first use of each such term as a link that `terms.js` hears.

    A link holds the term's position in the glossary, which means the same on every card.
    """
    positions = {
        form.lower(): glossary_terms().index(each)
        for each in earlier_terms(card)
        for form in (each.term, *each.forms)
    }
    if not positions:
        return card.text
    forms = "|".join(map(re.escape, sorted(positions, key=len, reverse=True)))
    linked = set()

    def link(found: re.Match[str]) -> str:
        position = positions.get(found[0].lower())
        if position is None or position in linked:
            return found[0]
        linked.add(position)
        return f"[{found[0]}](#term-{position})"

    passed_over = r"\$[^$]*\$|\*\*.*?\*\*|“[^”]*”"  # maths, bold words and quotations
    return re.sub(rf"{passed_over}|\b(?:{forms})\b", link, card.text, flags=re.IGNORECASE)


def show_meaning(record: CardRecord) -> None:
    """The term that was tapped, if any."""
    terms = glossary_terms()
    if record.looked_up is not None and record.looked_up in range(len(terms)):
        with st.container(key="meaning", horizontal=True, wrap=False):
            st.markdown(_entries([terms[record.looked_up]]), width="stretch")
            button("Close", partial(setattr, record, "looked_up", None), size="small")


def _entries(terms: list[GlossaryTerm]) -> str:
    in_order = sorted(terms, key=lambda each: each.term.lower())
    return "\n\n".join(f"**{each.term}:** {each.meaning}" for each in in_order)


def offer_terms(card: Card) -> None:
    """Those that this card uses come first."""
    box = folded("Look up a word")
    if box:
        used = list(earlier_terms(card))
        others = [term for term in terms_before(card) if term not in used]
        lists = {"On this card": used, "From earlier cards": others}
        with box:
            for title, terms in lists.items():
                if terms:
                    st.markdown(f"### {title}\n\n{_entries(terms)}", anchors=False)
