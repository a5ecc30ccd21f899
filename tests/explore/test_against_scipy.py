"""What Explore shows belongs to the rows that it names."""

import numpy as np
import pandas as pd
import pytest
from scipy import stats
from scipy.spatial.distance import cdist
from sklearn.metrics import adjusted_rand_score

from proximity.explore.grouping import find_clusters
from proximity.explore.overview import overview
from proximity.explore.preparing import prepare

ROWS = np.random.default_rng(0).normal(size=(12, 2)) * [1, 100]
TABLE = pd.DataFrame(ROWS, columns=["a", "b"])


def test_the_heat_map_is_in_the_order_of_its_labels():
    found = overview(prepare(TABLE, "euclidean"))
    np.testing.assert_allclose(found.heat, cdist(ROWS[found.shown], ROWS[found.shown]))


def test_standardising_gives_z_scores():
    scaled = prepare(TABLE, "euclidean", standardized=True).data
    np.testing.assert_allclose(scaled, stats.zscore(ROWS, ddof=1))


def test_clusters_stay_with_their_rows_when_one_is_left_out():
    table = pd.DataFrame({"a": [0, None, 1, 50, 51]})
    labels = find_clusters(prepare(table, "euclidean"), 5, "k-means", 2).labels
    assert labels in (["1", None, "1", "2", "2"], ["2", None, "2", "1", "1"])


def test_k_means_keeps_its_best_start():
    truth = np.repeat(range(4), 10)
    rows = 20 * truth + np.random.default_rng(0).normal(size=40)
    labels = find_clusters(prepare(pd.DataFrame({"a": rows}), "euclidean"), 40, "k-means", 4).labels
    assert adjusted_rand_score(truth, labels) == pytest.approx(1)
