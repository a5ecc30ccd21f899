"""Exercises on comparing two clusterings."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

from proximity.errors import InputError
from proximity.measures.clustering import formulas as clustering
from proximity.measures.clustering.family import ClusteringMeasure
from proximity.measures.clustering.steps import write_pairs, write_table
from proximity.practice.catalogue import Slip, exercise_type
from proximity.practice.problem import Task
from proximity.practice.types.groupings import (
    Groupings,
    find_contingency,
    table_of_cells,
    two_groupings,
)
from proximity.render.explanation import Calculation
from proximity.working.board import Board
from proximity.working.functions import named, total
from proximity.working.quantities import AtPlaces
from proximity.working.steps import Text
from proximity.working.tree import Axis, Expr, node, stacked

clustering_exercise = partial(exercise_type, lesson="clustering")


def of_pairs(formula: Callable[[int, int, int, int], Any]) -> Callable[[Groupings], Any]:
    """A slip on the pairs together in both, in x and in y, and on all pairs."""
    return lambda case: formula(case.pairs.both, *case.pairs.counts.totals())


def gave(id: str, name: str, measure: ClusteringMeasure, feedback: str) -> Slip:
    """Another measure's value, given by mistake."""
    return Slip(
        id, f"gave {name} instead", lambda case: case.score(measure), f"That is {name}. {feedback}"
    )


@clustering_exercise(
    "Pairs together in both",
    builds_on=["contingency_table"],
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
            "counted all the pairs that are together in x",
            of_pairs(lambda both, in_x, in_y, every: in_x),
            "Those are the pairs together in x. Keep only the ones that y puts together too.",
        ),
        Slip(
            "looked-at-y-only",
            "counted all the pairs that are together in y",
            of_pairs(lambda both, in_x, in_y, every: in_y),
            "Those are the pairs together in y. Keep only the ones that x puts together too.",
        ),
        Slip(
            "counted-all-agreements",
            "also counted the pairs that are apart in both",
            lambda c: c.pairs.counts.n11 + c.pairs.counts.n00,
            "You included the pairs that both keep apart. Count only those together in both.",
        ),
    ],
)
def true_positives(case: Groupings) -> Task:
    ask = Text("How many pairs of objects are together in both clusterings (the true positives)?")

    def write(board: Board) -> Expr:
        rows, columns = (
            Axis("i", "Cluster", case.groups(case.x)),
            Axis("j", "Cluster", case.groups(case.y)),
        )
        counts = find_contingency(board, case, rows, columns)
        within: AtPlaces = {
            (i, j): named(f"p_{{{i + 1},{j + 1}}}", node("pairs", cell))
            for (i, j), cell in counts.items()
        }
        pairs = board.find_table("pairs in cells", "p", (rows, columns), within)
        board.write(
            Text(
                "The objects of one cell are together in both clusterings. A cell of $c$ objects "
                "holds $p = c(c - 1)/2$ pairs."
            ),
            table_of_cells(rows, columns, pairs),
        )
        cells = Axis("ij", "Cell", [f"{i + 1}, {j + 1}" for i, j in pairs])
        formula: Expr = total(stacked("p_{ij}", pairs.values(), cells))
        return formula

    working = Calculation("n_{11}", write).explained
    return Task([*case.stated(), ask], case.table.pairs.both, working, (0, math.inf))


def _over_all_pairs(grouping: str) -> Slip:
    return Slip(
        "divided-by-all-pairs",
        "divided by the number of all pairs",
        of_pairs(lambda both, in_x, in_y, every: both / every),
        f"You divided by all the pairs. Divide only by the pairs that {grouping} puts together.",
    )


