"""What an adjusted Rand index means, above all when it is negative."""

from collections.abc import Sequence
from fractions import Fraction
from math import comb
from typing import NamedTuple

from proximity.measures.clustering import formulas as clustering
from proximity.practice.choosing import RIGHT, Option, shuffled
from proximity.practice.draws import Draw
from proximity.practice.problem import Task
from proximity.practice.types.judgement.posing import choice_exercise, choosing
from proximity.working.numerals import fixed, short
from proximity.working.steps import Step, Table, Text

_STORIES = (
    "Two doctors each sorted the same {} scans into groups.",
    "Two programs each clustered the same {} customers.",
    "A botanist and a program each grouped the same {} plants.",
    "Two editors each sorted the same {} stories into topics.",
    "The same {} songs were clustered once by sound and once by their words.",
)
_READINGS = {
    "less": "They agree less than they would on average by chance.",
    "same": "They agree as much as they would on average by chance.",
    "more": "They agree more than they would on average by chance.",
}


class Crossed(NamedTuple):
    """A contingency table, with x in its rows."""

    cells: Sequence[Sequence[int]]
    story: str

    @property
    def size(self) -> int:
        return sum(map(sum, self.cells))

    @property
    def shared_pairs(self) -> int:
        return sum(comb(cell, 2) for row in self.cells for cell in row)

    @property
    def expected_pairs(self) -> Fraction:
        in_x = sum(comb(sum(row), 2) for row in self.cells)
        in_y = sum(comb(sum(column), 2) for column in zip(*self.cells, strict=True))
        return Fraction(in_x * in_y, comb(self.size, 2))

    @property
    def against_chance(self) -> str:
        if self.shared_pairs == self.expected_pairs:
            return "same"
        return "more" if self.shared_pairs > self.expected_pairs else "less"

    @property
    def scores(self) -> tuple[float, float]:
        """Rand, and adjusted Rand."""
        rand = clustering.rand.from_table(self.cells)
        return rand, clustering.adjusted_rand.from_table(self.cells)


def _is_telling(case: Crossed, wanted: str) -> bool:
    """Whether each wrong option is tempting: Rand is over a half, and adjusted Rand under it."""
    totals = map(sum, (*case.cells, *zip(*case.cells, strict=True)))
    if min(totals) < 2 or case.against_chance != wanted:
        return False
    rand, adjusted = case.scores
    return rand > 0.5051 and (wanted == "same" or 0.0501 < abs(adjusted) < 0.4499)


def table_against_chance(draw: Draw) -> Crossed:
    story, wanted = draw.choice(_STORIES), draw.choice(["less", "less", "same", "more"])
    while True:
        case = Crossed([draw.integers(3, 0, 4) for _ in range(3)], story)
        if _is_telling(case, wanted):
            draw.identify_by([case.size])
            return case


def _misreadings(against_chance: str, rand: float, adjusted: float) -> list[Option]:
    agreed = f"The Rand index says that they agree on {fixed(100 * rand, 0)}% of the pairs."
    trusted_rand = Option(
        "trusted-the-plain-rand",
        _READINGS["more"],
        "A Rand index over 0.5 sounds good, but here a random shuffle scores at least that much, "
        "on average. Many pairs are apart in both clusterings just by luck, and Rand counts them "
        "as agreements. Only an adjusted index above 0 is better than chance.",
    )
    if against_chance == "less":
        return [
            trusted_rand,
            Option(
                "read-it-as-opposite-labels",
                "They make the same groups, but with the names swapped.",
                "The names of the clusters do not matter, because the index only looks at pairs. "
                "The same groups under other names would score exactly 1.",
            ),
            Option(
                "thought-it-cannot-be-negative",
                "There is a mistake, because this index is never below 0.",
                "The plain Rand index is never below 0. The adjusted index subtracts what chance "
                "would give, so it can be negative.",
            ),
        ]
    if against_chance == "same":
        return [
            trusted_rand,
            Option(
                "read-zero-as-no-agreement",
                "They do not agree on even one of the pairs of objects.",
                f"{agreed} An adjusted index of 0 means only that they agree no more than chance "
                "would.",
            ),
            Option(
                "read-zero-as-the-lowest",
                "They agree as little as two clusterings possibly can.",
                "0 is not the lowest possible score. It is what chance gives on average. "
                "Clusterings that agree less than that get a negative score.",
            ),
        ]
    return [
        Option(
            "took-a-half-for-chance",
            _READINGS["less"],
            "For the adjusted index, chance gives 0 and not 0.5. Any score above 0 means more "
            "agreement than chance gives on average.",
        ),
        Option(
            "read-it-as-a-share-of-pairs",
            f"They agree on just {fixed(100 * adjusted, 0)}% of all the pairs of objects.",
            f"{agreed} The adjusted index has a different meaning: 0 stands for chance, and 1 for "
            "perfect agreement.",
        ),
        Option(
            "read-it-as-a-share-of-objects",
            f"They put just {fixed(100 * adjusted, 0)}% of the objects in matching clusters.",
            "The index counts pairs, and not single objects. It is not a percentage of them: 0 "
            "stands for chance, and 1 for perfect agreement.",
        ),
    ]


@choice_exercise(
    "What does the adjusted Rand index say?",
    lesson="clustering",
    builds_on=["rand", "adjusted_rand"],
    draw=table_against_chance,
    hint="The adjusted index counts the pairs that are together in both clusterings. It then "
    "subtracts the number that chance would give. Is the result positive, negative or 0?",
)
def meaning_of_adjusted_rand(case: Crossed) -> Task:
    rand, adjusted = case.scores
    shown = fixed(adjusted, 2).replace("-", "−")
    if case.against_chance == "same":
        shown = "exactly 0"
    rows = tuple((f"$x = {k}$", *map(str, row)) for k, row in enumerate(case.cells, 1))
    question: list[Step] = [
        Text(f"{case.story.format(case.size)} This is the two clusterings' contingency table."),
        Table(("Count", "$y = 1$", "$y = 2$", "$y = 3$"), rows),
        Text(f"The Rand index is {fixed(rand, 2)}, and the adjusted Rand index is {shown}."),
        Text("What does that say about the two clusterings?"),
    ]
    lesson = [
        Text(
            "Imagine shuffling the objects at random, while every cluster keeps its size. Some "
            "pairs would still land together in both clusterings. The adjusted Rand index "
            "compares the real number of such pairs with the average number after shuffling."
        ),
        Text(
            "The index is above 0 if the real number is larger, and below 0 if it is smaller. It "
            "is 0 if the two numbers are equal."
        ),
    ]
    reason = (
        f"Here the number of pairs that are together in both clusterings is {case.shared_pairs}, "
        f"and shuffling would give {short(float(case.expected_pairs))} on average."
    )
    right = Option(RIGHT, _READINGS[case.against_chance], reason)
    options = [right, *_misreadings(case.against_chance, rand, adjusted)]
    return choosing(question, shuffled(options, str(case.cells)), lesson)
