"""The order of practice: each type of exercise is a skill, which builds on others."""

import random
from collections.abc import Collection, Mapping
from typing import NamedTuple

from proximity.practice.addresses import lesson_of
from proximity.practice.catalogue import EXERCISES
from proximity.practice.course import COURSE_EXERCISES
from proximity.practice.progress.student import Progress
from proximity.practice.progress.tallies import Tally

_WEIGHT_OF_THE_NEXT_SKILL = 6  # against 1 for a skill that is on the way, and 5 after one miss


class Skill(NamedTuple):
    """One type on the map. Any may be chosen, whatever its state.

    `state` is "Not started", "Needs practice", "On the way" or "Mastered". `is_next` marks the one
    skill that the student is advised to work on.
    """

    name: str
    title: str
    lesson: str
    state: str
    is_next: bool


def in_learning_order() -> list[str]:
    """Every type, lesson by lesson, and each after all that it builds on."""
    ordered: dict[str, None] = {}

    def add(name: str) -> None:
        if name not in ordered:
            for earlier in EXERCISES[name].builds_on:
                add(earlier)
            ordered[name] = None

    lessons = list(dict.fromkeys(kind.lesson for kind in EXERCISES.values()))
    for name in sorted(EXERCISES, key=lambda name: lessons.index(EXERCISES[name].lesson)):
        add(name)
    return list(ordered)


def _chosen(lessons: Collection[str]) -> list[str]:
    return [
        name for name in in_learning_order() if not lessons or EXERCISES[name].lesson in lessons
    ]


def _next_to_start(names: list[str], tallies: Mapping[str, Tally]) -> str | None:
    """The first untried skill that builds on no unsolved one among these."""
    unsolved = {name for name in names if not tallies.get(name, Tally()).solved}
    untried = (name for name in names if name not in tallies)
    return next((name for name in untried if unsolved.isdisjoint(EXERCISES[name].builds_on)), None)


def _weakest(names: list[str], tallies: Mapping[str, Tally]) -> str | None:
    """Of the skills that are tried and not mastered, the one with the most recent misses."""
    unmastered = (name for name in names if name in tallies and not tallies[name].is_mastered)
    return max(unmastered, key=lambda name: tallies[name].weight, default=None)


def skill_map(progress: Progress, lessons: Collection[str] = ()) -> list[Skill]:
    """The skills of some lessons, or of all, in learning order and each with its state."""
    names, tallies = _chosen(lessons), progress.tallies()
    advised = _next_to_start(names, tallies) or _weakest(names, tallies)
    skills = []
    for name in names:
        kind = EXERCISES[name]
        state = tallies[name].mastery if name in tallies else "Not started"
        skills.append(Skill(name, kind.title, kind.lesson, state, is_next=name == advised))
    return skills


def next_in_order(progress: Progress, lessons: Collection[str] = ()) -> str:
    """The address of a fresh problem from some lessons, or from all.

    It is of a skill that has been tried, the weaker the likelier, or of the next one to start.
    A skill starts once those that it builds on, within these lessons, each have a solved problem.

    >>> next_in_order(Progress()).partition("-")[0]
    'interval_dissimilarity'
    """
    names, tallies = _chosen(lessons), progress.tallies()
    weights = {name: tallies[name].weight for name in names if name in tallies}
    upcoming = _next_to_start(names, tallies)
    if upcoming:
        weights[upcoming] = _WEIGHT_OF_THE_NEXT_SKILL
    (name,) = random.choices(list(weights), list(weights.values()))
    return progress.next_address([name])


def opens_in_parts(progress: Progress, name: str) -> bool:
    """Support fades: a type's problems open in parts until one of them has been solved."""
    return not progress.tallies().get(name, Tally()).solved


def first_problem(lesson: str) -> str:
    """The address that a lesson starts from: the course's exercise, or else its simplest type."""
    of_the_course = (address for address in COURSE_EXERCISES if lesson_of(address) == lesson)
    return next(of_the_course, f"{_chosen([lesson])[0]}-1")
