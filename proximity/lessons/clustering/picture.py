"""What the clustering pictures draw: the clusters, and the pairs that agree."""

from typing import Any

from proximity.lessons.clustering.lab import labels_in, noise_params
from proximity.lessons.clustering.shuffles import chance_measures
from proximity.lessons.meters import meter
from proximity.lessons.state import State, unused_names
from proximity.measures.clustering.contingency import Contingency

MOST_DRAWN = 60
MOST_IN_TRIANGLE = 20


def groups_picture(state: State, table: Contingency, *, concealed: bool) -> dict[str, Any]:
    """Both clusterings as boxes of objects, and each pair's cell of the 2×2 table."""
    chosen = state.x, state.y
    labels = [[next(iter(labels_in(cell)), "") for cell in state.column(k)] for k in chosen]
    noise = noise_params(state).get("noise")
    rows = [k for k, both in enumerate(zip(*labels, strict=True)) if all(both)]
    counted = [
        k for k in rows if state.noise_as != "omit" or noise not in (labels[0][k], labels[1][k])
    ]

    def together(i: int, j: int) -> str:
        return "n" + "".join(str(int(side[i] == side[j] != noise)) for side in labels)

    sides = [
        {
            "column": column,
            "title": f"{letter}: {state.attribute_names[column]}",
            "labels": [side[k] for k in rows],
            "fresh": next(unused_names("", side, 1)),
        }
        for letter, column, side in zip("xy", chosen, labels, strict=True)
    ]
    names, few = state.object_names, len(counted) <= MOST_IN_TRIANGLE
    return {
        "objects": [{"row": k, "name": names[k]} for k in rows],
        "sides": sides if len(rows) <= MOST_DRAWN else [],
        "paired": [names[k] for k in counted] if few else [],
        "pairs": [[together(i, j) for j in counted[:n]] for n, i in enumerate(counted)]
        if few
        else [],
        "counts": table.pair_counts._asdict(),
        "meters": []
        if concealed
        else [
            meter(each, each.of_table(table, **params))
            for each, params in chance_measures(state.max_index)
        ],
    }


def move_object(state: State, event: dict[str, Any]) -> None:
    """An object was moved to another cluster."""
    state.rows[event["row"]][event["column"] + 1] = str(event["label"])
