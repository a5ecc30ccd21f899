"""Which cells are missing values. Each of them becomes an empty cell."""

import re
from collections.abc import Iterable, Sequence
from itertools import product

from proximity.tables.scales import holds_quantities
from proximity.tables.spellings import GAP_DASHES, MISSING


def _in_any_case(words: Iterable[str]) -> frozenset[str]:
    """Every spelling of the words, so that no cell of a large file has to be lower-cased."""
    cases = (product(*({letter, letter.upper()} for letter in word)) for word in words)
    return frozenset("".join(letters) for spellings in cases for letters in spellings)


_USUAL = _in_any_case(MISSING - {""}) - {"Na", "Nan"}  # sodium, and a name
_AMONG_NUMBERS = GAP_DASHES | {"Na", "Nan"}
_ZERO_FRACTION = re.compile(r"[.,]0{0,2}$")  # but 9,000 may be nine thousand
_ANY_MARK = _USUAL | _AMONG_NUMBERS


def _chosen_marks(column: list[str], missing: Sequence[str]) -> frozenset[str]:
    """A file may write the user's -9 as -9.0 or -9,00."""
    codes = {mark for mark in missing if mark.removeprefix("-").isdecimal()}
    cells = set(column) if codes else set()
    padded = {cell for cell in cells if _ZERO_FRACTION.sub("", cell) in codes}
    return frozenset(missing).intersection(column) | padded


def gap_marks(columns: list[list[str]], missing: Sequence[str] | None) -> list[frozenset[str]]:
    """For each column, those of its cells that stand for a missing value.

    A dash that is a gap among the file's numbers is one in its text too, unless beside a plus.
    """
    if missing is not None:
        return [_chosen_marks(column, missing) for column in columns]
    present = [_ANY_MARK.intersection(column) for column in columns]
    dashes: set[str] = set()
    for column, found in zip(columns, present, strict=True):
        if (found & _AMONG_NUMBERS) - dashes and holds_quantities(column):
            dashes |= found & _AMONG_NUMBERS
    return [
        found & _USUAL if found and "+" in column else found & (_USUAL | dashes)
        for column, found in zip(columns, present, strict=True)
    ]


def blanked(column: list[str], marks: frozenset[str]) -> list[str]:
    """A column with its marks of a gap made empty."""
    return ["" if cell in marks else cell for cell in column] if marks else column
