"""Rows that sum up the others, and so are no objects.

The numbers must say so. A row is left out if its label or its lack of a name says so too, and is
asked about if only the numbers do.
"""

import re
from typing import NamedTuple

from proximity.errors import quoted
from proximity.tables.names import is_run
from proximity.tables.options import ReadingError
from proximity.tables.rows import Row
from proximity.tables.spellings import is_number
from proximity.tables.summaries import (
    MEAN,
    SUM,
    claim_of,
    column_of,
    is_as_labelled,
    is_bare_summary,
    label_of,
    telling_sums,
)

# Under a row that is borne out, these are taken on trust.
_TRUSTED = re.compile(r"(?i)(min|max)\w*|median|mode|count|range|var(iance)?|s\.?t?d\.?|st.*dev.*")
_FULL_MARKS = re.compile(r"(?i)points possible|out of|(max\.?|maximum|full) (marks?|points|score)")
_ALSO_NAMES = ("Max", "Min", "N", "n")
_MOST_SUMMARIES = 8
_MOST_UNKNOWN = 2  # rows under a total. More are likelier to be a further group of objects.
# Under fewer rows, a last row with or without a blank may well be their sum by chance.
_LEAST_WITH_BLANK, _LEAST_WITHOUT = 3, 5
# Every table is checked, and adding up a long one would slow its reading.
_MOST_SUMMED, _MOST_SUMMED_BY_NAME = 5000, 500
_LEFT_OUT = "Left out the row {}, which is a summary and not an object."
_KEPT = "Kept the last row, {}: its numbers do not sum up the rows above it."


class _Found(NamedTuple):
    objects: list[Row]
    summaries: list[Row]
    is_sure: bool


def _lacks_name(row: Row, objects: list[Row]) -> bool:
    """Whether a row starts with a blank where each of the others has a name or a serial number."""
    blanks = row.index(next(filter(None, row)))
    columns = [column_of(objects, k) for k in range(blanks)]
    different = [cells for cells in columns if len(set(cells) - {""}) == len(cells)]
    return any(is_run(cells) or not any(map(is_number, cells)) for cells in different)


def _is_sure(summaries: list[Row], objects: list[Row]) -> bool:
    """Whether rows whose numbers sum up the objects cannot be objects themselves."""
    first = summaries[0]
    if label := label_of(first):
        return len(summaries) > 1 or label not in _ALSO_NAMES
    has_sums = len(telling_sums(first, objects)) > 1 and len(objects) >= _LEAST_WITH_BLANK
    return has_sums and (_lacks_name(first, objects) or any(map(label_of, summaries)))


def _digits(cells: set[str]) -> int:
    """How many digits would have had to agree by chance."""
    return sum(len(re.sub(r"\D", "", cell).strip("0")) for cell in cells)


def _is_suspect(row: Row, objects: list[Row]) -> bool:
    """Whether a row that sums up the objects is unlikely to do so by chance."""
    if label_of(row):
        return not set(filter(is_number, row)) <= {"0", "1"}
    if _lacks_name(row, objects):
        return True
    sums = telling_sums(row, objects)
    if "" in row:
        return len(sums) > 1 and len(objects) >= _LEAST_WITH_BLANK
    # A far point among small whole numbers, such as (8, 9), is their sum now and then.
    return len(sums) > 1 and _digits(sums) > 2 and len(objects) >= _LEAST_WITHOUT


def _is_named_total(row: Row, objects: list[Row]) -> bool:
    """Whether a row with any name, such as World, holds sums that are too exact for chance."""
    if not _LEAST_WITH_BLANK <= len(objects) <= _MOST_SUMMED_BY_NAME or not label_of(row):
        return False
    numbers = tuple(cell if is_number(cell) else "" for cell in row)
    if not is_bare_summary(numbers, objects):
        return False
    sums = telling_sums(numbers, objects)
    return len(sums) > 1 and _digits(sums) > 4


def _sums_up(row: Row, objects: list[Row]) -> bool:
    if label_of(row):
        return is_as_labelled(row, objects)
    return len(objects) <= _MOST_SUMMED and is_bare_summary(row, objects)


