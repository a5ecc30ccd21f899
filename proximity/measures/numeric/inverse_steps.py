"""The opening steps of the Mahalanobis distance: from Σ to Σ⁻¹(x − y)."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from proximity.measures.inputs import Floats
from proximity.measures.numeric import arrays
from proximity.measures.numeric.arrays import Square
from proximity.measures.numeric.steps import (
    FoundCovariance,
    LearnedFrom,
    find_covariance,
    write_covariance,
)
from proximity.working.board import Board
from proximity.working.chain import chain, stages_of
from proximity.working.digits import agrees, digits_for, fewest_digits, on_a_calculator, shown
from proximity.working.exact import ONE, ZERO, NoValueError, Number
from proximity.working.functions import named, total
from proximity.working.notation import is_rounded, relation_to
from proximity.working.numerals import written
from proximity.working.quantities import AtPlaces
from proximity.working.steps import Text
from proximity.working.tree import (
    Axis,
    Expr,
    evaluate,
    matrix,
    number,
    stacked,
    substitute,
    symbol,
    valued,
)

Rows = list[list[Number]]
_LARGEST_SHOWN = 6  # attributes
_INVERSE = r"\Sigma^{-1}"
_SINGULAR = r"This $\Sigma$ has a determinant of 0, so it has no inverse."


@dataclass(frozen=True)
class Inverse:
    """Σ⁻¹ in a formula. Times the gaps it gives a column, which the opening steps have found."""

    product: Expr

    def __matmul__(self, gaps: Expr) -> Expr:
        return self.product


INVERTING = (
    "To invert a 2 × 2 matrix, swap the two entries on its diagonal, change the sign of the other "
    "two, and divide all four by the determinant."
)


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


def _eliminated(entries: Rows) -> Rows:
    """The inverse, by Gauss–Jordan elimination."""
    size = range(len(entries))
    rows = [[*entries[i], *(ONE if i == j else ZERO for j in size)] for i in size]
    for k in size:
        usable = next((i for i in size[k:] if rows[i][k]), None)
        if usable is None:
            raise NoValueError(_SINGULAR)
        rows[k], rows[usable] = rows[usable], rows[k]
        pivot = [value / rows[k][k] for value in rows[k]]
        rows = [[v - row[k] * p for v, p in zip(row, pivot, strict=True)] for row in rows]
        rows[k] = pivot
    return [row[len(entries) :] for row in rows]


def _digits_to_invert(square: Square, is_near_enough: Callable[[Rows], bool]) -> int:
    """The extra digits that Σ needs, for the inverse of what is shown to pass a test."""
    entries = arrays.numbers_in(square)
    if not is_rounded(matrix(entries)):
        return 0

    def are_enough(extra: int) -> bool:
        as_shown = [[on_a_calculator(shown(value, extra)) for value in row] for row in entries]
        return is_near_enough(_eliminated(as_shown))

    return fewest_digits(are_enough)


def _all_agree(found: Sequence[Number], printed: Sequence[Number], extra: int = 0) -> bool:
    return all(agrees(a, shown(b, extra)) for a, b in zip(found, printed, strict=True))


def _write_sigma(board: Board, sigma: FoundCovariance | Square, axis: Axis, extra: int) -> None:
    if isinstance(sigma, FoundCovariance):
        write_covariance(board, sigma, axis, extra)
    else:
        step = arrays.matrix_step(r"\Sigma", sigma, axis, extra=extra)
        board.write(Text("The covariance matrix is given."), step)


def _find_gaps(board: Board, gaps: Expr) -> Expr:
    return board.find(replace(gaps, name="gaps"))


def _find_products(board: Board, inverse: Square, gaps: Expr, axis: Axis) -> Expr:
    sums = [valued(total(stacked(_INVERSE, row, axis) * gaps)) for row in inverse]
    return arrays.find_vector(board, "products", "v_k", axis, sums)


def _products_in_numbers(inverse: Square, gaps: Expr, products: Expr) -> list[Expr]:
    rows = zip(arrays.numbers_in(inverse), products.args, strict=True)
    return [arrays.giving(v, valued(arrays.sum_of_products(row, gaps.values))) for row, v in rows]


def _write_multiplying(board: Board, listing: str = "") -> None:
    board.write(
        Text(rf"Multiply each row of ${_INVERSE}$ by the gaps $x - y{listing}$, and call it $v$.")
    )


def _write_products(board: Board, gaps: Expr, products: Expr, axis: Axis, in_gaps: int) -> None:
    _write_multiplying(board)
    columns = {
        "$x_k - y_k$": arrays.cells_of(gaps.values, in_gaps),
        "$v_k$": arrays.cells_of(products.values),
    }
    board.write(arrays.table_of(axis, columns))


def _invert_two_by_two(board: Board, square: Square, axis: Axis) -> Square:
    board.write(Text(INVERTING))
    determinant = board.work_out(determinant_of(square), tidy=False)
    if not determinant.values[0]:
        raise NoValueError(_SINGULAR)
    (first, cross), (_, second) = square
    negated = valued(-cross)
    swapped = [[second, negated], [negated, first]]
    quotients: AtPlaces = {(i, j): swapped[i][j] / determinant for i, j in arrays.upper_half(axis)}
    inverse = arrays.find_symmetric(board, "inverse", _INVERSE, axis, quotients)
    before = arrays.over(swapped, determinant, inverse)
    if arrays.fits(before):
        board.write(arrays.matrix_step(_INVERSE, inverse, axis, before))
        return inverse
    for (i, j), quotient in quotients.items():
        line = arrays.giving(inverse[i][j], substitute(quotient))
        board.write(chain(inverse[i][j].letter, stages_of(line)))
    board.write(arrays.matrix_step(_INVERSE, inverse, axis))
    return inverse


def _with_two_attributes(board: Board, square: Square, gaps: Expr, axis: Axis) -> Expr:
    """Each line gives its numbers again, with the digits that it needs."""
    inverse = _invert_two_by_two(board, square, axis)
    gaps = _find_gaps(board, gaps)
    products = _find_products(board, inverse, gaps, axis)
    listing = ", ".join(map(written, gaps.values))
    _write_multiplying(board, f" {relation_to(matrix([gaps.values]))} ({listing})")
    for k, line in enumerate(_products_in_numbers(inverse, gaps, products), 1):
        board.write(chain(f"v_{k}", stages_of(line)))
    return products


def _by_hand(board: Board, sigma: FoundCovariance | Square, gaps: Expr, axis: Axis) -> Expr:
    """Find v first, since it decides the digits of Σ⁻¹, and those decide the digits of Σ."""
    square = sigma.square if isinstance(sigma, FoundCovariance) else sigma
    if len(square) == 2:
        _write_sigma(board, sigma, axis, 0)
        return _with_two_attributes(board, square, gaps, axis)
    try:
        entries = _eliminated(arrays.numbers_in(square))
    except NoValueError:
        _write_sigma(board, sigma, axis, 0)
        raise
    upper: AtPlaces = {(i, j): number(entries[i][j]) for i, j in arrays.upper_half(axis)}
    inverse = arrays.find_symmetric(board, "inverse", _INVERSE, axis, upper)
    gaps = _find_gaps(board, gaps)
    products = _find_products(board, inverse, gaps, axis)
    extra = digits_for(_products_in_numbers(inverse, gaps, products))

    def gives_the_inverse(rows: Rows) -> bool:
        return all(_all_agree(a, b, extra) for a, b in zip(rows, entries, strict=True))

    _write_sigma(board, sigma, axis, _digits_to_invert(square, gives_the_inverse))
    board.write(Text("Invert it."), arrays.matrix_step(_INVERSE, inverse, axis, extra=extra))
    _write_products(board, gaps, products, axis, extra)
    return products


def _numerically(
    board: Board, sigma: Floats, solve: Callable[[Floats], Floats], gaps: Expr, axis: Axis
) -> Expr:
    gaps = _find_gaps(board, gaps)
    with np.errstate(all="ignore"):
        solved = solve(np.array(gaps.values, dtype=float))
    if not np.isfinite(solved).all():
        raise NoValueError("These gaps are too large beside the spread of the data to write out.")
    cells = [number(Number.near(value)) for value in solved.tolist()]
    products = arrays.find_vector(board, "products", "v_k", axis, cells)
    extra = 0
    if len(sigma) <= _LARGEST_SHOWN and np.isfinite(sigma).all():
        square = given_matrix([list(map(Number.near, row)) for row in sigma.tolist()])

        def gives_the_products(rows: Rows) -> bool:
            found = [evaluate(arrays.sum_of_products(row, gaps.values))[0] for row in rows]
            return _all_agree(found, [cell.values[0] for cell in cells])

        extra = _digits_to_invert(square, gives_the_products)
        board.write(arrays.matrix_step(r"\Sigma", square, axis, extra=extra))
    _write_products(board, gaps, products, axis, extra)
    return products


def inverse_times(
    board: Board,
    gaps: Expr,
    sample: LearnedFrom | None,
    sigma: Floats,
    solve: Callable[[Floats], Floats],
    axis: Axis,
) -> Inverse:
    """From the data, or a given Σ, to Σ⁻¹(x − y). `solve` does that in floats."""
    is_small = len(sigma) <= _LARGEST_SHOWN
    if is_small and sample is None:
        given = given_matrix([list(map(Number.of, row)) for row in sigma.tolist()])
        products = _by_hand(board, given, gaps, axis)
    elif is_small and sample is not None and sample.rows is not None:
        found = find_covariance(board, sample.rows, Axis("i", "Object", sample.names), axis)
        products = _by_hand(board, found, gaps, axis)
    else:
        origin = "is given" if sample is None else f"comes from all {sample.size:,} objects"
        board.write(Text(rf"The covariance $\Sigma$ {origin}, and is inverted numerically."))
        products = _numerically(board, sigma, solve, gaps, axis)
    if sample and sample.size == len(sigma) + 1:
        board.write(
            Text(
                "With just one more object than attributes, every pair of them is the same "
                r"distance apart, $\sqrt{2(N - 1)}$. Add an object to tell them apart."
            )
        )
    board.write(
        Text(r"Then $(x - y)^{\top} \Sigma^{-1} (x - y)$ is the sum of each gap times its $v_k$.")
    )
    return Inverse(products)
