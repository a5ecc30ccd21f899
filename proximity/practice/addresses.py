"""The names that problems have in links and saved progress: `jaccard-7`, `course-binary`."""

import hashlib
import re
from functools import lru_cache
from typing import Any

from proximity.errors import InputError, quoted
from proximity.practice.catalogue import EXERCISES, ExerciseType, exercise
from proximity.practice.course import COURSE_EXERCISES, FIRST_TABLE, NUMBERED
from proximity.practice.problem import Exercise
from proximity.practice.types.points import Points

OWN_DATA = "own"  # as a lab's problem, it stands for the data that the lab holds
_COURSE_BY_NUMBER = dict(enumerate(NUMBERED, 1))
_NUMBERED_ADDRESS = re.compile(r"([a-z_]+)-([0-9]{1,18})")


def _course_problem(address: str) -> tuple[ExerciseType, Any] | None:
    """The type and the data of one of the course's numbered problems, if the address is one."""
    found = _NUMBERED_ADDRESS.fullmatch(address)
    if found and found[1] == "course":
        return _COURSE_BY_NUMBER.get(int(found[2]))
    return None


@lru_cache(maxsize=2048)
def usual_address(address: str) -> str:
    """The one spelling of an address under which its problem is shown and counted.

    >>> usual_address("jaccard-007"), usual_address("course-01"), usual_address("own-0123")
    ('jaccard-7', 'course-1', 'own-0123')
    """
    found = _NUMBERED_ADDRESS.fullmatch(address)
    if found and found[1] != OWN_DATA:
        return f"{found[1]}-{int(found[2])}"
    return address


def is_of_the_course(address: str) -> bool:
    """Whether an address names one of the course's own problems."""
    return address.startswith("course-")


def type_at(address: str) -> str:
    """The name of a problem's type, found without drawing the problem."""
    numbered = _course_problem(address)
    if numbered:
        kind, _ = numbered
        return kind.name
    if address in COURSE_EXERCISES:
        return COURSE_EXERCISES[address].kind.name
    return address.partition("-")[0]


@lru_cache(maxsize=2048)
def problem_at(address: str) -> Exercise:
    """The problem that an address names."""
    if address in COURSE_EXERCISES:
        return COURSE_EXERCISES[address].problem()
    numbered = _course_problem(address)
    if numbered:
        kind, case = numbered
        return kind.on(case)
    found = _NUMBERED_ADDRESS.fullmatch(address)
    if found and found[1] in EXERCISES:
        return exercise(found[1], int(found[2]))
    raise InputError(f"There is no problem {quoted(address)}.")


def title_of(address: str) -> str:
    """A problem's heading."""
    if address in COURSE_EXERCISES:
        return COURSE_EXERCISES[address].title
    title = problem_at(address).title
    numbered = _course_problem(address)
    if numbered is None:
        _, _, number = usual_address(address).partition("-")
        return f"{title} (no. {number})" if title.endswith("?") else f"{title}, no. {number}"
    _, case = numbered
    if not isinstance(case, Points):
        return f"Course: {title}"
    return f"Course table {1 if case.rows is FIRST_TABLE else 2}: {title}, {case.between}"


def lesson_of(address: str) -> str:
    """The lesson that a problem belongs to. It is empty if the address names no type."""
    kind = EXERCISES.get(type_at(address))
    return kind.lesson if kind else ""


def address_of_own(problem: Exercise) -> str:
    """The name under which progress keeps a problem that was set on a lab's own data."""
    digest = hashlib.sha256(problem.question.encode(errors="replace")).hexdigest()
    return f"{OWN_DATA}-{digest[:16]}"
