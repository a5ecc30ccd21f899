"""Exercises on single attributes, and on Gower's mean of them."""

import math
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import pandas as pd

from proximity.errors import quoted
from proximity.measures import Measure
from proximity.measures.attribute import formulas as attributes
from proximity.measures.mixed import formulas as mixed
from proximity.measures.numeric.arrays import cells_of, table_of
from proximity.practice.catalogue import Slip, exercise_type
from proximity.practice.draws import Draw
from proximity.practice.problem import Task, measured
from proximity.render.explanation import Calculation
from proximity.working.board import Board
from proximity.working.functions import total
from proximity.working.steps import Step, Table, Text
from proximity.working.tree import Axis, Expr, column, symbol

attribute_exercise = partial(exercise_type, lesson="attributes")
SCALES = {
    "shirt size": "XXS, XS, S, M, L, XL, XXL, 3XL",
    "a judo belt": "white, yellow, orange, green, blue, brown, black",
    "an exam grade": "F, D, C, C+, B, B+, A, A+",
    "pencil softness": "3H, 2H, H, HB, B, 2B, 3B, 4B",
    "weather": "freezing, cold, cool, mild, warm, hot, scorching",
    "a review": "awful, poor, fair, decent, good, great, superb",
    "musical tempo": "grave, largo, adagio, andante, moderato, allegro, vivace, presto",
    "a bond rating": "C, CC, CCC, B, BB, BBB, A, AA, AAA",
}
QUANTITIES = ("temperature, in °C", "goal difference", "height above the river, in metres")
TRAITS = {
    "Colour": ("red", "blue", "grey"),
    "Fuel": ("petrol", "diesel", "electric"),
    "Body": ("saloon", "estate", "van"),
    "Gearbox": ("manual", "automatic"),
    "Drive": ("front", "rear"),
    "Seats": ("cloth", "leather"),
    "Roof": ("fixed", "folding"),
}


class Ranked(NamedTuple):
    """Two positions on an ordinal scale."""

    attribute: str
    levels: list[str]
    x: int
    y: int
    worked_gap: float | None = None  # a student's own

    @property
    def gap(self) -> float:
        return abs(self.x - self.y) if self.worked_gap is None else self.worked_gap

    def as_worked(self, values: Mapping[str, float]) -> "Ranked":
        return self._replace(worked_gap=values.get("gap"))

    @property
    def n(self) -> int:
        return len(self.levels)


def two_ranks(draw: Draw) -> Ranked:
    attribute = draw.choice(list(SCALES))
    whole = SCALES[attribute].split(", ")
    length = draw.integer(4, len(whole))
    start = draw.integer(0, len(whole) - length)
    x, y = draw.sample(range(length), 2)
    return Ranked(attribute, whole[start : start + length], x, y)


def _ordinal(case: Ranked, measure: Measure) -> Task:
    x, y = case.levels[case.x], case.levels[case.y]
    question: list[Step] = [
        Text(f"The levels of {case.attribute} are, in order: {', '.join(case.levels)}."),
        Text(f"Find the ordinal {measure.kind} of “{x}” and “{y}”, on a scale from 0 to 1."),
    ]
    task = measured(question, measure, x, y, levels=case.levels)
    return replace(task, names=(quoted(x), quoted(y)))


BY_N = "You divided by the number of levels. The two ends of the scale are only n − 1 steps apart."
NOT_SCALED = "That is the number of steps. Divide it by the number of steps between the two ends."
AS_NOMINAL = "You only asked whether the levels are equal. They have an order, so use their ranks."


