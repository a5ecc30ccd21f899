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
from proximity.measures.inputs import Floats, Integers
from proximity.measures.tiles import Watcher, unwatched, watched
from proximity.tables.labels import as_labels
from proximity.tables.sheet import Sheet
from proximity.tables.spellings import BITS, MISSING, is_number

_RESTARTS = 20


def _k_means(rows: Floats, count: int, watcher: Watcher) -> Integers:
    """The tightest clusters from several random starts."""
    from scipy.cluster import vq

    random = np.random.default_rng(0)
    fits = []
    for done in range(_RESTARTS):
        watcher(done / _RESTARTS)
        centres, _ = vq.kmeans(rows, count, iter=1, thresh=1e-12, rng=random)
        labels, distances = vq.vq(rows, centres)
        fits.append((distances @ distances, labels))
    _, tightest = min(fits, key=lambda fit: fit[0])
    return tightest.astype(np.intp) + 1


def _ward(rows: Floats, count: int, watcher: Watcher) -> Integers:
    """From our own distances, which are quicker than SciPy's and can be stopped."""
    from scipy.cluster.hierarchy import fcluster, linkage
    from scipy.spatial.distance import squareform

    with watched(lambda share: watcher(share / 2)):
        distances = squareform(MEASURES["euclidean"].pairwise(rows), checks=False)
    return fcluster(linkage(distances, "ward"), count, "maxclust").astype(np.intp)


METHODS = {"k-means": _k_means, "Hierarchical (Ward)": _ward}


def bytes_for_clusters(table: pd.DataFrame, method: str) -> int:
    """The most memory that a method takes. Ward holds a matrix, and its upper half again."""
    rows, columns = table.shape
    distances = 12 * rows**2 if METHODS[method] is _ward else 0
    return distances + 48 * rows * columns


def find_clusters(
    table: pd.DataFrame,
    method: str,
    count: int,
    *,
    standardized: bool,
    watcher: Watcher = unwatched,
) -> tuple["pd.Series[Any]", tuple[str, ...]]:
    """Each usable row's cluster, by position in the table, and notes on the data that was used."""
    check_size(table)
    prepared = prepare(table, "euclidean", standardized=standardized)
    rows = prepared.data.to_numpy()
    rows = rows / (np.abs(rows).max() or 1)
    different = len(np.unique(rows, axis=0))
    if different < count:
        raise InputError(
            f"{count} clusters need as many different rows, and there are {different}."
        )
    return pd.Series(METHODS[method](rows, count, watcher), prepared.rows), prepared.notes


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
