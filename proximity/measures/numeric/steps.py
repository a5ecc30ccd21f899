"""The opening steps that find means, variances and Σ, exactly while the data is small."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from proximity.errors import listed, quoted
from proximity.measures.inputs import Floats
from proximity.measures.numeric.arrays import (
    Square,
    cells_of,
    find_symmetric,
    find_vector,
    giving,
    matrix_step,
    over,
    sum_of_products,
    table_of,
    upper_half,
)
from proximity.working.board import Board
from proximity.working.chain import steps_in_numbers
from proximity.working.digits import digits_for
from proximity.working.exact import Number
from proximity.working.folding import tables_of_sums
from proximity.working.functions import named, total
from proximity.working.notation import cell_maths, is_rounded
from proximity.working.quantities import AtPlaces
from proximity.working.steps import MOST_ROWS_SHOWN, Maths, Table, Text, literal
from proximity.working.tree import Axis, Expr, column, number, stacked, substitute, symbol, valued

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


def find_means(board: Board, rows: Floats, objects: Axis, axis: Axis) -> tuple[Expr, list[Expr]]:
    """Each attribute's mean, and its column of deviations from that mean."""
    data = [column(f"x_{{{k}}}", values, objects) for k, values in enumerate(rows.T.tolist(), 1)]
    averages = (_tidy(total(values) / len(rows)) for values in data)
    means = find_vector(board, "means", r"\bar{x}_k", axis, averages)
    return means, [valued(values - mean) for values, mean in zip(data, means.args, strict=True)]


def write_means(board: Board, means: Expr) -> None:
    """Write the sum that gives each mean, unless there are too many attributes to work by hand."""
    if len(means.args) <= _MOST_DEVIATION_COLUMNS:
        board.write(Text("Find the mean of each attribute. A bar over a letter marks a mean."))
        for mean in means.args:
            board.write(*steps_in_numbers(mean.letter, mean.args[0]))


def _are_exact(means: Expr, centred: Sequence[Expr]) -> bool:
    """Whether the deviations can be written in full, so that their products follow on paper."""
    return not any(is_rounded(number(value)) for each in (means, *centred) for value in each.values)


def _in_numbers(part: Expr) -> Expr:
    """The formula of a named part, with its numbers put in."""
    return giving(part, substitute(part.args[0]))


def _digits_of_means(means: Expr, sums: Sequence[Expr], in_sums: int) -> int:
    """The extra digits that means need, for sums that are computed straight from them."""
    if not any(is_rounded(number(mean)) for mean in means.values):
        return 0
    return digits_for(map(_in_numbers, sums), in_sums)


def variances(
    board: Board, sample: LearnedFrom, means: Floats, deviations: Floats, axis: Axis
) -> Expr:
    """Write the table of means and variances, and give the column of variances."""
    divisor = valued(symbol("N", sample.size) - 1)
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
    in_squares = digits_for(_in_numbers(each) for each in result.args[:MOST_ROWS_SHOWN])
    in_means = 0 if sample.rows is None else _digits_of_means(centres, squares.args, in_squares)
    columns = {
        "Mean": cells_of(centres.values, in_means),
        "Squares": cells_of(squares.values, in_squares),
        "$s_k^2$": cells_of(result.values),
    }
    if sample.rows is not None and len(sums) <= _MOST_DEVIATION_COLUMNS:
        write_means(board, centres)
        if _are_exact(centres, centred):
            board.write(Text("A deviation is a value minus the mean. Add up their squares."))
            for each in squares.args:
                board.write(*tables_of_sums(Axis("i", "Object", sample.names), [each.args[0]]))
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


class FoundCovariance(NamedTuple):
    """Σ, with each quantity on the way to it from the data."""

    objects: Axis
    means: Expr
    centred: list[Expr]
    products: Square
    divisor: Expr
    square: Square


