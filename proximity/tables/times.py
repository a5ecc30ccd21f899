"""Dates and durations as they are spelled in files.

The patterns tell a date from a code, and show whether its day and month could be swapped. They
also give the value, because pandas' parser, told that days come first, swaps them in 2024-01-02.
"""

import re
from collections.abc import Iterable
from datetime import datetime, timedelta

_MONTH_NAMES = (
    "january february march april may june july august september october november december"
)
_MONTHS = {
    spelling: number
    for number, name in enumerate(_MONTH_NAMES.split(), 1)
    for spelling in (name, name[:3], name[:4])
}
_MONTH = rf"(?P<month>{'|'.join(_MONTHS)})\.?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?"
_YEAR = r"(?P<year>\d{4}|\d\d)"
_FULL_YEAR = r"(?P<year>[12]\d{3})"
_CLOCK = r"(?P<hour>\d\d?):(?P<minute>[0-5]\d)(?::(?P<second>[0-5]\d(?:[.,]\d+)?))?"
_HALF = r"\s?(?P<half>[ap])\.?m\.?"
_ZONE = r"\s?(?:z|utc|gmt)?(?:(?P<zone>[-+]\d\d?)(?::?(?P<zone_minutes>\d\d))?)?"
_TIME = rf"(?:(?:,? |t){_CLOCK}(?:{_HALF})?{_ZONE})?"
_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?"
_DATES = [
    re.compile(_WEEKDAY + day + _TIME, re.IGNORECASE | re.ASCII)
    for day in (
        rf"{_FULL_YEAR}[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)",
        rf"(?P<first>\d\d?)[-/](?P<next>\d\d?)[-/]{_YEAR}",
        rf"(?P<first>\d\d?)\.(?P<next>\d\d?)\.{_FULL_YEAR}",
        rf"(?P<first>\d\d)\.(?P<next>\d\d)\.{_YEAR}",  # but 1.2.10 is a section or a version
        rf"{_DAY}[-/ ]?{_MONTH},?[-/ ]?{_YEAR}",
        rf"{_MONTH}[-/ ]{_DAY}(?:, ?|[-/ ]){_YEAR}",
        rf"{_FULL_YEAR}[-/ ]{_MONTH}[-/ ]{_DAY}",
        rf"{_MONTH}[- ]{_FULL_YEAR}",
        rf"{_FULL_YEAR}-(?P<month>0[1-9]|1[0-2])",
        r"(?P<month>0?[1-9]|1[0-2])/(?P<year>(?:19|20)\d\d)",
    )
]
_AMOUNT = r"\d{1,9}(?:\.\d+)?"
_STOPWATCH = re.compile(
    r"(?:(?P<days>-?\d{1,6}) days?,? \+?)?(?P<hour>\d{1,6}):(?P<minute>[0-5]\d)"
    rf"(?::(?P<second>[0-5]\d))?(?P<fraction>[.,]\d+)?(?:{_HALF})?",
    re.IGNORECASE | re.ASCII,
)
_IN_UNITS = re.compile(  # 5 m is metres
    rf"(?!{_AMOUNT} m$)(?:(?P<days>{_AMOUNT}) ?days?,? ?)?"
    rf"(?:(?P<hours>{_AMOUNT}) ?(?:h|hrs?|hours?),? ?)?"
    rf"(?:(?P<minutes>{_AMOUNT}) ?(?:m|mins?|minutes?),? ?)?"
    rf"(?:(?P<seconds>{_AMOUNT})(?: s|(?<=[a-z]\d)s|(?<=[a-z ]\d\d)s| ?secs?| ?seconds?))?",
    re.ASCII,
)

Parts = dict[str, str]


def _date_parts(cell: str) -> Parts | None:
    for pattern in _DATES:
        if found := pattern.fullmatch(cell):
            return found.groupdict("")
    return None


def is_date(cell: str) -> bool:
    """Whether a cell is spelled as a date is. It may still name a day that does not exist."""
    return len(cell) >= 6 and _date_parts(cell) is not None


def is_duration(cell: str) -> bool:
    """Whether a cell is a length of time, or a time of day."""
    return cell != "" and bool(_STOPWATCH.fullmatch(cell) or _IN_UNITS.fullmatch(cell))


