"""Exercises on standardising, Σ, its inverse and the Mahalanobis distance."""

import math
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from proximity.errors import InputError
from proximity.measures.numeric import formulas as numeric
from proximity.measures.numeric.inverse_steps import INVERTING, determinant_of, given_matrix
from proximity.measures.numeric.steps import find_means, write_means
from proximity.practice.catalogue import Slip, convention
from proximity.practice.draws import Draw
from proximity.practice.problem import Task, worked
from proximity.practice.types.distances import NO_ROOT, distance_exercise
from proximity.practice.types.points import Points, rows_with_whole_means, some_rows
from proximity.render.explanation import Calculation
from proximity.working.board import Board
from proximity.working.exact import Number
from proximity.working.functions import named, total
from proximity.working.steps import Maths, Step, Text
from proximity.working.tree import Axis, Expr, evaluate, matrix, symbol

SAMPLE = "Use all the rows, and divide by $N - 1$."
ANY_VALUE = (-math.inf, math.inf)


def points_and_covariance(draw: Draw) -> Points | None:
    a, d, b = draw.integer(2, 9), draw.integer(2, 9), draw.choice([-4, -3, -2, -1, 1, 2, 3, 4])
    return Points(*some_rows(draw, 2, 2), given=[[a, b], [b, d]]) if a * d - b * b > 1 else None


def one_entry(draw: Draw) -> Points | None:
    a, d, b = draw.integer(2, 15), draw.integer(2, 15), draw.choice([-5, -4, -3, -2, 2, 3, 4, 5])
    entry = draw.choice([(0, 0), (0, 1), (1, 1)])
    return Points([], pair=entry, given=[[a, b], [b, d]]) if a * d - b * b > 1 else None


def _given(case: Points) -> Maths:
    return Maths.of(r"\Sigma", matrix(case.given))


def _scaled(case: Points, divisors: Any) -> float:
    return math.sqrt(sum((case.gaps / divisors) ** 2))


BY_N = "You divided by N, as some books do. This question asks you to divide by N − 1."


@distance_exercise(
    "Standardised Euclidean distance",
    builds_on=["weighted_euclidean"],
    draw=partial(rows_with_whole_means, height=4),
    hint="Find each column's variance first. Each squared gap is divided by its column's variance.",
    avoid=[
        Slip(
            "not-scaled",
            "did not divide the gaps by the standard deviations",
            lambda c: _scaled(c, 1),
            "That is the plain Euclidean distance. Divide each gap by its standard deviation.",
        ),
        Slip(
            "divided-by-variance",
            "divided the gaps by the variances before squaring",
            lambda c: _scaled(c, c.cov.diagonal()),
            "You divided each gap by the variance before squaring. Square the gap first.",
        ),
        Slip(
            "no-root",
            "did not take the square root",
            lambda c: _scaled(c, c.cov.diagonal() ** 0.5) ** 2,
            NO_ROOT,
        ),
        Slip(
            "population-divisor",
            "divided by N instead of N − 1",
            lambda c: _scaled(c, c.data.std(0)),
            BY_N,
        ),
        Slip(
            "by-range",
            "divided by the range instead of the standard deviation",
            lambda c: _scaled(c, np.ptp(c.data, axis=0)),
            "You scaled by each column's range. This question uses its standard deviation.",
        ),
    ],
)
def standardized_euclidean(case: Points) -> Task:
    note = f"Scale by the standard deviations. {SAMPLE}"
    what = "standardised Euclidean distance"
    return case.asking(what, numeric.standardized_euclidean, note, data=case.rows)


