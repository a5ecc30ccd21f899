"""The map, the heat map and the neighbours of a whole table."""

import numpy as np
import pandas as pd
import pytest
from scipy.spatial import distance

from proximity import read_table
from proximity.explore.overview import neighbours, overview
from proximity.explore.preparing import prepare
from proximity.tables.samples import SAMPLES


@pytest.mark.parametrize("rows", [50, 300])
def test_a_map_of_flat_data_is_exact(rows):
    birds = read_table(SAMPLES["Penguins"].path).dropna()[["bill_length_mm", "bill_depth_mm"]][
        :rows
    ]
    found = overview(prepare(birds, "euclidean"))
    true = distance.pdist(birds)
    np.testing.assert_allclose(distance.pdist(found.places), true, atol=1e-5)
    assert found.fit == pytest.approx(1)


COMPASS = pd.DataFrame(
    [[10, 0], [0, 9], [-3, 0], [30, 1], [8, 6]], ["east", "north", "west", "far east", "north-east"]
)


@pytest.mark.parametrize(
    ("measure", "nearest_first"),
    [
        ("manhattan", {"north-east": 8, "west": 13, "north": 19, "far east": 21}),
        (
            "cosine_similarity",
            {"far east": 30 / 901**0.5, "north-east": 0.8, "north": 0, "west": -1},
        ),
    ],
)
def test_neighbours_are_listed_nearest_first(measure, nearest_first):
    found = neighbours(prepare(COMPASS, measure), "east")
    assert list(found) == list(nearest_first)
    assert list(found.values()) == pytest.approx(list(nearest_first.values()))
