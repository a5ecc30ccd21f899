"""Two objects, attribute by attribute: the picture for a distance that a plane cannot show."""

from typing import Any

import numpy as np

from proximity.lessons.comparison import Comparison
from proximity.lessons.distances.ball import shares_of_sum
from proximity.lessons.distances.picture import finding_of, lowest_value
from proximity.lessons.live_formula import live_formula
from proximity.working.numerals import short

MOST_LINES = 8


def profile_picture(comparison: Comparison, *, concealed: bool) -> dict[str, Any]:
    """A line for each attribute. Of too many, it keeps those that count the most."""
    rows, names = comparison.data.to_numpy(), list(comparison.data.axes[-1])
    shares: list[float] = []
    if not concealed:
        with np.errstate(all="ignore"):
            shares = shares_of_sum(comparison)
    sizes = np.abs(shares or rows[comparison.x] - rows[comparison.y])
    columns = sorted(np.argsort(-sizes, kind="stable")[:MOST_LINES].tolist())
    caption = "Each thick line is the gap in one attribute, and all are drawn to the same scale."
    if len(names) > MOST_LINES:
        largest = "shares" if shares else "gaps"
        caption += f" These are the {MOST_LINES} largest {largest} of the {len(names)}."
    return {
        "rows": rows.tolist(),
        "x": comparison.x,
        "y": comparison.y,
        "names": [comparison.names[k] for k in (comparison.x, comparison.y)],
        "lines": [
            {"column": k, "name": names[k], "share": round(100 * shares[k]) if shares else None}
            for k in columns
        ],
        "lowest": lowest_value(comparison),
        "hasShares": bool(shares),
        "symbol": comparison.measure.symbol,
        "text": "" if concealed else short(comparison.explanation.value),
        "formula": live_formula(comparison),
        "finding": "" if concealed else finding_of(comparison),
        "caption": f"{caption} You can drag either end of a line.",
    }
