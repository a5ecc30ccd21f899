"""The opening steps that find variances, Σ and Σ⁻¹, exactly while the data is small."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np

from proximity.errors import listed, quoted
from proximity.measures.inputs import Floats, attribute_axis
from proximity.working.chain import MOST_ROWS_SHOWN, PAGE_WIDTH, work_out
from proximity.working.exact import ONE, ZERO, Number
from proximity.working.numerals import numeral, written
from proximity.working.steps import Maths, Step, Table, Text, literal
from proximity.working.tree import Axis, Expr, column, evaluate, number, symbol

Vector = list[Number]
Matrix = list[Vector]
_MOST_EXACT_CELLS = 400
_LARGEST_SHOWN = 6


def _dot(a: Vector, b: Vector) -> Number:
    return sum(map(Number.__mul__, a, b), ZERO)


def _exact(values: Floats) -> Matrix:
    return [list(map(Number.of, row)) for row in values.tolist()]


def _near(values: Floats) -> Matrix:
    return [list(map(Number.near, row)) for row in values.tolist()]


def _centred(data: Floats) -> tuple[Vector, Matrix]:
    """Each column's mean, and its deviations from that mean."""
    columns = _exact(data.T)
    means = [(sum(values, ZERO) / Number.of(len(data))).as_short_decimal() for values in columns]
    return means, [[v - mean for v in values] for values, mean in zip(columns, means, strict=True)]


def _table(axis: Axis, columns: dict[str, Vector]) -> Table:
    rows = tuple(
        (literal(label), *(f"${written(values[k])}$" for values in columns.values()))
        for k, label in enumerate(axis.labels[:MOST_ROWS_SHOWN])
    )
    return Table((axis.heading, *columns), rows)


def variances(data: Floats, deviations: Floats, axis: Axis) -> tuple[list[Step], Vector]:
    """The table of means and variances."""
    divisor = Number.of(len(data) - 1)
    if data.size <= _MOST_EXACT_CELLS:
        means, centred = _centred(data)
        squares = [_dot(values, values) for values in centred]
    else:
        means, spreads = (list(map(Number.near, v.tolist())) for v in (data.mean(0), deviations))
        squares = [spread * spread * divisor for spread in spreads]
    result = [(each / divisor).as_short_decimal() for each in squares]
    steps: list[Step] = [
        Text(
            f"Find each attribute's variance $s_k^2$ from all {len(data):,} objects: add the "
            f"squared deviations from its mean, and divide by $N - 1 = {len(data) - 1}$."
        ),
        _table(axis, {"Mean": means, "Squares": squares, "$s_k^2$": result}),
    ]
    if constant := [quoted(name) for name, v in zip(axis.labels, result, strict=True) if not v]:
        names = literal(listed(constant))
        steps.append(Text(f"An attribute that never varies tells nothing, and adds 0: {names}."))
    return steps, result


@dataclass(frozen=True)
class Inverse:
    """Σ⁻¹ in a formula. Times the gaps it gives a column, which the opening steps have found."""

    product: Expr

    def __matmul__(self, gaps: Expr) -> Expr:
        return self.product


def _line(matrix: Matrix, divisor: Number | None = None) -> list[str]:
    """`= matrix`, over a divisor if there is one. No line if it would be too wide."""
    cells = [[numeral(value) for value in row] for row in matrix]
    before = [] if divisor is None else [numeral(divisor)]
    width = sum(max(cell.width for cell in row) + 1 for row in (*cells, *filter(None, [before])))
    relation = r"\approx" if any(cell.rounded for row in (*cells, before) for cell in row) else "="
    factor = "".join(rf"\frac{{1}}{{{each.latex}}} " for each in before)
    body = r" \\[0.3em] ".join(" & ".join(cell.latex for cell in row) for row in cells)
    line = rf"{relation} {factor}\begin{{pmatrix}} {body} \end{{pmatrix}}"
    return [line] if width <= PAGE_WIDTH - 2 else []


def _matrix_step(name: str, matrix: Matrix, axis: Axis, *before: str) -> Step:
    if last := _line(matrix):
        return Maths(name, (*before, *last))
    table = _table(axis, {f"{k + 1}": row for k, row in enumerate(matrix)})
    return Table((f"${name}$", *table.header[1:]), table.rows)


