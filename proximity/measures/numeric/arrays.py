"""Vectors and matrices in the working: how they are noted on the board, and how they are set."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import combinations_with_replacement

from proximity.working.board import Board
from proximity.working.digits import digits_for, shown, with_digits
from proximity.working.exact import Number
from proximity.working.folding import table_along
from proximity.working.functions import named
from proximity.working.notation import printed
from proximity.working.quantities import AtPlaces, Place
from proximity.working.steps import MOST_ROWS_SHOWN, PAGE_WIDTH, Maths, Step, Table
from proximity.working.tree import Axis, Expr, matrix, node, number, stacked

Square = list[list[Expr]]
_WIDEST_MATRIX = PAGE_WIDTH - 2  # em


def find_vector(board: Board, name: str, letter: str, axis: Axis, cells: Iterable[Expr]) -> Expr:
    """Note one value for each label of an axis, and give them as a column."""
    entries: AtPlaces = {
        (k,): named(letter.replace("_k", f"_{{{k + 1}}}"), cell) for k, cell in enumerate(cells)
    }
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


def numbers_in(square: Square) -> list[list[Number]]:
    """The value of each entry."""
    return [[cell.values[0] for cell in row] for row in square]


def cells_of(values: Sequence[Number], extra: int = 0) -> list[Expr]:
    """As many values as a table shows, with extra digits."""
    return [shown(value, extra) for value in values[:MOST_ROWS_SHOWN]]


def table_of(axis: Axis, columns: Mapping[str, Sequence[Expr]], corner: str = "") -> Table:
    """Columns of numbers, with a row for each label of an axis."""
    return table_along(axis, (corner or axis.heading, *columns), list(columns.values()))


def giving(result: Expr, formula: Expr) -> Expr:
    """A formula of plain numbers, with the value that the working found for it."""
    return replace(formula, values=result.values)


def sum_of_products(first: Sequence[Number], second: Sequence[Number]) -> Expr:
    """One row times one column, written out."""
    return node("+", *(number(a) * number(b) for a, b in zip(first, second, strict=True)))


def over(square: Square, divisor: Expr, result: Square, in_result: int = 0) -> Expr:
    """A matrix with 1 over a divisor in front of it, with the digits that its result needs."""
    entries, bottom = numbers_in(square), divisor.values[0]
    size = range(len(square))
    quotients = (giving(result[i][j], node("/", entries[i][j], bottom)) for i in size for j in size)
    return with_digits(node("/", 1, bottom) * matrix(entries), digits_for(quotients, in_result))


def fits(expr: Expr) -> bool:
    """Whether a matrix fits a phone."""
    return printed(expr).width <= _WIDEST_MATRIX


def matrix_step(
    letter: str, square: Square, axis: Axis, before: Expr | None = None, extra: int = 0
) -> Step:
    """A matrix, after another form of it. One that is too wide for a phone is set as a table."""
    entries = numbers_in(square)
    last = with_digits(matrix(entries), extra)
    if not fits(last):
        columns = {str(k): cells_of(row, extra) for k, row in enumerate(entries, 1)}
        return table_of(axis, columns, f"${letter}$")
    if before is None or not fits(before):
        return Maths.of(letter, last)
    return Maths.of(letter, before, last)
