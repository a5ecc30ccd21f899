"""A row sums up the others only when its numbers say so, and its label says so too or is absent."""

import math
import re
import statistics
from collections.abc import Callable
from typing import NamedTuple

from proximity.errors import quoted
from proximity.tables.names import is_run
from proximity.tables.options import ReadingError
from proximity.tables.rows import Row, mostly
from proximity.tables.scales import is_word
from proximity.tables.spellings import is_number, value_of


class _Statistic(NamedTuple):
    label: str  # a pattern
    of: Callable[[list[float]], float]


_SUM = _Statistic(r"\b(totals?|totale|sum|summe|gesamt|suma)\b|^[Σ∑]$", sum)
_MEAN = _Statistic(
    r"\b(means?|averages?|avg|mittelwert|durchschnitt|moyenne|promedio|overall)\b|^all$",
    lambda values: sum(values) / len(values),
)
_STATISTICS = (
    _SUM,
    _MEAN,
    _Statistic(r"\bmedian\b", statistics.median),
    _Statistic(r"^(min(imum)?|lowest)\b", min),
    _Statistic(r"^(max(imum)?|highest)\b", max),
)
# Under a row that is borne out, these are taken on trust.
_TRUSTED = re.compile(r"(?i)(min|max)\w*|median|mode|count|range|variance|s\.?t?d\.?|st.*dev.*")
_FIRST_NAMES = ("Max", "Min")
_MOST_SUMMARIES = 8
# Under fewer rows, a last row with or without a blank may well be their sum by chance.
_LEAST_WITH_BLANK, _LEAST_WITHOUT = 3, 5
_MOST_SUMMED = 5000  # every table is checked, and adding up a long one would slow its reading


def _label(row: Row) -> str:
    return next(filter(is_word, row), "")


def _claim(row: Row) -> _Statistic | None:
    """The statistic that a row's label speaks of."""
    label = _label(row)
    return next((each for each in _STATISTICS if re.search(each.label, label, re.IGNORECASE)), None)


def _holds(statistic: _Statistic, cell: str, column: list[str]) -> bool:
    """Whether a number is that statistic of a column, to the digits that it shows."""
    numbers = list(filter(is_number, column))
    if not numbers:
        return False
    for decimal in ".,":
        fraction = re.search(rf"\{decimal}(\d+)", cell)
        slack = 0.5 / 10 ** len(fraction[1]) if fraction else 0.5
        if "%" in cell:
            slack /= 100
        if fraction and statistic is _SUM:  # each term may have been rounded too
            slack *= math.sqrt(len(numbers))
        actual = statistic.of([value_of(each, decimal) for each in numbers])
        if math.isclose(value_of(cell, decimal), actual, abs_tol=slack):
            return True
    return False


def _column(rows: list[Row], position: int) -> list[str]:
    return [row[position] for row in rows]


def _is_as_labelled(row: Row, objects: list[Row]) -> bool:
    """Whether a row's label names a statistic, and its numbers bear that out."""
    claim, label = _claim(row), _label(row)
    if claim is None or label in _column(objects, row.index(label)):
        return False
    numbers = [(cell, _column(objects, k)) for k, cell in enumerate(row) if is_number(cell)]
    if claim not in (_SUM, _MEAN):
        return bool(numbers) and all(_holds(claim, *number) for number in numbers)
    # A row of totals often gives a price's mean, and one that says Overall may hold sums.
    if claim is _SUM and not any(_holds(_SUM, *number) for number in numbers):
        return False
    return mostly(lambda number: _holds(_SUM, *number) or _holds(_MEAN, *number), numbers)


def _is_bare_summary(row: Row, objects: list[Row]) -> bool:
    """Whether a row holds nothing but sums and means, as AutoSum leaves them."""
    if len(objects) > _MOST_SUMMED or not all(map(is_number, filter(None, row))):
        return False
    numbers = ((cell, _column(objects, k)) for k, cell in enumerate(row) if cell)
    return all(_holds(_SUM, *number) or _holds(_MEAN, *number) for number in numbers)


