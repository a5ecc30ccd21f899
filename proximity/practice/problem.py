"""One problem: its question, answer, known mistakes and three stages of help."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any

from proximity.measures import Measure
from proximity.practice.judging import Mistake, Verdict, judge
from proximity.render.explanation import Calculation, Explanation
from proximity.render.markdown import to_markdown
from proximity.render.plain import to_text
from proximity.working.board import Board
from proximity.working.numerals import fixed
from proximity.working.steps import Maths, Step, Table, Text
from proximity.working.tree import Expr, evaluate


@dataclass(frozen=True)
class Task:
    """A question with its answer. The working is written only if someone asks for it."""

    question: Sequence[Step]
    answer: float
    working: Callable[[], Explanation]
    limits: tuple[float, float]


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

    @property
    def answer(self) -> float:
        """The right value."""
        return self.task.answer

    @property
    def question_steps(self) -> tuple[Step, ...]:
        """The data, the convention and the precision wanted."""
        precision = (
            f"Give a decimal, to {self.places} places." if self.places else "Give a whole number."
        )
        *data, ask = self.task.question
        if isinstance(ask, Text):
            return (*data, Text(f"{ask.prose} {precision}"))
        return (*data, ask, Text(precision))

    @property
    def question(self) -> str:
        """The question as plain text."""
        return to_text(self.question_steps)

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
        return judge(str(text), self.answer, self.places, self.task.limits, self.mistakes)

    def __repr__(self) -> str:
        return self.question

    def _repr_markdown_(self) -> str:
        return to_markdown(self.question_steps)
