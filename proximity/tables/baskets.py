"""Lines that each list some items. They become a table with a yes/no column for each item."""

import re
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import chain, dropwhile

from proximity.errors import InputError, counted, quoted
from proximity.tables.labels import as_labels
from proximity.tables.limits import check_cells
from proximity.tables.names import says_id
from proximity.tables.rows import Cells, Row, filled, main_block, usual_width
from proximity.tables.spellings import is_number

_SAMPLE_LINES = 1000
_LEAST_UNSORTED = 8
_NAMED = re.compile(r"([^\t:]+?(?=\t|: |  )|[A-Za-z]?\d+(?= )):?\s*(\S.*)")  # T1: bread


def _starts_with_heading(lines: list[Row]) -> bool:
    """A first line none of whose items comes again, where most items do."""
    if _with_names_apart(lines[1:]) != lines[1:]:  # TID Items over T1 bread, milk
        return not _NAMED.fullmatch(lines[0][0]) or says_id(lines[0][0])
    later = Counter(item for line in lines[1:] for item in line if item)
    is_apart = not any(item in later for item in lines[0])
    return is_apart and len(lines) > 2 and 2 * len(later) <= later.total()


def _starts_with_names(lines: list[Row]) -> bool:
    firsts = {line[0] for line in lines}
    others = {item for line in lines for item in line[1:]}
    return len(lines) > 2 and len(firsts) == len(lines) and firsts.isdisjoint(others)


def _with_names_apart(lines: list[Row]) -> list[Row]:
    """Textbooks set a basket's name apart from its first item with a colon or a space."""
    found = [_NAMED.fullmatch(line[0]) for line in lines]
    if len({each[1] for each in found if each}) < len(lines):
        return lines
    return [(*each.groups(), *line[1:]) for each, line in zip(found, lines, strict=True) if each]


def _are_ragged_numbers(lines: list[Row], width: int) -> bool:
    """A table with slips has a header, or is short and unsorted. Items' numbers come sorted."""
    top, *later = (line[: filled(line)] for line in lines)
    if not all(item.isdecimal() for line in later for item in line):
        return False
    if len(top) == width and not any(map(is_number, top)):
        return True
    are_sorted = all(list(line) == sorted(line, key=float) for line in later)
    return len(lines) < _LEAST_UNSORTED and not are_sorted


def are_baskets(rows: list[Row]) -> bool:
    """Whether lines differ much in length, and their items recur in different places."""
    lines = main_block(rows[:_SAMPLE_LINES])
    lengths = Counter(map(filled, lines))
    if len(lengths) < 3 or max(lengths.values()) > 0.7 * len(lines):
        return False
    if any("" in line[: filled(line)] for line in lines):
        return False
    width = usual_width(lines)
    is_padded = any(len(line) == width and filled(line) < width for line in lines)
    top, *later = dropwhile(lambda line: len(line) != width, lines)
    if is_padded and all(top) and set(top).isdisjoint(chain.from_iterable(later)):
        return False  # a header, over a table whose last columns have gaps
    numbers = {item for line in lines for item in set(line) if is_number(item)}
    if not all(map(str.isdigit, numbers)):
        return False
    if numbers and _are_ragged_numbers(lines, width):
        return False
    return _items_move([line[: filled(line)] for line in lines], numbers, is_padded=is_padded)


def _items_move(lines: list[Row], numbers: set[str], *, is_padded: bool) -> bool:
    """Whether the same items come in different places, as they would not in a table's columns."""
    lengths = Counter(map(len, lines))
    lines = _with_names_apart(lines)
    if _starts_with_names(lines):
        lines = [line[1:] for line in lines]
    if sum(len(set(line)) < len(line) for line in lines) > len(lines) / 10:
        return False
    places = defaultdict(set)
    for line in lines:
        for place, item in enumerate(line):
            places[item].add(place)
    if is_padded and not numbers.isdisjoint(places):
        return False
    moving = sum(len(places[item]) > 1 for line in lines for item in line)
    if 3 * moving >= sum(map(len, lines)):
        return True
    # A few baskets from a large shop share few items, but most of those that they share move.
    counts = Counter(chain.from_iterable(lines))
    recurring = sum(count for count in counts.values() if count > 1)
    is_varied = len(lengths) > 3 and max(lengths.values()) <= len(lines) / 2
    return is_varied and not numbers and 3 * moving > 2 * recurring


def basket_cells(cells: Cells) -> Cells:
    """The baskets as a table, with the items in the order in which they first come."""
    lines = [tuple(filter(None, row)) for row in cells.rows if row]
    notes = []
    header = _starts_with_heading(lines) if cells.options.header is None else cells.options.header
    if header:
        heading = " ".join(lines.pop(0))
        notes.append(f"Left out the heading {quoted(heading)}.")
    if not lines:
        raise InputError("There is a header, but no rows under it.")
    lines = _with_names_apart(lines)
    chosen = cells.options.row_names
    has_names = _starts_with_names(lines) if chosen is None else bool(chosen)
    contents = [line[1:] if has_names else line for line in lines]
    written = [item for line in contents for item in line]
    item_of = dict(zip(written, as_labels(written), strict=True))
    items = tuple(dict.fromkeys(filter(None, item_of.values())))
    if not items:
        raise InputError("The baskets hold no items.")
    check_cells(len(items) * len(lines))
    rows = [items]
    for line in contents:
        held = {item_of[item] for item in line}
        rows.append(tuple("yes" if item in held else "no" for item in items))
    if has_names:
        names = ["", *(line[0] for line in lines)]
        rows = [(name, *row) for name, row in zip(names, rows, strict=True)]
    notes.append(f"Each line is a basket, and each of {counted(len(items), 'item')} is a column.")
    options = replace(cells.options, baskets=True, header=header, row_names=has_names)
    declared = dict.fromkeys(items, "binary")
    return replace(
        cells, rows=rows, options=options, notes=(*cells.notes, *notes), declared=declared
    )
