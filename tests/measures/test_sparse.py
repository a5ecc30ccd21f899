"""Sparse input gives what the same numbers give to SciPy, and is never made dense."""

import pickle
import tracemalloc

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings, strategies as st
from hypothesis.extra.numpy import arrays
from scipy import sparse, stats
from scipy.spatial.distance import cdist, pdist
from sklearn.metrics.pairwise import cosine_similarity

import proximity as px
from proximity.measures import family
from proximity.measures.numeric.formulas import distance
from proximity.measures.numeric.parameters import Plain, WithWeights
from proximity.working.functions import log, total

NUMERIC = [name for name in family("numeric") if name != "mahalanobis"]


def scattered(height, width, seed):
    """Some columns are mostly filled and most are nearly empty, as in text."""
    random = np.random.default_rng(seed)
    rows = random.normal(size=(height, width)).round(2)
    rows[1:] *= random.random((height - 1, width)) < 1 / np.arange(1, width + 1)
    return rows


X, Y = scattered(40, 30, 0), scattered(25, 30, 1)
WEIGHTS = np.arange(30) % 4
PEERS = [
    (px.euclidean, {}, "euclidean", {}),
    (px.euclidean, {"weights": WEIGHTS}, "euclidean", {"w": WEIGHTS}),
    (px.squared_euclidean, {"weights": WEIGHTS}, "sqeuclidean", {"w": WEIGHTS}),
    (px.manhattan, {"weights": WEIGHTS}, "cityblock", {"w": WEIGHTS}),
    (px.supremum, {}, "chebyshev", {}),
    (px.minkowski, {"order": 1}, "cityblock", {}),
    (px.minkowski, {"order": 3, "weights": WEIGHTS}, "minkowski", {"p": 3, "w": WEIGHTS}),
    (px.standardized_euclidean, {}, "seuclidean", {"V": X.var(0, ddof=1)}),
    (px.canberra, {}, "canberra", {}),
    (px.bray_curtis, {}, "braycurtis", {}),
    (px.cosine_similarity.distance, {}, "cosine", {}),
    (px.pearson.distance, {}, "correlation", {}),
]


def assert_close(found, expected):
    np.testing.assert_allclose(found, expected, rtol=1e-11, atol=1e-14)


@pytest.mark.parametrize(("measure", "params", "metric", "options"), PEERS)
def test_every_route_agrees_with_scipy(measure, params, metric, options):
    first, second = sparse.csr_array(X), sparse.csc_matrix(Y)
    expected = cdist(X, Y, metric, **options)
    fitted = pickle.loads(pickle.dumps(measure.fit(first, **params)))
    for tables in (first, second), (X, second), (first, pd.DataFrame(Y)):
        assert_close(fitted.pairwise(*tables), expected)
    for pair in (first[3], second[4]), (first[[3]], Y[4]), (list(X[3]), second[4]):
        assert_close(fitted(*pair), expected[3, 4])
    assert_close(fitted.explain(first[3], second[4]).value, expected[3, 4])
    assert_close(fitted.nearest(first, second, 3).values, np.sort(expected)[:, :3])
    assert_close(measure.condensed(first, **params), pdist(X, metric, **options))
    square = measure.pairwise(first, **params)
    assert_close(square, cdist(X, X, metric, **options))
    assert (square == square.T).all()
    assert not square.diagonal().any()


def test_the_measures_of_counts():
    counts = np.abs(X)
    table = sparse.csr_array(counts)
    assert_close(px.bray_curtis.condensed(table), pdist(counts, "braycurtis"))
    expected = pdist(counts, "jensenshannon") / np.log(2) ** 0.5
    assert_close(px.jensen_shannon.condensed(table, base=2), expected)
    expected = pdist(X, lambda x, y: x @ y / (x @ x + y @ y - x @ y))
    assert_close(px.extended_jaccard.condensed(sparse.csr_array(X)), expected)


def test_hamming_and_spearman():
    rows = X.round()
    assert_close(px.hamming.condensed(sparse.csr_array(rows)), 30 * pdist(rows, "hamming"))
    expected = stats.spearmanr(X, axis=1).statistic
    assert_close(px.spearman.pairwise(sparse.csr_array(X)), expected)


