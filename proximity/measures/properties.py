"""The course's properties of a measure, checked on the user's own data."""

from collections.abc import Iterator, KeysView, Mapping, Sequence, Sized, ValuesView
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from proximity.errors import InputError
from proximity.measures.binary.counts import read_bits
from proximity.measures.binary.sets import SETS
from proximity.measures.clustering.codes import coded
from proximity.measures.inputs import Floats, as_table, is_sparse, same_width
from proximity.measures.keyed import objects_in
from proximity.measures.measure import Measure
from proximity.measures.mixed.columns import as_frame
from proximity.measures.sparse import sparse_numbers
from proximity.working.numerals import short

_TOLERANCE = 1e-12


@dataclass(frozen=True)
class Finding:
    """A property. Where it fails, `objects` are the rows at fault and `detail` says how."""

    statement: str
    objects: tuple[int, ...] = ()
    detail: str = ""

    @property
    def holds(self) -> bool:
        """Whether every pair or triple in the data satisfies it."""
        return not self.objects


def _named_rows(measure: Measure, objects: Mapping[Any, Any]) -> pd.DataFrame:
    rows = _in_rows(measure, list(objects.values()))
    if isinstance(rows, list):
        if not all(isinstance(row, Sized) and not isinstance(row, str) for row in rows):
            raise InputError("Give each object in the dict as a row of values.")
        for row in rows:
            same_width(len(rows[0]), len(row))
    return pd.DataFrame(rows).set_axis(pd.Index(list(objects)))


def _in_rows(measure: Measure, data: Any) -> Any:
    """The objects in the order of the matrix, with labelled attributes lined up."""
    if isinstance(data, Mapping):  # objects by name; for Gower, columns by name, as in pairwise
        if measure.family == "attribute":
            return pd.Series(data, dtype=object)
        if measure.family == "mixed":
            return as_frame(data)
        if all(_is_whole(measure, each) for each in data.values()):
            return pd.Series(data, dtype=object)
        return _named_rows(measure, data)
    if isinstance(data, Iterator | KeysView | ValuesView):  # rows are needed twice, by position
        data = list(data)
    if measure.family == "binary" and isinstance(data, list | tuple):
        data = [read_bits(row) if isinstance(row, str) else row for row in data]
    return data if objects_in(data, dict) and measure.family == "numeric" else as_table(data)


def _is_whole(measure: Measure, item: Any) -> bool:
    """Whether the measure takes an object as it is, and not as a row of a table."""
    return isinstance(item, SETS) or (measure.family == "numeric" and isinstance(item, str | dict))


def _identity(item: Any) -> Any:
    """What equal sets or dicts share. A count of 0 is the same as no count."""
    if isinstance(item, dict):
        return frozenset((key, value) for key, value in item.items() if value != 0)
    return frozenset(item)


def _equal_rows(measure: Measure, data: Any) -> Any:
    if is_sparse(data):
        table = sparse_numbers(data, "the data")
        stored = map(slice, table.indptr[:-1], table.indptr[1:])
        data = [dict(zip(table.indices[row], table.data[row], strict=True)) for row in stored]
    if objects_in(data, (*SETS, dict)) and measure.family in ("binary", "numeric"):
        data = np.fromiter(map(_identity, data), object)
    rows = np.asarray(data, dtype=object).reshape(len(data), -1)
    if measure.family == "clustering":  # only the grouping matters, not the labels
        rows = np.array([coded(row, "the data").codes for row in rows])
    codes = np.array([pd.factorize(column)[0] for column in rows.T]).T
    kinds = np.unique(codes, axis=0, return_inverse=True)[1].ravel()
    return kinds[:, None] == kinds


def _first(faults: Any) -> tuple[int, ...]:
    return tuple(np.argwhere(faults)[0].tolist()) if faults.any() else ()


def _symmetry(values: Floats, letter: str, names: list[str]) -> Finding:
    statement = f"Symmetry: {letter}(x, y) = {letter}(y, x)."
    pair = _first(~np.isclose(values, values.T, 1e-9, 1e-15, equal_nan=True))
    if not pair:
        return Finding(statement)
    i, j = pair
    a, b = names[i], names[j]
    there, back = short(values[i, j]), short(values[j, i])
    return Finding(
        statement, pair, f"{letter}({a}, {b}) = {there}, but {letter}({b}, {a}) = {back}."
    )


def _positivity(values: Floats, equal: Any, names: list[str]) -> Finding:
    statement = "Positivity: d(x, y) ≥ 0, and it is 0 exactly when x = y."
    is_wrong = np.where(equal, values != 0, values <= 0)
    pair = _first(is_wrong & ~np.isnan(values))
    if not pair:
        return Finding(statement)
    i, j = pair
    relation = "are equal" if equal[pair] else "differ"
    detail = f"{names[i]} and {names[j]} {relation}, but d = {short(values[pair])}."
    return Finding(statement, pair, detail)


def _triangle(values: Floats, names: list[str]) -> Finding:
    statement = "Triangle inequality: d(x, z) ≤ d(x, y) + d(y, z)."
    for y in range(len(values)):
        by_way_of_y = values[:, y, None] + values[y]
        pair = _first(values > by_way_of_y * (1 + 1e-9))
        if pair:
            x, z = pair
            return Finding(
                statement,
                (x, y, z),
                f"From {names[x]} to {names[z]} is {short(values[x, z])}, but by way of {names[y]} "
                f"it is only {short(values[x, y])} + {short(values[y, z])}.",
            )
    return Finding(statement)


def _maximum(values: Floats, equal: Any, names: list[str], top: float) -> Finding:
    if np.isinf(top) and not np.isnan(values).all():
        top = float(np.nanmax(values))
    statement = f"Maximum: s(x, y) reaches {short(top)} only if x = y."
    pair = _first((values >= top - _TOLERANCE) & ~equal)
    if not pair:
        return Finding(statement)
    detail = f"{names[pair[0]]} and {names[pair[1]]} differ, but s = {short(values[pair])}."
    return Finding(statement, pair, detail)


def check_properties(
    measure: Measure, data: Any, /, *, names: Sequence[object] | None = None, **params: Any
) -> list[Finding]:
    """The three metric axioms of a dissimilarity, or the two properties of a similarity.

    >>> import proximity
    >>> corner = [[0, 0], [0, 1], [1, 1]]
    >>> check_properties(proximity.minkowski, corner, names="ABC", order=0.5)[2].detail
    'From A to C is 4, but by way of B it is only 1 + 1.'
    """
    if not isinstance(measure, Measure):
        raise InputError("Give the measure itself first, such as proximity.euclidean.")
    data = _in_rows(measure, data)
    # Passing the data twice computes both triangles, where one alone would be mirrored.
    matrix = measure.pairwise(data, data, **params)
    if names is None:
        labelled = isinstance(matrix, pd.DataFrame)
        names = list(matrix.index) if labelled else [f"object {k + 1}" for k in range(len(matrix))]
    if not isinstance(names, Sized) or len(names) != len(matrix):
        raise InputError(f"Give one name for each object: that is {len(matrix)}.")
    values, labels = np.asarray(matrix), list(map(str, names))
    equal = _equal_rows(measure, data)
    symmetry = _symmetry(values, measure.symbol, labels)
    if measure.kind == "similarity":
        return [_maximum(values, equal, labels, measure.range[1]), symmetry]
    return [_positivity(values, equal, labels), symmetry, _triangle(values, labels)]
