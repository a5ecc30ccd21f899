"""The one way to write and read an ordinal column's levels."""

import re
from collections.abc import Sequence

from proximity.tables.labels import as_labels
from proximity.tables.spellings import is_number, value_of

_QUOTED = re.compile(r'(?<![^\s,;<])"((?:[^"]|"")*+)"(?![^\s,;<])')
# Between two levels, and so not the sign in <18.
_LESS_THAN = re.compile(r"(?<=[^\s,<])\s*+<|\s(?:≤|→|->)\s")
_GREATER_THAN = re.compile(r"(?<=[^\s,>])(?:\s+[>≥]\s|>(?=[^\W\d]))")


def _between_levels(text: str) -> re.Pattern[str]:
    if ";" in text:
        return re.compile(";")
    if _LESS_THAN.search(text):
        return _LESS_THAN
    if "," in text:
        return re.compile(",")
    return _GREATER_THAN if _GREATER_THAN.search(text) else re.compile(r"\s+")


def _without_quotes(level: str) -> str:
    inside = _QUOTED.fullmatch(level)
    return inside[1].replace('""', '"') if inside else level


def read_levels(text: str) -> list[str]:
    """Levels as typed, with semicolons, <, commas or spaces between them, and perhaps in quotes.

    The lowest comes first in the result, even if they were typed as L > M > S.

    >>> read_levels("S<M<L"), read_levels("<18, 18-65, >65"), read_levels('"a, b" < c')
    (['S', 'M', 'L'], ['<18', '18-65', '>65'], ['a, b', 'c'])
    """
    masked = _QUOTED.sub(lambda found: "x" * len(found[0]), text)
    between = _between_levels(masked)
    # Each level lies between the end of one mark and the start of the next.
    marks = list(between.finditer(masked))
    starts = [0, *(mark.end() for mark in marks)]
    ends = [*(mark.start() for mark in marks), len(text)]
    levels = [
        _without_quotes(text[start:end].strip()) for start, end in zip(starts, ends, strict=True)
    ]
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
    levels = read_levels(typed)
    if levels:
        return levels
    found = list(dict.fromkeys(filter(None, as_labels(column))))
    bands = {}
    for level in found:
        band = _band(level)
        if band is None:
            return found
        bands[level] = band
    return sorted(found, key=bands.__getitem__)
