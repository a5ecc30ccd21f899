"""A last row is a total only when its label and its numbers both say so."""

import math
import re

from proximity.errors import quoted
from proximity.tables.rows import Row
from proximity.tables.scales import is_word
from proximity.tables.spellings import is_number, value_of

_LABEL = re.compile(
    r"\b(totals?|totale|sum|summe|gesamt|suma|mean|average|avg|all|overall)\b|^[Σ∑]$", re.IGNORECASE
)
_MOST_SUMMARIES = 3


def _label(row: Row) -> str:
    """The row's first word, if it speaks of a total or a mean."""
    label = next(filter(is_word, row), "")
    return label if _LABEL.search(label) else ""


def _sums_up(cell: str, above: list[str], decimal: str) -> bool:
    """Whether a number is the sum or the mean of those above it, to the digits that it shows."""
    values = [value_of(each, decimal) for each in above if is_number(each)]
    stated, total = value_of(cell, decimal), sum(values)
    fraction = re.search(rf"\{decimal}(\d+)", cell)
    last_digit = 10.0 ** -len(fraction[1]) if fraction else 1.0
    if "%" in cell:
        last_digit /= 100
    # Each of the terms may have been rounded too, unless they are counts.
    slack = last_digit / 2 * (math.sqrt(len(values)) if fraction else 1)
    if not values or math.isclose(stated, total, rel_tol=1e-9, abs_tol=slack):
        return bool(values)
    return math.isclose(stated, total / len(values), rel_tol=1e-9, abs_tol=last_digit / 2)


def _is_total(row: Row, objects: list[Row]) -> bool:
    position = row.index(_label(row))
    if len(objects) < 2 or any(other[position] == row[position] for other in objects):
        return False
    agreements = [
        any(_sums_up(cell, [other[k] for other in objects], decimal) for decimal in ".,")
        for k, cell in enumerate(row)
        if is_number(cell)
    ]
    return 2 * sum(agreements) > len(agreements)


def without_totals(rows: list[Row], total: bool | None) -> tuple[list[Row], list[str]]:
    """The rows that are objects, and a note on each last row that might not be one."""
    if total is not None:
        if not total or not rows:
            return rows, []
        return rows[:-1], [f"Left out the last row, {quoted(' '.join(rows[-1]))}, as a total."]
    labelled = 0
    while labelled < min(_MOST_SUMMARIES, len(rows)) and _label(rows[-1 - labelled]):
        labelled += 1
    for count in range(labelled, 0, -1):  # a total and a mean may both stand there
        objects, summaries = rows[:-count], rows[-count:]
        if all(_is_total(row, objects) for row in summaries):
            return objects, [
                f"Left out the row {quoted(_label(row))}, which sums up the rows above it."
                for row in summaries
            ]
    if labelled and any(map(is_number, rows[-1])):
        label = quoted(_label(rows[-1]))
        return rows, [f"Kept the last row, {label}: its numbers do not sum up the rows above it."]
    return rows, []
