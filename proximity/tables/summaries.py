"""Whether a row's numbers are a statistic of some other rows, such as their sum."""

import math
import re
import statistics
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from proximity.tables.rows import Row, mostly
from proximity.tables.scales import is_word
from proximity.tables.spellings import doubtful_mark, is_number, plain_values, value_of


class Statistic(NamedTuple):
    label: str  # a pattern
    of: Callable[[list[float]], float]


def _deviation(values: list[float]) -> float:
    return float(np.std(values, ddof=1)) if len(values) > 1 else math.nan


SUM = Statistic(r"\b((sub)?totals?|totale|sum|summe|gesamt|suma)\b|^[Σ∑]$", sum)
MEAN = Statistic(
    r"\b(means?|averages?|avg|mittelwert|(durch)?schnitt|moyenne|promedio|overall)\b"
    r"|^all\b|^m[eé]dia$",
    lambda values: sum(values) / len(values),
)
_STATISTICS = (
    SUM,
    MEAN,
    Statistic(r"\bmedian\b", statistics.median),
    Statistic(r"^(min(imum)?|lowest)\b", min),
    Statistic(r"^(max(imum)?|highest)\b", max),
    Statistic(r"^(count|n)$", len),
    Statistic(r"^range$", lambda values: max(values) - min(values)),
    Statistic(r"^(s\.?t?d\.?|st.*dev.*)$", _deviation),
)


def label_of(row: Row) -> str:
    """A row's first cell of text."""
    return next(filter(is_word, row), "")


def claim_of(row: Row) -> Statistic | None:
    """The statistic that a row's label speaks of."""
    label = label_of(row)
    return next((each for each in _STATISTICS if re.search(each.label, label, re.IGNORECASE)), None)


def _readings(cell: str, column: list[str]) -> Iterator[tuple[str, list[float]]]:
    """A column's numbers, under each decimal mark that may be meant."""
    if not doubtful_mark(cell) and (plain := plain_values([cell, *filter(None, column)])):
        yield ".", plain[1:]
        return
    numbers = list(filter(is_number, column))
    for decimal in ".,":
        yield decimal, [value_of(each, decimal) for each in numbers]


def _holds(statistic: Statistic, cell: str, column: list[str]) -> bool:
    """Whether a number is that statistic of a column, to the digits that it shows."""
    for decimal, values in _readings(cell, column):
        fraction = re.search(rf"\{decimal}(\d+)", cell)
        slack = 0.5 / 10 ** len(fraction[1]) if fraction else 0.5
        if "%" in cell:
            slack /= 100
        if fraction and statistic is SUM:  # each term may have been rounded too
            slack *= math.sqrt(len(values))
        if values and math.isclose(value_of(cell, decimal), statistic.of(values), abs_tol=slack):
            return True
    return False


def column_of(rows: list[Row], position: int) -> list[str]:
    """The cells at one position of each row."""
    return [row[position] for row in rows]


def is_as_labelled(row: Row, objects: list[Row]) -> bool:
    """Whether a row's label names a statistic, and its numbers bear that out."""
    claim, label = claim_of(row), label_of(row)
    if claim is None or label in column_of(objects, row.index(label)):
        return False
    numbers = [(cell, column_of(objects, k)) for k, cell in enumerate(row) if is_number(cell)]
    if claim not in (SUM, MEAN):
        return bool(numbers) and all(_holds(claim, *number) for number in numbers)
    # A row of totals often gives a price's mean, and one that says Overall may hold sums.
    if claim is SUM and not any(_holds(SUM, *number) for number in numbers):
        return False
    return mostly(lambda number: _holds(SUM, *number) or _holds(MEAN, *number), numbers)


def is_bare_summary(row: Row, objects: list[Row]) -> bool:
    """Whether a row holds nothing but sums and means, as AutoSum leaves them."""
    if not all(map(is_number, filter(None, row))):
        return False
    numbers = ((cell, column_of(objects, k)) for k, cell in enumerate(row) if cell)
    return all(_holds(SUM, *number) or _holds(MEAN, *number) for number in numbers)


def telling_sums(row: Row, objects: list[Row]) -> set[str]:
    """A row's different sums, without those that come easily by chance: 0, 1, or a term's value."""
    numbers = ((cell, column_of(objects, k)) for k, cell in enumerate(row) if cell)
    return {
        cell
        for cell, column in numbers
        if cell not in ("0", "1", *column) and _holds(SUM, cell, column)
    }
