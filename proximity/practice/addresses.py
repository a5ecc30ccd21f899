"""The names that problems have in links and saved progress: `jaccard-7`, `course-binary`."""

import hashlib
import re
from functools import lru_cache

from proximity.errors import InputError, quoted
from proximity.practice.catalogue import EXERCISES, exercise
from proximity.practice.course import COURSE_EXERCISES, FIRST_TABLE, NUMBERED
from proximity.practice.problem import Exercise
from proximity.practice.types.points import Points

OWN_DATA = "own"  # as a lab's problem, it stands for the data that the lab holds
_COURSE_AT = {f"course-{number}": problem for number, problem in enumerate(NUMBERED, 1)}


def is_of_the_course(address: str) -> bool:
    """Whether an address names one of the course's own problems."""
    return address.startswith("course-")


def type_at(address: str) -> str:
    """The name of a problem's type, found without drawing the problem."""
    if address in _COURSE_AT:
        kind, _ = _COURSE_AT[address]
        return kind.name
    if address in COURSE_EXERCISES:
        return COURSE_EXERCISES[address].kind.name
    return address.partition("-")[0]


@lru_cache(maxsize=2048)
def problem_at(address: str) -> Exercise:
    """The problem that an address names."""
    if address in COURSE_EXERCISES:
        return COURSE_EXERCISES[address].problem()
    if found := re.fullmatch(r"([a-z_]+)-([0-9]{1,18})", address):
        name, number = found[1], int(found[2])
        if name in EXERCISES:
            return exercise(name, number)
        if name == "course" and 1 <= number <= len(NUMBERED):
            kind, case = NUMBERED[number - 1]
            return kind.on(case)
    raise InputError(f"There is no problem {quoted(address)}.")


def title_of(address: str) -> str:
    """A problem's heading."""
    if address in COURSE_EXERCISES:
        return COURSE_EXERCISES[address].title
    title, (name, _, number) = problem_at(address).title, address.partition("-")
    if name != "course":
        return f"{title} (no. {number})" if title.endswith("?") else f"{title}, no. {number}"
    case = NUMBERED[int(number) - 1][1]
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
