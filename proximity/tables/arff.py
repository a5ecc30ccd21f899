"""Weka's ARFF, which declares its columns' types."""

import csv
import io
import re
from dataclasses import replace

from proximity.errors import InputError, counted
from proximity.tables.limits import check_cells
from proximity.tables.options import ReadingOptions
from proximity.tables.rows import Cells, Row

_RELATION = re.compile(r"(?:\s*+%.*+)*+\s*+@relation\s", re.IGNORECASE)
_DATA = re.compile(r"^[ \t]*@data\b.*", re.IGNORECASE | re.MULTILINE)
_FREE_TEXT = re.compile(r"\s(string|date(\s++[\"']?[yMdH][-/.:,'\" yMdHmsST]*)?)$", re.IGNORECASE)


def is_arff(text: str) -> bool:
    """Whether the first line that is not a comment names a relation."""
    return _RELATION.match(text) is not None


def _arff_types(header: str) -> dict[str, str]:
    """Each attribute's type, or "" for text and dates, which are guessed as in any other file."""
    from scipy.io import arff

    lines = [line.strip() for line in header.split("\n")]
    attributes = [line for line in lines if line.lower().startswith("@attribute")]
    # SciPy refuses text and some dates, so it is told that they are numbers.
    plain = [_FREE_TEXT.sub(" numeric", line) for line in attributes]
    try:
        _, meta = arff.loadarff(io.StringIO("\n".join(["@relation data", *plain, "@data\n"])))
    except (OSError, ValueError, csv.Error, NotImplementedError, StopIteration) as error:
        raise InputError(f"This ARFF file's attributes cannot be read: {error}.") from None
    types = {}
    for name, kind, line in zip(meta.names(), meta.types(), attributes, strict=False):
        declared = "nominal" if kind == "nominal" else "interval"
        types[name.strip("'\"")] = "" if _FREE_TEXT.search(line) else declared
    return types


def _separator(line: str, width: int) -> str:
    for mark in ",\t":
        if mark in line:
            return mark
    return " " if width > 1 else ","


def _arff_row(line: str, number: int, width: int) -> Row:
    if not line or line.startswith("%"):
        return ()
    if line.startswith("{"):
        raise InputError(
            f"Line {number} is sparse ARFF, which lists only the values that are not 0. That form "
            "cannot be read. In Weka, apply the filter SparseToNonSparse, or save the data as CSV."
        )
    quote = re.search("['\"]", line)
    reader = csv.reader(
        [line],
        delimiter=_separator(line, width),
        quotechar=quote[0] if quote else "'",
        escapechar="\\",
        skipinitialspace=True,
    )
    row = tuple(cell.strip() for cell in next(reader))
    if len(row) < width or any(row[width:]):
        raise InputError(
            f"Line {number} has {counted(len(row), 'value')}, "
            f"but the file declares {counted(width, 'attribute')}."
        )
    return row[:width]


def arff_cells(text: str, options: ReadingOptions) -> Cells:
    """SciPy reads the attributes, and csv the rows.

    SciPy's own rows fail on accents and on uneven quoting, and drop extra values in silence.
    """
    data = _DATA.search(text)
    if not data:
        raise InputError("This ARFF file has no @data line.")
    check_cells(text.count(",") + text.count("\n"))
    types = _arff_types(text[: data.start()])
    first = text.count("\n", 0, data.end()) + 1
    lines = enumerate(text[data.end() :].split("\n"), first)
    try:
        rows = [_arff_row(line.strip(), number, len(types)) for number, line in lines]
    except csv.Error as error:
        raise InputError(f"This ARFF file's rows cannot be read: {error}.") from None
    missing = ("?",) if options.missing is None else options.missing
    options = replace(options.under_headings(), missing=missing)
    return Cells([tuple(types), *rows], options, ("This is Weka's ARFF.",), types)
