"""A teacher's typo in a deck gets a message that says where it is."""

import re

import pytest
from card_checks import wrong_answers
from card_numbers import number_faults
from servers import ROOT

from proximity.lessons.cards.reading import read_deck
from proximity.lessons.cards.sections import DeckError

HEAD = 'version = 1\ntitle = "T"\nsummary = "S"\nlab = "binary"\n'
CARD = """
[[cards]]
id = "one"
title = "A title"
text = '''
Two
lines.

More.
'''
[cards.scene]
example = "start"
set = { measure = "jaccard" }
show = ["grid"]
[cards.predict]
ask = "Well?"
then = { cells = [["Bo", "jam", "1"]] }
options = [
  { text = "Up", reply = "Yes.", right = true, when = { change = "rises" } },
  { text = "Down", reply = "No.", when = { n11 = { below = 2 } } },
]
"""


def read(tmp_path, text):
    path = tmp_path / "mine.toml"
    path.write_text(HEAD + text, encoding="utf-8")
    return read_deck(path)


def test_a_paragraph_becomes_one_line(tmp_path):
    deck = read(tmp_path, CARD + CARD.replace('"one"', '"two"'))
    one, two = deck.cards
    assert (deck.name, one.deck, one.text) == ("mine", "mine", "Two lines.\n\nMore.")
    assert [deck.turned(one, -1), deck.turned(one, 1), deck.turned(two, 1)] == [None, two, None]
    assert (deck.card("two"), deck.card("three")) == (two, None)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("title =", "titel =", "no key “titel”. Did you mean “title”?"),
        ('title = "A title"', "", "“title” is missing"),
        ('"A title"', "3", "“title” must be text in quotes"),
        ('"Well?"', r'"$\frac{1}{2}$"', "put it in single quotes"),
        ('"Well?"', r'"$x^\top$"', "put it in single quotes"),
        ('["grid"]', '["gird"]', "scene: There is no part “gird”. Did you mean “grid”?"),
        ('["grid"]', '["tree"]', "no part “tree”"),
        ('["grid"]', '["measure"]', "needs a list of “measures”"),
        ('["grid"]', '["grid"]\nheld_back = ["working"]', "no part “working”"),
        ('"start"', '"strat"', "Did you mean “start”?"),
        ('example = "start"', 'columns = ["a"]\nrows = [["P", "1", "0"]]', "a name and 1 cell"),
        ('example = "start"', 'columns = ["a"]\nrows = [["P", 1]]', "must be text in quotes"),
        ('"jaccard"', '"jacard"', "no measure “jacard”. Did you mean “jaccard”?"),
        ('"jaccard"', '"euclidean"', "no measure “euclidean”"),
        ('"jaccard"', '"jaccard", zeros = "5"', "“zeros” must be a whole number"),
        ('"jaccard"', '"jaccard", y = 3', "no row or column"),
        ('"Bo"', '"Bob"', "predict: There is no row “Bob”"),
        (', "1"]', "]", "Write each of the cells as"),
        ("change =", "chnage =", "no fact “chnage”. Did you mean “change”?"),
        ('"rises"', '"raises"', "Did you mean “rises”?"),
        ("n11", "n12", "no fact “n12”"),
        ("below", "under", "no key “under”"),
        ("right = true,", "", "Exactly one option must have right = true, and 0 do"),
        ('"No.",', '"No.", right = true,', "and 2 do"),
        ('id = "one"', 'id = "one"\nteaches = ["dyce"]', "Did you mean “dice”?"),
        ('["grid"]', '["worked example"]', "Give both a “worked_example” and the part"),
        ('id = "one"', 'id = "one"\nrecap = []', "exactly one of"),
    ],
)
def test_a_typo_names_the_file_the_card_and_the_cause(tmp_path, old, new, message):
    with pytest.raises(DeckError) as caught:
        read(tmp_path, CARD.replace(old, new, 1))
    assert str(caught.value).startswith("mine.toml, card “one”")
    assert message in str(caught.value)


def test_other_faults_say_where_they_are(tmp_path):
    problem = '[[cards]]\nid = "p"\ntitle = "P"\ntext = "P"\nproblem.addresses = ["jacard-1"]'
    for text, message in (
        (CARD + CARD, "card “one”: An earlier card has the same id"),
        (CARD + CARD.replace('"one"', '"two"\nreplaces = ["one"]'), "“two”: An earlier card has"),
        (CARD.replace('id = "one"', ""), "card 1: The key “id” is missing"),
        (CARD.replace('"A title"', '"A title'), "mine.toml: .*line 8"),
        (problem, "card “p”: .*Did you mean “jaccard”"),
    ):
        with pytest.raises(DeckError, match=message):
            read(tmp_path, text)


def test_the_card_in_the_manual_is_right(tmp_path):
    manual = (ROOT / "docs" / "decks.md").read_text(encoding="utf-8")
    on_cards = manual.partition("## Ready lectures")[0]
    cards = read(tmp_path, "".join(re.findall(r"```toml\n(.*?)```", on_cards, re.S))).cards
    assert len(cards) == 2
    for card in cards:
        assert wrong_answers(card) + number_faults(card) == []
