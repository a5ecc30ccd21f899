"""Standard deviations and covariance: the parameters that are estimated from data."""

from typing import Any, ClassVar

import numpy as np
import pandas as pd

from proximity.errors import InputError, counted, listed
from proximity.measures.inputs import Floats, Labels, attribute_labels, in_order, label_at, numbers
from proximity.measures.numeric import steps as spread_steps
from proximity.measures.numeric.settings import Operands, Setting
from proximity.working.steps import Step
from proximity.working.tree import Axis, Expr, column

_EPSILON = np.finfo(float).eps


def standardize(data: Floats) -> tuple[Floats, Floats]:
    """The z-scores and standard deviations (N − 1) of columns. A constant column gives zeros."""
    centred = data - data[0]  # exactly zero for a constant column, whatever its mean rounds to
    reach = np.maximum(centred.max(0), -centred.min(0))
    centred /= np.where(reach > 0, reach, 1)  # so that the squares stay in range
    centred -= centred.mean(0)
    spread = np.sqrt(np.einsum("ik,ik->k", centred, centred) / max(len(data) - 1, 1))
    centred /= np.where(reach > 0, spread, 1)
    return centred, spread * reach


def _sample(data: Any, labels: Labels, count: int) -> Floats:
    rows = numbers(in_order(data, labels), 2, "the data")
    if rows.shape[1] != count:
        raise InputError(
            f"The data has {counted(rows.shape[1], 'column')}, but the objects have {count}."
        )
    if len(rows) < 2:
        raise InputError("One object has no spread. Give at least 2 objects.")
    return rows


class Deviations(Setting):
    """Each attribute's standard deviation."""

    parameters = frozenset({"data"})
    example: ClassVar = {"data": [[0], [1]]}

    def __init__(self, labels: Labels, count: int, data: Any = None) -> None:
        if data is None:
            raise InputError("Standard deviations come from all the objects: pass them as data=.")
        self.data = _sample(data, labels, count)
        self.deviations = standardize(self.data)[1]

    @np.errstate(all="raise")  # so that extreme values go to the kernel, which needs no squares
    def operands(self) -> Operands:
        return {"variances": self.deviations**2}

    def symbols(self, gaps: Expr, axis: Axis) -> tuple[list[Step], Operands]:
        steps, variances = spread_steps.variances(self.data, self.deviations, axis)
        return steps, {"variances": column("s_k^2", variances, axis)}

    def transform(self, gaps: Floats) -> Floats:
        return gaps / np.where(self.deviations > 0, self.deviations, np.inf)


