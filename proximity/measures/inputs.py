"""Turn what users pass into float arrays, or say which cell is wrong."""

import math
from collections.abc import Iterable, Mapping, Sequence
from operator import length_hint
from typing import Any, cast

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from proximity.errors import InputError, counted, listed, quoted
from proximity.working.tree import Axis
from proximity.working.typed import LARGEST, USABLE_NUMBER

Floats = NDArray[np.float64]
Integers = NDArray[np.intp]
Labels = Sequence[Any] | pd.Index | None
NEGATIVE = "is negative. This measure takes counts or shares, which are 0 or more."
_FLOAT = np.dtype(float)
_UNLABELLED = frozenset([np.ndarray, list, tuple])
_LABELLED = (pd.Series, pd.DataFrame)
_NOT_REAL = (complex, np.complexfloating, np.datetime64, np.timedelta64)  # `float` may take these
UNORDERED = (set, frozenset)


def is_missing(value: Any) -> bool:
    """Whether one value is None, NaN or one of pandas' own markers."""
    return pd.api.types.is_scalar(value) and pd.isna(value)


def is_sparse(values: Any) -> bool:
    """Whether it is one of SciPy's sparse matrices or arrays. This needs no import of SciPy."""
    return type(values) not in _UNLABELLED and hasattr(type(values), "tocsr")


def label_at(labels: Labels, position: int) -> str:
    """How a message refers to a row or a column: by its name, or counted from 1."""
    if labels is None or isinstance(labels, pd.RangeIndex):
        return str(position + 1)
    return quoted(labels[position])


def in_order(values: Any, labels: Labels) -> Any:
    """Put a Series, a dict or a DataFrame's columns in the order of `labels`."""
    if isinstance(values, Mapping) and not is_sparse(values):  # SciPy's DOK matrix is a dict
        values = pd.Series(values, dtype=object)
    if labels is None or not isinstance(values, _LABELLED):
        return values
    own = values.axes[-1]
    wanted = labels if isinstance(labels, pd.Index) else pd.Index(labels)
    if own.equals(wanted):
        return values
    odd = own.to_flat_index().symmetric_difference(wanted.to_flat_index(), sort=False)
    if len(odd):
        raise InputError(
            f"The labels do not match: only one side has {listed(list(map(quoted, odd)))}."
        )
    if not (own.is_unique and wanted.is_unique):
        raise InputError("The labels repeat and are in different orders, so they cannot be paired.")
    return values.take(own.get_indexer(wanted), axis=cast(Any, values.ndim - 1))


def attribute_labels(values: Any) -> Labels:
    """The attribute names of a Series or a DataFrame."""
    return values.axes[-1] if isinstance(values, _LABELLED) else None


def shared_labels(first: Any, second: Any) -> Labels:
    """The attribute names of two objects or tables that are paired, whichever brings them."""
    labels, others = attribute_labels(first), attribute_labels(second)
    if labels is None and not isinstance(others, pd.RangeIndex):
        return others
    return labels


def aligned(x: Any, y: Any) -> tuple[Any, Any]:
    """Two Series, or two dicts, are paired by label and not by position."""
    if type(x) in _UNLABELLED and type(y) in _UNLABELLED:
        return x, y
    x = in_order(x, None)
    return x, in_order(y, attribute_labels(x))


def _stacked(rows: Sequence[Any]) -> Any:
    from scipy.sparse import vstack

    flat = [row.reshape((1, -1)) if row.ndim == 1 else row for row in rows]
    for row in flat:
        same_width(flat[0].shape[1], row.shape[1])
    return vstack(flat)


def as_table(table: Any) -> Any:
    """A list of Series or of dicts is a DataFrame, so that its rows too are paired by label."""
    if isinstance(table, pd.Series) and len(table) and all(isinstance(row, dict) for row in table):
        return pd.DataFrame(as_table(table.tolist())).set_axis(table.index)
    if not isinstance(table, list | tuple) or not table:
        return table
    if all(map(is_sparse, table)):
        return _stacked(table)
    if not all(isinstance(row, pd.Series | dict) for row in table):
        return table
    return pd.DataFrame([aligned(table[0], row)[1] for row in table])


def attribute_axis(labels: Labels, count: int) -> Axis:
    """What a sum over attributes runs along."""
    if labels is None or isinstance(labels, pd.RangeIndex):
        return Axis("k", "$k$", [str(k + 1) for k in range(count)])
    return Axis("k", "Attribute", list(map(str, labels)))


def place_of(values: Any, position: Sequence[int], what: str) -> str:
    """Where a cell is, in words."""
    if not position:
        return what
    column = label_at(attribute_labels(values), position[-1])
    if len(position) == 1:
        return f"{what}, attribute {column}"
    rows = values.index if isinstance(values, pd.DataFrame) else None
    return f"{what}, row {label_at(rows, position[0])}, column {column}"


def as_a_list(what: str) -> str:
    """What to say when one set, dict or string is given in place of a table."""
    return (
        f"Give {what} as a list of objects, or as a Series of named ones. "
        "If there is only one object, put it in a list."
    )


def _wrong_shape(array: NDArray[Any], dimensions: int, what: str) -> str:
    """How to give it instead."""
    first = array.flat[0]
    if dimensions == 2 and array.ndim == 0 and isinstance(first, set | frozenset | dict | str):
        return as_a_list(what)
    if isinstance(first, UNORDERED):
        return (
            "Only the binary coefficients, such as jaccard, compare sets. Give them two sets "
            "for one value, or a list of sets for a matrix."
        )
    shape = ["one number", "a list of numbers", "a table with one object a row"][dimensions]
    if dimensions == 2 and array.ndim == 1 and np.iterable(first):
        return f"Give {what} as {shape}. If each value is a whole row, use .tolist()."
    return f"Give {what} as {shape}."


