"""The distances lesson's plane, for objects with one or two attributes, and what a drag changes."""

import math
from typing import Any

import numpy as np

from proximity.errors import listed, spoken
from proximity.lessons.cell_edits import check_place, set_cell
from proximity.lessons.comparison import Comparison
from proximity.lessons.distances.ball import has_ball, plain_order, points_and_balls
from proximity.lessons.distances.cloud import cloud_around_zero, sigma_of
from proximity.lessons.distances.lab import order_text
from proximity.lessons.live_formula import live_formula
from proximity.lessons.state import State, as_cell
from proximity.measures.inputs import Floats
from proximity.measures.numeric import formulas as numeric
from proximity.measures.numeric.family import NumericMeasure
from proximity.working.numerals import short

_DIAMOND = [[1, 0], [0, 1], [-1, 0], [0, -1]]
_OVERLAY_OF_ORDER = {1.0: "walk", 2.0: "triangle", math.inf: "largest"}
_OVERLAY_WORDS = {
    "triangle": "The two gaps are the sides of a right triangle.",
    "walk": "The thick path is the walk, and the dashed line is the straight way.",
    "largest": "The thick line is the larger of the two gaps.",
    "gaps": "The two lines are the gaps, which the formula then combines.",
    "rays": "Each arrow goes from zero to an object. The smaller the angle between two arrows, "
    "the more alike they are.",
}


def suits_a_plane(comparison: Comparison) -> bool:
    """Whether a plane can show all the attributes, and why one object is nearer than another."""
    width = comparison.data.shape[-1]
    if comparison.measure is numeric.cosine_similarity:
        return width == 2
    return width <= 2 and has_ball(comparison)


def lowest_value(comparison: Comparison) -> float | None:
    """Where a drag has to stop, if the measure takes nothing lower."""
    measure = comparison.measure
    return 0 if isinstance(measure, NumericMeasure) and measure.refuses_negatives else None


def _detour(comparison: Comparison) -> int | None:
    """An object by way of which x and y are closer than they are directly."""
    matrix, x, y = comparison.matrix, comparison.x, comparison.y
    ways = matrix[x] + matrix[y]
    broken = comparison.measure.kind == "dissimilarity" and ways.min() < matrix[x, y] * (1 - 1e-9)
    return int(ways.argmin()) if broken else None


def _nearest(comparison: Comparison) -> list[int]:
    """With only one other object, that it is the nearest is not worth saying."""
    return comparison.nearest if len(comparison.names) > 2 else []


def finding_of(comparison: Comparison) -> str:
    """What there is to notice: why there is no value, a shorter detour, or the nearest object."""
    names = [spoken(name) for name in comparison.names]
    matrix, x, y = comparison.matrix, comparison.x, comparison.y
    if math.isnan(matrix[x, y]):
        return comparison.measure.why_undefined
    detour = _detour(comparison)
    if detour is not None:
        return (
            f"A detour is shorter. From {names[x]} to {names[y]} is {short(matrix[x, y])}, but by "
            f"way of {names[detour]} it is {short(matrix[x, detour])} + {short(matrix[detour, y])}."
        )
    nearest = _nearest(comparison)
    if not nearest:
        return ""
    found = listed([names[k] for k in nearest])
    value = f"{comparison.measure.symbol} = {short(matrix[x, nearest[0]])}"
    closest = "Most like" if comparison.measure.kind == "similarity" else "Nearest to"
    return f"{closest} {names[x]}: {found} ({value})."


def _bare_plane(comparison: Comparison, columns: list[int], points: Floats) -> dict[str, Any]:
    """The points and the axes, and nothing else. One attribute makes a line."""
    titles = [comparison.data.axes[-1][k] for k in columns]
    is_flat = columns[0] == columns[1]
    if is_flat:
        points, titles[1] = points * [1, 0], ""
    named = zip(comparison.names, points.tolist(), strict=True)
    return {
        "points": [{"name": name, "at": at} for name, at in named],
        "axes": titles,
        "columns": columns,
        "flat": is_flat,
        "lowest": lowest_value(comparison),
        "x": comparison.x,
        "y": comparison.y,
        "setting": repr(columns),
        "overlay": "none",
        "balls": [],
        "framing": [],
        "nearest": [],
        "detour": None,
        "formula": None,
    }


