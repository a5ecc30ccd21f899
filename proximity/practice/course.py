"""STAT 508's three "Try it!" exercises, in the course's own form and one number at a time."""

import math
from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import combinations
from typing import Any, NamedTuple

from proximity.measures.binary import formulas as coefficients
from proximity.measures.binary.counts import Counts
from proximity.practice.catalogue import ExerciseType
from proximity.practice.problem import Exercise, Task
from proximity.practice.types import binary, covariance, distances, whole_tables
from proximity.practice.types.points import Points
from proximity.render.explanation import Calculation
from proximity.working.board import RESULT, Board
from proximity.working.functions import named
from proximity.working.quantities import AtPlaces, entry_name
from proximity.working.steps import Step, Text
from proximity.working.tree import Axis, Expr

FIRST_TABLE = [[1, 3, 1, 2, 4], [1, 2, 1, 2, 1], [2, 2, 2, 2, 2]]
SECOND_TABLE = [[2, 3], [10, 7], [3, 2]]
COURSE_BITS = binary.Bits([1, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 1, 0, 0, 1])

# The same problems, one number each. Links count them from 1, so only ever add at the end.
NUMBERED = [
    *(
        (kind, Points(FIRST_TABLE, pair=pair))
        for kind in (distances.euclidean, distances.manhattan, distances.supremum)
        for pair in combinations(range(3), 2)
    ),
    *(
        (kind, Points(SECOND_TABLE))
        for kind in (
            distances.manhattan,
            distances.euclidean,
            distances.supremum,
            covariance.mahalanobis,
        )
    ),
    (binary.simple_matching, COURSE_BITS),
    (binary.jaccard, COURSE_BITS),
]
# The question, its working, and each entry as a problem of its own.
_Posed = tuple[list[Step], Calculation, Mapping[str, Exercise]]


class CourseExercise(NamedTuple):
    """One of the three. Progress counts it toward `kind`, and it is shown in that type's lesson."""

    title: str
    kind: ExerciseType
    hint: str
    pose: Callable[[Any], _Posed]
    case: Any  # the course's own data

    def problem(self) -> Exercise:
        """The exercise as the course sets it."""
        return self.on(self.case)

    def on(self, case: Any) -> Exercise:
        """The same questions on any data of `kind`. It is solved when each entry is right."""
        question, calculation, entries = self.pose(case)
        *_, last = entries.values()
        task = Task(question, last.answer, calculation.explained, last.task.limits)
        task = replace(task, names=last.task.names)
        whole = replace(last, name=self.kind.name, title=self.title, hint=self.hint, places=3)
        return replace(whole, task=task, entries=entries)


def _all_the_distances(points: Points) -> _Posed:
    cases = [replace(points, order=order) for order in (2, 1, math.inf)]
    ask = Text(
        "Find the distance between every two objects. Fill in one matrix for the Euclidean "
        r"distance, and one each for the Minkowski distances with $\lambda = 1$ (Manhattan) and "
        r"$\lambda \to \infty$ (supremum)."
    )

    def write(board: Board) -> Expr:
        *_, last = [whole_tables.write_matrix(board, case) for case in cases]
        return last

    entries = {
        name: distances.BY_ORDER[case.order].on(entry)
        for case in cases
        for name, entry in whole_tables.matrix_entries(case).items()
    }
    return [*cases[0].stated(), ask], Calculation("d", write), entries


def _minkowski_and_mahalanobis(case: Points) -> _Posed:
    last = covariance.mahalanobis.on(case)
    orders = Axis("k", "Order", ["λ = 1", "λ = 2", "λ → ∞"])
    ask = Text(
        rf"Between {case.between}, find the Minkowski distances with $\lambda = 1$, $\lambda = 2$ "
        r"and $\lambda \to \infty$. Then find their Mahalanobis distance. For $\Sigma$, use all "
        "the rows and divide by $N - 1$."
    )

    def write(board: Board) -> Expr:
        cells: AtPlaces = {
            (k,): named("d", distances.distance_formula(replace(case, order=order)))
            for k, order in enumerate(distances.BY_ORDER)
        }
        found = board.find_table("by order", "d", (orders,), cells)
        for label, cell in zip(orders.labels, found.values(), strict=True):
            distances.write_cell(board, f"Find the Minkowski distance with {label}.", cell)
        board.write(Text("Now find the Mahalanobis distance."))
        return last.solution.calculation.opening(board)

    kinds = enumerate(distances.BY_ORDER.values())
    entries = {entry_name("by order", (k,)): kind.on(case) for k, kind in kinds}
    return [*case.stated(), ask], Calculation("d", write), entries | {RESULT: last}


def _two_coefficients(bits: binary.Bits) -> _Posed:
    matching, jaccard = binary.simple_matching.on(bits), binary.jaccard.on(bits)
    ask = Text(
        "Fill in the 2×2 frequency table of $x$ and $y$. From it, find the simple matching "
        "coefficient and the Jaccard coefficient."
    )

    def write(board: Board) -> Expr:
        formula = matching.solution.calculation.opening(board)
        board.write(Text("Simple matching is the fraction of all the attributes that agree."))
        board.work_out(named("s", formula, "simple matching"))
        board.write(Text("The Jaccard coefficient leaves out the attributes that neither has."))
        cells = {part.name: part for part in formula.walk()}
        last: Expr = coefficients.jaccard.formula(*(cells[name] for name in Counts._fields))
        return replace(board.work_out(named("s", last, "jaccard")), name=RESULT)

    entries = {"simple matching": matching, "jaccard": jaccard}
    return [*bits.stated(), ask], Calculation("s", write), entries


# By address, in the course's order. Links and saved progress hold the addresses.
COURSE_EXERCISES = {
    "course-distances": CourseExercise(
        "Course exercise 1: all the distances",
        whole_tables.distance_matrix,
        "Three objects make three pairs. Find the five gaps of each pair once, and use them for "
        "all three matrices.",
        _all_the_distances,
        Points(FIRST_TABLE),
    ),
    "course-mahalanobis": CourseExercise(
        "Course exercise 2: Minkowski and Mahalanobis",
        covariance.mahalanobis,
        "The Minkowski distances need only the first two rows. The Mahalanobis distance needs all "
        "three, because Σ describes the spread of all the data.",
        _minkowski_and_mahalanobis,
        Points(SECOND_TABLE),
    ),
    "course-binary": CourseExercise(
        "Course exercise 3: simple matching and Jaccard",
        binary.jaccard,
        "Sort the ten attributes into the four cells of the table first. The two coefficients "
        "differ only in whether they count the attributes that neither object has.",
        _two_coefficients,
        COURSE_BITS,
    ),
}
