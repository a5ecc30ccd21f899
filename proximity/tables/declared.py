"""Formats that declare their columns' types: Weka's ARFF, and Orange's three header lines."""

import csv
import io
import re
from dataclasses import replace

from proximity.errors import InputError, counted
from proximity.tables.limits import check_cells
from proximity.tables.options import ReadingOptions
from proximity.tables.rows import Cells, Row, filled

_RELATION = re.compile(r"(?:\s*+%.*+)*+\s*+@relation\s", re.IGNORECASE)
_DATA = re.compile(r"^[ \t]*@data\b.*", re.IGNORECASE | re.MULTILINE)
_FREE_TEXT = re.compile(r"\s(string|date(\s++[\"']?[yMdH][-/.:,'\" yMdHmsST]*)?)$", re.IGNORECASE)
_ORANGE_TYPES = {
    "c": "interval",
    "continuous": "interval",
    "t": "interval",
    "time": "interval",
    "d": "nominal",
    "discrete": "nominal",
    "s": "",
    "string": "",
    "text": "",
}
_ORANGE_ROLES = frozenset({"class", "meta", "ignore", "weight", "c", "m", "i", "w"})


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


def _arff_row(line: str, number: int, width: int) -> Row:
    if not line or line.startswith("%"):
        return ()
    if line.startswith("{"):
        raise InputError(f"Line {number} is sparse ARFF. Save the data in full, or as CSV.")
    quote = re.search("['\"]", line)
    reader = csv.reader(
        [line],
        delimiter=next((mark for mark in ",\t" if mark in line), " " if width > 1 else ","),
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
    options = replace(options, header=True, skip=0, baskets=False, triangle=False, missing=missing)
    return Cells([tuple(types), *rows], options, ("This is Weka's ARFF.",), types)


def with_orange_header(cells: Cells) -> Cells:
    """Take the types from Orange's second and third lines, if the file has them."""
    if len(cells.rows) < 4 or cells.options.header is False:
        return cells
    headings = cells.rows[0]
    kinds, roles = (tuple(map(str.lower, row)) for row in cells.rows[1:3])
    # A discrete column may list its values in place of its type.
    are_types = all(kind in _ORANGE_TYPES or not kind or " " in kind for kind in kinds)
    are_roles = all(word in _ORANGE_ROLES or "=" in word for role in roles for word in role.split())
    is_distinctive = filled(roles) < len(headings) or any(len(role) > 1 for role in roles)
    has_keyword = bool(set(kinds) & set(_ORANGE_TYPES)) or "class" in roles
    if not (are_types and are_roles and is_distinctive and has_keyword):
        return cells
    declared = {
        heading: _ORANGE_TYPES.get(kind, "nominal")
        for heading, kind in zip(headings, kinds, strict=False)
        if kind
    }
    for heading, role in zip(headings, roles, strict=False):
        if {"i", "ignore", "w", "weight"} & set(role.split()):
            declared[heading] = "ignore"
    return replace(
        cells,
        rows=[headings, (), (), *cells.rows[3:]],
        options=replace(cells.options, header=True, skip=0, baskets=False, triangle=False),
        notes=(*cells.notes, "Lines 2 and 3 give the columns' types, as Orange writes them."),
        declared=declared,
    )
