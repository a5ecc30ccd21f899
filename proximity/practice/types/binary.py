"""Exercises on the 2×2 table and the binary coefficients."""

import math
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import partial
from itertools import compress
from typing import Any, NamedTuple

from proximity.errors import InputError, listed
from proximity.measures.binary import formulas as binary
from proximity.measures.binary.counts import Counts, count_bits
from proximity.measures.binary.family import BinaryMeasure
from proximity.practice.catalogue import Slip, exercise_type, gave_distance
from proximity.practice.draws import Draw
from proximity.practice.problem import Task, measured
from proximity.render.explanation import Calculation
from proximity.working.board import RESULT, Board
from proximity.working.functions import named
from proximity.working.numerals import written
from proximity.working.steps import Step, Table, Text
from proximity.working.tree import Expr, number, symbol

binary_exercise = partial(exercise_type, lesson="binary")
GOODS = "tea, rice, milk, jam, eggs, soap, figs, oats, salt, beans, bread, leeks"
SYMPTOMS = (
    "fever, cough, rash, nausea, chills, cramp, thirst, fatigue, pain, itching, pallor, wheeze"
)
STORIES = (
    None,
    ("A shop sells only these {} things: {}.", "Shopper {} buys {}.", GOODS),
    ("A clinic checks these {} symptoms: {}.", "Patient {} has {}.", SYMPTOMS),
)


class Bits(NamedTuple):
    """Two binary objects, perhaps in a story, and what is asked about them."""

    x: Sequence[int]
    y: Sequence[int]
    story: tuple[str, str, str] | None = None
    cell: str = "n11"
    target: Fraction = Fraction(1)
    worked_counts: Counts | None = None  # a student's own

    @property
    def counts(self) -> Counts:
        return self.worked_counts or count_bits(self.x, self.y)

    def as_worked(self, values: Mapping[str, float]) -> "Bits":
        counts = Counts(*(values.get(name, count) for name, count in self.counts._asdict().items()))
        if "mismatches" in values:
            counts = counts._replace(n10=values["mismatches"], n01=0)
        return self._replace(worked_counts=counts)

    def stated(self) -> list[Step]:
        if self.story is None or len(self.x) > len(self.story[2].split(", ")):
            rows = (("$x$", *map(str, self.x)), ("$y$", *map(str, self.y)))
            header = ("$k$", *(str(k + 1) for k in range(len(self.x))))
            return [Text("Two objects have these binary attributes."), Table(header, rows)]
        opening, holding, things = self.story
        items = things.split(", ")[: len(self.x)]
        held = (listed(list(compress(items, bits)), len(items)) for bits in (self.x, self.y))
        return [
            Text(opening.format(len(items), ", ".join(items))),
            Text(" ".join(map(holding.format, ("$x$", "$y$"), held))),
        ]

    def asking(self, measure: BinaryMeasure) -> Task:
        title = measure.title.replace("Simple", "simple")
        ask = Text(f"Find the {title} of $x$ and $y$, as a similarity.")
        return measured([*self.stated(), ask], measure, self.x, self.y)


def two_rows(draw: Draw) -> Bits | None:
    story = draw.choice(STORIES)
    length = draw.integer(8, 12 if story else 10)
    case = Bits(draw.integers(length, 0, 1), draw.integers(length, 0, 1), story)
    return case if all(case.counts) else None


def rows_and_cell(draw: Draw) -> Bits | None:
    case = two_rows(draw)
    return case._replace(cell=draw.choice(Counts._fields)) if case else None


def rows_and_target(draw: Draw) -> Bits | None:
    case, target = two_rows(draw), Fraction(draw.choice([75, 80, 90, 95]), 100)
    return case._replace(target=target) if case and _matching(case) < target else None


def _matching(case: Bits) -> Fraction:
    return Fraction(binary.simple_matching.formula(*map(Fraction, case.counts)))


def of_counts(formula: Callable[..., Any]) -> Callable[[Bits], Any]:
    """A slip written as the coefficients are, on the four counts."""
    return lambda case: formula(*case.counts)


