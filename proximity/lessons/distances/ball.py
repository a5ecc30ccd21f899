"""The ball of a distance: its outline, and each attribute's share of the sum."""

import math
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from proximity.lessons.comparison import Comparison
from proximity.measures.inputs import Floats
from proximity.measures.numeric.family import NumericMeasure
from proximity.measures.numeric.formulas import minkowski
from proximity.measures.numeric.settings import Order, Setting, Weights
from proximity.measures.numeric.spread import Covariance, Deviations
from proximity.measures.tiles import defined

_ANGLES = np.linspace(0, 2 * math.pi, 120, endpoint=False)
CIRCLE = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)]).round(12)
_FAR = 1e4  # where the ball stops along an attribute that does not count


class _Ball(NamedTuple):
    """A Minkowski ball of some order, which the setting stretches."""

    order: float
    setting: Setting
    is_squared: bool


def has_ball(comparison: Comparison) -> bool:
    """Whether the measure's balls all have one shape."""
    measure = comparison.measure
    return isinstance(measure, NumericMeasure) and measure.ball_order is not None


def _ball(comparison: Comparison) -> _Ball:
    measure: Any = comparison.fitted
    order = measure.setting.order if isinstance(measure.setting, Order) else measure.ball_order
    return _Ball(order, measure.setting, measure.is_squared)


def square_root(sigma: Floats) -> Floats:
    """The stretch that turns a round cloud into one with this Σ, and does not rotate it."""
    spreads, turn = np.linalg.eigh(sigma)
    stretch: Floats = turn * np.sqrt(np.abs(spreads)) @ turn.T
    return stretch


def plain_order(comparison: Comparison) -> float | None:
    """The λ of a Minkowski distance that counts each gap just as it is."""
    if not has_ball(comparison) or comparison.params.keys() - {"order"}:
        return None
    ball = _ball(comparison)
    return None if isinstance(ball.setting, Covariance | Deviations) else ball.order


def _stretch(ball: _Ball) -> Floats:
    """The map that takes the plain ball to this measure's ball."""
    setting = ball.setting
    if isinstance(setting, Covariance):
        return square_root(setting.matrix)
    if isinstance(setting, Deviations):
        far = _FAR * (setting.deviations.max() or 1)
        return np.diag(np.where(setting.deviations > 0, setting.deviations, far))
    if isinstance(setting, Weights) and setting.weights is not None:
        reach = setting.weights ** (-1 / ball.order)
        return np.diag(np.where(setting.weights > 0, np.minimum(reach, _FAR), _FAR))
    return np.eye(2)


@lru_cache(maxsize=64)
def _unit_ball(order: float) -> Floats:
    rays = np.sign(CIRCLE) * np.abs(CIRCLE) ** np.clip(1.5 / order, 1, 6)  # dense at any spikes
    ball: Floats = rays / minkowski.pairwise(rays, [[0, 0]], order=order)
    return ball


def _outline(order: float, stretch: Floats) -> list[list[float]]:
    """The ball's shape, at any size."""
    ball = _unit_ball(order) @ stretch
    outline: list[list[float]] = (ball / np.abs(ball).max()).round(7).tolist()
    return outline


def shares_of_sum(comparison: Comparison) -> list[float]:
    """Each attribute's part of the sum, if there is a sum. For Mahalanobis it can be negative."""
    if not has_ball(comparison) or _ball(comparison).order == math.inf:
        return []
    rows, ball = comparison.data.to_numpy(), _ball(comparison)
    gaps = rows[comparison.x] - rows[comparison.y]
    if not gaps.any():
        return []
    gaps = gaps / np.abs(gaps).max()  # the shares stay the same, and no square can overflow
    if isinstance(ball.setting, Covariance):
        terms = gaps * (ball.setting @ gaps)
    else:
        alone = comparison.fitted.pairwise(np.diag(gaps), [np.zeros_like(gaps)])[:, 0]
        terms = (alone / alone.max()) ** (1 if ball.is_squared else ball.order)
    shares = defined(terms / terms.sum())
    return shares.tolist() if np.isfinite(shares).all() else []


def points_and_balls(comparison: Comparison, *, whitened: bool) -> tuple[Floats, list[Any]]:
    """The points, and the balls to draw: Mahalanobis gets Euclid's circle for contrast."""
    points, ball = comparison.data.to_numpy(), _ball(comparison)
    stretch = _stretch(ball)
    if not (np.isfinite(stretch).all() and stretch.any()):
        return points, []
    if not isinstance(ball.setting, Covariance):
        return points, [_outline(ball.order, stretch)]
    circle = _outline(2, np.eye(2))
    if whitened:
        return points @ np.linalg.pinv(stretch), [circle]
    return points, [_outline(ball.order, stretch), circle]