@pytest.mark.parametrize("name", family("binary"))
def test_a_coefficient_counts_the_zeros_that_are_not_stored(name):
    measure, bits = px.MEASURES[name], np.pad(X[:8] > 0, [(0, 1), (0, 500)])
    expected = [[measure(x, y) for y in bits] for x in bits]
    table = sparse.csr_array(bits)
    assert_close(measure.pairwise(table), expected)
    assert_close(measure.fit(table).pairwise(bits, table), expected)
    assert_close(measure(table[0], bits[1]), expected[0][1])


@pytest.mark.parametrize(
    ("measure", "metric"),
    [(px.euclidean, "euclidean"), (px.manhattan, "cityblock"), (px.jaccard.distance, "jaccard")],
)
def test_several_tiles_each_way(measure, metric):
    first, second = scattered(140, 40, 2), scattered(4500, 40, 3)
    if measure.family == "binary":
        first, second = first != 0, second != 0
    expected = cdist(first, second, metric)
    tables = sparse.csr_array(first), sparse.csr_array(second)
    assert_close(measure.pairwise(*tables, undefined=0), expected)
    assert_close(measure.nearest(*tables, undefined=0).values, np.sort(expected)[:, :5])
    assert_close(measure.condensed(tables[1][:600], undefined=0), pdist(second[:600], metric))


@pytest.mark.parametrize("name", NUMERIC)
@settings(max_examples=5)
@given(
    rows=arrays(float, (5, 4), elements=st.sampled_from([0, 0, 1, 2, 0.1, 1e9, 1e9 + 1])),
    scale=st.sampled_from([1, 1e-140, 1e140]),
)
def test_hard_values_agree_with_the_dense_call(name, rows, scale):
    params = {"order": 50} if name == "minkowski" else {}
    rows = rows * scale
    dense = px.MEASURES[name].fit(rows, **params)
    expected = [[dense(x, y) for y in rows] for x in rows]
    found = px.MEASURES[name].pairwise(sparse.csr_array(rows), **params)
    floor = 1e-14 if dense.range[1] < np.inf else 0
    np.testing.assert_allclose(found, expected, rtol=1e-9, atol=floor)


@pytest.mark.parametrize("scale", [1e-200, 1e200])
def test_squares_neither_overflow_nor_underflow(scale):
    x, y = sparse.csr_array([[3 * scale, 0, 0]]), sparse.csr_array([[0, 0, 4 * scale]])
    assert px.euclidean(x, y) / scale == pytest.approx(5)
    assert px.cosine_similarity(x + y, y) == pytest.approx(0.8)
    assert px.extended_jaccard(x + y, y) == pytest.approx(16 / 25)
    assert px.standardized_euclidean(x, y, data=[x, y]) == pytest.approx(2)


@pytest.mark.parametrize("form", ["bsr", "coo", "csc", "csr", "dia", "dok", "lil"])
@pytest.mark.parametrize("kind", [sparse.csr_array, sparse.csr_matrix])
def test_any_format(kind, form):
    table = kind(X[:6].astype(np.float32)).asformat(form)
    assert_close(px.cosine_similarity.pairwise(table), cosine_similarity(table.astype(float)))


def test_repeats_explicit_zeros_and_disorder_are_read_and_left_as_they_were():
    values, columns = np.uint8([200, 0, 100, 4, 1]), [2, 1, 2, 0, 0]
    by_row = sparse.csr_array((values, columns, [0, 4, 5]), shape=(2, 3))
    by_cell = sparse.coo_array((values, ([0, 0, 0, 0, 1], columns)), shape=(2, 3))
    for table in by_row, by_cell:  # (4, 0, 300) and (1, 0, 0)
        assert px.manhattan.condensed(table) == 303
        assert px.hamming.condensed(table) == 2
        assert table.data.tolist() == [200, 0, 100, 4, 1]
    bits = sparse.coo_array(([True, True, False, True], ([0, 0, 0, 1], [0, 0, 1, 0])))
    assert px.jaccard.condensed(bits) == 1


def test_empty_rows():
    empty = sparse.csr_array((3, 5))
    assert not px.euclidean.pairwise(empty).any()
    assert np.isnan(px.cosine_similarity.pairwise(empty, np.ones((1, 5)))).all()
    assert px.cosine_similarity.distance(empty[0], empty[1], undefined=0.25) == 0.25


