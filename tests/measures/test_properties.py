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


def test_a_dict_gives_the_objects_their_names():
    findings = px.check_properties(px.squared_euclidean, {"Ann": [0], "Bo": [1], "Cy": [3]})
    assert findings[2].detail == "From Ann to Cy is 9, but by way of Bo it is only 1 + 4."


@pytest.mark.parametrize(
    ("measure", "data", "names", "message"),
    [
        ("euclidean", [[0]], None, "the measure itself"),
        (px.euclidean, [[0], [1], [2]], "ab", "one name for each object"),
        (px.euclidean, {"p": [0, 1], "q": [1]}, None, "the same attributes"),
        (px.euclidean, {"p": [0, 1], "q": 1}, None, "as a row"),
    ],
)
def test_bad_input_is_refused(measure, data, names, message):
    with pytest.raises(px.InputError, match=message):
        px.check_properties(measure, data, names=names)


@pytest.mark.parametrize(
    ("measure", "data"),
    [
        (px.euclidean, [{"a": 0, "b": 1}, {"b": 1, "a": 0}, {"b": 0, "a": 1}]),
        (px.euclidean, [pd.Series({"a": 0, "b": 1}), pd.Series({"b": 0, "a": 1})]),
        (px.gower, {"size": [1, 2, 2], "kind": ["u", "v", "v"]}),
        (px.interval_dissimilarity, {"Ann": 3, "Bo": 5, "Cy": 3}),
        (px.euclidean, {"p": {"a": 0, "b": 1}, "q": {"b": 1, "a": 0}}),
        (px.jaccard, {"p": "110", "q": "011"}),
        (px.rand, {"p": [0, 0, 1], "q": [1, 1, 0]}),
        (px.jaccard, ["1 1 0", "110", "011"]),
        (px.rand, [{"p": 1, "q": 1, "r": 2}, {"r": 7, "p": 5, "q": 5}]),
        (px.mahalanobis, [[1, 2], [3, 1], [4, 6], [8, 7]]),
    ],
)
def test_objects_are_equal_by_their_labelled_values(measure, data):
    assert {finding.holds for finding in px.check_properties(measure, data)} == {True}