def _telling_sums(row: Row, objects: list[Row]) -> set[str]:
    """A row's different sums, without those that come easily by chance: 0, 1, or a term's value."""
    numbers = ((cell, _column(objects, k)) for k, cell in enumerate(row) if cell)
    return {
        cell
        for cell, column in numbers
        if cell not in ("0", "1", *column) and _holds(_SUM, cell, column)
    }


def _lacks_name(row: Row, objects: list[Row]) -> bool:
    """Whether a row starts with a blank where each of the others has a name or a serial number."""
    blanks = row.index(next(filter(None, row)))
    columns = [_column(objects, k) for k in range(blanks)]
    different = [cells for cells in columns if len(set(cells) - {""}) == len(cells)]
    return any(is_run(cells) or not any(map(is_number, cells)) for cells in different)


def _is_sure(summaries: list[Row], objects: list[Row]) -> bool:
    """Whether rows whose numbers sum up the objects cannot be objects themselves."""
    first = summaries[0]
    if label := _label(first):
        return len(summaries) > 1 or label not in _FIRST_NAMES
    has_sums = len(_telling_sums(first, objects)) > 1 and len(objects) >= _LEAST_WITH_BLANK
    return has_sums and (len(summaries) > 1 or _lacks_name(first, objects))


def _is_suspect(row: Row, objects: list[Row]) -> bool:
    """Whether a row that sums up the objects is unlikely to do so by chance."""
    if _label(row):
        return not set(filter(is_number, row)) <= {"0", "1"}
    if _lacks_name(row, objects):
        return True
    sums = _telling_sums(row, objects)
    if "" in row:
        return len(sums) > 1 and len(objects) >= _LEAST_WITH_BLANK
    # A far point among small whole numbers, such as (8, 9), is their sum now and then.
    digits = sum(len(cell.strip("0")) for cell in sums)
    return len(sums) > 1 and digits > 2 and len(objects) >= _LEAST_WITHOUT


def _last_summaries(rows: list[Row]) -> tuple[int, bool]:
    """How many of the last rows seem to sum up the others, and whether that is sure."""
    for count in range(min(_MOST_SUMMARIES, len(rows) - 2), 0, -1):
        objects, summaries = rows[:-count], rows[-count:]
        untrusted = [row for row in summaries[1:] if not any(map(_TRUSTED.fullmatch, row[:3]))]
        checked = [summaries[0], *untrusted]
        if all(_is_as_labelled(row, objects) or _is_bare_summary(row, objects) for row in checked):
            is_sure = _is_sure(summaries, objects)
            if is_sure or _is_suspect(summaries[0], objects):
                return count, is_sure
    return 0, False


def _shown(row: Row) -> str:
    return quoted(_label(row) or ", ".join(filter(None, row)))


def _left_out(row: Row) -> str:
    return f"Left out the row {_shown(row)}, which sums up the other rows."


def without_last_totals(rows: list[Row], total: bool | None) -> tuple[list[Row], list[str]]:
    """The rows above any that sum them up, and a note on each that might not be an object."""
    if total is False or not rows:
        return rows, []
    count, is_sure = _last_summaries(rows)
    if count and (is_sure or total):
        return rows[:-count], list(map(_left_out, rows[-count:]))
    if count:
        raise ReadingError(
            f"The row {_shown(rows[-count])} may be an object, but its numbers sum up the rows "
            "above it. Delete it, or say whether the last row is a total.",
            "total",
        )
    last = rows[-1]
    if total:
        return rows[:-1], [f"Left out the last row, {quoted(' '.join(last))}, as a total."]
    if _claim(last) in (_SUM, _MEAN) and any(map(is_number, last)):
        return rows, [
            f"Kept the last row, {_shown(last)}: its numbers do not sum up the rows above it."
        ]
    return rows, []


def without_first_total(rows: list[Row], total: bool | None) -> tuple[list[Row], list[str]]:
    """The rows under a total or a mean that stands on top, as in official statistics."""
    may_be_total = total is not False and len(rows) > 2 and _claim(rows[0]) in (_SUM, _MEAN)
    if may_be_total and _is_as_labelled(rows[0], rows[1:]):
        return rows[1:], [_left_out(rows[0])]
    return rows, []
