"""How files spell numbers, gaps, yes and no, and text that must not become a formula."""

import math
import re
from collections.abc import Iterable

from proximity.errors import InputError
from proximity.working.typed import read_cell

_FAILED_FORMULAS = ("#n/a", "#div/0!", "#value!", "#ref!", "#num!", "#name?", "#null!")
MISSING = frozenset({"", "?", "na", "n/a", "nan", "null", "<na>", *_FAILED_FORMULAS})
GAP_DASHES = frozenset({"-", "--", "–", "—", "−", ".", ".."})  # gaps where they stand among numbers
YES_NO = {"y": True, "yes": True, "true": True, "n": False, "no": False, "false": False}
BITS = YES_NO | {"1": True, "1.0": True, "t": True, "0": False, "0.0": False, "f": False}
# What a spreadsheet would run, after any apostrophes that already guard it.
FORMULA = re.compile(r"'*(?:\s*[-=+@]|[\t\r\n])")

_GAP = "[ \u00a0\u202f\u2009'’]"
_BODY = (
    r"[1-9]\d?(?:,\d\d)+,\d{3}(?:\.\d*)?|"  # as India groups digits
    rf"[1-9]\d{{0,2}}(?:(?:,\d{{3}})+(?:\.\d*)?|(?:\.\d{{3}})+(?:,\d*)?|(?:{_GAP}\d{{3}})+(?:[.,]\d*)?)"
    r"|(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:[eE][-+−]?\d+)?|\d+/0*[1-9]\d*"
    r"|\d+(?:\.\d\d?)? / [1-9]\d*"  # a score, as Google Forms writes it
)
_NUMBER = re.compile(rf"([-+−–(]?)[$€£¥₹]?\s?([-−]?)({_BODY})\s?([%$€£¥₹]?)(\)?)", re.ASCII)
_ACCOUNTING = re.compile(r"[$€£¥₹] *(?:-|(\([\d.,]+\)))")  # Excel writes 0 as $- and −5 as $(5)
_EITHER_WAY = re.compile(r"[1-9]\d{0,2}([.,])\d{3}")
_OTHER_MARK = {".": ",", ",": "."}
_GAPS = re.compile(_GAP)
_PLAIN_NUMBERS = re.compile(r"[-+.\deE]*", re.ASCII)
_ROOT_OR_FRACTION = re.compile(r"√|sqrt|[¼-¾⅐-⅞]|\d\^|\d\s?×\s?10[⁻⁰¹²³⁴-⁹]")
_BOUND = re.compile(r"(?:[<>]=?|[≤≥~≈])\s*(.+)|(.+?)\s*[+*?]+")
_LOOKS_LIKE_DIGITS = str.maketrans("OolI·", "0011.")


def _parts(cell: str) -> re.Match[str] | None:
    spaced = cell.replace("\u00a0", " ").replace("\u202f", " ")
    found = _NUMBER.fullmatch(spaced) if len(cell) <= 60 else None
    if found is None:
        money = _ACCOUNTING.fullmatch(spaced)
        return _parts(money[1] or "0") if money else None
    opens, closes = found[1] == "(", found[5] == ")"  # accountants write −5 as (5)
    return found if opens == closes else None


def _worked_out(cell: str) -> float:
    """The value of √2, ½ or 2^3, as a student types them."""
    try:
        return read_cell(cell) if _ROOT_OR_FRACTION.search(cell) else math.nan
    except InputError:
        return math.nan


def is_number(cell: str) -> bool:
    """Whether a cell spells a number under some convention."""
    return _parts(cell) is not None or not math.isnan(_worked_out(cell))


def is_near_number(cell: str) -> bool:
    """Whether a cell is a number but for a slip or a bound.

    >>> [is_near_number(cell) for cell in ("2O", "<5", "1..5", "B12", "20")]
    [True, True, True, False, False]
    """
    if len(cell) > 60 or is_number(cell) or not any(map(str.isdigit, cell)):
        return False
    if bound := _BOUND.fullmatch(cell):
        return is_number(bound[1] or bound[2])
    mended = cell[0] + cell[1:].translate(_LOOKS_LIKE_DIGITS)  # I1 and O2 are names
    return is_number(re.sub("[.,]{2}", ".", mended))


def is_gap(cell: str) -> bool:
    """Whether a cell would be a missing value among numbers."""
    return cell in GAP_DASHES or cell.lower() in MISSING


def stands_for_number(cell: str) -> bool:
    """Whether a cell has its place among numbers: it is one, or nearly, or it is missing."""
    return is_number(cell) or is_near_number(cell) or is_gap(cell)


def plain_values(cells: list[str]) -> list[float] | None:
    """The values, if every cell is a number as Python writes one. Most files take this way."""
    try:
        return list(map(float, cells)) if _PLAIN_NUMBERS.fullmatch("".join(cells)) else None
    except ValueError:
        return None


def unguarded(cell: str) -> str:
    """A cell without the apostrophe that kept a spreadsheet from running it.

    >>> unguarded("'=Al"), unguarded("'tis")
    ('=Al', "'tis")
    """
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell


def doubtful_mark(cell: str) -> str:
    """The mark in a number such as 1,234, which may be a decimal mark or group thousands."""
    parts = _parts(cell)
    found = _EITHER_WAY.fullmatch(parts[3]) if parts else None
    return found[1] if found else ""


def _decimal_mark(body: str) -> str:
    marks = re.sub(r"[^.,]", "", body)
    if not marks or _EITHER_WAY.fullmatch(body):
        return ""
    last = marks[-1]
    return last if marks.count(last) == 1 else _OTHER_MARK[last]


def decimal_marks(cells: Iterable[str]) -> set[str]:
    """The decimal marks that the cells prove to be in use."""
    found = (_parts(cell) for cell in cells if "," in cell or "." in cell)
    return {_decimal_mark(parts[3]) for parts in found if parts} - {""}


def value_of(cell: str, decimal: str) -> float:
    """A number's value, NaN if it is not one. `decimal` settles only the doubtful spellings.

    >>> value_of("1.234,5", "."), value_of("1,234", "."), value_of("1,234", ",")
    (1234.5, 1234.0, 1.234)
    """
    parts = _parts(cell)
    if not parts:
        return _worked_out(cell)
    sign, inner_sign, body, unit, _ = parts.groups()
    mark = _decimal_mark(body) or decimal
    digits = _GAPS.sub("", body).replace(_OTHER_MARK[mark], "").replace(",", ".")
    top, _, bottom = digits.replace("−", "-").partition("/")
    value = float(top) / float(bottom or 1) / (100 if unit == "%" else 1)
    return -value if inner_sign or sign not in ("", "+") else value
