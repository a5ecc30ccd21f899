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

    `state` is "Not started", "Needs practice", "On the way" or "Mastered". `waits_for` names the
    types that it builds on and that have no solved problem yet. `is_next` marks the one skill
    that the student is advised to start.
    """

    name: str
    title: str
    lesson: str
    state: str
    tried: int
    solved: int
    builds_on: tuple[str, ...]
    waits_for: tuple[str, ...]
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


def _waits_for(name: str, tallies: Mapping[str, Tally], among: Collection[str]) -> tuple[str, ...]:
    earlier = (each for each in EXERCISES[name].builds_on if each in among)
    return tuple(each for each in earlier if not tallies.get(each, Tally()).solved)


def _next_to_start(names: list[str], tallies: Mapping[str, Tally]) -> str | None:
    untried = (name for name in names if name not in tallies)
    return next((name for name in untried if not _waits_for(name, tallies, names)), None)


def skill_map(progress: Progress, lessons: Collection[str] = ()) -> list[Skill]:
    """The skills of some lessons, or of all, in learning order and each with its state."""
    names, tallies = _chosen(lessons), progress.tallies()
    upcoming = _next_to_start(names, tallies)
    skills = []
    for name in names:
        kind, tally = EXERCISES[name], tallies.get(name, Tally())
        skill = Skill(
            name,
            kind.title,
            kind.lesson,
            tally.mastery if tally.tried else "Not started",
            tally.tried,
            tally.solved,
            tuple(kind.builds_on),
            _waits_for(name, tallies, names),
            name == upcoming,
        )
        skills.append(skill)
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
