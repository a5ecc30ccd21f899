"""What must be so of a scene, for a goal to be met or for a prediction to come true."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from proximity.errors import InputError
from proximity.lessons.cards.facts import CLAIMS, FactValue, Moment, fact_at, is_same_number


@dataclass(frozen=True)
class Between:
    """The numbers strictly between two ends."""

    above: float = -math.inf
    below: float = math.inf

    def __contains__(self, value: float) -> bool:
        is_at_an_end = is_same_number(value, self.above) or is_same_number(value, self.below)
        return self.above < value < self.below and not is_at_an_end


def _is_as_wanted(value: FactValue, wanted: FactValue | Between) -> bool:
    if isinstance(value, str):
        return value == wanted
    if isinstance(wanted, str):
        return wanted == "undefined" and math.isnan(value)
    if isinstance(wanted, Between):
        return value in wanted
    return is_same_number(value, wanted)


@dataclass(frozen=True)
class SceneCondition:
    """For each named fact, the value or the `Between` that is wanted, or a claim's argument."""

    wanted: Mapping[str, Any]

    def holds(self, now: Moment) -> bool:
        """Whether all of it is so. With data that cannot be read, it is not."""
        try:
            return all(self._holds_for(now, name) for name in self.wanted)
        except InputError:
            return False

    def _holds_for(self, now: Moment, name: str) -> bool:
        if name in CLAIMS:
            return CLAIMS[name](now, self.wanted[name])
        return _is_as_wanted(fact_at(now, name), self.wanted[name])