def _covariance_of(data: Floats, objects: Axis, axis: Axis) -> tuple[list[Step], Matrix]:
    means, centred = _centred(data)
    products = [[_dot(a, b) for b in centred] for a in centred]
    divisor = len(data) - 1
    matrix = [
        [(value / Number.of(divisor)).as_short_decimal() for value in row] for row in products
    ]
    shown = ", ".join(f"${written(mean)}$" for mean in means)
    steps: list[Step] = [
        Text(f"The attributes' means are {shown}. Subtract them from each object.")
    ]
    if len(means) <= 3:
        deviations = {rf"$x_{k} - \bar{{x}}_{k}$": values for k, values in enumerate(centred, 1)}
        steps.append(_table(objects, deviations))
    steps.append(
        Text(
            r"For each entry of $\Sigma$, multiply two attributes' deviations, add over the "
            f"objects, and divide by $N - 1 = {divisor}$."
        )
    )
    sums = _line(products, Number.of(divisor)) if divisor > 1 else []
    return [*steps, _matrix_step(r"\Sigma", matrix, axis, *sums)], matrix


def _inverted(matrix: Matrix) -> Matrix:
    """Gauss–Jordan elimination. A covariance matrix never needs its rows swapped."""
    size = range(len(matrix))
    rows = [[*matrix[i], *(ONE if i == j else ZERO for j in size)] for i in size]
    for k in size:
        pivot = [value / rows[k][k] for value in rows[k]]
        rows = [[v - row[k] * p for v, p in zip(row, pivot, strict=True)] for row in rows]
        rows[k] = pivot
    return [row[len(matrix) :] for row in rows]


def _inversion(matrix: Matrix, axis: Axis) -> tuple[list[Step], Matrix]:
    result = _inverted(matrix)
    if len(matrix) != 2:
        return [Text("Invert it."), _matrix_step(r"\Sigma^{-1}", result, axis)], result
    (a, b), (_, d) = matrix
    first, second = symbol(r"\Sigma_{11}", a), symbol(r"\Sigma_{22}", d)
    determinant = work_out(r"\det", first * second - symbol(r"\Sigma_{12}", b) ** 2)
    swapped = _line([[d, -b], [-b, a]], determinant.result)
    return [
        Text("To invert it: swap the diagonal, negate the rest, and divide by the determinant."),
        *determinant.steps,
        _matrix_step(r"\Sigma^{-1}", result, axis, *swapped),
    ], result


def _exactly(covariance: Any, axis: Axis) -> tuple[list[Step], Matrix]:
    steps: list[Step]
    if covariance.data is None:
        matrix = _exact(covariance.matrix)
        steps = [Text("The covariance matrix is given."), _matrix_step(r"\Sigma", matrix, axis)]
    else:
        objects = Axis(
            "i", "Object", attribute_axis(covariance.objects, len(covariance.data)).labels
        )
        steps, matrix = _covariance_of(covariance.data, objects, axis)
    inversion, inverted = _inversion(matrix, axis)
    return steps + inversion, inverted


def _numerically(covariance: Any, axis: Axis) -> list[Step]:
    data = covariance.data
    origin = "is given" if data is None else f"comes from all {len(data):,} objects"
    steps: list[Step] = [Text(rf"The covariance $\Sigma$ {origin}, and is inverted numerically.")]
    if len(axis.labels) <= _LARGEST_SHOWN:
        steps.append(_matrix_step(r"\Sigma", _near(covariance.matrix), axis))
    return steps


def inverse(covariance: Any, gaps: Expr, axis: Axis) -> tuple[list[Step], Inverse]:
    """From the data, or a given Σ, to Σ⁻¹(x − y)."""
    data, differences = covariance.data, list(evaluate(gaps))
    small = len(differences) <= _LARGEST_SHOWN and (data is None or data.size <= _MOST_EXACT_CELLS)
    multiplying: list[Step] = []
    if small:
        steps, inverted = _exactly(covariance, axis)
        product = [_dot(row, differences) for row in inverted]
    else:
        steps = _numerically(covariance, axis)
        product = _near((covariance @ np.array(differences, dtype=float))[None])[0]
    if small and len(differences) == 2:
        for k, (a, b) in enumerate(inverted, 1):
            row_times_gaps = number(a) * differences[0] + number(b) * differences[1]
            multiplying += work_out(f"v_{k}", row_times_gaps).steps
    else:
        multiplying.append(_table(axis, {"$x_k - y_k$": differences, "$v_k$": product}))
    listing = f" = ({', '.join(map(written, differences))})" if len(differences) == 2 else ""
    if data is not None and len(data) == len(differences) + 1:
        steps.append(
            Text(
                "With just one more object than attributes, every pair of them is the same "
                r"distance apart, $\sqrt{2(N - 1)}$. Add an object to tell them apart."
            )
        )
    steps += [
        Text(
            rf"Multiply each row of $\Sigma^{{-1}}$ by the gaps $x - y{listing}$, and call it $v$."
        ),
        *multiplying,
        Text(r"Then $(x - y)^{\top} \Sigma^{-1} (x - y)$ is the sum of each gap times its $v_k$."),
    ]
    return steps, Inverse(column("v_k", product, axis))