def _is_known(row: Row, objects: list[Row]) -> bool:
    """Whether a row under a summary is one too."""
    return any(map(_TRUSTED.fullmatch, row[:3])) or _sums_up(row, objects)


def _is_telling(row: Row, objects: list[Row]) -> bool:
    """Whether a row can hardly be a total or mean by chance, as Average or Mean Girls may."""
    if claim_of(row) is SUM:
        return len(objects) > 1
    has_numbers = len(list(filter(is_number, row))) > 1
    return claim_of(row) is MEAN and has_numbers and len(objects) >= _LEAST_WITH_BLANK


def _as_subtotal(row: Row) -> Row:
    """A row from its word for a total on, which may follow a group's name. Empty if it has none."""
    for position, cell in enumerate(row[:3]):
        if re.search(SUM.label, cell, re.IGNORECASE):
            return ("",) * position + row[position:]
    return ()


def _after_groups(rows: list[Row]) -> _Found:
    """The subtotals of two or more groups of rows."""
    objects: list[Row] = []
    subtotals: list[Row] = []
    group_start = 0
    for row in rows if len(rows) <= _MOST_SUMMED_BY_NAME else ():
        subtotal = _as_subtotal(row)
        if subtotal and is_as_labelled(subtotal, objects[group_start:]):
            subtotals.append(subtotal)
            group_start = len(objects)
        else:
            objects.append(row)
    if len(subtotals) < 2:
        return _Found(rows, [], is_sure=True)
    return _Found(objects, subtotals, is_sure=True)


def _at_the_bottom(rows: list[Row]) -> _Found:
    for count in range(min(_MOST_SUMMARIES, len(rows) - 2), 0, -1):
        objects, summaries = rows[:-count], rows[-count:]
        first, *others = summaries
        if others and all(first) and not label_of(first):
            continue  # adding up every table several times would be slow
        if not _sums_up(first, objects):
            continue
        unknown = [row for row in others if not _is_known(row, objects)]
        if not unknown and _is_sure(summaries, objects):
            return _Found(objects, summaries, is_sure=True)
        is_likely = _is_telling(first, objects) if unknown else _is_suspect(first, objects)
        if is_likely and len(unknown) <= _MOST_UNKNOWN:
            return _Found(objects, summaries, is_sure=False)
    if _is_named_total(rows[-1], rows[:-1]):
        return _Found(rows[:-1], rows[-1:], is_sure=False)
    return _Found(rows, [], is_sure=True)


def _at_the_top(rows: list[Row]) -> _Found:
    """Official statistics put their total first, and a gradebook its full marks."""
    first, *objects = rows
    is_full_marks = len(objects) > 1 and _FULL_MARKS.fullmatch(label_of(first))
    if is_full_marks or (_is_telling(first, objects) and is_as_labelled(first, objects)):
        return _Found(objects, [first], is_sure=True)
    if _is_named_total(first, objects):
        return _Found(objects, [first], is_sure=False)
    return _Found(rows, [], is_sure=True)


def _shown(row: Row) -> str:
    return quoted(label_of(row) or ", ".join(filter(None, row)))


def without_totals(rows: list[Row], total: bool | None) -> tuple[list[Row], list[str]]:
    """The rows that are objects, and a note on each row that might not be one."""
    if total is False or not rows:
        return rows, []
    groups = _after_groups(rows)
    bottom = _at_the_bottom(groups.objects)
    top = _at_the_top(bottom.objects)
    for found, which in ((bottom, "the last row"), (top, "it")):
        if not found.is_sure and not total:
            raise ReadingError(
                f"The row {_shown(found.summaries[-1])} may be an object, or may only sum up the "
                f"other rows. Delete it, or say whether {which} is a total.",
                "total",
            )
    if summaries := top.summaries + groups.summaries + bottom.summaries:
        notes = (_LEFT_OUT.format(_shown(row)) for row in summaries)
        return top.objects, list(dict.fromkeys(notes))
    last = rows[-1]
    if total:
        return rows[:-1], [f"Left out the last row, {quoted(' '.join(last))}, as a total."]
    if claim_of(last) in (SUM, MEAN) and any(map(is_number, last)):
        return rows, [_KEPT.format(_shown(last))]
    return rows, []
