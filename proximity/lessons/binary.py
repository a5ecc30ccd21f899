"""The binary lesson: reading bits, typing them as strings, and appending shared zeros."""

import math
import re
from typing import Any

import numpy as np
import pandas as pd

from proximity.errors import quoted
from proximity.lessons import examples
from proximity.lessons.comparison import Comparison, plain_index
from proximity.lessons.lesson import Lesson
from proximity.lessons.state import State
from proximity.measures import MEASURES, Measure, binary, family
from proximity.measures.bits import BinaryMeasure, Counts, count_bits, without_punctuation
from proximity.tables.reading import BITS
from proximity.working.numerals import short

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


def _width(state: State) -> int:
    """Attributes at the end that x and y both leave blank are not compared."""
    return max(1, *(len(bit_string(state, k)) for k in (state.x, state.y)))


def compare(state: State) -> Comparison:
    """Read the grid, and append the shared zeros."""
    width = _width(state)
    bits = np.zeros((len(state.rows), width + state.zeros), dtype=int)
    bits[:, :width] = [[bit_at(state, i, k) for k in range(width)] for i in range(len(state.rows))]
    names = [*state.attribute_names[:width], *(f"zero {k + 1}" for k in range(state.zeros))]
    data = pd.DataFrame(bits, plain_index(state.object_names), plain_index(names))
    return Comparison(MEASURES[state.measure], data, state.x, state.y)


def _counts(comparison: Comparison) -> Counts:
    return count_bits(*comparison.data.to_numpy()[[comparison.x, comparison.y]])


def meter(measure: Measure, value: float) -> dict[str, Any]:
    """A labelled bar from 0 to 1."""
    title = re.sub(" (coefficient|index)$", "", measure.title)
    return {"title": title, "text": short(value), "fill": 0 if math.isnan(value) else value}


def bits_picture(state: State, comparison: Comparison, *, concealed: bool) -> dict[str, Any]:
    """The pair's bits, their 2×2 table, and the course's two coefficients."""
    counts, bits = _counts(comparison), comparison.data.to_numpy()[:, : _width(state)]
    shown = [] if concealed else [binary.simple_matching, binary.jaccard]
    return {
        "attributes": state.attribute_names[: _width(state)],
        "objects": [
            {"row": k, "name": comparison.names[k], "bits": bits[k].tolist()}
            for k in (state.x, state.y)
        ],
        "zeros": state.zeros,
        "counts": counts._asdict(),
        "meters": [meter(each, each.of_counts(counts)) for each in shown],
    }


def set_bit(state: State, event: dict[str, Any]) -> None:
    """Bits were tapped."""
    for row, bits in event["rows"]:
        for k, bit in enumerate(bits):
            if bit != bit_at(state, row, k):
                state.rows[row][k + 1] = str(int(bit))


def side_by_side(comparison: Comparison) -> dict[str, float]:
    """Every coefficient for the pair."""
    counts = _counts(comparison)
    coefficients = (each for each in MEASURES.values() if isinstance(each, BinaryMeasure))
    return {
        each.title.removesuffix(" coefficient"): each.of_counts(counts) for each in coefficients
    }


LESSON = Lesson("binary", examples.BINARY, tuple(family("binary")), compare, most_columns=64)
