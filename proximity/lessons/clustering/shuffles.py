"""Where Rand and adjusted Rand land when one clustering is shuffled."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from proximity.measures.clustering.contingency import Contingency
from proximity.measures.clustering.family import PairMeasure
from proximity.measures.clustering.formulas import adjusted_rand, rand
from proximity.measures.clustering.operands import Pairs
from proximity.measures.inputs import Integers

SHUFFLES = 1000


def _pairs_of_equals(rows: NDArray[np.int32]) -> Integers:
    """In each row, how many pairs of entries are equal."""
    rows = np.sort(rows, axis=1)
    positions = np.arange(1, rows.shape[1], dtype=np.int32)
    starts = np.where(rows[:, 1:] != rows[:, :-1], positions, 0)
    # Once sorted, an entry pairs with each one since the start of its run.
    earlier = positions - np.maximum.accumulate(starts, axis=1)
    counts: Integers = earlier.sum(axis=1, dtype=np.intp)
    return counts


@lru_cache(maxsize=64)
def shuffled_pairs(x_sizes: tuple[int, ...], y_sizes: tuple[int, ...]) -> Pairs:
    """The pairs of every shuffle, as arrays."""
    x, y = (np.repeat(np.arange(len(sizes)), sizes) for sizes in (x_sizes, y_sizes))
    table = Contingency.of(x, y)
    if table.is_rigid:  # one cluster, or only singletons, so every shuffle has the same pairs
        both = np.full(SHUFFLES, table.pairs.both)
    else:
        shuffles = np.random.default_rng(0).permuted(np.tile(y, (SHUFFLES, 1)), axis=1)
        both = _pairs_of_equals((x * len(y_sizes) + shuffles).astype(np.int32))
    return Pairs.of(both.astype(float), *np.array(table.pair_counts.totals(), dtype=float))


def chance_measures(max_index: str) -> list[tuple[PairMeasure, dict[str, str]]]:
    """Rand and adjusted Rand, each with the parameters that the lab has set."""
    return [(rand, {}), (adjusted_rand, {"max_index": max_index})]


def by_chance(table: Contingency, max_index: str) -> dict[str, tuple[list[float], float]]:
    """Rand and adjusted Rand over many shuffles of y, each beside its value for the real y."""
    shuffled = shuffled_pairs(tuple(table.x_sizes.tolist()), tuple(table.y_sizes.tolist()))
    results = {}
    for measure, params in chance_measures(max_index):
        with np.errstate(all="ignore"):
            values = measure.formula(shuffled, **params)
        title = measure.title.removesuffix(" index")
        results[title] = values[np.isfinite(values)].tolist(), measure.of_table(table, **params)
    return results
