"""The binary lesson: reading bits, typing them as strings, and appending shared zeros."""

import numpy as np
import pandas as pd

from proximity.errors import quoted
from proximity.lessons.binary.examples import EXAMPLES
from proximity.lessons.comparison import Comparison, plain_index
from proximity.lessons.lesson import Lesson
from proximity.lessons.state import Padding, State
from proximity.measures import MEASURES, family
from proximity.measures.binary.counts import without_punctuation
from proximity.tables.spellings import BITS

ZERO_STOPS = (0, 1, 2, 5, 10, 20, 50, 100, 1000)


def bit_at(state: State, row: int, column: int) -> int:
    """A cell as 0 or 1. It may also say yes or no."""
    cell = state.rows[row][column + 1].strip()
    if cell.lower() not in BITS:
        fault = f"{quoted(cell)} is not a bit." if cell else "the cell is empty."
        raise state.fault(row, column, f"{fault} Type 0 or 1.")
    return int(BITS[cell.lower()])


def bit_string(state: State, row: int) -> str:
    """An object's cells in one string, with a question mark for an empty one."""
    characters = []
    for cell in map(str.strip, state.rows[row][1:]):
        if cell.lower() in BITS:
            characters.append(str(int(BITS[cell.lower()])))
        else:
            characters.append(cell[:1] or "?")
    return "".join(characters).rstrip("?")


def _is_padding(state: State, typed_row: int, column: int) -> bool:
    """Whether a column holds only the zeros that were put there when this row grew."""
    if state.padding is None or state.padding.typed_row != typed_row:
        return False
    others = (cell for row, cell in enumerate(state.column(column)) if row != typed_row)
    return column >= state.padding.first_column and all(cell == "0" for cell in others)


def type_bits(state: State, row: int, text: str) -> None:
    """Set an object from a string.

    A longer one adds attributes, which the others lack. Shortening it again takes them away.
    """
    cells = list(without_punctuation(text.split("=")[-1]))
    LESSON.check_size(len(state.rows), len(cells))
    if state.padding and state.padding.typed_row != row:
        state.padding = None
    width = len(state.attributes)
    if len(cells) > width and state.padding is None:
        state.padding = Padding(row, width)
    while width > len(cells) and _is_padding(state, row, width - 1):
        width -= 1
    width = max(width, len(cells))
    state.resize(width, "0")
    state.rows[row][1:] = cells + [""] * (width - len(cells))
    longest = max(len(bit_string(state, k)) for k in range(len(state.rows)))
    state.resize(max(longest, 1), "0")


def compared_width(state: State) -> int:
    """Attributes at the end that x and y both leave blank are not compared."""
    return max(1, *(len(bit_string(state, k)) for k in (state.x, state.y)))


def compare(state: State) -> Comparison:
    """Read the grid, and append the shared zeros."""
    width = compared_width(state)
    bits = np.zeros((len(state.rows), width + state.zeros), dtype=int)
    bits[:, :width] = [[bit_at(state, i, k) for k in range(width)] for i in range(len(state.rows))]
    names = [*state.attribute_names[:width], *(f"zero {k + 1}" for k in range(state.zeros))]
    data = pd.DataFrame(bits, plain_index(state.object_names), plain_index(names))
    return Comparison(MEASURES[state.measure], data, state.x, state.y)


LESSON = Lesson("binary", EXAMPLES, tuple(family("binary")), compare, most_columns=64)
