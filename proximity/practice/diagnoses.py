"""Slips within one part of a working. Each is worked from the student's own earlier values.

Most change the part's formula by a rule in `rewrites.py`, so they hold for any measure that has
such a step.
"""

import math
from collections.abc import Callable, Collection
from typing import Any, NamedTuple

from proximity.practice import rewrites
from proximity.practice.judging import Mistake, result_of
from proximity.practice.spot import Spot
from proximity.working.board import RESULT
from proximity.working.quantities import entry_name
from proximity.working.tree import evaluate, node


class PartSlip(NamedTuple):
    """A wrong way to find a part. `where` holds the first words of its quantities' names.

    As with a `Slip`, saved progress refers to `id`. A method that a type also lists for its
    whole answer has the same id in both.
    """

    id: str
    name: str
    where: Collection[str]
    formula: Callable[[Spot], Any]
    feedback: str


def _without_last_term(spot: Spot) -> float:
    if spot.body.op != "total":
        return math.nan
    return spot.value - float(evaluate(spot.body.args[0])[-1])


def _one_less_below(spot: Spot) -> float:
    return spot.operand("/", 0) / (spot.operand("/", 1) - 1)


def _mirrored_count(spot: Spot) -> float:
    return spot.found({"n10": "n01", "n01": "n10"}.get(spot.entry.name, ""))


def _opposite_count(spot: Spot) -> float:
    return spot.found({"n11": "n00", "n00": "n11"}.get(spot.entry.name, ""))


def _with_shared(spot: Spot) -> float:
    return spot.value + spot.found("n11") if spot.entry.name in ("n10", "n01") else math.nan


def _inverse_entry(spot: Spot, *, sign: int = -1, swap: bool = True) -> float:
    (first, cross), (_, second) = spot.sigma()
    diagonal = (second, first) if swap else (first, second)
    row, column = spot.entry.place
    return float((diagonal[row] if row == column else sign * cross) / spot.operand("/", 1))


def _sigma_times_gaps(spot: Spot) -> float:
    gaps = [spot.working.values[entry_name("gaps", (k,))] for k in range(2)]
    return float(spot.sigma()[spot.entry.place[0]] @ gaps)


def _diagonal_term(spot: Spot) -> float:
    (k,), values = spot.entry.place, spot.working.values
    return values[entry_name("inverse", (k, k))] * values[entry_name("gaps", (k,))]


def _rewriting(rule: rewrites.Rule) -> Callable[[Spot], float]:
    return lambda spot: spot.rewritten(rule)


_SUMS = ("sum", "terms", RESULT)
_PAIRS = ("n11", "pairs in", "all pairs")
_LOGARITHMS = ("terms", "information", "entropy", RESULT)
_DEVIATION_SUMS = ("sums of products", "sums of squares")

