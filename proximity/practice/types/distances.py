"""Exercises on the Minkowski family, cosine and Pearson."""

import math
from dataclasses import replace
from functools import partial

import numpy as np

from proximity.errors import InputError
from proximity.measures import MEASURES
from proximity.measures.numeric import formulas as numeric
from proximity.practice.catalogue import Slip, exercise_type, gave_distance
from proximity.practice.draws import Draw
from proximity.practice.problem import Task
from proximity.practice.types.points import Points, some_rows
from proximity.render.explanation import Calculation
from proximity.working.board import RESULT, Board
from proximity.working.chain import steps_in_numbers
from proximity.working.functions import named
from proximity.working.numerals import written
from proximity.working.quantities import AtPlaces
from proximity.working.steps import Maths, Text
from proximity.working.tree import Axis, Expr, node

distance_exercise = partial(exercise_type, lesson="distances")
ORDERS = {1: "Manhattan", 2: "Euclidean", math.inf: "supremum"}


def two_points(draw: Draw) -> Points:
    return Points(*some_rows(draw, 2, draw.integer(3, 4)))


def weighted_points(draw: Draw) -> Points:
    return Points(*some_rows(draw, 2, 3), weights=draw.integers(3, 1, 5))


def points_and_order(draw: Draw) -> Points:
    order = draw.choice([3, 3, 4])
    return Points(*some_rows(draw, 2, 7 - order), order=order)


def rows_with_small_deviations(draw: Draw) -> Points | None:
    points = Points(*some_rows(draw, 2, 4))
    return points if all(sum(row) % 4 == 0 for row in points.rows) else None


NO_ROOT = "That is the sum under the root. One step is left: take the root."
SIGNED = "You kept the signs of the gaps. Remove any minus sign first."


@distance_exercise(
    "Euclidean distance",
    builds_on=["interval_dissimilarity"],
    draw=two_points,
    hint="Use Pythagoras' theorem. Find the gap in each attribute, square the gaps, add the "
    "squares, and take the square root.",
    avoid=[
        Slip("no-root", "did not take the square root", lambda c: sum(c.gaps**2), NO_ROOT),
        Slip(
            "root-of-each-term",
            "added the gaps, as the Manhattan distance does",
            lambda c: sum(abs(c.gaps)),
            "That is the Manhattan distance. You also get it if you take the root of each square. "
            "Add the squares first, then take one root.",
        ),
        Slip(
            "forgot-to-square",
            "did not square the gaps",
            lambda c: sum(abs(c.gaps)) ** 0.5,
            "You added the gaps themselves under the root. Square each gap first.",
        ),
        Slip(
            "summed-then-squared",
            "added the gaps before squaring them",
            lambda c: abs(sum(c.gaps)),
            "You added the gaps and then squared the sum. Square each gap first, and then add.",
        ),
        Slip(
            "difference-of-squares",
            "squared the values before subtracting them",
            lambda c: abs(sum(c.x**2 - c.y**2)) ** 0.5,
            "You squared the values and then subtracted. Subtract first: (x − y)² is not x² − y².",
        ),
        Slip(
            "dropped-last-attribute",
            "left out the last attribute",
            lambda c: sum(c.gaps[:-1] ** 2) ** 0.5,
            "The last attribute is missing from your sum. Every attribute adds a term.",
        ),
    ],
)
def euclidean(case: Points) -> Task:
    return case.asking("Euclidean distance", numeric.euclidean)


