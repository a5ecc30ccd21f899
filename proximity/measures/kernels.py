"""Fast, guarded matrices for the numeric measures. Tests tie each kernel to its formula.

A kernel takes two tables (the same array twice for a symmetric matrix) and a setting, and
returns the function that computes one tile.
"""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from proximity.measures.inputs import Floats
from proximity.measures.settings import Order, Setting
from proximity.measures.tiles import SIDE, Tile, blocks, defined

Kernel = Callable[[Floats, Floats, Any], Tile]

# A Gram cell this small beside its points' squared lengths has lost digits: recompute it.
_CANCELLED = 2e-4
_UNDERFLOWED = 1e-280
_DIRECT_WORK = 2**13


def scipy_kernel(metric: str) -> Kernel:
    """SciPy's `cdist`, which takes exact differences and releases the interpreter's lock."""

    def kernel(X: Floats, Y: Floats, setting: Setting) -> Tile:
        from scipy.spatial.distance import cdist  # slow to import, and often not needed

        weights = getattr(setting, "weights", None)
        extra = {} if weights is None else {"w": weights}
        return lambda rows, columns: cdist(X[rows], Y[columns], metric, **extra)  # type: ignore[call-overload]

    return kernel


def _rescaled(rows: Floats) -> tuple[Floats, Floats]:
    """Rows scaled by a power of two, which is exact, so that their squares stay in range."""
    scale = np.ldexp(1.0, np.frexp(np.maximum(rows.max(-1), -rows.min(-1)))[1] - 1)
    return rows / scale[..., None], scale


def _lengths(rows: Floats) -> Floats:
    squares: Floats = np.einsum("...k,...k->...", rows, rows)
    lengths = np.sqrt(squares)
    if (unsafe := (squares < _UNDERFLOWED) | (squares == math.inf)).any() and rows[unsafe].any():
        small, scale = _rescaled(rows[unsafe])
        lengths[unsafe] = np.sqrt(np.einsum("ik,ik->i", small, small)) * scale
    return lengths


def euclidean(X: Floats, Y: Floats, setting: Setting) -> Tile:
    """Euclidean distance after the setting's transform, by a centred Gram product."""
    if X.size * len(Y) <= _DIRECT_WORK:
        return lambda rows, columns: _lengths(setting.transform(X[rows, None] - Y[columns]))
    sample = X[:: len(X) // 32 + 1]
    centre = np.sort(sample, axis=0)[len(sample) // 2]  # real values, so integers stay exact

    def lifted(rows: Floats) -> Floats:
        """[z, |z|², 1], so that one product gives |a|² − 2a·b + |b|²."""
        result = np.ones((len(rows), rows.shape[1] + 2))
        for block in blocks(len(rows), SIDE**2 // rows.shape[1] + 1):
            result[block, :-2] = moved = setting.transform(rows[block] - centre)
            result[block, -2] = np.einsum("ik,ik->i", moved, moved)
        return result

    left = lifted(X)
    right = left if Y is X else lifted(Y)
    may_overflow = not max(left[:, -2].max(), right[:, -2].max()) < 1e300
    floor = left[:, -2:-1] * _CANCELLED + _UNDERFLOWED

    def tile(rows: slice, columns: slice) -> Floats:
        partner = left[rows] * -2
        partner[:, -2], partner[:, -1] = 1, left[rows, -2]
        values = partner @ right[columns].T
        doubtful = np.arange(values.size) if may_overflow else np.flatnonzero(values <= floor[rows])
        np.sqrt(values, out=values)
        for block in blocks(len(doubtful), SIDE**2 // X.shape[1] + 1):
            i, j = np.divmod(doubtful[block], values.shape[1])
            values[i, j] = _lengths(setting.transform(X[rows].take(i, 0) - Y[columns].take(j, 0)))
        return values

    return tile


def squared_euclidean(X: Floats, Y: Floats, setting: Setting) -> Tile:
    """Squared Euclidean distance: exact differences while that is the faster way."""
    if X.shape[1] <= 8 or X.size * len(Y) <= _DIRECT_WORK:
        return scipy_kernel("sqeuclidean")(X, Y, setting)
    distances = euclidean(X, Y, setting)
    return lambda rows, columns: np.square(distances(rows, columns))


def minkowski(X: Floats, Y: Floats, setting: Order) -> Tile:
    """Any order. Each pair's gaps are divided by its largest, so that no power overflows."""
    order, weights = setting.order, setting.weights
    special = {1: scipy_kernel("cityblock"), 2: euclidean, math.inf: scipy_kernel("chebyshev")}
    if order in special:
        return special[order](X, Y, setting)
    largest_gaps = special[math.inf](X, Y, setting)
    used = range(X.shape[1]) if weights is None else np.flatnonzero(weights)

    def tile(rows: slice, columns: slice) -> Floats:
        largest = np.maximum(largest_gaps(rows, columns), np.finfo(float).tiny)
        shrink, sums, gaps = 1 / largest, np.zeros_like(largest), np.empty_like(largest)
        left, right = X[rows].T.copy(), Y[columns].T.copy()
        for k in used:
            np.subtract(left[k, :, None], right[k], out=gaps)
            np.abs(gaps, out=gaps)
            if order > 1e6:  # such a power would magnify the reciprocal's rounding
                gaps /= largest
            else:
                gaps *= shrink
            terms = _power(gaps, order)
            sums += terms if weights is None else terms * weights[k]
        return sums ** (1 / order) * largest

    return tile


def _power(values: Floats, order: float) -> Floats:
    """Small whole powers by multiplying, which is many times faster than `pow`."""
    if order not in range(3, 9):
        return values**order
    result = values * values
    for _ in range(int(order) - 2):
        result *= values
    return result


def hamming(X: Floats, Y: Floats, setting: Setting) -> Tile:
    """The count of attributes that differ."""
    shares = scipy_kernel("hamming")(X, Y, setting)
    return lambda rows, columns: np.rint(shares(rows, columns) * X.shape[1])


def cosine_of(prepare: Callable[[Floats], Floats]) -> Kernel:
    """The cosine between rows, after `prepare` has centred or ranked them."""

    def units(rows: Floats) -> Floats:
        result = np.empty_like(rows)
        for block in blocks(len(rows), SIDE**2 // rows.shape[1] + 1):
            prepared = prepare(rows[block])
            np.divide(prepared, _lengths(prepared)[:, None], out=result[block])
        return result

    def kernel(X: Floats, Y: Floats, setting: Setting) -> Tile:
        left = units(X)
        right = left if Y is X else units(Y)

        def tile(rows: slice, columns: slice) -> Floats:
            values = left[rows] @ right[columns].T
            if Y is X and rows == columns:
                np.fill_diagonal(values, np.rint(values.diagonal()))
            return np.clip(values, -1, 1, out=values)

        return tile

    return kernel


def bray_curtis(X: Floats, Y: Floats, setting: Setting) -> Tile:
    """Without negative values, the denominator is just the sum of two row totals."""
    gaps = scipy_kernel("cityblock")(X, Y, setting)
    if min(X.min(), Y.min()) >= 0:
        left, right = X.sum(1), Y.sum(1)
        return lambda rows, columns: np.minimum(
            gaps(rows, columns) / (left[rows, None] + right[columns]), 1
        )
    sums = scipy_kernel("cityblock")(X, -Y, setting)
    return lambda rows, columns: defined(gaps(rows, columns) / sums(rows, columns))
