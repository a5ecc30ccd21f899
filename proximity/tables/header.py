"""Whether a row names the columns under it, or gives their units."""

import re
from itertools import pairwise

from proximity.errors import quoted
from proximity.tables.names import counts_up, heads_names
from proximity.tables.options import ReadingError
from proximity.tables.rows import Row, mostly
from proximity.tables.scales import holds_quantities, is_quantity, is_word, split_amount
from proximity.tables.spellings import YES_NO, is_gap, is_near_number, is_number, value_of

_DIGITS = re.compile(r"\d+")
_MOST_COMPARED = 100  # columns
# Before 1, 2, 3 or 10, 20, 30, these may say what the columns are, and not name an object.
_NUMBERED_COLUMNS = frozenset(
    {
        *("age", "attribute", "bit", "class", "cluster", "day", "doc", "document", "dose"),
        *("feature", "gene", "hour", "month", "point", "question", "round", "term", "time"),
        *("plot", "site", "species", "trial", "user", "variable", "week", "year"),
    }
)
_SERIAL_NAME = re.compile(r"[^\W\d]|(\D+)\d+")  # A, or P1


def _columns(row: Row, below: list[Row]) -> list[tuple[str, Row]]:
    """Each of a row's cells with the cells under it, at both ends of a wide table."""
    columns = zip(*(other for other in below if len(other) == len(row)), strict=True)
    pairs = list(zip(row, columns, strict=False))
    return pairs[:_MOST_COMPARED] + pairs[_MOST_COMPARED:][-_MOST_COMPARED:]


def _rise(cells: list[str]) -> bool:
    values = [value_of(cell, ".") for cell in cells]
    return all(before < after for before, after in pairwise(values))


def _is_year(cell: str) -> bool:
    return len(cell) == 4 and "1800" < cell < "2100"


def are_years(row: Row) -> bool:
    """Whether a row's numbers are two or more years in order."""
    years = [cell for cell in row if is_number(cell)]
    return len(years) > 1 and all(map(_is_year, years)) and (_rise(years) or _rise(years[::-1]))


def _numbers_its_columns(row: Row) -> bool:
    """Whether a word is followed by three or more whole numbers that rise in even steps."""
    corner, *numbers = row
    are_whole = all(cell.isdecimal() and len(cell) < 10 for cell in numbers)
    if len(numbers) < 3 or not are_whole or not is_word(corner):
        return False
    steps = {int(after) - int(before) for before, after in pairwise(numbers)}
    return len(steps) == 1 and min(steps) > 0


def _comes_before(name: str, following: str) -> bool:
    """Whether two names are of one series, as Ann and Bo are, or A and B, or P1 and P2."""
    first, second = _SERIAL_NAME.fullmatch(name), _SERIAL_NAME.fullmatch(following)
    if first is None or second is None:
        return first is None and second is None
    return first[1] == second[1] if first[1] or second[1] else name.lower() < following.lower()


def check_first_object(row: Row, below: list[Row]) -> list[str]:
    """Refuse Gene,1,2,3 over A and B, which may be a header. Over Bo and Cy, Ann gets a note."""
    corner, names = row[0], [other[0] for other in below]
    is_vector = len(corner) == 1 and corner.islower()
    if not below or is_vector or corner in names or not _numbers_its_columns(row):
        return []
    doubt = f"The first row, {quoted(', '.join(row))}, may number the columns"
    is_like_the_next = _comes_before(corner, names[0]) and corner.lower() not in _NUMBERED_COLUMNS
    are_bits = all(cell in ("0", "1") for other in below for cell in other[1:])
    if (is_like_the_next and not are_bits) or len(below) == 1:  # a header would leave one object
        return [] if _SERIAL_NAME.fullmatch(corner) else [f"{doubt}. If so, make it the header."]
    raise ReadingError(f"{doubt} or hold data. Say whether there is a header row.", "header")


def _may_be_values(years: list[float], below: list[Row]) -> bool:
    """Whether the numbers under some years are of their size."""
    # Two values seldom lie as close as 2010 and 2020 do, unless they are years themselves.
    low, high = (1800, 2100) if abs(years[1] - years[0]) <= 30 else (500, 8000)
    numbers = [value_of(cell, ".") for row in below for cell in row[1:] if is_number(cell)]
    return mostly(lambda number: low <= number < high, numbers)


