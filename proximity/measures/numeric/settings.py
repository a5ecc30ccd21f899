"""A numeric measure's parameters: checked, as floats, and as symbols for the working."""

import math
from typing import Any, ClassVar

import numpy as np

from proximity.errors import InputError, quoted
from proximity.measures.inputs import Floats, Labels, checked_weights
from proximity.working.functions import Term
from proximity.working.steps import Step, Text
from proximity.working.tree import Axis, Expr, column, symbol

Operands = dict[str, Term]
LOWEST_ORDER, HIGHEST_ORDER = 0.01, 1e15


class Setting:
    """No parameters. Subclasses add them."""

    parameters: ClassVar[frozenset[str]] = frozenset()
    example: ClassVar[dict[str, Any]] = {}  # any valid values for one attribute, to print with

    def __init__(self, labels: Labels, count: int) -> None:
        self.labels = labels

    def operands(self) -> Operands:
        """What the formula takes besides x and y."""
        return {}

    def symbols(self, gaps: Expr, axis: Axis) -> tuple[list[Step], Operands]:
        """The same as symbols, after any steps that find them."""
        return [], {}

    def transform(self, gaps: Floats) -> Floats:
        """Map rows of differences to a space where the measure is plain Euclidean distance."""
        return gaps


class Weights(Setting):
    """Optional weights that multiply each attribute's term."""

    parameters = frozenset({"weights"})

    def __init__(self, labels: Labels, count: int, weights: Any = None) -> None:
        self.weights = None if weights is None else checked_weights(weights, labels, count)

    def operands(self) -> Operands:
        return {"weights": self.weights}

    def symbols(self, gaps: Expr, axis: Axis) -> tuple[list[Step], Operands]:
        return [], {"weights": None if self.weights is None else column("w_k", self.weights, axis)}

    def transform(self, gaps: Floats) -> Floats:
        return gaps if self.weights is None else gaps * self.weights**0.5


class Order(Weights):
    """Minkowski's order λ, and weights."""

    parameters = frozenset({"order", "weights"})

    def __init__(self, labels: Labels, count: int, order: Any = 2, weights: Any = None) -> None:
        super().__init__(labels, count, weights)
        try:
            self.order = float(order)
        except (TypeError, ValueError):
            self.order = math.nan
        if not self.order >= LOWEST_ORDER:
            raise InputError(
                f"The order λ must be a number from {LOWEST_ORDER} up to ∞, not {quoted(order)}."
            )
        if self.order > HIGHEST_ORDER:  # no float can tell this from the limit
            self.order = math.inf
            self.weights = None if self.weights is None else np.sign(self.weights)

    def operands(self) -> Operands:
        return super().operands() | {"order": self.order}

    def symbols(self, gaps: Expr, axis: Axis) -> tuple[list[Step], Operands]:
        steps, operands = super().symbols(gaps, axis)
        if self.order < math.inf:
            return steps, operands | {"order": symbol(r"\lambda", self.order)}
        limit = r"As $\lambda \to \infty$, only the largest gap counts."
        if self.weights is not None:
            limit += " In the limit every positive weight acts as 1."
        return [Text(limit)], operands | {"order": math.inf}
