"""One problem: its question, answer, known mistakes and three stages of help."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any

from proximity.measures import Measure
from proximity.practice.choosing import Option, judge_choice, numbered
from proximity.practice.following import follow
from proximity.practice.judging import Mistake, Verdict, allowance, judge
from proximity.practice.parts import Part, parts_of
from proximity.render.explanation import Calculation, Explanation
from proximity.render.markdown import to_markdown
from proximity.render.plain import cell_text, to_text
from proximity.working.board import Board
from proximity.working.drift import PLACES, drift
from proximity.working.numerals import fixed
from proximity.working.quantities import Entry
from proximity.working.steps import Maths, Step, Table, Text
from proximity.working.tree import Expr, evaluate


@dataclass(frozen=True)
class Task:
    """A question with its answer. The working is written only if someone asks for it.

    If there are `options`, the answer is the number of the right one, from 1.
    """

    question: Sequence[Step]
    answer: float
    working: Callable[[], Explanation]
    limits: tuple[float, float]
    options: Sequence[Option] = ()


def measured(question: Sequence[Step], measure: Measure, x: Any, y: Any, **params: Any) -> Task:
    """A question whose answer is a measure."""
    names = params.pop("names", None)
    explain = partial(measure.explain, x, y, names=names, **params)
    return Task(question, measure(x, y, **params), explain, measure.range)


def worked(
    question: Sequence[Step],
    opening: Sequence[Step],
    left: str,
    formula: Expr,
    limits: tuple[float, float],
) -> Task:
    """A question whose answer is one formula, after some opening steps."""

    def write(board: Board) -> Expr:
        board.write(*opening)
        return formula

    return Task(question, float(evaluate(formula)[0]), Calculation(left, write).explained, limits)


@dataclass(frozen=True, repr=False)
class Exercise:
    """A problem that checks itself. `name` is its type, and `places` the decimals wanted."""

    name: str
    title: str
    hint: str
    places: int
    mistakes: tuple[Mistake, ...]
    task: Task = field(compare=False)
    # Wrong methods that land too near the answer to be diagnosed, but must not earn marks.
    near_misses: tuple[float, ...] = ()

    @property
    def answer(self) -> float:
        """The right value."""
        return self.task.answer

    @property
    def question_steps(self) -> tuple[Step, ...]:
        """The data, the convention and the precision wanted."""
        if self.task.options:
            return tuple(self.task.question)
        precision = (
            f"Give a decimal, to {self.places} places." if self.places else "Give a whole number."
        )
        *data, ask = self.task.question
        if isinstance(ask, Text):
            return (*data, Text(f"{ask.prose} {precision}"))
        return (*data, ask, Text(precision))

    @property
    def question(self) -> str:
        """The question as plain text, with its options if it has any."""
        return to_text((*self.question_steps, *numbered(self.task.options)))

    @property
    def choices(self) -> tuple[str, ...]:
        """The options as plain text. There are none if the answer is a number to work out."""
        return tuple(cell_text(option.text) for option in self.task.options)

    @cached_property
    def parts(self) -> tuple[Part, ...]:
        """The values on the way, in order. The last is the problem's own answer."""
        return parts_of(self.solution)

    @cached_property
    def tolerance(self) -> float:
        """How far from the answer a student can end by rounding each step to three places."""
        if not self.places:
            return 0
        wrong_values = (*(mistake.value for mistake in self.mistakes), *self.near_misses)
        return allowance(self.answer, drift(self.parts[-1].entry), wrong_values)

    @cached_property
    def solution(self) -> Explanation:
        """The whole working."""
        working = self.task.working()
        if not self.places:
            return working
        rounded = fixed(self.answer, self.places).replace("-", "−")
        closing = Text(f"To {self.places} places, that is {rounded}.")
        return replace(working, steps=(*working.steps, closing))

    @property
    def next_step(self) -> tuple[Step, ...]:
        """The start of the working, up to its first table or its numbers put in."""
        steps: list[Step] = []
        for step in self.solution.steps:
            if isinstance(step, Table):
                return (*steps, replace(step, footer=()))
            if isinstance(step, Maths) and len(step.expressions) > 1:
                before_the_result = step.expressions[:-1]
                return (*steps, Maths.of(step.left, *before_the_result[:2]))
            steps.append(step)
        return tuple(steps[:1])

    def check(self, text: object) -> Verdict:
        """Judge an answer as it was typed."""
        if self.task.options:
            return judge_choice(str(text), self.task.options, self.answer)
        limits = self.task.limits
        return judge(str(text), self.answer, self.places, limits, self.mistakes, self._tolerance)

    def check_parts(self, typed: Mapping[str, object]) -> dict[str, Verdict]:
        """Judge any of the parts, by name. One that is right from earlier values "follows"."""
        return follow(self.solution, self.parts, typed, self._diagnose)

    def _tolerance(self) -> float:
        return self.tolerance

    def _diagnose(self, part: Part, text: str, entry: Entry, theirs: Explanation) -> Verdict:
        if part == self.parts[-1] and math.isclose(entry.found, part.answer):
            return self.check(text)
        return judge(text, float(entry.found), PLACES, (-math.inf, math.inf), ())

    def __repr__(self) -> str:
        return self.question

    def _repr_markdown_(self) -> str:
        return to_markdown((*self.question_steps, *numbered(self.task.options)))
