"""Clusterings of a table's rows: from a column of labels, or found by SciPy."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from proximity.errors import InputError, counted
from proximity.explore.overview import check_size
from proximity.explore.preparing import prepare
from proximity.measures import MEASURES
from proximity.measures.clustering.contingency import Contingency
from proximity.measures.clustering.family import ClusteringMeasure
from proximity.measures.inputs import Integers
from proximity.tables.frames import BITS, as_labels
from proximity.tables.layout import Sheet
from proximity.tables.spellings import MISSING, is_number

METHODS = ("k-means", "Hierarchical (Ward)")
_RESTARTS = 20


def find_clusters(
    table: pd.DataFrame, method: str, count: int, *, standardized: bool
) -> tuple["pd.Series[Any]", tuple[str, ...]]:
    """Each usable row's cluster, by position in the table, and notes on the data that was used."""
    from scipy.cluster import hierarchy, vq

    check_size(table)
    prepared = prepare(table, "euclidean", standardized=standardized)
    rows = prepared.data.to_numpy()
    rows = rows / (np.abs(rows).max() or 1)
    if (different := len(np.unique(rows, axis=0))) < count:
        raise InputError(
            f"{count} clusters need as many different rows, and there are {different}."
        )
    if method == "k-means":
        random = np.random.default_rng(0)
        tries = (
            vq.kmeans(rows, count, iter=1, thresh=1e-12, rng=random)[0] for _ in range(_RESTARTS)
        )
        labels = (
            min((vq.vq(rows, centres) for centres in tries), key=lambda fit: fit[1] @ fit[1])[0] + 1
        )
    else:
        labels = hierarchy.fcluster(hierarchy.linkage(rows, "ward"), count, "maxclust")
    return pd.Series(labels, prepared.rows), prepared.notes


@dataclass(frozen=True)
class Agreement:
    """Two clusterings, on the rows that both have a label for."""

    x: Any
    y: Any
    table: Contingency
    note: str
    scores: dict[str, float]


def agreement(first: "pd.Series[Any]", second: "pd.Series[Any]", **noise: str) -> Agreement:
    """Score two label columns by every clustering measure."""
    both = pd.DataFrame({"x": first, "y": second}).dropna()
    if both.empty:
        raise InputError("No row has a label on both sides.")
    lost = max(len(first), len(second)) - len(both)
    x, y = both.x.to_numpy(), both.y.astype(second.dtype).to_numpy()
    table = Contingency.of(x, y, **noise)
    measures = (each for each in MEASURES.values() if isinstance(each, ClusteringMeasure))
    note = f"Left out {counted(lost, 'row')} with no label on one side." if lost else ""
    scores = {}
    for measure in measures:
        try:
            scores[measure.name] = measure.of_table(table)
        except InputError as error:
            note += f" {measure.title} is left out. {error}"
    return Agreement(x, y, table, note, scores)


def label_column(sheet: Sheet, name: str) -> "pd.Series[Any]":
    """A column as labels, from its text: 1.1 and 1.10 are two clusters."""
    return pd.Series(as_labels(sheet.columns[name]), dtype=object)


def class_columns(sheet: Sheet) -> list[str]:
    """The columns that look like classes: a few values that repeat. Words come before codes."""
    found = {}
    for name, cells in sheet.columns.items():
        values = {cell.lower() for cell in set(cells)} - MISSING
        are_codes = all(value in BITS or is_number(value) for value in values)
        if 1 < len(values) <= min(len(cells) / 2, 5 if are_codes else 12):
            found[name] = are_codes
    return sorted(found, key=found.__getitem__)


def rows_in_each_class(sheet: Sheet, name: str, rows: Integers) -> dict[str, list[int]]:
    """Positions within `rows`, grouped by a column's label."""
    labels = as_labels(sheet.columns[name]) if name else ["all"] * len(sheet)
    groups: dict[str, list[int]] = {}
    for position, row in enumerate(rows):
        groups.setdefault(labels[row] or "missing", []).append(position)
    return groups
