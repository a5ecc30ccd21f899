"""What the binary lesson draws, and what a tap on it changes."""

from typing import Any

from proximity.lessons.binary.lab import bit_at, compared_width
from proximity.lessons.cell_edits import check_place
from proximity.lessons.comparison import Comparison
from proximity.lessons.meters import meter
from proximity.lessons.state import State
from proximity.measures import MEASURES
from proximity.measures.binary import formulas as binary
from proximity.measures.binary.counts import Counts, count_bits
from proximity.measures.binary.family import BinaryMeasure


def _counts(comparison: Comparison) -> Counts:
    return count_bits(*comparison.data.to_numpy()[[comparison.x, comparison.y]])


def bits_picture(state: State, comparison: Comparison, *, concealed: bool) -> dict[str, Any]:
    """The pair's bits, their 2×2 table, and the course's two coefficients."""
    counts, bits = _counts(comparison), comparison.data.to_numpy()[:, : compared_width(state)]
    shown = [] if concealed else [binary.simple_matching, binary.jaccard]
    return {
        "attributes": state.attribute_names[: compared_width(state)],
        "objects": [
            {"row": k, "name": comparison.names[k], "bits": bits[k].tolist()}
            for k in (state.x, state.y)
        ],
        "zeros": state.zeros,
        "counts": counts._asdict(),
        "meters": [meter(each, each.of_counts(counts)) for each in shown],
    }


def flip_bit(state: State, intent: dict[str, Any]) -> None:
    """A bit was tapped."""
    row, column = intent["row"], intent["column"]
    check_place(state, row, column + 1)
    state.rows[row][column + 1] = str(1 - bit_at(state, row, column))


def every_coefficient(comparison: Comparison) -> list[dict[str, Any]]:
    """A meter of every coefficient, for the pair."""
    counts = _counts(comparison)
    return [
        meter(each, each.of_counts(counts)) | {"isChosen": each is comparison.measure}
        for each in MEASURES.values()
        if isinstance(each, BinaryMeasure)
    ]
