"""Each row's nearest neighbours."""

import tracemalloc
from fractions import Fraction
from functools import partial

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, strategies as st
from scipy import sparse
from scipy.spatial.distance import cdist
from sklearn.neighbors import NearestNeighbors

import proximity
from proximity.measures import nearest, tiles
from proximity.measures.numeric import spaces

X, Y = np.random.default_rng(0).normal(size=(2, 40, 4))


@pytest.fixture
def narrow_bands(monkeypatch):
    monkeypatch.setattr(nearest, "_BAND", 7)


@pytest.mark.parametrize(
    ("measure", "peer"),
    [
        (proximity.euclidean, {"metric": "euclidean"}),
        (proximity.minkowski.fit(Y, order=3), {"p": 3}),
        (proximity.cosine_similarity.distance, {"metric": "cosine"}),
        (
            proximity.mahalanobis.fit(Y),
            {"metric": "mahalanobis", "metric_params": {"V": np.cov(Y.T)}},
        ),
    ],
)
def test_it_agrees_with_scikit_learn(narrow_bands, measure, peer):
    search = NearestNeighbors(**peer).fit(Y)
    for found, (values, indices) in (
        (measure.nearest(X, Y), search.kneighbors(X)),
        (measure.nearest(X[:1], Y), search.kneighbors(X[:1])),
        (measure.nearest(Y), search.kneighbors()),
    ):
        assert found.indices.tolist() == indices.tolist()
        assert found.values == pytest.approx(values)


@given(st.lists(st.tuples(*[st.integers(0, 2)] * 2), min_size=2, max_size=12), st.integers(1, 13))
def test_ties_go_to_the_earlier_row_and_never_to_the_row_itself(rows, k):
    order = np.argsort(cdist(rows, rows), kind="stable").tolist()
    others = [[j for j in row if j != i][:k] for i, row in enumerate(order)]
    assert proximity.euclidean.nearest(rows, k=k).indices.tolist() == others
    assert proximity.euclidean.nearest(rows, rows, k).indices.tolist() == [r[:k] for r in order]


def first_others(keys, k):
    """From exact keys: each row's k least, the earlier first, without the row itself."""
    order = np.argsort(keys, axis=1, kind="stable")
    return order[order != np.arange(len(keys))[:, None]].reshape(len(keys), -1)[:, :k]


@pytest.fixture
def routes_taken(monkeypatch):
    taken = []

    def noted(search, *arguments):
        taken.append(search.__name__)
        search(*arguments)

    for name in "_by_tree", "_by_screens":
        monkeypatch.setattr(spaces, name, partial(noted, getattr(spaces, name)))
    return taken


@pytest.mark.parametrize(
    ("measure", "power", "width", "levels", "route"),
    [
        (proximity.euclidean, 2, 2, 60, ["_by_tree"]),
        (proximity.euclidean, 2, 20, 2, ["_by_screens"]),
        (proximity.euclidean, 2, 2, 3, ["_by_screens"]),  # nearly every row is a copy
        (proximity.squared_euclidean, 2, 30, 3, ["_by_screens"]),
        (proximity.manhattan, 1, 2, 9, ["_by_tree"]),
        (proximity.manhattan, 1, 37, 3, ["_by_screens"]),
        (proximity.minkowski.fit([[0] * 3], order=3), 3, 3, 12, ["_by_tree"]),
        (proximity.minkowski.fit([[0] * 17], order=3), 3, 17, 4, []),
    ],
)
def test_true_ties_go_to_the_earlier_row_on_every_route(
    routes_taken, measure, power, width, levels, route
):
    """In tenths, which no float holds exactly, so rounding would break many of the ties."""
    whole = np.random.default_rng(2).integers(0, levels, (1300 if width < 4 else 500, width))
    keys = sum(np.abs(column[:, None] - column) ** power for column in whole.T)
    found = measure.nearest(whole / 10, k=4)
    assert routes_taken == route
    assert (found.indices == first_others(keys, 4)).all()
    powers = np.take_along_axis(keys, found.indices, axis=1) / 10**power
    expected = powers if measure is proximity.squared_euclidean else powers ** (1 / power)
    np.testing.assert_allclose(found.values, expected, rtol=1e-12)
    assert (np.diff(found.values) >= 0).all()


