"""Each term is defined, in bold, before any card uses it."""

import re

import pytest
from card_checks import MATHS

from proximity.lessons.cards.glossary import (
    earlier_terms,
    glossary_terms,
    read_glossary,
    terms_used_in,
)
from proximity.lessons.cards.sections import DeckError
from proximity.lessons.cards.syllabus import all_cards, deck_named
from proximity.render.html import mathml

BOLD = re.compile(r"\*\*(.+?)\*\*")


def names(terms):
    return [each.term for each in terms]


def test_the_glossary_is_the_bold_terms_in_order():
    by_form = {form.lower(): t.term for t in glossary_terms() for form in (t.term, *t.forms)}
    bold = [
        (card.deck, card.id, by_form.get(term.lower(), term))
        for card in all_cards()
        for term in dict.fromkeys(BOLD.findall(" ".join(card.passages())))
    ]
    assert bold == [(each.deck, each.card_id, each.term) for each in glossary_terms()]


def test_no_two_terms_share_a_form():
    forms = [form.lower() for each in glossary_terms() for form in (each.term, *each.forms)]
    assert len(forms) == len(set(forms))


def test_no_card_uses_a_term_before_it_is_defined():
    defined, early = set(), []
    for card in all_cards():
        for piece in re.split(r"(\*\*.+?\*\*)", "\n".join(card.passages())):
            used = set(names(terms_used_in(piece)))
            if BOLD.fullmatch(piece):
                defined |= used
            early += [(card.id, term) for term in used - defined]
    assert early == []


def test_a_meaning_uses_no_later_term_and_its_maths_renders():
    terms = glossary_terms()
    for position, term in enumerate(terms):
        later = [each for each in terms_used_in(term.meaning) if each in terms[position + 1 :]]
        assert [each.term for each in later if each.card_id != term.card_id] == [], term.term
        assert all("\\" not in mathml(latex, False) for latex in MATHS.findall(term.meaning))


def test_a_longer_term_is_not_taken_for_a_shorter_one():
    found = terms_used_in("Standard deviations, k-means, a dissimilarity, $rank$ and a rabbit.")
    assert names(found) == ["standard deviation", "k-means", "dissimilarity"]


def test_a_card_offers_the_earlier_terms_that_it_uses():
    attributes = deck_named("attributes")
    assert earlier_terms(attributes.cards[0]) == ()
    assert names(earlier_terms(attributes.card("proximity"))) == ["gap", "object"]
    offered = names(earlier_terms(deck_named("clustering").card("rand")))
    assert {"simple matching coefficient", "bit", "clustering"} <= set(offered)
    assert "Rand index" not in offered


def test_a_typo_names_the_file_and_the_term(tmp_path):
    path = tmp_path / "words.toml"
    path.write_text('version = 1\n[[terms]]\nterm = "gap"\ncard = "atributes/x"\nmeaning = "A."')
    with pytest.raises(DeckError, match=r"words.toml, term “gap”: .* Did you mean “attributes”"):
        read_glossary(path)
