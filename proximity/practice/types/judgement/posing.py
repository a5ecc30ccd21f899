"""What the questions of judgement share: how one is registered, read from a file and posed."""

import tomllib
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import Any

from proximity.practice.catalogue import ExerciseType, exercise_type
from proximity.practice.choosing import RIGHT, Option
from proximity.practice.problem import Task
from proximity.render.explanation import Calculation
from proximity.working.board import RESULT, Board
from proximity.working.functions import named
from proximity.working.numerals import fixed
from proximity.working.steps import Step, Text, literal
from proximity.working.tree import Expr, number

RISES, FALLS, STAYS = "rises", "falls", "stays the same"
# The wrong options are the known mistakes, so there are no slips for the draws to avoid.
choice_exercise = partial(exercise_type, avoid=(), places=0)


def pooled_exercise(
    title: str, pool: Sequence[Any], **parts: Any
) -> Callable[[Callable[[Any], Task]], ExerciseType]:
    """Register a type whose cases are all written out."""
    return choice_exercise(title, pool=pool, draw=lambda draw: draw.choice(pool), **parts)


def written_out(name: str) -> dict[str, Any]:
    """The contents of a file in `cases/`."""
    path = Path(__file__).with_name("cases") / f"{name}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8"))


def movement(before: Fraction | int, after: Fraction | int) -> str:
    """What a value does, as a verb."""
    if before == after:
        return STAYS
    return RISES if after > before else FALLS


def fraction_text(part: int, whole: int) -> str:
    """A fraction as it was counted, with its decimal, so that two are easy to compare."""
    return f"{part}/{whole} ({fixed(part / whole, 3)})"


def choosing(question: Sequence[Step], options: Sequence[Option], lesson: Sequence[Step]) -> Task:
    """A question with one option whose id is `RIGHT`. The solution is `lesson`, then that option.

    The solution quotes the option and not its number, which Canvas does not show.
    """
    (answer,) = (k for k, option in enumerate(options, 1) if option.id == RIGHT)
    right = options[answer - 1]

    def write(board: Board) -> Expr:
        verdict = Text(f"So the answer is “{right.text.removesuffix('.')}”.")
        board.write(*lesson, verdict, Text(literal(right.feedback)))
        return board.find(named(r"\text{option}", number(answer), RESULT))

    working = Calculation(r"\text{option}", write).explained
    return Task(tuple(question), answer, working, (1, len(options)), tuple(options))
