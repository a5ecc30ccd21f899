"""The editable data grid, and the tools under it."""

from copy import deepcopy
from dataclasses import dataclass
from functools import partial
from typing import Any

import pandas as pd
import streamlit as st

from proximity.lessons.lesson import Lesson
from proximity.lessons.pasting import paste
from proximity.lessons.state import LONGEST_CELL, State
from proximity.render.markdown import escaped
from proximity.ui.controls import (
    KEPT,
    YES_OR_NO,
    bound,
    digest,
    guarded,
    guess_or_choose,
    open_tab,
    show_refusal,
)
from proximity.ui.exercises import has_loaded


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
    editor: _Editor | None = st.session_state.get(f"editor-{lesson.name}")
    if editor is None or editor.key not in st.session_state:
        return
    # A cell that is typed back to its first value drops out of the edits, so start from there.
    shown = editor.start.to_numpy().tolist()
    for row, cells in st.session_state[editor.key].get("edited_rows", {}).items():
        for heading, value in cells.items():
            column = list(editor.start.columns).index(heading)
            shown[int(row)][column] = str(value or "")[:LONGEST_CELL]
    for target, before, after in zip(state.rows, editor.rows, shown, strict=False):
        for k, (old, new) in enumerate(zip(before[: len(target)], after, strict=False)):
            if old != new:
                target[k] = new
    editor.rows = shown


def _editor(lesson: Lesson, state: State) -> _Editor:
    """The same editor while only it changes the data, so that it keeps the focus."""
    slot = f"editor-{lesson.name}"
    editor: _Editor | None = st.session_state.get(slot)
    columns = ["\u200b", *state.attribute_names]  # no attribute can take the names' heading
    current = editor and editor.key in st.session_state and list(editor.start.columns) == columns
    # The grid measures its type once, and the large type comes late.
    look = state.present and has_loaded()
    if editor is None or not current or editor.rows != state.rows or editor.look != look:
        serial = editor.serial + 1 if editor else 0
        start = pd.DataFrame(state.rows, columns=columns, dtype=object)
        editor = _Editor(
            f"grid-{serial}-{digest(state.rows)}", start, deepcopy(state.rows), serial, look
        )
        st.session_state[slot] = editor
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
    def load() -> None:
        visit = st.session_state
        header, names = (YES_OR_NO.get(visit[key]) for key in ("paste-header", "paste-names"))
        visit["paste-notes"] = paste(lesson, state, visit["pasted"], header, names)

    with st.form("paste", border=False):
        st.text_area("Cells from a spreadsheet, with one object a row", key="pasted", **KEPT)
        with st.container(horizontal=True):
            guess_or_choose("Header row", "paste-header")
            guess_or_choose("Names in column 1", "paste-names")
        st.form_submit_button("Replace the grid", on_click=guarded(load, "paste"), type="primary")
    show_refusal("paste")
    if notes := st.session_state.pop("paste-notes", None):
        st.success(escaped(notes))


def _rename_and_remove(lesson: Lesson, state: State) -> None:
    remove = guarded(lambda k, column: lesson.remove(state, k, column=column), "remove")
    noun, generation = lesson.column_noun, digest(len(state.attributes))
    for k, attribute in enumerate(state.attributes):
        with st.container(horizontal=True, vertical_alignment="bottom", wrap=False):
            label = f"Name of {noun} {k + 1}"
            bound(
                st.text_input,
                label,
                attribute,
                "name",
                key=f"name-{generation}-{k}",
                max_chars=LONGEST_CELL,
            )
            st.button("Remove", key=f"remove-{k}", on_click=remove, args=(k, True))
    with st.container(horizontal=True, vertical_alignment="bottom", wrap=False):
        names = state.object_names
        row = st.selectbox("Object (rename it in the grid)", names, index=len(names) - 1)
        st.button("Remove", key="remove-object", on_click=remove, args=(names.index(row), False))
    show_refusal("remove")


def grid_tools(lesson: Lesson, state: State, load: Any) -> None:
    """Add, paste, rename, remove, reset and load."""
    with st.container(horizontal=True, gap="xsmall"):
        button = partial(st.button, size="small")
        button("Add object", on_click=guarded(lesson.add_object), args=(state,))
        button(f"Add {lesson.column_noun}", on_click=guarded(lesson.add_column), args=(state,))
        is_open = st.session_state.get("grid-tools", False)
        toggle = partial(st.session_state.update, {"grid-tools": not is_open})
        button("Paste or edit", on_click=toggle, type="primary" if is_open else "secondary")
        button("Reset", on_click=load, args=("start",))
        for name, example in lesson.examples.items():
            if name != "start" and not example.experiment:
                button(example.title, on_click=load, args=(name,))
    if is_open:
        with st.container(border=True):
            title, tab = open_tab("Paste", "Rename or remove", key="grid-tool")
            with tab:
                (_paste_box if title == "Paste" else _rename_and_remove)(lesson, state)