def _may_be_headings(years: list[float], below: list[Row]) -> bool:
    """Whether years follow each other, or are round, or stand over what are not all years."""
    follow = all(abs(after - before) == 1 for before, after in pairwise(years))
    cells = [cell for row in below for cell in row[1:] if is_number(cell)]
    return follow or all(year % 5 == 0 for year in years) or not all(map(_is_year, cells))


def check_years(row: Row, below: list[Row], *, header: bool) -> None:
    """Refuse Ann,1900,2000 where the opposite of the guess `header` is likely too."""
    if not below or not row[0] or heads_names(row[0]) or not are_years(row):
        return
    years = [value_of(cell, ".") for cell in row if is_number(cell)]
    if header:
        is_plain = _numbers_its_columns(row) or heads_quantities(row, below)
        is_doubtful = not is_plain and _may_be_values(years, below)
    else:
        is_doubtful = len(years) == len(row) - 1 and _may_be_headings(years, below)
    if is_doubtful:
        raise ReadingError(
            f"The first row, {quoted(', '.join(row))}, may name years or hold data. "
            "Say whether there is a header row.",
            "header",
        )


def heads_quantities(row: Row, below: list[Row]) -> bool:
    """Whether a row has words over columns of numbers, which is the surest sign of a header."""
    columns = _columns(row, below)
    over = [(cell, cells) for cell, cells in columns if holds_quantities(cells)]
    words = [cell for cell, cells in over if is_word(cell) and cells.count(cell) <= 1]
    numbers = [cell for cell, _ in over if is_number(cell)]
    if len(words) > len(numbers) or not words:
        return bool(words)
    # A word among numbers is a slip in a row of data, unless the numbers are years or wavelengths.
    if any(cell in cells for cell, cells in columns if cell):
        return False
    if len(words) == len(numbers):
        return not any(is_number(piece) for word in words for piece in word.split())
    return are_years(row) or (len(numbers) > 2 and _rise(numbers))


def is_header(row: Row, below: list[Row]) -> bool:
    """Whether a table's first row names its columns."""
    columns = _columns(row, below)
    if not columns:
        return not any(map(is_quantity, row))
    if len(below) == 1 and row[0] and not heads_names(row[0]) and any(map(is_number, row)):
        return False  # two points
    if heads_quantities(row, below) or (are_years(row) and not are_years(below[0])):
        return True
    first_column = columns[0][1]
    has_corner = is_word(row[0]) and row[0] not in first_column
    if has_corner and heads_names(row[0]) and all(row[1:]):
        return True
    over_names = not row[0] and all(row[1:]) and all(first_column)
    if over_names and (counts_up(row[1:]) or are_years(row)):  # as pandas writes
        return True
    if row[1:] == first_column and (over_names or has_corner):  # a matrix
        return True
    over_numbers = [cell for cell, cells in columns if cell and all(map(_is_figure, cells))]
    if over_numbers and not any(map(_is_figure, over_numbers)):  # dates or bands, over numbers
        return len(row) > 1
    if len(row) > 3 and counts_up(row) and not any(map(counts_up, below)):
        return not any(cell in cells or "".join(cells).isdigit() for cell, cells in columns)
    if any(cell and holds_quantities(cells) for cell, cells in columns):
        return False
    recurs = any(_recurs(cell, cells) for cell, cells in columns if cell)
    headings = [cell for cell in row if cell]
    return not recurs and len(set(headings)) == len(headings)


def _recurs(cell: str, cells: Row) -> bool:
    """Whether a cell comes again under it, perhaps as another answer or with other digits."""
    if all(each.lower() in YES_NO for each in (cell, *cells)):
        return True
    return _DIGITS.sub("0", cell) in {_DIGITS.sub("0", each) for each in cells}


def _is_figure(cell: str) -> bool:
    return is_number(cell) or is_gap(cell) or (is_near_number(cell) and cell[0].isdigit())


def is_units(row: Row, below: Row) -> bool:
    """A second header line: no name, no numbers, and words over columns of numbers."""
    is_unnamed = not row[0] or row[0][0] in "([" or row[0].lower() in ("unit", "units", "-")
    starts_with_unit = split_amount(f"1 {row[0]}") is not None and is_number(below[0])
    over_numbers = any(
        (is_word(cell) or cell == "-") and is_number(other)
        for cell, other in zip(row, below, strict=False)
    )
    return (is_unnamed or starts_with_unit) and over_numbers and not any(map(is_quantity, row))
