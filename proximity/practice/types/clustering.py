"""Exercises on comparing two clusterings."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

from proximity.measures.clustering import formulas as clustering
from proximity.measures.clustering.contingency import Contingency
from proximity.measures.clustering.family import ClusteringMeasure
from proximity.measures.clustering.steps import write_pairs, write_shared_pairs, write_table
from proximity.practice.catalogue import Slip, exercise_type
from proximity.practice.draws import Draw
from proximity.practice.problem import Task, measured
from proximity.render.explanation import Calculation, Explanation
from proximity.working.board import RESULT, Board
from proximity.working.steps import Step, Text
from proximity.working.tree import Expr

clustering_exercise = partial(exercise_type, lesson="clustering")
STORIES = (
    "The reference clustering $x$ is {}.|Another clustering $y$ is {}.",
    "A librarian's sorting of books is the reference $x$: {}.|A program's sorting $y$ is {}.",
    "Plants belong to these species, the reference $x$: {}.|Grouped by leaf shape, $y$ is {}.",
)


@dataclass(frozen=True)
class Groupings:
    """Two labelings of the objects a, b, c and so on."""

    x: Sequence[int]
    y: Sequence[int]
    story: str

    @cached_property
    def table(self) -> Contingency:
        return Contingency.of(self.x, self.y)

    def score(self, measure: ClusteringMeasure, **params: Any) -> float:
        return measure.of_table(self.table, **params)

    def stated(self) -> list[Step]:
        def groups(labels: Sequence[int]) -> str:
            members = (
                [chr(97 + k) for k, v in enumerate(labels) if v == g] for g in sorted(set(labels))
            )
            return " ".join("{" + ",\u00a0".join(group) + "}" for group in members)

        lines = zip(self.story.split("|"), (self.x, self.y), strict=True)
        return [Text(line.format(groups(labels))) for line, labels in lines]

    def asking(self, what: str, measure: ClusteringMeasure) -> Task:
        task = measured([*self.stated(), Text(f"Find the {what}.")], measure, self.x, self.y)

        def working() -> Explanation:
            explanation = task.working()
            return replace(explanation, steps=(Text(measure.summary), *explanation.steps))

        return replace(task, working=working)


def two_groupings(draw: Draw) -> Groupings | None:
    """y is x with some objects moved, numbered in order of first appearance."""
    x = [g for g in range(1, draw.integer(2, 3) + 1) for _ in range(draw.integer(2, 4))]
    moved = [label if draw.integer(0, 1) else draw.integer(1, 3) for label in x]
    order = list(dict.fromkeys(moved))
    case = Groupings(x, [order.index(label) + 1 for label in moved], draw.choice(STORIES))
    draw.identify_by([*case.x, *case.y])
    counts = case.table.pair_counts
    return case if 6 <= len(x) <= 10 and all(counts) and counts.n10 != counts.n01 else None


def of_pairs(formula: Callable[[int, int, int, int], Any]) -> Callable[[Groupings], Any]:
    """A slip on the pairs together in both, in x and in y, and on all pairs."""
    return lambda case: formula(case.table.pair_counts.n11, *case.table.pair_counts.totals())


def gave(id: str, name: str, measure: ClusteringMeasure, feedback: str) -> Slip:
    """Another measure's value, given by mistake."""
    return Slip(id, f"gave {name}", lambda case: case.score(measure), f"That is {name}. {feedback}")


@clustering_exercise(
    "Pairs together in both",
    draw=two_groupings,
    places=0,
    hint="Make the contingency table. A cell of c objects holds c(c − 1)/2 pairs.",
    avoid=[
        Slip(
            "counted-each-pair-twice",
            "counted each pair twice",
            of_pairs(lambda both, in_x, in_y, every: 2 * both),
            "You counted each pair twice. (a, b) and (b, a) are the same pair.",
        ),
        Slip(
            "looked-at-x-only",
            "looked at x only",
            of_pairs(lambda both, in_x, in_y, every: in_x),
            "Those are the pairs together in x. Keep only the ones that y puts together too.",
        ),
        Slip(
            "looked-at-y-only",
            "looked at y only",
            of_pairs(lambda both, in_x, in_y, every: in_y),
            "Those are the pairs together in y. Keep only the ones that x puts together too.",
        ),
        Slip(
            "counted-all-agreements",
            "counted all agreements",
            lambda c: c.table.pair_counts.n11 + c.table.pair_counts.n00,
            "You included the pairs that both keep apart. Count only those together in both.",
        ),
    ],
)
def true_positives(case: Groupings) -> Task:
    ask = Text("How many pairs of objects are together in both clusterings (the true positives)?")

    def write(board: Board) -> Expr:
        write_table(board, case.table)
        return write_shared_pairs(board, case.table, RESULT)

    working = Calculation("n_{11}", write).explained
    return Task([*case.stated(), ask], case.table.pairs.both, working, (0, math.inf))


