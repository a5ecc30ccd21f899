"""Matrices for extended Jaccard and Jensen–Shannon, the two measures of rows of counts."""

import math

import numpy as np

from proximity.measures.inputs import Floats
from proximity.measures.numeric.rows import shares, surprise
from proximity.measures.numeric.settings import Logarithm, Setting
from proximity.measures.tiles import Tiling, cached_blocks, diagonal_in

_FARTHEST_APART = 900  # powers of two between two rows' sizes; past it the similarity is 0 anyway
_CANCELLED = 1e-3  # nats; a smaller difference of entropies has lost digits, and is found again
_SMALLEST = np.finfo(float).tiny


def extended_jaccard_kernel(X: Floats, Y: Floats, setting: Setting) -> Tiling:
    """One matrix product. Each row is scaled by a power of two, so that counts stay exact."""

    def scaled(rows: Floats) -> tuple[Floats, Floats, Floats]:
        exponents = np.frexp(np.abs(rows).max(axis=1))[1]
        small = np.ldexp(rows, -exponents[:, None])
        return small, np.einsum("ik,ik->i", small, small), exponents

    left, left_squares, left_exponents = scaled(X)
    right, right_squares, right_exponents = scaled(Y)

    def tile(rows: slice, columns: slice, out: Floats) -> None:
        products = left[rows] @ right[columns].T
        apart = left_exponents[rows, None] - right_exponents[columns]
        apart = apart.clip(-_FARTHEST_APART, _FARTHEST_APART)
        squares = np.ldexp(left_squares[rows, None], apart)
        squares += np.ldexp(right_squares[columns], -apart)
        np.clip(products / (squares - products), -1 / 3, 1, out=out)
        if Y is X:
            diagonal = diagonal_in(rows, columns, out)
            np.rint(diagonal, out=diagonal)

    return Tiling(tile)


def _entropies(parts: Floats) -> Floats:
    entropies: Floats = -np.einsum("...k,...k->...", parts, np.log(np.maximum(parts, _SMALLEST)))
    return entropies


def jensen_shannon_kernel(X: Floats, Y: Floats, setting: Logarithm) -> Tiling:
    """The entropy of the mean, less the mean of the entropies: one logarithm a term, not two."""
    left, right = shares("u", X), shares("v", Y)
    left_entropies, right_entropies = _entropies(left), _entropies(right)

    def tile(rows: slice, columns: slice, out: Floats) -> None:
        first, second = left[rows], right[columns]
        halves = second / 2
        for block in cached_blocks(len(first), second.size):
            out[block] = _entropies(first[block, None] / 2 + halves)
        out -= (left_entropies[rows, None] + right_entropies[columns]) / 2
        doubtful = np.argwhere(out < _CANCELLED)
        for block in cached_blocks(len(doubtful), X.shape[1]):
            i, j = doubtful[block].T
            u, v = first[i], second[j]
            out[i, j] = (surprise(u, v) + surprise(v, u)).sum(axis=1) / 2
        np.sqrt(out.clip(0, math.log(2)) / math.log(setting.base), out=out)

    return Tiling(tile)
