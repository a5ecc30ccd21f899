"""Find the table among a file's rows, between its titles and its notes. Refuse a ragged line."""

import re
from itertools import dropwhile

from proximity.errors import InputError, counted
from proximity.tables.header import are_years, heads_quantities, is_units
from proximity.tables.limits import MOST_COLUMNS
from proximity.tables.names import counts_up, heads_names
from proximity.tables.options import ReadingError, ReadingOptions
from proximity.tables.rows import LOOK_AHEAD, Row, filled, left_out, usual_width
from proximity.tables.scales import is_word
from proximity.tables.spellings import is_number

_MOST_TITLES = 60
_SOURCE = re.compile(r"(sources?|notes?)\s*:", re.IGNORECASE)
_REMARK = re.compile(rf"[#%*|]|//|[(\[]\d+ rows|\d+ rows [×x]|{_SOURCE.pattern}", re.IGNORECASE)


def _first_text(row: Row) -> str:
    return next(filter(None, row))


def _is_remark(row: Row, width: int) -> bool:
    is_table_like = len(row) == width and filled(row) > 1
    if is_table_like and _SOURCE.match(row[0]):
        return _are_words(row)
    return not is_table_like and _REMARK.match(_first_text(row)) is not None


def _is_comment(row: Row) -> bool:
    """Whether a line starts with #, even if it happens to be cut as the table's lines are."""
    return row[0] == "#" or row[0].startswith("# ")


def _is_apart(rows: list[Row], position: int) -> bool:
    """Whether an empty line follows a row, in a file that is not double-spaced."""
    after = rows[position + 1 : position + 10]
    written = list(dropwhile(lambda row: not row, after))
    return len(written) < len(after) and len(written) > 1 and all(written[:2])


def _rows_under(rows: list[Row], position: int) -> list[Row]:
    return [row for row in rows[position + 1 : position + 60] if row]


def _are_words(row: Row) -> bool:
    return all(map(is_word, filter(None, row)))


def _may_be_names(cells: list[str]) -> bool:
    """Row names as R writes them: different words, rising whole numbers, or 1 to n shuffled."""
    if len(set(cells)) < len(cells):
        return False
    if all(cell.removesuffix(".").isdecimal() and len(cell) < 10 for cell in cells):
        in_order = sorted(cells, key=float)
        return cells == in_order or (len(cells) > 2 and counts_up(in_order))
    return not all(map(is_number, cells))


def _is_short_header(row: Row, below: list[Row], width: int) -> bool:
    """R leaves out the cell over the rows' names."""
    if len(row) != width - 1:
        return False
    names = [each[0] for each in below]
    if _are_words(tuple(cell for cell in row if cell != "Na")):  # sodium, and no gap
        return _may_be_names(names)
    if all(map(is_number, row)) and are_years(row):
        return _are_words(tuple(names)) and _may_be_names(names)
    if not counts_up(row) or not _may_be_names(names):
        return False
    # pandas counts its columns from 0. But over 3 4 5, the line 1 2 is a row that lacks a value.
    are_numbered = len(names) > 1 and counts_up(names)
    return row[0] == "0" or are_numbered or _are_words(tuple(names))


def _heads_numbers(rows: list[Row], position: int, width: int) -> bool:
    row, below = rows[position], _rows_under(rows, position)
    if not row or _is_remark(row, width):
        return False
    if row[0] and filled(row) == 1 and len(row) > 1 and _is_apart(rows, position):
        return False  # a title, which a spreadsheet has padded
    if _is_short_header(row, below, width):
        row = ("", *row)
    is_whole = len(row) >= width and 2 * filled(row) >= max(map(filled, below), default=0)
    return is_whole and _are_words(row) and heads_quantities(row[:width], below)


def _is_outranked(rows: list[Row], position: int, following: int) -> bool:
    """Whether a line of words is a title over the next one, and not a header over its units."""
    row, other = rows[position], rows[following]
    corner = 0 if row[0] else 1  # a header may leave the cell over the names empty
    is_fuller = filled(other) > filled(row) + corner
    under = _rows_under(rows, following)[0]
    is_too_long = filled(row) > len(other) == len(under)  # a sentence, cut at its spaces
    if is_fuller or ((is_too_long or _is_comment(row)) and not is_units(other, under)):
        return True
    return _is_apart(rows, position) or _first_text(row).endswith(":")


def _is_title(rows: list[Row], position: int, width: int) -> bool:
    """Whether a line can be told from the table's rows with no header to go by."""
    row, below = rows[position], _rows_under(rows, position)
    if not row or _is_remark(row, width):
        return True
    if not below or not is_word(_first_text(row)):
        return False
    if _is_apart(rows, position):
        return filled(row) < min(width, filled(below[0])) and (_are_words(row) or len(row) != width)
    if filled(row) > 1 or _is_short_header(row, below, width):
        return False
    return len(row) == 1 or width > 2 or (bool(row[0]) and _are_words(below[0]))


