"""What the pictures are given to draw."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.spatial import distance

from proximity.lessons.binary.picture import every_coefficient
from proximity.lessons.clustering.mosaic import mosaic_picture
from proximity.lessons.distances.cloud import cloud_picture
from proximity.lessons.distances.picture import plane_picture, suits_a_plane
from proximity.lessons.labs import LESSONS
from proximity.measures.clustering.contingency import Contingency

DISTANCES = LESSONS["distances"]


def distances_state(example="start", **fields):
    return replace(DISTANCES.load(example), **fields)


def test_the_cloud_has_exactly_its_sigma():
    sigma = [[4, -3], [-3, 9]]
    state = distances_state(measure="mahalanobis", cov="4 -3; -3 9")
    cloud = cloud_picture(DISTANCES.compare(state))
    np.testing.assert_allclose(np.cov(np.transpose(cloud["dots"])), sigma)
    assert cloud["correlation"] == "−0.5"
    radii = distance.cdist(cloud["ellipse"], [[0, 0]], "mahalanobis", VI=np.linalg.inv(sigma))
    np.testing.assert_allclose(radii, 2)


def test_whitening_makes_the_cloud_round():
    state = distances_state(measure="mahalanobis", whitened=True)
    plane = plane_picture(state, DISTANCES.compare(state), concealed=False)
    np.testing.assert_allclose(np.cov(np.transpose(plane["cloud"]["dots"])), np.eye(2), atol=1e-9)


@pytest.mark.parametrize("measure", DISTANCES.measures)
def test_no_plane_stands_for_five_attributes(measure):
    assert not suits_a_plane(DISTANCES.compare(distances_state("course-1", measure=measure)))


@pytest.mark.parametrize("measure", ["euclidean", "manhattan"])
def test_weighted_gaps_are_not_drawn_as_a_length(measure):
    state = distances_state(measure=measure)
    state.attributes[0].weight = "4"
    plane = plane_picture(state, DISTANCES.compare(state), concealed=False)
    assert (plane["overlay"], plane["lineIsResult"]) == ("gaps", False)


def test_a_concealed_plane_holds_no_result():
    state = distances_state()
    plane = plane_picture(state, DISTANCES.compare(state), concealed=True)
    assert "3.606" not in repr(plane)
    assert not plane["formula"]
    assert not plane["nearest"]


def test_the_mosaic_has_a_bar_for_each_cluster_in_natural_order():
    table = Contingency.of(list("aaabbb"), ["10", "10", "2", "2", "2", "3"]).in_natural_order()
    bars = {bar["title"]: bar["counts"] for bar in mosaic_picture(table)["bars"]}
    assert list(bars.items()) == [
        ("Cluster 2", [1, 2]),
        ("Cluster 3", [0, 1]),
        ("Cluster 10", [2, 0]),
    ]


def test_each_undefined_coefficient_says_why():
    lesson = LESSONS["binary"]
    meters = every_coefficient(lesson.compare(lesson.load("empty")))
    undefined = [each for each in meters if each["text"] == "undefined"]
    assert "Jaccard" in [each["title"] for each in undefined]
    assert all(len(each["why"]) > len("The value is undefined when .") for each in undefined)
