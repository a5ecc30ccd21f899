"""Get one value by each of a measure's three routes."""

import math

import numpy as np
import pandas as pd


def by_every_route(measure, x, y, **params):
    if measure.family == "mixed":
        cell = measure.pairwise(pd.DataFrame([x]), pd.DataFrame([y]), **params).iloc[0, 0]
    else:
        cell = np.asarray(measure.pairwise([x], [y], **params))[0, 0]
    return [measure(x, y, **params), cell, measure.explain(x, y, **params).value]


def assert_value(measure, x, y, expected, tolerance=1e-9, floor=1e-12, **params):
    np.testing.assert_allclose(
        by_every_route(measure, x, y, **params), [expected] * 3, rtol=tolerance, atol=floor
    )


def upper(matrix):
    return np.asarray(matrix)[np.triu_indices(len(matrix), 1)]


def labels_of(table):
    cells = [(i, j) for (i, j), count in np.ndenumerate(table) for _ in range(count)]
    return [i for i, _ in cells], [j for _, j in cells]


UNDEFINED = math.nan
