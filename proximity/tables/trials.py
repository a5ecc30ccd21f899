"""A file's first lines, cut at one separator to see how well it fits."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import dropwhile, islice

from proximity.errors import quoted
from proximity.tables.options import ALIGNED, SPACES, ReadingError, separator_name
from proximity.tables.rows import LOOK_AHEAD, Row, usual_width
from proximity.tables.scales import is_amount
from proximity.tables.spellings import is_number
from proximity.tables.splitting import split_lines
from proximity.tables.whitespace import holds_several_numbers

_SAMPLE_CHARACTERS = 100_000
_SAMPLE_COLUMNS = 50
_BRACKET = re.compile(r"[(\[{][^()\[\]{}]*[)\]}]|<-?\d[^<>]*\d>")
_QUOTED = re.compile(r'(?<![^\s,;|])"((?:[^"]|"")*+)"(?![^\s,;|])')
_GROUPING_SPACE = re.compile(r"(?<=\d)[\u00a0\u202f](?=\d{3})")


def _sealed(line: str) -> str:
    """A line in which no separator can cut a quoted cell, or a number at a no-break space."""

    def as_one_word(found: re.Match[str]) -> str:
        inside = found[1].strip()
        if is_number(inside):
            return re.sub(r"\D", "", inside) or "0"
        return re.sub(r'[\s,;|"]', "_", inside) or "?"

    return _QUOTED.sub(as_one_word, _GROUPING_SPACE.sub("", line))


def sample_of(lines: list[str]) -> list[str]:
    """The first lines, and fewer of them if they are long. Comments say nothing of the table."""
    sample: list[str] = []
    size = 0
    for line in islice(dropwhile(lambda line: not line.strip(), lines), LOOK_AHEAD):
        sample.append(_sealed(line) if line.strip() else "")
        size += len(line)
        if size > _SAMPLE_CHARACTERS and len(sample) >= 5:
            break
    uncommented = [line for line in sample if not line.startswith(("# ", "% "))]
    return uncommented if any(map(str.strip, uncommented)) else sample


@dataclass
class Trial:
    """The first lines, cut at one separator."""

    separator: str
    lines: list[str]

    @cached_property
    def rows(self) -> list[Row]:
        """The rows that are not empty."""
        return [row for row in split_lines(self.lines, self.separator, checked=False) if row]

    @cached_property
    def cut(self) -> list[Row]:
        """The rows that have more than one cell."""
        return [row for row in self.rows if len(row) > 1]

    @cached_property
    def alike(self) -> list[Row]:
        """The cut rows that have the usual number of cells."""
        width = usual_width(self.cut)
        return [row for row in self.cut if len(row) == width]

    @cached_property
    def cells(self) -> list[str]:
        """A sample of the cells of the cut rows."""
        return [cell for row in self.cut for cell in row[:_SAMPLE_COLUMNS] if cell]

    @cached_property
    def misfits(self) -> int:
        """How many lines are not cut alike. R writes its header one cell short."""
        misfits = len(self.rows) - len(self.alike)
        if self.separator in (SPACES, ALIGNED) and self.alike:
            is_short = len(self.rows[0]) == len(self.alike[0]) - 1
            has_names = len({row[0] for row in self.alike}) == len(self.alike)
            if is_short and has_names:
                return misfits - 1
        return misfits

    @cached_property
    def numeric(self) -> float:
        """The share of the cells that are numbers, with or without a unit."""
        return sum(map(is_amount, self.cells)) / max(len(self.cells), 1)

    @property
    def cuts_most(self) -> bool:
        """Whether most lines hold the separator."""
        return 2 * len(self.cut) > len(self.rows)

    def _in_half_the_rows(self, is_so: Callable[[Row], bool]) -> bool:
        count = sum(is_so(row[:_SAMPLE_COLUMNS]) for row in self.cut)
        return count > 0 and 2 * count >= len(self.cut)

    @property
    def splits_brackets(self) -> bool:
        """Whether the separator stands inside brackets, as in (1, 2)."""
        return self.separator != "\t" and self._in_half_the_rows(splits_a_bracket)

    @property
    def fuses_numbers(self) -> bool:
        """Whether the separator leaves several numbers in a cell."""
        return self._in_half_the_rows(lambda row: any(map(holds_several_numbers, row)))

    def keeps_in_numbers(self, mark: str) -> bool:
        """Whether a mark stands only inside numbers, as a decimal comma does."""
        cells = [cell for row in self.cut[1:] or self.cut for cell in row[:_SAMPLE_COLUMNS]]
        marked = [cell for cell in cells if mark in cell]
        return bool(marked) and all(is_amount(cell) and cell[-1] != mark for cell in marked)


def splits_a_bracket(row: Row) -> bool:
    """Whether a bracket opens in one cell and closes in another."""
    brackets = _BRACKET.findall("\0".join(row))
    return any("\0" in bracket for bracket in brackets)


def two_readings(first: Trial, second: Trial) -> ReadingError:
    """The refusal of lines that two separators fit."""

    def shown(reading: Trial) -> str:
        cells = ", ".join(quoted(cell, 20) for cell in reading.rows[-1][:4])
        return f"{cells} (the separator {quoted(separator_name(reading.separator))})"

    return ReadingError(
        f"The lines can be cut in two ways. The same line gives {shown(first)}, or else "
        f"{shown(second)}. Choose the separator.",
        "separator",
    )
