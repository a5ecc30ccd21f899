"""A similarity as a dissimilarity, 1 − s."""

import inspect
import math
import pickle

import numpy as np
import pytest
from scipy.spatial import distance as scipy_distance
from sklearn import metrics

import proximity

RANDOM = np.random.default_rng(0)
NUMBERS = RANDOM.normal(size=(12, 5))
BITS = RANDOM.random((12, 9)) < 0.5
WITHOUT = {
    "russell_rao",
    "faith",
    "kulczynski_1",
    "mutual_information",
    "strehl_mutual_information",
}
SIMILARITIES = [each for each in proximity.MEASURES.values() if each.kind == "similarity"]


@pytest.mark.parametrize(
    ("name", "peer", "data"),
    [
        ("jaccard", "jaccard", BITS),
        ("dice", "dice", BITS),
        ("simple_matching", "hamming", BITS),
        ("rogers_tanimoto", "rogerstanimoto", BITS),
        ("yule_q", "yule", BITS),
        ("cosine_similarity", "cosine", NUMBERS),
        ("pearson", "correlation", NUMBERS),
    ],
)
def test_it_is_scipys_distance(name, peer, data):
    measure = proximity.MEASURES[name].distance
    expected = scipy_distance.pdist(data, peer)
    # squareform refuses a matrix that is not exactly symmetric, with exactly 0 on its diagonal.
    assert scipy_distance.squareform(measure.pairwise(data)) == pytest.approx(expected)
    assert measure(data[0], data[1]) == pytest.approx(expected[0])
    assert measure.pairwise(data, data.copy()).min() >= 0


@pytest.mark.parametrize("measure", SIMILARITIES, ids=lambda each: each.name)
def test_each_similarity_has_one_with_its_working_or_says_why_not(measure):
    if measure.name in WITHOUT:
        assert not hasattr(measure, "distance")
        with pytest.raises(proximity.InputError, match=f"{measure.name} has no .distance, because"):
            measure.distance  # noqa: B018
        return
    x, y = (0, 2) if measure.family == "attribute" else ([1, 1, 0, 0, 1, 0], [1, 0, 0, 0, 1, 0])
    params = {"levels": [0, 1, 2, 3]} if "levels" in measure.parameters else {}
    distance, expected = measure.distance, pytest.approx(1 - measure(x, y, **params))
    working = distance.explain(x, y, **params)
    assert distance(x, y, **params) == expected
    assert (working.value, working.steps[-1].left) == (expected, "d")
    assert distance.fit([x, y], **params).pairwise([x], [y])[0, 0] == expected
    assert distance(y, y, **params) == pytest.approx(0)
    assert distance.latex.startswith("d = 1 - s")
    assert (distance.kind, distance.family) == ("dissimilarity", measure.family)
    assert inspect.signature(distance) == inspect.signature(measure)


def test_a_dissimilarity_is_its_own():
    fitted = proximity.mahalanobis.fit(NUMBERS)
    assert fitted.distance is fitted
    assert proximity.jaccard.distance.distance is proximity.jaccard.distance


def test_it_is_fitted_and_pickled_in_either_order():
    x, y = [0, 0, 1, 1, 2], [0, 1, 1, 2, 2]
    expected = 1 - metrics.normalized_mutual_info_score(x, y, average_method="max")
    measure = proximity.normalized_mutual_information
    assert pickle.loads(pickle.dumps(measure.distance)) is measure.distance
    for fitted in (
        measure.fit([x], average="max").distance,
        measure.distance.fit([x], average="max"),
    ):
        again = pickle.loads(pickle.dumps(fitted))
        assert again(x, y) == pytest.approx(expected)
        assert repr(again).startswith("<proximity.normalized_mutual_information.distance:")


def test_a_value_for_undefined_belongs_to_the_measure_that_it_is_given_to():
    empty, jaccard = [0, 0], proximity.jaccard
    assert math.isnan(jaccard.distance(empty, empty))
    assert math.isnan(jaccard.distance.pairwise([empty])[0, 0])
    assert "undefined when neither" in str(jaccard.distance.explain(empty, empty))
    assert jaccard.distance(empty, empty, undefined=0) == 0
    assert jaccard.distance.fit([empty], undefined=0).pairwise([empty]).tolist() == [[0]]
    assert jaccard.fit([empty], undefined=0).distance(empty, empty) == 1


def test_its_properties_are_those_of_a_distance():
    rows = [[1, 0], [1, 1], [0, 1]]
    for measure, triangle in ((proximity.jaccard, True), (proximity.dice, False)):
        findings = proximity.check_properties(measure.distance, rows)
        assert [each.holds for each in findings] == [True, True, triangle]
