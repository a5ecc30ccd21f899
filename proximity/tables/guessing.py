"""Each column's likeliest type."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from proximity.errors import quoted
from proximity.tables.names import heading_words, is_identifier
from proximity.tables.options import ReadingError
from proximity.tables.rows import mostly
from proximity.tables.scales import SCALES, is_quantity, is_word, scale_of
from proximity.tables.sheet import Sheet
from proximity.tables.spellings import YES_NO, plain_values
from proximity.tables.values import different_cells, spread_sample, yes_words

_SEVERAL = 3
_MOST_LEVELS = 5
_MOST_HEADER_ROWS = 4
# What stands under these may be spelled as a date or a time is: 10.11.12, or 1:20.
_CODE_HEADINGS = frozenset({"build", "dilution", "odds", "ratio", "scale", "score", "version"})
_ADDRESS_HEADING = re.compile(r"(?i)zip|(zip|post|postal).?code|(tele)?phone(.?(number|no\.?))?")
_DAY_HEADINGS = frozenset({"birthday", "born", "date", "deadline", "dob", "due"})
_DAY_OF_YEAR = re.compile(r"[0-3]?\d/[0-3]?\d")
_PADDED_DAY = re.compile(r"0\d/(?![12]0)|\d+/0\d")  # but 08/10 is a mark
_SEASON = re.compile(r"\d\d(\d\d)[-/](?:19|20)?(\d\d)")
_NUMBER_PAIR = re.compile(r"(\d{2,4}) ?/ ?(\d{2,4})")
_SECTION = re.compile(r"\d+\.([1-9]|1\d)")


class TypeGuess(NamedTuple):
    """A type, and a refusal if a cell makes it too doubtful to go on with."""

    kind: str
    doubt: ReadingError | None = None


def _is_yes_or_no(cells: list[str], yes: Sequence[str]) -> bool:
    if len(cells) > 50:
        return False
    words = {cell.lower() for cell in cells}
    if words.isdisjoint(word.lower() for word in yes):
        return bool(words) and words <= set(YES_NO)
    others = words - yes_words(yes)
    return len(others) <= 1 or others <= set(YES_NO)


def _are_labels(numbers: list[str], rows: int) -> bool:
    """Numbers whose spelling matters: strings of bits, 01 beside 1, or section 1.10 beside 1.1."""
    text = "\n" + "\n".join(numbers)
    padded = re.findall(r"\n(0\d+)(?=\n|$)", text)
    if padded:
        are_bits = all(len(cell) > 2 and not cell.strip("01") for cell in numbers)
        return are_bits or not {cell.lstrip("0") for cell in padded}.isdisjoint(numbers)
    if rows < 2 * len(numbers) or not all(map(_SECTION.fullmatch, numbers)):
        return False
    return any(cell.endswith(".10") and cell[:-1] in numbers for cell in numbers)


def _are_codes(odd: list[str], regular: list[str], rows: int) -> bool:
    """Whether the cells that are not numbers are labels in their own right, and not slips."""
    codes = [cell for cell in odd if not is_quantity(cell)]
    if not codes:
        return len(odd) > 2 * len(regular)
    if len(codes) >= len(regular):
        return True
    are_measured = mostly(lambda cell: "." in cell or "," in cell, regular)
    if len(codes) >= _SEVERAL and not are_measured:
        have_digits = any(map(str.isdigit, "".join(codes)))
        return have_digits or 4 * len(codes) > len(regular)
    kinds = len(odd) + len(regular)
    return kinds < 4 * len(codes) and rows >= 2 * kinds  # a few recurring levels: 2, 4, more


def _is_season(cell: str) -> bool:
    found = _SEASON.fullmatch(cell)
    return found is not None and (int(found[1]) + 1) % 100 == int(found[2])


def _is_pair(cell: str) -> bool:
    """A blood pressure such as 120/80 is two numbers. A mark such as 15/20 is a fraction."""
    found = _NUMBER_PAIR.fullmatch(cell)
    return found is not None and int(found[1]) > int(found[2])


def _may_be_days(cells: list[str]) -> bool:
    """Whether cells such as 3/14 are all days of the year, and would be odd as fractions."""
    if not all(map(_DAY_OF_YEAR.fullmatch, cells)):
        return False
    pairs = [tuple(map(int, cell.split("/"))) for cell in cells]
    tops, bottoms = zip(*pairs, strict=True)
    if 0 in tops or min(max(tops), max(bottoms)) > 12:
        return False
    if any(top > bottom and math.gcd(top, bottom) > 1 for top, bottom in pairs):  # 4/2
        return True
    # Marks and shares have denominators that are small, or that go into one small number.
    are_unrelated = max(bottoms) > 12 and math.lcm(*bottoms) > 60
    return are_unrelated or max(tops) > 12 or 1 in bottoms


def _only_look_measured(name: str, scale: str, cells: list[str], rows: int) -> bool:
    """Versions, ratios, seasons such as 2009-10, and a few recurring levels such as 5m and 10m."""
    words = heading_words(name)
    if all(map(_is_season, cells)):
        return True
    if scale == "number":
        says_days = words & _DAY_HEADINGS or words == {"day"} or any(map(_PADDED_DAY.match, cells))
        are_days = bool(says_days) and all(map(_DAY_OF_YEAR.fullmatch, cells))
        return are_days or "version" in words or mostly(_is_pair, spread_sample(cells))
    if scale == "number with a unit":
        return len(cells) <= min(_MOST_LEVELS, rows / 2)
    return bool(words & _CODE_HEADINGS) and not words & {"date", "day", "time"}


def _further_headers(sheet: Sheet, name: str, odd: list[str]) -> ReadingError | None:
    """A refusal if a column's only words are in its top rows, which hold nothing but words."""
    count, column = len(odd), sheet.columns[name]
    if not sheet.found.header or count >= _MOST_HEADER_ROWS or len(sheet.columns) == 1:
        return None
    if any(is_quantity(cell) for cells in sheet.columns.values() for cell in cells[:count]):
        return None
    if column[:count] != odd or not all(map(is_word, odd)) or len(column) < count + 2:
        return None
    for cells in sheet.columns.values():  # a heading does not come again among the data
        if not set(filter(None, cells[:count])).isdisjoint(cells[count:]):
            return None
    return ReadingError(
        f"The header seems to take up {count + 1} rows, because {quoted(odd[-1])} stands between "
        f"{quoted(name)} and its numbers. Keep one row of headings, and delete or skip the others. "
        "If this is data, make the column nominal.",
        "skip",
    )


