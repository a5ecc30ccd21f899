"""A column as categories, and the one way to write and read an ordinal column's levels."""

import re
from collections import Counter
from collections.abc import Container, Sequence

from proximity.tables.spellings import is_number, value_of

_QUOTED = re.compile(r'(?<![^\s,;<])"((?:[^"]|"")*+)"(?![^\s,;<])')
# Between two levels, and so not the sign in <18.
_LESS_THAN = re.compile(r"(?<=[^\s,<])\s*+<|\s(?:≤|→|->)\s")
_GREATER_THAN = re.compile(r"(?<=[^\s,>])(?:\s+[>≥]\s|>(?=[^\W\d]))")


def as_labels(column: list[str], missing: Container[str] = ("", "?")) -> list[str | None]:
    """Red, red and RED are one category, as are No and no. But a and A, or Aa and aa, are two."""
    usual: dict[str, str] = {}
    known: dict[str, str | None] = {}
    for cell, _ in Counter(column).most_common():
        lower = cell.lower().replace("\u00a0", " ")
        is_long = len(cell) > 2 or lower == "no"
        if cell in missing:
            known[cell] = None
        elif is_long and cell in (cell.lower(), cell.upper(), cell.title(), cell.capitalize()):
            known[cell] = usual.setdefault(lower, cell)
        else:
            known[cell] = cell
    return [known[cell] for cell in column]


def read_levels(text: str) -> list[str]:
    """Levels as typed, with semicolons, <, commas or spaces between them, and perhaps in quotes.

    The lowest comes first in the result, even if they were typed as L > M > S.

    >>> read_levels("S<M<L"), read_levels("<18, 18-65, >65"), read_levels('"a, b" < c')
    (['S', 'M', 'L'], ['<18', '18-65', '>65'], ['a, b', 'c'])
    """
    masked = _QUOTED.sub(lambda found: "x" * len(found[0]), text)
    if ";" in masked:
        between = re.compile(";")
    elif _LESS_THAN.search(masked):
        between = _LESS_THAN
    elif "," not in masked and _GREATER_THAN.search(masked):
        between = _GREATER_THAN
    else:
        between = re.compile("," if "," in masked else r"\s+")
    levels, start = [], 0
    for end, following in [*(found.span() for found in between.finditer(masked)), (len(text), 0)]:
        level = text[start:end].strip()
        inside = _QUOTED.fullmatch(level)
        levels.append(inside[1].replace('""', '"') if inside else level)
        start = following
    if between is _GREATER_THAN:
        levels.reverse()
    return [level for level in levels if level]


def write_levels(levels: Sequence[str]) -> str:
    """Levels in the plainest form that `read_levels` reads back.

    >>> write_levels(["S", "M"]), write_levels(["1,5", "2,5"]), write_levels(["a;b", "c"])
    ('S, M', '1,5; 2,5', '"a;b", "c"')
    """
    for between in (", ", "; "):
        if len(levels) > 1 and read_levels(between.join(levels)) == list(levels):
            return between.join(levels)
    return ", ".join('"' + level.replace('"', '""') + '"' for level in levels)


def _band(level: str) -> tuple[float, int] | None:
    """Where a level such as <18, 18-65 or >65 starts."""
    if is_number(level):
        return value_of(level, ","), 0
    found = re.match(r"([<≤>≥]?)=?\s*(\d+(?:\.\d+)?)(?:$|\s*[-–+]|\s+to\s)", level)
    if not found:
        return None
    side = {"<": -1, "≤": -1, "": 0, ">": 1, "≥": 1}[found[1]]
    return float(found[2]), side


def levels_in(typed: str, column: list[str]) -> list[str]:
    """Ordinal levels as typed. Without any, the column's own: numbers rising, or as they come."""
    if levels := read_levels(typed):
        return levels
    found = list(dict.fromkeys(filter(None, as_labels(column))))
    bands = {level: band for level in found if (band := _band(level))}
    return sorted(bands, key=bands.__getitem__) if len(bands) == len(found) else found
