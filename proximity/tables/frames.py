"""Give a sheet's columns their types. What is truly ambiguous is asked, never guessed."""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from proximity.errors import InputError, listed, quoted
from proximity.tables.cells import Source
from proximity.tables.layout import Sheet, read_sheet
from proximity.tables.spellings import (
    MISSING,
    MISSING_NUMBER,
    decimal_marks,
    doubtful_mark,
    is_number,
    value_of,
)

TYPES = ("interval", "nominal", "binary")
ColumnType = str | Sequence[str]  # one of TYPES, or an ordinal column's levels from the lowest
YES_NO = {"y": True, "yes": True, "true": True, "n": False, "no": False, "false": False}
BITS = YES_NO | {"1": True, "1.0": True, "t": True, "0": False, "0.0": False, "f": False}
_PLAIN_NUMBERS = re.compile(r"[-+.\deE\n]*", re.ASCII)


class UnclearDecimalError(InputError):
    """The decimal mark cannot be told from the file."""


def _fault(sheet: Sheet, name: str, cell: str, fault: str) -> str:
    position = sheet.columns[name].index(cell)
    row = quoted(sheet.row_names[position]) if sheet.row_names else position + 1
    return f"In row {row}, column {quoted(name)}: {quoted(cell)} {fault}"


def _plain_values(cells: list[str]) -> list[float] | None:
    """The values, if every cell is a number as Python writes one. Most files take this way."""
    try:
        return list(map(float, cells)) if _PLAIN_NUMBERS.fullmatch("\n".join(cells)) else None
    except ValueError:
        return None


def guess_type(sheet: Sheet, name: str) -> tuple[str, str]:
    """A column's likeliest type, and a question if it is too doubtful to go on with."""
    column = sheet.columns[name]
    cells = [cell for cell in dict.fromkeys(column) if cell.lower() not in MISSING_NUMBER]
    words = [] if _plain_values(cells) else [cell for cell in cells if not is_number(cell)]
    choose = "Set the column's type to interval for numbers, or to nominal for labels."
    if words:
        if all(cell.lower() in YES_NO for cell in cells):
            return "binary", ""
        if len(cells) >= 4 * len(words):
            fault = "is not a number, though the rest are. Mend it, or make the column nominal."
            return "interval", _fault(sheet, name, words[0], fault)
        return "nominal", ""
    padded = [cell for cell in cells if cell[0] == "0" and cell[1:].isdigit()]
    are_bits = padded and all(len(cell) > 2 and not cell.strip("01") for cell in cells)
    if are_bits or {cell.lstrip("0") for cell in padded} & set(cells):
        return "nominal", ""  # codes, such as 0110, or 01 beside 1
    spelled = set(cells)
    if twins := [c for c in cells if c[-1] == "0" and "." in c[:-2] and c[:-1] in spelled]:
        if len(column) >= 2 * len(cells) and all("." in cell for cell in cells):
            return "nominal", ""  # a few labels such as 1.1 and 1.10
        fault = f"may or may not be the same as {quoted(twins[0][:-1])}. {choose}"
        return "interval", _fault(sheet, name, twins[0], fault)
    return "interval", ""


def _decimal(sheet: Sheet, name: str, cells: list[str]) -> str:
    """The decimal mark that the column shows, or else the rest of the file."""
    doubtful = next(filter(doubtful_mark, cells), None)
    if doubtful is None:
        return "."
    everywhere = (cell for column in sheet.columns.values() for cell in column[:1000])
    marks = decimal_marks(cells) or decimal_marks(everywhere)
    used = set(map(doubtful_mark, cells)) - {""}
    if len(marks) == 1:
        return marks.pop()
    if used == {"."} and sheet.separator != ";" and not marks:
        return "."
    raise UnclearDecimalError(
        _fault(
            sheet, name, doubtful, f"could mean {value_of(doubtful, doubtful_mark(doubtful)):g} "
        )
        + f"or {re.sub('[.,]', '', doubtful)}. Choose the decimal mark: a point or a comma."
    )


def as_numbers(sheet: Sheet, name: str, decimal: str | None = None) -> Any:
    """A column as floats, with NaN for a missing value."""
    column = sheet.columns[name]
    cells = [cell for cell in dict.fromkeys(column) if cell.lower() not in MISSING_NUMBER]
    points = [cell for cell in cells if cell[-4:-3] == "."]
    settled = decimal == "." or not points or (not decimal and sheet.separator == ",")
    values = _plain_values(cells) if settled else None
    if values is None:
        mark = decimal or _decimal(sheet, name, cells)
        values = [value_of(cell, mark) for cell in cells]
    if not (finite := np.isfinite(values)).all():
        raise InputError(_fault(sheet, name, cells[finite.argmin()], "is not a number."))
    known = dict(zip(cells, values, strict=True))
    return np.array([known.get(cell, math.nan) for cell in column])


