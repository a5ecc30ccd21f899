"""A whole table at a glance: an ordered heat map, a 2-D map, and nearest neighbours."""

from dataclasses import dataclass
from threading import Semaphore

import numpy as np
import pandas as pd

from proximity.errors import InputError, counted
from proximity.explore.preparing import Prepared
from proximity.measures import Measure
from proximity.measures.inputs import Floats, Integers

MOST_MATRIX_ROWS = 5000
MOST_MATRIX_COLUMNS = 1000
MOST_SHOWN = 200
_LARGE = 1000
_ONE_LARGE_MATRIX = Semaphore()  # at a time, so that visitors together cannot fill the memory


@dataclass(frozen=True)
class Overview:
    """What is kept of a matrix. The matrix itself is not: it can take 200 MB."""

    shown: Integers  # rows of the heat map, in its order
    heat: Floats
    places: Floats
    fit: float  # r² between distances on the map and the true dissimilarities
    undefined: int


def check_size(table: pd.DataFrame) -> None:
    """Refuse a table that is too small or too large for a matrix on a shared server."""
    rows, columns = table.shape
    if not 2 <= rows <= MOST_MATRIX_ROWS or columns > MOST_MATRIX_COLUMNS:
        raise InputError(
            f"This has {counted(rows, 'row')} and {counted(columns, 'column')} to use. The page "
            f"takes 2 to {MOST_MATRIX_ROWS:,} rows and up to {MOST_MATRIX_COLUMNS:,} columns. "
            "The command line has no such limit."
        )


def _to_dissimilarity(matrix: Floats, measure: Measure) -> tuple[float, int]:
    """In place, over the largest, which is returned with the count of undefined pairs."""
    if measure.kind == "similarity":
        np.subtract(np.fmax.reduce(matrix, axis=None), matrix, out=matrix)
    np.fill_diagonal(matrix, 0)
    largest = float(np.fmax.reduce(matrix, axis=None)) or 1
    matrix /= largest  # so that squares stay in range
    undefined = np.isnan(matrix)
    matrix[undefined] = 1
    return largest, int(np.count_nonzero(undefined)) // 2


def _classical_scaling(matrix: Floats) -> Floats:
    """Torgerson's method, which overwrites the matrix."""
    from scipy.sparse.linalg import eigsh

    matrix *= matrix
    matrix -= matrix.mean(0)
    matrix -= matrix.mean(1)[:, None]
    matrix *= -0.5
    if not matrix.any():
        return np.zeros((len(matrix), 2))
    if len(matrix) <= MOST_SHOWN:
        values, vectors = np.linalg.eigh(matrix)
    else:
        start = np.random.default_rng(0).random(len(matrix))
        values, vectors = eigsh(matrix, 2, which="LA", v0=start, tol=1e-8)
    places: Floats = (vectors * np.sqrt(np.maximum(values, 0)))[:, :-3:-1]
    return places


def overview(prepared: Prepared) -> Overview:
    """Order evenly spaced rows by average linkage, and map all the rows."""
    from scipy.cluster.hierarchy import leaves_list, linkage
    from scipy.spatial.distance import pdist, squareform

    check_size(prepared.data)
    size = len(prepared.data)
    sample = np.linspace(0, size - 1, min(size, MOST_SHOWN)).round().astype(np.intp)
    with _ONE_LARGE_MATRIX if size > _LARGE else Semaphore():
        matrix = prepared.measure.pairwise(prepared.data, **prepared.params).to_numpy()
        matrix.setflags(write=True)
        heat = matrix[np.ix_(sample, sample)]
        largest, undefined = _to_dissimilarity(matrix, prepared.measure)
        true = squareform(matrix[np.ix_(sample, sample)], checks=False)
        places = _classical_scaling(matrix)
    order, mapped = leaves_list(linkage(true, "average")), pdist(places[sample])
    varies = np.ptp(true) > 1e-9 and np.ptp(mapped) > 1e-9
    fit = np.corrcoef(true, mapped)[0, 1] ** 2 if varies else float(np.allclose(true, mapped))
    return Overview(sample[order], heat[np.ix_(order, order)], places * largest, fit, undefined)


def neighbours(prepared: Prepared, name: object, count: int = 8) -> "pd.Series[float]":
    """The objects nearest to one, the nearest first."""
    if name not in prepared.data.index:
        raise InputError(
            f"{prepared.measure.title} leaves this object out: it has a missing value."
        )
    row = prepared.against_all([list(prepared.data.index).index(name)]).iloc[0].drop(name)
    return row.dropna().sort_values(ascending=prepared.measure.kind != "similarity", kind="stable")[
        :count
    ]
