"""Find the table among a file's rows: its titles, header, row names and notes."""

from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from proximity.errors import InputError, counted, quoted
from proximity.tables.cells import Source, read_cells
from proximity.tables.limits import MOST_COLUMNS
from proximity.tables.spellings import MISSING, MISSING_NUMBER, is_number

Row = tuple[str, ...]
_NAME_HEADINGS = frozenset({"", "name", "names", "id", "object", "rownames", "unnamed: 0"})
_ROW_NOUNS = frozenset({"case", "item", "patient", "person", "sample", "student", "subject"})
_SUMMARY_NAMES = frozenset({"total", "totals", "grand total", "sum", "mean", "average"})
_LOOK_AHEAD = 200


@dataclass(frozen=True)
class Sheet:
    """A table as text, with notes that say how it was found."""

    columns: dict[str, list[str]]
    row_names: list[str] | None
    names_heading: str
    separator: str
    notes: tuple[str, ...]

    def __len__(self) -> int:
        return len(next(iter(self.columns.values())))


def distinct(names: list[str]) -> list[str]:
    """Tell repeated names apart.

    >>> distinct(["frog", "toad", "frog"])
    ['frog', 'toad', 'frog (2)']
    """
    taken, seen, result = set(names), Counter[str](), []
    for name in names:
        seen[name] += 1
        while seen[name] > 1 and f"{name} ({seen[name]})" in taken:
            seen[name] += 1
        result.append(name if seen[name] == 1 else f"{name} ({seen[name]})")
    return result


def _filled(row: Row) -> int:
    return len(row) - row.count("")


def _is_word(cell: str) -> bool:
    return cell.lower() not in MISSING_NUMBER and not is_number(cell)


def _are_years(row: Row) -> bool:
    years = [cell for cell in row if is_number(cell)]
    rising = len(years) > 1 and all(a < b for a, b in pairwise(years))
    return rising and all(len(year) == 4 and "1800" < year < "2100" for year in years)


def _counts_up(cells: Row) -> bool:
    return any(cells == tuple(map(str, range(first, first + len(cells)))) for first in (0, 1))


def _is_header(row: Row, below: list[Row]) -> bool:
    below = [other for other in below if len(other) == len(row)]
    if not below:
        return not any(map(is_number, row))
    columns = list(zip(*below, strict=True))
    numeric = [sum(map(is_number, cells)) > sum(map(_is_word, cells)) for cells in columns]
    over_numbers = [cell for cell, is_numeric in zip(row, numeric, strict=True) if is_numeric]
    if any(map(_is_word, over_numbers)) or (_are_years(row) and not _are_years(below[0])):
        return True
    if row[0].lower() in _NAME_HEADINGS | _ROW_NOUNS and not numeric[0] and all(row[1:]):
        return True
    if not row[0] and _counts_up(row[1:]) and all(columns[0]):  # as pandas writes unnamed columns
        return True
    repeats = any(cell in cells for cell, cells in zip(row, columns, strict=True))
    return not over_numbers and not repeats and len(set(row)) == len(row)


def _is_units(row: Row, below: list[Row]) -> bool:
    """A second header line: no name, no numbers, and words over columns of numbers."""
    unnamed = not row[0] or row[0][0] in "([" or row[0].lower() in ("unit", "units", "-")
    over_numbers = (cell and is_number(other) for cell, other in zip(row, below[0], strict=False))
    return unnamed and not any(map(is_number, row)) and any(over_numbers)


def _start(rows: list[Row], width: int) -> int:
    """Where the table starts, after any titles."""
    if width == 1:
        gap = rows[1:2] == [()] and _is_word(rows[0][0]) and all(rows[2:5])
        return 2 if gap and len(rows) > 3 else 0
    widest = max(map(_filled, rows[:_LOOK_AHEAD]))
    for start, row in enumerate(rows[:_LOOK_AHEAD]):
        if _filled(row) == min(widest, width):
            spaced = (
                rows[start + 1 : start + 2] == [()] and rows[start + 2 : start + 4].count(()) == 0
            )
            following = [other for other in rows[start + 1 : start + _LOOK_AHEAD] if other]
            over_words = bool(following) and all(map(_is_word, following[0]))
            if spaced and over_words and any(is_number(c) for r in following for c in r):
                continue  # a title that happens to have as many cells as the table
            if all(map(_is_word, filter(None, row))) and _is_header(row, following):
                return start
            break
    lone_word = (not row or (_filled(row) == 1 and _is_word(row[0])) for row in rows[:-1])
    return next((k for k, is_title in enumerate(lone_word) if not is_title), len(rows) - 1)


