"""Inputs that commonly go wrong: cancellation, overflow, 0/0, and bad cells."""

import pickle
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal
from math import inf, nan, sqrt

import numpy as np
import pandas as pd
import pytest
from calling import UNDEFINED, assert_value, labels_of
from scipy.spatial.distance import cdist

import proximity as px
from proximity.measures import family

UNITS = [[2e9, 0.03], [1e10, 0.07], [3e9, 0.02], [6e9, 0.09], [5e9, 0.01]]
FOUR = [[1, 2], [3, 1], [4, 6], [8, 7]]
SINGLETONS = [0, 1, 2, 3], [5, 6, 7, 8]


@pytest.mark.parametrize(
    ("name", "x", "y", "params", "expected"),
    [
        ("euclidean", [1700000000, 0], [1700000003, 4], {}, 5),
        ("euclidean", np.uint8([10, 200]), np.uint8([40, 160]), {}, 50),
        ("euclidean", [0, 0], [3e200, 4e200], {}, 5e200),
        ("euclidean", [0, 0], [3e-200, 4e-200], {}, 5e-200),
        ("minkowski", [0, 0], [3000, 4000], {"order": 100}, 4000.0000000000127),
        ("minkowski", [0, 0], [3e-5, 4e-5], {"order": 1e9}, 4e-5),
        ("minkowski", [0, 0], [1, 1], {"order": 0.5}, 4),
        ("minkowski", [0, 0], [1e9, 2], {"order": 200, "weights": [0, 1]}, 2),
        ("minkowski", [0, 0], [9, 2], {"order": inf, "weights": [0, 5]}, 2),
        ("mahalanobis", FOUR[0], FOUR[1], {"data": FOUR}, 1.6528505357766083),
        ("mahalanobis", UNITS[0], UNITS[3], {"data": UNITS}, 1.7649773493170002),
        (
            "standardized_euclidean",
            [1, 10],
            [2, 30],
            {"data": [[1, 10], [2, 30], [3, 20]]},
            sqrt(5),
        ),
        ("standardized_euclidean", [1e200], [3e200], {"data": [[1e200], [2e200], [3e200]]}, 2),
        ("standardized_euclidean", [1e-200], [3e-200], {"data": [[1e-200], [2e-200], [3e-200]]}, 2),
        ("standardized_euclidean", [0.1, 1], [0.1, 3], {"data": [[0.1, 1], [0.1, 2], [0.1, 3]]}, 2),
        ("standardized_euclidean", [5, 1], [9, 3], {"data": [[0.1, 1], [0.1, 2], [0.1, 3]]}, 2),
        ("cosine_similarity", [3e200, 4e200], [4e-200, 3e-200], {}, 24 / 25),
        ("cosine_similarity", [3e100, 4e100], [4e100, 3e100], {}, 24 / 25),
        ("cosine_similarity", [0, 0, 0], [1, 2, 2], {}, UNDEFINED),
        ("pearson", [0.1] * 3, [0.7] * 3, {}, UNDEFINED),
        ("pearson", [1e15 + 1, 1e15 + 2, 1e15 + 4], [1, 2, 4], {}, 1),
        ("bray_curtis", [1, -1], [-1, 1], {}, UNDEFINED),
        ("jaccard", "000", "000", {}, UNDEFINED),
        ("jaccard", "000", "000", {"undefined": 1}, 1),
        ("kulczynski_1", "110", "110", {}, UNDEFINED),
        ("fowlkes_mallows", *SINGLETONS, {}, UNDEFINED),
        ("adjusted_mutual_information", *SINGLETONS, {}, UNDEFINED),
        ("adjusted_mutual_information", [0, 1, 2, 3], [0, 0, 1, 1], {}, 0),
        ("adjusted_mutual_information", [0, 1, 2, 3], [0, 0, 1, 1], {"average": "min"}, UNDEFINED),
        ("adjusted_mutual_information", list("aaabbb"), list("aabbcc"), {}, 0.29879245817089006),
        ("rand", [1, "1", 1.0, True], list("abaa"), {}, 1),
        ("rand", [0, 0, -1, -1], [0, 0, 1, 2], {"noise_as": "singletons"}, 1),
        ("rand", [0, 0, 1, "-1"], [0, 0, 1, 0], {"noise_as": "omit"}, 1),
        ("rand", ["0", "0", "1", "-1.0"], [0, 0, 1, 0], {"noise": "-1", "noise_as": "omit"}, 1),
        ("rand", np.array([0, 0, 1, -1]), [0, 0, 1, 0], {"noise": "−1", "noise_as": "omit"}, 1),
        ("rand", [0, 0, 1, 1], [0, 0, 1, -1], {"noise_as": "omit"}, 1),
        ("adjusted_rand", [0, 0, 1, 1], [0, 1, 0, 1], {}, -0.5),
        ("adjusted_rand", [0, 0, 0, 1], [0, 1, 1, 1], {"max_index": "min"}, -1 / 3),
        ("adjusted_rand", [0, 0, 0, 0, 1], [0, 1, 2, 3, 3], {"max_index": "min"}, -1.5),
        ("rand", [0, 0, 1, "?"], [0, 0, 1, 0], {"noise": "?", "noise_as": "omit"}, 1),
    ],
)
def test_hard_value(name, x, y, params, expected):
    assert_value(px.MEASURES[name], x, y, expected, floor=0 if expected else 1e-15, **params)


