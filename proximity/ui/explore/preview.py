"""The first rows as they were read, with each column's type and role to see and to change."""

from dataclasses import asdict, replace
from functools import partial
from typing import Any

import streamlit as st

from proximity.explore.columns import ROLE_TITLES, TYPE_TITLES, SheetColumns
from proximity.render.markdown import escaped
from proximity.tables.options import ReadingOptions
from proximity.tables.ordinals import write_levels
from proximity.ui.components import mount
from proximity.ui.controls import Binding, bind, choice, text_box
from proximity.ui.records.explore import SourceRecord
from proximity.ui.waiting import remembered

_COLUMNS_AT_ONCE = 40
_LONGEST_LEVELS = 20_000  # characters
_MOST_LEVELS_SHOWN = 30


def _latest(columns: SheetColumns, record: SourceRecord) -> SheetColumns:
    """With any choices that were made since the columns were drawn."""
    return replace(columns, choices=record.reading.columns)


def _change_column(columns: SheetColumns, record: SourceRecord, intent: dict[str, Any]) -> None:
    position, setting, value = intent["position"], intent["setting"], intent["value"]
    reading = record.reading
    if value == "names":
        reading.row_names = position
        return
    is_names_column = position == (reading.row_names or columns.names_position)
    if setting == "role" and is_names_column:
        reading.row_names = 0
    reading.columns = _latest(columns, record).changed(position, setting, value)


def _change_levels(columns: SheetColumns, record: SourceRecord, name: str, text: str) -> None:
    record.reading.columns = _latest(columns, record).changed(
        columns.positions[name], "levels", text
    )


def _levels_boxes(columns: SheetColumns, record: SourceRecord, options: ReadingOptions) -> None:
    for name, levels in options.types.items():
        if isinstance(levels, str):
            continue
        shown = columns.chosen[name].levels or write_levels(levels)
        if len(shown) > _LONGEST_LEVELS:  # too many to edit, so the column's own order stands
            shown = ""
        text_box(
            escaped(f"The levels of {name}, from the lowest"),
            Binding(shown, partial(_change_levels, columns, record, name)),
            key=f"levels {columns.cells_key} {columns.positions[name]}",
            longest=_LONGEST_LEVELS,
        )
        ranked = [f"{rank}. {level}" for rank, level in enumerate(levels[:_MOST_LEVELS_SHOWN], 1)]
        more = " …" if len(levels) > _MOST_LEVELS_SHOWN else ""
        st.caption(escaped(f"Ranked as {'  ·  '.join(ranked)}{more}"))


def _previewed_names(columns: SheetColumns, record: SourceRecord) -> list[str]:
    """The columns to show. A wide table is shown a part at a time."""
    names = list(columns.sheet.columns)
    if len(names) <= _COLUMNS_AT_ONCE:
        return names
    titles = {
        start: f"{start + 1:,} to {min(start + _COLUMNS_AT_ONCE, len(names)):,}"
        for start in range(0, len(names), _COLUMNS_AT_ONCE)
    }
    choice("Columns shown", titles, bind(record, "first_previewed"), width=200)
    start = record.first_previewed if record.first_previewed in titles else 0
    return names[start : start + _COLUMNS_AT_ONCE]


def show_preview(
    columns: SheetColumns, record: SourceRecord, options: ReadingOptions, key: object
) -> None:
    """`key` changes when the sheet or the options do."""
    names = _previewed_names(columns, record)
    shown = remembered(
        "preview",
        (key, columns.choices, names),
        lambda _: columns.preview(names, options.yes),
        "Looking at the columns",
    )
    roles = dict(ROLE_TITLES)
    if not columns.sheet.headings:  # baskets and triangles have no column to take names from
        del roles["names"]
    mount(
        "preview",
        {"columns": list(map(asdict, shown)), "titles": {"kind": TYPE_TITLES, "role": roles}},
        on_intent=partial(_change_column, columns, record),
        key=columns.cells_key,
        html='<div role="region" tabindex="0" aria-label="The first rows"></div>',
        css="preview.css",
    )
    _levels_boxes(columns, record, options)