def _on_scale(sheet: Sheet, name: str, cells: list[str]) -> TypeGuess | None:
    """The guess for a column in which some cells are numbers, dates or durations."""
    sample = spread_sample(cells)
    scale = scale_of(sample)
    fits = SCALES[scale]
    if not any(map(fits, sample)) or _only_look_measured(name, scale, cells, len(sheet)):
        return None
    regular, odd = [], []
    for cell in cells:
        if fits(cell):
            regular.append(cell)
        else:
            odd.append(cell)
    if not odd and _may_be_days(cells):
        fault = "may be a date or a fraction. Add the year, or make the column nominal or interval."
        return TypeGuess("interval", sheet.fault(name, cells[0], fault))
    if not odd:
        return TypeGuess("interval")
    if refusal := _further_headers(sheet, name, odd):
        return TypeGuess("interval", refusal)
    if _are_codes(odd, regular, len(sheet)):
        return None
    fault = (
        f"is not a {scale}, though most of the column is. Mend it, say that it means a missing "
        "value, or make the column nominal."
    )
    return TypeGuess("interval", sheet.fault(name, odd[0], fault))


def guess_type(sheet: Sheet, name: str, yes: Sequence[str] | None = None) -> TypeGuess:
    """The type that the file declares for a column, or else the one that its cells suggest."""
    cells, declared = different_cells(sheet, name), sheet.declared.get(name)
    if declared and declared != "nominal":
        return TypeGuess(declared)
    if _is_yes_or_no(cells, yes or ()) or (declared and set(cells) == {"0", "1"}):
        return TypeGuess("binary")
    are_addresses = _ADDRESS_HEADING.fullmatch(name) and mostly(lambda cell: len(cell) > 3, cells)
    if declared or is_identifier(name, cells) or (are_addresses and "".join(cells).isdigit()):
        return TypeGuess("nominal")
    if plain_values(cells) is not None:
        return TypeGuess("nominal" if _are_labels(cells, len(sheet)) else "interval")
    return _on_scale(sheet, name, cells) or TypeGuess("nominal")
