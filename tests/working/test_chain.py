"""The working reads as a teacher writes it."""

import math
import re

import pandas as pd
import pytest
from hypothesis import given, strategies as st

import proximity as px
from proximity.render.markdown import to_markdown
from proximity.render.maths import chain_rows
from proximity.render.plain import PLAIN_TEXT
from proximity.working.steps import Maths, Table, literal, spans


def last_chain(explanation):
    return " ".join(chain_rows(explanation.steps[-1], PLAIN_TEXT))


def test_one_kind_of_operation_a_line():
    assert last_chain(px.euclidean.explain([2, 3], [10, 7])).split(" = ")[1:] == [
        "√((2 − 10)² + (3 − 7)²)",
        "√((−8)² + (−4)²)",
        "√(64 + 16)",
        "√80",
        "4√5 ≈ 8.944",
    ]


def test_mahalanobis_shows_means_covariance_and_inverse():
    text = str(px.mahalanobis.explain([2, 3], [10, 7], data=[[2, 3], [10, 7], [3, 2]]))
    for part in (
        "means are 5, 4",
        "[19, 11; 11, 7]",
        "[7/12, −11/12; −11/12, 19/12]",
        "every pair",
    ):
        assert part in text


@pytest.mark.parametrize(
    ("explanation", "ending"),
    [
        (px.euclidean.explain([1.5, 0.2], [0, 0]), "= √2.29 ≈ 1.513"),
        (px.manhattan.explain([1 / 3], [1 / 2]), "= 1/6 ≈ 0.1667"),
        (px.minkowski.explain([0, 0], [3, 4], order=1), "= |0 − 3| + |0 − 4| = 3 + 4 = 7"),
        (px.minkowski.explain([0, 0, 0], [3, 4, 5], order=3), "= ³√216 = 6"),
        (px.euclidean.explain([0, 0], [3e200, 4e200]), "= 5 × 10²⁰⁰"),
        (px.jaccard.explain("11111111", "11111000"), "= 5/8 = 0.625"),
    ],
)
def test_how_a_chain_ends(explanation, ending):
    assert last_chain(explanation).endswith(ending)


def test_long_working_folds_into_a_table():
    steps = px.euclidean.explain(range(500), [0] * 500).steps
    (table,) = (step for step in steps if isinstance(step, Table))
    assert table.rows[-1][0] == "460 more"
    assert table.footer[0] == "Sum"
    assert float(table.footer[-1].values[0]) == sum(k * k for k in range(500))


def test_undefined_and_constant_are_explained():
    assert "undefined when neither object has a 1" in str(px.jaccard.explain("00", "00"))
    data = pd.DataFrame({"age": [1, 2], "legs": [2, 2]})
    explanation = px.standardized_euclidean.explain(data.iloc[0], data.iloc[1], data=data)
    assert "adds 0: “legs”" in str(explanation)


@given(st.lists(st.tuples(st.integers(-99, 99), st.floats(-9, 9)), min_size=1, max_size=6))
def test_no_line_repeats(cells):
    for step in px.minkowski.explain(*zip(*cells, strict=True), order=3).steps:
        if isinstance(step, Maths):
            pieces = re.split(r"=|\\approx", " ".join(chain_rows(step)))
            assert len(set(map(str.strip, pieces))) == len(pieces)


@given(st.text())
def test_typed_text_never_becomes_maths(text):
    parts = list(spans(f"a{literal(text)}z $x$"))
    assert parts == [(False, "a" + " ".join(text.split()) + "z "), (True, "x")]


def test_names_stay_text_in_markdown():
    names = ["![a](http://x.test/a.png)", "$b_1$ | <i>"]
    markdown = to_markdown(px.euclidean.explain([1], [2], names=names).steps[:1])
    assert "!" + "[" not in markdown
    assert "http://" not in markdown
    assert r"\$b\_1\$ \| \<i\>" in markdown


@pytest.mark.parametrize(
    ("explanation", "line"),
    [
        (px.ochiai.explain("1110", "1101"), "2/√((2 + 1) · (2 + 1))"),
        (px.euclidean.explain([2], [-3]), "√((2 − (−3))²)"),
        (px.cosine_similarity.explain([1, 2], [1, -1]), "(1 + (−2))/"),
        (px.linear_similarity.explain(2, 5, span=4), "1 − |2 − 5|/4"),
    ],
)
def test_brackets_are_where_a_teacher_puts_them(explanation, line):
    assert line in str(explanation)


def test_each_line_keeps_its_value():
    (chain,) = px.euclidean.explain([2, 3], [10, 7]).steps[1:]
    assert [float(*line.values) for line in chain.lines] == pytest.approx([math.sqrt(80)] * 5)


def test_a_term_of_zero_over_zero_is_explained():
    assert "counts as 0" in str(px.canberra.explain([0, 3], [0, 7]))
    assert "counts as 0" not in str(px.canberra.explain([1, 3], [0, 7]))


def test_information_that_is_just_what_chance_gives_is_exactly_zero():
    x, y = [0, 1, 1, 1, 1, 1], [0, 0, 1, 1, 2, 2]  # every shuffle gives the same table
    assert px.adjusted_mutual_information(x, y) == 0
    assert str(px.adjusted_mutual_information.explain(x, y)).endswith("= 0")


def test_clusters_are_shown_in_their_natural_order():
    table = px.rand.explain(list("bbaab"), ["3", "10", "-1", "2", "3"]).steps[1]
    assert table.header[1:-1] == ("-1", "2", "3", "10")
    assert table.rows[:2] == (("a", "1", "1", "0", "0", "2"), ("b", "0", "0", "2", "1", "3"))


def test_yes_and_no_are_words_in_gowers_working():
    data = pd.DataFrame({"pet": [True, False], "car": pd.array([False, None], "boolean")})
    assert "yes and no: 1" in str(px.gower.explain(data.iloc[0], data.iloc[1], data=data))
