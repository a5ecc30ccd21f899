"""The binary lesson: reading bits, typing them as strings, and appending shared zeros."""

import numpy as np
import pandas as pd

from proximity.errors import quoted
from proximity.lessons.binary.examples import EXAMPLES
from proximity.lessons.comparison import Comparison, plain_index
from proximity.lessons.lesson import Lesson
from proximity.lessons.state import State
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
    """An object's cells in one string."""
    cells = (cell.strip() for cell in state.rows[row][1:])
    return "".join(
        str(int(BITS[c.lower()])) if c.lower() in BITS else c[:1] or "?" for c in cells
    ).rstrip("?")


def type_bits(state: State, row: int, text: str) -> None:
    """Set an object from a string. A longer one adds attributes, which the others lack."""
    cells = list(without_punctuation(text.split("=")[-1]))
    LESSON.check_size(len(state.rows), len(cells))
    state.resize(max(len(cells), len(state.attributes)), "0")
    state.rows[row][1:] = cells + [""] * (len(state.attributes) - len(cells))
    state.resize(max(1, *(len(bit_string(state, k)) for k in range(len(state.rows)))), "0")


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
