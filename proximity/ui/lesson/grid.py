"""The editable data grid, and the tools under it."""

from copy import deepcopy
from dataclasses import dataclass
from functools import partial
from typing import Any

import pandas as pd
import streamlit as st

from proximity.lessons.lesson import Lesson
from proximity.lessons.pasting import longest_paste, paste
from proximity.lessons.state import LONGEST_CELL, State
from proximity.render.markdown import escaped
from proximity.ui.controls import bind, button, choice, guess_or_choose, open_tab, row, text_box
from proximity.ui.events import digest
from proximity.ui.visit import current_visit


@dataclass
class _Editor:
    """One mounted `st.data_editor`. It reports edits against `start`; `rows` is what it shows."""

    key: str
    start: pd.DataFrame
    rows: list[list[str]]
    serial: int
    look: object


def take_edits(lesson: Lesson, state: State) -> None:
    """Copy what was typed in the grid to the state. Call it before anything reads the state."""
    editor: _Editor | None = current_visit().labs[lesson.name].editor
    if editor is None or editor.key not in st.session_state:
        return
    # A cell that is typed back to its first value drops out of the edits, so start from there.
    shown = editor.start.to_numpy().tolist()
    for position, cells in st.session_state[editor.key].get("edited_rows", {}).items():
        for heading, value in cells.items():
            column = list(editor.start.columns).index(heading)
            shown[int(position)][column] = str(value or "")[:LONGEST_CELL]
    for target, before, after in zip(state.rows, editor.rows, shown, strict=False):
        for k, (old, new) in enumerate(zip(before[: len(target)], after, strict=False)):
            if old != new:
                target[k] = new
    editor.rows = shown


def _editor(lesson: Lesson, state: State) -> _Editor:
    """The same editor while only it changes the data, so that it keeps the focus."""
    lab = current_visit().labs[lesson.name]
    editor: _Editor | None = lab.editor
    columns = ["\u200b", *state.attribute_names]  # no attribute can take the names' heading
    current = editor and editor.key in st.session_state and list(editor.start.columns) == columns
    look = state.present  # the grid measures its type once
    if editor is None or not current or editor.rows != state.rows or editor.look != look:
        serial = editor.serial + 1 if editor else 0
        start = pd.DataFrame(state.rows, columns=columns, dtype=object)
        editor = _Editor(
            f"grid-{serial}-{digest(state.rows)}", start, deepcopy(state.rows), serial, look
        )
        lab.editor = editor
    return editor


def grid(lesson: Lesson, state: State) -> None:
    """Cells are text, because a number column silently misreads 1,5 and 1/2."""
    editor = _editor(lesson, state)
    headings = list(editor.start.columns)
    widths = [  # a heading also has an icon
        min(max(35 + 7 * len(heading), 20 + 8 * max(map(len, cells))), 170)
        for heading, *cells in zip(headings, *editor.start.to_numpy(), strict=True)
    ]
    columns = {
        name: st.column_config.TextColumn(
            width=width, max_chars=LONGEST_CELL, alignment="left" if k == 0 else "center"
        )
        for k, (name, width) in enumerate(zip(headings, widths, strict=True))
    }
    row_height, most_rows = (30, 4 if len(state.rows) == 4 else 3) if state.present else (35, 8)
    st.data_editor(
        editor.start,
        key=editor.key,
        hide_index=True,
        column_config=columns,
        row_height=row_height,
        height="content" if len(state.rows) <= most_rows else (most_rows + 1) * row_height + 26,
        alt="The data, with one object a row",
    )


def _paste_box(lesson: Lesson, state: State) -> None:
    draft = current_visit().labs[lesson.name].paste

    def load() -> None:
        draft.notes = paste(lesson, state, draft.text, draft.header, draft.row_names)

    label = "Cells from a spreadsheet, with one object a row"
    text_box(
        label, bind(draft, "text"), longest=longest_paste(lesson), multiline=True, is_draft=True
    )
    with row():
        guess_or_choose("Header row", bind(draft, "header"))
        guess_or_choose("Names in column 1", bind(draft, "row_names"))
    button("Replace the grid", load, type="primary")
    if draft.notes:
        st.success(escaped(draft.notes))


def _rename_and_remove(lesson: Lesson, state: State) -> None:
    for k, attribute in enumerate(state.attributes):
        with row(vertical_alignment="bottom", wrap=False):
            label = f"Name of {lesson.column_noun} {k + 1}"
            text_box(label, bind(attribute, "name"), longest=LONGEST_CELL)
            button("Remove", partial(lesson.remove, state, k, column=True), key=f"remove {k}")
    lab = current_visit().labs[lesson.name]
    lab.doomed = min(lab.doomed, len(state.rows) - 1)
    with row(vertical_alignment="bottom", wrap=False):
        choice("Object (rename it in the grid)", state.object_names, bind(lab, "doomed"))
        button("Remove", lambda: lesson.remove(state, lab.doomed, column=False))


def grid_tools(lesson: Lesson, state: State, load: Any) -> None:
    """Add, paste, rename, remove, reset and load."""
    lab = current_visit().labs[lesson.name]

    def open_or_close() -> None:
        lab.tools_are_open = not lab.tools_are_open

    with row(gap="xsmall"):
        small = partial(button, size="small")
        small("Add object", partial(lesson.add_object, state))
        small(f"Add {lesson.column_noun}", partial(lesson.add_column, state))
        small("Paste or edit", open_or_close, type="primary" if lab.tools_are_open else "secondary")
        small("Reset", partial(load, "start"))
        for name, example in lesson.examples.items():
            if name != "start" and not example.experiment:
                small(example.title, partial(load, name))
    if lab.tools_are_open:
        with st.container(border=True):
            title, tab = open_tab("Paste", "Rename or remove", key="grid-tool")
            with tab:
                (_paste_box if title == "Paste" else _rename_and_remove)(lesson, state)
