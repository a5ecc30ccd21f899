"""The buttons under the grid, and the panel that pastes, renames and removes."""

from functools import partial

import streamlit as st

from proximity.lessons.pasting import grid_as_csv, longest_paste, paste
from proximity.lessons.state import LONGEST_CELL, State
from proximity.render.markdown import escaped
from proximity.ui.controls import (
    Tool,
    bind,
    button,
    drafted,
    guess_or_choose,
    open_tab,
    row,
    text_box,
    toolbar,
)
from proximity.ui.downloads import download_button
from proximity.ui.lesson.lab import Lab


def offer_file(lab: Lab, place: str) -> None:
    """A button that saves the grid as CSV."""
    download_button("Keep it as a file", lambda: ("data.csv", grid_as_csv(lab.state)), key=place)


def _paste_box(lab: Lab) -> None:
    draft = lab.record.paste

    def replace_grid() -> None:
        notes = []

        def read(state: State) -> None:
            notes.append(paste(lab.lesson, state, draft.text, draft.header, draft.row_names))

        lab.do(read, replaces=True)
        draft.notes = notes[0]

    label = "Cells from a spreadsheet, with one object a row"
    box = text_box(
        label, bind(draft, "text"), longest=longest_paste(lab.lesson), multiline=True, is_draft=True
    )
    with row():
        guess_or_choose("Header row", drafted("header", bind(draft, "header")))
        guess_or_choose("Names in column 1", drafted("names", bind(draft, "row_names")))
    with row():
        button("Replace the grid", replace_grid, reads=[box], type="primary")
        offer_file(lab, "in the tools")
    if draft.notes:
        st.success(escaped(draft.notes))


def _rename_and_remove(lab: Lab) -> None:
    lesson, state = lab.lesson, lab.state
    for k in range(len(state.attributes)):
        with row(vertical_alignment="bottom", wrap=False):
            name = lab.attribute_setting(k, "name")
            text_box(f"Name of {lesson.column_noun} {k + 1}", name, longest=LONGEST_CELL)
            remove_column = partial(lesson.remove, position=k, column=True)
            button("Remove", partial(lab.do, remove_column), key=f"remove column {k}")


def grid_tools(lab: Lab) -> None:
    """Add, paste, rename, remove, reset, load and undo."""
    lesson, record = lab.lesson, lab.record
    panel = drafted("tools", bind(record, "tools_are_open"))

    def open_or_close() -> None:
        panel.change(not record.tools_are_open)

    tools = [
        Tool("Add object", partial(lab.do, lesson.add_object)),
        Tool(f"Add {lesson.column_noun}", partial(lab.do, lesson.add_column)),
        Tool("Paste or edit", open_or_close, is_on=record.tools_are_open),
        Tool("Reset", partial(lab.load, "start")),
        Tool("Undo", lab.undo, is_enabled=bool(record.history.past)),
        Tool("Redo", lab.redo, is_shown=bool(record.history.future)),
    ]
    for name, example in lesson.examples.items():
        if name != "start" and example.title:
            tools.append(Tool(example.title, partial(lab.load, name)))
    toolbar("grid", tools)
    if record.tools_are_open:
        with st.container(border=True):
            title, tab = open_tab("Paste", "Rename or remove a column", key="grid-tool")
            with tab:
                if title == "Paste":
                    _paste_box(lab)
                else:
                    _rename_and_remove(lab)
