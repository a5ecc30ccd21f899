"""What the clustering pictures draw: the clusters, and the pairs that agree."""

from typing import Any

from proximity.lessons.cell_edits import set_cell
from proximity.lessons.clustering.lab import labels_in, noise_labels
from proximity.lessons.clustering.shuffles import chance_measures
from proximity.lessons.meters import meter
from proximity.lessons.state import State
from proximity.measures.clustering.codes import natural_order
from proximity.measures.clustering.contingency import Contingency

MOST_DRAWN = 60
MOST_IN_TRIANGLE = 20


def _labels(state: State, column: int) -> list[str]:
    """Each object's label, or nothing where it has none."""
    cells = state.column(column)
    first_labels = {cell: next(iter(labels_in(cell)), "") for cell in set(cells)}
    return [first_labels[cell] for cell in cells]


def _side(state: State, letter: str, column: int, labels: list[str]) -> dict[str, Any]:
    clusters = list(dict.fromkeys(labels))
    return {
        "column": column,
        "title": f"{letter}: {state.attribute_names[column]}",
        "labels": labels,
        "order": [clusters[k] for k in natural_order(clusters)],
    }


def _triangle(state: State, x: list[str], y: list[str], rows: list[int]) -> dict[str, Any]:
    """The objects that count, and for each pair of them its cell of the 2×2 table."""
    noise = noise_labels(state, x + y)
    if state.noise_as == "omit":
        rows = [k for k in rows if x[k] not in noise and y[k] not in noise]
    if len(rows) > MOST_IN_TRIANGLE:
        rows = []

    def together(labels: list[str], i: int, j: int) -> str:
        return "1" if labels[i] == labels[j] and labels[i] not in noise else "0"

    names = state.object_names
    return {
        "paired": [names[k] for k in rows],
        "pairs": [
            [f"n{together(x, i, j)}{together(y, i, j)}" for j in rows[:before]]
            for before, i in enumerate(rows)
        ],
    }


def groups_picture(
    state: State, table: Contingency, *, concealed: bool, pairs: bool = True
) -> dict[str, Any]:
    """Both clusterings as boxes of objects and, with `pairs`, each pair's cell of the 2×2 table."""
    x, y = _labels(state, state.x), _labels(state, state.y)
    rows = [k for k in range(len(state.rows)) if x[k] and y[k]]
    objects, sides = [], []
    if len(rows) <= MOST_DRAWN:
        names = state.object_names
        objects = [{"row": k, "name": names[k]} for k in rows]
        sides = [
            _side(state, "x", state.x, [x[k] for k in rows]),
            _side(state, "y", state.y, [y[k] for k in rows]),
        ]
    measures = [] if concealed else chance_measures(state.max_index)
    meters = [meter(each, each.of_table(table, **params)) for each, params in measures]
    picture: dict[str, Any] = {"objects": objects, "sides": sides, "meters": meters}
    if pairs:
        picture |= _triangle(state, x, y, rows) | {"counts": table.pair_counts._asdict()}
    return picture


def move_object(state: State, intent: dict[str, Any]) -> None:
    """An object was moved to another cluster."""
    set_cell(state, intent["row"], intent["column"] + 1, str(intent["label"]))
