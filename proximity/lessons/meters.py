"""The bars under a picture that show a measure's value."""

import math
import re
from typing import Any

from proximity.measures import Measure
from proximity.working.numerals import short


def meter(measure: Measure, value: float) -> dict[str, Any]:
    """A labelled bar from 0 to 1. An undefined value says why it is."""
    title = re.sub(" (coefficient|index)$", "", measure.title)
    if math.isnan(value):
        return {"title": title, "text": short(value), "fill": 0, "why": measure.why_undefined}
    return {"title": title, "text": short(value), "fill": value}
