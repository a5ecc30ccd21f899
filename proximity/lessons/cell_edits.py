"""What can be done to the grid's cells: type in one, or paste a block over several.

Here column 0 holds the objects' names, as it does on the screen.
"""

import csv
import io

from proximity.errors import InputError, quoted
from proximity.lessons.lesson import Lesson
from proximity.lessons.state import LONGEST_CELL, State, unused_names


def _check_length(text: str) -> None:
    if len(text) > LONGEST_CELL:
        raise InputError(
            f"{quoted(text)} has {len(text):,} characters, and a cell holds up to {LONGEST_CELL}."
        )


def check_place(state: State, row: int, column: int) -> None:
    """Refuse a cell that an earlier action has just taken away."""
    if not (0 <= row < len(state.rows) and 0 <= column <= len(state.attributes)):
        raise InputError("That cell is no longer in the table, so it was not changed.")


def set_cell(state: State, row: int, column: int, text: str) -> None:
    """Put text in one cell."""
    check_place(state, row, column)
    _check_length(text)
    state.rows[row][column] = text


def paste_block(lesson: Lesson, state: State, row: int, column: int, text: str) -> None:
    """Cells copied from a spreadsheet, with their top left corner here. The grid grows to fit."""
    check_place(state, row, column)
    try:
        block = list(csv.reader(io.StringIO(text.rstrip("\r\n"), newline=""), "excel-tab"))
    except csv.Error:
        raise InputError(f"That is far more than a cell's {LONGEST_CELL} characters.") from None
    height = max(len(state.rows), row + len(block))
    width = max(len(state.attributes), column - 1 + max(map(len, block), default=0))
    lesson.check_size(height, width)
    state.resize(width, "")
    names = unused_names("", state.object_names, len(state.rows) + 1)
    while len(state.rows) < height:
        state.rows.append([next(names), *[""] * width])
    for target, cells in zip(state.rows[row:], block, strict=False):
        for position, cell in enumerate(cells or [""], column):
            _check_length(cell)
            target[position] = cell
