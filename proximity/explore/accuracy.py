"""How well a measure suits some classes: guess each row's class from its nearest neighbour."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pandas as pd

from proximity.errors import InputError, counted
from proximity.explore.agreement import RowLabels
from proximity.explore.preparing import Prepared, lacks_most_values
from proximity.measures.clustering.codes import natural_order
from proximity.measures.tiles import Watcher, unwatched, watched


class ClassScore(NamedTuple):
    """Of the `total` rows in a class, how many were guessed right."""

    label: str
    right: int
    total: int


@dataclass(frozen=True)
class NeighbourAccuracy:
    """The counts by class, with notes on any rows that could not take part."""

    classes: tuple[ClassScore, ...]
    notes: tuple[str, ...]

    @property
    def right(self) -> int:
        return sum(each.right for each in self.classes)

    @property
    def total(self) -> int:
        return sum(each.total for each in self.classes)

    @property
    def share(self) -> float:
        """The accuracy."""
        return self.right / self.total


def neighbour_accuracy(
    prepared: Prepared, classes: RowLabels, watcher: Watcher = unwatched
) -> NeighbourAccuracy:
    """Leave each row out in turn. `classes` has an entry for every row of the original table.

    A tie goes to the earlier row. A row with no class neither guesses nor is copied from. Nor
    does one that lacks most values, which would be the nearest to all that share the few it has.
    """
    if prepared.measure.family == "clustering":
        raise InputError(f"{prepared.measure.title} compares columns, and classes belong to rows.")
    own = pd.Series(classes.labels, dtype=object).iloc[prepared.rows]
    has_class = own.notna().to_numpy()
    if has_class.sum() < 2:
        raise InputError("At least 2 rows need a class, so that each has a neighbour to copy.")
    is_sparse = has_class & lacks_most_values(prepared.data).to_numpy()
    takes_part = has_class & ~is_sparse
    if takes_part.sum() < 2:
        raise InputError(
            "At least 2 rows need a value in half or more of the columns. "
            "Leave out the columns that are mostly empty."
        )
    codes, labels = pd.factorize(own[takes_part])
    with watched(watcher):
        nearest = prepared.measure.nearest(prepared.data[takes_part], k=1)
    has_neighbour = ~np.isnan(nearest.values[:, 0])
    is_right = has_neighbour & (codes[nearest.indices[:, 0]] == codes)
    right, totals = np.bincount(codes, is_right), np.bincount(codes)
    notes = []
    if not has_class.all():
        notes.append(f"Left out {counted(int((~has_class).sum()), 'row')} with no class.")
    if is_sparse.any():
        rows = counted(int(is_sparse.sum()), "row")
        notes.append(f"Left out {rows} with most values missing, which can seem close to anything.")
    if not has_neighbour.all():
        rows = counted(int((~has_neighbour).sum()), "row")
        notes.append(f"Counted as wrong: {rows} whose value is undefined with every other row.")
    scores = (
        ClassScore(str(labels[k]), int(right[k]), int(totals[k]))
        for k in natural_order(list(labels))
    )
    return NeighbourAccuracy(tuple(scores), tuple(notes))
