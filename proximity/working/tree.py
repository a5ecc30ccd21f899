"""The expression tree that a formula builds when it is run on symbols."""

from __future__ import annotations

import contextlib
import operator
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import SupportsFloat

from proximity.working.exact import ONE, ZERO, NoValueError, Number


@dataclass(frozen=True)
class Axis:
    """What a sum runs over: its index, and the heading and labels of its table."""

    index: str
    heading: str
    labels: Sequence[str] = field(compare=False)


@dataclass(frozen=True, slots=True)
class Expr:
    """An operator and its arguments, or a leaf.

    A leaf is a "number", a "symbol" with one value, or a "column" with a value for each label
    of its axis. A "named" part is worked out first, and then used by its letter. An operation
    keeps its `values` once it has been worked out, and they stand even if someone changed them.
    """

    op: str
    args: tuple[Expr, ...] = ()
    letter: str = ""  # in LaTeX
    values: tuple[Number, ...] = ()
    axis: Axis | None = None
    name: str = ""  # in words, if this is one of the working's quantities
    extra_digits: int = 0  # to show of a rounded number, beyond the usual four
    stands_for: str = field(default="", compare=False)  # the letter that a number was put in for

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

    def holding(self, values: tuple[Number, ...]) -> Expr:
        """The same with these values. It is several times quicker than `replace`."""
        return Expr(
            self.op,
            self.args,
            self.letter,
            values,
            self.axis,
            self.name,
            self.extra_digits,
            self.stands_for,
        )

    def applied_to(self, args: Iterable[Expr]) -> Expr:
        """The same with these arguments."""
        return Expr(self.op, tuple(args), self.letter, self.values, self.axis, self.name)

    def walk(self) -> Iterator[Expr]:
        """Every part, innermost first, without looking behind a letter."""
        if not self.letter:
            for arg in self.args:
                yield from arg.walk()
        yield self


Operand = Expr | Number | SupportsFloat
_TWO = Number.of(2)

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
    "times log": lambda factor, value, *base: factor * value.log(*base) if factor else ZERO,
    "neg": operator.neg,
    "abs": abs,
    "max": lambda *terms: max(terms),
    "min": lambda *terms: min(terms),
    "differs": lambda a, b: ONE if a - b else ZERO,
    "place of least": lambda *terms: Number.of(terms.index(min(terms)) + 1),
    "pairs": lambda size: size * (size - ONE) / _TWO,
}
# An operator that runs along an axis, and the one it becomes when written out in full.
ALONG_AXIS = {"total": "+", "largest": "max"}
# These only hold their arguments' values, in order.
HOLDERS = ("named", "column", "row", "matrix")


def number(value: Number | SupportsFloat) -> Expr:
    """A constant."""
    return Expr("number", values=(Number.of(value),))


def symbol(letter: str, value: Number | SupportsFloat, name: str = "") -> Expr:
    """A letter, given as LaTeX, that stands for a value."""
    return Expr("symbol", letter=letter, values=(Number.of(value),), name=name)


def column(
    letter: str, values: Iterable[Number | SupportsFloat], axis: Axis, name: str = ""
) -> Expr:
    """A letter that stands for one value at each label of an axis."""
    # Equal values become one object, so that each operation on them is done once.
    exact: Callable[..., Number] = lru_cache(maxsize=None, typed=True)(Number.of)
    return Expr("column", letter=letter, values=tuple(map(exact, values)), axis=axis, name=name)


def stacked(letter: str, entries: Iterable[Expr], axis: Axis) -> Expr:
    """A column whose entries were each worked out."""
    return valued(Expr("column", tuple(entries), letter, axis=axis))


def matrix(rows: Iterable[Iterable[Operand]]) -> Expr:
    """Numbers in rows, to be shown between brackets."""
    return node("matrix", *(node("row", *row) for row in rows))