@distance_exercise(
    "Weighted Euclidean distance",
    builds_on=["euclidean"],
    draw=weighted_points,
    hint="Square each gap as usual. Each weight then multiplies its squared gap.",
    avoid=[
        Slip(
            "squared-weights",
            "squared the weights as well as the gaps",
            lambda c: sum((c.gaps * c.weights) ** 2) ** 0.5,
            "You weighted the gaps before squaring, which squares the weights too. Square first.",
        ),
        Slip(
            "ignored-weights",
            "ignored the weights",
            lambda c: sum(c.gaps**2) ** 0.5,
            "That is the plain Euclidean distance. Multiply each squared gap by its weight.",
        ),
        Slip(
            "divided-by-weights",
            "divided by the weights instead of multiplying",
            lambda c: sum(c.gaps**2 / c.weights) ** 0.5,
            "You divided by the weights. A heavier attribute should count for more: multiply.",
        ),
        Slip(
            "no-root", "did not take the square root", lambda c: sum(c.gaps**2 * c.weights), NO_ROOT
        ),
    ],
)
def weighted_euclidean(case: Points) -> Task:
    note = "The weights multiply the squared gaps."
    return case.asking("weighted Euclidean distance", numeric.euclidean, note, weights=case.weights)


@distance_exercise(
    "Manhattan distance",
    builds_on=["euclidean"],
    draw=two_points,
    places=0,
    hint="Find the gap in each attribute, and remove any minus sign. Then add the gaps.",
    avoid=[
        Slip(
            "no-absolute-value", "kept the minus signs of the gaps", lambda c: sum(c.gaps), SIGNED
        ),
        Slip(
            "no-absolute-value", "kept the minus signs of the gaps", lambda c: -sum(c.gaps), SIGNED
        ),
        Slip(
            "took-root",
            "took the square root of the sum",
            lambda c: sum(abs(c.gaps)) ** 0.5,
            "You took a root. With λ = 1 nothing is squared, so there is no root to take.",
        ),
        Slip(
            "averaged",
            "gave the mean of the gaps instead of their sum",
            lambda c: abs(c.gaps).mean(),
            "That is the mean gap. The Manhattan distance is the total: do not divide.",
        ),
        Slip(
            "gave-euclidean-distance",
            "gave the Euclidean distance",
            lambda c: sum(c.gaps**2) ** 0.5,
            "That is the Euclidean distance, λ = 2. With λ = 1, add the gaps without squaring.",
        ),
    ],
)
def manhattan(case: Points) -> Task:
    return case.asking(r"Manhattan distance ($\lambda = 1$)", numeric.manhattan)


@distance_exercise(
    "Supremum distance",
    builds_on=["manhattan"],
    draw=two_points,
    places=0,
    hint="Find every attribute's gap, without its sign. Only one of them matters.",
    avoid=[
        Slip(
            "signed-maximum",
            "took the largest gap without removing minus signs",
            lambda c: max(c.gaps),
            "You missed a negative gap. Remove the minus signs, and then look for the largest.",
        ),
        Slip(
            "minimum",
            "gave the smallest gap instead of the largest",
            lambda c: min(abs(c.gaps)),
            "That is the smallest gap. Take the largest.",
        ),
        Slip(
            "difference-of-maxima",
            "subtracted the largest values of the two rows",
            lambda c: abs(max(c.x) - max(c.y)),
            "You compared the two rows' largest values. Find the gap in each attribute first.",
        ),
        Slip(
            "largest-coordinate",
            "gave the largest value instead of the largest gap",
            lambda c: max(*c.x, *c.y),
            "That is the largest value in the two rows. Look for the largest gap between them.",
        ),
        Slip(
            "added-gaps",
            "added the gaps instead of taking the largest",
            lambda c: sum(abs(c.gaps)),
            "You added the gaps, which is λ = 1. As λ grows, only the largest gap is left.",
        ),
    ],
)
def supremum(case: Points) -> Task:
    return case.asking(r"supremum distance ($\lambda \to \infty$)", numeric.supremum)


BY_ORDER = {1: manhattan, 2: euclidean, math.inf: supremum}


def order_in_latex(order: float) -> str:
    """The order as an equation, or as a limit."""
    return r"\lambda \to \infty" if order == math.inf else rf"\lambda = {written(order)}"


def _signed_root(case: Points) -> float:
    return math.cbrt(sum(case.gaps**3)) if case.order == 3 else math.nan


def _powers(case: Points) -> float:
    return float(sum(abs(case.gaps) ** case.order))