_OPPOSITE_CELL = {"n11": "n00", "n10": "n01", "n01": "n10", "n00": "n11"}
CELL_WORDS = {
    "n11": "both have 1",
    "n10": "x has 1 and y has 0",
    "n01": "x has 0 and y has 1",
    "n00": "both have 0",
}


@binary_exercise(
    "A cell of the 2×2 table",
    builds_on=["nominal_matches"],
    draw=rows_and_cell,
    places=0,
    hint="The first digit of the subscript is x's value, and the second is y's.",
    avoid=[
        Slip(
            "opposite-cell",
            "gave the count from the opposite corner of the table",
            lambda c: getattr(c.counts, _OPPOSITE_CELL[c.cell]),
            "That is the opposite cell. The subscript gives x's value and then y's; 1 is present.",
        ),
        Slip(
            "whole-diagonal",
            "added two cells of the table",
            lambda c: getattr(c.counts, c.cell) + getattr(c.counts, _OPPOSITE_CELL[c.cell]),
            "You added two cells: all the matches, or all the mismatches. Count one pattern only.",
        ),
    ],
)
def table_count(case: Bits) -> Task:
    cell = f"n_{{{case.cell[1:]}}}"
    ask = Text(f"In the 2×2 table of $x$ and $y$, what is ${cell}$? The first digit is for $x$.")
    count = getattr(case.counts, case.cell)
    pattern = tuple(map(int, case.cell[1:]))
    names = case.story[2].split(", ") if case.story else [str(k + 1) for k in range(len(case.x))]
    found = [names[k] for k, bits in enumerate(zip(case.x, case.y, strict=True)) if bits == pattern]

    places = listed(found, len(names))
    if not case.story:
        places = f"position {places}" if count == 1 else f"positions {places}"

    def write(board: Board) -> Expr:
        result = board.find(named(cell, number(count), RESULT))
        board.write(
            Text(f"${cell}$ counts the attributes where {CELL_WORDS[case.cell]}."),
            Text(f"That is true for {places if found else 'none of them'}, so ${cell} = {count}$."),
        )
        return result

    working = Calculation(cell, write).explained
    return Task([*case.stated(), ask], count, working, (0, len(case.x)))


@binary_exercise(
    "Simple matching",
    builds_on=["table_count"],
    draw=two_rows,
    hint="Count the attributes where both have a 1, and those where both have a 0. Divide by the "
    "number of attributes.",
    avoid=[
        Slip(
            "left-out-shared-zeros",
            "did not count the shared 0s as matches",
            of_counts(binary.russell_rao.formula),
            "You counted only the shared 1s in the top of the fraction. The two objects also agree "
            "where both have a 0.",
        ),
        Slip(
            "gave-jaccard",
            "gave Jaccard instead of simple matching",
            of_counts(binary.jaccard.formula),
            "That is Jaccard, which ignores shared 0s. Count them in both the top and the bottom "
            "of the fraction.",
        ),
        Slip(
            "count-for-share",
            "counted the matches but did not divide",
            of_counts(lambda n11, n10, n01, n00: n11 + n00),
            "That is the number of matches. Divide it by the number of attributes.",
        ),
        gave_distance("distance", of_counts(binary.simple_matching.formula)),
    ],
)
def simple_matching(case: Bits) -> Task:
    return case.asking(binary.simple_matching)


