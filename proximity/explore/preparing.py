"""Get a typed table ready for a measure, and say what was done to it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from proximity.errors import InputError, counted, listed, quoted
from proximity.measures import MEASURES, Measure, family
from proximity.measures.inputs import Integers
from proximity.measures.numeric.covariance import standardize
from proximity.measures.tiles import blocks

_BLOCK_CELLS = 4 * 10**6


def _is_numeric(column: "pd.Series[Any]") -> bool:
    return column.dtype.kind in "iufb"


def _is_binary(column: "pd.Series[Any]") -> bool:
    return _is_numeric(column) and bool(column.dropna().isin([0, 1]).all())


def suited_measures(table: pd.DataFrame) -> list[str]:
    """The measures that can use some of a table's columns, the likeliest first."""
    columns = [column for _, column in table.items()]
    numbers = [column for column in columns if _is_numeric(column)]
    bits = [column for column in numbers if _is_binary(column)]
    binary = ["jaccard", "simple_matching", *family("binary")] if bits else []
    numeric = ["standardized_euclidean", "euclidean", *family("numeric")] if numbers else []
    if bits and len(bits) == len(columns):
        order = [*binary, "gower", *numeric]
    elif len(numbers) == len(columns) and not bits and table.notna().all(axis=None):
        order = [*numeric, "gower"]
    else:
        order = (
            ["gower", *binary, *numeric]
            if 2 * len(bits) > len(numbers)
            else ["gower", *numeric, *binary]
        )
    return list(dict.fromkeys(order))


@dataclass(frozen=True)
class Prepared:
    """The rows and columns that a measure can use, with notes on what was left out or scaled."""

    measure: Measure  # fitted to the data
    data: pd.DataFrame
    notes: tuple[str, ...]
    rows: Integers  # the positions in the table of the rows that were kept

    def against_all(self, rows: slice | list[int]) -> pd.DataFrame:
        """Some rows of the matrix."""
        matrix: pd.DataFrame = self.measure.pairwise(self.data.iloc[rows], self.data)
        return matrix

    def blocks(self) -> Iterator[pd.DataFrame]:
        """The whole matrix, a block of rows at a time, so that memory stays small."""
        size = len(self.data)
        if size**2 <= _BLOCK_CELLS:
            return iter([self.measure.pairwise(self.data)])
        return map(self.against_all, blocks(size, _BLOCK_CELLS // size + 1))


def _usable_columns(table: pd.DataFrame, measure: Measure) -> tuple[pd.DataFrame, list[str]]:
    if measure.family == "mixed":
        return table, []
    if measure.family == "attribute":
        if table.shape[1] != 1:
            raise InputError(
                f"{measure.title} compares one column, and there are {table.shape[1]}."
            )
        return table, []
    needs = "0 and 1, or yes and no" if measure.family == "binary" else "numbers"
    usable = [
        _is_binary(column) if measure.family == "binary" else _is_numeric(column)
        for _, column in table.items()
    ]
    if not any(usable):
        raise InputError(
            f"{measure.title} needs columns of {needs}, and there are none. Try gower."
        )
    left_out = [quoted(name) for name, keep in zip(table.columns, usable, strict=True) if not keep]
    notes = [f"Left out {listed(left_out)}: this measure needs {needs}."] if left_out else []
    return table.loc[:, usable].astype(float), notes


def prepare(
    table: pd.DataFrame,
    name: str,
    *,
    standardized: bool = False,
    asymmetric: Sequence[str] = (),
    **params: Any,
) -> Prepared:
    """Choose columns, deal with missing values and scale. Unnamed rows are numbered from 1."""
    measure = MEASURES[name]
    if isinstance(table.index, pd.RangeIndex):
        table = table.set_axis(pd.Index(np.arange(1, len(table) + 1)))
    if not table.shape[1]:
        raise InputError("No column is left to compare.")
    rows = np.arange(len(table))
    if measure.family == "clustering":
        note = "Each column is one clustering of the rows."
        return Prepared(measure.fit(table.T, **params), table.T, (note,), rows)
    data, notes = _usable_columns(table, measure)
    gaps = data.isna().to_numpy()
    if not gaps.any():
        notes.append("No value is missing.")
    elif measure.family == "mixed":
        notes.append(
            f"Each pair skips a column where either value is missing ({gaps.sum():,} cells)."
        )
        if len(sparse := data.index[np.flatnonzero(gaps.mean(axis=1) > 0.5)[:50]]):
            names = listed(list(map(quoted, sparse)), most=4)
            notes.append(f"Rows that lack most values can seem close to anything: {names}.")
    else:
        patchy = np.asarray(gaps.any(axis=1))
        if patchy.all():
            worst = quoted(data.columns[gaps.sum(0).argmax()])
            raise InputError(f"Every row has a missing value, most often in {worst}. Try gower.")
        names = listed([quoted(label) for label in data.index[patchy][:50]], most=4)
        shown = f": {names}" if patchy.sum() <= 50 else ""
        notes.append(f"Left out {counted(int(patchy.sum()), 'row')} with missing values{shown}.")
        data, rows = data[~patchy], rows[~patchy]
    if standardized and measure.family == "numeric" and not measure.scaling:
        data = pd.DataFrame(standardize(data.to_numpy())[0], data.index, data.columns)
        notes.append("Each column was standardised to mean 0 and standard deviation 1.")
    else:
        notes.append(measure.scaling or "The data was not scaled.")
    if asymmetric and "asymmetric" in measure.parameters:
        params["asymmetric"] = list(asymmetric)
    if "levels" in measure.parameters:
        if data.dtypes.iloc[0] != "category":
            raise InputError("Give the column's levels in order, as its type: low<mid<high.")
        params["levels"] = list(data.iloc[:, 0].cat.categories)
    return Prepared(measure.fit(data, **params), data, tuple(notes), rows)
