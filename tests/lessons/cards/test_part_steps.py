"""What the written parts of a scene say."""

import math

import pytest
from hypothesis import given, strategies as st
from sklearn import metrics

from proximity.errors import InputError
from proximity.lessons.cards.changes import SceneChange
from proximity.lessons.cards.facts import Moment
from proximity.lessons.cards.part_steps import steps_of_part
from proximity.lessons.cards.scene import ScenePart
from proximity.lessons.cards.syllabus import deck_named
from proximity.lessons.distances.correlation import correlation_in, set_correlation
from proximity.lessons.state import State
from proximity.render.plain import to_text


def steps(address, part, **change):
    deck, card_id = address.split("/")
    scene = deck_named(deck).card(card_id).scene
    state = SceneChange(**change).applied(scene.lab, scene.original)
    return steps_of_part(ScenePart(part), Moment(scene, state))


def said(address, part, **change):
    return " ".join(to_text(steps(address, part, **change)).split())


def test_numbers_start_where_the_numbers_go_in():
    expected = "d = √((1 − 4)² + (2 − 4)²) = √((−3)² + (−2)²) = √(9 + 4) = √13 ≈ 3.606"
    assert said("distances/straight-line", "numbers") == expected


@pytest.mark.parametrize("east", ["4.25", "-123.456", "1000000"])
def test_numbers_have_no_symbols_however_wide_they_are(east):
    text = said("distances/straight-line", "numbers", cells=[("B", "east", east)])
    assert not set(text) & set("xyₖ∑")


def test_the_opening_stops_before_the_formula():
    assert said("binary/four-counts", "opening").endswith("n₁₀ = 1 x = 0 n₀₁ = 1 n₀₀ = 1")


def test_pairs_are_listed_by_name():
    assert said("clustering/two-groupings", "listed pairs") == (
        "Together in x: a–b, a–c, b–c, d–e, d–f, e–f. That is 6 pairs. "
        "Together in y: a–b, c–d, c–e, d–e. That is 4 pairs. "
        "Together in both: a–b, d–e. That is 2 pairs."
    )
    assert said("clustering/precision", "listed working").endswith("n₁₁/P_y = 2/4 = 1/2 = 0.5")
    alone = said("clustering/precision", "listed working", labels=["111222", "123456"])
    assert "Together in y: none." in alone
    assert "undefined" in alone


@given(st.text("123", min_size=6, max_size=6), st.sampled_from(["rand", "adjusted-rand"]))
def test_a_listed_working_ends_on_scikit_learns_value(found, card_id):
    peer = metrics.rand_score if card_id == "rand" else metrics.adjusted_rand_score
    last = steps(f"clustering/{card_id}", "listed working", labels=["111222", found])[-1]
    assert float(last.lines[-1].values[0]) == pytest.approx(peer(list("111222"), list(found)))


def test_too_many_pairs_go_by_the_contingency_table():
    for part in ("listed pairs", "listed working"):
        text = said("clustering/chance", part)
        assert "Together in both:" not in text
        assert "n₁₁ = " in text
    assert said("clustering/contingency", "shared pairs").endswith("= 1 + 1 = 2")


def test_sets_and_the_nearest_neighbour():
    assert said("binary/jaccard", "sets") == (
        "Ann has {tea, jam, rye}. Bo has {tea, rye, fig}. The overlap is {tea, rye}: 2 things. "
        "The union is {tea, jam, rye, fig}: 4 things."
    )
    assert "The union is nothing: 0 things." in said("binary/undefined", "sets")
    assert said("distances/all-pairs", "nearest").endswith("of A is B, with d ≈ 3.606.")
    tied = said("distances/all-pairs", "nearest", cells=[("B", "east", "1"), ("B", "north", "-2")])
    assert tied.endswith("B and C have d = 4.")
    assert "no nearest neighbour" in said("binary/undefined", "nearest")


def test_the_correlation_is_read_and_set_with_the_variances_kept():
    state = State([], [], "mahalanobis", cov="[[4, 3], [3, 9]]")
    assert correlation_in(state) == 0.5
    set_correlation(state, -0.9)
    assert state.cov == "4 -5.4; -5.4 9"
    for correlation in (1, math.nan):
        with pytest.raises(InputError, match="Choose a correlation"):
            set_correlation(state, correlation)
    for state.cov in ("", "4", "0 0; 0 1", "a b; c d"):
        with pytest.raises(InputError, match="Σ"):
            correlation_in(state)
