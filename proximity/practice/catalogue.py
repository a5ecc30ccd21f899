"""Exercise types, and how a number or a quiz seed becomes a problem."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from numbers import Integral
from typing import Any, NamedTuple, Protocol, runtime_checkable

from proximity.errors import InputError, quoted
from proximity.practice.choosing import wrong_options
from proximity.practice.draws import Draw
from proximity.practice.judging import Mistake, result_of
from proximity.practice.problem import Exercise, Task, places_for

MOST_VARIANTS = 200
EXERCISES: dict[str, "ExerciseType"] = {}


class Slip(NamedTuple):
    """A wrong method: a formula of the problem's data, and what to tell the student.

    Saved progress refers to `id`, so it never changes once released, and `name` is free to.
    Slips of one type share an id when they are one method with two results: x − y and y − x.
    """

    id: str
    name: str
    formula: Callable[[Any], Any]
    feedback: str
    convention: bool = False

    def value(self, case: Any) -> float:
        """What the method gives, NaN where it breaks down."""
        return result_of(self.formula, case)


@runtime_checkable
class Reworkable(Protocol):
    """Data that can take a student's own values, so that a `Slip` is known after another."""

    def as_worked(self, values: Mapping[str, float]) -> Any:
        """The data as their working has it. `values` are by the names of the parts."""


def convention(id: str, name: str, formula: Callable[[Any], Any], feedback: str) -> Slip:
    """A method that is right in another book, for a question that has not said which to use."""
    return Slip(id, name, formula, f"That is right under another convention. {feedback}", True)


def gave_distance(name: str, similarity: Callable[[Any], Any]) -> Slip:
    """One minus the similarity that was asked for. `name` is what that is called."""
    return Slip(
        "gave-distance",
        "gave the distance instead of the similarity",
        lambda case: 1 - similarity(case),
        f"That is the {name} 1 − s, as SciPy gives it. This question asks for the similarity s.",
    )


def is_near(value: float, answer: float) -> bool:
    """Too close to tell from the answer. The odd limits keep tidy values off the boundary."""
    return abs(value - answer) < max(0.0313 * abs(answer), 0.0113)


@dataclass(frozen=True)
class ExerciseType:
    """How to draw data, pose the question, and diagnose wrong answers.

    Data is redrawn until every slip in `avoid` is clear of the answer, so that list decides
    what each number means and never changes once released. Add new slips to `slips`: they
    are left out of any problem where they collide.
    """

    pose: Callable[[Any], Task]
    title: str
    lesson: str
    draw: Callable[[Draw], Any]  # gives None for data that is not worth setting
    hint: str
    avoid: Sequence[Slip]
    slips: Sequence[Slip] = ()
    places: int = 3
    builds_on: Sequence[str] = ()  # the names of the types that a student should meet first
    # Every case of a type that has only a few. Numbers count through it, so it never changes.
    pool: Sequence[Any] = ()
    # If `pose` asks for a whole table, this asks for the one entry that the case names.
    one_entry: Callable[[Any], Task] | None = None
    entry_title: str = ""  # the title of such a problem

    @property
    def name(self) -> str:
        """The key in `EXERCISES`."""
        return self.pose.__name__

    @property
    def quiz_title(self) -> str:
        """Its title where the answer must be one number."""
        return self.entry_title or self.title

    def on(self, case: Any) -> Exercise:
        """This type's problem on the given data. Data that gives no value is refused."""
        task = self.pose(case)
        if task.options:
            return Exercise(
                self.name, self.title, self.hint, 0, wrong_options(task.options, task.answer), task
            )
        if not task.entries:
            return self.setting(task, case)
        entries = {name: self.on_one_entry(each) for name, each in task.entries.items()}
        return replace(list(entries.values())[-1], title=self.title, task=task, entries=entries)

    def on_one_entry(self, case: Any) -> Exercise:
        """A problem whose answer is one number, as a quiz file needs. Most types' always is."""
        if not self.one_entry:
            return self.on(case)
        return replace(self.setting(self.one_entry(case), case), title=self.quiz_title)

    def setting(self, task: Task, case: Any) -> Exercise:
        """A task as a problem of this type, with the mistakes that its data allows."""
        usable = self._mistakes(case)
        clear = tuple(each for each in usable if not is_near(each.value, task.answer))
        near = tuple(each.value for each in usable if is_near(each.value, task.answer))
        places = places_for(task.answer, self.places)
        after = partial(self._mistakes_after, case)
        return Exercise(
            self.name, self.title, self.hint, places, clear, task, near, mistakes_after=after
        )

    def _mistakes(self, case: Any) -> list[Mistake]:
        found = (
            Mistake(slip.id, slip.name, slip.value(case), slip.feedback, slip.convention)
            for slip in (*self.avoid, *self.slips)
        )
        return [mistake for mistake in found if math.isfinite(mistake.value)]

    def _mistakes_after(self, case: Any, values: Mapping[str, float]) -> list[Mistake]:
        return self._mistakes(case.as_worked(values) if isinstance(case, Reworkable) else case)

    def _is_clear(self, task: Task, case: Any) -> bool:
        ends = (0, *task.limits) if self.places else (0,)
        traps = (*ends, *(slip.value(case) for slip in self.avoid))
        return math.isfinite(task.answer) and not any(is_near(v, task.answer) for v in traps)

    def _is_fair(self, case: Any) -> bool:
        """Of a whole table, the last entry must be clear, and so must the one for a quiz."""
        try:
            task = self.pose(case)
        except InputError:  # the measure is undefined
            return False
        if not self.one_entry:
            return self._is_clear(task, case)
        *_, last = task.entries.values()
        return all(self._is_clear(self.one_entry(each), each) for each in (case, last))

    def drawn_case(self, key: str, *, for_quiz: bool) -> Any:
        """The first fair data in a stream. Quizzes and practice split all data between them."""
        for attempt in range(100_000):
            draw = Draw(f"{self.name}/{key}/{attempt}")
            case = self.draw(draw)
            if case is not None and draw.is_for_quiz == for_quiz and self._is_fair(case):
                return case
        raise RuntimeError(f"{self.name} never draws data that is clear of the slips it avoids")

    def drawn(self, key: str, *, for_quiz: bool) -> Exercise:
        """The problem on `drawn_case`. A quiz file can ask for only one entry of a table."""
        case = self.drawn_case(key, for_quiz=for_quiz)
        return self.on_one_entry(case) if for_quiz else self.on(case)


