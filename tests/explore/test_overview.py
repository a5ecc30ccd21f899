"""The map, the heat map and the neighbours of a whole table."""

import numpy as np
import pytest
from scipy.spatial import distance

from proximity import read_table
from proximity.explore.overview import overview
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
