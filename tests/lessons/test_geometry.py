"""The balls, the nearest object and the shared zeros mean what the lessons say they do."""

import numpy as np
import pandas as pd
import pytest
from scipy.spatial import distance

import proximity as px
from proximity.lessons.comparison import Comparison
from proximity.lessons.distances.ball import points_and_balls
from proximity.lessons.labs import LESSONS

POINTS = pd.DataFrame([[1.0, 2], [3, 1], [4, 6], [8, 7]], index=list("PQRS"))


@pytest.mark.parametrize("order", [1, 2, 3])
def test_a_weighted_ball_is_equally_far_all_round(order):
    comparison = Comparison(px.minkowski, POINTS, 0, 1, {"order": order, "weights": [1, 9]})
    _, (outline,) = points_and_balls(comparison, whitened=False)
    radii = distance.cdist(outline, [[0, 0]], "minkowski", p=order, w=[1, 9])
    np.testing.assert_allclose(radii, radii.mean(), rtol=1e-5)


def test_whitening_makes_mahalanobis_distance_plain_to_see():
    points, _ = points_and_balls(Comparison(px.mahalanobis, POINTS, 0, 1), whitened=True)
    np.testing.assert_allclose(distance.pdist(points), distance.pdist(POINTS, "mahalanobis"))


def test_the_nearest_by_a_similarity_is_the_most_similar():
    assert Comparison(px.cosine_similarity, POINTS, 0, 1).nearest == [2]


def test_appended_zeros_are_shared_absences():
    lesson = LESSONS["binary"]
    state = lesson.load("start")
    before = lesson.compare(state).explanation.values
    state.zeros += 5
    after = lesson.compare(state).explanation.values
    added = [after[cell] - before[cell] for cell in ("n11", "n10", "n01", "n00")]
    assert added == [0, 0, 0, 5]
