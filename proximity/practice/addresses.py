"""The names that problems have in links and saved progress: `jaccard-7`, or `course-3`."""

import re
from collections.abc import Collection
from functools import cache, lru_cache
from itertools import combinations

from proximity.errors import InputError, quoted
from proximity.practice.catalogue import EXERCISES, exercise
from proximity.practice.problem import Exercise
from proximity.practice.types import binary, covariance, distances
from proximity.practice.types.points import Points

FIRST_TABLE = [[1, 3, 1, 2, 4], [1, 2, 1, 2, 1], [2, 2, 2, 2, 2]]
SECOND_TABLE = [[2, 3], [10, 7], [3, 2]]
COURSE_BITS = binary.Bits([1, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 1, 0, 0, 1])

# STAT 508's own "Try it!" problems. Links count them from 1, so only ever add at the end.
COURSE = [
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
_COURSE_AT = {f"course-{number}": problem for number, problem in enumerate(COURSE, 1)}


def is_of_the_course(address: str) -> bool:
    """Whether an address names one of the course's own problems."""
    return address.startswith("course-")


def type_at(address: str) -> str:
    """The name of a problem's type, found without drawing the problem."""
    if address in _COURSE_AT:
        kind, _ = _COURSE_AT[address]
        return kind.name
    return address.partition("-")[0]


@lru_cache(maxsize=2048)
def problem_at(address: str) -> Exercise:
    """The problem that an address names."""
    if found := re.fullmatch(r"([a-z_]+)-([0-9]{1,18})", address):
        name, number = found[1], int(found[2])
        if name in EXERCISES:
            return exercise(name, number)
        if name == "course" and 1 <= number <= len(COURSE):
            kind, case = COURSE[number - 1]
            return kind.on(case)
    raise InputError(f"There is no problem {quoted(address)}.")


def title_of(address: str) -> str:
    """A problem's heading."""
    title, (name, _, number) = problem_at(address).title, address.partition("-")
    if name != "course":
        return f"{title}, no. {number}"
    case = COURSE[int(number) - 1][1]
    if not isinstance(case, Points):
        return f"Course: {title}"
    return f"Course table {1 if case.rows is FIRST_TABLE else 2}: {title}, {case.between}"


def types_in(lessons: Collection[str]) -> list[str]:
    """The names of these lessons' exercise types."""
    return [name for name, kind in EXERCISES.items() if kind.lesson in lessons]


@cache
def lesson_problems(lesson: str) -> dict[str, str]:
    """Addresses and titles: the course's problems for a lesson, then one of each of its types."""
    course = [f"course-{k}" for k, (kind, _) in enumerate(COURSE, 1) if kind.lesson == lesson]
    numbered = [f"{name}-1" for name in types_in([lesson])]
    return {address: title_of(address) for address in course + numbered}
