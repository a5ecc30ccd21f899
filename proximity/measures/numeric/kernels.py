"""Fast, guarded matrices for the numeric measures. Tests tie each kernel to its formula.

A kernel takes two tables (the same array twice for a symmetric matrix) and a setting, and
returns how to compute one tile.
"""

import math
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from proximity.errors import InputError
from proximity.measures.inputs import Floats
from proximity.measures.numeric.settings import Order, Setting, Weights
from proximity.measures.tiles import (
    SIDE,
    WHOLE_ROWS,
    Tiling,
    cached_blocks,
    defined,
    diagonal_in,
    tiles_of,
)
from proximity.working.functions import Formula

Kernel = Callable[[Floats, Floats, Any], Tiling]

# A Gram cell this small beside its points' squared lengths has lost digits: recompute it.
_CANCELLED = 2e-4
UNDERFLOWED = 1e-280
_NARROW = 8  # attributes
# Work is counted in pairs × attributes.
_DIRECT_WORK = 2**13
_TINY_WORK = 2**15  # to compute each pair twice costs less than to mirror it
_SMALL_WORK = 2**21  # too little for threads


@cache
def _scipy() -> Any:
    """SciPy's distances take exact differences, and release the interpreter's lock."""
    from scipy.spatial import distance  # slow to import, and often not needed

    return distance


def _weights_for_scipy(setting: Setting) -> dict[str, Floats]:
    return {} if setting.weights is None else {"w": setting.weights}


def _cdist(X: Floats, Y: Floats, metric: str, setting: Setting) -> Floats:
    values: Floats = _scipy().cdist(X, Y, metric, **_weights_for_scipy(setting))
    return values


def _width_for(X: Floats, Y: Floats) -> int:
    """Mirroring pays only when a cell takes some work."""
    return WHOLE_ROWS if X.shape[1] <= (_NARROW if Y is X else 64) else SIDE


def from_formula(formula: Formula) -> Kernel:
    """The formula itself, run on whole blocks of pairs.

    A block in which a step overflows or underflows is run again in NumPy's widest floats, which
    reach 1e±4932 on most processors. If that is not enough, the data is refused.
    """

    def of_block(left: Any, right: Any, setting: Setting) -> Floats:
        for kind in (np.float64, np.longdouble):
            x, y = left.astype(kind, copy=False), right.astype(kind, copy=False)
            with suppress(FloatingPointError), np.errstate(over="raise", under="raise"):
                return defined(formula(x[:, None], y, **setting.operands()))
        raise InputError(
            f"These numbers are too large or too small for {formula.__name__}: a step of its "
            "formula goes beyond what a float can hold. Use a unit that brings them nearer to 1."
        )

    def kernel(X: Floats, Y: Floats, setting: Setting) -> Tiling:
        def tile(rows: slice, columns: slice, out: Floats) -> None:
            left, right = X[rows], Y[columns]
            for block in cached_blocks(len(left), right.size):
                out[block] = of_block(left[block], right, setting)

        return Tiling(tile)

    return kernel


def scipy_kernel(metric: str) -> Kernel:
    """One of SciPy's metrics, a tile at a time."""

    def kernel(X: Floats, Y: Floats, setting: Setting) -> Tiling:
        scipy, options = _scipy(), _weights_for_scipy(setting)

        def tile(rows: slice, columns: slice, out: Floats) -> None:
            if out.flags.c_contiguous:
                scipy.cdist(X[rows], Y[columns], metric, out=out, **options)
            else:
                out[...] = scipy.cdist(X[rows], Y[columns], metric, **options)

        def at_once() -> Floats:
            if Y is X and work > _TINY_WORK:
                matrix: Floats = scipy.squareform(scipy.pdist(X, metric, **options))
                return matrix
            return _cdist(X, Y, metric, setting)

        work = X.size * len(Y)
        return Tiling(tile, _width_for(X, Y), at_once if work <= _SMALL_WORK else None)

    return kernel


def _rescaled(rows: Floats) -> tuple[Floats, Floats]:
    """Rows scaled by a power of two, which is exact, so that their squares stay in range."""
    scale = np.ldexp(1.0, np.frexp(np.maximum(rows.max(-1), -rows.min(-1)))[1] - 1)
    return rows / scale[..., None], scale


def row_lengths(rows: Floats) -> Floats:
    """The Euclidean length of each row, even where its squares are out of range."""
    squares: Floats = np.einsum("...k,...k->...", rows, rows)
    lengths = np.sqrt(squares)
    unsafe = (squares < UNDERFLOWED) | (squares == math.inf)
    if unsafe.any() and rows[unsafe].any():
        small, scale = _rescaled(rows[unsafe])
        lengths[unsafe] = np.sqrt(np.einsum("ik,ik->i", small, small)) * scale
    return lengths


