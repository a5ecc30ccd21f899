"""Nearest-neighbour accuracy against scikit-learn, and the dendrogram against SciPy."""

import numpy as np
import pandas as pd
import pytest
from scipy.cluster import hierarchy
from scipy.stats import zscore
from sklearn.datasets import load_wine
from sklearn.neighbors import KNeighborsClassifier

from proximity.errors import InputError
from proximity.explore.accuracy import neighbour_accuracy
from proximity.explore.agreement import RowLabels
from proximity.explore.dendrogram import MOST_LEAVES, dendrogram_of
from proximity.explore.preparing import prepare


@pytest.mark.parametrize("standardized", [False, True])
def test_accuracy_on_wine_is_scikit_learns(standardized):
    data, classes = load_wine(return_X_y=True)
    peer = KNeighborsClassifier(1).fit(zscore(data) if standardized else data, classes)
    is_right = classes[peer.kneighbors(return_distance=False)[:, 0]] == classes
    prepared = prepare(pd.DataFrame(data), "euclidean", standardized=standardized)
    found = neighbour_accuracy(prepared, RowLabels("grape", list(map(str, classes))))
    assert found.share == is_right.mean()
    assert found.classes == tuple(
        (str(k), is_right[classes == k].sum(), (classes == k).sum()) for k in range(3)
    )


def test_rows_with_no_value_or_no_class_stay_out():
    prepared = prepare(pd.DataFrame({"a": [np.nan, 0, 1, 2, 9, 10]}), "euclidean")
    found = neighbour_accuracy(prepared, RowLabels("c", ["10", "10", None, "10", "9", "10"]))
    assert found.classes == (("9", 0, 1), ("10", 2, 3))
    assert found.notes == ("Left out 1 row with no class.",)
    with pytest.raises(InputError, match="At least 2 rows"):
        neighbour_accuracy(prepared, RowLabels("c", ["a", "a", None, None, None, None]))


def test_an_undefined_neighbour_is_no_right_guess():
    prepared = prepare(pd.DataFrame([[0, 0], [1, 2], [2, 3]]), "cosine_similarity")
    found = neighbour_accuracy(prepared, RowLabels("c", ["a"] * 3))
    assert (found.right, found.total) == (2, 3)
    assert "1 row whose value is undefined" in found.notes[0]


@pytest.mark.parametrize(("name", "peer"), [("manhattan", "cityblock"), ("pearson", "correlation")])
def test_the_dendrogram_is_scipys(name, peer):
    data, names = np.random.default_rng(0).normal(size=(9, 5)), list("abcdefghi")
    drawn = hierarchy.dendrogram(
        hierarchy.linkage(data, "average", peer), no_plot=True, labels=names
    )
    tree = dendrogram_of(prepare(pd.DataFrame(data, names), name))
    assert list(tree.leaves) == drawn["ivl"]
    brackets = sorted(zip(drawn["dcoord"], drawn["icoord"], strict=True), key=lambda b: b[0][1])
    for (first, second, joined), (heights, places) in zip(tree.joins, brackets, strict=True):
        assert [first.height, joined.height, joined.height, second.height] == pytest.approx(heights)
        assert [10 * first.place + 5, 10 * second.place + 5] == places[1:3]
    assert tree.joins[-1].joined.members == tree.leaves


def test_a_dendrogram_says_what_it_had_to_do():
    bits = pd.DataFrame([[0, 0], [0, 0], [1, 0], [1, 1]])
    assert "undefined for 1 pair" in dendrogram_of(prepare(bits, "jaccard")).notes[0]
    large = dendrogram_of(prepare(pd.DataFrame({"a": [*range(299), 9000]}), "euclidean"))
    assert (len(large.leaves), large.last_alone) == (MOST_LEAVES, "300")
    assert large.notes == ("This shows 200 evenly spaced rows of the 300.",)
    for table, name, message in (
        (bits[:2], "jaccard", "has no value here"),
        (bits[:1], "jaccard", "at least 2"),
        (bits, "russell_rao", "0 between equal objects"),
    ):
        with pytest.raises(InputError, match=message):
            dendrogram_of(prepare(table, name))


def test_a_nearly_empty_row_is_nobodys_neighbour():
    """Gower puts the first row at 0 from all the others, which form two clear classes."""
    sizes = [None, 1, 2, 8, 9]
    table = pd.DataFrame({"island": ["Biscoe"] * 5, "bill": sizes, "flipper": sizes})
    found = neighbour_accuracy(prepare(table, "gower"), RowLabels("c", list("aaabb")))
    assert (found.right, found.total) == (4, 4)
    assert "1 row with most values missing" in found.notes[0]
    with pytest.raises(InputError, match="mostly empty"):
        neighbour_accuracy(prepare(table[:2], "gower"), RowLabels("c", list("aa")))
