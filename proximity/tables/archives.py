"""Measure an xlsx or ods workbook before it is loaded.

A tiny file can hold one far cell, or one long text repeated, and fill all memory.
"""

import re
import zipfile

from proximity.errors import InputError
from proximity.tables.limits import MOST_BYTES, check_cells

_ODS_PART = re.compile(rb"<\w+:(table|table-row|table-cell|covered-table-cell)[\s/>]([^<]*)")
_SHARED_TEXT = re.compile(rb"<(?:\w+:)?si[\s/>]")
_SHARED_USE = re.compile(rb"""\st\s*=\s*["']s["'][^<]*<(?:\w+:)?v[^<>]*>\s*(\d{1,18})""")
_MOST_TEXT = 20 * MOST_BYTES


def _column_number(letters: bytes) -> int:
    """A is 1, Z is 26 and AA is 27."""
    number = 0
    for letter in letters.upper():
        number = 26 * number + letter - ord("A") + 1
    return number


def _xlsx_span(xml: bytes) -> int:
    """How many cells lie between A1 and the farthest cell."""
    width = height = 0
    for found in re.finditer(rb"""\sr\s*=\s*["']([A-Za-z]{0,9})(\d{1,18})""", xml):
        width = max(width, _column_number(found[1]))
        height = max(height, int(found[2]))
    return width * height


def _xlsx_text(strings: bytes, sheets: list[bytes]) -> int:
    """How much text the cells hold, with each shared text counted wherever it is used."""
    lengths = [len(entry) for entry in _SHARED_TEXT.split(strings)[1:]]
    uses = (int(number) for xml in sheets for number in _SHARED_USE.findall(xml))
    return sum(lengths[number] for number in uses if number < len(lengths))


def _ods_size(xml: bytes) -> tuple[int, int]:
    """How many cells the largest sheet spans, and how much text all the cells hold."""
    row = column = height = width = span = text = 0
    row_repeats, copies, previous_end = 1, 0, 0
    for found in _ODS_PART.finditer(xml):
        text += copies * (found.start() - previous_end)
        copies, previous_end = 0, found.start()
        repeated = re.search(rb"""-repeated\s*=\s*["'](\d{1,18})""", found[2])
        count = int(repeated[1]) if repeated else 1
        if found[1] == b"table":
            row = height = width = 0
        elif found[1] == b"table-row":
            row, column, row_repeats = row + count, 0, count
        else:
            column += count
            if b"value" in found[2] or b"formula" in found[2]:
                height, width = max(height, row), max(width, column)
                span, copies = max(span, width * height), count * row_repeats
    return span, text + copies * (len(xml) - previous_end)


def check_archive(archive: zipfile.ZipFile) -> None:
    """Refuse a workbook that would pass the limits once loaded."""
    if sum(part.file_size for part in archive.infolist()) > MOST_BYTES:
        raise InputError(f"Unpacked, the workbook passes the limit of {MOST_BYTES // 10**6} MB.")
    parts = {name.lower(): archive.read(name) for name in archive.namelist()}
    if not any(name.endswith(".xml") for name in parts):
        raise InputError("This is a zip archive. Unpack it, and choose the file with the table.")
    span, text = _ods_size(parts.pop("content.xml", b""))
    check_cells(max([span, *map(_xlsx_span, parts.values())]))
    strings = b"".join(xml for name, xml in parts.items() if "sharedstrings" in name)
    if text + _xlsx_text(strings, list(parts.values())) > _MOST_TEXT:
        raise InputError(
            "The workbook repeats very long texts. Keep only the table, or save as CSV."
        )
