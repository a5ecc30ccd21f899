"""Numbers as they are spelled in files: decimal commas, grouped thousands, units of money."""

import re
from collections.abc import Iterable

MISSING = frozenset({"", "?", "na", "n/a", "nan", "null", "#n/a", "<na>"})
MISSING_NUMBER = MISSING | {"-", "–", "—", ".", "..", "none"}

_GAP = "[ \u00a0\u202f\u2009'’]"
_BODY = (
    rf"[1-9]\d{{0,2}}(?:(?:,\d{{3}})+(?:\.\d*)?|(?:\.\d{{3}})+(?:,\d*)?|(?:{_GAP}\d{{3}})+(?:[.,]\d*)?)"
    r"|(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:[eE][-+−]?\d+)?|\d+/0*[1-9]\d*"
)
_NUMBER = re.compile(rf"([-+−–(]?)[$€£¥]?\s?([-−]?)({_BODY})\s?([%$€£¥]?)(\)?)", re.ASCII)
_EITHER_WAY = re.compile(r"[1-9]\d{0,2}([.,])\d{3}")
_GAPS = re.compile(_GAP)


def _parts(cell: str) -> re.Match[str] | None:
    found = _NUMBER.fullmatch(cell.replace("\u00a0", " ")) if len(cell) <= 60 else None
    return found if found and (found[1] == "(") == bool(found[5]) else None


def is_number(cell: str) -> bool:
    """Whether a cell spells a number under some convention."""
    return _parts(cell) is not None


def doubtful_mark(cell: str) -> str:
    """The mark in a number such as 1,234, which may be a decimal mark or group thousands."""
    found = (parts := _parts(cell)) and _EITHER_WAY.fullmatch(parts[3])
    return found[1] if found else ""


def _decimal_mark(body: str) -> str:
    marks = re.sub(r"[^.,]", "", body)
    if not marks or _EITHER_WAY.fullmatch(body):
        return ""
    return marks[-1] if marks.count(marks[-1]) == 1 else ".,".replace(marks[-1], "")


def decimal_marks(cells: Iterable[str]) -> set[str]:
    """The decimal marks that the cells prove to be in use."""
    found = (_parts(cell) for cell in cells if "," in cell or "." in cell)
    return {_decimal_mark(parts[3]) for parts in found if parts} - {""}


def value_of(cell: str, decimal: str) -> float:
    """A number's value, NaN if it is not one. `decimal` settles only the doubtful spellings.

    >>> value_of("1.234,5", "."), value_of("1,234", "."), value_of("1,234", ",")
    (1234.5, 1234.0, 1.234)
    """
    if not (parts := _parts(cell)):
        return float("nan")
    sign, inner_sign, body, unit, _ = parts.groups()
    mark = _decimal_mark(body) or decimal
    digits = _GAPS.sub("", body).replace(".,".replace(mark, ""), "").replace(",", ".")
    top, _, bottom = digits.replace("−", "-").partition("/")
    value = float(top) / float(bottom or 1) / (100 if unit == "%" else 1)
    return -value if inner_sign or sign not in ("", "+") else value