def _over_all_pairs(grouping: str) -> Slip:
    return Slip(
        "divided-by-all-pairs",
        "divided by all pairs",
        of_pairs(lambda both, in_x, in_y, every: both / every),
        f"You divided by all the pairs. Divide only by the pairs that {grouping} puts together.",
    )


@clustering_exercise(
    "Pair precision",
    draw=two_groupings,
    hint="List the pairs that y puts together. What share of them does the reference confirm?",
    avoid=[
        gave(
            "gave-recall",
            "recall",
            clustering.pair_recall,
            "Precision divides by the pairs together in y.",
        ),
        _over_all_pairs("y"),
    ],
)
def pair_precision(case: Groupings) -> Task:
    return case.asking("pair precision of $y$ against the reference", clustering.pair_precision)


@clustering_exercise(
    "Pair recall",
    draw=two_groupings,
    hint="List the pairs that the reference puts together. What share of them does y find?",
    avoid=[
        gave(
            "gave-precision",
            "precision",
            clustering.pair_precision,
            "Recall divides by the pairs together in x.",
        ),
        _over_all_pairs("x"),
    ],
)
def pair_recall(case: Groupings) -> Task:
    return case.asking("pair recall of $y$ against the reference", clustering.pair_recall)


@clustering_exercise(
    "Pair F-score",
    draw=two_groupings,
    hint="Find pair precision and recall, and take their harmonic mean.",
    avoid=[
        Slip(
            "forgot-factor-two",
            "forgot the 2",
            lambda c: c.score(clustering.pair_f_score) / 2,
            "The factor 2 is missing: the harmonic mean of a and b is 2ab/(a + b).",
        ),
        Slip(
            "arithmetic-mean",
            "arithmetic mean",
            of_pairs(lambda both, in_x, in_y, every: (both / in_x + both / in_y) / 2),
            "That is the ordinary mean of precision and recall. Take their harmonic mean.",
        ),
        gave(
            "gave-fowlkes-mallows",
            "Fowlkes–Mallows",
            clustering.fowlkes_mallows,
            "Take the harmonic mean, not the geometric.",
        ),
    ],
)
def pair_f_score(case: Groupings) -> Task:
    return case.asking("pair F-score", clustering.pair_f_score)


@clustering_exercise(
    "Rand index",
    draw=two_groupings,
    hint="A pair agrees if it is together in both clusterings, or apart in both.",
    avoid=[
        Slip(
            "together-pairs-only",
            "together-pairs only",
            of_pairs(lambda both, in_x, in_y, every: both / every),
            "You counted only the pairs together in both. Pairs apart in both agree as well.",
        ),
        Slip(
            "n-squared-pairs",
            "N² pairs",
            lambda c: (c.table.pair_counts.n11 + c.table.pair_counts.n00) / len(c.x) ** 2,
            "You divided by N². N objects make only N(N − 1)/2 pairs.",
        ),
        gave(
            "gave-jaccard",
            "Jaccard on pairs",
            clustering.pair_jaccard,
            "Rand also counts pairs apart in both.",
        ),
        Slip(
            "compared-labels-themselves",
            "compared the labels themselves",
            lambda c: sum(map(int.__eq__, c.x, c.y)) / len(c.x),
            "You counted objects whose group has the same place in both lists. The order of the "
            "groups means nothing: compare pairs of objects.",
        ),
    ],
)
def rand(case: Groupings) -> Task:
    return case.asking("Rand index", clustering.rand)


@clustering_exercise(
    "Pairs expected by chance",
    draw=two_groupings,
    hint="After a shuffle, each pair together in x has the same chance of being together in y.",
    avoid=[
        Slip(
            "gave-observed-count",
            "gave the observed count",
            of_pairs(lambda both, in_x, in_y, every: both),
            "That is how many there are now. The mean over shuffles uses only the cluster sizes.",
        ),
        Slip(
            "divided-by-objects",
            "divided by N",
            lambda c: c.table.pairs.in_x * c.table.pairs.in_y / len(c.x),
            "You divided by the number of objects. Divide by the number of pairs.",
        ),
        Slip(
            "gave-probability",
            "gave the probability",
            of_pairs(lambda both, in_x, in_y, every: in_x * in_y / every**2),
            "That is the chance for one pair. Multiply it by the number of pairs.",
        ),
    ],
)
def expected_pairs(case: Groupings) -> Task:
    ask = Text(
        "Shuffle the objects among the clusters of $y$, keeping their sizes. On average, how many "
        "pairs are together in both clusterings?"
    )

    def write(board: Board) -> Expr:
        write_table(board, case.table)
        pairs = write_pairs(board, case.table)
        board.write(Text("Each of the $P_x$ pairs lands together in $y$ with chance $P_y / P$."))
        formula: Expr = clustering.expected_pairs(pairs)
        return formula

    answer = clustering.expected_pairs(case.table.pairs)
    return Task([*case.stated(), ask], answer, Calculation("E", write).explained, (0, math.inf))


