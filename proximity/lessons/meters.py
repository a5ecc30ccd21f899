"""The bars under a picture that show a measure's value."""

import math
import re
from typing import Any

from proximity.measures import Measure
from proximity.working.numerals import short


def meter(measure: Measure, value: float) -> dict[str, Any]:
    """A labelled bar from 0 to 1."""
    title = re.sub(" (coefficient|index)$", "", measure.title)
    return {"title": title, "text": short(value), "fill": 0 if math.isnan(value) else value}