def middle_of(rows: Floats) -> Floats:
    """A point among the rows. It is made of their own values, so whole numbers stay exact."""
    sample = rows[:: len(rows) // 32 + 1]
    middle: Floats = np.sort(sample, axis=0)[len(sample) // 2]
    return middle


def _is_tame(rows: Floats) -> bool:
    """Whether no square of a difference can overflow or underflow."""
    sizes = np.abs(rows)
    has_tiny = np.count_nonzero(sizes > 1e-100) < np.count_nonzero(sizes > 0)
    return bool(sizes.max() < 1e100 and not has_tiny)


def _is_small(X: Floats, Y: Floats) -> bool:
    """Whether exact differences are faster than setting up a matrix product."""
    is_halved = Y is X and X.shape[1] <= 2 * _NARROW
    return X.size * len(Y) <= (_SMALL_WORK if is_halved else _SMALL_WORK // 4)


def euclidean_kernel(X: Floats, Y: Floats, setting: Setting) -> Tiling:
    """Euclidean distance after the setting's transform, by a centred Gram product."""
    if X.size * len(Y) <= _DIRECT_WORK:
        return tiles_of(row_lengths(setting.transform(X[:, None] - Y)))
    is_plain = isinstance(setting, Weights) and setting.weights is None
    is_light = X.shape[1] <= _NARROW // 2 or _is_small(X, Y)
    if is_plain and is_light and _is_tame(X) and (Y is X or _is_tame(Y)):
        return scipy_kernel("euclidean")(X, Y, setting)
    centre = middle_of(X)

    def lifted(rows: Floats) -> Floats:
        """[z, |z|², 1], so that one product gives |a|² − 2a·b + |b|²."""
        result = np.ones((len(rows), rows.shape[1] + 2))
        for block in cached_blocks(len(rows), rows.shape[1]):
            moved = setting.transform(rows[block] - centre)
            result[block, :-2] = moved
            result[block, -2] = np.einsum("ik,ik->i", moved, moved)
        return result

    left = lifted(X)
    right = left if Y is X else lifted(Y)
    may_overflow = not max(left[:, -2].max(), right[:, -2].max()) < 1e300
    floor = left[:, -2:-1] * _CANCELLED + UNDERFLOWED

    def tile(rows: slice, columns: slice, out: Floats) -> None:
        partner = left[rows] * -2
        partner[:, -2], partner[:, -1] = 1, left[rows, -2]
        np.matmul(partner, right[columns].T, out=out)
        doubtful = np.arange(out.size) if may_overflow else np.flatnonzero(out <= floor[rows])
        np.sqrt(out, out=out)
        for block in cached_blocks(len(doubtful), X.shape[1]):
            i, j = np.divmod(doubtful[block], out.shape[1])
            out[i, j] = row_lengths(setting.transform(X[rows].take(i, 0) - Y[columns].take(j, 0)))

    return Tiling(tile, 8 * SIDE)


def squared_euclidean_kernel(X: Floats, Y: Floats, setting: Setting) -> Tiling:
    """Squared Euclidean distance: exact differences while that is the faster way."""
    if X.shape[1] <= _NARROW or _is_small(X, Y):
        return scipy_kernel("sqeuclidean")(X, Y, setting)
    return euclidean_kernel(X, Y, setting).then(lambda _, __, out: np.square(out, out=out))


def minkowski_kernel(X: Floats, Y: Floats, setting: Order) -> Tiling:
    """Any order. Each pair's gaps are divided by its largest, so that no power overflows."""
    order, weights = setting.order, setting.weights
    special = {
        1: scipy_kernel("cityblock"),
        2: euclidean_kernel,
        math.inf: scipy_kernel("chebyshev"),
    }
    if order in special:
        return special[order](X, Y, setting)
    used = range(X.shape[1]) if weights is None else np.flatnonzero(weights)

    def tile(rows: slice, columns: slice, out: Floats) -> None:
        largest = _cdist(X[rows], Y[columns], "chebyshev", setting).clip(np.finfo(float).tiny)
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
        np.multiply(sums ** (1 / order), largest, out=out)

    return Tiling(tile)


def _power(values: Floats, order: float) -> Floats:
    """Small whole powers by multiplying, which is many times faster than `pow`."""
    if order not in range(3, 9):
        return values**order
    result = values * values
    for _ in range(int(order) - 2):
        result *= values
    return result


def hamming_kernel(X: Floats, Y: Floats, setting: Setting) -> Tiling:
    """The count of attributes that differ."""
    width = X.shape[1]
    if len(X) * len(Y) < 2 * SIDE**2 or width > np.iinfo(np.uint8).max:
        shares = scipy_kernel("hamming")(X, Y, setting)
        return shares.then(lambda _, __, out: np.rint(np.multiply(out, width, out=out), out=out))
    left = X.T.copy()
    right = left if Y is X else Y.T.copy()

    def count(rows: slice, columns: slice, out: Floats) -> None:
        counts = np.zeros(out.shape, np.uint8)
        for x, y in zip(left[:, rows, None], right[:, columns], strict=True):
            counts += (x != y).view(np.uint8)
        out[...] = counts

    return Tiling(count, WHOLE_ROWS if width <= _NARROW else 4 * SIDE)


def kept_within_one(
    products: Tiling, *, symmetric: bool, at_risk: NDArray[np.bool_] | None = None
) -> Tiling:
    """Rounding takes no similarity past ±1, and leaves that of a row with itself at 1.

    `at_risk` marks the only rows of X that need the check, if those are known.
    """

    def bound(rows: slice, columns: slice, out: Floats) -> None:
        if symmetric:
            diagonal = diagonal_in(rows, columns, out)
            np.rint(diagonal, out=diagonal)
        if at_risk is None:
            out.clip(-1, 1, out=out)
        else:
            out[at_risk[rows]] = out[at_risk[rows]].clip(-1, 1)

    return products.then(bound)


def _nearly_parallel(left: Floats, right: Floats) -> NDArray[np.bool_] | None:
    """The unit rows whose cosine with another could round past ±1, if they are few.

    Two such rows cast nearly the same shadow on any line. To sort the shadows costs far less than
    to look at every cell, which would take a quarter of the time.
    """
    if min(len(left), len(right)) < 2 * SIDE:
        return None
    line = np.cos(np.arange(left.shape[1]))
    tables = [left] if right is left else [left, right]
    shadows = np.abs(np.concatenate([np.einsum("ik,k->i", rows, line) for rows in tables]))
    order = np.argsort(shadows)
    margin = math.sqrt(2 * (len(line) + 4) * math.ulp(1) * np.square(line).sum())
    close = np.flatnonzero(np.diff(shadows[order]) <= margin)
    at_risk = np.zeros(len(shadows), bool)
    at_risk[order[close]] = at_risk[order[close + 1]] = True
    return at_risk[: len(left)] if at_risk.mean() < 1 / 3 else None


def unit_rows(rows: Floats, prepare: Callable[[Floats], Floats]) -> Floats:
    """Each row, once prepared, divided by its length."""
    result = np.empty_like(rows)
    for block in cached_blocks(len(rows), rows.shape[1]):
        prepared = prepare(rows[block])
        np.divide(prepared, row_lengths(prepared)[:, None], out=result[block])
    return result


def _is_quick_product(X: Floats, Y: Floats) -> bool:
    """Whether BLAS's waiting threads finish it sooner than tiles would. Tiles mirror faster."""
    cells = len(X) * len(Y)
    return cells <= (2**22 if Y is X else 2**24) and cells * X.shape[1] <= 2**29


def cosine_of(prepare: Callable[[Floats], Floats]) -> Kernel:
    """The cosine between rows, after `prepare` has centred or ranked them."""

    def kernel(X: Floats, Y: Floats, setting: Setting) -> Tiling:
        left = unit_rows(X, prepare)
        right = left if Y is X else unit_rows(Y, prepare)
        at_risk = _nearly_parallel(left, right)

        def tile(rows: slice, columns: slice, out: Floats) -> None:
            np.matmul(left[rows], right[columns].T, out=out)

        def at_once() -> Floats:
            return left @ right.T  # NumPy mirrors the product of a table with itself

        products = Tiling(tile, 8 * SIDE, at_once if _is_quick_product(X, Y) else None)
        return kept_within_one(products, symmetric=Y is X, at_risk=at_risk)

    return kernel


def bray_curtis_kernel(X: Floats, Y: Floats, setting: Setting) -> Tiling:
    """SciPy's loop. Only negative values can make it divide a gap by 0."""
    quotients = scipy_kernel("braycurtis")(X, Y, setting)
    if X.min() >= 0 and (Y is X or Y.min() >= 0):
        return quotients
    return quotients.then(lambda _, __, out: defined(out))
