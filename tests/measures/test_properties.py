"""The metric axioms, checked on data."""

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