def node(op: str, *args: Operand) -> Expr:
    """An operator applied to arguments. It varies along their axis, unless it sums over it."""
    parts = tuple(arg if isinstance(arg, Expr) else number(arg) for arg in args)
    axis = None if op in ALONG_AXIS else next((part.axis for part in parts if part.axis), None)
    return Expr(op, parts, axis=axis)


def body_of(formula: Expr) -> Expr:
    """The formula that a letter stands for."""
    while formula.op == "named":
        formula = formula.args[0]
    return formula


def _once_each(operation: Callable[..., Number], cases: Iterable[Sequence[Number]]) -> list[Number]:
    """An operation on many cases. Long columns of counts repeat, and a logarithm is slow."""
    known: dict[tuple[int, ...], Number] = {}
    results = []
    for operands in cases:
        key = tuple(map(id, operands))
        if key not in known:
            known[key] = operation(*operands)
        results.append(known[key])
    return results


def applied(op: str, args: Sequence[tuple[Number, ...]]) -> tuple[Number, ...]:
    """An operator's values, from those of its arguments. A single value goes with every label."""
    if op in HOLDERS:
        return tuple(value for arg in args for value in arg)
    if op in ALONG_AXIS:
        return (OPERATIONS[ALONG_AXIS[op]](*args[0]),)
    length = max(map(len, args))
    if length == 1:
        return (OPERATIONS[op](*[arg[0] for arg in args]),)
    repeated = (arg if len(arg) == length else arg * length for arg in args)
    return tuple(_once_each(OPERATIONS[op], zip(*repeated, strict=True)))


def evaluate(expr: Expr) -> tuple[Number, ...]:
    """The value at each label of the expression's axis, or its one value."""
    return expr.values or applied(expr.op, [evaluate(arg) for arg in expr.args])


def with_values(expr: Expr) -> Expr:
    """An operation whose arguments have their values, with its own if it has any."""
    if not expr.values and all(arg.values for arg in expr.args):
        with contextlib.suppress(NoValueError):
            return expr.holding(evaluate(expr))
    return expr


def valued(expr: Expr) -> Expr:
    """The expression with the values of all its parts kept in it."""
    if expr.values:
        return expr
    return with_values(expr.applied_to(map(valued, expr.args)))


def _is_all_ones(expr: Expr) -> bool:
    """Such as weights that are all 1, which are not worth multiplying by or adding up."""
    return expr.op == "column" and not expr.args and all(value == ONE for value in expr.values)


def substitute(expr: Expr, position: int = 0, *, folded: bool = False) -> Expr:
    """Put the numbers in. Each sum is written out term by term, or if `folded` as its total."""
    compares_categories = expr.op == "differs" and not expr.axis  # their codes mean nothing
    is_total = folded and expr.op in ALONG_AXIS
    values = expr.values[position : position + 1] if expr.axis else expr.values
    if expr.letter or not expr.args or compares_categories or is_total:
        return Expr("number", values=values, stands_for=expr.letter or expr.stands_for)
    if expr.op == "total" and _is_all_ones(expr.args[0]):
        return Expr("number", values=values)
    if expr.op == "*" and _is_all_ones(expr.args[0]):
        return substitute(expr.args[1], position, folded=folded).holding(values)
    if expr.op in ALONG_AXIS:
        (term,) = expr.args
        op, count = ALONG_AXIS[expr.op], len(term.axis.labels) if term.axis else 1
        args = tuple(substitute(term, k) for k in range(count))
        does_nothing = count == 1
    else:
        op, args = expr.op, tuple(substitute(arg, position, folded=folded) for arg in expr.args)
        does_nothing = op in ("^", "root") and args[1].values == (ONE,)
    return args[0].holding(values) if does_nothing else Expr(op, args, values=values)


def all_parts(expr: Expr) -> list[Expr]:
    """Every part down to the data, behind letters too, each once and after its own parts."""
    found: dict[int, Expr] = {}

    def visit(part: Expr) -> None:
        if id(part) not in found:
            for arg in part.args:
                visit(arg)
            found[id(part)] = part

    visit(expr)
    return list(found.values())