@clustering_exercise(
    "Pair precision",
    builds_on=["true_positives"],
    draw=two_groupings,
    hint="List the pairs that y puts together. What fraction of them are also together in the "
    "reference?",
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
    builds_on=["pair_precision"],
    draw=two_groupings,
    hint="List the pairs that the reference puts together. What fraction of them does y find?",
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
    builds_on=["pair_recall"],
    draw=two_groupings,
    hint="Find pair precision and recall. Their harmonic mean is twice their product, divided by "
    "their sum.",
    avoid=[
        Slip(
            "forgot-factor-two",
            "did not multiply by 2",
            lambda c: c.score(clustering.pair_f_score) / 2,
            "The factor 2 is missing: the harmonic mean of a and b is 2ab/(a + b).",
        ),
        Slip(
            "arithmetic-mean",
            "took the ordinary mean of precision and recall",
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
    builds_on=["true_positives", "simple_matching"],
    draw=two_groupings,
    hint="The clusterings agree about a pair if it is together in both, or apart in both. Count "
    "those pairs, and divide by the number of all pairs.",
    avoid=[
        Slip(
            "together-pairs-only",
            "left out the pairs that are apart in both",
            of_pairs(lambda both, in_x, in_y, every: both / every),
            "You counted only the pairs together in both. The clusterings also agree about the "
            "pairs that are apart in both.",
        ),
        Slip(
            "n-squared-pairs",
            "divided by N² instead of the number of pairs",
            lambda c: (c.pairs.counts.n11 + c.pairs.counts.n00) / len(c.x) ** 2,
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
            "counted equal labels instead of pairs",
            lambda c: sum(x == y for x, y in zip(c.x, c.y, strict=True)) / len(c.x),
            "You compared the first group with the first, the second with the second, and so on. "
            "But the order of the groups means nothing. Count pairs of objects instead.",
        ),
    ],
)
def rand(case: Groupings) -> Task:
    return case.asking("Rand index", clustering.rand)


@clustering_exercise(
    "Pairs expected by chance",
    builds_on=["rand"],
    draw=two_groupings,
    hint="After a shuffle, each pair together in x has the same chance of being together in y.",
    avoid=[
        Slip(
            "gave-observed-count",
            "gave the real count instead of the expected count",
            of_pairs(lambda both, in_x, in_y, every: both),
            "That is how many there are now. The mean over shuffles uses only the cluster sizes.",
        ),
        Slip(
            "divided-by-objects",
            "divided by the number of objects instead of pairs",
            lambda c: c.pairs.in_x * c.pairs.in_y / len(c.x),
            "You divided by the number of objects. Divide by the number of pairs.",
        ),
        Slip(
            "gave-probability",
            "gave the chance for just one pair",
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
        board.write(
            Text(
                "Of all $P$ pairs, $P_x$ are together in $x$ and $P_y$ in $y$. After a shuffle, "
                "each of those $P_x$ pairs is together in $y$ with a chance of $P_y / P$."
            )
        )
        formula: Expr = clustering.expected_pairs(pairs)
        return formula

    if len(case.x) < 2:
        raise InputError("This data makes no problem, because one object makes no pair.")
    answer = clustering.expected_pairs(case.table.pairs)
    return Task([*case.stated(), ask], answer, Calculation("E", write).explained, (0, math.inf))


def _adjusted(case: Groupings, most: Callable[[Any, Any, Any], Any]) -> Any:
    pairs = case.pairs
    expected = clustering.expected_pairs(pairs)
    maximum = most(pairs.in_x, pairs.in_y, expected)
    return clustering.corrected_for_chance(pairs.both, expected, maximum)


@clustering_exercise(
    "Adjusted Rand index",
    builds_on=["expected_pairs"],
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
            "did not divide by 2 to get the maximum",
            lambda c: _adjusted(c, lambda in_x, in_y, expected: in_x + in_y),
            "Your maximum is the sum of the two pair counts. It should be their mean.",
        ),
        Slip(
            "expectation-not-subtracted-below",
            "did not subtract the expected count from the maximum",
            lambda c: _adjusted(c, lambda in_x, in_y, expected: (in_x + in_y) / 2 + expected),
            "You subtracted the expected count only in the top of the fraction. Subtract it from "
            "the maximum too.",
        ),
        Slip(
            "min-as-maximum",
            "used the smaller pair count as the maximum",
            lambda c: c.score(clustering.adjusted_rand, max_index="min"),
            "You took the smaller pair count as the maximum, as the Perl module "
            "Cluster::Similarity does. Use the mean of the two counts.",
        ),
    ],
)
def adjusted_rand(case: Groupings) -> Task:
    what = "adjusted Rand index, with the mean of the two pair counts as its maximum"
    return case.asking(what, clustering.adjusted_rand)


@clustering_exercise(
    "Fowlkes–Mallows index",
    builds_on=["pair_f_score"],
    draw=two_groupings,
    hint="Find pair precision and recall. Their geometric mean is the square root of their "
    "product.",
    avoid=[
        Slip(
            "no-root",
            "did not take the square root",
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
    builds_on=["contingency_table"],
    draw=two_groupings,
    hint="Make the contingency table, with a row for each cluster of x and a column for each "
    "cluster of y, in the order given. Each cell that is not empty adds one term.",
    avoid=[
        Slip(
            "in-bits",
            "used logarithms to base 2 instead of ln",
            lambda c: c.score(clustering.mutual_information, base=2),
            "You used base 2, which gives bits. This question asks for natural logarithms.",
        ),
        Slip(
            "base-10",
            "used logarithms to base 10 instead of ln",
            lambda c: c.score(clustering.mutual_information, base=10),
            "You used base 10: the calculator's log key. Use its ln key.",
        ),
        Slip(
            "normalised",
            "divided the result by the mean entropy",
            lambda c: c.score(clustering.normalized_mutual_information),
            "You divided by the mean entropy. This question wants it without normalising.",
        ),
        Slip(
            "strehl-normalisation",
            "divided the result by ln of the number of cells",
            lambda c: c.score(clustering.strehl_mutual_information),
            "You divided by the logarithm of the number of cells, as the Perl module "
            "Cluster::Similarity does. Leave that step out.",
        ),
    ],
)
def mutual_information(case: Groupings) -> Task:
    what = "mutual information, with natural logarithms and no normalising"
    return case.asking(what, clustering.mutual_information)


@clustering_exercise(
    "Purity",
    builds_on=["contingency_table"],
    draw=two_groupings,
    hint="In each cluster of y, count the objects of its most common reference class.",
    avoid=[
        Slip(
            "maxima-along-wrong-side",
            "took the majorities in x instead of y",
            lambda c: clustering.purity(c.y, c.x),
            "You took the majority within each reference class. Take it within each cluster of y.",
        ),
        Slip(
            "unweighted-mean",
            "averaged the clusters' purities, ignoring their sizes",
            lambda c: (c.table.majorities / c.table.y_sizes).mean(),
            "You averaged the clusters' purities as equals. Add the majorities and divide by N.",
        ),
        Slip(
            "count-for-share",
            "did not divide by the number of objects",
            lambda c: c.table.majorities.sum(),
            "That is how many objects are in a majority. Divide by the number of objects.",
        ),
    ],
)
def purity(case: Groupings) -> Task:
    return case.asking("purity of $y$ against the reference", clustering.purity)