PART_SLIPS = [
    PartSlip(
        "subtracted-the-other-way",
        "subtracted in the wrong order",
        ("gaps", "deviations"),
        lambda spot: -spot.value if spot.body.op == "-" else math.nan,
        "The digits are right, but the sign (plus or minus) is wrong. Check which value you "
        "subtract from which.",
    ),
    PartSlip(
        "no-absolute-value",
        "kept the minus sign of the gap",
        ("gap",),
        lambda spot: -spot.value if spot.body.op == "abs" else math.nan,
        "You kept the minus sign. This gap must not be negative, so remove the sign.",
    ),
    PartSlip(
        "added-for-gap",
        "added the two values instead of subtracting",
        ("gap",),
        _rewriting(lambda expr: node("+", *expr.args) if expr.op == "-" else None),
        "You added the two values, or lost a minus sign. A gap is one value minus the other.",
    ),
    PartSlip(
        "ranks-from-one",
        "numbered the levels from 1 instead of 0",
        ("rank of",),
        lambda spot: spot.value + 1,
        "You numbered the levels from 1. Here the lowest level has rank 0.",
    ),
    PartSlip(
        "ranks-from-zero",
        "numbered the values from 0 instead of 1",
        ("ranks of",),
        lambda spot: spot.value - 1,
        "You numbered the values from 0. Here the smallest value has rank 1.",
    ),
    PartSlip(
        "sum-for-mean",
        "gave the sum instead of the mean",
        ("mean",),
        lambda spot: spot.operand("/", 0),
        "That is the sum of the values. To get their mean, divide by how many there are.",
    ),
    PartSlip(
        "mean-over-one-less",
        "divided by N − 1 instead of N to get a mean",
        ("mean",),
        _one_less_below,
        "You divided by one less than the number of values. A mean divides by all of them.",
    ),
    PartSlip(
        "did-not-centre",
        "did not subtract the means",
        (*_DEVIATION_SUMS, "deviations"),
        _rewriting(rewrites.not_centred),
        "You used the values as they are. Subtract the mean from each of them first.",
    ),
    PartSlip(
        "dropped-signs-of-terms",
        "added negative terms as if they were positive",
        ("sum", "products", RESULT),
        _rewriting(rewrites.unsigned_terms),
        "You added every term as if it were positive. A negative term must be subtracted.",
    ),
    PartSlip(
        "population-divisor",
        "divided by N instead of N − 1",
        ("covariance", "variances", RESULT),
        _rewriting(rewrites.population),
        "You divided by N, the number of objects. Divide by N − 1 instead.",
    ),
    PartSlip(
        "did-not-divide",
        "gave only the top of the fraction",
        ("covariance", "variances", "expected pairs", "simple matching", RESULT),
        lambda spot: spot.operand("/", 0),
        "That is only the top of the fraction. You still have to divide it by the bottom.",
    ),
    PartSlip(
        "deviation-for-variance",
        "gave the standard deviation instead of the variance",
        ("variances",),
        lambda spot: math.sqrt(spot.value),
        "That is the standard deviation. The variance is its square, so take no root here.",
    ),
    PartSlip(
        "determinant-terms-added",
        "added instead of subtracting in the determinant",
        ("determinant",),
        lambda spot: spot.operand("-", 0) + spot.operand("-", 1),
        "You added the square of the covariance. Subtract it instead. Remember that a square is "
        "positive, even when the covariance is negative.",
    ),
    PartSlip(
        "determinant-diagonal-only",
        "left the covariance out of the determinant",
        ("determinant",),
        lambda spot: spot.operand("-", 0),
        "You have multiplied the two variances. Now subtract the square of the covariance.",
    ),
    PartSlip(
        "not-inverted",
        "used Σ instead of its inverse",
        ("inverse",),
        lambda spot: spot.sigma()[spot.entry.place],
        "That is the entry of Σ itself. This part asks for the inverse of Σ.",
    ),
    PartSlip(
        "not-inverted",
        "used Σ instead of its inverse",
        ("products",),
        _sigma_times_gaps,
        "You multiplied the gaps by Σ itself. Multiply them by its inverse.",
    ),
    PartSlip(
        "reciprocal-of-each-entry",
        "divided 1 by each number of Σ to get the inverse",
        ("inverse",),
        lambda spot: 1 / spot.sigma()[spot.entry.place],
        "You divided 1 by this number of Σ, but an inverse is not found one number at a time. With "
        "two attributes, swap the variances, change the sign of the covariance, and divide by the "
        "determinant.",
    ),
    PartSlip(
        "forgot-determinant",
        "did not divide by the determinant",
        ("inverse",),
        lambda spot: spot.operand("/", 0),
        "The swap and the signs are right. Now divide each number by the determinant.",
    ),
    PartSlip(
        "off-diagonal-sign",
        "did not change the covariance's sign in the inverse",
        ("inverse",),
        lambda spot: _inverse_entry(spot, sign=1),
        "To find the inverse, change the sign of the covariance. It is in both places off the "
        "diagonal.",
    ),
    PartSlip(
        "diagonal-not-swapped",
        "did not swap the variances in the inverse",
        ("inverse",),
        lambda spot: _inverse_entry(spot, swap=False),
        "To find the inverse, swap the two variances on the diagonal.",
    ),
    PartSlip(
        "diagonal-only",
        "used only the diagonal of the inverse",
        ("products",),
        _diagonal_term,
        "You used only one number of this row. Multiply each number in the row by its own gap, and "
        "add the results.",
    ),
    PartSlip(
        "forgot-to-square",
        "left out the square or the power",
        (*_SUMS, "determinant"),
        _rewriting(rewrites.unsquared),
        "You left out the power. Square each value first, or raise it to the power λ.",
    ),
    PartSlip(
        "negative-square",
        "kept a minus sign when squaring",
        _SUMS,
        _rewriting(rewrites.square_keeping_sign),
        "You kept a minus sign when you squared. A square is never negative: (−3)² is 9.",
    ),
    PartSlip(
        "multiplied-by-power",
        "multiplied by the power instead of raising to it",
        _SUMS,
        _rewriting(rewrites.times_the_power),
        "You multiplied by the power. A power multiplies the value by itself: 3² is 3 × 3, not 3 × "
        "2.",
    ),
    PartSlip(
        "ignored-weights",
        "ignored the weights",
        _SUMS,
        _rewriting(rewrites.unweighted),
        "You left out the weights. Multiply each attribute's term by its weight before you add.",
    ),
    PartSlip(
        "squared-weights",
        "squared the weights as well as the gaps",
        _SUMS,
        _rewriting(rewrites.weight_squared),
        "You squared the weights too. Square the gap first, and then multiply by the weight.",
    ),
    PartSlip(
        "not-scaled",
        "did not scale the gaps",
        ("sum",),
        _rewriting(rewrites.dropping("share")),
        "You added the terms without dividing them. Divide each one first, and then add.",
    ),
    PartSlip(
        "not-scaled",
        "did not scale the gaps",
        ("scores",),
        lambda spot: spot.operand("/", 0),
        "That is the gap itself. Divide it by the largest gap that this attribute allows.",
    ),
    PartSlip(
        "gave-similarity",
        "gave the similarity instead of the dissimilarity",
        ("scores",),
        lambda spot: 1 - spot.value,
        "That is the similarity. A dissimilarity is 0 for equal values, and grows with the gap.",
    ),
    PartSlip(
        "gave-dissimilarity",
        "gave the dissimilarity instead of the similarity",
        ("similarities",),
        lambda spot: 1 - spot.value,
        "Look at these two values again. A similarity is 1 if they are the same, and 0 if not.",
    ),
    PartSlip(
        "dropped-last-attribute",
        "left the last term out of the sum",
        ("sum", RESULT),
        _without_last_term,
        "The last term seems to be missing from your sum. Check that you added every term.",
    ),
    PartSlip(
        "no-root",
        "did not take the root",
        (RESULT,),
        _rewriting(rewrites.dropping("sqrt", "root")),
        "You left out the root. Work out what is under the root sign, and then take its root.",
    ),
    PartSlip(
        "square-root-for-every-order",
        "took a square root instead of the power 1/λ",
        (RESULT,),
        lambda spot: math.sqrt(spot.operand("root", 0)),
        "You took a square root. That is right only for λ = 2. Raise the sum to the power 1/λ.",
    ),
    PartSlip(
        "divided-by-order",
        "divided by λ instead of taking a root",
        (RESULT,),
        lambda spot: spot.operand("root", 0) / spot.operand("root", 1),
        "You divided the sum by λ. Raise it to the power 1/λ instead, which is a root.",
    ),
    PartSlip(
        "added-norms",
        "added the two square roots instead of multiplying",
        (RESULT,),
        _rewriting(rewrites.lengths_added),
        "You added the two square roots in the bottom of the fraction. Multiply them.",
    ),
    PartSlip(
        "upside-down",
        "turned the fraction upside down",
        (RESULT,),
        lambda spot: spot.operand("/", 1) / spot.operand("/", 0),
        "Your fraction is upside down. Divide the top by the bottom.",
    ),
    PartSlip(
        "divided-by-levels",
        "divided by the number of levels instead of n − 1",
        (RESULT,),
        _rewriting(rewrites.by_levels),
        "You divided by the number of levels, n. The two ends are only n − 1 steps apart.",
    ),
    PartSlip(
        "mismatches-swapped",
        "swapped the counts n₁₀ and n₀₁",
        ("counts",),
        _mirrored_count,
        "That count belongs in the opposite corner. In n₁₀ and n₀₁, the first digit is for x and "
        "the second is for y.",
    ),
    PartSlip(
        "opposite-cell",
        "swapped the counts n₁₁ and n₀₀",
        ("counts",),
        _opposite_count,
        "That count belongs in the opposite corner. n₁₁ counts what both have, and n₀₀ counts "
        "what neither has.",
    ),
    PartSlip(
        "shared-counted-again",
        "counted the shared 1s as mismatches too",
        ("counts",),
        _with_shared,
        "That is the total of a whole row or column. Take away those that are already in n₁₁.",
    ),
    PartSlip(
        "counted-each-pair-twice",
        "counted each pair twice",
        _PAIRS,
        lambda spot: 2 * spot.value,
        "You counted each pair twice. (a, b) and (b, a) are the same pair, so divide by 2.",
    ),
    PartSlip(
        "n-squared-pairs",
        "squared the number of objects to count the pairs",
        _PAIRS,
        _rewriting(rewrites.pairs_as(lambda size: size**2)),
        "You squared the number of objects. That pairs each object with itself, and counts the "
        "other pairs twice. A group of c objects holds c(c − 1)/2 pairs.",
    ),
    PartSlip(
        "objects-for-pairs",
        "counted objects instead of pairs",
        _PAIRS,
        _rewriting(rewrites.pairs_as(lambda size: size)),
        "You counted objects. Count their pairs: a group of c objects holds c(c − 1)/2 pairs.",
    ),
    PartSlip(
        "forgot-half",
        "did not divide by 2 to get the maximum",
        ("maximum",),
        lambda spot: spot.operand("/", 0),
        "That is the sum of the two values. The maximum is their mean, so divide by 2.",
    ),
    PartSlip(
        "expectation-not-subtracted-below",
        "did not subtract the expected count from the maximum",
        (RESULT,),
        _rewriting(rewrites.maximum_alone),
        "You subtracted the expected value only in the top of the fraction. Subtract it from the "
        "maximum too.",
    ),
    PartSlip(
        "in-bits",
        "used logarithms to base 2 instead of ln",
        _LOGARITHMS,
        _rewriting(rewrites.in_base(2)),
        "You used logarithms to base 2, which give bits. Use the natural logarithm, ln.",
    ),
    PartSlip(
        "base-10",
        "used logarithms to base 10 instead of ln",
        _LOGARITHMS,
        _rewriting(rewrites.in_base(10)),
        "You used base 10, which is the calculator's log key. Use its ln key.",
    ),
    PartSlip(
        "logarithm-not-weighted",
        "did not multiply the logarithm by its fraction",
        _LOGARITHMS,
        _rewriting(rewrites.without_share),
        "That uses the logarithm alone. Multiply it by its fraction of all the objects.",
    ),
    PartSlip(
        "wrong-sign",
        "got the sign (plus or minus) wrong",
        ("sum", "terms", "mean", "covariance", "determinant", "products", RESULT),
        lambda spot: -spot.value,
        "The digits are right, but the sign (plus or minus) is wrong. Check the sign of each "
        "number that you used.",
    ),
]


def mistakes_at(quantity: str, spot: Spot) -> list[Mistake]:
    """What each known slip would give for one entry of a quantity."""
    found = (
        Mistake(slip.id, slip.name, result_of(slip.formula, spot), slip.feedback)
        for slip in PART_SLIPS
        if quantity.startswith(tuple(slip.where))
    )
    return [mistake for mistake in found if math.isfinite(mistake.value)]
