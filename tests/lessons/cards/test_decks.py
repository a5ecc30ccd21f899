"""The built-in decks: their shape, and that all that they say agrees with the library."""

import json
import re
from collections import Counter

import pytest
from card_checks import MATHS, before_and_after, wrong_answers
from card_numbers import number_faults
from servers import ROOT

import proximity
from proximity.lessons.cards.deck import CardProblems, Prediction, Recap
from proximity.lessons.cards.facts import fact_at
from proximity.lessons.cards.part_steps import WRITTEN_PARTS, steps_of_part
from proximity.lessons.cards.reading import read_deck
from proximity.lessons.cards.run import CardRun
from proximity.lessons.cards.scene import ScenePart
from proximity.lessons.cards.syllabus import (
    DECK_FOLDER,
    DECK_NAMES,
    all_cards,
    card_for_exercise,
    card_for_experiment,
    card_for_measure,
    deck_after,
    deck_named,
)
from proximity.practice.addresses import problem_at, type_at
from proximity.render.html import mathml
from proximity.render.plain import to_text

STORED = json.loads((ROOT / "tests" / "stored" / "cards-1.json").read_text(encoding="utf-8"))
CARDS = all_cards()
WITH_SCENES = [card for card in CARDS if card.scene]
MOST_WORDS = 90


def address(card):
    return f"{card.deck}/{card.id}"


def test_the_decks_are_the_files_and_each_leads_to_the_next():
    assert {path.stem for path in DECK_FOLDER.iterdir()} == set(DECK_NAMES)
    decks = [deck_named(name) for name in DECK_NAMES]
    assert [deck_after(deck) for deck in decks] == [*decks[1:], None]


@pytest.mark.parametrize("name", DECK_NAMES)
def test_a_lesson_opens_on_a_grid_and_its_number_and_ends_with_a_recap(name):
    deck = deck_named(name)
    assert 6 <= len(deck.cards) <= 14
    assert isinstance(deck.cards[-1].task, Recap)
    run = CardRun.of(deck.cards[0])
    written = [part for part in run.parts if part in WRITTEN_PARTS]
    assert ScenePart.GRID in run.parts
    assert ScenePart.FOLDED_WORKING not in written
    assert re.search(r"\d", to_text(steps_of_part(written[0], run.now)))


def test_every_id_that_a_link_or_progress_may_hold_still_opens():
    for stored in STORED["cards"]:
        name, card_id = stored.split("/")
        assert deck_named(name).card(card_id), stored
    assert "supremum" in deck_named("distances").card("supremum").teaches


def test_every_experiment_link_opens_the_card_with_its_question():
    for link, card_id in STORED["experiments"].items():
        card = card_for_experiment(*link.split("?ex="))
        assert card.id == card_id
        assert isinstance(card.task, Prediction)
    assert card_for_experiment("binary", "start") is None
    assert card_for_experiment("binary", "") is None


@pytest.mark.parametrize("card", WITH_SCENES, ids=address)
def test_the_right_answer_is_the_librarys(card):
    assert wrong_answers(card) == []
    for now in before_and_after(card):
        assert all(steps_of_part(part, now) for part in card.scene.show if part in WRITTEN_PARTS)


def test_only_a_choice_of_measure_is_left_to_judgement():
    predictions = [card for card in CARDS if isinstance(card.task, Prediction)]
    unchecked = [card for card in predictions if not all(each.when for each in card.task.options)]
    right = {c.id: next(o.text for o in c.task.options if o.is_right) for c in unchecked}
    assert right == {
        "case-films": "Jaccard",
        "case-patients": "Gower's dissimilarity",
        "case-articles": "The cosine similarity",
    }
    articles, _ = before_and_after(deck_named("choosing").card("case-articles"))
    assert fact_at(articles, "nearest") == "Long match report"
    for measure in ("euclidean", "manhattan"):
        assert fact_at(articles.by(measure), "nearest") == "Short election story"