def as_labels(column: list[str]) -> list[str | None]:
    """A column as categories. Red, red and RED are one; a and A, or Aa and aa, are two."""
    usual: dict[str, str] = {}
    known: dict[str, str | None] = {}
    for cell, _ in Counter(column).most_common():
        lower = cell.lower()
        is_word = len(cell) > 2 and cell in (lower, cell.upper(), cell.title(), cell.capitalize())
        known[cell] = (
            None if lower in MISSING else usual.setdefault(lower, cell) if is_word else cell
        )
    return [known[cell] for cell in column]


def levels_in(typed: str, column: list[str]) -> list[str]:
    """Ordinal levels as typed. Without any, the column's own: numbers rising, or as they come."""
    separator = next((each for each in ";<," if each in typed), " ")
    if levels := [level.strip() for level in typed.split(separator) if level.strip()]:
        return levels
    found = list(dict.fromkeys(filter(None, as_labels(column))))
    return (
        sorted(found, key=lambda cell: value_of(cell, ",")) if all(map(is_number, found)) else found
    )


def _as_bits(sheet: Sheet, name: str) -> Any:
    column = sheet.columns[name]
    for cell in dict.fromkeys(column):
        if cell.lower() not in BITS and cell.lower() not in MISSING_NUMBER:
            raise InputError(_fault(sheet, name, cell, "is not yes or no, 1 or 0."))
    return pd.array([BITS.get(cell.lower()) for cell in column], dtype="boolean")


def _as_ranks(sheet: Sheet, name: str, levels: Sequence[str]) -> Any:
    labels, levels = as_labels(sheet.columns[name]), list(dict.fromkeys(map(str, levels)))
    if odd := next((label for label in labels if label and label not in levels), None):
        raise InputError(_fault(sheet, name, odd, "is not among the column's levels."))
    return pd.Categorical(labels, levels, ordered=True)


def _typed(sheet: Sheet, name: str, chosen: ColumnType | None, decimal: str | None) -> Any:
    if chosen is None:
        chosen, doubt = guess_type(sheet, name)
        if doubt:
            raise InputError(doubt)
    if not isinstance(chosen, str):
        return _as_ranks(sheet, name, chosen)
    if chosen not in TYPES:
        raise InputError(f"A type is {', '.join(TYPES)} or a list of levels, not {quoted(chosen)}.")
    if chosen == "interval":
        return as_numbers(sheet, name, decimal)
    return _as_bits(sheet, name) if chosen == "binary" else as_labels(sheet.columns[name])


def to_frame(
    sheet: Sheet, types: Mapping[str, ColumnType] | None = None, decimal: str | None = None
) -> pd.DataFrame:
    """The sheet with typed columns. A column that `types` leaves out is guessed."""
    types = types or {}
    if unknown := [quoted(name) for name in types if name not in sheet.columns]:
        raise InputError(f"There is no column {listed(unknown)}.")
    if decimal not in (None, ".", ","):
        raise InputError(f"The decimal mark is a point or a comma, not {quoted(decimal)}.")
    columns = {name: _typed(sheet, name, types.get(name), decimal) for name in sheet.columns}
    index = sheet.row_names and pd.Index(sheet.row_names, name=sheet.names_heading or None)
    frame = pd.DataFrame(columns, index)
    guessed = [quoted(n) for n, v in columns.items() if isinstance(v, list) and n not in types]
    frame.attrs["notes"] = sheet.notes + (f"Read as categories: {listed(guessed)}.",) * bool(
        guessed
    )
    return frame


def read_table(
    source: Source,
    *,
    header: bool | None = None,
    row_names: bool | None = None,
    decimal: str | None = None,
    types: Mapping[str, ColumnType] | None = None,
) -> pd.DataFrame:
    """Read CSV, pasted cells, aligned text, xlsx or ods, from a path or an open file.

    Row names go in the index, and `.attrs["notes"]` says how the file was read.

    >>> import io
    >>> read_table(io.StringIO("Survey\\n\\nname;height\\nZoë;1,72\\nJosé;NA")).height.to_dict()
    {'Zoë': 1.72, 'José': nan}
    """
    return to_frame(read_sheet(source, header, row_names), types, decimal)
