"""The correlation of two attributes, as a typed 2 × 2 Σ holds it."""

import math

from proximity.errors import InputError
from proximity.lessons.matrices import read_matrix
from proximity.lessons.state import SettingError, State, as_cell, blaming

STRONGEST_CORRELATION = 0.95  # at ±1 the cloud is a line, and Σ has no inverse


def _entries(state: State) -> tuple[float, float, float]:
    """The two variances, and the covariance."""
    with blaming("cov"):
        rows = read_matrix(state.cov, "Σ")
    if len(rows) != 2 or len(rows[0]) != 2:
        raise SettingError("A single correlation needs a Σ with 2 rows and 2 columns.", "cov")
    (first, covariance), (_, second) = rows
    if first <= 0 or second <= 0:
        raise SettingError("The variances on the diagonal of Σ must be more than 0.", "cov")
    return first, second, covariance


def correlation_in(state: State) -> float:
    """The covariance over both standard deviations."""
    first, second, covariance = _entries(state)
    return covariance / math.sqrt(first) / math.sqrt(second)


def set_correlation(state: State, correlation: float) -> None:
    """Rewrite Σ with this correlation, and the same variances."""
    if not abs(correlation) <= STRONGEST_CORRELATION:
        limit = STRONGEST_CORRELATION
        raise InputError(f"Choose a correlation from −{limit} to {limit}.")
    first, second, _ = _entries(state)
    covariance = f"{correlation * math.sqrt(first) * math.sqrt(second) + 0.0:.6g}"
    state.cov = f"{as_cell(first)} {covariance}; {covariance} {as_cell(second)}"
