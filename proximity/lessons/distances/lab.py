"""The distances lesson: reading its grid, its order λ and a typed Σ."""

import math
from typing import Any

import numpy as np
import pandas as pd

from proximity.errors import InputError
from proximity.lessons.comparison import Comparison, plain_index
from proximity.lessons.distances.examples import EXAMPLES
from proximity.lessons.lesson import Lesson
from proximity.lessons.matrices import read_matrix
from proximity.lessons.state import State, blaming
from proximity.measures import MEASURES, Measure, family
from proximity.measures.numeric import formulas as numeric
from proximity.working.typed import read_number

NAMED_ORDERS = {"manhattan": "1", "euclidean": "2", "supremum": "∞"}
_STOPS = ("0.5", "0.75", "1", "1.25", "1.5", "2", "3", "4", "6", "10", "∞")


def order_text(state: State) -> str:
    """The λ of the chosen measure, or nothing if it is not of Minkowski's family."""
    if state.measure == "minkowski":
        return state.order.strip() or "2"
    return NAMED_ORDERS.get(state.measure, "")


def read_order(text: str) -> float:
    """λ as typed."""
    try:
        return math.inf if text.lower() in ("∞", "inf", "infinity") else read_number(text)
    except InputError as error:
        raise InputError(f"The order λ: {error}") from None


def order_stops(state: State) -> list[str]:
    """The slider's stops, with any λ that was typed among them. Empty if there is no λ to show."""
    try:
        return sorted({*_STOPS, order_text(state)}, key=lambda stop: (read_order(stop), stop))
    except InputError:
        return []


def set_order(state: State, text: str) -> None:
    """Choose λ, and call the measure by its own name where it has one."""
    state.order = text.strip() or "2"
    names = {order: name for name, order in NAMED_ORDERS.items()}
    state.measure = names.get(state.order, "minkowski")


def takes_weights(state: State) -> bool:
    """Whether the chosen measure does."""
    return "weights" in MEASURES[state.measure].parameters


def _parameters(state: State, measure: Measure) -> dict[str, Any]:
    """The settings that the measure takes. Each is tried by itself, to find the one at fault."""
    params: dict[str, Any] = {}
    origin = np.zeros(len(state.attributes))
    if "order" in measure.parameters:
        with blaming("order"):
            params["order"] = read_order(order_text(state))
            measure(origin, origin, **params)
    if "cov" in measure.parameters and state.cov.strip():
        with blaming("cov"):
            params["cov"] = read_matrix(state.cov, "Σ")
            measure(origin, origin, **params)
    weights = state.weights() if takes_weights(state) else None
    if weights:
        with blaming("weights"):
            params["weights"] = weights
            measure(origin, origin, **params)
    return params


def compare(state: State) -> Comparison:
    """Read the grid and the chosen measure's parameters."""
    columns = range(len(state.attributes))
    values = np.array([[state.number(i, k) for k in columns] for i in range(len(state.rows))])
    data = pd.DataFrame(values, plain_index(state.object_names), plain_index(state.attribute_names))
    measure, remark = MEASURES[state.measure], ""
    has_weights = any(each.weight.strip() not in ("", "1") for each in state.attributes)
    if has_weights and not takes_weights(state):
        remark = "This measure takes no weights, so they are not used."
    return Comparison(measure, data, state.x, state.y, _parameters(state, measure), remark)


def as_order_grows(comparison: Comparison) -> tuple[list[float], dict[str, list[float]]]:
    """Orders up to ∞, and at each the distance from x to y and to a few other objects."""
    orders = [*(1 / np.linspace(1, 0.04, 25)).tolist(), math.inf]
    rows, weights = comparison.data.to_numpy(), comparison.params.get("weights")
    others = [k for k in dict.fromkeys([comparison.y, *range(len(rows))]) if k != comparison.x][:4]
    x = rows[comparison.x]
    return orders, {
        comparison.names[k]: [
            numeric.minkowski(x, rows[k], order=o, weights=weights) for o in orders
        ]
        for k in others
    }


LESSON = Lesson("distances", EXAMPLES, tuple(family("numeric")), compare)
