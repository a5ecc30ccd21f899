"""One part of a student's working, on which a wrong method can be tried."""

import math
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from proximity.practice.rewrites import Rule
from proximity.render.explanation import Explanation
from proximity.working.quantities import Entry
from proximity.working.tree import Expr, body_of, evaluate


@dataclass(frozen=True)
class Spot:
    """One part, in the working as the student has it so far."""

    entry: Entry
    working: Explanation

    @property
    def value(self) -> float:
        """What follows from their earlier values."""
        return float(self.entry.found)

    @property
    def body(self) -> Expr:
        return body_of(self.entry.formula)

    def of(self, formula: Expr) -> float:
        """A formula's value at this part's place."""
        values = evaluate(formula)
        return float(values[self.entry.place[0] if formula.axis else 0])

    def operand(self, op: str, position: int) -> float:
        """An argument of the last operation, or NaN if that is another operation."""
        return self.of(self.body.args[position]) if self.body.op == op else math.nan

    def found(self, name: str) -> float:
        """What another entry should be."""
        entries = (entry for quantity in self.working.quantities for entry in quantity.entries)
        return next((float(entry.found) for entry in entries if entry.name == name), math.nan)

    def rewritten(self, rule: Rule) -> float:
        """The value with each piece of the formula that the rule changes put in its place."""

        def visit(expr: Expr) -> Expr:
            changed = rule(expr)
            if changed is not None:
                return changed
            args = expr.args if expr.letter else tuple(map(visit, expr.args))
            if all(new is old for new, old in zip(args, expr.args, strict=True)):
                return expr
            return replace(expr, args=args, values=())

        return self.of(visit(self.body))

    def sigma(self) -> Any:
        """The 2 × 2 covariance matrix that their determinant was found from."""
        quantities = {quantity.name: quantity for quantity in self.working.quantities}
        cells = {
            part.letter: float(part.values[0])
            for part in body_of(quantities["determinant"].entries[0].formula).walk()
            if part.letter
        }
        first, cross, second = (cells[rf"\Sigma_{{{at}}}"] for at in ("11", "12", "22"))
        return np.array([[first, cross], [cross, second]])
