"""The metric axioms, checked on data."""

import pandas as pd
import pytest

import proximity as px


def test_properties_name_the_objects_at_fault():
    corner = [[0, 0], [0, 1], [1, 1]]
    assert all(finding.holds for finding in px.check_properties(px.euclidean, corner))
    assert px.check_properties(px.minkowski, corner, order=0.5)[2].objects == (0, 1, 2)
    assert px.check_properties(px.euclidean, corner, weights=[1, 0])[0].objects == (0, 1)
    assert px.check_properties(px.simpson, [[1, 0], [1, 1]])[0].objects == (0, 1)
    lumped = [[0, 0, 0, 1], [0, 0, 1, 1]]
    assert px.check_properties(px.pair_recall, lumped)[1].objects == (0, 1)
    assert px.check_properties(px.rand, [[0, 0, 1], [1, 1, 0]])[0].holds


@pytest.mark.parametrize(
    ("measure", "data"),
    [
        (px.euclidean, [{"a": 0, "b": 1}, {"b": 1, "a": 0}, {"b": 0, "a": 1}]),
        (px.euclidean, [pd.Series({"a": 0, "b": 1}), pd.Series({"b": 0, "a": 1})]),
        (px.gower, {"size": [1, 2, 2], "kind": ["u", "v", "v"]}),
        (px.interval_dissimilarity, {"Ann": 3, "Bo": 5, "Cy": 3}),
        (px.jaccard, ["1 1 0", "110", "011"]),
        (px.rand, [{"p": 1, "q": 1, "r": 2}, {"r": 7, "p": 5, "q": 5}]),
        (px.mahalanobis, [[1, 2], [3, 1], [4, 6], [8, 7]]),
    ],
)
def test_objects_are_equal_by_their_labelled_values(measure, data):
    assert {finding.holds for finding in px.check_properties(measure, data)} == {True}