def test_pair_counts_pass_64_bits():
    x, y = labels_of(np.array([[60000, 40000], [30000, 70000]]))
    assert_value(px.adjusted_rand, x, y, 0.08999549545517978)


@pytest.mark.parametrize(
    ("name", "x", "y", "params", "message"),
    [
        ("minkowski", [0, 0], [1, 1], {"order": 0}, "order λ"),
        ("minkowski", [0, 0], [1, 1], {"p": 3}, "no parameter p.*order"),
        ("euclidean", [1, 2, 3], [1], {}, "3 attributes and the second has 1"),
        ("euclidean", [0, 0, None], [3, 4, 1], {}, "3: a value is missing"),
        ("euclidean", [0, "x"], [3, 4], {}, "“x” is not a number"),
        ("hamming", [0, nan], [3, 4], {}, "missing"),
        ("manhattan", [1e305, 0], [0, 1], {}, "is not a number"),
        ("jaccard", [0, nan], [0, 1], {}, "2: a value is missing"),
        ("euclidean", [], [], {}, "nothing"),
        ("euclidean", [0, 0], [1, 2], {"weights": [4, -9]}, "attribute 2 is -9"),
        ("mahalanobis", [0, 0], [1, 2], {"cov": [[1, 2], [2, 1]]}, "not a covariance"),
        ("mahalanobis", [0, 0], [1, 2], {"cov": [[1, 0.5], [0.2, 1]]}, "symmetric"),
        ("mahalanobis", [0, 0], [1, 2], {"cov": [[0.1, 0.3], [0.3, 0.9]]}, "singular.*attribute 2"),
        ("minkowski", [0], [1], {"order": 10**400}, "order λ"),
        ("jaccard", [0], [0], {"undefined": None}, "takes a number"),
        ("nominal_similarity", (1, [2]), 3, {}, "one category"),
        ("ordinal_similarity", "a", "b", {"levels": [["a"], ["b"]]}, "one category"),
        ("rand", [0, 1], [0, 1], {"noise": [0, 1], "noise_as": "omit"}, "one label"),
        ("rand", [0, 1], [0, 1], {"noise": pd.NA, "noise_as": "omit"}, "one label"),
        ("dice", [3, 0, 1], [2, 0, 1], {}, "3 is not a bit"),
        ("ordinal_dissimilarity", "a", "z", {"levels": ["a", "b"]}, "“z” is not on the scale"),
        ("adjusted_rand", [0, 0, None], [0, 1, 1], {}, "object 3 is missing"),
        ("adjusted_rand", np.array([0, nan, 1]), [0, 1, 1], {}, "object 2 is missing"),
        ("adjusted_rand", [0, 1], [0, 1], {"max_index": "sum"}, "mean, min, max"),
    ],
)
def test_refusal_names_its_cause(name, x, y, params, message):
    measure = px.MEASURES[name]
    for route in (measure, measure.explain, lambda x, y, **k: measure.pairwise([x], [y], **k)):
        with pytest.raises(px.InputError, match=message):
            route(x, y, **params)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([[1, 3, 1, 2, 4], [1, 2, 1, 2, 1], [2] * 5], "at least 6 objects, and there are only 3"),
        ([[1, 0.1], [2, 0.1], [4, 0.1]], "column 2 has the same value"),
        (
            [[0.3, 0.8, 1.1], [0.7, 0.1, 0.8], [0.4, 0.8, 1.2], [0.5, 0.1, 0.6], [0.7, 0.7, 1.4]],
            "column 3 is a linear function of columns 1 and 2",
        ),
    ],
)
def test_singular_covariance_says_why(rows, message):
    with pytest.raises(px.InputError, match=message):
        px.mahalanobis.pairwise(rows)


def test_a_bad_cell_is_named_by_its_labels():
    data = pd.DataFrame({"age": [1, 2], "height": [3, None]}, index=["Ann", "Bo"])
    with pytest.raises(px.InputError, match="row “Bo”, column “height”"):
        px.euclidean.pairwise(data)


def test_labelled_inputs_are_paired_by_label():
    x = pd.Series({"a": 0, "b": 0, "c": 1, "d": 2})
    assert px.adjusted_rand(x, x[::-1]) == 1
    assert px.euclidean(x, x[::-1]) == 0
    frame = pd.DataFrame({"a": [0, 3], "b": [0, 4]}, index=["p", "q"])
    assert px.euclidean.pairwise(frame, frame[["b", "a"]]).loc["q"].tolist() == [5, 0]
    assert px.euclidean.pairwise([x, x[::-1]]).iloc[0, 1] == 0
    assert px.interval_dissimilarity.pairwise({1: 10, 2: 50})[0, 1] == 40
    assert px.gower.pairwise({"a": [Decimal(0), Decimal(1), Decimal(4)]})[0, 1] == 0.25
    with pytest.raises(px.InputError, match="no range"):
        px.gower.fit(frame[:1]).pairwise(frame)
    with pytest.raises(px.InputError, match="only one side has “d”"):
        px.rand(x, x[:3])


