"""An explanation names its quantities, and redoes the rest from a changed one."""

import pickle
import re
from math import isnan, log, sqrt

import numpy as np
import pandas as pd
import pytest

import proximity as px

TABLE = [[2, 3], [10, 7], [3, 2]]
MAHALANOBIS = px.mahalanobis.explain(*TABLE[:2], data=TABLE)
MODULE = [1, 1, 1, 2, 2, 2], [1, 1, 2, 2, 2, 3]
PETS = pd.DataFrame({"kind": ["cat", "dog", "dog"], "kg": [4, 9, 24]})


def test_mahalanobis_names_every_quantity_of_the_course_example():
    assert MAHALANOBIS.values == pytest.approx(
        {
            "means[1]": 5,
            "means[2]": 4,
            "sums of products[1,1]": 38,
            "sums of products[1,2]": 22,
            "sums of products[2,2]": 14,
            "covariance[1,1]": 19,
            "covariance[1,2]": 11,
            "covariance[2,2]": 7,
            "determinant": 12,
            "inverse[1,1]": 7 / 12,
            "inverse[1,2]": -11 / 12,
            "inverse[2,2]": 19 / 12,
            "gaps[1]": -8,
            "gaps[2]": -4,
            "products[1]": -1,
            "products[2]": 1,
            "sum": 4,
            "result": 2,
        }
    )


def under(cov):
    gaps = np.array([-8, -4])
    return sqrt(gaps @ np.linalg.solve(cov, gaps))


@pytest.mark.parametrize(
    ("working", "changes", "expected"),
    [
        (px.euclidean.explain([2, 3], [10, 7]), {"gaps[1]": 3}, 5),
        (px.euclidean.explain([2, 3], [10, 7]), {"sum": 81}, 9),
        (px.euclidean.explain(range(20), [0] * 20), {"gaps[20]": 0}, sqrt(2470 - 361)),
        (px.manhattan.explain([2, 3], [10, 7]), {"gaps[2]": 5}, 13),
        (px.pearson.explain([1, 2, 3], [1, 3, 2]), {"mean of x": 0}, 1 / sqrt(28)),
        (px.jaccard.explain("1110", "1101"), {"n10": 5}, 2 / 8),
        (px.ordinal_similarity.explain("S", "L", levels=list("SML")), {"rank of y": 1}, 0.5),
        (px.gower.explain(PETS.iloc[0], PETS.iloc[1], data=PETS), {"scores[2]": 0.5}, 0.75),
        (px.rand.explain(*MODULE), {"n11": 3}, (3 + 8) / 15),
        (px.rand.explain(*MODULE), {"all pairs": 30}, (2 + 22) / 30),
        (px.adjusted_rand.explain(*MODULE), {"pairs in y": 5}, (2 - 2) / (5.5 - 2)),
        (px.purity.explain(*MODULE), {"majorities[2]": 1}, 4 / 6),
        (px.mutual_information.explain([1, 2], [1, 2]), {"terms[1]": 0}, log(2) / 2),
        (MAHALANOBIS, {"means[1]": 6}, under([[41 / 2, 11], [11, 7]])),
        (MAHALANOBIS, {"sums of products[1,2]": 20}, under([[19, 10], [10, 7]])),
        (MAHALANOBIS, {"covariance[2,2]": 8}, under([[19, 11], [11, 8]])),
        (MAHALANOBIS, {"determinant": 3}, 4),
        (MAHALANOBIS, {"inverse[1,2]": 0}, sqrt((64 * 7 + 16 * 19) / 12)),
        (MAHALANOBIS, {"gaps[2]": 0}, sqrt(64 * 7 / 12)),
        (MAHALANOBIS, {"products[2]": 0, "gaps[1]": -8}, sqrt(8)),
        (
            px.standardized_euclidean.explain(*TABLE[:2], data=TABLE),
            {"variances[1]": 64},
            sqrt(1 + 16 / 7),
        ),
    ],
)
def test_the_rest_follows_from_a_change(working, changes, expected):
    before = str(working)
    redone = working.redo(changes)
    assert redone.value == pytest.approx(expected)
    assert redone.values.items() >= changes.items()
    assert str(working.redo({})) == before