def _end(rows: list[Row], width: int) -> int:
    """Where the table ends, before any notes under it."""
    end = last = len(rows)
    while width > 1 and last > 1 and _filled(rows[last - 1]) <= 1:
        last -= 1
        if not rows[last] or (len(rows[last]) == 1 and not rows[last][0].isalnum()):
            end = last
    while width > 1 and end > 2 and (rows[end - 1] or ("sum",))[0].lower() in _SUMMARY_NAMES:
        end -= 1  # a total is not an object
    return end


def _table_rows(rows: list[Row]) -> tuple[list[Row], list[str]]:
    first = next((k for k, row in enumerate(rows) if row), None)
    if first is None:
        raise InputError("There is no data here.")
    rows = rows[first:]
    width = max(Counter(map(len, filter(None, rows))).items(), key=lambda pair: pair[::-1])[0]
    if width > MOST_COLUMNS:
        raise InputError(f"The table has {width:,} columns. The limit is {MOST_COLUMNS:,}.")
    start = _start(rows, width)
    end = max(_end(rows, width), start + 1)
    if len(rows[start]) == width - 1 and all(map(_is_word, rows[start])):
        trailing = not any(row[-1] for row in rows[start + 1 : end] if row)
        if not trailing and rows[start][0].lower() == "name":
            raise InputError(
                "The rows have one more cell than the header. If names have spaces in them, "
                "separate the cells with tabs or commas."
            )
        rows[start] = (*rows[start], "") if trailing else ("", *rows[start])  # as R writes it
    table = []
    for line, row in enumerate(rows[start:end], first + start + 1):
        if row and (len(row) < width or any(row[width:])):
            raise InputError(
                f"Line {line} has {counted(len(row), 'cell')}, but most lines have {width}. "
                "Look for a missing value, or a separator inside a name or a number."
            )
        if row:
            table.append(row)
    skipped = [next(filter(None, row)) for row in (*rows[:start], *rows[end:]) if row]
    return table, [f"Left out the line {quoted(text)}." for text in skipped[:5]]


def _names_rows(heading: str | None, cells: list[str]) -> bool:
    if heading is not None and heading.lower() in _NAME_HEADINGS:
        return heading.lower() != "id" or len(set(cells)) == len(cells)
    sample = cells[:_LOOK_AHEAD]
    has_gaps = any(cell.lower() in MISSING - {"na"} for cell in sample)  # Na is a name
    mostly_words = 2 * sum(map(_is_word, sample)) > len(sample)
    return mostly_words and not has_gaps and len(set(cells)) == len(cells)


def read_sheet(source: Source, header: bool | None = None, row_names: bool | None = None) -> Sheet:
    """Read a table's cells as text. `header` and `row_names` are guessed unless they are given."""
    cells = read_cells(source)
    rows, skipped = _table_rows(cells.rows)
    if header is None:
        header = _is_header(rows[0], rows[1:_LOOK_AHEAD])
    body, width = rows[header:], min(map(len, rows))
    if header and len(body) > 2 and _is_units(body[0], body[1:_LOOK_AHEAD]):
        skipped.append(f"Left out the units {quoted(' '.join(body.pop(0)).strip())}.")
    if not body:
        raise InputError("There is a header, but no rows under it.")
    headings = rows[0] if header else ("",) * width
    found = [(headings[k], [row[k] for row in body]) for k in range(width)]
    found = [(heading, column) for heading, column in found if heading or any(column)]
    if row_names is not False and headings[0]:  # "name" names the rows, wherever it stands
        found.sort(key=lambda pair: pair[0].lower() != "name")
    if row_names is None:
        row_names = len(found) > 1 and _names_rows(found[0][0] if header else None, found[0][1])
    if row_names and len(found) == 1:
        raise InputError("The only column cannot be the row names: no data would be left.")
    names_heading, names = found.pop(0) if row_names else ("", None)
    titles = distinct([heading or f"column {k}" for k, (heading, _) in enumerate(found, 1)])
    naming = f"The column {quoted(names_heading)}" if names_heading else "The first column"
    notes = (
        cells.note,
        *skipped,
        "The first row names the columns." if header else "There is no header row.",
        f"{naming} names the rows." if row_names else "The rows have no names.",
    )
    columns = {title: column for title, (_, column) in zip(titles, found, strict=True)}
    names = names and distinct([name or f"row {k}" for k, name in enumerate(names, 1)])
    return Sheet(columns, names, names_heading, cells.separator, notes)