def find_covariance(board: Board, rows: Floats, objects: Axis, axis: Axis) -> FoundCovariance:
    """Note the quantities from the data to Σ. Their steps wait until the digits are known."""
    means, centred = find_means(board, rows, objects, axis)
    letters = [valued(named(f"u_{k}", each)) for k, each in enumerate(centred, 1)]
    sums: AtPlaces = {
        (i, j): total(letters[i] ** 2 if i == j else letters[i] * letters[j])
        for i, j in upper_half(axis)
    }
    products = find_symmetric(board, "sums of products", "S", axis, sums)
    divisor = valued(symbol("N", len(rows)) - 1)
    quotients: AtPlaces = {(i, j): _tidy(products[i][j] / divisor) for i, j in upper_half(axis)}
    square = find_symmetric(board, "covariance", r"\Sigma", axis, quotients)
    return FoundCovariance(objects, means, centred, products, divisor, square)


def _write_deviations(
    board: Board, found: FoundCovariance, targets: AtPlaces, in_targets: int, divisor: int
) -> None:
    """The means and the deviations, with the digits that their sums of products need.

    Each sum, over the divisor, must give its target.
    """
    centred = found.centred
    written_out = (
        giving(target, sum_of_products(centred[i].values, centred[j].values) / divisor)
        for (i, j), target in targets.items()
    )
    extra = digits_for(written_out, in_targets)
    rows = range(len(found.objects.labels))
    subtractions = (substitute(each, row) for each in centred for row in rows)
    is_rough = any(is_rounded(number(mean)) for mean in found.means.values)
    means = cells_of(found.means.values, digits_for(subtractions, extra) if is_rough else 0)
    shown = ", ".join(f"${cell_maths(mean)}$" for mean in means)
    write_means(board, found.means)
    board.write(Text(f"The attributes' means are {shown}. Subtract them from each object."))
    if len(centred) <= _MOST_DEVIATION_COLUMNS:
        columns = {f"$u_{k}$": cells_of(each.values, extra) for k, each in enumerate(centred, 1)}
        board.write(
            Text("That gives the deviations: $u_1$ in the first attribute, and so on."),
            table_of(found.objects, columns),
        )
        if _are_exact(found.means, centred):
            _write_products_of_deviations(board, found)


def _write_products_of_deviations(board: Board, found: FoundCovariance) -> None:
    """The squares and the products, with their sums, a few to a table."""
    board.write(Text("Multiply each object's deviations, and add the products over the objects."))
    sums = [cell.args[0] for i, row in enumerate(found.products) for cell in row[i:]]
    for start in range(0, len(sums), _MOST_DEVIATION_COLUMNS):
        some = sums[start : start + _MOST_DEVIATION_COLUMNS]
        *_, table = tables_of_sums(found.objects, some)
        header, *rows, footer = (
            (row[0], *row[-len(some) :]) for row in (table.header, *table.body)
        )
        board.write(Table(header, tuple(rows), footer))


def write_covariance(board: Board, found: FoundCovariance, axis: Axis, extra: int) -> None:
    """Write the steps from the data to Σ, which is shown with some extra digits."""
    count = len(found.objects.labels)
    quotient = over(found.products, found.divisor, found.square, extra)
    step = matrix_step(r"\Sigma", found.square, axis, quotient if count > 2 else None, extra)
    if isinstance(step, Maths) and len(step.lines) > 1:  # the sums are shown
        sums: AtPlaces = {(i, j): found.products[i][j] for i, j in upper_half(axis)}
        _write_deviations(board, found, sums, max(p.extra_digits for p in quotient.walk()), 1)
    else:
        entries: AtPlaces = {(i, j): found.square[i][j] for i, j in upper_half(axis)}
        _write_deviations(board, found, entries, extra, count - 1)
    board.write(
        Text(
            "The covariance of two attributes is the sum of the products of their deviations, "
            rf"divided by $N - 1 = {count - 1}$. The covariance matrix $\Sigma$ holds them all."
        ),
        step,
    )
