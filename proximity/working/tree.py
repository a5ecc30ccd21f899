"""The expression tree that a formula builds when it is run on symbols."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import SupportsFloat

from proximity.working.exact import ONE, ZERO, Number


@dataclass(frozen=True)
class Axis:
    """What a sum runs over: its index, and the heading and labels of its table."""

    index: str
    heading: str
    labels: Sequence[str] = field(compare=False)


@dataclass(frozen=True, slots=True)
class Expr:
    """An operator and its arguments, or a leaf.

    A leaf is a "number", a "symbol" with one value, or a "column" with a value for each
    label of its axis. A "named" part is worked out first and then used like a symbol.
    """

    op: str
    args: tuple[Expr, ...] = ()
    name: str = ""
    values: tuple[Number, ...] = ()
    axis: Axis | None = None

    def __add__(self, other: Operand) -> Expr:
        return node("+", self, other)

    def __radd__(self, other: Operand) -> Expr:
        return node("+", other, self)

    def __sub__(self, other: Operand) -> Expr:
        return node("-", self, other)

    def __rsub__(self, other: Operand) -> Expr:
        return node("-", other, self)

    def __mul__(self, other: Operand) -> Expr:
        return node("*", self, other)

    def __rmul__(self, other: Operand) -> Expr:
        return node("*", other, self)

    def __truediv__(self, other: Operand) -> Expr:
        return node("/", self, other)

    def __rtruediv__(self, other: Operand) -> Expr:
        return node("/", other, self)

    def __pow__(self, other: Operand) -> Expr:
        return node("^", self, other)

    def __neg__(self) -> Expr:
        return node("neg", self)

    def __abs__(self) -> Expr:
        return node("abs", self)

    def walk(self) -> Iterator[Expr]:
        """Every part, innermost first, without looking inside named parts."""
        if self.op != "named":
            for arg in self.args:
                yield from arg.walk()
        yield self


Operand = Expr | Number | SupportsFloat

OPERATIONS: dict[str, Callable[..., Number]] = {
    "+": lambda *terms: sum(terms, ZERO),
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "share": lambda part, whole: part / whole if whole else ZERO,
    "^": operator.pow,
    "root": lambda value, order: value ** (ONE / order),
    "sqrt": Number.sqrt,
    "log": Number.log,
    "neg": operator.neg,
    "abs": abs,
    "max": lambda *terms: max(terms),
    "min": lambda *terms: min(terms),
    "differs": lambda a, b: ONE if a - b else ZERO,
}
# An operator that runs along an axis, and the one it becomes when written out in full.
ALONG_AXIS = {"total": "+", "largest": "max"}


def number(value: Number | SupportsFloat) -> Expr:
    """A constant."""
    return Expr("number", values=(Number.of(value),))


def symbol(name: str, value: Number | SupportsFloat) -> Expr:
    """A letter, given as LaTeX, that stands for a value."""
    return Expr("symbol", name=name, values=(Number.of(value),))


def column(name: str, values: Iterable[Number | SupportsFloat], axis: Axis) -> Expr:
    """A letter that stands for one value at each label of an axis."""
    return Expr("column", name=name, values=tuple(map(Number.of, values)), axis=axis)


def node(op: str, *args: Operand) -> Expr:
    """An operator applied to arguments. It varies along their axis, unless it sums over it."""
    parts = tuple(arg if isinstance(arg, Expr) else number(arg) for arg in args)
    axis = None if op in ALONG_AXIS else next((part.axis for part in parts if part.axis), None)
    return Expr(op, parts, axis=axis)


def evaluate(expr: Expr) -> tuple[Number, ...]:
    """The value at each label of the expression's axis, or its one value."""
    if expr.values:
        return expr.values
    args = [evaluate(arg) for arg in expr.args]
    if expr.op == "named":
        return args[0]
    if expr.op in ALONG_AXIS:
        return (OPERATIONS[ALONG_AXIS[expr.op]](*args[0]),)
    length = max(map(len, args))
    return tuple(map(OPERATIONS[expr.op], *(arg * (length // len(arg)) for arg in args)))


def replace(expr: Expr, known: dict[Expr, Expr]) -> Expr:
    """The expression with some of its parts swapped for others."""
    for old, new in known.items():
        if old.op == expr.op and old == expr:
            return new
    if not expr.args or expr.op == "named":
        return expr
    return node(expr.op, *(replace(arg, known) for arg in expr.args))


def substitute(expr: Expr, position: int = 0) -> Expr:
    """Put the numbers in, and write each sum out term by term."""
    compares_categories = expr.op == "differs" and not expr.axis  # their codes mean nothing
    if expr.values or expr.op == "named" or compares_categories:
        return number(evaluate(expr)[position if expr.axis else 0])
    if expr.op in ALONG_AXIS:
        (term,) = expr.args
        terms = [substitute(term, k) for k in range(len(term.axis.labels) if term.axis else 1)]
        return node(ALONG_AXIS[expr.op], *terms) if len(terms) > 1 else terms[0]
    args = [substitute(arg, position) for arg in expr.args]
    if expr.op in ("^", "root") and args[1].values == (ONE,):
        return args[0]
    return node(expr.op, *args)
