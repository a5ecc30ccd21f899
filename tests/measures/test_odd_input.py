"""Input of an unusual type gives the right value, or a refusal that says why."""

from types import MappingProxyType

import numpy as np
import pandas as pd
import pytest

import proximity as px

SIZES = pd.DataFrame({"size": pd.Categorical(["S", "M"], ["S", "M"], ordered=True), "kg": [1, 2]})
NESTED = pd.Series([1, 2], pd.MultiIndex.from_tuples([("a", 1), ("a", 2)]))


@pytest.mark.parametrize("kind", [dict, MappingProxyType])
def test_a_mapping_beside_an_array_gives_its_values(kind):
    labels = kind({"a": 0, "b": 0, "c": 1})
    assert px.rand(np.array([5, 5, 7]), labels) == px.rand(labels, [5, 5, 7]) == 1
    assert px.jaccard(np.array([0, 1, 1]), labels) == 0.5


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: px.euclidean(np.array([1, 2], "m8[ns]"), [0, 0]), "is not a number"),
        (lambda: px.euclidean(np.array([1, 2], "M8[ns]"), [0, 0]), "is not a number"),
        (lambda: px.euclidean(np.array([1j, 2], "complex64"), [0, 0]), "is not a number"),
        (lambda: px.euclidean(NESTED, pd.Series([1, 2], ["a", "b"])), "labels do not match"),
        (lambda: px.euclidean.pairwise([[1, [2]], [3, 4]]), "each cell must hold one value"),
        (lambda: px.rand(frozenset("ab"), frozenset("cd")), "one label for each object"),
        (lambda: px.ordinal_similarity("a", "b", levels=frozenset("abc")), "lowest to highest"),
        (lambda: px.nominal_similarity.pairwise({"a", "b"}), "one list or column"),
        (lambda: px.gower({"S", 1}, {"M", 2}, data=SIZES), "A set has no order"),
        (lambda: px.gower([["S"], 1], ["M", 2], data=SIZES), "holds lists"),
        (lambda: px.gower.pairwise([["a", 1], ["b"]]), "row 1 has 2 values and row 2 has 1"),
        (lambda: px.check_properties(px.gower, {"a": 1}), "as a DataFrame"),
        (lambda: px.exercise(["jaccard"], 1), "There is no exercise"),
    ],
)
def test_it_is_refused(call, message):
    with pytest.raises(px.InputError, match=message):
        call()


def test_grouped_rows_are_not_one_attribute():
    groups = pd.DataFrame({"kind": ["a", "b"], "kg": [1, 2]}).groupby("kind")
    with pytest.raises(px.InputError, match="one list or column"):
        px.nominal_similarity.pairwise(groups)


def test_properties_are_checked_on_the_values_of_a_dict():
    line = {"A": 0, "B": 1, "C": 3}
    findings = px.check_properties(px.interval_dissimilarity, line.values())
    assert [finding.detail for finding in findings] == ["", "", ""]
