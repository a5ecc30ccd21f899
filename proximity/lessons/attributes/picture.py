"""What the attributes lesson draws, and what a drag on it changes."""

from typing import Any

import numpy as np

from proximity.lessons.attributes.lab import MEASURES_BY_KIND, levels_of, set_levels
from proximity.lessons.cell_edits import set_cell
from proximity.lessons.comparison import Comparison
from proximity.lessons.state import State, as_cell
from proximity.measures import MEASURES
from proximity.measures.attribute import formulas as attributes


def scale_picture(state: State, comparison: Comparison) -> dict[str, Any]:
    """The scale in focus, with each object's place on it."""
    values, kind = list(comparison.data), state.attributes[state.focus].kind
    stops = [] if kind == "interval" else comparison.params.get("levels") or sorted(set(values))
    places = [stops.index(value) for value in values] if stops else values
    return {
        "kind": kind,
        "column": state.focus,
        "attribute": state.attribute_names[state.focus],
        "stops": list(map(str, stops)),
        "marks": [
            {"row": k, "name": comparison.names[k], "at": places[k]} for k in (state.x, state.y)
        ],
        "others": places,
    }


def move_on_scale(state: State, intent: dict[str, Any]) -> None:
    """A value was dragged along the scale, or a level was swapped with the next one."""
    column = intent["column"]
    if "swap" in intent:
        attribute, k = state.attribute(column), intent["swap"]
        levels = levels_of(state, column)
        levels[k : k + 2] = reversed(levels[k : k + 2])
        set_levels(attribute, levels)
    else:
        value = intent["value"]
        text = value if isinstance(value, str) else as_cell(value)
        set_cell(state, intent["row"], column + 1, text)


def curves(comparison: Comparison) -> tuple[list[float], dict[str, list[float]]]:
    """Values of d, ending with this pair's, and the similarities that each one turns into."""
    x, y = comparison.data.iloc[comparison.x], comparison.data.iloc[comparison.y]
    scale = getattr(comparison.measure, "scale", "")
    gap = MEASURES[MEASURES_BY_KIND[scale][0]](x, y, **comparison.params)
    unbounded = scale == "interval" and "span" not in comparison.params
    gaps = np.append(np.linspace(0, max(1.3 * gap, 2) if unbounded else 1, 40), gap)
    formulas = {"s = 1 − d": attributes.linear_similarity}
    if scale == "interval":
        formulas["s = 1/(1 + d)"] = attributes.reciprocal_similarity
    lines = {title: each.formula(0, gaps, span=None).tolist() for title, each in formulas.items()}
    return gaps.tolist(), lines
