"""The attributes lesson: one typed column at a time, then all of them by Gower."""

from typing import Any

import numpy as np
import pandas as pd

from proximity.errors import listed, quoted
from proximity.lessons.attributes.examples import EXAMPLES
from proximity.lessons.attributes.levels import levels_for, write_out_levels
from proximity.lessons.binary.lab import bit_at
from proximity.lessons.comparison import Comparison
from proximity.lessons.lesson import Lesson
from proximity.lessons.state import ALL_ATTRIBUTES, Attribute, SettingError, State, as_cell, blaming
from proximity.measures import MEASURES, family
from proximity.tables.labels import as_labels
from proximity.tables.ordinals import write_levels
from proximity.tables.spellings import MISSING

KIND_TITLES = {
    "nominal": "Nominal",
    "ordinal": "Ordinal",
    "interval": "Interval or ratio",
    "asymmetric": "Rare yes/no",
}
_NOMINAL = ("nominal_dissimilarity", "nominal_similarity")
MEASURES_BY_KIND = {
    "nominal": _NOMINAL,
    "asymmetric": _NOMINAL,
    "ordinal": ("ordinal_dissimilarity", "ordinal_similarity"),
    "interval": ("interval_dissimilarity", "linear_similarity", "reciprocal_similarity"),
}


def measure_names(state: State) -> tuple[str, ...]:
    """The measures that suit the attribute in focus."""
    if state.focus == ALL_ATTRIBUTES:
        return ("gower",)
    return MEASURES_BY_KIND[state.attributes[state.focus].kind]


def measure_name(state: State) -> str:
    """The chosen measure, or its counterpart if the attribute's type has changed."""
    names = measure_names(state)
    alike = [name for name in names if MEASURES[name].kind == MEASURES[state.measure].kind]
    return state.measure if state.measure in names else (alike or names)[0]


def levels_of(state: State, position: int) -> list[str]:
    """A column's ordinal levels."""
    with blaming("levels"):
        return levels_for(state.attributes[position].levels, state.column(position))


def set_levels(attribute: Attribute, levels: list[str]) -> None:
    """Write levels back as they would be typed."""
    attribute.levels = write_levels(levels)


def set_kind(state: State, kind: str) -> None:
    """Change the type of the column in focus. An ordinal one has its levels written out."""
    attribute = state.attribute(state.focus)
    attribute.kind = kind
    if kind == "ordinal":
        write_out_levels(attribute, state.column(state.focus))


def _level_at(state: State, row: int, position: int, levels: list[str]) -> str:
    cell = state.rows[row][position + 1].strip()
    matches = [level for level in levels if level.casefold() == cell.casefold()]
    if cell in levels:
        return cell
    if len(matches) == 1:
        return matches[0]
    known = listed(list(map(quoted, levels)), most=10)
    raise state.fault(row, position, f"{quoted(cell)} is not one of the levels, {known}.")


def _values(state: State, position: int) -> list[Any]:
    """A column's values by its type, with None where one is missing."""
    cells, kind = state.column(position), state.attributes[position].kind
    if kind == "nominal":
        return as_labels(cells)
    levels = levels_of(state, position) if kind == "ordinal" else []
    repeated = [level for level in levels if levels.count(level) > 1]
    if repeated:
        name = quoted(state.attribute_names[position])
        raise SettingError(f"The levels of {name} list {quoted(repeated[0])} twice.", "levels")

    def read(row: int) -> Any:
        if kind == "interval":
            return state.number(row, position)
        if kind == "asymmetric":
            return bit_at(state, row, position)
        return _level_at(state, row, position, levels)

    missing = MISSING - {level.lower() for level in levels}  # NA may be a level
    return [None if cell.lower() in missing else read(row) for row, cell in enumerate(cells)]


def _all_at_once(state: State) -> Comparison:
    columns: dict[str, Any] = {}
    for k, (name, each) in enumerate(zip(state.attribute_names, state.attributes, strict=True)):
        values = _values(state, k)
        if each.kind == "ordinal":
            columns[name] = pd.Categorical(values, levels_of(state, k), ordered=True)
        else:
            columns[name] = np.array(values, dtype=object if each.kind == "nominal" else float)
    data = pd.DataFrame(columns, state.object_names)
    rare = [
        name
        for name, each in zip(columns, state.attributes, strict=True)
        if each.kind == "asymmetric"
    ]
    options = {"asymmetric": rare, "weights": state.weights()}
    params = {name: value for name, value in options.items() if value}
    if "weights" in params:
        origin = pd.DataFrame(0.0, [0], list(columns))  # so that only the weights can be at fault
        with blaming("weights"):
            MEASURES["gower"].pairwise(origin, weights=params["weights"])
    return Comparison(MEASURES["gower"], data, state.x, state.y, params)


def compare(state: State) -> Comparison:
    """Read the grid for the attribute in focus."""
    if state.focus == ALL_ATTRIBUTES:
        return _all_at_once(state)
    values, kind = _values(state, state.focus), state.attributes[state.focus].kind
    if None in values:
        raise state.fault(values.index(None), state.focus, "the value is missing. Type one.")
    name, params, remark = measure_name(state), dict[str, Any](), ""
    if kind == "ordinal":
        params["levels"] = levels_of(state, state.focus)
    elif kind == "interval" and state.scaled and max(values) > min(values):
        params["span"] = float(as_cell(max(values) - min(values)))
    elif name == "linear_similarity" and abs(values[state.x] - values[state.y]) > 1:
        remark = "This is below 0, because the gap is more than 1. Scale the values to 0…1."
    data = pd.Series(values, state.object_names, dtype=object)
    return Comparison(MEASURES[name], data, state.x, state.y, params, remark)


LESSON = Lesson("attributes", EXAMPLES, (*family("attribute"), "gower"), compare)