@distance_exercise(
    "An entry of Σ",
    builds_on=["standardized_euclidean"],
    draw=partial(rows_with_whole_means, height=5),
    hint="Subtract each column's mean. Then multiply the two deviations in each row.",
    avoid=[
        Slip(
            "did-not-divide",
            "gave only the top of the fraction",
            lambda c: c.cov[0, 1] * (len(c.rows) - 1),
            "That is the sum of the products. One step is left: divide it.",
        ),
        Slip(
            "did-not-centre",
            "did not subtract the means",
            lambda c: c.data[:, 0] @ c.data[:, 1] / (len(c.rows) - 1),
            "You multiplied the values as they are. Subtract each column's mean first.",
        ),
        Slip(
            "gave-correlation",
            "gave the correlation instead of the covariance",
            lambda c: np.corrcoef(c.data.T)[0, 1],
            "That is the correlation. A covariance is not divided by the standard deviations.",
        ),
        Slip(
            "population-divisor",
            "divided by N instead of N − 1",
            lambda c: np.cov(c.data.T, ddof=0)[0, 1],
            BY_N,
        ),
    ],
)
def covariance_entry(case: Points) -> Task:
    if min(case.data.shape) < 2:
        raise InputError("A covariance needs at least two objects and two attributes.")
    columns = "two columns" if case.data.shape[1] == 2 else "first two columns"
    ask = Text(rf"Find the covariance of the {columns}, $\Sigma_{{12}}$. {SAMPLE}")
    objects = Axis("i", case.story.noun.title(), [str(i + 1) for i in range(len(case.rows))])
    attributes = Axis("k", "Attribute", case.attribute_names[:2] or ["1", "2"])

    def write(board: Board) -> Expr:
        means, centred = find_means(board, case.data[:, :2], objects, attributes)
        write_means(board, means)
        board.write(
            Text(
                "Subtract each attribute's mean from its values, to get the deviations $u$ and "
                "$v$. The covariance is the sum of their products, divided by $N - 1$."
            )
        )
        u, v = (
            board.find(named(f"{letter}_i", deviations, f"deviations of column {k}"))
            for k, (letter, deviations) in enumerate(zip("uv", centred, strict=True), 1)
        )
        formula: Expr = total(u * v) / (symbol("N", len(case.rows)) - 1)
        return formula

    working = Calculation(r"\Sigma_{12}", write).explained
    return Task([*case.stated(), ask], float(case.cov[0, 1]), working, ANY_VALUE)


def _inverse(cov: Any, *, sign: int = -1, swap: bool = True, divide: bool = True) -> Any:
    (a, b), (_, d) = np.atleast_2d(cov)  # any other size is a ValueError, so the slip is left out
    adjugate = np.array([[d, sign * b], [sign * b, a]] if swap else [[a, sign * b], [sign * b, d]])
    return adjugate / (a * d - b * b if divide else 1)


WRONG_INVERSES = {
    "reciprocal-of-each-entry": (
        "divided 1 by each number of Σ to get the inverse",
        lambda cov: 1 / cov,
        "You divided 1 by each number of Σ, but an inverse is not found one number at a time. With "
        "two attributes, swap the variances, change the sign of the covariance, and divide by the "
        "determinant.",
    ),
    "forgot-determinant": (
        "did not divide by the determinant",
        partial(_inverse, divide=False),
        "The swap and the signs are right, but you did not divide by the determinant.",
    ),
    "off-diagonal-sign": (
        "did not change the covariance's sign in the inverse",
        partial(_inverse, sign=1),
        "To find the inverse, change the sign of the covariance. It is in both places off the "
        "diagonal.",
    ),
    "diagonal-not-swapped": (
        "did not swap the variances in the inverse",
        partial(_inverse, swap=False),
        "To find the inverse, swap the two variances on the diagonal.",
    ),
}


def _with_each_wrong_inverse(use: Any) -> list[Slip]:
    def formula(invert: Any, case: Points) -> Any:
        return use(case, invert(case.cov))

    return [
        Slip(id, name, partial(formula, invert), feedback)
        for id, (name, invert, feedback) in WRONG_INVERSES.items()
    ]


ENTRY_SLIPS = _with_each_wrong_inverse(lambda c, inverse: inverse[c.pair])


