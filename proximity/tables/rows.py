"""A file's rows of text, as each format's reader hands them on."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from itertools import groupby
from typing import TypeVar

from proximity.errors import counted, quoted
from proximity.tables.options import ReadingOptions

Row = tuple[str, ...]
_Line = TypeVar("_Line", str, Row)
_Item = TypeVar("_Item")
LOOK_AHEAD = 200  # how many rows a guess looks at


@dataclass(frozen=True)
class Cells:
    """Rows in file order. An empty line is an empty row, so that positions are line numbers.

    `options` are the user's, with what is settled so far filled in. `declared` holds the types
    that the file itself gives its columns, by heading.
    """

    rows: list[Row]
    options: ReadingOptions
    notes: tuple[str, ...] = ()
    declared: Mapping[str, str] = field(default_factory=dict)
    sheet_names: tuple[str, ...] = ()


def mostly(is_so: Callable[[_Item], object], items: Collection[_Item]) -> bool:
    """Whether something holds for more than half of the items."""
    return 2 * len(list(filter(is_so, items))) > len(items)


def filled(row: Row) -> int:
    """How many cells are not empty."""
    return len(row) - row.count("")


def main_block(lines: Iterable[_Line]) -> list[_Line]:
    """The lines that are not empty, without the titles and notes that empty ones set apart."""
    blocks = [list(block) for is_written, block in groupby(lines, bool) if is_written]
    longest = max(blocks, key=len, default=[])
    written = [line for block in blocks for line in block]
    return longest if len(longest) > 1 and 2 * len(longest) > len(written) else written


def left_out(lines: list[str]) -> list[str]:
    """Notes that name the lines around a table, or the first few of them."""
    notes = [f"Left out the line {quoted(line)}." for line in lines[:5]]
    if len(lines) > 5:
        notes.append(f"Left out {counted(len(lines) - 5, 'more line')} around the table.")
    return notes


def usual_width(rows: Iterable[Row]) -> int:
    """The commonest length among the rows that are not empty, and the greater of two that tie."""
    counts = Counter(map(len, filter(None, rows)))
    return max(counts, key=lambda width: (counts[width], width), default=0)