@attribute_exercise(
    "Ordinal dissimilarity",
    builds_on=["interval_dissimilarity"],
    draw=two_ranks,
    hint="Number the levels from 0. Count the steps between the two values. Divide by the steps "
    "between the lowest level and the highest.",
    avoid=[
        Slip(
            "divided-by-levels",
            "divided by the number of levels instead of n − 1",
            lambda c: c.gap / c.n,
            BY_N,
        ),
        Slip(
            "not-scaled", "did not divide the number of steps by n − 1", lambda c: c.gap, NOT_SCALED
        ),
        Slip(
            "gave-similarity",
            "gave the similarity instead of the dissimilarity",
            lambda c: 1 - c.gap / (c.n - 1),
            "That is the similarity. A dissimilarity grows as the levels move apart.",
        ),
        Slip("treated-as-nominal", "ignored the order of the levels", lambda c: 1, AS_NOMINAL),
    ],
)
def ordinal_dissimilarity(case: Ranked) -> Task:
    return _ordinal(case, attributes.ordinal_dissimilarity)


@attribute_exercise(
    "Ordinal similarity",
    builds_on=["ordinal_dissimilarity"],
    draw=two_ranks,
    hint="Find the dissimilarity first, from the ranks. Then subtract it from 1.",
    avoid=[
        Slip(
            "divided-by-levels",
            "divided by the number of levels instead of n − 1",
            lambda c: 1 - c.gap / c.n,
            BY_N,
        ),
        Slip(
            "not-scaled",
            "did not divide the number of steps by n − 1",
            lambda c: 1 - c.gap,
            NOT_SCALED,
        ),
        Slip(
            "gave-dissimilarity",
            "gave the dissimilarity instead of the similarity",
            lambda c: c.gap / (c.n - 1),
            "That is the dissimilarity. Subtract it from 1 to get the similarity.",
        ),
        Slip("treated-as-nominal", "ignored the order of the levels", lambda c: 0, AS_NOMINAL),
    ],
)
def ordinal_similarity(case: Ranked) -> Task:
    return _ordinal(case, attributes.ordinal_similarity)


class Readings(NamedTuple):
    """Two values, x below y, and the lowest and highest in their data set."""

    quantity: str
    lowest: float
    x: float
    y: float
    highest: float
    worked_gap: float | None = None  # a student's own

    @property
    def gap(self) -> float:
        return abs(self.y - self.x) if self.worked_gap is None else self.worked_gap

    def as_worked(self, values: Mapping[str, float]) -> "Readings":
        return self._replace(worked_gap=values.get("gap"))

    @property
    def span(self) -> float:
        return self.highest - self.lowest

    def stated(self) -> Text:
        return Text(
            f"The attribute is {self.quantity}. Two objects have $x = {self.x}$ and $y = {self.y}$."
        )


def two_readings(draw: Draw) -> Readings:
    x = draw.integer(-20, 20)
    y = x + draw.integer(1, 8)
    return Readings(draw.choice(QUANTITIES), x, x, y, y)


def across_zero(draw: Draw) -> Readings:
    x, y = draw.integer(-25, -1), draw.integer(1, 30)
    return Readings(draw.choice(QUANTITIES), x, x, y, y)


def within_a_range(draw: Draw) -> Readings:
    lowest, span = draw.integer(-10, 15), draw.choice([8, 10, 12, 16, 20, 25])
    x = draw.integer(lowest, lowest + span - 1)
    y = draw.integer(x + 1, lowest + span)
    return Readings(draw.choice(QUANTITIES), lowest, x, y, lowest + span)


SIGNED = "You kept the sign of x − y. A dissimilarity is never negative, so drop the sign."


@attribute_exercise(
    "Interval dissimilarity",
    draw=across_zero,
    places=0,
    hint="Picture both values on a number line. How far is it from one to the other?",
    avoid=[
        Slip("no-absolute-value", "kept the minus sign of the gap", lambda c: -c.gap, SIGNED),
        Slip(
            "dropped-minus-sign-first",
            "dropped the minus sign before subtracting",
            lambda c: abs(c.y + c.x) if c.x < 0 < c.y else math.nan,
            "You dropped the minus sign before subtracting. Subtract first, then drop the sign.",
        ),
    ],
)
def interval_dissimilarity(case: Readings) -> Task:
    question = [case.stated(), Text("Find their dissimilarity, in the attribute's own unit.")]
    return measured(question, attributes.interval_dissimilarity, case.x, case.y)


