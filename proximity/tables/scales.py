"""Which cells are quantities, and on what scale: a number, an amount, a date or a duration."""

import re
from collections.abc import Callable, Iterable

from proximity.tables.rows import mostly
from proximity.tables.spellings import is_gap, is_near_number, is_number, plain_values
from proximity.tables.times import is_date, is_duration

UNIT = (
    r"(?:(?i:kg|[kc]m|ml|lbs?|k)|[mµ]?g|m?m|oz|ft|°[CF]?|[kKMGT]B|k?cal|km/h|mph|m²|EUR|USD"
    r"|kr|weeks|months|years|yrs)"
)
_AMOUNT = re.compile(rf"(.{{0,40}}?\d)\s?({UNIT})")


def split_amount(cell: str) -> tuple[str, str] | None:
    """The number and the unit of a cell such as 12 kg."""
    found = _AMOUNT.fullmatch(cell)
    return (found[1], found[2]) if found and is_number(found[1]) else None


def is_amount(cell: str) -> bool:
    """Whether a cell is a number, with or without a unit."""
    return is_number(cell) or split_amount(cell) is not None


SCALES: dict[str, Callable[[str], object]] = {
    "number": is_number,
    "number with a unit": split_amount,
    "date": is_date,
    "duration": is_duration,
}


def scale_of(cells: list[str]) -> str:
    """The scale that most of some cells are on."""
    if plain_values(cells) is not None:
        return "number"
    if mostly(is_date, cells):  # 12/2020 is spelled as a fraction too
        return "date"
    return max(SCALES, key=lambda scale: len(list(filter(SCALES[scale], cells))))


def is_quantity(cell: str) -> bool:
    """Whether a cell is on one of the scales, or is meant to be."""
    if cell.isalpha():
        return False
    return any(fits(cell) for fits in SCALES.values()) or is_near_number(cell)


def is_word(cell: str) -> bool:
    """Whether a cell is text, and neither a quantity nor a gap."""
    return not is_gap(cell) and not is_quantity(cell)


def holds_quantities(cells: Iterable[str]) -> bool:
    """Whether most of a column's different cells are quantities."""
    written = [cell for cell in dict.fromkeys(cells) if not is_gap(cell)][:1000]
    return mostly(is_quantity, written)