@binary_exercise(
    "Jaccard coefficient",
    builds_on=["simple_matching"],
    draw=two_rows,
    hint="Cross out every attribute where both have a 0. In what fraction of the other attributes "
    "do both have a 1?",
    avoid=[
        Slip(
            "shared-zeros-kept-below",
            "counted the shared 0s in the bottom of the fraction",
            of_counts(binary.russell_rao.formula),
            "You divided by all the attributes. Leave the shared 0s out of the bottom of the "
            "fraction too.",
        ),
        Slip(
            "gave-simple-matching",
            "gave simple matching instead of Jaccard",
            of_counts(binary.simple_matching.formula),
            "That is simple matching. Jaccard leaves the shared 0s out of both the top and the "
            "bottom of the fraction.",
        ),
        Slip(
            "gave-dice",
            "counted the shared 1s twice, as Dice does",
            of_counts(binary.dice.formula),
            "That is Dice, which counts the shared 1s twice. Jaccard counts them once.",
        ),
        Slip(
            "only-mismatches-below",
            "left the shared 1s out of the bottom of the fraction",
            of_counts(binary.kulczynski_1.formula),
            "You divided only by the attributes where the two differ. Add the shared 1s to the "
            "bottom of the fraction too.",
        ),
        gave_distance("distance", of_counts(binary.jaccard.formula)),
    ],
)
def jaccard(case: Bits) -> Task:
    return case.asking(binary.jaccard)


@binary_exercise(
    "Dice coefficient",
    builds_on=["jaccard"],
    draw=two_rows,
    hint="It is like Jaccard, but each shared 1 counts twice, in both the top and the bottom of "
    "the fraction.",
    avoid=[
        Slip(
            "gave-jaccard",
            "gave Jaccard instead of Dice",
            of_counts(binary.jaccard.formula),
            "That is Jaccard. Dice counts the shared 1s twice.",
        ),
        Slip(
            "doubled-only-top",
            "doubled the shared 1s in the top but not the bottom",
            of_counts(lambda n11, n10, n01, n00: 2 * n11 / (n11 + n10 + n01)),
            "You doubled the shared 1s only in the top of the fraction. Double them in the bottom "
            "too.",
        ),
        Slip(
            "doubled-only-bottom",
            "doubled the shared 1s in the bottom but not the top",
            of_counts(lambda n11, n10, n01, n00: n11 / (2 * n11 + n10 + n01)),
            "You doubled the shared 1s only in the bottom of the fraction. Double them in the top "
            "too.",
        ),
        gave_distance("distance", of_counts(binary.dice.formula)),
    ],
)
def dice(case: Bits) -> Task:
    return case.asking(binary.dice)


def _mismatches(case: Bits) -> int:
    return int(case.counts.n10 + case.counts.n01)


@binary_exercise(
    "Shared zeros",
    builds_on=["simple_matching"],
    draw=rows_and_target,
    places=0,
    hint="The mismatches stay as they are. What fraction of all the attributes must they become?",
    avoid=[
        Slip(
            "gave-new-total",
            "gave the new total instead of the number added",
            lambda c: _mismatches(c) / (1 - c.target),
            "That is how many attributes there would be in all. How many of them are new?",
        ),
        Slip(
            "kept-old-total-below",
            "added the zeros to the matches but not to the total",
            lambda c: math.ceil((c.target - _matching(c)) * len(c.x)),
            "You added the zeros to the matches only. They add to the number of attributes too.",
        ),
    ],
)
def shared_zeros(case: Bits) -> Task:
    target = float(case.target)
    ask = Text(
        "Now add attributes that neither $x$ nor $y$ has. How many will bring the simple "
        f"matching coefficient up to {target}?"
    )
    if not _matching(case) < case.target < 1:
        raise InputError(f"No number of shared zeros brings simple matching up to {target}.")
    width = len(case.x)

    def write(board: Board) -> Expr:
        mismatches = board.find(symbol("m", _mismatches(case), "mismatches"))
        board.write(
            Text(
                f"The two differ in $m = {written(mismatches.values[0])}$ of the $p = {width}$ "
                "attributes, and shared zeros do not change that. For a coefficient of "
                f"$s = {target}$, the mismatches must be a fraction $1 - s$ of all $T$ attributes. "
                "The number to add is $z$."
            )
        )
        needed: Expr = named("T", mismatches / (1 - symbol("s", target)), "attributes needed")
        return needed - symbol("p", width)

    answer = float(_mismatches(case) / (1 - case.target) - width)
    return Task([*case.stated(), ask], answer, Calculation("z", write).explained, (0, math.inf))