@attribute_exercise(
    "Linear similarity",
    builds_on=["interval_dissimilarity"],
    draw=within_a_range,
    hint="Scaling to 0…1 divides every gap by the range: the highest value minus the lowest.",
    avoid=[
        Slip(
            "not-scaled",
            "did not divide the gap by the range",
            lambda c: 1 - c.gap,
            "You subtracted the gap itself from 1. First divide it by the range of the values.",
        ),
        Slip(
            "no-absolute-value",
            "kept the minus sign of the gap",
            lambda c: 1 + c.gap / c.span,
            SIGNED,
        ),
        Slip(
            "gave-dissimilarity",
            "gave the dissimilarity instead of the similarity",
            lambda c: c.gap / c.span,
            "That is the scaled dissimilarity d. Subtract it from 1 to get the similarity.",
        ),
        Slip(
            "divided-by-maximum",
            "divided by the highest value instead of the range",
            lambda c: 1 - c.gap / c.highest,
            "You divided by the highest value. The range is the highest minus the lowest.",
        ),
        Slip(
            "other-formula",
            "used 1/(1 + d) instead of 1 − d",
            lambda c: 1 / (1 + c.gap / c.span),
            "You used 1/(1 + d). This question asks for 1 − d.",
        ),
    ],
)
def linear_similarity(case: Readings) -> Task:
    ask = (
        f"The data runs from ${case.lowest}$ to ${case.highest}$. Scale it to 0…1, and find the "
        "similarity $s = 1 - d$."
    )
    return measured(
        [case.stated(), Text(ask)], attributes.linear_similarity, case.x, case.y, span=case.span
    )


@attribute_exercise(
    "Reciprocal similarity",
    builds_on=["linear_similarity"],
    draw=two_readings,
    hint="The dissimilarity d is the gap between the values. Equal values must give s = 1.",
    avoid=[
        Slip(
            "forgot-one-plus",
            "divided by d instead of 1 + d",
            lambda c: 1 / c.gap,
            "You found 1/d. Divide by 1 + d instead, so that equal values give exactly 1.",
        ),
        Slip(
            "no-absolute-value", "kept the minus sign of the gap", lambda c: 1 / (1 - c.gap), SIGNED
        ),
        Slip(
            "other-formula",
            "used 1 − d instead of 1/(1 + d)",
            lambda c: 1 - c.gap,
            "You used 1 − d, which suits values scaled to 0…1. This question asks for 1/(1 + d).",
        ),
    ],
)
def reciprocal_similarity(case: Readings) -> Task:
    ask = Text("Find their similarity $s = 1/(1 + d)$, with no scaling.")
    return measured([case.stated(), ask], attributes.reciprocal_similarity, case.x, case.y)


class Cars(NamedTuple):
    """Rows of (attribute, A's value, B's value)."""

    rows: tuple[tuple[str, str, str], ...]
    worked_matches: float | None = None  # a student's own

    @property
    def matches(self) -> float:
        found = sum(a == b for _, a, b in self.rows)
        return found if self.worked_matches is None else self.worked_matches

    def as_worked(self, values: Mapping[str, float]) -> "Cars":
        return self._replace(worked_matches=values.get("sum"))


def two_cars(draw: Draw) -> Cars:
    traits = list(TRAITS.items())[: draw.integer(5, 7)]
    return Cars(tuple((name, draw.choice(kinds), draw.choice(kinds)) for name, kinds in traits))


