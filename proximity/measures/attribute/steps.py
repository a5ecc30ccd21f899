"""The sentences that open the working for one attribute."""

from typing import Any

from proximity.errors import listed, quoted
from proximity.measures.inputs import Floats
from proximity.measures.measure import Names
from proximity.working.notation import equated
from proximity.working.steps import Text, literal
from proximity.working.tree import number


def _has(name: str) -> str:
    return f"{literal(name)} has " if name else ""


def _holding(values: tuple[Any, Any], names: Names) -> list[str]:
    return [_has(name) + literal(quoted(value)) for name, value in zip(names, values, strict=True)]


def matching(values: tuple[Any, Any], names: Names, *, same: bool) -> Text:
    """Two categories."""
    first, second = _holding(values, names)
    verdict = "are the same" if same else "differ"
    meaning = r"The symbol $[x \ne y]$ means 1 if they differ, and 0 if they are the same."
    return Text(f"{first} and {second}: the values {verdict}. {meaning}")


def ranking(values: tuple[Any, Any], names: Names, ranks: Floats, levels: list[Any]) -> list[Text]:
    """Two levels, and their ranks."""
    first, second = _holding(values, names)
    gives = ", so " if names[0] else " gives "
    ranked = [f"{literal(level)} is {k}" for k, level in enumerate(levels)]
    return [
        Text(f"The $n = {len(levels)}$ levels have these ranks: {listed(ranked, most=20)}."),
        Text(f"{first}{gives}$x = {ranks[0]:g}$. {second}{gives}$y = {ranks[1]:g}$."),
    ]


def measuring(names: Names, values: Floats, span: float | None) -> Text:
    """Two numbers, and the span of all the values if it is used."""
    first = f"{_has(names[0])}${equated('x', number(values[0]))}$"
    second = f"{_has(names[1])}${equated('y', number(values[1]))}$"
    scaling = "" if span is None else f" The range is ${equated('R', number(span))}$."
    return Text(f"{first} and {second}.{scaling}")