def _adjusted(case: Groupings, most: Callable[[Any, Any, Any], Any]) -> Any:
    pairs = case.table.pairs
    expected = clustering.expected_pairs(pairs)
    maximum = most(pairs.in_x, pairs.in_y, expected)
    return clustering.corrected_for_chance(pairs.both, expected, maximum)


@clustering_exercise(
    "Adjusted Rand index",
    draw=two_groupings,
    hint="Use (index − expected)/(maximum − expected). The index is the pairs together in both.",
    avoid=[
        gave(
            "gave-rand",
            "the plain Rand index",
            clustering.rand,
            "It still has to be corrected for chance.",
        ),
        Slip(
            "forgot-half",
            "forgot the half",
            lambda c: _adjusted(c, lambda in_x, in_y, expected: in_x + in_y),
            "Your maximum is the sum of the two pair counts. It should be their mean.",
        ),
        Slip(
            "expectation-not-subtracted-below",
            "expectation not subtracted below",
            lambda c: _adjusted(c, lambda in_x, in_y, expected: (in_x + in_y) / 2 + expected),
            "You subtracted the expected count on top only. Subtract it from the maximum too.",
        ),
        Slip(
            "min-as-maximum",
            "min as the maximum",
            lambda c: c.score(clustering.adjusted_rand, max_index="min"),
            "Cluster::Similarity takes the smaller pair count as the maximum. Use their mean.",
        ),
    ],
)
def adjusted_rand(case: Groupings) -> Task:
    what = "adjusted Rand index, with the mean of the two pair counts as its maximum"
    return case.asking(what, clustering.adjusted_rand)


@clustering_exercise(
    "Fowlkes–Mallows index",
    draw=two_groupings,
    hint="Find pair precision and recall, and take their geometric mean.",
    avoid=[
        Slip(
            "no-root",
            "no root",
            lambda c: c.score(clustering.fowlkes_mallows) ** 2,
            "That is precision times recall. A geometric mean takes the root of the product.",
        ),
        gave(
            "gave-f-score",
            "the F-score",
            clustering.pair_f_score,
            "Take the geometric mean, not the harmonic.",
        ),
    ],
)
def fowlkes_mallows(case: Groupings) -> Task:
    return case.asking("Fowlkes–Mallows index", clustering.fowlkes_mallows)


@clustering_exercise(
    "Mutual information",
    draw=two_groupings,
    hint="Each cell that is not empty adds a term. It compares the cell with its row and column.",
    avoid=[
        Slip(
            "in-bits",
            "in bits",
            lambda c: c.score(clustering.mutual_information, base=2),
            "You used base 2, which gives bits. This question asks for natural logarithms.",
        ),
        Slip(
            "base-10",
            "log₁₀",
            lambda c: c.score(clustering.mutual_information, base=10),
            "You used base 10: the calculator's log key. Use its ln key.",
        ),
        Slip(
            "normalised",
            "normalised",
            lambda c: c.score(clustering.normalized_mutual_information),
            "You divided by the mean entropy. This question wants it without normalising.",
        ),
        Slip(
            "strehl-normalisation",
            "Strehl's normalisation",
            lambda c: c.score(clustering.strehl_mutual_information),
            "Cluster::Similarity divides by the log of the number of cells. Leave that step out.",
        ),
    ],
)
def mutual_information(case: Groupings) -> Task:
    what = "mutual information, with natural logarithms and no normalising"
    return case.asking(what, clustering.mutual_information)


@clustering_exercise(
    "Purity",
    draw=two_groupings,
    hint="In each cluster of y, count the objects of its most common reference class.",
    avoid=[
        Slip(
            "maxima-along-wrong-side",
            "maxima along the wrong side",
            lambda c: clustering.purity(c.y, c.x),
            "You took the majority within each reference class. Take it within each cluster of y.",
        ),
        Slip(
            "unweighted-mean",
            "unweighted mean",
            lambda c: (c.table.majorities / c.table.y_sizes).mean(),
            "You averaged the clusters' purities as equals. Add the majorities and divide by N.",
        ),
        Slip(
            "count-for-share",
            "count for share",
            lambda c: c.table.majorities.sum(),
            "That is how many objects are in a majority. Divide by the number of objects.",
        ),
    ],
)
def purity(case: Groupings) -> Task:
    return case.asking("purity of $y$ against the reference", clustering.purity)
