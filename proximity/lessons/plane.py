"""What the distances picture draws. All measuring happens here; the browser only moves shapes."""

import math
from typing import Any

import numpy as np

from proximity.errors import listed, spoken
from proximity.lessons.comparison import Comparison
from proximity.lessons.distances import order_text
from proximity.lessons.state import State, as_cell
from proximity.measures import numeric
from proximity.measures.inputs import Floats
from proximity.measures.spread import Covariance, standardize
from proximity.measures.tiles import defined
from proximity.working.numerals import short

# The measures whose balls all have one shape, with the power at which their terms add up.
_POWERS = {"manhattan": 1, "supremum": math.inf, "minkowski": 2} | dict.fromkeys(
    ["euclidean", "squared_euclidean", "standardized_euclidean", "mahalanobis"], 2
)
_ANGLES = np.linspace(0, 2 * math.pi, 120, endpoint=False)
_CIRCLE = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)]).round(12)
_DIAMOND = [[1, 0], [0, 1], [-1, 0], [0, -1]]
_FAR = 1e4  # where the ball stops along an attribute that does not count


def _axes(state: State) -> list[int]:
    width = len(state.attributes)
    return [state.across, state.up] if width > 2 else [0, width - 1]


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


def _shares(comparison: Comparison) -> list[dict[str, Any]]:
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


def _detour(comparison: Comparison) -> int | None:
    """An object by way of which x and y are closer than they are directly."""
    matrix, x, y = comparison.matrix, comparison.x, comparison.y
    ways = matrix[x] + matrix[y]
    broken = comparison.measure.kind == "dissimilarity" and ways.min() < matrix[x, y] * (1 - 1e-9)
    return int(ways.argmin()) if broken else None


def _caption(comparison: Comparison, detour: int | None) -> str:
    names = [spoken(name) for name in comparison.names]
    matrix, x, y = comparison.matrix, comparison.x, comparison.y
    if detour is not None:
        return (
            f"Broken triangle: {names[x]} to {names[y]} is {short(matrix[x, y])}, but by way of "
            f"{names[detour]} it is {short(matrix[x, detour])} + {short(matrix[detour, y])}."
        )
    if not (nearest := comparison.nearest):
        return ""
    found = listed([names[k] for k in nearest])
    value = f"{comparison.measure.symbol} = {short(matrix[x, nearest[0]])}"
    return f"Nearest to {names[x]}: {found} ({value})."


def _in_two_dimensions(comparison: Comparison, *, whitened: bool) -> tuple[Floats, list[Any]]:
    """The points, and the balls to draw: Mahalanobis gets Euclid's circle for contrast."""
    points, stretch = comparison.data.to_numpy(), _stretch(comparison)
    circle = _outline(2, np.eye(2)) if comparison.measure is numeric.mahalanobis else None
    if not (np.isfinite(stretch).all() and stretch.any()):
        return points, []
    if whitened:
        return points @ np.linalg.pinv(stretch), [circle]
    return points, list(filter(None, [_outline(_order(comparison), stretch), circle]))


def plane_picture(state: State, comparison: Comparison, *, concealed: bool) -> dict[str, Any]:
    """Points in the plane of two attributes, the ball around x, and what there is to notice.

    With more attributes there is no ball: a slice of it would hold objects that are farther away.
    """
    width, has_ball = len(state.attributes), comparison.measure.name in _POWERS
    axes = _axes(state)
    points, titles = comparison.data.to_numpy()[:, axes], [state.attribute_names[k] for k in axes]
    flat = axes[0] == axes[1]
    whitened = state.whitened and comparison.measure is numeric.mahalanobis and width == 2
    balls: list[Any] = []
    with np.errstate(all="ignore"):
        if flat:
            points[:, 1], titles[1] = 0, ""
        elif has_ball and width == 2:
            points, balls = _in_two_dimensions(comparison, whitened=whitened)
        shares = _shares(comparison) if has_ball and width > 2 and not concealed else []
    detour = None if concealed else _detour(comparison)
    return {
        "points": [
            {"name": n, "at": at} for n, at in zip(comparison.names, points.tolist(), strict=True)
        ],
        "axes": [f"{title}, whitened" for title in titles] if whitened else titles,
        "setting": repr(
            (
                state.measure,
                state.order,
                state.cov,
                state.weights(),
                whitened,
                axes,
                state.x,
                state.y,
            )
        ),
        "x": state.x,
        "y": state.y,
        "balls": [ball for ball in balls if np.isfinite(ball).all()],
        # Leave room for the diamond, so that the points hold still while λ moves.
        "framing": [_DIAMOND] if balls and order_text(state) else [],
        "fixed": whitened,
        "flat": flat,
        "sliced": width > 2,
        "nearest": [] if concealed else comparison.nearest,
        "detour": detour,
        "shares": shares,
        "caption": "" if concealed else _caption(comparison, detour),
    }


def move_point(state: State, event: dict[str, Any]) -> None:
    """A point was dragged to a new place, or tapped to be compared with x."""
    if "at" not in event:
        state.x, state.y = (
            (state.y, state.x) if event["row"] == state.y else (state.x, event["row"])
        )
        return
    for axis, value in zip(_axes(state), event["at"], strict=True):
        if value is not None:  # a coordinate that did not move stays as it was typed
            state.rows[event["row"]][axis + 1] = as_cell(value)
