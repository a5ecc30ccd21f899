"""One problem: its question, answer, known mistakes and help."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any

from proximity.errors import InputError, quoted
from proximity.measures import Measure
from proximity.practice.choosing import Option, judge_choice, numbered
from proximity.practice.following import Asked, Review, follow, summed_up, typed_texts
from proximity.practice.helping import steps_for
from proximity.practice.judging import Mistake, Verdict, allowance, judge
from proximity.practice.parts import LARGEST_TYPED, Part, Stage, stages_in
from proximity.render.explanation import Calculation, Explanation
from proximity.render.markdown import to_markdown
from proximity.render.plain import cell_text, to_text
from proximity.working.board import RESULT, Board
from proximity.working.drift import PLACES, drift
from proximity.working.functions import named
from proximity.working.numerals import fixed
from proximity.working.steps import Step, Text
from proximity.working.tree import Expr, evaluate, number

_FLOAT_NOISE = 1e-12


@dataclass(frozen=True)
class Task:
    """A question with its answer. The working is written only if someone asks for it.

    If there are `options`, the answer is the number of the right one, from 1.
    `names` are the two objects', in plain text. If the answer is a whole table, `entries` has the
    data for each entry's own problem, by the name of its part, and `answer` is the last entry.
    """

    question: Sequence[Step]
    answer: float
    working: Callable[[], Explanation]
    limits: tuple[float, float]
    options: Sequence[Option] = ()
    names: tuple[str, str] = ("x", "y")
    entries: Mapping[str, Any] = field(default_factory=dict)


def places_for(answer: float, usual: int) -> int:
    """The decimals to ask for: the usual number, unless the answer needs more to be seen at all."""
    if not math.isfinite(answer) or abs(answer) >= LARGEST_TYPED:
        raise InputError(
            "This data makes no problem, because its answer is too large to work out by hand. "
            "Use a larger unit, so that the numbers are smaller."
        )
    if abs(answer) < _FLOAT_NOISE:
        return usual
    if not usual and abs(answer - round(answer)) < _FLOAT_NOISE:
        return 0
    two_digits = 1 - math.floor(math.log10(abs(answer)))
    return max(usual, PLACES, two_digits)


def measured(question: Sequence[Step], measure: Measure, x: Any, y: Any, **params: Any) -> Task:
    """A question whose answer is a measure."""
    names = params.pop("names", None)
    explain = partial(measure.explain, x, y, names=names, **params)
    answer = measure(x, y, **params)
    if math.isnan(answer):
        raise InputError(f"This data makes no problem. {measure.why_undefined}")
    first, second = names or ("x", "y")
    return Task(question, answer, explain, measure.range, names=(first, second))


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
    """A problem that checks itself. `name` is its type, and `places` the decimals wanted.

    Some ask for several numbers, such as a whole matrix. Then `entries` holds each as a problem
    of its own, by the name of its part, and only `review` can say that the whole is solved:
    `answer`, `mistakes` and `check` are about the last entry.
    """

    name: str
    title: str
    hint: str
    places: int
    mistakes: tuple[Mistake, ...]
    task: Task = field(compare=False)
    # Wrong methods that land too near the answer to be diagnosed, but must not earn marks.
    near_misses: tuple[float, ...] = ()
    entries: Mapping[str, "Exercise"] = field(default_factory=dict, compare=False)
    # What the type's wrong methods give from the values of a student's own working.
    mistakes_after: Callable[[Mapping[str, float]], Sequence[Mistake]] = field(
        default=lambda values: (), compare=False
    )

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
        if self.entries:
            precision = f"Give decimals to {self.places} places." if self.places else ""
        *data, ask = self.task.question
        if isinstance(ask, Text):
            return (*data, Text(f"{ask.prose} {precision}".strip()))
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
    def stages(self) -> tuple[Stage, ...]:
        """The parts, grouped as they are laid out: each is a number, a vector or a table."""
        if self.task.options:  # a choice has no part but itself
            choice = Calculation(
                "", lambda board: board.find(named("", number(self.answer), RESULT))
            )
            return stages_in(choice.explained())
        is_whole = not self.places
        return stages_in(
            self.solution, self.entries, self.task.names, is_whole_number=is_whole, hint=self.hint
        )

    @cached_property
    def parts(self) -> tuple[Part, ...]:
        """The values on the way, in order. The last is the problem's own answer."""
        return tuple(part for stage in self.stages for part in stage.parts)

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
        if self.entries or not self.places:
            return working
        rounded = fixed(self.answer, self.places).replace("-", "−")
        closing = Text(f"To {self.places} places, that is {rounded}.")
        return replace(working, steps=(*working.steps, closing))

    def check(self, text: object) -> Verdict:
        """Judge an answer as it was typed."""
        if self.task.options:
            return judge_choice(str(text), self.task.options, self.answer)
        answer, limits = self.answer, self.task.limits
        return judge(str(text), answer, self.places, limits, self.mistakes, lambda: self.tolerance)

    def check_parts(self, typed: Mapping[str, object]) -> dict[str, Verdict]:
        """Judge any of the parts, by name. A blank one gets no verdict, and is taken as right.

        A part that is right from the student's earlier values "follows". One that comes after a
        slip that makes it impossible is "unchecked".
        """
        if self.task.options:
            texts = typed_texts(self.parts, typed)
            return {name: self.check(text) for name, text in texts.items()}
        problems = self.entries or {self.parts[-1].name: self}
        answers = {
            name: Asked(problem.check, problem.places, problem.mistakes_after)
            for name, problem in problems.items()
        }
        return follow(self.solution, self.parts, typed, answers)

    def review(self, typed: Mapping[str, object]) -> Review:
        """`check_parts`, with whether the problem is solved, the first slip and a sentence.

        >>> import proximity
        >>> review = proximity.exercise("mahalanobis", 7).review({"determinant": "49"})
        >>> review.solved, review.first_slip.name, review.mistakes[0].id
        (False, 'determinant', 'determinant-terms-added')
        """
        return summed_up(self.parts, self.check_parts(typed))

    def help_with(self, name: str) -> tuple[Step, ...]:
        """The steps that find one stage, given its name or that of one of its parts.

        They start from the right earlier values, and give away nothing that comes later.
        """
        for stage in self.stages:
            if name == stage.name or any(name == part.name for part in stage.parts):
                if self.task.options:
                    return self.solution.steps
                return steps_for(stage, self.stages, self.solution)
        raise InputError(f"There is no part {quoted(name)}.")

    def __repr__(self) -> str:
        return self.question

    def _repr_markdown_(self) -> str:
        return to_markdown((*self.question_steps, *numbered(self.task.options)))
