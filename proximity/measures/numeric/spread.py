"""The settings that are learned from data: standard deviations, and covariance."""

from copy import copy
from typing import Any, Self

import numpy as np
import pandas as pd

from proximity.errors import InputError, counted
from proximity.measures.inputs import (
    Floats,
    Integers,
    Labels,
    as_table,
    attribute_axis,
    attribute_labels,
    in_order,
    is_sparse,
    numbers,
)
from proximity.measures.numeric import steps
from proximity.measures.numeric.covariance import (
    factor_of_data,
    factor_of_matrix,
    sparse_deviations,
    standardize,
)
from proximity.measures.numeric.inverse_steps import inverse_times
from proximity.measures.numeric.settings import Operands, Setting
from proximity.measures.sparse import sparse_numbers
from proximity.working.board import Board
from proximity.working.tree import Axis, Expr

_MOST_EXACT_CELLS = 400


def _rows_of(data: Any, labels: Labels, count: int) -> Any:
    table = in_order(as_table(data), labels)
    rows = sparse_numbers(table, "the data") if is_sparse(table) else numbers(table, 2, "the data")
    if rows.shape[1] != count:
        raise InputError(
            f"The data has {counted(rows.shape[1], 'column')}, but the objects have {count}."
        )
    if rows.shape[0] < 2:
        raise InputError("One object has no spread. Give at least 2 objects.")
    return rows


def _kept(rows: Floats, data: Any) -> steps.LearnedFrom:
    """Only as much of the data as the working shows, so that a fitted measure stays small."""
    if rows.size > _MOST_EXACT_CELLS:
        return steps.LearnedFrom(len(rows), None, [])
    names = data.index if isinstance(data, pd.DataFrame) else None
    return steps.LearnedFrom(len(rows), rows.copy(), attribute_axis(names, len(rows)).labels)


class Deviations(Setting):
    """Each attribute's standard deviation."""

    def __init__(self, labels: Labels, count: int, data: Any) -> None:
        if data is None:
            raise InputError(
                "Standard deviations come from all the objects. Pass them as data=, "
                "or use fit(data) first."
            )
        super().__init__(labels, count)
        rows = _rows_of(data, labels, count)
        if is_sparse(rows):
            self.sample = steps.LearnedFrom(rows.shape[0], None, [])
            self.deviations = sparse_deviations(rows)
        else:
            self.sample = _kept(rows, data)
            self.deviations = standardize(rows)[1]
        self.means = (rows / rows.shape[0]).sum(axis=0)

    @np.errstate(all="raise")  # so that extreme values go to the kernel, which needs no squares
    def operands(self) -> Operands:
        return {"variances": self.deviations**2}

    def symbols(self, board: Board, gaps: Expr, axis: Axis) -> Operands:
        return {"variances": steps.variances(board, self.sample, self.means, self.deviations, axis)}

    def transform(self, gaps: Floats) -> Floats:
        return gaps / np.where(self.deviations > 0, self.deviations, np.inf)

    def at(self, attributes: Integers) -> Self:
        chosen = copy(self)
        chosen.deviations = self.deviations[attributes]
        return chosen


class Covariance(Setting):
    """A covariance matrix Σ, held as a whitening matrix W with Σ⁻¹ = W Wᵀ."""

    def __init__(self, labels: Labels, count: int, data: Any, cov: Any) -> None:
        if (data is None) == (cov is None):
            raise InputError(
                "Mahalanobis distance needs Σ. Pass either data= (all the objects) or cov=."
            )
        super().__init__(labels, count)
        names = attribute_labels(data) if labels is None else labels
        self.sample: steps.LearnedFrom | None = None
        if data is None:
            self.matrix = self._square(cov)
            deviations, factor = factor_of_matrix(self.matrix, names)
        else:
            rows = _rows_of(data, labels, count)
            self.sample = _kept(rows, data)
            deviations, factor = factor_of_data(rows, names)
            with np.errstate(all="ignore"):  # only ever shown; distances use the whitening
                self.matrix = factor.T @ factor * deviations * deviations[:, None]
        self.whitening = np.linalg.inv(factor) / deviations[:, None]

    def __matmul__(self, gaps: Floats) -> Floats:
        """Σ⁻¹ times each row, without forming Σ⁻¹, which would lose twice the digits."""
        product: Floats = gaps.dot(self.whitening).dot(self.whitening.T)
        return product

    def operands(self) -> Operands:
        return {"inverse": self}

    def symbols(self, board: Board, gaps: Expr, axis: Axis) -> Operands:
        found = inverse_times(board, gaps, self.sample, self.matrix, self.__matmul__, axis)
        return {"inverse": found}

    def transform(self, gaps: Floats) -> Floats:
        return gaps @ self.whitening

    def _square(self, cov: Any) -> Floats:
        if attribute_labels(cov) is not None and self.labels is not None:
            cov = in_order(in_order(cov, self.labels).T, self.labels).T
        matrix = numbers(cov, 2, "Σ")
        if matrix.shape != (self.count, self.count):
            height, width = matrix.shape
            raise InputError(
                f"Σ must be {self.count} × {self.count}, with a row and a column for each "
                f"attribute. This one is {height} × {width}."
            )
        return matrix.copy()
