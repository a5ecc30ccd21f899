"""The first sheet of an xlsx or ods workbook, measured before it is loaded."""

import io
import re
import zipfile

import pandas as pd

from proximity.errors import InputError, quoted
from proximity.tables.limits import MOST_BYTES, check_cells

_ODS_PART = re.compile(rb"<\w+:(table|table-row|table-cell|covered-table-cell)[\s/>]([^<]*)")


def _xlsx_span(xml: bytes) -> int:
    width = height = 0
    for found in re.finditer(rb"""\sr\s*=\s*["']([A-Za-z]{0,9})(\d{1,18})""", xml):
        letters = reversed(found[1].upper())
        width = max(width, sum((letter - 64) * 26**k for k, letter in enumerate(letters)))
        height = max(height, int(found[2]))
    return width * height


def _ods_span(xml: bytes) -> int:
    row = column = height = width = 0
    for found in _ODS_PART.finditer(xml):
        repeated = re.search(rb"""-repeated\s*=\s*["'](\d{1,18})""", found[2])
        count = int(repeated[1]) if repeated else 1
        if found[1] == b"table":
            row = 0
        elif found[1] == b"table-row":
            row, column = row + count, 0
        else:
            column += count
            if b"value" in found[2] or b"formula" in found[2]:
                height, width = max(height, row), max(width, column)
    return width * height


def _check_size(archive: zipfile.ZipFile) -> None:
    """A tiny file can hold one far cell, or one long text repeated, and fill all memory."""
    if sum(part.file_size for part in archive.infolist()) > MOST_BYTES:
        raise InputError(f"Unpacked, the workbook passes the limit of {MOST_BYTES // 10**6} MB.")
    cells = longest = 0
    for name in archive.namelist():
        xml = archive.read(name)
        cells = max(cells, (_ods_span if name == "content.xml" else _xlsx_span)(xml))
        check_cells(cells)
        if name == "content.xml" or "sharedstrings" in name.lower():
            longest = max(map(len, re.split(rb"</si>|</table:table-cell>", xml)[1:-1] or [xml]))
    if cells * longest > 20 * MOST_BYTES:
        raise InputError(
            "The workbook repeats very long texts. Keep only the table, or save as CSV."
        )


def _text(cell: object) -> str:
    return "" if cell is pd.NaT or cell != cell else str(cell).strip()


def workbook_rows(content: bytes) -> tuple[list[tuple[str, ...]], str]:
    """The rows of the first sheet that has any, and a note that names it."""
    try:
        _check_size(zipfile.ZipFile(io.BytesIO(content)))
        with pd.ExcelFile(io.BytesIO(content), engine="calamine") as book:
            for name in book.sheet_names:
                sheet = pd.read_excel(book, name, header=None, dtype=object, na_filter=False)
                if not sheet.empty:
                    break
    except InputError:
        raise
    except Exception:  # a damaged archive fails in many ways, in two libraries
        raise InputError("This is not an xlsx or ods workbook, or it is damaged.") from None
    rows = (tuple(map(_text, row)) for row in sheet.itertuples(index=False, name=None))
    return [row if any(row) else () for row in rows], f"Read the sheet {quoted(name)}."
