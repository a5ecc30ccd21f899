"""Cut lines at white space: at every run of it, or only between columns that line up."""

import re
from itertools import pairwise

from proximity.tables.options import ALIGNED
from proximity.tables.rows import LOOK_AHEAD, Row, usual_width
from proximity.tables.scales import split_amount
from proximity.tables.spellings import is_gap, is_number

_WIDE_GAP = re.compile(r"\s{2,}|\t")
_WORD_OR_QUOTED = re.compile(r'"(?:[^"]|"")*+"(?!\S)|\S+')
_TWO_NUMBERS = re.compile(r"\d -?\d")


def has_wide_gap(line: str) -> bool:
    """Whether a tab or a run of spaces stands inside a line."""
    return _WIDE_GAP.search(line.strip()) is not None


def holds_several_numbers(cell: str) -> bool:
    """Whether a cell is really some cells, as "1.5  2" is."""
    pieces = cell.split()
    are_numbers = len(pieces) > 1 and all(is_number(each) or is_gap(each) for each in pieces)
    return are_numbers and not is_number(cell)


def unquoted(cell: str) -> str:
    """A cell without the quotation marks around it."""
    is_quoted = len(cell) > 1 and cell.startswith('"') and cell.endswith('"')
    return cell[1:-1].replace('""', '"').strip() if is_quoted else cell


def at_spaces(line: str) -> Row:
    """Cut at every run of white space that is not in quotation marks."""
    if '"' not in line:
        return tuple(line.split())
    return tuple(map(unquoted, _WORD_OR_QUOTED.findall(line)))


def with_numbered_names(rows: list[Row]) -> list[Row]:
    """Doc 1, Doc 2 and so on are names, unless a header has a cell for each half."""
    width = usual_width(rows)
    alike = [row for row in rows if len(row) == width]
    noun = alike[0][0] if len(alike) > 1 and width > 2 else ""
    is_series = all(row[:2] == (noun, str(k)) for k, row in enumerate(alike, 1))
    if len(noun) < 2 or not noun.isalpha() or not is_series:
        return rows
    return [(" ".join(row[:2]), *row[2:]) if len(row) == width else row for row in rows]


def _are_units(rows: list[Row], position: int) -> bool:
    """Whether a column holds a unit for each number before it. But m, g and k may be codes."""
    pairs = (row[position - 1 : position + 1] for row in rows)
    if not all(unit.isalpha() and split_amount(f"{number} {unit}") for number, unit in pairs):
        return False
    units = {row[position].lower() for row in rows}
    return len(units) == 1 or any(len(unit) > 1 for unit in units)


def with_units_joined(rows: list[Row]) -> list[Row]:
    """A unit that follows a number in every row is part of it, unless it has a heading."""
    width = usual_width(rows)
    if width <= 2:  # two cells are left apart, for 1,12 kg may be 1 and 12 kg
        return rows
    alike = [row for row in rows if len(row) == width]
    starts = [0, *(k for k in range(1, width) if not _are_units(alike, k))]
    if len(starts) == width:
        return rows
    bounds = list(pairwise([*starts, width]))
    return [
        tuple(" ".join(row[start:end]) for start, end in bounds) if len(row) == width else row
        for row in rows
    ]


def _at_wide_gaps(line: str) -> Row:
    cells: list[str] = []
    for piece in _WIDE_GAP.split(line.strip()):
        if holds_several_numbers(piece) or piece.startswith('"'):
            cells += at_spaces(piece)
        else:
            cells.append(piece)
    return tuple(cells)


def _with_whole_headings(
    lines: list[str], stretches: list[tuple[int, int]]
) -> list[tuple[int, int]]:
    """R sets headings flush right, so a word with nothing under it belongs to the next one."""
    joined: list[tuple[int, int]] = []
    joins_next = False
    for start, end in stretches:
        if joins_next and joined[-1][1] + 1 == start:
            joined[-1] = (joined[-1][0], end)
        else:
            joined.append((start, end))
        joins_next = not any(line[start:end].strip() for line in lines[1:])
    return joined


def _column_starts(lines: list[str], stretches: list[tuple[int, int]]) -> list[int]:
    """Where each column but the first starts. A stretch with no heading is part of a neighbour."""
    header, *body = lines
    is_indented = header.startswith(" ")  # as R prints, with every column but the names flush right
    if any(line.startswith(" ") for line in lines):  # a long first heading fills its column
        stretches = _with_whole_headings(lines, stretches)
    starts = []
    joins_next = False
    for (left, right), (start, end) in pairwise(stretches):
        is_headed = bool(header[start:end].strip())
        follows_heading = bool(header[left:right].strip())
        before = [line[left:right].strip() for line in body]
        # Under no heading, only the rows' numbers are a column, and they all differ.
        may_be_column = follows_heading or len(set(before)) == len(before)
        follows_numbers = may_be_column and all(map(is_number, before))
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
    fused = any(has_wide_gap(cell) or holds_several_numbers(cell) for cell in cells)
    columns = list(zip(*filter(any, rows), strict=True))
    is_hollow = any(not column[0] or not any(column[1:]) for column in columns[1:])
    return None if fused or is_hollow or not starts else rows


def in_columns(lines: list[str]) -> list[Row]:
    """Cut at wide gaps or, if that gives uneven rows, where the columns line up."""
    rows = [_at_wide_gaps(line) for line in lines]
    is_even = len({len(row) for row in rows if any(row)}) <= 1
    # Under R's indented header, wide gaps may fuse the same two numbers in every line.
    is_indented = next(filter(str.strip, lines), "").startswith(ALIGNED)
    cells = (cell for row in rows[:LOOK_AHEAD] for cell in row)
    is_fused = is_indented and any(map(_TWO_NUMBERS.search, cells))
    if (is_even and not is_fused) or any("\t" in line for line in lines):
        return rows
    return _at_gutters(lines) or rows
