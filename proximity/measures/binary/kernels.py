"""Matrices of any binary coefficient. Matrix products count the 1s that two rows share."""

from typing import Any

import numpy as np

from proximity.measures.binary.counts import Counts
from proximity.measures.inputs import Floats, is_sparse
from proximity.measures.sparse import Sparse, as_csr, narrowed, products
from proximity.measures.tiles import WHOLE_ROWS, Tiling, cached_blocks, defined
from proximity.working.functions import Formula


def coefficient_tiles(formula: Formula, X: Any, Y: Any) -> Tiling:
    """The tiles between two tables of bits, as `as_bits` gives them."""
    if is_sparse(X) or is_sparse(Y):
        return _counted_sparsely(formula, as_csr(X, dtype=float), as_csr(Y, dtype=float))
    in_bulk = (X.shape[1] + 1) ** 3 <= min(len(X) * len(Y) // 8, 2**18)
    return _looked_up(formula, X, Y) if in_bulk else _counted(formula, X, Y)


def _of_totals(formula: Formula, n11: Floats, in_x: Floats, in_y: Floats, width: int) -> Floats:
    return defined(formula(*Counts.from_totals(n11, in_x, in_y, width)))


def _counted(formula: Formula, X: Any, Y: Any) -> Tiling:
    """Shared 1s by a matrix product, in the faster type that can count them exactly."""
    exact = np.float32 if X.shape[1] < 2**24 else np.float64
    in_x, in_y = X.sum(1, dtype=float), Y.sum(1, dtype=float)

    def tile(rows: slice, columns: slice, out: Floats) -> None:
        n11 = (X[rows].astype(exact) @ Y[columns].astype(exact).T).astype(float)
        out[...] = _of_totals(formula, n11, in_x[rows, None], in_y[columns], X.shape[1])

    return Tiling(tile)


def _counted_sparsely(formula: Formula, X: Sparse, Y: Sparse) -> Tiling:
    in_x, in_y = X.sum(axis=1), Y.sum(axis=1)

    def finish(rows: slice, columns: slice, out: Floats) -> None:
        for part in cached_blocks(len(out), out.shape[1]):
            n11, in_part = out[part], in_x[rows][part, None]
            out[part] = _of_totals(formula, n11, in_part, in_y[columns], X.shape[1])

    first, second, _ = narrowed(X, Y)
    return products(first, second).then(finish)


def _looked_up(formula: Formula, X: Any, Y: Any) -> Tiling:
    """Few attributes make few 2×2 tables. Work out each, and index them by a product."""
    size = X.shape[1] + 1
    in_x, in_y, n11 = np.indices((size,) * 3, dtype=float).reshape(3, -1)
    with np.errstate(all="ignore"):  # the smaller total goes first, for exact symmetry
        known = _of_totals(formula, n11, np.minimum(in_x, in_y), np.maximum(in_x, in_y), size - 1)
    left = np.column_stack([X + np.float32(size), X.sum(1) * size**2]).astype(np.float32)
    right = np.column_stack([Y, np.ones(len(Y), bool)]).astype(np.float32).T

    def tile(rows: slice, columns: slice, out: Floats) -> None:
        for part in cached_blocks(len(out), out.shape[1]):
            places = (left[rows][part] @ right[:, columns]).astype(np.intp)
            known.take(places, out=out[part], mode="clip")

    return Tiling(tile, WHOLE_ROWS)
