"""Which typed numbers a quiz file accepts, and which it knows as mistakes.

The files keep four decimals, so the arithmetic here is exact and on that grid.
"""

from collections import defaultdict
from decimal import ROUND_CEILING, Decimal
from typing import NamedTuple

from proximity.practice.judging import Mistake, diagnosis
from proximity.practice.problem import Exercise
from proximity.working.drift import PLACES
from proximity.working.numerals import fixed

_FILE_PLACES = 4
_GRID = Decimal(1).scaleb(-_FILE_PLACES)
_TWO_PLACES = Decimal("0.005")  # how far a value moves when it is given to two places


class Band(NamedTuple):
    """The numbers within `tolerance` of `centre`, with both ends."""

    centre: Decimal
    tolerance: Decimal

    @property
    def ends(self) -> tuple[str, str]:
        """The lowest and the highest, written out."""
        return str(self.centre - self.tolerance), str(self.centre + self.tolerance)


def _rounded(value: float, places: int) -> Decimal:
    return Decimal(fixed(value, places))


def right_band(problem: Exercise) -> Band:
    """What earns the marks: all that honest rounding can give, short of any known mistake."""
    centre = _rounded(problem.answer, _FILE_PLACES)
    if not problem.places:
        return Band(centre, _rounded(0, _FILE_PLACES))
    reach = _rounded(problem.tolerance + abs(problem.answer - float(centre)), 9)
    tolerance = reach.quantize(_GRID, ROUND_CEILING)
    as_asked = _rounded(problem.answer, problem.places)
    for wrong in (*(mistake.value for mistake in problem.mistakes), *problem.near_misses):
        typed = _rounded(wrong, problem.places)
        if typed != as_asked:  # otherwise no marker could tell them apart
            gaps = abs(typed - centre), abs(_rounded(wrong, _FILE_PLACES) - centre)
            tolerance = min(tolerance, min(gaps) - _GRID)
    if tolerance < abs(as_asked - centre):  # there is room only for what rounds to the answer
        return Band(as_asked, Decimal(5).scaleb(-problem.places - 1))
    return Band(centre, tolerance)


def mistakes_by_value(problem: Exercise) -> dict[Decimal, str]:
    """Each wrong value to three places, with the feedback of the mistakes that give it."""
    found: defaultdict[Decimal, list[Mistake]] = defaultdict(list)
    for mistake in problem.mistakes:
        found[_rounded(mistake.value, PLACES)].append(mistake)
    return {value: diagnosis(mistakes) for value, mistakes in found.items()}


def mistake_bands(problem: Exercise) -> dict[Band, str]:
    """Each mistake is known from two decimals, but never past halfway to another one."""
    feedback = mistakes_by_value(problem)
    bands = {}
    for value, words in feedback.items():
        halfway = [abs(other - value) / 2 for other in feedback if other != value]
        bands[Band(value, min([_TWO_PLACES, *halfway]))] = words
    return bands
