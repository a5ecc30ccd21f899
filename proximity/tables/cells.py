"""A file as rows of text cells: delimited text with any usual separator, or a workbook."""

import csv
import io
import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import IO, NamedTuple

from charset_normalizer import from_bytes

from proximity.errors import InputError
from proximity.tables.limits import MOST_BYTES, check_cells
from proximity.tables.spellings import is_number
from proximity.tables.workbook import workbook_rows

Source = str | os.PathLike[str] | IO[bytes] | IO[str]
ALIGNED = "  "
SEPARATORS = {
    **{"\t": "tabs", ";": "semicolons", "|": "bars", ",": "commas"},
    **{ALIGNED: "runs of spaces", " ": "spaces"},
}
_SAMPLE_LINES = 60
# Rows written as (1, 2), (3, 4) or as NumPy prints them.
_BRACKETED = re.compile(r"\s*[(\[][\s(\[]*[-+−.\d]+[,;\s][-+−.,;\de\s]+[)\]]")


class Cells(NamedTuple):
    """Rows in file order. An empty line is an empty row, so that positions are line numbers."""

    rows: list[tuple[str, ...]]
    separator: str
    note: str


def _split(lines: Iterable[str], separator: str) -> Iterator[tuple[str, ...]]:
    rows: Iterable[list[str]]
    if separator == ALIGNED:
        rows = (re.split(r"\s{2,}", line.strip()) for line in lines)
    else:
        lines = map(str.strip, lines) if separator == " " else lines
        rows = csv.reader(lines, delimiter=separator or "\0", skipinitialspace=True)
    for row in rows:
        cells = tuple(map(str.strip, row))
        is_rule = separator == "|" and not "".join(cells).strip("-:")  # under a Markdown header
        yield cells if any(cells) and not is_rule else ()


def _fit(lines: list[str], separator: str) -> tuple[int, float]:
    """How many lines a separator cuts alike, and what share of the pieces are numbers."""
    rows = [row for row in _split(lines, separator) if row]
    widths = Counter(len(row) for row in rows if len(row) > 1)
    width, count = max(widths.items(), key=lambda pair: pair[::-1], default=(0, 0))
    if not count or count < len(rows) / 4:
        return 0, 0
    cells = [cell for row in rows if len(row) == width for cell in row[:50]]
    words = [cell for cell in cells if not is_number(cell)]
    numeric = 1 - len(words) / len(cells)
    if separator == " " and (not numeric or (count < 0.6 * len(rows) and numeric <= 0.5)):
        return 0, 0  # words, not columns
    short_header = separator == " " and len(rows[0]) == width - 1  # as R prints a table
    return count + short_header, numeric


def _separator(text: str) -> str:
    """The best separator, or "" for a single column."""
    lines = list(islice(filter(str.strip, io.StringIO(text, newline=None)), _SAMPLE_LINES))
    decimals = [bool(re.fullmatch(r"[-−]?\d+(,\d+)?", line.strip())) for line in lines]
    if len(lines) > 1 and not re.search(r"[,\t;|]", lines[0]) and all(decimals[1:]):
        return ""  # a heading over decimal commas
    fits = {separator: _fit(lines, separator) for separator in SEPARATORS}
    # Tabs, semicolons and bars are never there by accident; commas and spaces often are.
    deliberate = [each for each in "\t;|" if fits[each][0] > len(lines) / 2]
    best = max(deliberate or fits, key=fits.__getitem__)
    return best if fits[best][0] else ""


def _text_rows(text: str) -> Cells:
    declared = re.match(r'"?sep=([\t;|,: ])"?[^\S\r\n]*(?=[\r\n])', text, re.IGNORECASE)
    text = text[declared.end() :] if declared else text
    if _BRACKETED.match(text):
        text = re.sub(r"[)\]]\s*[,;]?\s*[(\[]", "\n", text.strip().strip("()[] \r\n"))
    try:
        separator = declared[1] if declared else _separator(text)
        lines = max(text.count("\n"), text.count("\r"))
        squeezed = re.sub("  +", " ", text) if separator.startswith(" ") else text
        check_cells(lines + squeezed.count(separator[:1] or "\0"))
        rows = list(_split(io.StringIO(text, newline=None), separator))
    except csv.Error as error:
        raise InputError(f"This is not a table that can be read: {error}.") from None
    note = f"Cells are separated by {SEPARATORS.get(separator, separator)}."
    return Cells(rows, separator, note if separator else "There is one column.")


def _content(source: Source) -> bytes | str:
    if not isinstance(source, str | os.PathLike) and not hasattr(source, "read"):
        raise InputError("Give a path or an open file. For text in memory, use io.StringIO.")
    try:
        if not isinstance(source, str | os.PathLike):
            return source.read(MOST_BYTES + 1)
        with Path(source).open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise InputError(f"Cannot read {str(source)[:200]}: {reason}.") from None


def read_cells(source: Source) -> Cells:
    """Read a path or an open file."""
    content = _content(source)
    if len(content) > MOST_BYTES:
        raise InputError(f"The file is larger than the limit of {MOST_BYTES // 10**6} MB.")
    if isinstance(content, bytes):
        if content.startswith(b"PK\x03\x04"):
            rows, note = workbook_rows(content)
            return Cells(rows, "", note)
        decoded = from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
        if decoded is None:
            raise InputError(
                "This is not text in UTF-8, UTF-16 or Windows-1252, nor an xlsx or ods workbook. "
                "Save it as “CSV UTF-8” or as xlsx."
            )
        content = str(decoded)
    return _text_rows(content.removeprefix("\ufeff"))
