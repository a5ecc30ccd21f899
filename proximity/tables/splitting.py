"""Cut lines into cells at a known separator. Two cells never fuse, and no quote swallows rows."""

import csv
import re

from proximity.errors import InputError
from proximity.tables.options import ALIGNED, ONE_COLUMN, SPACES
from proximity.tables.rows import LOOK_AHEAD, Row, mostly, usual_width
from proximity.tables.whitespace import (
    at_spaces,
    in_columns,
    unquoted,
    with_numbered_names,
    with_units_joined,
)

_RULE = re.compile(r"[-=+|:\s]*+")  # as under the header of a Markdown table
_BOLD = re.compile(r"\*\*([^*|]+)\*\*")  # in Markdown


def _quote_of(lines: list[str], separator: str) -> str:
    """Double quotes, unless most lines wrap a cell in single ones, as Weka's exports do."""
    edge = re.escape(separator)
    wrapped = re.compile(rf"(?:^|{edge}) ?'[^'\"{edge}]*'(?:{edge}|$)")
    sample = [line for line in lines[:LOOK_AHEAD] if line]
    if any('"' in line for line in sample):
        return '"'
    return "'" if mostly(wrapped.search, sample) else '"'


def _stray_quote(line: int) -> InputError:
    return InputError(
        f"Line {line} opens a quotation mark that it does not close, so the lines after it would "
        "become one cell. Close the quotation mark, or remove it."
    )


def _swallows_rows(record: list[str], separator: str, quote: str, width: int) -> bool:
    """Whether a row that spans several lines is badly quoted, or is as good as several rows."""
    strictly = csv.reader(
        record, delimiter=separator, quotechar=quote, skipinitialspace=True, strict=True
    )
    try:
        list(strictly)
    except csv.Error:
        return True
    cuts = [line.count(separator) for line in record if line.strip()]
    return len(cuts) > 1 and min(cuts) >= width - 1


def _with_quotes(lines: list[str], separator: str, quote: str, *, checked: bool) -> list[Row]:
    ended = [line + "\n" for line in lines]
    reader = csv.reader(ended, delimiter=separator, quotechar=quote, skipinitialspace=True)
    rows: list[Row] = []
    long_rows = []
    try:
        for cells in reader:
            rows.append(tuple(map(str.strip, cells)))
            if reader.line_num > len(rows):
                long_rows.append((len(rows) - 1, reader.line_num))
                rows += [()] * (reader.line_num - len(rows))  # positions stay line numbers
    except csv.Error:
        if checked:
            raise _stray_quote(len(rows) + 1) from None
    if checked and long_rows:
        width = usual_width(rows)
        for start, end in long_rows:
            if _swallows_rows(ended[start:end], separator, quote, width):
                raise _stray_quote(start + 1)
    return rows


def _delimited(lines: list[str], separator: str, *, checked: bool) -> list[Row]:
    quote, text = _quote_of(lines, separator), "".join(lines)
    if quote in text:
        return _with_quotes(lines, separator, quote, checked=checked)
    has_padding = not text.isascii() or any(each in text for each in " \t" if each != separator)
    if has_padding:
        return [tuple(map(str.strip, line.split(separator))) for line in lines]
    return [tuple(line.split(separator)) for line in lines]


def split_lines(lines: list[str], separator: str, *, checked: bool = True) -> list[Row]:
    """One row for each line. With `checked`, a stray quotation mark is refused."""
    if separator in ("|", SPACES, ALIGNED):
        lines = ["" if "---" in line and _RULE.fullmatch(line) else line for line in lines]
    if separator == "|":
        lines = [_BOLD.sub(r"\1", line) if "**" in line else line for line in lines]
    if separator == SPACES:
        rows = with_units_joined(with_numbered_names([at_spaces(line) for line in lines]))
    elif separator == ALIGNED:
        rows = in_columns(lines)
    elif separator == ONE_COLUMN:
        rows = [(unquoted(line.strip()),) for line in lines]
    else:
        rows = _delimited(lines, separator, checked=checked)
    return [row if any(row) else () for row in rows]
