"""The clustering family: an object is a whole clustering, given as one label for each member."""

import math
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from proximity.errors import InputError
from proximity.measures.clustering.codes import Coded, coded
from proximity.measures.clustering.contingency import Contingency
from proximity.measures.clustering.steps import Symbols
from proximity.measures.inputs import Floats, Labels, attribute_labels, in_order
from proximity.measures.measure import Measure
from proximity.measures.tiles import allocate
from proximity.working.functions import Term
from proximity.working.steps import Step
from proximity.working.tree import Expr

_NOISE = frozenset({"noise", "noise_as"})


def _noise_rule(params: dict[str, Any]) -> dict[str, Any]:
    """Take out the parameters that are for the table, and leave those for the formula."""
    return {key: params.pop(key) for key in _NOISE & params.keys()}


def _clusterings(table: Any, objects: Labels) -> list[Coded]:
    if isinstance(table, pd.DataFrame):
        table = in_order(table, objects).to_numpy()
    if not isinstance(table, list | tuple | np.ndarray) or not len(table):
        raise InputError("Give a table with one clustering in each row.")
    return [coded(row, f"clustering {k}") for k, row in enumerate(table, 1)]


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
        return self.of_table(Contingency.of(x, y, **_noise_rule(params)), **params)

    def _matrix(self, X: Any, Y: Any, **params: Any) -> Floats:
        objects = attribute_labels(X)
        first = _clusterings(X, objects)
        second = first if Y is None else _clusterings(Y, objects)
        matrix, noise = allocate(len(first), len(second)), _noise_rule(params)
        for i, j in np.ndindex(matrix.shape):
            matrix[i, j] = self.of_table(
                Contingency.crossing(first[i], second[j], **noise), **params
            )
        return matrix

    def _working(
        self, x: Any, y: Any, names: tuple[str, str], **params: Any
    ) -> tuple[list[Step], Expr]:
        symbols = Symbols(Contingency.of(x, y, **_noise_rule(params)), names)
        formula = self.formula(symbols, **params)
        return symbols.steps, formula

    def _in_symbols(self) -> Expr:
        return self._working([0, 0, 1], [0, 1, 1], ("", ""))[1]
