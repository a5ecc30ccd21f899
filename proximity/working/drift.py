"""How far a value can drift if each step on the way to it is rounded to three places."""

import contextlib
from decimal import Decimal
from typing import NamedTuple

from proximity.working.exact import NoValueError, Number
from proximity.working.numerals import fixed
from proximity.working.quantities import Entry
from proximity.working.tree import HOLDERS, Expr, all_parts, applied

PLACES = 3
_HALF_A_PLACE = Decimal(1).scaleb(-PLACES) / 2
_NOTHING = Decimal("1e-12")
# These give a value that is no longer than their arguments, so they leave nothing new to round.
_NO_NEW_DIGITS = ("+", "-", "neg", "abs", "max", "min", "total", "largest")
Values = tuple[Number, ...]


class _Rounding(NamedTuple):
    """One value of one step, and how far rounding can move it."""

    step: int
    position: int
    error: Decimal


def _error_in(value: Number, places: int) -> Decimal:
    return abs(Decimal(fixed(value.wide, places)) - value.wide)


class _Steps:
    """The steps of a tree in order. A value that someone changed no longer depends on any."""

    def __init__(self, tree: Expr) -> None:
        self.steps = all_parts(tree)
        self._changed = [self._changed_in(step) for step in self.steps]

    @staticmethod
    def _changed_in(step: Expr) -> list[bool]:
        if not step.args:
            return [False for _ in step.values]
        found = applied(step.op, [arg.values for arg in step.args])
        return [abs(a - b).wide > _NOTHING for a, b in zip(found, step.values, strict=True)]

    def _after(self, rounding: _Rounding) -> dict[int, Values]:
        """The values of every step that one rounding moves, by the step's identity."""
        start = self.steps[rounding.step]
        values = list(start.values)
        values[rounding.position] += Number(rounding.error)
        moved = {id(start): tuple(values)}
        for step, changed in zip(self.steps, self._changed, strict=True):
            if any(id(arg) in moved for arg in step.args):
                found = applied(step.op, [moved.get(id(arg), arg.values) for arg in step.args])
                kept = zip(changed, step.values, found, strict=True)
                moved[id(step)] = tuple(old if is_fixed else new for is_fixed, old, new in kept)
        return moved

    def _error(self, index: int, position: int, *, is_moved: bool) -> Decimal:
        """How far rounding can move one value. `is_moved` if an earlier rounding reaches it."""
        step = self.steps[index]
        value = step.values[position]
        if self._changed[index][position]:
            # One that was typed to three places may have been carried on with more.
            return _HALF_A_PLACE if _error_in(value, PLACES - 1) else Decimal(0)
        if step.op in HOLDERS and step.args:
            return Decimal(0)
        if is_moved and step.op not in _NO_NEW_DIGITS:
            return _HALF_A_PLACE
        return _error_in(value, PLACES)

    def drift(self, position: int) -> Decimal:
        """The sum of how far each rounding, by itself, moves one value of the last step."""
        last, total = self.steps[-1], Decimal(0)
        reached: set[int] = set()
        for index, step in enumerate(self.steps[:-1]):
            is_moved = id(step) in reached
            for k in range(len(step.values)):
                error = self._error(index, k, is_moved=is_moved)
                if error > _NOTHING:
                    with contextlib.suppress(NoValueError):
                        moved = self._after(_Rounding(index, k, error))
                        reached |= moved.keys()
                        result = moved.get(id(last), last.values)[position]
                        total += abs(result - last.values[position]).wide
        return total


def drift(entry: Entry) -> float:
    """The most that rounding the steps before an entry can move it, to a first approximation.

    It is 0 where there is nothing to round, as on the way to √120.
    """
    formula = entry.formula
    position = entry.place[0] if formula.axis else 0
    while formula.op == "named" and formula.args[0].args:  # its letter is not a step of its own
        formula = formula.args[0]
    return float(_Steps(formula).drift(position))
