"""What the binary lesson draws, and what a tap on it changes."""

from typing import Any

from proximity.lessons.binary.lab import bit_at, compared_width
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


def set_bit(state: State, event: dict[str, Any]) -> None:
    """Bits were tapped."""
    for row, bits in event["rows"]:
        for k, bit in enumerate(bits):
            if bit != bit_at(state, row, k):
                state.rows[row][k + 1] = str(int(bit))


def every_coefficient(comparison: Comparison) -> dict[str, float]:
    """Every coefficient for the pair."""
    counts = _counts(comparison)
    coefficients = (each for each in MEASURES.values() if isinstance(each, BinaryMeasure))
    return {
        each.title.removesuffix(" coefficient"): each.of_counts(counts) for each in coefficients
    }
