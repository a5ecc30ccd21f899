"""A table that already holds the distances between its rows."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import ClassVar

import numpy as np
import pandas as pd

from proximity.errors import counted
from proximity.measures.inputs import Floats, Integers
from proximity.measures.numeric.formulas import euclidean
from proximity.measures.properties import Finding, check_properties
from proximity.measures.tiles import WHOLE_ROWS, Tiling
from proximity.tables.distances import distance_matrix
from proximity.tables.sheet import Sheet


@dataclass(frozen=True)
class GivenMatrix:
    """It stands in for `Prepared` wherever only the distances are needed."""

    title: ClassVar[str] = "Given distance"
    is_similarity: ClassVar[bool] = False
    warning: ClassVar[str] = ""
    why_undefined: ClassVar[str] = "The table gives no distance between them."

    data: pd.DataFrame  # square, with the objects' names on both sides
    notes: tuple[str, ...]

    @property
    def rows(self) -> Integers:
        """The positions in the table of the rows that were kept, which is all of them."""
        return np.arange(len(self.data))

    def went_in(self, sheet: Sheet) -> str:
        """Which of the file's rows and columns the results rest on."""
        return (
            f"Used all {counted(len(sheet), 'row')}, "
            f"and {len(self.data):,} of {counted(len(sheet.columns), 'column')}."
        )

    def nearest_to(self, row: int, count: int) -> tuple[Integers, Floats]:
        """The positions of the rows nearest to one, which may include itself, and their values."""
        distances: Floats = self.data.iloc[row].to_numpy(dtype=float)
        positions = np.argsort(distances, kind="stable")[:count]
        return positions, distances[positions]

    def blocks(self) -> Iterator[pd.DataFrame]:
        """The whole matrix, as one block."""
        yield self.data

    def whole(self) -> Floats:
        """Every pair, in an array that the caller may overwrite."""
        return self.data.to_numpy(dtype=float, copy=True)

    def findings(self) -> list[Finding]:
        """The three properties of a metric. Any two rows are taken to be different objects."""
        values = self.whole()

        def look_up(*_: object) -> Tiling:
            def tile(rows: slice, columns: slice, out: Floats) -> None:
                out[...] = values[rows, columns]

            return Tiling(tile, WHOLE_ROWS)  # which is not mirrored, so asymmetry shows

        # A dissimilarity whose objects are the rows' positions, and whose matrix is the given one.
        as_measure = replace(euclidean, kernel=look_up)
        return check_properties(as_measure, self.rows[:, None], names=list(self.data.index))


def _holds_similarities(table: pd.DataFrame) -> bool:
    """Whether the same names are on both sides, and the diagonal has 1s that nothing exceeds."""
    has_same_names = list(map(str, table.index)) == list(map(str, table.columns))
    if not has_same_names or any(dtype.kind not in "iuf" for dtype in table.dtypes):
        return False
    values = table.to_numpy(dtype=float, na_value=np.nan)
    return bool((values.diagonal() == 1).all() and not (values > 1).any())


def as_given(table: pd.DataFrame) -> GivenMatrix | None:
    """The table as a matrix of distances, or None if its columns are attributes."""
    if table.shape[0] != table.shape[1]:
        return None
    holds_similarities = _holds_similarities(table)
    matrix = distance_matrix(1 - table if holds_similarities else table)
    if matrix is None:
        return None
    objects = counted(len(matrix), "object")
    if holds_similarities:
        notes = [f"This table holds the similarities s between {objects}. The distances are 1 − s."]
    else:
        notes = [f"This table already holds the distances between {objects}. None was computed."]
    values = matrix.to_numpy()
    if not np.array_equal(values, values.T, equal_nan=True):
        notes.append("Where the two directions between a pair differ, the map uses their mean.")
    if (values < 0).any():
        notes.append("The map takes a negative distance as 0.")
    return GivenMatrix(matrix, tuple(notes))
