"""The editable grid. Its cells are text, so that 1,5 and 1/2 reach our own reader as typed."""

from collections.abc import Sequence
from dataclasses import astuple
from typing import Any

from proximity.errors import InputError
from proximity.lessons.cell_edits import check_place, paste_block, set_cell
from proximity.lessons.state import CellError
from proximity.ui.components import mount
from proximity.ui.controls import REFUSED_SUFFIX, complain, show_refusal
from proximity.ui.events import control_key
from proximity.ui.lesson.bench import Bench
from proximity.ui.records.labs import RefusedCell
from proximity.ui.visit import current_visit


def _type_in_cell(lab: Bench, row: int, column: int, text: str) -> None:
    lab.refused_cells.pop((row, column), None)
    try:
        lab.do(lambda state: set_cell(state, row, column, text))
    except InputError as error:
        check_place(lab.state, row, column)  # a cell that has gone cannot keep the text
        model = lab.state.rows[row][column]
        message = f"{error} It is not used until you shorten it."
        lab.refused_cells[row, column] = RefusedCell(text, model, message)


def _edit(lab: Bench, intent: dict[str, Any]) -> None:
    if "remove" in intent:
        lab.do(lambda state: lab.lesson.remove(state, intent["remove"], column=False))
        return
    row, column = intent["row"], intent["column"]
    if "block" in intent:
        lab.do(lambda state: paste_block(lab.lesson, state, row, column, intent["block"]))
    else:
        _type_in_cell(lab, row, column, intent["text"])


def _refused_cells(lab: Bench) -> dict[tuple[int, int], RefusedCell]:
    """Those that still stand. One goes when something else changes its cell, not by a reload."""
    refused, rows = lab.refused_cells, lab.state.rows
    key, drafts = control_key("cells", "draft") + REFUSED_SUFFIX, current_visit().exchange.drafts
    for row, column, *cell_fields in drafts.claim(key) or []:
        refused.setdefault((row, column), RefusedCell(*cell_fields))
    for (row, column), cell in list(refused.items()):
        exists = row < len(rows) and column < len(rows[row])
        if not exists or rows[row][column] != cell.model:
            del refused[row, column]
    kept = [[*place, *astuple(cell)] for place, cell in refused.items()]
    drafts.keep(key, kept or None)
    return refused


def show_grid(
    lab: Bench, error: InputError | None, *, removable: bool = False, kinds: Sequence[str] = ()
) -> None:
    """The data, with one object a row. A cell that the error names is marked.

    If it is `removable`, each row has a button for that. `kinds` go under the headings.
    """
    state, refused = lab.state, _refused_cells(lab)
    faults = list(refused)
    if isinstance(error, CellError):
        faults.append((error.row, error.column + 1))
    most_rows = 8
    if state.present:
        most_rows = 4 if len(state.rows) == 4 else 3
    data = {
        "headings": state.attribute_names,
        "kinds": kinds,
        "removable": removable,
        "rows": state.rows,
        "refused": [[row, column, cell.typed] for (row, column), cell in refused.items()],
        "faults": faults,
        "mostRows": most_rows,
    }
    key = mount(
        "grid",
        data,
        on_intent=lambda intent: _edit(lab, intent),
        html="<figure></figure>",
        css="grid.css",
        shared=("elements.js",),
    )
    show_refusal(key)
    for cell in refused.values():
        complain(cell.message)
