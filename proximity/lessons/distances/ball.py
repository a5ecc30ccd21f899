"""The ball of a distance: its outline, and each attribute's share of the sum."""

import math
from typing import Any

import numpy as np

from proximity.lessons.comparison import Comparison
from proximity.measures.inputs import Floats
from proximity.measures.numeric import formulas as numeric
from proximity.measures.numeric.covariance import Covariance, standardize
from proximity.measures.tiles import defined

# The measures whose balls all have one shape, with the power at which their terms add up.
_POWERS = {"manhattan": 1, "supremum": math.inf, "minkowski": 2} | dict.fromkeys(
    ["euclidean", "squared_euclidean", "standardized_euclidean", "mahalanobis"], 2
)
_ANGLES = np.linspace(0, 2 * math.pi, 120, endpoint=False)
_CIRCLE = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)]).round(12)
_FAR = 1e4  # where the ball stops along an attribute that does not count


def has_ball(comparison: Comparison) -> bool:
    """Whether the measure's balls all have one shape."""
    return comparison.measure.name in _POWERS


def _order(comparison: Comparison) -> float:
    return float(comparison.params.get("order", _POWERS[comparison.measure.name]))


def _covariance(comparison: Comparison) -> Covariance:
    return Covariance(None, comparison.data.shape[-1], **comparison.params)


def _stretch(comparison: Comparison) -> Floats:
    """The map that takes the plain ball to this measure's ball."""
    if comparison.measure is numeric.mahalanobis:
        spreads, turn = np.linalg.eigh(_covariance(comparison).matrix)
        stretch: Floats = turn * np.sqrt(np.abs(spreads)) @ turn.T
        return stretch
    if comparison.measure is numeric.standardized_euclidean:
        deviations = standardize(comparison.data.to_numpy())[1]
        return np.diag(np.where(deviations > 0, deviations, _FAR * (deviations.max() or 1)))
    weights = np.array(comparison.params.get("weights", [1.0, 1.0]))
    return np.diag(np.minimum(weights ** (-1 / _order(comparison)), _FAR))


def _outline(order: float, stretch: Floats) -> list[list[float]]:
    """The ball's shape, at any size."""
    rays = np.sign(_CIRCLE) * np.abs(_CIRCLE) ** np.clip(1.5 / order, 1, 6)  # dense at any spikes
    ball = rays / numeric.minkowski.pairwise(rays, [[0, 0]], order=order) @ stretch
    outline: list[list[float]] = (ball / np.abs(ball).max()).round(7).tolist()
    return outline


def shares_of_sum(comparison: Comparison) -> list[dict[str, Any]]:
    """Each attribute's part of the sum. For Mahalanobis a part can be negative."""
    rows, order = comparison.data.to_numpy(), _order(comparison)
    gaps = rows[comparison.x] - rows[comparison.y]
    if comparison.measure is numeric.mahalanobis:
        terms = gaps * (_covariance(comparison) @ gaps)
    else:
        alone = comparison.measure.pairwise(np.diag(gaps), [0 * gaps], **comparison.params)[:, 0]
        power = 1 if comparison.measure is numeric.squared_euclidean else order
        terms = (alone / alone.max()) ** power
    shares = np.nan_to_num(defined(terms / terms.sum()))
    names = comparison.data.axes[-1]
    return [
        {"name": name, "share": share} for name, share in zip(names, shares.tolist(), strict=True)
    ]


def points_and_balls(comparison: Comparison, *, whitened: bool) -> tuple[Floats, list[Any]]:
    """The points, and the balls to draw: Mahalanobis gets Euclid's circle for contrast."""
    points, stretch = comparison.data.to_numpy(), _stretch(comparison)
    circle = _outline(2, np.eye(2)) if comparison.measure is numeric.mahalanobis else None
    if not (np.isfinite(stretch).all() and stretch.any()):
        return points, []
    if whitened:
        return points @ np.linalg.pinv(stretch), [circle]
    return points, list(filter(None, [_outline(_order(comparison), stretch), circle]))