@pytest.mark.parametrize("form", [np.asarray, sparse.csr_array])
@pytest.mark.parametrize("width", [3, 20])
@pytest.mark.parametrize("name", ["cosine_similarity", "pearson"])
def test_equal_angles_tie(name, width, form):
    random = np.random.default_rng(3)
    rows = random.integers(0, 3, (300, width)) * random.integers(1, 8, (300, 1))
    rows = rows[np.ptp(rows, axis=1) > 0]
    whole = rows * width - rows.sum(1, keepdims=True) if name == "pearson" else rows
    products = whole @ whole.T
    keys = -products * np.abs(products) / products.diagonal()  # one exact division each
    for measure in proximity.MEASURES[name], proximity.MEASURES[name].distance:
        assert (measure.nearest(form(rows), k=6).indices == first_others(keys, 6)).all()


def test_gower_and_a_root_keep_their_ties():
    rows = np.random.default_rng(4).integers(0, 8, (40, 3))
    rows[:2] = [[0], [7]]
    keys = np.abs(rows[:, None] - rows).sum(2)
    assert (proximity.gower.nearest(rows, k=9).indices == first_others(keys, 9)).all()
    bits = np.random.default_rng(5).integers(0, 2, (60, 14))
    shared = (bits @ bits.T).tolist()
    keys = [[-Fraction(n**2, shared[j][j]) for j, n in enumerate(row)] for row in shared]
    assert (proximity.ochiai.nearest(bits, k=30).indices == first_others(keys, 30)).all()


@pytest.mark.parametrize("width", [3, 24])
def test_copies_tie_under_a_nearly_singular_covariance(width):
    random = np.random.default_rng(6)
    rows = random.normal(size=(350, 1)) + 1e-5 * random.normal(size=(350, width))
    found = proximity.mahalanobis.fit(rows[:200]).nearest(
        rows[200:], np.tile(rows[:197], (3, 1)), 3
    )
    assert (np.diff(found.indices) == 197).all()


@pytest.mark.parametrize("width", [2, 20])
@pytest.mark.parametrize(
    ("far", "scale"),
    [(30, 1), (1e3, 1), (1e12, 1), (1e40, 1), (1e3, 1e-170), (1e3, 1e170), (1e3, 1e-305)],
)
@pytest.mark.parametrize(("order", "metric"), [(1, "cityblock"), (2, "euclidean")])
def test_far_clusters_and_extreme_scales_lose_no_neighbour(
    monkeypatch, order, metric, width, far, scale
):
    monkeypatch.setattr(spaces, "_MOST_CANDIDATES", 10_000)
    rows = np.random.default_rng(7).normal(size=(400, width))
    rows[::3] = rows[::3] * max(1, far / 1e12) + far
    distances = cdist(rows, rows, metric)
    found = proximity.minkowski.nearest(rows * scale, k=2, order=order)
    expected = np.take_along_axis(distances, first_others(distances, 2), axis=1)
    np.testing.assert_allclose(found.values / scale, expected, rtol=1e-9)


@pytest.mark.parametrize("k", [1, 70, 700])
@pytest.mark.parametrize("name", ["euclidean", "supremum", "hamming"])
def test_any_k_in_a_long_sorted_table(name, k):
    searched = np.repeat(np.arange(50), 101)[:, None] // [1, 7]
    rows = searched[::-200]
    keys = cdist(rows, searched, {"supremum": "chebyshev"}.get(name, name))
    found = proximity.MEASURES[name].nearest(rows, searched, k)
    assert (found.indices == np.argsort(keys, axis=1, kind="stable")[:, :k]).all()


def test_undefined_values_come_last_in_a_long_table_unless_they_are_filled():
    searched = np.zeros((3000, 2))
    searched[[1, 2900]] = [[-1, 0], [1, 0]]
    found = proximity.cosine_similarity.nearest([[1, 0], [0, 0]], searched, 4)
    assert found.indices.tolist() == [[2900, 1, 0, 2], [0, 1, 2, 3]]
    np.testing.assert_array_equal(found.values[0], [1, -1, np.nan, np.nan])
    filled = proximity.cosine_similarity.distance.nearest([[1, 0]], searched, 3, undefined=0.5)
    assert (filled.indices.tolist(), filled.values.tolist()) == ([[2900, 0, 2]], [[0, 0.5, 0.5]])


