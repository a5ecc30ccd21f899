"""Whether white space separates cells, and whether every space does or only the wide gaps."""

from proximity.tables.baskets import are_baskets
from proximity.tables.options import ALIGNED, ONE_COLUMN, SPACES
from proximity.tables.rows import Row, mostly
from proximity.tables.scales import is_word
from proximity.tables.spellings import YES_NO, is_number
from proximity.tables.trials import Trial, two_readings
from proximity.tables.whitespace import has_wide_gap


def best_spacing(lines: list[str]) -> tuple[Trial, Trial | None]:
    """The better of single spaces and aligned columns, and the other if it is just as good."""
    spaces = Trial(SPACES, lines)
    if not any(has_wide_gap(line) or line.startswith(ALIGNED) for line in lines):
        return spaces, None
    aligned = Trial(ALIGNED, lines)
    if spaces.rows == aligned.rows or not aligned.cuts_most or _has_numbered_rows(spaces):
        return spaces, None
    spaced = [cell for row in aligned.rows for cell in row if " " in cell]
    if any(map(ends_in_numbers, spaced)):
        return spaces, None
    if spaces.misfits != aligned.misfits:
        return min(spaces, aligned, key=lambda reading: reading.misfits), None
    if any(map(is_number, spaced)):  # 6 110 is two cells
        return spaces, None
    hides_numbers = any(is_number(word) for cell in spaced for word in cell.split())
    if hides_numbers and not has_no_numbers(aligned.rows[0]) and not spaces.misfits:
        return aligned, spaces
    return aligned, None


def _has_numbered_rows(spaces: Trial) -> bool:
    """R indents its header, and may leave a single space after each row's number."""
    header, *body = spaces.rows
    are_numbered = all(row[0].isdecimal() and len(row) == len(header) + 1 for row in body)
    return spaces.lines[0].startswith(" ") and are_numbered


def ends_in_numbers(cell: str) -> bool:
    """Whether a cell ends in two numbers, and so is really several cells."""
    words = cell.split()
    return len(words) > 1 and not is_number(cell) and all(map(is_number, words[-2:]))


def has_no_numbers(row: Row) -> bool:
    """Whether no word of any cell is a number, as in a header."""
    return not any(is_number(word) for cell in row for word in cell.split())


def _are_spaced_baskets(rows: list[Row]) -> bool:
    """Few words in ever new combinations, unlike sentences, and unlike labels that recur."""
    words = [word for row in rows for word in row]
    return (
        2 * len(set(words)) <= len(words) and 2 * len(set(rows)) > len(rows) and are_baskets(rows)
    )


def are_columns(spacing: Trial) -> bool:
    """Whether spaces stand between cells, and not between the words of one label."""
    if spacing.cut and (spacing.numeric > 0.5 or _are_spaced_baskets(spacing.rows)):
        return True
    if not spacing.cuts_most:
        return False
    if all(has_wide_gap(line) for line in spacing.lines[-2:]):
        return True
    body = spacing.cut[1:]
    stems = {row[:-1] for row in body}
    if len(body) > 1 and len(stems) == 1 and len(body[0]) == 2 and is_word(body[0][0]):
        return False  # Class 1, Class 2
    if spacing.numeric:
        return 2 * len(spacing.alike) > len(spacing.rows) or spacing.numeric > 0.3
    if len(spacing.alike) < len(spacing.rows):
        return False
    if len(body) < 2:  # two lines are columns only if they are mostly letters, or yes and no
        return mostly(lambda cell: len(cell) == 1 or cell.lower() in YES_NO, spacing.cells)
    if len(body[0]) > 2:
        return True
    raise two_readings(spacing, Trial(ONE_COLUMN, spacing.lines))