@distance_exercise(
    "An entry of Σ⁻¹",
    builds_on=["covariance_entry"],
    draw=one_entry,
    hint=INVERTING,
    avoid=ENTRY_SLIPS[:2],
    slips=ENTRY_SLIPS[2:],  # each of these touches only some entries
)
def inverse_entry(case: Points) -> Task:
    if len(case.given) != 2:
        raise InputError("This type of exercise needs a given Σ with two rows and two columns.")
    i, j = case.pair
    question: list[Step] = [
        Text("Two attributes have this covariance matrix."),
        _given(case),
        Text(rf"Find the entry in row {i + 1}, column {j + 1} of $\Sigma^{{-1}}$."),
    ]
    square = given_matrix([list(map(Number.of, row)) for row in case.given])
    swapped = square[1 - i][1 - j] if i == j else -square[i][j]
    if not evaluate(determinant_of(square))[0]:
        raise InputError("This Σ has a determinant of 0, so it has no inverse.")
    opening = [Text(INVERTING)]
    formula = swapped / determinant_of(square)
    return worked(question, opening, rf"\Sigma^{{-1}}_{{{i + 1}{j + 1}}}", formula, ANY_VALUE)


def _under(case: Points, inverse: Any) -> float:
    return math.sqrt(case.gaps @ inverse @ case.gaps)


MAHALANOBIS_SLIPS = [
    Slip(
        "not-inverted",
        "used Σ instead of its inverse",
        lambda c: _under(c, c.cov),
        "You multiplied by Σ itself. We want to divide by Σ, so multiply by its inverse.",
    ),
    Slip(
        "diagonal-only",
        "used the variances but ignored the covariance",
        lambda c: _scaled(c, c.cov.diagonal() ** 0.5),
        "You used only the variances, which gives the standardised distance. Use the inverse of "
        "the whole of Σ.",
    ),
    *_with_each_wrong_inverse(_under),
    Slip(
        "cross-term-once",
        "used only three of the four numbers in the inverse",
        lambda c: _under(c, np.triu(_inverse(c.cov))),
        "You used only three of the four numbers in Σ⁻¹. The number off the diagonal appears "
        "twice, so it must be used twice.",
    ),
    convention(
        "no-root",
        "did not take the square root",
        lambda c: _under(c, _inverse(c.cov)) ** 2,
        "That is the squared distance, as R's mahalanobis() gives it. Take its square root.",
    ),
]


@distance_exercise(
    "Mahalanobis distance, Σ given",
    builds_on=["inverse_entry"],
    draw=points_and_covariance,
    hint="Find the inverse of Σ. Multiply each of its rows by the gaps, to get one number, v, for "
    "each row. Multiply each v by its own gap. Add the results, and take the square root.",
    avoid=MAHALANOBIS_SLIPS,
)
def mahalanobis_given(case: Points) -> Task:
    task = case.asking("Mahalanobis distance", numeric.mahalanobis, cov=case.given)
    *data, ask = task.question
    return replace(
        task, question=[*data, Text("The columns' covariance matrix is"), _given(case), ask]
    )


@distance_exercise(
    "Mahalanobis distance",
    builds_on=["mahalanobis_given"],
    draw=partial(rows_with_whole_means, height=5, tidy=True),
    hint="First find Σ from the deviations, and then find its inverse. Multiply each row of the "
    "inverse by the gaps, to get one number, v, for each row. Multiply each v by its own gap. Add "
    "the results, and take the square root.",
    avoid=[
        *MAHALANOBIS_SLIPS,
        Slip(
            "population-divisor",
            "divided by N instead of N − 1",
            lambda c: _under(c, _inverse(np.cov(c.data.T, ddof=0))),
            BY_N,
        ),
    ],
)
def mahalanobis(case: Points) -> Task:
    note = r"For $\Sigma$, use all the rows and divide by $N - 1$."
    return case.asking("Mahalanobis distance", numeric.mahalanobis, note, data=case.rows)