@distance_exercise(
    "Minkowski distance",
    builds_on=["supremum"],
    draw=points_and_order,
    hint="Remove any minus sign from each gap, and raise it to the power λ. Add the results, and "
    "raise the sum to the power 1/λ.",
    avoid=[
        Slip("no-root", "did not raise the sum to the power 1/λ", _powers, NO_ROOT),
        Slip(
            "square-root-for-every-order",
            "took a square root instead of the power 1/λ",
            lambda c: _powers(c) ** 0.5,
            "You took a square root. That is right only for λ = 2. Raise the sum to the power 1/λ.",
        ),
        Slip(
            "dimension-as-order",
            "used the number of attributes as λ",
            lambda c: numeric.minkowski(c.x, c.y, order=len(c.x)),
            "You used the number of attributes, p, as the order. The order λ is given separately.",
        ),
        Slip(
            "divided-by-order",
            "divided by λ instead of taking a root",
            lambda c: _powers(c) / c.order,
            "You divided the sum by λ. Raise it to the power 1/λ instead, which is a root.",
        ),
        Slip("no-absolute-value", "kept the minus signs of the gaps", _signed_root, SIGNED),
        Slip(
            "no-absolute-value",
            "kept the minus signs of the gaps",
            lambda c: -_signed_root(c),
            SIGNED,
        ),
    ],
)
def minkowski(case: Points) -> Task:
    what = rf"Minkowski distance of order ${order_in_latex(case.order)}$"
    return case.asking(what, numeric.minkowski, order=case.order)


def distance_formula(case: Points) -> Expr:
    """The pair's Minkowski distance as one formula, for a working that holds several."""
    x, y = map(case.labelled, case.pair)
    if case.order in ORDERS:
        working = MEASURES[ORDERS[case.order].lower()].explain(x, y)
    else:
        working = numeric.minkowski.explain(x, y, order=case.order)
    return working.calculation.opening(Board())


def write_cell(board: Board, opening: str, cell: Expr) -> None:
    """Write the working of one cell of a table that has been found."""
    board.write(Text(opening), *steps_in_numbers(cell.letter, cell.args[0]))


def _from_first(case: Points, order: float) -> list[float]:
    return [numeric.minkowski(case.rows[0], row, order=order) for row in case.rows[1:]]


def _nearest(case: Points, order: float) -> float:
    """The nearest object's number, NaN if there is a tie."""
    (least, k), (second, _), *_ = sorted((d, k) for k, d in enumerate(_from_first(case, order), 2))
    return k if second - least > 1e-6 else math.nan


def rivals(draw: Draw) -> Points | None:
    """Four objects, where the choice of order changes the first one's nearest neighbour."""
    case = Points(*some_rows(draw, 4, 3), order=draw.choice(list(ORDERS)))
    winners = [_nearest(case, order) for order in ORDERS]
    return case if len(set(winners)) > 1 and not math.isnan(sum(winners)) else None


def _used_order(id: str, order: float) -> Slip:
    name = ORDERS[order]
    return Slip(
        id,
        f"used the {name} distance",
        partial(_nearest, order=order),
        f"That one is nearest by the {name} distance. Compare them again with the λ given.",
    )


