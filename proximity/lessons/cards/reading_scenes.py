"""A scene, a change to it and a condition on it, each from its table in a deck."""

from dataclasses import fields
from typing import Any

from proximity.errors import InputError, quoted
from proximity.lessons.cards.changes import SceneChange, place_of_cell
from proximity.lessons.cards.conditions import Between, SceneCondition
from proximity.lessons.cards.facts import CLAIMS, FACT_WORDS, FACTS, Moment
from proximity.lessons.cards.sample_state import SampleState
from proximity.lessons.cards.scene import SAMPLE_PARTS, Scene, ScenePart, SceneState
from proximity.lessons.cards.sections import TomlSection, of_type, one_of
from proximity.lessons.labs import LESSONS
from proximity.lessons.lesson import Lesson
from proximity.lessons.state import KINDS, Attribute, State
from proximity.measures import MEASURES
from proximity.tables.samples import SAMPLES

_DATA_KEYS = ("sentences", "columns", "rows", "labels", "cells", "levels")
_VIEW_KEYS = ("lab", "set", "show", "held_back", "measures", "result_title")
_NOT_SETTINGS = {"attributes", "rows", "example", "guess", "present", "problem", "padding"}


def _measure(name: Any, lab: Lesson, state: SceneState) -> str:
    known = MEASURES if isinstance(state, SampleState) else lab.measures
    return one_of(of_type(name, str, "A measure"), known, "measure")


def _setting_names(state: SceneState) -> list[str]:
    if isinstance(state, SampleState):
        return ["measure", "standardized"]
    return [each.name for each in fields(state) if each.name not in _NOT_SETTINGS]


def _column(entry: Any) -> Attribute:
    if isinstance(entry, str):
        return Attribute(entry)
    column = TomlSection(of_type(entry, dict, "A column"), ("name", "kind", "levels", "weight"))
    return Attribute(
        column.get("name", str),
        one_of(column.get("kind", str, "interval"), KINDS, "kind of column"),
        column.get("levels", str, ""),
        column.get("weight", str, ""),
    )


def _rows_of_text(section: TomlSection, key: str) -> tuple[tuple[str, ...], ...]:
    what = f"Each value in {quoted(key)}"
    return tuple(tuple(of_type(cell, str, what) for cell in row) for row in section.each(key, list))


def _check_positions(lab: Lesson, state: SceneState) -> None:
    if isinstance(state, State):
        settled = state.copy()
        lab.settle(settled)
        for name in ("x", "y", "focus"):
            if getattr(state, name) != getattr(settled, name):
                raise InputError(f"There is no row or column for {quoted(name)}. Count from 0.")


def read_change(values: dict[str, Any], lab: Lesson, state: SceneState) -> SceneChange:
    """A change, once it is known to fit the state."""
    names = _setting_names(state)
    section = TomlSection(
        values, names if isinstance(state, SampleState) else [*_DATA_KEYS, *names]
    )
    settings = {
        name: section.get(name, type(getattr(state, name))) for name in names if name in section
    }
    if "measure" in settings:
        _measure(settings["measure"], lab, state)
    cells = _rows_of_text(section, "cells")
    if any(len(cell) != 3 for cell in cells):
        raise InputError('Write each of the cells as ["row", "column", "new value"].')
    change = SceneChange(
        sentences=section.each("sentences", str),
        columns=tuple(map(_column, section.get("columns", list, []))),
        rows=_rows_of_text(section, "rows"),
        labels=section.each("labels", str),
        cells=cells,
        settings=settings,
        levels=section.get("levels", str, ""),
    )
    _check_positions(lab, change.applied(lab, state))
    return change


def _base_state(section: TomlSection, lab: Lesson) -> SceneState:
    if "sample" in section:
        sample = one_of(section.get("sample", str), SAMPLES, "sample")
        return SampleState(sample, section.each("objects", str))
    if "example" in section:
        return lab.load(one_of(section.get("example", str), lab.examples, "example"))
    if "rows" not in section and "sentences" not in section:
        raise InputError("Give an example, a sample, sentences, or columns and rows.")
    return State([], [], lab.load("start").measure)


def _parts(section: TomlSection, key: str, known: list[ScenePart]) -> tuple[ScenePart, ...]:
    return tuple(ScenePart(one_of(name, known, "part")) for name in section.each(key, str))


def read_scene(values: dict[str, Any], lab_name: str) -> Scene:
    """A scene, on the deck's lab unless it names another."""
    section = TomlSection(values, ("example", "sample", "objects", *_DATA_KEYS, *_VIEW_KEYS))
    lab = LESSONS[one_of(section.get("lab", str, lab_name), LESSONS, "lab")]
    base = _base_state(section, lab)
    data = {key: values[key] for key in _DATA_KEYS if key in values}
    change = read_change(data | section.get("set", dict, {}), lab, base)
    if isinstance(base, SampleState):
        suitable = [ScenePart.MEASURE, *sorted(SAMPLE_PARTS)]
    else:
        suitable = [part for part in ScenePart if part not in SAMPLE_PARTS]
    show = _parts(section, "show", suitable)
    if not show:
        raise InputError("List at least one part in “show”.")
    measures = tuple(_measure(name, lab, base) for name in section.each("measures", str))
    if ScenePart.MEASURE in show and not measures:
        raise InputError("The part “measure” needs a list of “measures” to choose among.")
    return Scene(
        lab=lab,
        original=change.applied(lab, base),
        show=show,
        held_back=frozenset(_parts(section, "held_back", list(show))),
        sentences=change.sentences,
        measures=measures,
        result_title=section.get("result_title", str, ""),
    )


def _claim_argument(name: str, value: Any, start: Moment) -> Any:
    lab, state = start.scene.lab, start.state
    if name == "same_as":
        return _measure(value, lab, state)
    entries = of_type(value, list, quoted(name))
    if name == "cell":
        if len(entries) != 3:
            raise InputError('Write the cell as ["row", "column", number].')
        place_of_cell(start.grid, *entries[:2])
        return (*entries[:2], of_type(entries[2], float, "The cell's value"))
    if name == "longer":
        if len(entries) != 2:
            raise InputError("Give “longer” the names of two rows.")
        return [one_of(str(each), start.grid.object_names, "row") for each in entries]
    return [_measure(each, lab, state) for each in entries]


def _wanted_value(name: str, value: Any, start: Moment) -> Any:
    known = [*FACTS, *CLAIMS, *start.scene.lab.measures]
    if name not in known:
        in_working = start.comparison.explanation.values if isinstance(start.state, State) else {}
        one_of(name, [*known, *in_working], "fact")
    if name in CLAIMS:
        return _claim_argument(name, value, start)
    if name in FACT_WORDS:
        return one_of(str(value), FACT_WORDS[name], f"value of {name} called")
    if name in ("nearest", "alone") or value == "undefined":
        return of_type(value, str, quoted(name))
    if isinstance(value, dict):
        ends = TomlSection(value, ("above", "below"))
        return Between(**{end: ends.get(end, float) for end in value})
    return of_type(value, float, quoted(name))


def read_condition(values: dict[str, Any], scene: Scene) -> SceneCondition:
    """A condition, once all its facts are known."""
    if not values:
        raise InputError("A condition needs at least one fact, such as result = 1.")
    start = Moment(scene, scene.original)
    return SceneCondition({name: _wanted_value(name, values[name], start) for name in values})