def test_a_change_to_a_larger_covariance_is_carried_through_its_inverse():
    rows = np.random.default_rng(0).integers(0, 9, (8, 3))
    cov, gaps = np.cov(rows.T), rows[0] - rows[1]
    cov[0, 2] = cov[2, 0] = 0.5
    redone = px.mahalanobis.explain(*rows[:2], data=rows).redo({"covariance[1,3]": 0.5})
    assert redone.value == pytest.approx(sqrt(gaps @ np.linalg.solve(cov, gaps)))


def test_the_steps_show_the_change_where_it_was_made():
    text = str(px.euclidean.explain([2, 3], [10, 7]).redo({"gaps[1]": -3}))
    assert "√((2 − 10)² + (3 − 7)²)\n  = √((−3)² + (−4)²)" in text


def test_an_entry_keeps_what_the_earlier_steps_gave():
    redone = MAHALANOBIS.redo({"covariance[1,1]": 20}).redo({"determinant": 1})
    (determinant,) = next(q for q in redone.quantities if q.name == "determinant").entries
    assert (float(determinant.found), float(determinant.value)) == (20 * 7 - 11**2, 1)


@pytest.mark.parametrize(
    ("changes", "reason"),
    [({"determinant": 0}, "has no inverse"), ({"sum": -4}, "root of a negative number")],
)
def test_a_change_that_makes_the_rest_impossible_is_explained(changes, reason):
    redone = MAHALANOBIS.redo(changes)
    assert isnan(redone.value)
    assert reason in str(redone).splitlines()[-1]


@pytest.mark.parametrize(
    "changes",
    [{"gaps[3]": 1}, {"sum": float("nan")}, {"sum": "4"}, {"sum": None}, {"sum": 10**400}, 4],
)
def test_a_change_that_makes_no_sense_is_refused(changes):
    with pytest.raises(px.InputError, match=r"no value “gaps\[3\]”|must be a number|as a dict"):
        MAHALANOBIS.redo(changes)


def test_later_changes_to_the_input_do_not_reach_it():
    rows = np.array(TABLE, dtype=float)
    working = px.mahalanobis.explain(rows[0], rows[1], data=rows)
    rows[:] = 0
    assert working.redo({}).value == 2
    assert px.rand.explain(*map(iter, MODULE)).redo({}).value == 0.6


def one_working(measure):
    if measure.family == "attribute":
        levels = {"levels": range(4)} if "levels" in measure.parameters else {}
        return measure.explain(0, 2, **levels)
    if measure.family == "mixed":
        return measure.explain(PETS.iloc[0], PETS.iloc[1], data=PETS)
    if measure.family == "binary":
        return measure.explain("110010", "101010")
    if measure.family == "clustering":
        return measure.explain(*MODULE)
    rows = [[1, 2, 0], [3, 1, 1], [4, 6, 5], [8, 7, 2], [0, 3, 3]]
    return measure.explain(*rows[:2], **({"data": rows} if "data" in measure.parameters else {}))


@pytest.mark.parametrize("name", px.MEASURES)
def test_any_value_can_be_changed_to_anything(name):
    working = one_working(px.MEASURES[name])
    for quantity in working.quantities:
        changed = quantity.entries[0].name
        for value in (0, -2.5, 1e300):
            redone = working.redo({changed: value})
            assert redone.values[changed] == value
            assert isnan(redone.value) == (redone.tree is None)
            assert not re.search(r"\b(nan|inf|Infinity)\b", str(redone))


def test_an_explanation_can_be_sent_to_another_process():
    assert pickle.loads(pickle.dumps(MAHALANOBIS)).redo({"sum": 9}).value == 3
