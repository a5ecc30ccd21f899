"""The clustering family: an object is a whole clustering, given as one label for each member."""

import math
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from proximity.errors import InputError
from proximity.measures.contingency import Contingency
from proximity.measures.contingency_steps import Symbols
from proximity.measures.inputs import Floats, aligned
from proximity.measures.measure import Measure
from proximity.measures.tiles import allocate
from proximity.working.functions import Term
from proximity.working.steps import Step
from proximity.working.tree import Expr

_NOISE = frozenset({"noise", "noise_as"})


def _crossed(x: Any, y: Any, params: dict[str, Any]) -> Contingency:
    return Contingency.of(x, y, **{key: params.pop(key) for key in _NOISE & params.keys()})


def _clusterings(table: Any) -> list[Any]:
    if isinstance(table, pd.DataFrame):
        return [row for _, row in table.iterrows()]
    if not isinstance(table, list | tuple | np.ndarray) or not len(table):
        raise InputError("Give a table with one clustering in each row.")
    return list(table)


class ClusteringMeasure(Measure):
    """A formula of a contingency table, whose rows are the reference."""

    family = "clustering"

    @cached_property
    def parameters(self) -> frozenset[str]:
        return super().parameters | _NOISE

    def of_table(self, table: Term, **params: Any) -> float:
        """The measure for a `Contingency`, or anything that has the counts its formula uses."""
        try:
            with np.errstate(divide="raise", invalid="raise"):
                value = float(self.formula(table, **params))
        except ArithmeticError:
            return math.nan
        lowest, highest = self.range
        return float(min(max(value, lowest), highest))  # logarithms can round past an end

    def _value(self, x: Any, y: Any, **params: Any) -> float:
        return self.of_table(_crossed(x, y, params), **params)

    def _matrix(self, X: Any, Y: Any, **params: Any) -> Floats:
        first, second = _clusterings(X), _clusterings(X if Y is None else Y)
        matrix = allocate(len(first), len(second))
        for i, j in np.ndindex(matrix.shape):
            matrix[i, j] = self._value(*aligned(first[i], second[j]), **params)
        return matrix

    def _working(
        self, x: Any, y: Any, names: tuple[str, str], **params: Any
    ) -> tuple[list[Step], Expr]:
        symbols = Symbols(_crossed(x, y, params), names)
        formula = self.formula(symbols, **params)
        return symbols.steps, formula

    def _in_symbols(self) -> Expr:
        return self._working([0, 0, 1], [0, 1, 1], ("", ""))[1]