def refuse_ragged(rows: Iterable[Any], what: str) -> None:
    """Every row must be as long as the first."""
    sizes = [length_hint(row) if pd.api.types.is_list_like(row) else 1 for row in rows]
    for position, size in enumerate(sizes, 1):
        if size != sizes[0]:
            first = counted(sizes[0], "value")
            raise InputError(f"In {what}, row 1 has {first} and row {position} has {size}.")


def shaped_array(values: Any, dimensions: int, what: str) -> NDArray[Any]:
    """Cells of any type, as an array that has this many dimensions and is not empty."""
    try:
        if isinstance(values, np.ma.MaskedArray):
            holds_nan = float if values.dtype.kind in "fiub" else object
            values = np.ma.filled(values.astype(holds_nan), math.nan)
        array = np.asarray(values)
    except ValueError:
        refuse_ragged(values, what)
        raise InputError(f"In {what}, each cell must hold one value, not a collection.") from None
    if not array.size:
        raise InputError(f"There is nothing in {what}.")
    if array.ndim != dimensions:
        raise InputError(_wrong_shape(array, dimensions, what))
    return array


def _as_float(cell: Any) -> float:
    try:
        return math.nan if isinstance(cell, _NOT_REAL) else float(cell)
    except (TypeError, ValueError):
        return math.nan
    except OverflowError:
        return math.inf


def as_floats(cells: NDArray[Any]) -> Floats:
    """Cells as float64, with NaN for any that is not a number."""
    if cells.dtype.kind in "fiub":
        return cells.astype(float, copy=False)
    return np.array([_as_float(cell) for cell in cells.flat]).reshape(cells.shape)


def numbers(values: Any, dimensions: int, what: str) -> Floats:
    """Finite float64 values, so that narrow integers cannot wrap."""
    cells = shaped_array(values, dimensions, what)
    floats = as_floats(cells)
    if np.minimum.reduce(floats, None) >= -LARGEST and np.maximum.reduce(floats, None) <= LARGEST:
        return floats
    position = tuple(np.argwhere(~(np.abs(floats) <= LARGEST))[0])
    cell = cells[position]
    fault = "a value is missing" if is_missing(cell) else f"{quoted(cell)} is not {USABLE_NUMBER}"
    raise InputError(f"In {place_of(values, position, what)}: {fault}.")


def refuse_negatives(floats: Floats, values: Any, what: str) -> None:
    """For a measure of counts or shares. `floats` were read from `values`."""
    if np.minimum.reduce(floats, None) < 0:
        position = tuple(np.argwhere(floats < 0)[0])
        raise InputError(f"In {place_of(values, position, what)}: {floats[position]:g} {NEGATIVE}")


def same_width(first: int, second: int) -> None:
    """Refuse two objects whose attributes cannot be paired."""
    if first != second:
        raise InputError(
            f"The first object has {counted(first, 'attribute')} and the second has {second}. "
            "Both need the same attributes."
        )


def plain_pair(x: Any, y: Any, below: float = math.inf) -> tuple[Floats, Floats] | None:
    """The usual call, quickly: two arrays or lists of numbers of modest size. Otherwise None."""
    if type(x) not in _UNLABELLED or type(y) not in _UNLABELLED:
        return None
    try:
        x, y = np.asarray(x), np.asarray(y)
    except ValueError:
        return None
    if x.dtype is not _FLOAT or y.dtype is not _FLOAT:
        if x.dtype.kind not in "fiub" or y.dtype.kind not in "fiub":
            return None
        x, y = x.astype(float), y.astype(float)
    is_shaped = x.ndim == 1 and x.size and x.shape == y.shape
    if is_shaped and math.sqrt(np.vdot(x, x)) < below and math.sqrt(np.vdot(y, y)) < below:
        return x, y  # a NaN, or a number that is too large, would have shown in a square
    return None


def number_pair(x: Any, y: Any) -> tuple[Floats, Floats]:
    """Two objects with the same number of attributes."""
    bare_x, bare_y = (each.values if type(each) is pd.Series else each for each in (x, y))
    pair = plain_pair(bare_x, bare_y)
    if pair is not None:
        return pair
    first, second = numbers(x, 1, "the first object"), numbers(y, 1, "the second object")
    same_width(len(first), len(second))
    return first, second


def number_tables(X: Any, Y: Any) -> tuple[Floats, Floats]:
    """Two tables with the same columns. Without Y, the same array twice."""
    first = np.ascontiguousarray(numbers(X, 2, "the data"))
    if Y is None:
        return first, first
    second = np.ascontiguousarray(numbers(in_order(Y, attribute_labels(X)), 2, "the second table"))
    same_width(first.shape[1], second.shape[1])
    return first, second.view()


def checked_weights(weights: Any, labels: Labels, count: int) -> Floats:
    """One weight for each attribute, none negative."""
    if labels is None and isinstance(weights, Mapping) and weights.keys() == set(range(count)):
        weights = in_order(weights, range(count))  # the keys are the columns' positions
    values = numbers(in_order(weights, labels), 1, "the weights")
    if len(values) != count:
        raise InputError(
            f"Give one weight for each attribute: that is {count}, and you gave {len(values)}."
        )
    position = int(values.argmin())
    if values[position] < 0:
        raise InputError(
            f"The weight of attribute {label_at(labels, position)} is {values[position]:g}. "
            "A weight cannot be negative."
        )
    return values.copy()  # a fitted measure keeps them
