"""Where Rand and adjusted Rand land when one clustering is shuffled."""

from functools import lru_cache
from types import SimpleNamespace

import numpy as np

from proximity.measures.clustering import formulas as clustering
from proximity.measures.clustering.contingency import Contingency

SHUFFLES = 1000
CHANCE_MEASURES = clustering.rand, clustering.adjusted_rand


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
