"""What the distances picture draws. All measuring happens here; the browser only moves shapes."""

from contextlib import suppress
from typing import Any

import numpy as np

from proximity.errors import InputError, listed, spoken
from proximity.lessons.cell_edits import check_place, set_cell
from proximity.lessons.comparison import Comparison
from proximity.lessons.distances.ball import has_ball, points_and_balls, shares_of_sum
from proximity.lessons.distances.lab import order_text
from proximity.lessons.state import State, as_cell
from proximity.measures.numeric import formulas as numeric
from proximity.working.numerals import short

_DIAMOND = [[1, 0], [0, 1], [-1, 0], [0, -1]]


def _axes(state: State) -> list[int]:
    width = len(state.attributes)
    return [state.across, state.up] if width > 2 else [0, width - 1]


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
    nearest = comparison.nearest
    if not nearest:
        return ""
    found = listed([names[k] for k in nearest])
    value = f"{comparison.measure.symbol} = {short(matrix[x, nearest[0]])}"
    return f"Nearest to {names[x]}: {found} ({value})."


def plane_picture(state: State, comparison: Comparison, *, concealed: bool) -> dict[str, Any]:
    """Points in the plane of two attributes, the ball around x, and what there is to notice.

    With more attributes there is no ball: a slice of it would hold objects that are farther away.
    """
    width = len(state.attributes)
    axes = _axes(state)
    points, titles = comparison.data.to_numpy()[:, axes], [state.attribute_names[k] for k in axes]
    flat = axes[0] == axes[1]
    whitened = state.whitened and comparison.measure is numeric.mahalanobis and width == 2
    balls: list[Any] = []
    shares: list[dict[str, Any]] = []
    with np.errstate(all="ignore"):
        if flat:
            points[:, 1], titles[1] = 0, ""
        elif has_ball(comparison) and width == 2:
            points, balls = points_and_balls(comparison, whitened=whitened)
        if has_ball(comparison) and width > 2 and not concealed:
            with suppress(InputError):  # a gap can be larger than any cell may be
                shares = shares_of_sum(comparison)
    detour = None if concealed else _detour(comparison)
    weights = comparison.params.get("weights")
    setting = state.measure, state.order, state.cov, weights, whitened, axes, state.x, state.y
    return {
        "points": [
            {"name": n, "at": at} for n, at in zip(comparison.names, points.tolist(), strict=True)
        ],
        "axes": [f"{title}, whitened" for title in titles] if whitened else titles,
        "columns": axes,
        "setting": repr(setting),  # the view is fitted again when this changes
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


def move_point(state: State, intent: dict[str, Any]) -> None:
    """A point was dragged to a new place, or tapped to be compared with x."""
    row = intent["row"]
    if "at" in intent:
        for column, value in zip(intent["columns"], intent["at"], strict=True):
            if value is not None:  # a coordinate that did not move stays as it was typed
                set_cell(state, row, column + 1, as_cell(value))
    elif row != state.x:
        check_place(state, row, 0)
        state.y = row
