"""Cut lines into cells at a known separator. Two cells never fuse, and no quote swallows rows."""

import csv
import re
from itertools import pairwise

from proximity.errors import InputError
from proximity.tables.options import ALIGNED, ONE_COLUMN, SPACES
from proximity.tables.rows import LOOK_AHEAD, Row, usual_width
from proximity.tables.spellings import is_gap, is_number

WIDE_GAP = re.compile(r"\s{2,}|\t")
_WORD_OR_QUOTED = re.compile(r'"(?:[^"]|"")*+"(?!\S)|\S+')
_TWO_NUMBERS = re.compile(r"\d -?\d")
_RULE = re.compile(r"[-=+|:\s]*+")  # as under the header of a Markdown table


def holds_several_numbers(cell: str) -> bool:
    """Whether a cell is really some cells, as "1.5  2" is."""
    pieces = cell.split()
    are_numbers = len(pieces) > 1 and all(is_number(each) or is_gap(each) for each in pieces)
    return are_numbers and not is_number(cell)


def _unquoted(cell: str) -> str:
    is_quoted = len(cell) > 1 and cell.startswith('"') and cell.endswith('"')
    return cell[1:-1].replace('""', '"').strip() if is_quoted else cell


def _at_spaces(line: str) -> Row:
    if '"' not in line:
        return tuple(line.split())
    return tuple(map(_unquoted, _WORD_OR_QUOTED.findall(line)))


def _at_wide_gaps(line: str) -> Row:
    cells: list[str] = []
    for piece in WIDE_GAP.split(line.strip()):
        if holds_several_numbers(piece) or piece.startswith('"'):
            cells += _at_spaces(piece)
        else:
            cells.append(piece)
    return tuple(cells)


def _column_starts(lines: list[str], stretches: list[tuple[int, int]]) -> list[int]:
    """Where each column but the first starts. A stretch with no heading is part of a neighbour."""
    starts = []
    is_indented, joins_next = lines[0].startswith(" "), False
    for (left, right), (start, end) in pairwise(stretches):
        is_headed = bool(lines[0][start:end].strip())
        follows_heading = bool(lines[0][left:right].strip())
        follows_numbers = all(is_number(line[left:right].strip()) for line in lines[1:])
        # R indents its header, and sets every column but the names flush right.
        opens_column = follows_numbers or (is_indented and follows_heading)
        if not joins_next and (is_headed or opens_column):
            starts.append(start)
        joins_next = not is_headed and (joins_next or opens_column)
    return starts


def _at_gutters(lines: list[str]) -> list[Row] | None:
    """Cut where every line has a space, as R prints."""
    written = [line for line in lines if line.strip()]
    longest = max(map(len, written))
    if longest * len(written) > 10 * sum(map(len, written)):
        return None
    inked = [" "] * longest
    for line in written:
        for word in re.finditer(r"\S+", line):
            inked[word.start() : word.end()] = "x" * len(word[0])
    stretches = [found.span() for found in re.finditer("x+", "".join(inked))]
    starts = _column_starts(written, stretches)
    bounds = list(pairwise([0, *starts, longest]))
    rows = [tuple(line[start:end].strip() for start, end in bounds) for line in lines]
    cells = (cell for row in rows for cell in row if " " in cell)
    fused = any(WIDE_GAP.search(cell) or holds_several_numbers(cell) for cell in cells)
    columns = list(zip(*filter(any, rows), strict=True))
    is_hollow = any(not column[0] or not any(column[1:]) for column in columns[1:])
    return None if fused or is_hollow or not starts else rows


def _aligned(lines: list[str]) -> list[Row]:
    rows = [_at_wide_gaps(line) for line in lines]
    is_even = len({len(row) for row in rows if any(row)}) <= 1
    # Under R's indented header, wide gaps may fuse the same two numbers in every line.
    is_indented = next(filter(str.strip, lines), "").startswith(ALIGNED)
    cells = (cell for row in rows[:LOOK_AHEAD] for cell in row)
    is_fused = is_indented and any(map(_TWO_NUMBERS.search, cells))
    if (is_even and not is_fused) or any("\t" in line for line in lines):
        return rows
    return _at_gutters(lines) or rows


def _quote_of(lines: list[str], separator: str) -> str:
    """Double quotes, unless most lines wrap a cell in single ones, as Weka's exports do."""
    edge = re.escape(separator)
    wrapped = re.compile(rf"(?:^|{edge}) ?'[^'\"{edge}]*'(?:{edge}|$)")
    sample = [line for line in lines[:LOOK_AHEAD] if line]
    if any('"' in line for line in sample):
        return '"'
    return "'" if 2 * sum(bool(wrapped.search(line)) for line in sample) > len(sample) else '"'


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
                rows += [()] * (reader.line_num - len(rows))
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
    if separator == SPACES:
        rows = [_at_spaces(line) for line in lines]
    elif separator == ALIGNED:
        rows = _aligned(lines)
    elif separator == ONE_COLUMN:
        rows = [(_unquoted(line.strip()),) for line in lines]
    else:
        rows = _delimited(lines, separator, checked=checked)
    return [row if any(row) else () for row in rows]
