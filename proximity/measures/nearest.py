"""The nearest rows, found from one band of the matrix at a time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from numbers import Integral
from typing import Any

import numpy as np
import pandas as pd

from proximity.errors import InputError, quoted
from proximity.measures.inputs import Floats, Integers
from proximity.measures.tiles import blocks, part_of_the_work

_BAND_CELLS = 2**22


@dataclass(frozen=True, eq=False)
class NearestRows:
    """A row for each object: its neighbours' positions and their values, the most alike first."""

    indices: Integers
    values: Floats


def _checked_table(table: Any, name: str) -> Any:
    is_array = getattr(table, "ndim", 0) > 0 and hasattr(table, "__len__")
    if isinstance(table, str) or not (is_array or isinstance(table, Sequence)):
        raise InputError(f"Give {name} as a list, an array or a DataFrame, with one object a row.")
    return table


def _some_rows(table: Any, rows: slice) -> Any:
    return table.iloc[rows] if isinstance(table, pd.DataFrame | pd.Series) else table[rows]


def _least(keys: Floats, count: int) -> Integers:
    """Where each row's smallest keys are, in order. Of equal keys, the earlier comes first."""
    limit = np.partition(keys, count - 1, axis=1)[:, count - 1, None]
    rows, columns = np.nonzero(keys <= limit)
    in_order = columns[np.lexsort((keys[rows, columns], rows))]  # a stable sort
    starts = np.searchsorted(rows, np.arange(len(keys)))
    least: Integers = in_order[starts[:, None] + np.arange(count)]
    return least


def _without_themselves(indices: Integers, rows: slice) -> Integers:
    """One fewer in each row: the object itself, or else the last."""
    dropped = indices == np.arange(rows.start, rows.stop)[:, None]
    dropped[~dropped.any(axis=1), -1] = True
    others: Integers = indices[~dropped].reshape(len(indices), -1)
    return others


def nearest_rows(
    pairwise: Callable[[Any, Any], Any], X: Any, Y: Any, k: int, *, largest_first: bool
) -> NearestRows:
    """Search Y for each row of X, or without Y the other rows of X."""
    if isinstance(k, bool) or not isinstance(k, Integral) or int(k) < 1:
        raise InputError(f"k is how many neighbours to find: 1 or more, and not {quoted(k)}.")
    X = _checked_table(X, "X")
    searched = X if Y is None else _checked_table(Y, "Y")
    with part_of_the_work(0, 0):  # read X whole, so that a fault is given its true row
        pairwise(X, _some_rows(searched, slice(1)))
    if Y is None and len(X) < 2:
        raise InputError("There is only one row, so it has no neighbour.")
    wanted = min(int(k) + 1 if Y is None else int(k), len(searched))
    indices, values = [], []
    for rows in blocks(len(X), max(1, _BAND_CELLS // len(searched))):
        with part_of_the_work(rows.start / len(X), rows.stop / len(X)):
            band = np.asarray(pairwise(_some_rows(X, rows), searched))
        keys = -band if largest_first else band.copy()
        keys[np.isnan(keys)] = np.inf
        found = _least(keys, wanted)
        if Y is None:
            found = _without_themselves(found, rows)
        indices.append(found)
        values.append(np.take_along_axis(band, found, axis=1))
    return NearestRows(np.concatenate(indices), np.concatenate(values))
