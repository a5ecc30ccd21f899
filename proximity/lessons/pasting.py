"""Cells pasted into a lesson, and its grid as a file that pastes back unchanged."""

import csv
import io
import math
import re
from dataclasses import replace

import pandas as pd

from proximity.errors import InputError, quoted
from proximity.export.spreadsheet import as_text, csv_line
from proximity.lessons.lesson import Lesson
from proximity.lessons.state import LONGEST_CELL, Attribute, State, as_cell
from proximity.tables.guessing import guess_type
from proximity.tables.names import distinct
from proximity.tables.options import ReadingOptions
from proximity.tables.ordinals import read_levels
from proximity.tables.rows import mostly
from proximity.tables.sheet import Sheet, read_sheet
from proximity.tables.slashes import are_days, is_pair, may_be_days
from proximity.tables.spellings import BITS, is_gap, is_number, unguarded
from proximity.tables.values import as_interval, different_cells
from proximity.working.typed import read_cell

_SIGNED_NUMBER = re.compile(r"[-+][\d.,]+(e[-+]?\d+)?%?", re.ASCII | re.IGNORECASE)
_BIT_STRING = re.compile("[01]{2,}")


def _as_csv(rows: list[list[str]]) -> str:
    def guarded(cell: str) -> str:
        return cell if _SIGNED_NUMBER.fullmatch(cell) else as_text(cell)

    return "".join(csv_line(map(guarded, row)) for row in rows)


def grid_as_csv(state: State) -> bytes:
    """The grid as a file that a spreadsheet opens, and whose cells paste back in."""
    return _as_csv([["name", *state.attribute_names], *state.rows]).encode("utf-8-sig")


def longest_paste(lesson: Lesson) -> int:
    """Room for a full grid as a file, even if every character in it has to be doubled."""
    return (lesson.most_objects + 1) * (lesson.most_columns + 1) * (2 * LONGEST_CELL + 6)


def _saved_grid(text: str) -> Sheet | None:
    """The cells just as they stand, with no guess, if the text is what `grid_as_csv` writes."""
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").rstrip("\n") + "\n"
    if not text.startswith(("name,", '"name",')):
        return None
    try:
        rows = [list(map(unguarded, row)) for row in csv.reader(io.StringIO(text, newline=""))]
    except csv.Error:
        return None
    if len(rows) < 2 or len(set(map(len, rows))) > 1 or _as_csv(rows) != text:
        return None
    headings = rows[0][1:]
    if not all(heading and heading == heading.strip() for heading in headings):
        return None
    names, *columns = map(list, zip(*rows[1:], strict=True))
    notes = ("The first row names the columns, and the first column names the rows.",)
    titled = dict(zip(distinct(headings), columns, strict=True))
    return Sheet(titled, names, "name", tuple(rows[0]), ReadingOptions(separator=","), notes)


def _guessed_sheet(text: str, state: State, options: ReadingOptions) -> Sheet:
    """NA is a gap, unless the grid already has it as a category."""
    sheet = read_sheet(io.StringIO(text), options)
    categories = {
        cell
        for position, name in enumerate(state.attribute_names)
        if name in sheet.columns and state.attributes[position].kind in ("nominal", "ordinal")
        for cell in state.column(position)
    }
    marks = set(sheet.found.missing or ())
    if marks.isdisjoint(categories):
        return sheet
    return read_sheet(io.StringIO(text), replace(options, missing=sorted(marks - categories)))


def _typed_value(cell: str) -> float | None:
    try:
        return read_cell(cell)
    except InputError:
        return None


def _number_cells(sheet: Sheet, name: str, *, is_saved: bool) -> tuple[list[str], str]:
    """Cells as typed, except where the grid would not read them rightly, as with 1.234,5."""
    cells = sheet.columns[name]
    try:
        values, note = as_interval(sheet, name), ""
    except InputError:  # the grid will name the cell
        return cells, ""
    if values.dtype.kind == "M":
        note = f"{quoted(name)} is now in days since {values.min():%Y-%m-%d}."
        values = (values - values.min()) / pd.Timedelta(days=1)
    elif values.dtype.kind == "m":
        note = f"{quoted(name)} is now in minutes."
        values = values / pd.Timedelta(minutes=1)
    result = []
    for cell, value in zip(cells, values, strict=True):
        typed = _typed_value(cell)
        stands = math.isnan(value) or typed == value or (is_saved and typed is not None)
        result.append(cell if stands else as_cell(value))
    return result, note


def _allows(present: Attribute, cells: list[str], guess: str) -> bool:
    """Whether pasted cells can keep the type of the column whose name they have."""
    written = {cell.strip().casefold() for cell in cells if not is_gap(cell.strip())}
    if present.kind == "ordinal":
        levels = {level.casefold() for level in read_levels(present.levels)}
        return not levels or written <= levels
    if present.kind == "asymmetric":
        return written <= set(BITS)
    if present.kind == "interval":
        numbers = [cell for cell in written if is_number(cell) or _typed_value(cell) is not None]
        return guess == "interval" or 2 * len(numbers) >= len(written)
    return True