def scatter_picture(state: State, comparison: Comparison) -> dict[str, Any]:
    """Two attributes out of more. It marks no distance, which would need them all."""
    columns = [state.across, state.up]
    caption = (
        f"The measure uses all {len(state.attributes)} attributes, and this leaves some of them "
        "out. So objects that look close here may really be far apart."
    )
    plane = _bare_plane(comparison, columns, comparison.data.to_numpy()[:, columns])
    return plane | {"caption": caption}


def _overlay(comparison: Comparison) -> str:
    """The name of what `browser/overlays.js` draws between x and y."""
    if comparison.measure is numeric.cosine_similarity:
        return "rays"
    if comparison.measure is numeric.mahalanobis or comparison.data.shape[-1] == 1:
        return "straight"
    return _OVERLAY_OF_ORDER.get(plain_order(comparison) or 0, "gaps")


def _how_to_read(comparison: Comparison, plane: dict[str, Any], *, is_whitened: bool) -> str:
    x, y = (spoken(comparison.names[k]) for k in (comparison.x, comparison.y))
    if is_whitened:
        return (
            "The picture has been squeezed until the cloud is round. A ruler now gives the "
            "Mahalanobis distance. To drag a point, switch the whitened view off."
        )
    sentences = []
    if plane["detour"] is not None:
        sentences.append("The purple dashes are the detour.")
    elif plane["nearest"]:
        sentences.append("The ring marks the nearest.")
    sentences.append(_OVERLAY_WORDS.get(plane["overlay"], ""))
    if plane["cloud"]:
        sentences.append(f"The small dots are a cloud with the covariance Σ, drawn around {x}.")
    if plane["balls"]:
        sentences.append(f"The outline joins all the points that are as far from {x} as {y} is.")
    if len(plane["balls"]) > 1:
        sentences.append("The dashed circle does the same for the Euclidean distance.")
    if not plane["fixed"]:
        sentences.append("You can drag any named point.")
    return " ".join(filter(None, sentences))


def plane_picture(
    state: State, comparison: Comparison, *, concealed: bool, movable: bool = True
) -> dict[str, Any]:
    """The points, the ball around x, and the measure at work. It must suit a plane."""
    measure, width = comparison.measure, len(state.attributes)
    columns, sigma = [0, width - 1], sigma_of(comparison)
    is_whitened = state.whitened and sigma is not None
    points, cloud = comparison.data.to_numpy()[:, columns], None
    balls: list[Any] = []
    if has_ball(comparison) and width == 2:
        with np.errstate(all="ignore"):
            points, balls = points_and_balls(comparison, whitened=is_whitened)
    if sigma is not None:
        cloud = cloud_around_zero(np.eye(2) if is_whitened else sigma)
    if cloud and concealed:  # the ellipse would say who is nearest
        balls = []
    plane = _bare_plane(comparison, columns, points)
    if is_whitened:
        plane["axes"] = [f"{title}, whitened" for title in plane["axes"]]
    is_plain_length = plain_order(comparison) == 2 and measure is not numeric.squared_euclidean
    setting = state.measure, comparison.params, is_whitened, state.x, state.y
    plane |= {
        "setting": repr(setting),  # the view is fitted again when this changes
        "overlay": _overlay(comparison),
        "balls": [ball for ball in balls if np.isfinite(ball).all()],
        # Leave room for the diamond, so that the points hold still while λ moves.
        "framing": [_DIAMOND] if balls and order_text(state) else [],
        "cloud": cloud,
        "fixed": is_whitened or not movable,
        "lineIsResult": is_whitened or is_plain_length,
        "learns": "data" in measure.parameters and "cov" not in comparison.params,
        "symbol": measure.symbol,
    }
    if not concealed:
        value = comparison.explanation.value
        plane |= {
            "value": value if math.isfinite(value) else None,
            "text": short(value),
            "formula": live_formula(comparison),
            "nearest": _nearest(comparison),
            "detour": _detour(comparison),
            "finding": finding_of(comparison),
        }
    if plane["detour"] is not None:  # the gaps would crowd it
        plane["overlay"] = "none"
    return plane | {"caption": _how_to_read(comparison, plane, is_whitened=is_whitened)}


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