@distance_exercise(
    "Nearest neighbour",
    builds_on=["minkowski"],
    draw=rivals,
    places=0,
    hint="Work out all three distances with this λ. Another λ may pick another one.",
    avoid=[],
    slips=[
        _used_order("used-manhattan", 1),
        _used_order("used-euclidean", 2),
        _used_order("used-supremum", math.inf),
        Slip(
            "chose-itself",
            "chose the object itself as its neighbour",
            lambda c: 1,
            "An object is not its own neighbour. Choose another.",
        ),
        Slip(
            "chose-farthest",
            "chose the farthest object instead of the nearest",
            lambda c: np.argmax(_from_first(c, c.order)) + 2,
            "That one is the farthest. The nearest has the smallest distance.",
        ),
    ],
)
def nearest_neighbour(case: Points) -> Task:
    noun, order = case.story.noun, order_in_latex(case.order)
    ask = f"With the Minkowski distance and ${order}$, which {noun} is nearest to {noun} 1?"
    nearest = _nearest(case, case.order) if len(case.rows) > 2 else math.nan
    if math.isnan(nearest):
        raise InputError(f"This data makes no problem: no one {noun} is nearer than the others.")

    def write(board: Board) -> Expr:
        others = Axis("i", noun.title(), [str(k) for k in range(2, len(case.rows) + 1)])
        cells: AtPlaces = {
            (k,): named("d", distance_formula(replace(case, pair=(0, k + 1))))
            for k in range(len(others.labels))
        }
        found = board.find_table("distances", "d", (others,), cells)
        winner = board.find(named("i", node("place of least", *found.values()) + 1, RESULT))
        board.write(Maths.of("d", found[0,].args[0]))
        for label, cell in zip(others.labels, found.values(), strict=True):
            write_cell(board, f"Find the distance from {noun} 1 to {noun} {label}.", cell)
        board.write(Text(f"The smallest distance is that of {noun} {written(winner.values[0])}."))
        return winner

    return Task(
        [*case.stated(), Text(ask)], nearest, Calculation("i", write).explained, (2, len(case.rows))
    )


def _length(row: np.ndarray) -> float:
    return math.sqrt(row @ row)


@distance_exercise(
    "Cosine similarity",
    builds_on=["euclidean"],
    draw=two_points,
    hint="You need three sums: the products of the two rows' values, the squares of the first "
    "row's values, and the squares of the second row's.",
    avoid=[
        Slip(
            "dot-product-only",
            "gave only the top of the fraction",
            lambda c: c.x @ c.y,
            "That is the dot product. Divide it by the two rows' lengths.",
        ),
        Slip(
            "squared-norms",
            "left out the square root in the bottom of the fraction",
            lambda c: c.x @ c.y / (c.x @ c.x * (c.y @ c.y)),
            "You divided by the sums of squares. A length is the root of such a sum.",
        ),
        Slip(
            "added-norms",
            "added the two lengths instead of multiplying",
            lambda c: c.x @ c.y / (_length(c.x) + _length(c.y)),
            "You added the two lengths in the bottom of the fraction. Multiply them.",
        ),
        Slip(
            "gave-pearson",
            "gave the Pearson correlation instead of the cosine",
            lambda c: numeric.pearson(c.x, c.y),
            "That is Pearson's correlation. The cosine uses the values as they are, with no means.",
        ),
        gave_distance("cosine distance", lambda c: numeric.cosine_similarity(c.x, c.y)),
    ],
)
def cosine_similarity(case: Points) -> Task:
    return case.asking("cosine similarity", numeric.cosine_similarity)


def _products(case: Points) -> float:
    return float((case.x - case.x.mean()) @ (case.y - case.y.mean()))


@distance_exercise(
    "Pearson correlation",
    builds_on=["cosine_similarity"],
    draw=rows_with_small_deviations,
    hint="Subtract each row's own mean from it. Then find the cosine of what is left.",
    avoid=[
        Slip(
            "gave-cosine",
            "did not subtract the means, and so gave the cosine",
            lambda c: numeric.cosine_similarity(c.x, c.y),
            "That is the cosine of the raw rows. Subtract each row's mean first.",
        ),
        Slip(
            "dot-product-only",
            "gave only the top of the fraction",
            _products,
            "That is the top of the fraction. Divide by the lengths of the two centred rows.",
        ),
        Slip(
            "gave-covariance",
            "gave the covariance instead of the correlation",
            lambda c: _products(c) / (len(c.x) - 1),
            "That is the covariance. Divide it by both standard deviations.",
        ),
        Slip(
            "squared-norms",
            "left out the square root in the bottom of the fraction",
            lambda c: numeric.pearson(c.x, c.y) ** 2 / _products(c),
            "You divided by the sums of squares. Take the root of their product first.",
        ),
        gave_distance("correlation distance", lambda c: numeric.pearson(c.x, c.y)),
    ],
)
def pearson(case: Points) -> Task:
    return case.asking("Pearson correlation", numeric.pearson)