def swappable(cell: str) -> bool:
    """Whether a date's day and month could change places, and give another date."""
    parts = _date_parts(cell) or {}
    if "first" not in parts:
        return False
    first, following = int(parts["first"]), int(parts["next"])
    return first != following and max(first, following) <= 12


def day_orders(cells: Iterable[str]) -> set[bool]:
    """What the cells prove: True if one has its day first, and False if one has its month first."""
    orders = set()
    for parts in filter(None, map(_date_parts, cells)):
        if int(parts.get("first", 0)) > 12:
            orders.add(True)
        elif int(parts.get("next", 0)) > 12:
            orders.add(False)
    return orders


def _earliest_year(short_years: set[int]) -> int:
    """Two-digit years are read so that they lie as close together as they can: 98 before 03."""
    start = min(
        sorted(short_years),
        key=lambda first: max((year - first) % 100 for year in short_years),
        default=0,
    )
    return start + (1900 if start >= 40 else 2000)


def _hour(parts: Parts) -> int:
    hour = int(parts["hour"] or 0)
    if not parts["half"]:
        return hour
    return hour % 12 + (12 if parts["half"].lower() == "p" else 0)


def _moment(parts: Parts, earliest: int, *, day_first: bool) -> datetime | None:
    day, month = parts.get("day", "1"), parts.get("month", "")
    if "first" in parts:
        day, month = parts["first"], parts["next"]
        if not day_first:
            day, month = month, day
    year = int(parts["year"])
    if len(parts["year"]) == 2:
        year = earliest + (year - earliest) % 100
    offset = timedelta(hours=abs(int(parts["zone"] or 0)), minutes=int(parts["zone_minutes"] or 0))
    seconds = timedelta(seconds=float(parts["second"].replace(",", ".") or 0))
    try:
        number = _MONTHS.get(month.lower()) or int(month)
        local = datetime(year, number, int(day), _hour(parts), int(parts["minute"] or 0)) + seconds
        return local + offset if parts["zone"].startswith("-") else local - offset
    except (ValueError, OverflowError):
        return None


def date_values(cells: list[str], *, day_first: bool) -> list[datetime | None]:
    """Each cell's moment, in UTC if it names a zone, and None if there is no such date.

    >>> [str(each) for each in date_values(["2 Jan 2024", "3/1/24 2:30 pm"], day_first=True)]
    ['2024-01-02 00:00:00', '2024-01-03 14:30:00']
    """
    found = [_date_parts(cell) for cell in cells]
    short_years = {int(parts["year"]) for parts in found if parts and len(parts["year"]) == 2}
    earliest = _earliest_year(short_years)
    return [_moment(parts, earliest, day_first=day_first) if parts else None for parts in found]


def _length(cell: str, *, minutes_first: bool) -> timedelta | None:
    if found := _STOPWATCH.fullmatch(cell):
        parts = found.groupdict("")
        hours, minutes, seconds = _hour(parts), int(parts["minute"]), int(parts["second"] or 0)
        if minutes_first and not parts["second"] and not parts["half"]:
            hours, minutes, seconds = 0, hours, minutes
        fraction = float(parts["fraction"].replace(",", ".") or 0)
        return timedelta(int(parts["days"] or 0), seconds + fraction, hours=hours, minutes=minutes)
    if found := _IN_UNITS.fullmatch(cell):
        amounts = {unit: float(amount) for unit, amount in found.groupdict("0").items()}
        return timedelta(**amounts) if max(amounts.values()) < 10**7 else None
    return None


def duration_values(cells: list[str]) -> list[timedelta | None]:
    """Each cell's length. 12:30 is hours and minutes, unless the column times a race.

    >>> [each.total_seconds() for each in duration_values(["59:30", "1:00:05", "2 min"])]
    [3570.0, 3605.0, 120.0]
    """
    clocks = filter(None, map(_STOPWATCH.fullmatch, cells))
    short = [found for found in clocks if not found["second"]]
    minutes_first = any(int(found["hour"]) > 24 or found["fraction"] for found in short)
    return [_length(cell, minutes_first=minutes_first) for cell in cells]
