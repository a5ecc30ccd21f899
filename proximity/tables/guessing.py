"""Each column's likeliest type."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from proximity.errors import quoted
from proximity.tables.names import heading_words, is_identifier, may_name_again
from proximity.tables.options import ReadingError
from proximity.tables.rows import mostly
from proximity.tables.scales import SCALES, is_quantity, is_word, scale_of
from proximity.tables.sheet import Sheet
from proximity.tables.slashes import are_days, is_pair, may_be_days
from proximity.tables.spellings import YES_NO, plain_values
from proximity.tables.values import different_cells, spread_sample, yes_words

_SEVERAL = 3
_MOST_LEVELS = 5
_MOST_HEADER_ROWS = 4
# What stands under these may be spelled as a date or a time is: 10.11.12, or 1:20.
_CODE_HEADINGS = frozenset({"build", "dilution", "odds", "ratio", "scale", "score", "version"})
_ADDRESS_HEADING = re.compile(
    r"(?i)zip|(zip|post|postal).?code|(?P<phone>(tele)?phone(.?(number|no\.?))?)"
)
_SEASON = re.compile(r"\d\d(\d\d)[-/](?:19|20)?(\d\d)")
_ENDS_IN_K = re.compile(r"\d ?[kK]$")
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


def _are_addresses(name: str, cells: list[str]) -> bool:
    """Postcodes and phone numbers. Under Phone, a shorter number is a bill."""
    found = _ADDRESS_HEADING.fullmatch(name)
    if found is None or not "".join(cells).isdigit():
        return False
    least_digits = 6 if found["phone"] else 4
    return mostly(lambda cell: len(cell) >= least_digits, cells)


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


def _only_look_measured(name: str, scale: str, cells: list[str], rows: int) -> bool:
    """Versions, ratios, seasons such as 2009-10, and a few recurring levels such as 5m and 10m."""
    words = heading_words(name)
    if all(map(_is_season, cells)):
        return True
    if scale == "number":
        are_pairs = mostly(is_pair, spread_sample(cells))
        return are_pairs or are_days(name, cells) or "version" in words
    if scale == "number with a unit":
        # K is a unit only if the whole column has it. 5K beside Half, or 4K beside HD, is a label.
        has_stray_k = 0 < len(list(filter(_ENDS_IN_K.search, cells))) < len(cells)
        return has_stray_k or len(cells) <= min(_MOST_LEVELS, rows / 2)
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
    if not odd and may_be_days(name, cells):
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
    if declared or is_identifier(name, cells) or _are_addresses(name, cells):
        return TypeGuess("nominal")
    if may_name_again(name, sheet.columns[name], sheet.names_heading):
        fault = "may be a count or a serial number. Make the column interval, or ignore it."
        return TypeGuess("interval", sheet.fault(name, cells[0], fault))
    if plain_values(cells) is not None:
        are_versions = "version" in heading_words(name) and "." in "".join(cells)
        are_labels = are_versions or _are_labels(cells, len(sheet))
        return TypeGuess("nominal" if are_labels else "interval")
    return _on_scale(sheet, name, cells) or TypeGuess("nominal")