def test_for_one_row_too_a_filled_value_ranks_by_that_value():
    found = proximity.cosine_similarity.nearest([[3, 4]], [[0, 1], [0, 0]], k=1, undefined=1)
    assert (found.indices.tolist(), found.values.tolist()) == ([[1]], [[1]])


def test_weights_reach_the_tree():
    rows, weights = np.random.default_rng(8).normal(size=(900, 3)), [4, 0, 0.5]
    for order in 1, 2, 3, np.inf:
        expected = np.sort(cdist(rows, rows, "minkowski", p=order, w=weights))[:, 1:3]
        found = proximity.minkowski.nearest(rows, k=2, order=order, weights=weights)
        np.testing.assert_allclose(found.values, expected)


def test_a_similarity_puts_the_largest_first_and_undefined_values_last():
    found = proximity.jaccard.nearest([[0, 0, 0], [0, 0, 0], [1, 0, 0], [1, 1, 0]])
    assert found.indices.tolist() == [[2, 3, 1], [2, 3, 0], [3, 0, 1], [2, 0, 1]]
    np.testing.assert_array_equal(found.values[[0, 2]], [[0, 0, np.nan], [0.5, 0, 0]])


def test_it_learns_from_all_of_x_but_not_beside_a_second_table(narrow_bands):
    expected = np.sort(cdist(X, X, "seuclidean", V=X.var(0, ddof=1)))[:, 1:3]
    assert proximity.standardized_euclidean.nearest(X, k=2).values == pytest.approx(expected)
    given_data = proximity.standardized_euclidean.nearest(X[:2], X, 3, data=X)
    assert given_data.values[:, 1:] == pytest.approx(expected[:2])
    with pytest.raises(proximity.InputError, match=r"fit\(train\).nearest\(test, train\)"):
        proximity.standardized_euclidean.nearest(X, Y)


def test_it_takes_each_familys_tables():
    columns = {"colour": ["red", "blue", "red"], "price": [1, 2, 9]}
    for table in (
        columns,
        pd.DataFrame(columns, [7, 8, 9]),
        pd.DataFrame(columns).to_dict("records"),
    ):
        assert proximity.gower.nearest(table, k=1).indices.tolist() == [[2], [0], [0]]
    sizes = proximity.ordinal_similarity.nearest(
        ["S", "XL", "L"], k=1, levels=["S", "M", "L", "XL"]
    )
    assert sizes.indices.tolist() == [[2], [2], [1]]
    assert proximity.rand.nearest([[0, 0, 1], [0, 1, 2], [1, 1, 0]], k=1).indices[0, 0] == 2


def test_bad_input_is_named(narrow_bands):
    holed = X.copy()
    holed[30, 1] = np.nan
    for arguments, message in (
        ((holed, Y), "the data, row 31, column 2"),
        ((X, holed), "the second table, row 31, column 2"),
        ((X[:1],), "only one row"),
        (([],), "nothing in"),
        ((X, []), "nothing in"),
        ((3,), "Give the data as a table"),
        ((X, None, 0), "1 or more"),
        ((X, None, 2.5), "1 or more"),
    ):
        with pytest.raises(proximity.InputError, match=message):
            proximity.euclidean.nearest(*arguments)


@pytest.mark.parametrize(("name", "width"), [("euclidean", 3), ("euclidean", 20), ("hamming", 3)])
def test_it_never_holds_the_matrix_and_its_progress_only_rises(name, width):
    rows, shares = np.random.default_rng(1).random((3000, width)), []
    proximity.MEASURES[name].nearest(rows[:99])  # its imports are not counted
    tracemalloc.start()
    with tiles.watched(shares.append):
        proximity.MEASURES[name].nearest(rows, n_jobs=2)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 8 * len(rows) ** 2 / 4
    assert (shares, shares[-1]) == (sorted(shares), pytest.approx(1))


def test_gower_keeps_its_ties_in_a_column_with_a_wide_range():
    grams = np.r_[0, 6000:6300][:, None]
    assert proximity.gower.nearest(grams, k=1).indices[2:, 0].tolist() == list(range(1, 300))


def test_a_huge_gap_with_no_weight_counts_for_nothing():
    found = proximity.squared_euclidean.nearest([[0, 0]], [[0, 3], [1e200, 1]], weights=[0, 1])
    assert (found.indices.tolist(), found.values.tolist()) == ([[1, 0]], [[1, 9]])
