"""The values on the way to a result, and which parts of a formula count as such."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from proximity.working.exact import Number
from proximity.working.tree import ALONG_AXIS, Axis, Expr

Place = tuple[int, ...]
AtPlaces = dict[Place, Expr]


class Entry(NamedTuple):
    """One number of a quantity. `found` follows from the steps before it.

    `value` is what the later steps use, which is the same unless it was changed. `formula` is
    the tree that found it, or that found its whole vector.
    """

    name: str
    place: Place
    found: Number
    value: Number
    formula: Expr


@dataclass(frozen=True)
class Quantity:
    """A number, a vector or a table that the working finds. It has an axis for each direction."""

    name: str
    letter: str  # what the working calls it, in LaTeX
    axes: tuple[Axis, ...]
    entries: tuple[Entry, ...]


def entry_name(quantity: str, place: Place) -> str:
    """Places are counted from 1, as they are in the working.

    >>> entry_name("sum", ()), entry_name("inverse", (0, 1))
    ('sum', 'inverse[1,2]')
    """
    return f"{quantity}[{','.join(str(k + 1) for k in place)}]" if place else quantity


def _is_gap(expr: Expr) -> bool:
    """Whether it is the difference of two values in the data, with or without its sign."""
    if expr.op == "abs":
        return _is_gap(expr.args[0])
    return expr.op == "-" and all(arg.letter and not arg.args for arg in expr.args)


def with_names(formula: Expr, owner: str = "") -> Expr:
    """The formula with a name on its gaps, on its sums, and on the terms of a lone sum.

    `owner` is the name of the formula itself, unless it is the result.
    """
    sums = [part for part in formula.walk() if part.op in ALONG_AXIS]
    has_gaps = any(map(_is_gap, formula.walk()))
    ending = f" for {owner}" if owner else ""

    def name_of(part: Expr) -> str:
        if _is_gap(part):
            return "gaps" if part.axis else "gap"
        if part.op in ALONG_AXIS:
            kind = "sum" if part.op == "total" else "largest"
            position = f" {sums.index(part) + 1}" if len(sums) > 1 else ""
            return kind + position + ending
        is_lone_term = len(sums) == 1 and part is sums[0].args[0]
        return f"terms{ending}" if is_lone_term and not has_gaps else ""

    def visit(part: Expr) -> Expr:
        if part.letter or not part.args:
            return part
        args = part.args if _is_gap(part) else tuple(map(visit, part.args))
        return replace(part, args=args, name="" if part is formula else name_of(part))

    return visit(formula)
