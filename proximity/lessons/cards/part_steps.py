"""The steps that each written part of a scene shows. Bad data raises `InputError`."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from proximity.errors import counted, listed, spoken
from proximity.lessons.cards.facts import Moment
from proximity.lessons.cards.listed_pairs import (
    listed_pairs_steps,
    listed_working_steps,
    shared_pairs_steps,
)
from proximity.lessons.cards.scene import ScenePart
from proximity.render.explanation import Explanation
from proximity.working.board import Board
from proximity.working.exact import NoValueError, Number
from proximity.working.notation import equated
from proximity.working.steps import Line, Maths, Step, Text, literal
from proximity.working.tree import Expr, number


def opening_steps(explanation: Explanation) -> list[Step]:
    """The steps before the final formula."""
    board = Board()
    with suppress(NoValueError):
        explanation.calculation.opening(board)
    return board.steps


def _has_letters(expr: Expr) -> bool:
    return any(part.letter for part in expr.walk())


def _without_letters(step: Maths) -> Maths:
    kept = ([each for each in line.expressions if not _has_letters(each)] for line in step.lines)
    return Maths(step.left, tuple(Line(tuple(line)) for line in kept if line))


def number_steps(explanation: Explanation) -> list[Step]:
    """The final formula from the line where its numbers go in."""
    rest = explanation.steps[len(opening_steps(explanation)) :]
    steps = (_without_letters(step) if isinstance(step, Maths) else step for step in rest)
    return [step for step in steps if not isinstance(step, Maths) or step.lines]


def _as_set(things: list[str]) -> str:
    return "{" + literal(", ".join(things)) + "}" if things else "nothing"


def _sets(now: Moment) -> list[Step]:
    comparison = now.comparison
    bits: Any = comparison.data
    x, y = (bits.iloc[row].to_numpy() == 1 for row in (comparison.x, comparison.y))
    first, second, overlap, union = (list(bits.columns[has]) for has in (x, y, x & y, x | y))
    x_name, y_name = (literal(comparison.names[row]) for row in (comparison.x, comparison.y))
    return [
        Text(f"{x_name} has {_as_set(first)}."),
        Text(f"{y_name} has {_as_set(second)}."),
        Text(f"The overlap is {_as_set(overlap)}: {counted(len(overlap), 'thing')}."),
        Text(f"The union is {_as_set(union)}: {counted(len(union), 'thing')}."),
    ]


def _nearest(now: Moment) -> list[Step]:
    comparison = now.comparison
    own = literal(spoken(comparison.names[comparison.x]))
    nearest = comparison.nearest
    if not nearest:
        return [Text(f"There is no nearest neighbour for {own}: no other object has a value.")]
    names = literal(listed([spoken(comparison.names[row]) for row in nearest]))
    found = float(comparison.matrix[comparison.x, nearest[0]])
    is_short = round(found, 6) == found
    exact_or_near = Number.of(found) if is_short else Number.near(found)
    value = equated(comparison.measure.symbol, number(exact_or_near))
    if len(nearest) == 1:
        return [Text(f"The nearest neighbour of {own} is {names}, with ${value}$.")]
    return [Text(f"There is a tie for the nearest neighbour of {own}: {names} have ${value}$.")]


def _working(now: Moment) -> list[Step]:
    return list(now.comparison.explanation.steps)


WRITTEN_PARTS: dict[ScenePart, Callable[[Moment], list[Step]]] = {
    ScenePart.WORKING: _working,
    ScenePart.FOLDED_WORKING: _working,
    ScenePart.NUMBERS: lambda now: number_steps(now.comparison.explanation),
    ScenePart.OPENING: lambda now: opening_steps(now.comparison.explanation),
    ScenePart.LISTED_PAIRS: lambda now: listed_pairs_steps(now.grid, now.comparison),
    ScenePart.LISTED_WORKING: lambda now: listed_working_steps(now.grid, now.comparison),
    ScenePart.SHARED_PAIRS: lambda now: shared_pairs_steps(now.grid, now.comparison),
    ScenePart.SETS: _sets,
    ScenePart.NEAREST: _nearest,
}


def steps_of_part(part: ScenePart, now: Moment) -> list[Step]:
    """What one of `WRITTEN_PARTS` says."""
    return WRITTEN_PARTS[part](now)
