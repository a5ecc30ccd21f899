"""A whole table at a glance: an ordered heat map, a 2-D map, and nearest neighbours."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from proximity.errors import InputError, counted
from proximity.explore.preparing import Prepared
from proximity.measures import Measure
from proximity.measures.inputs import Floats, Integers
from proximity.measures.tiles import Watcher, unwatched, watched

MOST_MATRIX_ROWS = 5000
MOST_MATRIX_COLUMNS = 1000
MOST_SHOWN = 200
_MATRIX_SHARE = 0.9  # of a job's progress bar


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


def bytes_for_matrix(table: pd.DataFrame) -> int:
    """The most memory that a map takes: the matrix, a mask of it, and copies of the data."""
    rows, columns = table.shape
    return 9 * rows**2 + 40 * rows * columns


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


def _classical_scaling(matrix: Floats, watcher: Watcher) -> Floats:
    """Torgerson's method, which overwrites the matrix."""
    from scipy.sparse.linalg import LinearOperator, eigsh

    def times(vector: Floats) -> Floats:
        watcher(_MATRIX_SHARE)  # a chance to stop: the number of steps is not known
        return matrix @ vector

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
        product = LinearOperator(shape=matrix.shape, matvec=times, dtype=matrix.dtype)
        values, vectors = eigsh(product, 2, which="LA", v0=start, tol=1e-8)
    largest_two = [-1, -2]
    places: Floats = vectors[:, largest_two] * np.sqrt(np.maximum(values[largest_two], 0))
    return places


def whole_matrix(prepared: Prepared, watcher: Watcher) -> Floats:
    """Every pair, in an array that the caller may overwrite."""
    with watched(lambda share: watcher(_MATRIX_SHARE * share)):
        frame = prepared.measure.pairwise(prepared.data)
    matrix: Floats = frame.to_numpy()
    matrix.setflags(write=True)
    return matrix


def overview(prepared: Prepared, watcher: Watcher = unwatched) -> Overview:
    """Order evenly spaced rows by average linkage, and map all the rows."""
    from scipy.cluster.hierarchy import leaves_list, linkage
    from scipy.spatial.distance import pdist, squareform

    check_size(prepared.data)
    size = len(prepared.data)
    sample = np.linspace(0, size - 1, min(size, MOST_SHOWN)).round().astype(np.intp)
    matrix = whole_matrix(prepared, watcher)
    heat = matrix[np.ix_(sample, sample)]
    largest, undefined = _to_dissimilarity(matrix, prepared.measure)
    true = squareform(matrix[np.ix_(sample, sample)], checks=False)
    places = _classical_scaling(matrix, watcher)
    order = leaves_list(linkage(true, "average"))
    mapped = pdist(places[sample])
    varies = np.ptp(true) > 1e-9 and np.ptp(mapped) > 1e-9
    fit = np.corrcoef(true, mapped)[0, 1] ** 2 if varies else float(np.allclose(true, mapped))
    return Overview(sample[order], heat[np.ix_(order, order)], places * largest, fit, undefined)


def neighbours(prepared: Prepared, name: object, count: int = 8) -> "pd.Series[float]":
    """The objects nearest to one, the nearest first."""
    if name not in prepared.data.index:
        raise InputError(
            f"{prepared.measure.title} leaves this object out: it has a missing value."
        )
    position = list(prepared.data.index).index(name)
    others = prepared.against_all([position]).iloc[0].drop(name).dropna()
    smallest_first = prepared.measure.kind == "dissimilarity"
    return others.sort_values(ascending=smallest_first, kind="stable").head(count)