def exercise_type(title: str, **parts: Any) -> Callable[[Callable[[Any], Task]], ExerciseType]:
    """Register a function that poses a question as a type of exercise."""

    def register(pose: Callable[[Any], Task]) -> ExerciseType:
        if pose.__name__ in EXERCISES:
            raise ValueError(f"There is already an exercise type called {pose.__name__}.")
        EXERCISES[pose.__name__] = ExerciseType(pose, title, **parts)
        return EXERCISES[pose.__name__]

    return register


def _type_named(name: str) -> ExerciseType:
    if not isinstance(name, str) or name not in EXERCISES:
        raise InputError(
            f"There is no exercise {quoted(name)}. Choose from: {', '.join(EXERCISES)}."
        )
    return EXERCISES[name]


def _whole(value: object, what: str, lowest: int, highest: int) -> int:
    if not isinstance(value, Integral) or not lowest <= int(value) <= highest:
        raise InputError(f"{what} must be a whole number from {lowest} to {highest:,}.")
    return int(value)


def exercise(name: str, number: int) -> Exercise:
    """A numbered problem, the same on every machine and in every release.

    >>> problem = exercise("jaccard", 7)
    >>> problem.check(f"{problem.answer:.3f}").correct, problem.check("lots").kind
    (True, 'unreadable')
    """
    number = _whole(number, "An exercise's number", 0, 10**18)
    kind = _type_named(name)
    if kind.pool:
        return kind.on(kind.pool[(number - 1) % len(kind.pool)])
    return kind.drawn(str(number), for_quiz=False)


def variants(name: str, how_many: int, seed: int) -> list[Exercise]:
    """Different problems for a quiz. Asking for more leaves the first ones as they were.

    A type with a pool gives at most that many, and they are the ones that practice has.
    """
    kind = _type_named(name)
    how_many = _whole(how_many, "The number of variants", 1, MOST_VARIANTS)
    seed = _whole(seed, "The seed", 0, 10**18)
    if kind.pool:
        cases = Draw(f"{name}/quiz/{seed}").sample(kind.pool, min(how_many, len(kind.pool)))
        return [kind.on(case) for case in cases]
    found: dict[tuple[Any, ...], Exercise] = {}
    for position in count():
        problem = kind.drawn(f"quiz/{seed}/{position}", for_quiz=True)
        found.setdefault(problem.question_steps, problem)
        if len(found) == how_many:
            break
    return list(found.values())
