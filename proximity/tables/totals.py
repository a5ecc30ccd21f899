"""Rows that sum up the others, and so are no objects.

The numbers must say so. A row is left out if its label or its lack of a name says so too, and is
asked about if only the numbers do.
"""

import math
import re
import statistics
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from proximity.errors import quoted
from proximity.tables.names import is_run
from proximity.tables.options import ReadingError
from proximity.tables.rows import Row, mostly
from proximity.tables.scales import is_word
from proximity.tables.spellings import is_number, plain_values, value_of


class _Statistic(NamedTuple):
    label: str  # a pattern
    of: Callable[[list[float]], float]


class _Found(NamedTuple):
    objects: list[Row]
    summaries: list[Row]
    is_sure: bool


def _deviation(values: list[float]) -> float:
    return float(np.std(values, ddof=1)) if len(values) > 1 else math.nan


_SUM = _Statistic(r"\b(totals?|totale|sum|summe|gesamt|suma)\b|^[Σ∑]$", sum)
_MEAN = _Statistic(
    r"\b(means?|averages?|avg|mittelwert|durchschnitt|moyenne|promedio|overall)\b|^all\b",
    lambda values: sum(values) / len(values),
)
_STATISTICS = (
    _SUM,
    _MEAN,
    _Statistic(r"\bmedian\b", statistics.median),
    _Statistic(r"^(min(imum)?|lowest)\b", min),
    _Statistic(r"^(max(imum)?|highest)\b", max),
    _Statistic(r"^(s\.?t?d\.?|st.*dev.*)$", _deviation),
)
# Under a row that is borne out, these are taken on trust.
_TRUSTED = re.compile(r"(?i)(min|max)\w*|median|mode|count|range|variance|s\.?t?d\.?|st.*dev.*")
_FIRST_NAMES = ("Max", "Min")
_MOST_SUMMARIES = 8
# Under fewer rows, a last row with or without a blank may well be their sum by chance.
_LEAST_WITH_BLANK, _LEAST_WITHOUT = 3, 5
_MOST_SUMMED = 5000  # every table is checked, and adding up a long one would slow its reading
_LEFT_OUT = "Left out the row {}, which sums up the other rows."
_KEPT = "Kept the last row, {}: its numbers do not sum up the rows above it."


def _label(row: Row) -> str:
    return next(filter(is_word, row), "")


def _claim(row: Row) -> _Statistic | None:
    """The statistic that a row's label speaks of."""
    label = _label(row)
    return next((each for each in _STATISTICS if re.search(each.label, label, re.IGNORECASE)), None)


def _values(numbers: list[str], decimal: str) -> list[float]:
    plain = plain_values(numbers) if decimal == "." else None
    return plain or [value_of(each, decimal) for each in numbers]


def _holds(statistic: _Statistic, cell: str, column: list[str]) -> bool:
    """Whether a number is that statistic of a column, to the digits that it shows."""
    numbers = column if plain_values(column) else list(filter(is_number, column))
    if not numbers:
        return False
    for decimal in ".,":
        fraction = re.search(rf"\{decimal}(\d+)", cell)
        slack = 0.5 / 10 ** len(fraction[1]) if fraction else 0.5
        if "%" in cell:
            slack /= 100
        if fraction and statistic is _SUM:  # each term may have been rounded too
            slack *= math.sqrt(len(numbers))
        actual = statistic.of(_values(numbers, decimal))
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
    return has_sums and (_lacks_name(first, objects) or any(map(_label, summaries)))


def _digits(cells: set[str]) -> int:
    """How many digits would have had to agree by chance."""
    return sum(len(re.sub(r"\D", "", cell).strip("0")) for cell in cells)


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
    return len(sums) > 1 and _digits(sums) > 2 and len(objects) >= _LEAST_WITHOUT


def _is_named_total(row: Row, objects: list[Row]) -> bool:
    """Whether a row with any name, such as World, holds sums that are too exact for chance."""
    if not _LEAST_WITH_BLANK <= len(objects) <= _MOST_SUMMED or not _label(row):
        return False
    numbers = tuple(cell if is_number(cell) else "" for cell in row)
    if not _is_bare_summary(numbers, objects):
        return False
    sums = _telling_sums(numbers, objects)
    return len(sums) > 1 and _digits(sums) > 4


def _at_the_bottom(rows: list[Row]) -> _Found:
    for count in range(min(_MOST_SUMMARIES, len(rows) - 2), 0, -1):
        objects, summaries = rows[:-count], rows[-count:]
        if count > 1 and all(summaries[0]) and not _label(summaries[0]):
            continue  # adding up every table several times would be slow
        untrusted = [row for row in summaries[1:] if not any(map(_TRUSTED.fullmatch, row[:3]))]
        checked = [summaries[0], *untrusted]
        if all(_is_as_labelled(row, objects) or _is_bare_summary(row, objects) for row in checked):
            is_sure = _is_sure(summaries, objects)
            if is_sure or _is_suspect(summaries[0], objects):
                return _Found(objects, summaries, is_sure)
    if _is_named_total(rows[-1], rows[:-1]):
        return _Found(rows[:-1], rows[-1:], is_sure=False)
    return _Found(rows, [], is_sure=True)


def _at_the_top(rows: list[Row]) -> _Found:
    """Official statistics put their total first."""
    first, *objects = rows
    claim = _claim(first)
    # The first of a few rows is easily their mean, and may be called Average or Mean Girls.
    is_telling = len(objects) >= _LEAST_WITH_BLANK and len(set(filter(is_number, first))) > 1
    may_sum_up = (claim is _SUM and len(objects) > 1) or (claim is _MEAN and is_telling)
    if may_sum_up and _is_as_labelled(first, objects):
        return _Found(objects, [first], is_sure=True)
    if _is_named_total(first, objects):
        return _Found(objects, [first], is_sure=False)
    return _Found(rows, [], is_sure=True)


def _shown(row: Row) -> str:
    return quoted(_label(row) or ", ".join(filter(None, row)))


def without_totals(rows: list[Row], total: bool | None) -> tuple[list[Row], list[str]]:
    """The rows that are objects, and a note on each row that might not be one."""
    if total is False or not rows:
        return rows, []
    bottom = _at_the_bottom(rows)
    top = _at_the_top(bottom.objects)
    for found, which in ((bottom, "the last row"), (top, "it")):
        if not found.is_sure and not total:
            raise ReadingError(
                f"The row {_shown(found.summaries[0])} may be an object, but its numbers sum up "
                f"the other rows. Delete it, or say whether {which} is a total.",
                "total",
            )
    if summaries := top.summaries + bottom.summaries:
        return top.objects, [_LEFT_OUT.format(_shown(row)) for row in summaries]
    last = rows[-1]
    if total:
        return rows[:-1], [f"Left out the last row, {quoted(' '.join(last))}, as a total."]
    if _claim(last) in (_SUM, _MEAN) and any(map(is_number, last)):
        return rows, [_KEPT.format(_shown(last))]
    return rows, []