def _header_position(rows: list[Row], width: int) -> int | None:
    """Where words head columns of numbers, if no row of the table stands above them."""
    found = None
    for position, row in enumerate(rows[:_MOST_TITLES]):
        if _heads_numbers(rows, position, width):
            if found is not None and not _is_outranked(rows, found, position):
                break
            found = position
        elif row and not _is_remark(row, width) and not _is_comment(row):
            is_full = filled(row) == width or (len(row) == width and not _are_words(row))
            text = _first_text(row)
            is_label = is_word(text) and (text.endswith(":") or _is_apart(rows, position))
            if not is_label and (is_full or found is not None) and filled(row) > 1:
                break
    return found


def _start_of_column(rows: list[Row]) -> int:
    """A single column starts under any comments, or under a title that an empty line sets apart."""
    if is_word(rows[0][0]) and _is_apart(rows, 0) and all(rows[2:5]):
        return 2
    for position, row in enumerate(rows[:_MOST_TITLES]):
        if row and not _is_comment(row):
            return position
    return 0


def _start(rows: list[Row], width: int) -> int:
    """Where the table starts, after any titles."""
    if width == 1:
        return _start_of_column(rows)
    header = _header_position(rows, width)
    if header is not None:
        return header
    return next((k for k in range(len(rows)) if not _is_title(rows, k, width)), 0)


def _are_commented_headings(rows: list[Row], start: int, width: int) -> bool:
    """NumPy writes its header as a comment, right over the numbers."""
    return len(rows[start - 1]) == width + 1 and all(map(is_number, rows[start]))


def _end(rows: list[Row], width: int) -> int:
    """Where the table ends. Notes come after an empty line, or start as remarks do."""
    end = len(rows)
    for position in range(len(rows) - 1, 0, -1):
        row = rows[position]
        if not row or (width > 1 and _is_remark(row, width) and end == position + 1):
            end = position
            continue
        is_prose = len(row) != width and _are_words(row)
        is_lone = filled(row) == 1 and not is_number(_first_text(row))
        if width == 1 or not (is_lone or is_prose):
            break
    return end


def _full_header(header: Row, body: list[Row], width: int, separator: str | None) -> Row:
    """A header that is one cell short, with the empty cell that it lacks."""
    if not any(row[-1] for row in body):
        return (*header, "")
    says_names = heads_names(header[0]) and is_word(body[0][0])
    cuts_numbers = separator == "," and (says_names or any("000" in row for row in body))  # 50,000
    if cuts_numbers or not _is_short_header(header, body, width):
        return header
    if says_names and header[0].lower() == "name":
        raise ReadingError(
            "The rows have one more cell than the header. If names have spaces in them, "
            "separate the cells with tabs or commas.",
            "separator",
        )
    return ("", *header)


def _fitted(rows: list[Row], row: Row, width: int, line: int, separator: str | None) -> Row:
    if len(row) > width and not any(row[width:]):
        return row[:width]
    if separator == "\t" and len(row) > width and filled(row) == width:  # a doubled tab
        return tuple(filter(None, row))
    fault = (
        f"Line {line} has {counted(len(row), 'cell')}, but most lines have {width}. "
        "Look for a missing value, or a separator inside a name or a number."
    )
    if all(map(_are_words, rows[:LOOK_AHEAD])):
        fault += " If each line lists the items in a basket, read the lines as baskets."
    elif row is rows[0] and len(row) == width - 1 and _are_words(row):
        fault += " If the first column only numbers the rows, give it the heading ID."
    raise ReadingError(fault, "separator")


def table_rows(rows: list[Row], options: ReadingOptions) -> tuple[list[Row], int, list[str]]:
    """Rows of one length, how many lines stand above them, and notes on what was left out."""
    first = next(position for position, row in enumerate(rows) if row)
    rows = rows[first:]
    if not any(any(row[1:]) for row in rows):  # one column, perhaps with separators after it
        rows = [row[:1] for row in rows]
    width = usual_width(rows)
    if width == 1 and options.separator:  # in a short file, titles may outnumber the rows
        width = usual_width(row for row in rows if len(row) > 1) or 1
    if width > MOST_COLUMNS:
        raise InputError(f"The table has {width:,} columns. The limit is {MOST_COLUMNS:,}.")
    start = _start(rows, width) if options.skip is None else 0
    if start and rows[start - 1][:1] == ("#",) and _are_commented_headings(rows, start, width):
        start -= 1
        rows[start] = rows[start][1:]
    end = max(_end(rows, width), start + 1)
    if len(rows[start]) == width - 1 and options.header is not False:
        body = list(filter(None, rows[start + 1 : end]))
        rows[start] = _full_header(rows[start], body, width, options.separator)
    table = [
        row if len(row) == width else _fitted(rows, row, width, line, options.separator)
        for line, row in enumerate(rows[start:end], first + start + 1)
        if row
    ]
    outside = [" ".join(filter(None, row)) for row in (*rows[:start], *rows[end:]) if row]
    return table, first + start, left_out(outside)