def test_labels_are_used_whichever_object_brings_them():
    plain, labelled = [0, 0], pd.Series({"a": 3, "b": 4})
    for pair in [(plain, labelled), (labelled, plain)]:
        assert_value(px.manhattan, *pair, 4, weights={"b": 1, "a": 0})
    assert px.count_bits({"a": 1, "b": 0}, pd.Series({"b": 0, "a": 1})) == (1, 0, 0, 1)


def test_a_matrix_has_the_labels_of_both_tables():
    frame = pd.DataFrame({"a": [0, 3, 5]}, index=["p", "q", "r"])
    assert px.euclidean.pairwise(frame[:1], frame[1:]).to_dict() == {"q": {"p": 3}, "r": {"p": 5}}
    assert px.gower.pairwise(frame["a"]).loc["p", "q"] == 0.6


@pytest.mark.parametrize("width", [2, 40])
@pytest.mark.parametrize("scale", [1, 1e-170, 1e170])
def test_close_points_stay_exact_inside_a_large_matrix(width, scale):
    rows = np.random.default_rng(1).normal(size=(700, width))
    rows[[5, 600, 601]] = 1.7e9
    rows[600, :2] += [3, 4]
    matrix = px.euclidean.pairwise(rows * scale)
    assert matrix[5, 601] == 0
    np.testing.assert_allclose(
        matrix / scale, cdist(rows, rows), rtol=1e-10 if scale == 1 else 1e-6
    )


@pytest.mark.parametrize("name", [*family("numeric"), "phi", "gower"])
def test_large_matrices_are_exactly_symmetric_with_an_exact_diagonal(name):
    measure, rows = px.MEASURES[name], np.random.default_rng(2).random((600, 30))
    params = {"order": 3} if name == "minkowski" else {}
    matrix = measure.pairwise(rows < 0.5 if name == "phi" else rows, **params)
    assert (matrix == matrix.T).all()
    assert (matrix.diagonal() == (measure.kind == "similarity")).all()


@pytest.mark.parametrize("width", [3, 40])
def test_no_cosine_in_a_large_matrix_passes_one(width):
    random = np.random.default_rng(5)
    rows = random.normal(size=(700, width))
    rows[-60:] = rows[:60] * random.normal(size=(60, 1))  # parallel, or opposite
    for matrix in px.cosine_similarity.pairwise(rows), px.cosine_similarity.pairwise(rows, rows):
        assert np.abs(matrix).max() == 1
        np.testing.assert_allclose(matrix, 1 - cdist(rows, rows, "cosine"), atol=1e-14)


def test_a_matrix_that_cannot_fit_is_refused():
    with pytest.raises(px.InputError, match="needs 32,000"):
        px.euclidean.pairwise(np.zeros((2_000_000, 1)))


def peak_bytes(work):
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


@pytest.mark.parametrize("name", ["euclidean", "mahalanobis", "pearson", "jaccard", "gower"])
def test_memory_stays_near_the_size_of_the_result(name):
    rows = (np.random.default_rng(3).random((4000, 20)) < 0.5) * 1.0
    assert peak_bytes(lambda: px.MEASURES[name].pairwise(rows)) < 1.5 * 8 * 4000**2 + rows.nbytes


@pytest.mark.parametrize("name", family("clustering"))
def test_labels_that_all_differ_need_no_full_table(name):
    labels = np.arange(50_000)
    px.MEASURES[name]([0, 1], [0, 1])  # so that imports are not counted
    assert peak_bytes(lambda: px.MEASURES[name](labels, labels[::-1])) < 400 * len(labels)


def test_calls_from_several_threads_agree():
    rows = np.random.default_rng(4).normal(size=(600, 50))
    with ThreadPoolExecutor(4) as pool:
        for matrix in pool.map(px.euclidean.pairwise, [rows] * 8):
            np.testing.assert_allclose(matrix, cdist(rows, rows), rtol=1e-10)


def test_a_measure_can_be_sent_to_another_process():
    assert pickle.loads(pickle.dumps(px.jaccard)) is px.jaccard


def test_weights_by_position_may_come_in_any_order():
    assert_value(px.manhattan, [0, 0], [1, 10], 21, weights={1: 2, 0: 1})


@pytest.mark.filterwarnings("ignore:the matrix subclass")
def test_the_matrix_that_todense_gives_is_a_table_of_bits():
    bits = np.matrix([[1, 1, 0], [1, 0, 0], [0, 0, 1]], bool)
    assert px.jaccard.condensed(bits).tolist() == [0.5, 0, 0]


@pytest.mark.parametrize(
    ("measure", "item"), [(px.jaccard, {"a"}), (px.canberra, {"a": 1}), (px.hamming, "a")], ids=str
)
def test_one_object_in_place_of_a_table_is_named_as_the_cause(measure, item):
    for tables in (item, [item]), ([item], item), (item, None):
        with pytest.raises(px.InputError, match="only one object, put it in a list"):
            measure.nearest(*tables)
