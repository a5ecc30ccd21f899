"""A cloud of points that has a given covariance matrix Σ."""

import math
from functools import cache
from typing import Any

import numpy as np

from proximity.errors import InputError
from proximity.lessons.comparison import Comparison
from proximity.lessons.distances.ball import CIRCLE, square_root
from proximity.measures.inputs import Floats
from proximity.measures.numeric.spread import Covariance
from proximity.working.numerals import short

_DOTS = 160
_ELLIPSE_AT = 2  # a Mahalanobis distance from the middle
_REACH = 2.9  # standard deviations that a picture has room for


@cache
def round_cloud() -> Floats:
    """Scattered points whose mean is exactly 0, and whose Σ is exactly the identity."""
    drawn = np.random.default_rng(3).standard_normal((2 * _DOTS, 2))
    points = drawn[np.hypot(*drawn.T) < 2.6][:_DOTS]
    points -= points.mean(axis=0)
    whitened: Floats = points @ np.linalg.inv(square_root(np.cov(points.T)))
    return whitened


def sigma_of(comparison: Comparison) -> Floats | None:
    """The measure's Σ, if it has one that can be drawn."""
    setting = getattr(comparison.fitted, "setting", None)
    if isinstance(setting, Covariance) and setting.count == 2:
        return setting.matrix if np.isfinite(setting.matrix).all() else None
    return None


def cloud_around_zero(sigma: Floats) -> dict[str, Any]:
    """The dots, and the room that they need along each axis whatever their correlation is."""
    dots = round_cloud() @ square_root(sigma)
    return {"dots": dots.tolist(), "reach": (_REACH * np.sqrt(np.diag(sigma))).tolist()}


def _shape(correlation: float) -> str:
    if abs(correlation) < 0.05:
        return "does not slope"
    return "slopes upward" if correlation > 0 else "slopes downward"


def cloud_picture(comparison: Comparison) -> dict[str, Any]:
    """The cloud by itself, with its ellipse and its Σ."""
    sigma = sigma_of(comparison)
    if sigma is None:
        raise InputError("A cloud needs the Mahalanobis distance, and exactly two attributes.")
    correlation = sigma[0, 1] / math.sqrt(sigma[0, 0]) / math.sqrt(sigma[1, 1])
    return {
        **cloud_around_zero(sigma),
        "ellipse": (_ELLIPSE_AT * CIRCLE @ square_root(sigma)).tolist(),
        "axes": list(comparison.data.axes[-1]),
        "matrix": [[short(entry) for entry in row] for row in sigma.tolist()],
        "correlation": short(round(correlation, 2)),
        "description": f"A cloud of points that {_shape(correlation)}",
        "caption": "Each dot is one object, and 0 is the mean. The outline holds most of the dots.",
    }
