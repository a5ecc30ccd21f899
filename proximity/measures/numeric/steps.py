"""The opening steps that find means, variances and Σ, exactly while the data is small."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import combinations_with_replacement
from typing import NamedTuple

from proximity.errors import listed, quoted
from proximity.measures.inputs import Floats
from proximity.working.board import Board
from proximity.working.exact import Number
from proximity.working.functions import named, total
from proximity.working.notation import printed
from proximity.working.numerals import written
from proximity.working.quantities import AtPlaces, Place
from proximity.working.steps import (
    MOST_ROWS_SHOWN,
    PAGE_WIDTH,
    Cell,
    Maths,
    Step,
    Table,
    Text,
    literal,
)
from proximity.working.tree import Axis, Expr, column, matrix, node, number, stacked, symbol, valued

Square = list[list[Expr]]
_MOST_DEVIATION_COLUMNS = 3


class LearnedFrom(NamedTuple):
    """The objects that a measure learned from. Many are only counted, and `rows` is None."""

    size: int
    rows: Floats | None
    names: Sequence[str]


def _tidy(expr: Expr) -> Expr:
    """From here on 65/2 is written 32.5, as one does with a mean."""
    expr = valued(expr)
    return replace(expr, values=(expr.values[0].as_short_decimal(),))


def find_vector(board: Board, name: str, letter: str, axis: Axis, cells: Iterable[Expr]) -> Expr:
    """Note one value for each label of an axis, and give them as a column."""
    entries: AtPlaces = {(k,): named(letter, cell) for k, cell in enumerate(cells)}
    return stacked(letter, board.find_table(name, letter, (axis,), entries).values(), axis)


def find_symmetric(
    board: Board, name: str, letter: str, axis: Axis, upper: Mapping[Place, Expr]
) -> Square:
    """Note a symmetric matrix from its upper half. Each entry serves for its mirror image too."""
    entries: AtPlaces = {
        (i, j): named(f"{letter}_{{{i + 1}{j + 1}}}", cell) for (i, j), cell in upper.items()
    }
    found = board.find_table(name, letter, (axis, axis), entries)
    size = range(len(axis.labels))
    return [[found[min(i, j), max(i, j)] for j in size] for i in size]


def upper_half(axis: Axis) -> list[Place]:
    """The places of a square matrix that are on its diagonal or above it."""
    return list(combinations_with_replacement(range(len(axis.labels)), 2))


def table_of(axis: Axis, columns: Mapping[str, Sequence[Number]], corner: str = "") -> Table:
    """Columns of numbers, with a row for each label of an axis."""
    rows: list[tuple[Cell, ...]] = [
        (literal(label), *(number(values[k]) for values in columns.values()))
        for k, label in enumerate(axis.labels[:MOST_ROWS_SHOWN])
    ]
    return Table((corner or axis.heading, *columns), tuple(rows))


def _in_digits(square: Square) -> Expr:
    return matrix([cell.values[0] for cell in row] for row in square)


def over(square: Square, divisor: Expr) -> Expr:
    """A matrix with 1 over a divisor in front of it."""
    return node("/", 1, divisor.values[0]) * _in_digits(square)


def matrix_step(letter: str, square: Square, axis: Axis, before: Expr | None = None) -> Step:
    """A matrix, after another form of it. One that is too wide for a phone is set as a table."""
    last = _in_digits(square)
    if printed(last).width > PAGE_WIDTH - 2:
        columns = {str(k): [cell.values[0] for cell in row] for k, row in enumerate(square, 1)}
        return table_of(axis, columns, f"${letter}$")
    if before is None or printed(before).width > PAGE_WIDTH - 2:
        return Maths.of(letter, last)
    return Maths.of(letter, before, last)


def find_means(board: Board, rows: Floats, objects: Axis, axis: Axis) -> tuple[Expr, list[Expr]]:
    """Each attribute's mean, and its column of deviations from that mean."""
    data = [column(f"x_{k}", values, objects) for k, values in enumerate(rows.T.tolist(), 1)]
    averages = (_tidy(total(values) / len(rows)) for values in data)
    means = find_vector(board, "means", r"\bar{x}_k", axis, averages)
    return means, [valued(values - mean) for values, mean in zip(data, means.args, strict=True)]


def variances(
    board: Board, sample: LearnedFrom, means: Floats, deviations: Floats, axis: Axis
) -> Expr:
    """Write the table of means and variances, and give the column of variances."""
    divisor = symbol("N - 1", sample.size - 1)
    if sample.rows is None:
        near = (number(Number.near(mean)) for mean in means.tolist())
        centres = stacked(r"\bar{x}_k", near, axis)
        sums = [number(Number.near(each)) ** 2 * divisor for each in deviations.tolist()]
    else:
        centres, centred = find_means(board, sample.rows, Axis("i", "Object", sample.names), axis)
        sums = [total(values**2) for values in centred]
    squares = find_vector(board, "sums of squares", "S_k", axis, sums)
    quotients = (_tidy(each / divisor) for each in squares.args)
    result = find_vector(board, "variances", "s_k^2", axis, quotients)
    columns = {"Mean": centres.values, "Squares": squares.values, "$s_k^2$": result.values}
    board.write(
        Text(
            f"Find each attribute's variance $s_k^2$ from all {sample.size:,} objects: add the "
            f"squared deviations from its mean, and divide by $N - 1 = {sample.size - 1}$."
        ),
        table_of(axis, columns),
    )
    constant = [quoted(name) for name, v in zip(axis.labels, result.values, strict=True) if not v]
    if constant:
        names = literal(listed(constant))
        board.write(Text(f"An attribute that never varies tells nothing, and adds 0: {names}."))
    return result


def covariance_of(board: Board, rows: Floats, objects: Axis, axis: Axis) -> Square:
    """Write the steps from the data to Σ, and give its entries."""
    means, centred = find_means(board, rows, objects, axis)
    sums: AtPlaces = {(i, j): total(centred[i] * centred[j]) for i, j in upper_half(axis)}
    products = find_symmetric(board, "sums of products", "S", axis, sums)
    divisor = symbol("N - 1", len(rows) - 1)
    quotients: AtPlaces = {(i, j): _tidy(products[i][j] / divisor) for i, j in upper_half(axis)}
    result = find_symmetric(board, "covariance", r"\Sigma", axis, quotients)

    shown = ", ".join(f"${written(mean)}$" for mean in means.values)
    board.write(Text(f"The attributes' means are {shown}. Subtract them from each object."))
    if len(centred) <= _MOST_DEVIATION_COLUMNS:
        columns = {rf"$x_{k} - \bar{{x}}_{k}$": each.values for k, each in enumerate(centred, 1)}
        board.write(table_of(objects, columns))
    board.write(
        Text(
            r"For each entry of $\Sigma$, multiply two attributes' deviations, add over the "
            f"objects, and divide by $N - 1 = {len(rows) - 1}$."
        ),
        matrix_step(r"\Sigma", result, axis, over(products, divisor) if len(rows) > 2 else None),
    )
    return result
