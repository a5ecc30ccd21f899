"""The one-to-one matching of clusters that covers the most objects."""

import numpy as np

from proximity.errors import InputError
from proximity.measures.inputs import Integers

MOST_CONTESTED = 20_000  # clusters; the search is quadratic in them


def best_matching(counts: Integers, rows: Integers, columns: Integers) -> Integers:
    """Which cells of a sparse table to pick, with no two in one row or column."""
    from scipy.sparse import csr_array  # slow to import, and rarely needed
    from scipy.sparse.csgraph import min_weight_full_bipartite_matching

    picked = (np.bincount(rows)[rows] == 1) & (np.bincount(columns)[columns] == 1)
    contested = np.flatnonzero(~picked)
    if len(contested):
        sides = (np.unique(side[contested], return_inverse=True)[1] for side in (rows, columns))
        few, many = sorted(sides, key=np.max)
        height = int(few.max()) + 1
        if height > MOST_CONTESTED:
            raise InputError(
                f"{height:,} clusters compete for partners. The limit is {MOST_CONTESTED:,}."
            )
        spare = np.arange(height)  # a column of its own for each row, so it may stay unmatched
        places = np.r_[few, spare], np.r_[many, many.max() + 1 + spare]
        graph = csr_array((np.r_[counts[contested] + 1.0, np.ones(height)], places))
        picked[contested] = min_weight_full_bipartite_matching(graph, maximize=True)[1][few] == many
    return np.flatnonzero(picked)