@pytest.mark.parametrize("name", [*NUMERIC, "jaccard", "phi"])
def test_it_is_never_made_dense(name):
    width = 200_000 if name == "standardized_euclidean" else 10**12  # that one has a σ a column
    columns = np.random.default_rng(4).integers(0, 50, 60) * (width // 50)
    table = sparse.csr_array((np.ones(60), columns, np.arange(61)), shape=(60, width))
    tracemalloc.start()
    found = px.MEASURES[name].nearest(table, k=1)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 20e6
    has_twin = (columns[:, None] == columns).sum(1) > 1
    assert ((columns[found.indices[:, 0]] == columns) == has_twin).all()


@pytest.mark.parametrize(
    ("measure", "reason"),
    [
        (px.mahalanobis, "Σ⁻¹"),
        (px.gower, "each column's type"),
        (px.adjusted_rand.distance, "0 is a label"),
        (px.nominal_similarity, "single values"),
    ],
)
def test_the_others_say_why_not(measure, reason):
    table = sparse.csr_array(X)
    for route in measure.pairwise, measure.condensed, measure.nearest, measure.fit:
        with pytest.raises(px.InputError, match=f"no sparse matrix, because .*{reason}"):
            route(table)
    for route in measure, measure.explain:
        with pytest.raises(px.InputError, match=reason):
            route(X[0], table[1])


@pytest.mark.parametrize(
    ("work", "message"),
    [
        (lambda bad: px.euclidean.pairwise(bad(np.nan)), "row 2, column 3: a value is missing"),
        (lambda bad: px.euclidean.nearest(bad(1), bad(np.inf)), "second table, row 2, column 3"),
        (lambda bad: px.jaccard.fit(bad(3)), "row 2, column 3: 3 is not a bit"),
        (lambda bad: px.jensen_shannon.fit(bad(-2)), "row 2, column 3: -2 is negative"),
        (lambda bad: px.euclidean.pairwise(bad(1j)), "not real numbers"),
        (lambda bad: px.euclidean.pairwise(bad(1)[:0]), "nothing in the data"),
        (lambda bad: px.euclidean.pairwise(bad(1)[0]), "as a table"),
        (lambda bad: px.euclidean(bad(1), bad(1)), "first object as one row"),
        (lambda bad: px.euclidean(bad(1)[0], [1, 2]), "3 attributes and the second has 2"),
        (lambda bad: px.gower([1], [2], data=bad(1)), "no sparse matrix"),
    ],
)
def test_bad_input_is_named(work, message):
    with pytest.raises(px.InputError, match=message):
        work(lambda cell: sparse.csr_array([[1, 0, 0], [0, 0, cell]]))


def test_a_new_measure_takes_sparse_rows_unless_shared_zeros_count():
    try:

        @distance("", WithWeights, source="")
        def lorentzian(x, y, weights):
            """Ignores shared zeros."""
            return total(log(1 + abs(x - y)), weights)

        @distance("", Plain, source="")
        def mean_gap(x, y):
            """Counts shared zeros."""
            return total(abs(x - y)) / total(1 + 0 * x)
    finally:
        del px.MEASURES["lorentzian"], px.MEASURES["mean_gap"]
    expected = np.log1p(np.abs(X[:, None] - X)) @ WEIGHTS
    assert_close(lorentzian.pairwise(sparse.csr_array(X), weights=WEIGHTS), expected)
    with pytest.raises(px.InputError, match="zeros that two rows share"):
        mean_gap.pairwise(sparse.csr_array(X))


@pytest.mark.parametrize("measure", [px.jaccard, px.standardized_euclidean, px.pearson], ids=str)
def test_a_dok_matrix_is_not_taken_for_the_dict_that_it_also_is(measure):
    bits = np.array([[1, 1, 0], [1, 0, 0], [0, 1, 1]])
    table, expected = sparse.dok_array(bits), measure.pairwise(bits)
    assert_close(measure.fit(table).pairwise(table, table), expected)
    assert_close(measure.pairwise([table[[row]] for row in range(3)]), expected)


def test_the_properties_are_checked_on_sparse_rows():
    table = sparse.csr_array([[1, 0], [1, 0], [0, 0], [2, 0]])
    assert all(each.holds for each in px.check_properties(px.euclidean, table))
    assert px.check_properties(px.cosine_similarity, table)[0].objects == (0, 3)
