"""A student's way through one card."""

import pytest

from proximity.lessons.cards.conditions import Between
from proximity.lessons.cards.deck import Goal
from proximity.lessons.cards.run import CardRun
from proximity.lessons.cards.scene import ScenePart
from proximity.lessons.cards.syllabus import all_cards, deck_named
from proximity.lessons.state import State

GRID_GOALS = [
    card
    for card in all_cards()
    if isinstance(card.task, Goal) and isinstance(card.scene.original, State)
]


def run_of(address):
    deck, card_id = address.split("/")
    return CardRun.of(deck_named(deck).card(card_id))


def test_a_reply_shows_only_while_its_goal_holds():
    run = run_of("attributes/objects")
    for price, is_met, is_done in (("19", False, False), ("4", True, True), ("5", False, True)):
        run.state.rows[1][3] = price
        run.check()
        assert (run.is_met, bool(run.reply), run.is_done) == (is_met, is_met, is_done)
    run.show_me()
    assert (run.state.rows[1][3], run.is_met, run.was_shown) == ("20", True, True)
    run.start_again()
    assert run == run_of("attributes/objects")
    assert run.state.rows[1][3] == "15"


def test_a_prediction_is_made_once_and_on_the_cards_own_data():
    run = run_of("binary/shared-zeros")
    assert (run.is_waiting, run.reply, ScenePart.ZEROS in run.parts) == (True, "", False)
    run.state.rows[0][1] = "0"
    assert run.has_strayed
    for position in (7, -1, 0, 2):
        run.choose(position)
    assert (run.chosen, run.option.is_right, run.is_done) == (0, False, True)
    assert (run.state.rows[0][1], run.state.zeros, run.has_strayed) == ("1", 50, False)
    assert "0.964" in run.reply
    assert ScenePart.ZEROS in run.parts
    run.adjust(zeros=5)
    assert run.has_strayed


def test_a_sample_is_adjusted():
    run = run_of("choosing/k-means")
    run.adjust(standardized=True)
    assert run.is_met
    assert not run_of("choosing/k-means").state.standardized


@pytest.mark.parametrize("card", GRID_GOALS, ids=lambda card: card.id)
def test_bad_data_only_leaves_the_goal_unmet(card):
    for typed in ("", "?", "1e999" if card.deck != "clustering" else "1&2"):
        run = CardRun.of(card)
        run.state.cov = typed
        for row in run.state.rows:
            row[1:] = [typed] * (len(row) - 1)
        run.check()
        is_perfect_overlap = typed == "1&2" and card.id in ("precision", "f-score")
        assert run.is_met == is_perfect_overlap


def test_two_points_in_one_place_make_no_walk():
    run = run_of("distances/manhattan")
    run.state.rows[1][1:] = run.state.rows[0][1:]
    run.check()
    assert not run.is_met


def test_an_end_is_not_between():
    assert 0.1 + 0.2 not in Between(above=0.3)
    assert float("nan") not in Between()
    assert 0.31 in Between(0.3, 0.4)


def test_sentences_become_counts_and_are_kept_when_they_cannot():
    run = run_of("distances/cosine")
    run.write_sentences(["Run, dog. RUN!", "run dog run"])
    assert (run.state.attribute_names, run.is_met) == (["run", "dog"], False)  # not longer
    run.write_sentences(["a b", "b “A” a… b"])
    assert (run.state.rows, run.is_met) == ([["Text 1", "1", "1"], ["Text 2", "2", "2"]], True)
    for text, fault in (
        ("?!", "Text 2 has no words"),
        (" ".join(f"w{k}" for k in range(29)), "31 different words"),
        ("x" * 61, "more than 60 letters"),
        ("a " * 501, "1,002 characters"),
    ):
        run.write_sentences(["a b", text])
        assert fault in run.sentence_fault
        assert (run.sentences[1], run.state.rows[1][1], run.is_met) == (text, "2", False)
    run.show_me()
    assert (run.sentence_fault, run.sentences[1]) == ("", "run dog run run dog run")