class Covariance(Setting):
    """A covariance matrix Σ, held as a whitening matrix W with Σ⁻¹ = W Wᵀ."""

    parameters = frozenset({"data", "cov"})
    example: ClassVar = {"cov": [[1]]}

    def __init__(self, labels: Labels, count: int, data: Any = None, cov: Any = None) -> None:
        if (data is None) == (cov is None):
            raise InputError(
                "Mahalanobis distance needs Σ. Pass either data= (all the objects) or cov=."
            )
        self.labels = labels if labels is not None else attribute_labels(data)
        self.objects = data.index if isinstance(data, pd.DataFrame) else None
        self.data = None if data is None else _sample(data, labels, count)
        if self.data is None:
            self.matrix = self._square(cov, count)
            deviations, factor = self._factor_of_matrix(self.matrix)
        else:
            deviations, factor = self._factor_of_data(self.data)
            with np.errstate(all="ignore"):  # only ever shown; distances use the whitening
                self.matrix = factor.T @ factor * deviations * deviations[:, None]
        self.whitening = np.linalg.inv(factor) / deviations[:, None]

    def __matmul__(self, gaps: Floats) -> Floats:
        """Σ⁻¹ times a vector, without forming Σ⁻¹, which would lose twice the digits."""
        return self.whitening @ (gaps @ self.whitening)

    def operands(self) -> Operands:
        return {"inverse": self}

    def symbols(self, gaps: Expr, axis: Axis) -> tuple[list[Step], Operands]:
        steps, inverse = spread_steps.inverse(self, gaps, axis)
        return steps, {"inverse": inverse}

    def transform(self, gaps: Floats) -> Floats:
        return gaps @ self.whitening

    def _name(self, position: int) -> str:
        return label_at(self.labels, position)

    def _square(self, cov: Any, count: int) -> Floats:
        if attribute_labels(cov) is not None and self.labels is not None:
            cov = in_order(in_order(cov, self.labels).T, self.labels).T
        matrix = numbers(cov, 2, "Σ")
        if matrix.shape != (count, count):
            height, width = matrix.shape
            raise InputError(
                f"Σ must be {count} × {count}, with a row and a column for each attribute. "
                f"This one is {height} × {width}."
            )
        return matrix

    def _factor_of_data(self, data: Floats) -> tuple[Floats, Floats]:
        """Deviations and R with correlation RᵀR. On z-scores, units cannot fake a lost rank."""
        objects, count = data.shape
        if objects <= count:
            raise InputError(
                f"Σ is singular, so it has no inverse: {counted(count, 'attribute')} need at "
                f"least {count + 1} objects, and there are only {objects}. "
                "Add objects or remove attributes."
            )
        scores, deviations = standardize(data)
        if not deviations[k := int(deviations.argmin())]:
            raise InputError(
                f"Σ is singular, so it has no inverse: column {self._name(k)} "
                "has the same value for every object. Remove it or change a value."
            )
        factor = np.linalg.qr(scores, mode="r") / (objects - 1) ** 0.5
        rounding = 100 * _EPSILON * (np.abs(data).max(0) / deviations).max()
        lost = np.flatnonzero(np.abs(factor.diagonal()) < np.clip(rounding, 1e-10, 1e-4))
        if len(lost):
            k = int(lost[0])
            shares = np.linalg.solve(factor[:k, :k], factor[:k, k])
            causes = [self._name(int(j)) for j in np.flatnonzero(np.abs(shares) > 1e-6)]
            raise InputError(
                f"Σ is singular, so it has no inverse: column {self._name(k)} is a linear function "
                f"of {'column' if len(causes) == 1 else 'columns'} {listed(causes)}, so it adds "
                "nothing new. Remove it or change a value."
            )
        return deviations, factor

    def _factor_of_matrix(self, matrix: Floats) -> tuple[Floats, Floats]:
        if matrix[k := int(matrix.diagonal().argmin()), k] <= 0:
            raise InputError(
                f"The variance of attribute {self._name(k)}, on the diagonal of Σ, is "
                f"{matrix[k, k]:g}. It must be positive."
            )
        deviations = np.sqrt(matrix.diagonal())
        correlation = matrix / deviations / deviations[:, None]
        if len(odd := np.argwhere(np.abs(correlation - correlation.T) > 1e-9)):
            i, j = odd[0]
            raise InputError(
                f"Σ must be symmetric, but row {i + 1}, column {j + 1} is {matrix[i, j]:g} "
                f"and row {j + 1}, column {i + 1} is {matrix[j, i]:g}."
            )
        floor = 100 * _EPSILON * len(matrix)
        if (lowest := np.linalg.eigvalsh(correlation)[0]) < -floor:
            raise InputError(
                "Σ is not a covariance matrix: its covariances are too large for its variances, "
                "so some direction would have a negative variance."
            )
        if lowest <= floor:
            leading = (np.linalg.eigvalsh(correlation[:k, :k])[0] for k in range(1, len(matrix)))
            k = next((k for k, value in enumerate(leading) if value <= floor), len(matrix) - 1)
            raise InputError(
                f"Σ is singular, so it has no inverse: attribute {self._name(k)} is perfectly "
                "correlated with the attributes before it. Make a covariance smaller."
            )
        return deviations, np.linalg.cholesky(correlation).T.astype(float)
