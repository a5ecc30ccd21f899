"""A file's rows of text, as each format's reader hands them on."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from proximity.tables.options import ReadingOptions

Row = tuple[str, ...]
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


def filled(row: Row) -> int:
    """How many cells are not empty."""
    return len(row) - row.count("")


def usual_width(rows: Iterable[Row]) -> int:
    """The commonest length among the rows that are not empty, and the greater of two that tie."""
    counts = Counter(map(len, filter(None, rows)))
    return max(counts, key=lambda width: (counts[width], width), default=0)