def _slash_doubt(sheet: Sheet, name: str) -> str:
    """A sentence, if a cell of the grid would divide what may be no fraction, such as 3/14."""
    cells = different_cells(sheet, name)
    if cells and (are_days(name, cells) or may_be_days(name, cells)):
        return f"In {quoted(name)}, {quoted(cells[0])} may be a date or a fraction."
    if mostly(is_pair, cells):
        return f"In {quoted(name)}, {quoted(cells[0])} may be two numbers or a fraction."
    return ""


def _attribute(
    sheet: Sheet, name: str, present: Attribute | None, doubt: str
) -> tuple[Attribute, str]:
    """A pasted column's attribute, and a note if it had to give up its type or is in doubt."""
    if doubt and present is None:
        return Attribute(name, "nominal"), f"{doubt} It is nominal until you make it interval."
    cells = ["" if is_gap(cell) else cell.strip() for cell in sheet.columns[name]]
    guess = guess_type(replace(sheet, columns={name: cells}), name).kind
    fresh = Attribute(name, "interval" if guess == "interval" else "nominal")
    if present is None:
        return fresh, ""
    if _allows(present, cells, guess):
        return replace(present, name=name), ""
    reason = "not among its levels" if present.kind == "ordinal" else "of another kind"
    note = f"{quoted(name)} is now {fresh.kind}, because some of its values are {reason}."
    return replace(fresh, weight=present.weight), note


def _columns(
    lesson: Lesson, state: State, sheet: Sheet, *, is_saved: bool
) -> tuple[list[Attribute], list[list[str]], list[str]]:
    """The new attributes, their cells, and notes on what changed."""
    present = dict(zip(state.attribute_names, state.attributes, strict=True))
    attributes, columns, notes = [], [], []
    for name, cells in sheet.columns.items():
        # A heading that the reader made up says nothing of what the column holds.
        namesake = None if sheet.found.header is False else present.get(name)
        doubt = "" if is_saved else _slash_doubt(sheet, name)
        if doubt and lesson.name == "distances":  # it has no types to settle this with
            raise InputError(
                f"{doubt} If it is a date, add the year. If it is two numbers, give each a column. "
                "If it is a fraction, write it as a decimal or type it into the grid."
            )
        attribute, type_note = _attribute(sheet, name, namesake, doubt)
        if lesson.name == "attributes":
            notes.append(type_note)
        elif namesake:  # only that lesson has types
            attribute = replace(namesake, name=name)
        holds_numbers = attribute.kind == "interval" or lesson.name == "distances"
        if holds_numbers and lesson.name in ("attributes", "distances"):
            cells, unit_note = _number_cells(sheet, name, is_saved=is_saved)
            notes.append(unit_note)
        attributes.append(attribute)
        columns.append(cells)
    if (
        lesson.name == "binary"
        and len(columns) == 1
        and all(map(_BIT_STRING.fullmatch, columns[0]))
    ):
        width = max(map(len, columns[0]))
        lesson.check_size(len(sheet), width)
        attributes = [Attribute(str(k + 1)) for k in range(width)]
        columns = [[bits[k : k + 1] for bits in columns[0]] for k in range(width)]
    return attributes, columns, [note for note in notes if note]


def paste(
    lesson: Lesson,
    state: State,
    text: str,
    header: bool | None = None,
    row_names: bool | None = None,
) -> str:
    """Replace the grid with pasted cells, and say how they were read.

    A column that has the name of a present one keeps its type, levels and weight, if it can.
    """
    if len(text) > longest_paste(lesson):
        raise InputError(
            f"That is more than {longest_paste(lesson):,} characters. Use Explore for it."
        )
    saved = None if header is False or row_names is False else _saved_grid(text)
    # A lesson's grid holds objects, so lines of uneven length are slips, or else baskets of bits.
    baskets = None if lesson.name in ("binary", "attributes") else False
    options = ReadingOptions(header=header, row_names=row_names, baskets=baskets, triangle=False)
    sheet = saved or _guessed_sheet(text, state, options)
    lesson.check_size(len(sheet), len(sheet.columns))
    attributes, columns, notes = _columns(lesson, state, sheet, is_saved=saved is not None)
    names = sheet.row_names or [str(k + 1) for k in range(len(sheet))]
    rows = [list(row) for row in zip(names, *columns, strict=True)]
    longest = max((cell for row in [list(sheet.columns), *rows] for cell in row), key=len)
    if len(longest) > LONGEST_CELL:
        raise InputError(f"{quoted(longest)} is longer than a cell's {LONGEST_CELL} characters.")
    state.attributes, state.rows = attributes, rows
    state.example, state.cov, state.zeros = "start", "", 0
    if state.x == state.y:
        state.y += 1
    lesson.settle(state)
    return " ".join([*sheet.notes, *notes])
