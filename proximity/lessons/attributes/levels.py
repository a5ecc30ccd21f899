"""An ordinal column's levels. Links hold them as text, and so must always be read alike."""

from proximity.lessons.state import Attribute
from proximity.tables.labels import as_labels
from proximity.tables.ordinals import levels_in, read_levels, write_levels
from proximity.tables.spellings import MISSING, is_number, value_of


def _cut_plainly(typed: str) -> list[str]:
    """At the first kind of separator that is there, with no regard for quotes or for `<18`."""
    separator = next((each for each in ";<," if each in typed), " ")
    return [level.strip() for level in typed.split(separator) if level.strip()]


def _are_all_among(values: list[str], levels: list[str]) -> bool:
    return {value.casefold() for value in values} <= {level.casefold() for level in levels}


def levels_for(typed: str, column: list[str]) -> list[str]:
    """The levels as typed. Without any, the column's own: numbers rising, or as they come.

    Links of version 1 were made with the plain cut, so it holds wherever it fits the cells.
    """
    values = [cell for cell in column if cell.lower() not in MISSING]
    if typed.strip():
        plainly = _cut_plainly(typed)
        return plainly if values and _are_all_among(values, plainly) else read_levels(typed)
    found = list(dict.fromkeys(filter(None, as_labels(values))))
    if all(map(is_number, found)):
        found.sort(key=lambda level: value_of(level, ","))
    return found


def write_out_levels(attribute: Attribute, column: list[str]) -> None:
    """Give a column that has no levels yet a list to put in order. Bands of numbers rise."""
    if not attribute.levels.strip():
        values = [cell for cell in column if cell.lower() not in MISSING]
        attribute.levels = write_levels(levels_in("", values))
