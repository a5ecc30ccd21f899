"""Whether a column of cells such as 3/14 holds fractions, days of the year or pairs of numbers."""

import math
import re

from proximity.tables.names import heading_words

_DAY_HEADINGS = frozenset({"birthday", "born", "date", "deadline", "dob", "due"})
_FRACTION_HEADING = re.compile(r"(?i)(?<![a-z])(fraction|grade|marks?\b|prob|ratio|score|share)")
_DAY_OF_YEAR = re.compile(r"[0-3]?\d/[0-3]?\d")
_PADDED_DAY = re.compile(r"0\d/(?![12]0)|\d+/0\d")  # but 08/10 is a mark
_NUMBER_PAIR = re.compile(r"(\d{2,4}) ?/ ?(\d{2,4})")


def is_pair(cell: str) -> bool:
    """A blood pressure such as 120/80 is two numbers. A mark such as 15/20 is a fraction."""
    found = _NUMBER_PAIR.fullmatch(cell)
    return found is not None and int(found[1]) > int(found[2])


def are_days(name: str, cells: list[str]) -> bool:
    """Whether the heading, or a leading zero as in 14/03, shows the cells to be days."""
    if not all(map(_DAY_OF_YEAR.fullmatch, cells)):
        return False
    words = heading_words(name)
    if words & _DAY_HEADINGS or words == {"day"}:
        return True
    return any(map(_PADDED_DAY.match, cells)) and not _FRACTION_HEADING.search(name)


def may_be_days(name: str, cells: list[str]) -> bool:
    """Whether the cells are all days of the year, and would be odd as fractions."""
    if not all(map(_DAY_OF_YEAR.fullmatch, cells)) or _FRACTION_HEADING.search(name):
        return False
    pairs = [tuple(map(int, cell.split("/"))) for cell in cells]
    tops, bottoms = zip(*pairs, strict=True)
    last_month, last_day = sorted([max(tops), max(bottoms)])
    if 0 in tops or last_month > 12 or last_day > 31:
        return False
    if max(tops) > 12 or 1 in bottoms:
        return True
    if len(set(bottoms)) == 1:  # halves, or marks out of ten
        return False
    if any(top > bottom and math.gcd(top, bottom) > 1 for top, bottom in pairs):  # 4/2
        return True
    # Marks and shares have denominators that are small, or that go into one small number.
    return max(bottoms) > 12 and math.lcm(*bottoms) > 60
