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
from proximity.lessons.state import State
from proximity.measures import MEASURES, family
from proximity.measures.numeric import formulas as numeric
from proximity.working.typed import read_number

NAMED_ORDERS = {"manhattan": "1", "euclidean": "2", "supremum": "∞"}
_STOPS = ("0.5", "0.75", "1", "1.25", "1.5", "2", "3", "4", "6", "10", "∞")


def order_text(state: State) -> str:
    """The λ of the chosen measure, or nothing if it is not of Minkowski's family."""
    return (
        state.order.strip() or "2"
        if state.measure == "minkowski"
        else NAMED_ORDERS.get(state.measure, "")
    )


def read_order(text: str) -> float:
    """λ as typed."""
    try:
        return math.inf if text.lower() in ("∞", "inf", "infinity") else read_number(text)
    except InputError as error:
        raise InputError(f"The order λ: {error}") from None


def order_stops(state: State) -> list[str]:
    """The slider's stops, with any λ that was typed among them. None if there is no λ to show."""
    try:
        return sorted({*_STOPS, order_text(state)}, key=lambda stop: (read_order(stop), stop))
    except InputError:
        return []


def set_order(state: State, text: str) -> None:
    """Choose λ, and call the measure by its own name where it has one."""
    state.order = text.strip() or "2"
    state.measure = {order: name for name, order in NAMED_ORDERS.items()}.get(
        state.order, "minkowski"
    )


def compare(state: State) -> Comparison:
    """Read the grid and the chosen measure's parameters."""
    columns = range(len(state.attributes))
    values = np.array([[state.number(i, k) for k in columns] for i in range(len(state.rows))])
    data = pd.DataFrame(values, plain_index(state.object_names), plain_index(state.attribute_names))
    measure, params, remark = MEASURES[state.measure], dict[str, Any](), ""
    if "order" in measure.parameters:
        params["order"] = read_order(order_text(state))
    if "cov" in measure.parameters and state.cov.strip():
        params["cov"] = read_matrix(state.cov, "Σ")
    if (weights := state.weights()) and "weights" in measure.parameters:
        params["weights"] = weights
    elif weights:
        remark = "This measure takes no weights, so they are not used."
    return Comparison(measure, data, state.x, state.y, params, remark)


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