@attribute_exercise(
    "Mean nominal similarity",
    builds_on=["interval_dissimilarity"],
    draw=two_cars,
    hint="Each nominal attribute scores 1 or 0, with nothing between.",
    avoid=[
        Slip(
            "gave-dissimilarity",
            "gave the dissimilarity instead of the similarity",
            lambda c: 1 - c.matches / len(c.rows),
            "That is the fraction that differ. A similarity scores 1 where the values are the "
            "same.",
        ),
        Slip(
            "count-for-share",
            "counted the matches but did not divide",
            lambda c: c.matches,
            "That is how many attributes match. A mean divides by how many there are.",
        ),
    ],
)
def nominal_matches(case: Cars) -> Task:
    question: list[Step] = [
        Table(("Attribute", "Car A", "Car B"), case.rows),
        Text("Find the two cars' nominal similarity on each attribute. What is its mean?"),
    ]
    traits = Axis("k", "Attribute", [name for name, _, _ in case.rows])
    scores = [attributes.nominal_similarity(a, b) for _, a, b in case.rows]

    def write(board: Board) -> Expr:
        found = board.find(column("s_k", scores, traits, "similarities"))
        board.write(
            Text(
                f"Each of the $p = {len(scores)}$ attributes scores $s_k = 1$ if the two cars have "
                "the same value, and 0 if they do not. Then take the mean of the scores."
            ),
            table_of(traits, {"$s_k$": cells_of(found.values)}),
        )
        formula: Expr = total(found) / symbol("p", len(scores))
        return formula

    return Task(question, sum(scores) / len(scores), Calculation("s", write).explained, (0, 1))


PAIN = ["none", "mild", "moderate", "severe", "extreme"]


class Patients(NamedTuple):
    """Three patients, of whom the first two are compared."""

    blood: list[str]
    pain: list[int]
    ages: list[int]

    def total(self, steps: int = 4, years: float | None = None) -> float:
        """The three dissimilarities added, with other divisors if they are given."""
        years = years or max(self.ages) - min(self.ages)
        pain, age = (abs(values[0] - values[1]) for values in (self.pain, self.ages))
        blood = 0 if self.blood[0] == self.blood[1] else 1
        return blood + pain / steps + age / years


def three_patients(draw: Draw) -> Patients:
    blood = [draw.choice(["A", "B", "O"]) for _ in range(3)]
    return Patients(blood, draw.sample(range(len(PAIN)), 3), draw.sample(range(20, 85, 5), 3))


@attribute_exercise(
    "Gower dissimilarity",
    builds_on=["nominal_matches", "ordinal_dissimilarity", "linear_similarity"],
    draw=three_patients,
    hint="Give each attribute its own dissimilarity from 0 to 1, by its type. Then take the mean.",
    avoid=[
        Slip(
            "sum-for-mean",
            "gave the sum instead of the mean",
            lambda c: c.total(),
            "You added the attributes' dissimilarities. Divide by how many there are.",
        ),
        Slip(
            "not-scaled",
            "did not divide the age gap by the range",
            lambda c: c.total(years=1) / 3,
            "You left the age gap in years, so it is far larger than the other two. Divide it by "
            "the range of ages.",
        ),
        Slip(
            "divided-by-maximum",
            "divided by the highest value instead of the range",
            lambda c: c.total(years=max(c.ages)) / 3,
            "You divided the age gap by the highest age. Use the range: highest minus lowest.",
        ),
        Slip(
            "gave-similarity",
            "gave the similarity instead of the dissimilarity",
            lambda c: 1 - c.total() / 3,
            "Gower himself wrote it as a similarity. This question asks for the dissimilarity.",
        ),
    ],
    slips=[
        Slip(
            "divided-by-levels",
            "divided by the number of levels instead of n − 1",
            lambda c: c.total(steps=5) / 3,
            BY_N,
        )
    ],
)
def gower(case: Patients) -> Task:
    pain = [PAIN[rank] for rank in case.pain]
    rows = tuple(zip(("Pat", "Sam", "Kim"), case.blood, pain, map(str, case.ages), strict=True))
    question: list[Step] = [
        Table(("Patient", "Blood", "Pain", "Age"), rows),
        Text(
            f"Blood group is nominal. Pain is ordinal, on the full scale {', '.join(PAIN)}. Age is "
            "scaled by its range among these three. Find Gower's dissimilarity of Pat and Sam."
        ),
    ]
    ranked = pd.Categorical(pain, PAIN, ordered=True)
    data = pd.DataFrame({"Blood": case.blood, "Pain": ranked, "Age": case.ages})
    return measured(
        question, mixed.gower, rows[0][1:], rows[1][1:], data=data, names=["Pat", "Sam"]
    )
