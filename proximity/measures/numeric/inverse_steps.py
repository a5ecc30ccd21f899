"""The opening steps of the Mahalanobis distance: from Σ to Σ⁻¹(x − y)."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from proximity.measures.inputs import Floats
from proximity.measures.numeric import steps
from proximity.measures.numeric.steps import LearnedFrom, Square
from proximity.working.board import Board
from proximity.working.chain import chain, stages_of
from proximity.working.exact import ONE, ZERO, NoValueError, Number
from proximity.working.functions import named, total
from proximity.working.numerals import written
from proximity.working.quantities import AtPlaces
from proximity.working.steps import Text
from proximity.working.tree import Axis, Expr, number, stacked, substitute, symbol, valued

_LARGEST_SHOWN = 6  # attributes
_INVERSE = r"\Sigma^{-1}"
_SINGULAR = r"This $\Sigma$ has a determinant of 0, so it has no inverse."


@dataclass(frozen=True)
class Inverse:
    """Σ⁻¹ in a formula. Times the gaps it gives a column, which the opening steps have found."""

    product: Expr

    def __matmul__(self, gaps: Expr) -> Expr:
        return self.product


def given_matrix(entries: list[list[Number]]) -> Square:
    """The entries of a Σ that is given, each as a letter."""
    return [
        [symbol(rf"\Sigma_{{{i}{j}}}", value) for j, value in enumerate(row, 1)]
        for i, row in enumerate(entries, 1)
    ]


def determinant_of(square: Square) -> Expr:
    """The determinant of a symmetric 2 × 2 matrix, as a letter."""
    (first, cross), (_, second) = square
    determinant: Expr = named(r"\det", first * second - cross**2, "determinant")
    return determinant


def _eliminated(square: Square) -> list[list[Number]]:
    """The inverse, by Gauss–Jordan elimination."""
    size = range(len(square))
    rows = [
        [*(cell.values[0] for cell in square[i]), *(ONE if i == j else ZERO for j in size)]
        for i in size
    ]
    for k in size:
        usable = next((i for i in size[k:] if rows[i][k]), None)
        if usable is None:
            raise NoValueError(_SINGULAR)
        rows[k], rows[usable] = rows[usable], rows[k]
        pivot = [value / rows[k][k] for value in rows[k]]
        rows = [[v - row[k] * p for v, p in zip(row, pivot, strict=True)] for row in rows]
        rows[k] = pivot
    return [row[len(square) :] for row in rows]


def _invert_two_by_two(board: Board, square: Square, axis: Axis) -> Square:
    board.write(
        Text("To invert it: swap the diagonal, negate the rest, and divide by the determinant.")
    )
    determinant = board.work_out(determinant_of(square), tidy=False)
    if not determinant.values[0]:
        raise NoValueError(_SINGULAR)
    (first, cross), (_, second) = square
    negated = valued(-cross)
    swapped = [[second, negated], [negated, first]]
    quotients: AtPlaces = {(i, j): swapped[i][j] / determinant for i, j in steps.upper_half(axis)}
    result = steps.find_symmetric(board, "inverse", _INVERSE, axis, quotients)
    board.write(steps.matrix_step(_INVERSE, result, axis, steps.over(swapped, determinant)))
    return result


def _invert(board: Board, square: Square, axis: Axis) -> Square:
    if len(square) == 2:
        return _invert_two_by_two(board, square, axis)
    entries = _eliminated(square)
    upper: AtPlaces = {(i, j): number(entries[i][j]) for i, j in steps.upper_half(axis)}
    result = steps.find_symmetric(board, "inverse", _INVERSE, axis, upper)
    board.write(Text("Invert it."), steps.matrix_step(_INVERSE, result, axis))
    return result


def _exact_inverse(
    board: Board, sample: LearnedFrom | None, matrix: Floats, axis: Axis
) -> Square | None:
    """Write the steps to Σ⁻¹, if they are few enough to do by hand."""
    if len(matrix) > _LARGEST_SHOWN:
        return None
    if sample is None:
        square = given_matrix([list(map(Number.of, row)) for row in matrix.tolist()])
        board.write(
            Text("The covariance matrix is given."), steps.matrix_step(r"\Sigma", square, axis)
        )
    elif sample.rows is not None:
        square = steps.covariance_of(board, sample.rows, Axis("i", "Object", sample.names), axis)
    else:
        return None
    return _invert(board, square, axis)


def _write_large_case(board: Board, sample: LearnedFrom | None, matrix: Floats, axis: Axis) -> None:
    origin = "is given" if sample is None else f"comes from all {sample.size:,} objects"
    board.write(Text(rf"The covariance $\Sigma$ {origin}, and is inverted numerically."))
    if len(matrix) <= _LARGEST_SHOWN:
        square = given_matrix([list(map(Number.near, row)) for row in matrix.tolist()])
        board.write(steps.matrix_step(r"\Sigma", square, axis))


def inverse_times(
    board: Board,
    gaps: Expr,
    sample: LearnedFrom | None,
    matrix: Floats,
    solve: Callable[[Floats], Floats],
    axis: Axis,
) -> Inverse:
    """From the data, or a given Σ, to Σ⁻¹(x − y). `solve` does that in floats."""
    inverse = _exact_inverse(board, sample, matrix, axis)
    gaps = board.find(replace(gaps, name="gaps"))
    if inverse is None:
        _write_large_case(board, sample, matrix, axis)
        solved = solve(np.array(gaps.values, dtype=float))
        sums = [number(Number.near(value)) for value in solved.tolist()]
    else:
        sums = [valued(total(stacked(_INVERSE, row, axis) * gaps)) for row in inverse]
    product = steps.find_vector(board, "products", "v_k", axis, sums)

    if sample and sample.size == len(matrix) + 1:
        board.write(
            Text(
                "With just one more object than attributes, every pair of them is the same "
                r"distance apart, $\sqrt{2(N - 1)}$. Add an object to tell them apart."
            )
        )
    listing = f" = ({', '.join(map(written, gaps.values))})" if len(matrix) == 2 else ""
    board.write(
        Text(rf"Multiply each row of ${_INVERSE}$ by the gaps $x - y{listing}$, and call it $v$.")
    )
    if inverse and len(matrix) == 2:
        for k, (row, entry) in enumerate(zip(inverse, product.args, strict=True), 1):
            first, second = (cell * number(gap) for cell, gap in zip(row, gaps.values, strict=True))
            line = replace(valued(first + second), values=entry.values)
            board.write(chain(f"v_{k}", stages_of(substitute(line))))
    else:
        board.write(steps.table_of(axis, {"$x_k - y_k$": gaps.values, "$v_k$": product.values}))
    board.write(
        Text(r"Then $(x - y)^{\top} \Sigma^{-1} (x - y)$ is the sum of each gap times its $v_k$.")
    )
    return Inverse(product)
