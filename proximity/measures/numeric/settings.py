"""A numeric measure's parameters once they are checked: as floats, and as symbols."""

import math
from copy import copy
from typing import Any, Self

import numpy as np

from proximity.errors import InputError, quoted
from proximity.measures.inputs import Floats, Integers, Labels, checked_weights
from proximity.measures.parameters import checked_base
from proximity.working.board import Board
from proximity.working.functions import Term
from proximity.working.steps import Text
from proximity.working.tree import Axis, Expr, column, symbol

Operands = dict[str, Term]
LOWEST_ORDER, HIGHEST_ORDER = 0.01, 1e15


class Setting:
    """The attributes, by name and count, and no parameters. Subclasses add them."""

    weights: Floats | None = None

    def __init__(self, labels: Labels, count: int) -> None:
        self.labels, self.count = labels, count

    def operands(self) -> Operands:
        """What the formula takes besides x and y."""
        return {}

    def symbols(self, board: Board, gaps: Expr, axis: Axis) -> Operands:
        """The same as symbols, after writing any steps that find them."""
        return {}

    def transform(self, gaps: Floats) -> Floats:
        """Map rows of differences to a space where the measure is plain Euclidean distance."""
        return gaps

    def at(self, attributes: Integers) -> Self:
        """For the values of sparse rows, which belong to these attributes, in any shape."""
        return self


class Weights(Setting):
    """Optional weights that multiply each attribute's term."""

    def __init__(self, labels: Labels, count: int, weights: Any) -> None:
        super().__init__(labels, count)
        self.weights = None if weights is None else checked_weights(weights, labels, count)

    def operands(self) -> Operands:
        return {"weights": self.weights}

    def symbols(self, board: Board, gaps: Expr, axis: Axis) -> Operands:
        return {"weights": None if self.weights is None else column("w_k", self.weights, axis)}

    def transform(self, gaps: Floats) -> Floats:
        return gaps if self.weights is None else gaps * self.weights**0.5

    def at(self, attributes: Integers) -> Self:
        chosen = copy(self)
        chosen.weights = None if self.weights is None else self.weights[attributes]
        return chosen


class Order(Weights):
    """Minkowski's order λ, and weights."""

    def __init__(self, labels: Labels, count: int, order: Any, weights: Any) -> None:
        super().__init__(labels, count, weights)
        try:
            self.order = float(order)
        except (TypeError, ValueError, OverflowError):
            self.order = math.nan
        if not self.order >= LOWEST_ORDER:
            raise InputError(
                f"The order λ must be a number from {LOWEST_ORDER} up to ∞, not {quoted(order)}."
            )
        if self.order > HIGHEST_ORDER:  # no float can tell this from the limit
            self.order = math.inf
            self.weights = None if self.weights is None else np.sign(self.weights)

    def operands(self) -> Operands:
        return {"order": self.order} | super().operands()

    def symbols(self, board: Board, gaps: Expr, axis: Axis) -> Operands:
        operands = super().symbols(board, gaps, axis)
        if self.order < math.inf:
            return operands | {"order": symbol(r"\lambda", self.order)}
        limit = r"As $\lambda \to \infty$, only the largest gap counts."
        if self.weights is not None:
            limit += " In the limit every positive weight acts as 1."
        board.write(Text(limit))
        return operands | {"order": math.inf}


class Logarithm(Setting):
    """The base of the logarithm, for a measure of shares."""

    def __init__(self, labels: Labels, count: int, base: Any) -> None:
        super().__init__(labels, count)
        self.base = checked_base(base)

    def operands(self) -> Operands:
        return {"base": self.base}

    def symbols(self, board: Board, gaps: Expr, axis: Axis) -> Operands:
        board.write(
            Text(
                "Divide each object's values by their sum, to get its shares $u_k$ or $v_k$. Then "
                "see how far each object's shares are from $m_k$, the mean of the two. A share of "
                "0 adds nothing."
            )
        )
        return self.operands()
