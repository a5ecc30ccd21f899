"""What the attributes lesson draws, and what a drag on it changes."""

from typing import Any

import numpy as np

from proximity.lessons.attributes.lab import MEASURES_BY_KIND, levels_of, set_levels
from proximity.lessons.cell_edits import set_cell
from proximity.lessons.comparison import Comparison
from proximity.lessons.live_formula import live_formula
from proximity.lessons.state import State, as_cell
from proximity.measures import MEASURES
from proximity.measures.attribute import formulas as attributes
from proximity.working.numerals import short


def scale_picture(state: State, comparison: Comparison, *, concealed: bool) -> dict[str, Any]:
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
        "symbol": comparison.measure.symbol,
        "text": "" if concealed else short(comparison.explanation.value),
        "formula": live_formula(comparison),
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


def curves_picture(comparison: Comparison, *, concealed: bool) -> dict[str, Any]:
    """The curves that turn d into s, each with a dot for this pair."""
    x, y = comparison.data.iloc[comparison.x], comparison.data.iloc[comparison.y]
    scale = getattr(comparison.measure, "scale", "")
    gap = MEASURES[MEASURES_BY_KIND[scale][0]](x, y, **comparison.params)
    unbounded = scale == "interval" and "span" not in comparison.params
    gaps = np.linspace(0, max(1.3 * gap, 2) if unbounded else 1, 60)
    similarities = {"s = 1 − d": attributes.linear_similarity}
    if scale == "interval":
        similarities["s = 1/(1 + d)"] = attributes.reciprocal_similarity
    curves = []
    for name, each in similarities.items():
        if comparison.measure in similarities.values() and comparison.measure is not each:
            continue
        points = np.column_stack([gaps, each.formula(0, gaps, span=None)]).tolist()
        value = each.formula(0, gap, span=None)
        dot = None if concealed else {"at": [gap, value], "text": short(value)}
        curves.append({"name": name, "points": points, "dot": dot})
    return {
        "curves": curves,
        "axes": ["dissimilarity d", "similarity s"],
        "height": 210,
        "caption": "The more two values differ, the less similar they are. A dot marks this pair.",
    }
