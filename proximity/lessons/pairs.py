"""What the clustering pictures draw: the clusters, the pairs that agree, and chance."""

from functools import lru_cache
from types import SimpleNamespace
from typing import Any

import numpy as np

from proximity.lessons.binary import meter
from proximity.lessons.clustering import labels_in, noise_params
from proximity.lessons.state import State, unused_names
from proximity.measures import clustering
from proximity.measures.contingency import Contingency

MOST_DRAWN = 60
MOST_IN_TRIANGLE = 20
SHUFFLES = 1000
CHANCE_MEASURES = clustering.rand, clustering.adjusted_rand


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
        else [meter(each, each.of_table(table)) for each in CHANCE_MEASURES],
    }


def move_object(state: State, event: dict[str, Any]) -> None:
    """An object was moved to another cluster."""
    state.rows[event["row"]][event["column"] + 1] = str(event["label"])


@lru_cache(maxsize=64)
def _shuffled(x_sizes: tuple[int, ...], y_sizes: tuple[int, ...]) -> list[list[float]]:
    x, y = (np.repeat(np.arange(len(sizes)), sizes) for sizes in (x_sizes, y_sizes))
    shuffles = np.random.default_rng(0).permuted(np.tile(y, (SHUFFLES, 1)), axis=1)
    cells = x * len(y_sizes) + shuffles + np.arange(SHUFFLES)[:, None] * len(x) ** 2
    occupied, counts = np.unique(cells, return_counts=True)
    both = np.bincount(occupied // len(x) ** 2, counts * (counts - 1) / 2)
    in_x, in_y, every = totals = Contingency.of(x, y).pair_counts.totals()
    pairs = both, in_x - both, in_y - both, every - in_x - in_y + both
    tables = SimpleNamespace(pairs=pairs, pair_totals=np.array(totals, dtype=float))
    with np.errstate(all="ignore"):
        return [each.formula(tables).tolist() for each in CHANCE_MEASURES]


def by_chance(table: Contingency) -> dict[str, tuple[list[float], float]]:
    """Rand and adjusted Rand over many shuffles of y, each beside its value for the real y."""
    shuffled = _shuffled(tuple(table.x_sizes.tolist()), tuple(table.y_sizes.tolist()))
    return {
        each.title.removesuffix(" index"): (
            [v for v in values if np.isfinite(v)],
            each.of_table(table),
        )
        for each, values in zip(CHANCE_MEASURES, shuffled, strict=True)
    }
