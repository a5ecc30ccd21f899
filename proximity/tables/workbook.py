"""The sheet of an xlsx, xls or ods workbook that holds the table. Calamine reads the formats."""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TypeGuard

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from proximity.errors import InputError, listed, quoted
from proximity.tables.archives import check_archive
from proximity.tables.limits import check_cells
from proximity.tables.options import ReadingError, ReadingOptions, position_among
from proximity.tables.rows import LOOK_AHEAD, Cells, Row, filled
from proximity.tables.sources import one_spelling
from proximity.tables.spellings import is_number

_ZIP, _XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_ABOUT_THE_DATA = re.compile(
    r"read ?me|\bnotes?\b|about|\binfo|descript|code ?book|dictionary|metadata|\bcover\b|legend"
    r"|contents|instructions|variables|\bintro|overview|documentation",
    re.IGNORECASE,
)


def is_workbook(content: bytes | str) -> TypeGuard[bytes]:
    """Whether a file starts as a workbook does."""
    return isinstance(content, bytes) and content.startswith((_ZIP, _XLS))


@contextmanager
def _opened(content: bytes) -> Iterator[CalamineWorkbook]:
    try:
        if content.startswith(_ZIP):
            check_archive(zipfile.ZipFile(io.BytesIO(content)))
        yield CalamineWorkbook.from_filelike(io.BytesIO(content))
    except (InputError, KeyboardInterrupt):
        raise
    except BaseException:  # damage shows in many ways, and calamine's panic is no Exception
        raise InputError(
            "This is not an xlsx, xls or ods workbook, or it is damaged or has a password."
        ) from None


def _text(cell: object) -> str:
    if isinstance(cell, float):
        return repr(cell).removesuffix(".0")
    return one_spelling(str(cell).strip())


def _rows(book: CalamineWorkbook, name: str) -> list[Row]:
    sheet = book.get_sheet_by_name(name, load_merged_cells=False)
    check_cells(sheet.height * sheet.width)
    rows: list[Row] = [()] * (sheet.start[0] if sheet.start else 0)
    for values in sheet.to_python():
        row = tuple(map(_text, values))
        rows.append(row if any(row) else ())
    return rows


def _is_glossary(rows: list[Row]) -> bool:
    """Whether the rows are terms, all different, and most have only words beside them."""
    entries = [tuple(filter(None, row)) for row in rows[:LOOK_AHEAD] if filled(row) > 1]
    if any(len(entry) > 2 or is_number(entry[0]) for entry in entries):
        return False
    terms, meanings = zip(*entries, strict=True)
    are_words = 3 * sum(map(is_number, meanings)) < len(meanings)
    return are_words and len(set(terms)) == len(terms) and len(set(meanings)) == len(meanings)


def _likeliest(book: CalamineWorkbook) -> tuple[str, list[Row]]:
    """The first sheet with a table that is not about the data, or else the fullest."""
    fullest: tuple[str, list[Row]] = ("", [])
    glossary = None
    for sheet in book.sheets_metadata:
        if sheet.typ != SheetTypeEnum.WorkSheet or sheet.visible != SheetVisibleEnum.Visible:
            continue
        rows = _rows(book, sheet.name)
        has_table = sum(filled(row) > 1 for row in rows[:LOOK_AHEAD]) > 1
        if has_table and not _ABOUT_THE_DATA.search(sheet.name):
            if not _is_glossary(rows):
                return sheet.name, rows
            glossary = glossary or (sheet.name, rows)
        if sum(map(filled, rows)) > sum(map(filled, fullest[1])):
            fullest = sheet.name, rows
    return glossary or fullest


def workbook_sheets(content: bytes) -> tuple[str, ...]:
    """The names of all the sheets."""
    with _opened(content) as book:
        return tuple(book.sheet_names)


def workbook_cells(content: bytes, options: ReadingOptions) -> Cells:
    """The rows of the chosen sheet, or of the likeliest."""
    with _opened(content) as book:
        names = tuple(book.sheet_names)
        if options.sheet is None:
            name, rows = _likeliest(book)
        else:
            position = position_among(names, options.sheet)
            if position is None:
                raise ReadingError(
                    f"There is no sheet {quoted(options.sheet)}. Counting from 1, the sheets are "
                    f"{listed(list(map(quoted, names)), most=20)}.",
                    "sheet",
                )
            name, rows = names[position], _rows(book, names[position])
    others = [quoted(other) for other in names if other != name]
    note = f"Read the sheet {quoted(name)}" + (f", and not {listed(others)}." if others else ".")
    return Cells(rows, replace(options, sheet=name), (note,), sheet_names=names)
