"""Cells pasted into a lesson, and its grid as a file."""

import contextlib
import io
import math
import re

from proximity.errors import InputError, quoted
from proximity.export.spreadsheet import as_text, csv_line
from proximity.lessons.lesson import Lesson
from proximity.lessons.state import LONGEST_CELL, Attribute, State, as_cell
from proximity.tables.frames import as_numbers, guess_type
from proximity.tables.layout import Sheet, read_sheet
from proximity.tables.spellings import MISSING, is_number
from proximity.working.typed import read_cell

LONGEST_PASTE = 100_000


def _same_value(cell: str, value: float) -> bool:
    try:
        return math.isnan(value) or read_cell(cell) == value
    except InputError:
        return False


def _cells(sheet: Sheet, name: str, *, numeric: bool) -> list[str]:
    """Cells as typed, except where only the whole table tells what one means, as with 1.234,5."""
    cells = ["" if cell.lower() in MISSING else cell for cell in sheet.columns[name]]
    if numeric:
        with contextlib.suppress(InputError):  # the grid will name the cell
            pairs = zip(cells, as_numbers(sheet, name), strict=True)
            return [cell if _same_value(cell, value) else as_cell(value) for cell, value in pairs]
    return cells


def paste(
    lesson: Lesson,
    state: State,
    text: str,
    header: bool | None = None,
    row_names: bool | None = None,
) -> str:
    """Replace the grid with pasted cells, and say how they were read."""
    if len(text) > LONGEST_PASTE:
        raise InputError(f"That is more than {LONGEST_PASTE:,} characters. Use Explore for it.")
    sheet = read_sheet(io.StringIO(text), header, row_names)
    lesson.check_size(len(sheet), len(sheet.columns))
    numeric = {name: guess_type(sheet, name)[0] == "interval" for name in sheet.columns}
    attributes = [Attribute(name, "interval" if numeric[name] else "nominal") for name in numeric]
    columns = [
        _cells(sheet, n, numeric=numeric[n] and not lesson.compares_columns) for n in numeric
    ]
    strings = "\n".join(columns[0]) + "\n"
    if lesson.name == "binary" and len(columns) == 1 and re.fullmatch(r"([01]{2,}\n)+", strings):
        width = max(map(len, columns[0]))
        lesson.check_size(len(sheet), width)
        attributes = [Attribute(str(k + 1)) for k in range(width)]
        columns = [[bits[k : k + 1] for bits in columns[0]] for k in range(width)]
    names = sheet.row_names or [str(k + 1) for k in range(len(sheet))]
    rows = [list(row) for row in zip(names, *columns, strict=True)]
    longest = max((cell for row in [list(numeric), *rows] for cell in row), key=len)
    if len(longest) > LONGEST_CELL:
        raise InputError(f"{quoted(longest)} is longer than a cell's {LONGEST_CELL} characters.")
    state.attributes, state.rows, state.example, state.cov = attributes, rows, "start", ""
    state.zeros, state.y = 0, state.y + (state.x == state.y)
    lesson.settle(state)
    return " ".join(sheet.notes)


def grid_as_csv(state: State) -> bytes:
    """The grid as a file that a spreadsheet opens, and whose cells paste back in."""
    rows = [["name", *state.attribute_names], *state.rows]
    lines = (csv_line(cell if is_number(cell) else as_text(cell) for cell in row) for row in rows)
    return "".join(lines).encode("utf-8-sig")
