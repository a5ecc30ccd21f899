"""The clustering lesson. Each column of its grid is one clustering of the objects."""

import numpy as np
import pandas as pd

from proximity.errors import InputError
from proximity.lessons.clustering.examples import EXAMPLES
from proximity.lessons.clustering.overlapping import PairComparison, allows_overlap
from proximity.lessons.comparison import Comparison, plain_index
from proximity.lessons.lesson import Lesson
from proximity.lessons.state import State
from proximity.measures import MEASURES, family
from proximity.measures.clustering import formulas as clustering
from proximity.measures.clustering.contingency import Contingency
from proximity.measures.clustering.family import ClusteringMeasure
from proximity.tables.spellings import MISSING
from proximity.working.numerals import short
from proximity.working.steps import Table

ALSO = "&"  # between the labels of an object that is in several clusters
NOISE_TITLES = {"cluster": "One cluster", "singletons": "Singletons", "omit": "Left out"}
MAXIMUM_TITLES = {
    "mean": "Mean pair count (usual)",
    "min": "Smaller pair count (module)",
    "max": "Larger pair count",
}


class ObjectsDifferError(InputError):
    """Some objects are in only one of the two clusterings."""


def labels_in(cell: str) -> list[str]:
    """The clusters that a cell puts its object in: none, one, or several."""
    labels = (label.strip() for label in cell.split(ALSO))
    return list(dict.fromkeys(label for label in labels if label.lower() not in MISSING))


def groups_of(state: State, column: int) -> dict[str, list[str]]:
    """A clustering's members, by cluster."""
    groups: dict[str, list[str]] = {}
    for name, cell in zip(state.object_names, state.column(column), strict=True):
        for label in labels_in(cell):
            groups.setdefault(label, []).append(name)
    return groups


def _refusal(state: State, labels: list[list[list[str]]], rows: list[int]) -> InputError | None:
    """Why the chosen pair is not two partitions of the same objects, if it is not."""
    others = "Only pair precision, recall and F-score are defined then."
    for column in (state.x, state.y):
        if shared := [k for k in rows if len(labels[column][k]) > 1]:
            return state.fault(shared[0], column, f"it is in more than one cluster. {others}")
    for column in (state.x, state.y):
        if absent := [k for k in rows if not labels[column][k]]:
            more = f" That goes for {len(absent) - 1} more." if len(absent) > 1 else ""
            fault = state.fault(absent[0], column, f"the label is missing.{more} {others}")
            return ObjectsDifferError(str(fault))
    return None


def _on_any_groups(state: State, objects: set[str], remark: str) -> Comparison:
    sides = {}
    for column, name in enumerate(state.attribute_names):
        groups = [[m for m in group if m in objects] for group in groups_of(state, column).values()]
        if any(groups):
            sides[name] = groups
    x, y = (list(sides).index(state.attribute_names[k]) for k in (state.x, state.y))
    return PairComparison(MEASURES[state.measure], pd.Series(sides), x, y, {}, remark)


def compare(state: State) -> Comparison:
    """Read the grid. Clusterings that cannot be compared with the chosen pair are passed over."""
    labels = [list(map(labels_in, state.column(k))) for k in range(len(state.attributes))]
    everyone = range(len(state.rows))
    rows = [k for k in everyone if not state.common or (labels[state.x][k] and labels[state.y][k])]
    if not all(any(labels[column][k] for k in rows) for column in (state.x, state.y)):
        raise InputError("No object has a label in both clusterings. Type some labels.")
    measure, names = MEASURES[state.measure], state.attribute_names
    remark = f"Only the {len(rows)} common objects are compared." * (len(rows) < len(everyone))
    objects = [state.object_names[k] for k in rows] if remark else state.object_names
    if refusal := _refusal(state, labels, rows):
        if not allows_overlap(measure):
            raise refusal
        return _on_any_groups(state, set(objects), remark)
    usable = [c for c, column in enumerate(labels) if all(len(column[k]) == 1 for k in rows)]
    cells = np.array([[labels[c][k][0] for k in rows] for c in usable], dtype=object)
    data = pd.DataFrame(
        cells, plain_index([names[c] for c in usable]), plain_index(objects), object
    )
    params = noise_params(state)
    if "max_index" in measure.parameters and state.max_index != "mean":
        params["max_index"] = state.max_index
    return Comparison(measure, data, usable.index(state.x), usable.index(state.y), params, remark)


def noise_params(state: State) -> dict[str, str]:
    """What to do with the noise label, if it is anything but one more cluster."""
    rule = {"noise": state.noise.strip(), "noise_as": state.noise_as}
    return {} if state.noise_as == "cluster" else rule


def crossed(state: State, comparison: Comparison) -> Contingency:
    """The chosen pair's contingency table."""
    if isinstance(comparison, PairComparison):
        raise InputError("This view needs two partitions of the same objects.")
    return Contingency.of(
        *comparison.data.to_numpy()[[comparison.x, comparison.y]], **noise_params(state)
    )


def conventions(table: Contingency) -> Table:
    """Each of the module's measures, beside its usual form where that differs."""

    def value(measure: ClusteringMeasure, **params: str) -> str:
        return short(measure.of_table(table, **params))

    same = [
        clustering.pair_precision,
        clustering.pair_recall,
        clustering.pair_f_score,
        clustering.rand,
        clustering.fowlkes_mallows,
    ]
    adjusted = value(clustering.adjusted_rand), value(clustering.adjusted_rand, max_index="min")
    information = value(clustering.mutual_information), value(clustering.strehl_mutual_information)
    rows = [(each.title, value(each), "the same") for each in same]
    rows += [("Adjusted Rand index", *adjusted), ("Mutual information", *information)]
    return Table(("Measure", "Usual", "Module"), tuple(rows))


LESSON = Lesson(
    "clustering",
    EXAMPLES,
    tuple(family("clustering")),
    compare,
    column_noun="clustering",
    compares_columns=True,
    most_objects=2000,
    most_columns=6,
)
