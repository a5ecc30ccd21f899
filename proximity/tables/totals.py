"""A last row is a total only when its numbers say so, and its label says so too or is absent."""

import math
import re

from proximity.errors import quoted
from proximity.tables.options import ReadingError
from proximity.tables.rows import Row
from proximity.tables.scales import is_word
from proximity.tables.spellings import is_number, value_of

_SAYS_SUM = re.compile(r"\b(totals?|totale|sum|summe|gesamt|suma)\b|^[Σ∑]$", re.IGNORECASE)
_SAYS_MEAN = re.compile(
    r"\b(means?|averages?|avg|mittelwert|durchschnitt|moyenne|promedio|overall)\b|^all$",
    re.IGNORECASE,
)
_STATISTIC = re.compile(r"(?i)(min|max)\w*|median|mode|count|range|variance|s\.?t?d\.?|st.*dev.*")
_MOST_SUMMARIES = 8
# Under fewer rows, a last row with or without a blank may well be their sum by chance.
_LEAST_WITH_BLANK, _LEAST_WITHOUT = 3, 5
_MOST_SUMMED = 5000  # every table is checked, and adding up a long one would slow its reading
_LEFT_OUT = "Left out the row {}, which sums up the rows above it."


def _label(row: Row) -> str:
    """The row's first word, if it speaks of a total or a mean."""
    label = next(filter(is_word, row), "")
    return label if _SAYS_SUM.search(label) or _SAYS_MEAN.search(label) else ""


def _summary(cell: str, above: list[str]) -> str:
    """What a number is of those above it, to the digits that it shows: "sum", "mean" or ""."""
    numbers = list(filter(is_number, above))
    if not numbers:
        return ""
    for decimal in ".,":
        stated, total = value_of(cell, decimal), sum(value_of(each, decimal) for each in numbers)
        fraction = re.search(rf"\{decimal}(\d+)", cell)
        rounding = 0.5 / 10 ** len(fraction[1]) if fraction else 0.5
        if "%" in cell:
            rounding /= 100
        # Each of the terms may have been rounded too, unless they are counts.
        slack = rounding * math.sqrt(len(numbers)) if fraction else rounding
        if math.isclose(stated, total, abs_tol=slack):
            return "sum"
        if math.isclose(stated, total / len(numbers), abs_tol=rounding):
            return "mean"
    return ""


def _is_total(row: Row, objects: list[Row]) -> bool:
    label = _label(row)
    position = row.index(label)
    if len(objects) < 2 or any(other[position] == label for other in objects):
        return False
    found = [
        _summary(cell, [other[k] for other in objects])
        for k, cell in enumerate(row)
        if is_number(cell)
    ]
    is_as_labelled = "sum" in found or _SAYS_MEAN.search(label) is not None
    return is_as_labelled and 2 * found.count("") < len(found)


def _is_bare_total(row: Row, objects: list[Row]) -> bool:
    """Whether a row with no label holds sums, as AutoSum leaves them. If in doubt, it asks."""
    if not 2 <= len(objects) <= _MOST_SUMMED or not all(map(is_number, filter(None, row))):
        return False
    written, sums = [k for k, cell in enumerate(row) if cell], set()
    for k in written:
        above = [other[k] for other in objects]
        summary = _summary(row[k], above)
        if not summary:
            return False
        # A 0 or a 1 is easily a sum by chance, and so is any number that its column already has.
        if summary == "sum" and row[k] not in ("0", "1", *above):
            sums.add(row[k])
    are_sums = len(sums) > 1
    over_blanks = [{other[k] for other in objects} - {""} for k in range(written[0])]
    names = [cells for cells in over_blanks if len(cells) == len(objects)]
    if names and are_sums and len(objects) >= _LEAST_WITH_BLANK:
        return True
    lacks_name = any(all(map(is_word, cells)) for cells in names)
    least = _LEAST_WITH_BLANK if "" in row else _LEAST_WITHOUT
    if lacks_name or (are_sums and len(objects) >= least):
        raise ReadingError(
            f"The last row, {quoted(', '.join(filter(None, row)))}, has no name, and its numbers "
            "sum up the rows above it. Delete it, or say whether the last row is a total.",
            "total",
        )
    return False


def without_totals(rows: list[Row], total: bool | None) -> tuple[list[Row], list[str]]:
    """The rows that are objects, and a note on each last row that might not be one."""
    if total is not None:
        if not total or not rows:
            return rows, []
        return rows[:-1], [f"Left out the last row, {quoted(' '.join(rows[-1]))}, as a total."]
    for count in range(min(_MOST_SUMMARIES, len(rows)), 0, -1):  # several may stand there
        objects, summaries = rows[:-count], rows[-count:]
        # Under a true total or mean, an SD is taken on trust. Above one, Max is a name.
        others = [row for row in summaries[1:] if not any(map(_STATISTIC.fullmatch, row[:3]))]
        if all(_label(row) and _is_total(row, objects) for row in [summaries[0], *others]):
            labels = [quoted(next(filter(is_word, row))) for row in summaries]
            return objects, [_LEFT_OUT.format(label) for label in labels]
    if rows and _is_bare_total(rows[-1], rows[:-1]):
        return rows[:-1], [_LEFT_OUT.format(quoted(", ".join(filter(None, rows[-1]))))]
    if rows and _label(rows[-1]) and any(map(is_number, rows[-1])):
        label = quoted(_label(rows[-1]))
        return rows, [f"Kept the last row, {label}: its numbers do not sum up the rows above it."]
    return rows, []
