"""A card's address brings back what was done on it, and progress remembers only ids."""

import json
from urllib.parse import parse_qsl

import pytest
from servers import ROOT

from proximity import InputError
from proximity.lessons.card_links import card_query, linked_card, resume_card
from proximity.lessons.card_progress import (
    bookmark_card,
    bookmarked_card,
    is_card_done,
    note_card_done,
)
from proximity.lessons.cards.deck import Prediction
from proximity.lessons.cards.run import CardRun
from proximity.lessons.cards.syllabus import all_cards, deck_named
from proximity.lessons.labs import LESSONS
from proximity.lessons.links import packed_state, to_query
from proximity.practice.progress.record import Record
from proximity.practice.progress.student import Progress

STORED = json.loads((ROOT / "tests" / "stored" / "card-links-1.json").read_text(encoding="utf-8"))
WITH_SCENES = {f"{card.deck}/{card.id}": card for card in all_cards() if card.scene}


def resumed(card, query):
    run = CardRun.of(card)
    resume_card(run, dict(parse_qsl(query)))
    return run


@pytest.mark.parametrize("card", WITH_SCENES.values(), ids=WITH_SCENES)
def test_a_card_that_was_done_comes_back_as_it_was(card):
    run = CardRun.of(card)
    assert card_query(card, run) == f"card={card.id}"
    if isinstance(card.task, Prediction):
        run.choose(1)
    else:
        run.show_me()
    again = resumed(card, card_query(card, run))
    assert (again.state, again.reply, again.sentences) == (run.state, run.reply, run.sentences)


@pytest.mark.parametrize("link", STORED["links"])
def test_links_of_version_1_open(link):
    page, query = link.split("?")
    run = resumed(linked_card(deck_named(page), dict(parse_qsl(query))), query)
    assert run.is_done
    assert run.now.comparison.explanation.value == pytest.approx(STORED["links"][link])


@pytest.mark.parametrize("lab", LESSONS.values(), ids=LESSONS)
def test_an_example_opens_either_its_card_or_the_lab_and_the_labs_link_never_a_card(lab):
    deck = deck_named(lab.name)
    for name, example in lab.examples.items():
        assert (linked_card(deck, {"ex": name}) is None) == bool(example.title)
        assert linked_card(deck, dict(parse_qsl(to_query(lab, lab.load(name))))) is None


def test_data_that_a_card_cannot_show_is_refused():
    card, lab = deck_named("attributes").card("ordinal"), LESSONS["attributes"]
    for data in (packed_state(lab, lab.load("mixed")), "1.eNqr"):
        with pytest.raises(InputError, match="the card as it opens"):
            resumed(card, f"s={data}")


def test_progress_of_version_1_opens():
    progress = Progress(Record.from_stored(STORED["progress"]))
    done = [card.id for card in all_cards() if is_card_done(progress, card)]
    assert done == ["objects", "jaccard"]
    assert bookmarked_card(progress) is deck_named("binary").card("symmetric")


def test_after_a_recap_a_student_continues_with_the_next_lesson():
    progress, recap = Progress(), deck_named("binary").cards[-1]
    assert bookmarked_card(progress) is None
    note_card_done(progress, recap)
    bookmark_card(progress, recap)
    assert bookmarked_card(progress) is deck_named("clustering").cards[0]
    assert not is_card_done(progress, deck_named("clustering").cards[-1])