@pytest.mark.parametrize("card", CARDS, ids=address)
def test_every_number_and_equation_is_true(card):
    assert number_faults(card) == []


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("attributes", "differ by 3.", "differ by 5."),
        ("attributes", "about 0.667", "about 0.666"),
        ("attributes", "3/20 = 0.15", "3/20 = 0.85"),
        ("attributes", '"price", "22"', '"price", "21"'),
        ("attributes", "falls from 3 to 1", "falls from 3 to 0"),
        ("attributes", "goes from 2/3 to 1/2", "goes from 1/2 to 2/3"),
        ("binary", "from 1/3 to 1/2", "from 1/3 to 0.6"),
        ("distances", "approx 3.606", "approx 3.605"),
        ("distances", "about 1.069", "about 1.096"),
        ("distances", "weight of 10,000", "weight of 10,001"),
        ("distances", "3 blocks east and 2", "2 blocks east and 3"),
        ("distances", "(16 + 1 + 9)/2", "(16 + 4 + 9)/2"),
        ("distances", "7/75 & -4/75", "7/75 & 4/75"),
        ("distances", 'text = "4/64"', 'text = "6/64"'),
        ("distances", '"Ann", "166"', '"Ann", "167"'),
        ("attributes", "is still 1", "is still 0"),
        ("attributes", "Both values moved", "All 3 values moved"),
        ("attributes", "they differ by 3", "they are 1 apart"),
        ("binary", 'change = "rises"', 'change = "falls"'),
        ("clustering", "about 0.73", "about 0.74"),
        ("clustering", "right = true\nwhen = { n11 = 6 }", "right = true\nwhen = { n11 = 5 }"),
        ("choosing", "about 0.955", "0.955"),
    ],
)
def test_a_wrong_number_or_answer_is_found(tmp_path, name, old, new):
    text = (DECK_FOLDER / f"{name}.toml").read_text(encoding="utf-8")
    head, *cards = text.split("[[cards]]")
    card_text = next(each for each in cards if old in each)
    path = tmp_path / "changed.toml"
    path.write_text(f"{head}[[cards]]{card_text.replace(old, new, 1)}", encoding="utf-8")
    (card,) = read_deck(path).cards
    assert wrong_answers(card) + number_faults(card)


def test_a_question_about_the_scene_as_it_is_holds_its_result_back():
    results = {*WRITTEN_PARTS, ScenePart.RESULT, ScenePart.MATRIX, ScenePart.METERS}
    sliders = {ScenePart.ORDER, ScenePart.ZEROS, ScenePart.STANDARDIZED, ScenePart.MEASURE}
    for card in CARDS:
        if isinstance(card.task, Prediction):
            before, after = before_and_after(card)
            telling = results | sliders if before.state == after.state else sliders
            assert not telling & set(CardRun.of(card).parts), card.id


def test_a_scene_ends_on_the_object_that_is_the_answer():
    for card in CARDS:
        if isinstance(card.task, Prediction):
            (right,) = (option for option in card.task.options if option.is_right)
            if right.when and "nearest" in right.when.wanted:
                shown = before_and_after(card)[1].comparison
                assert shown.names[shown.y] == right.when.wanted["nearest"], card.id


def test_a_card_is_short():
    words = {address(card): len(MATHS.sub("x", card.text).split()) for card in CARDS}
    assert {card: count for card, count in words.items() if count > MOST_WORDS} == {}


def test_every_formula_renders():
    for passage in (passage for card in CARDS for passage in card.passages()):
        assert not re.search(r"[$\\]", MATHS.sub("", passage)), passage
        for latex in MATHS.findall(passage):
            assert latex.count("{") == latex.count("}"), latex
            assert "\\" not in mathml(latex, False), latex  # an unknown command is left as it is


def test_every_problem_opens_and_belongs_to_its_lesson():
    problems = [card for card in CARDS if isinstance(card.task, CardProblems)]
    addresses = [(card.deck, each) for card in problems for each in card.task.addresses]
    assert {"course-distances", "course-mahalanobis", "course-binary"} <= {a for _, a in addresses}
    for deck, each in addresses:
        assert problem_at(each).parts
        assert proximity.EXERCISES[type_at(each)].lesson == deck


def test_every_measure_and_type_of_exercise_leads_to_one_card():
    named = Counter(name for card in CARDS for name in (*card.teaches, *card.related))
    assert {name for name, count in named.items() if count > 1} == set()
    assert all(map(card_for_exercise, proximity.EXERCISES))
    assert all(map(card_for_measure, proximity.MEASURES))
    assert address(card_for_exercise("weighted_euclidean")) == "distances/units"
    assert address(card_for_exercise("dice")) == "binary/jaccard"
    assert address(card_for_measure("fowlkes_mallows")) == "clustering/matching-index"


def test_a_recap_holds_what_its_lesson_taught():
    for name in DECK_NAMES[:4]:
        *cards, recap = deck_named(name).cards
        taught = {each for card in cards for each in card.teaches} & set(proximity.MEASURES)
        by_one_minus_d = {"nominal_similarity", "ordinal_similarity"}
        assert {line.measure for line in recap.task.lines} == taught - by_one_minus_d
