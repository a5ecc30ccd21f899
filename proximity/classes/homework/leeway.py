"""The ways of writing a right value that cost no marks, although Practice remarks on them."""

import math
import re
from collections.abc import Mapping

from proximity.practice.judging import Verdict, rounds_to
from proximity.practice.parts import Part
from proximity.practice.problem import Exercise
from proximity.working.typed import places_shown, read_number

_ENOUGH_PLACES = 2
_WITH_THOUSANDS = re.compile(r"[-−]?[1-9]\d{0,2},\d{3}")
# Books differ on which way to subtract, and on where ranks start.
_HABITS = {"subtracted-the-other-way", "no-absolute-value", "ranks-from-one", "ranks-from-zero"}


def as_meant(text: str, part: Part) -> str:
    """A comma before three digits marks thousands, where the right value is that large."""
    if not _WITH_THOUSANDS.fullmatch(text):
        return text
    whole = text.replace(",", "")
    is_that_large = abs(part.answer) > abs(read_number(whole)) / 10
    return whole if is_that_large else text


def is_rounding_of(text: str, exact: float) -> bool:
    """Whether a decimal keeps two places of a value, or else its first two digits.

    From two places on, it may be cut off, or be out by one in its last place.

    >>> [is_rounding_of(text, 2 / 3) for text in ("0.67", "0.66", "67%", "0.7", "0.68")]
    [True, True, True, False, False]
    >>> [is_rounding_of(text, 24.29) for text in ("24.3", "24", "24.2", "20")]
    [True, True, False, False]
    """
    value, places = read_number(text), places_shown(text)
    if places is None or not math.isfinite(exact):
        return False
    if places >= _ENOUGH_PLACES:
        return abs(value - exact) < 0.999 * 10.0**-places
    whole_digits = len(str(int(abs(exact))).lstrip("0"))
    return rounds_to(value, exact, max(places, _ENOUGH_PLACES - whole_digits))


def harmless_habits(
    problem: Exercise, verdicts: Mapping[str, Verdict], *, is_answer_right: bool
) -> set[str]:
    """The steps with another sign or first rank, provided that the answer does not suffer."""
    steps = {part.name for part in problem.parts if not part.is_answer}
    values = {
        name: mistake.value
        for name, verdict in verdicts.items()
        for mistake in verdict.mistakes
        if name in steps and mistake.id in _HABITS
    }
    if not values:
        return set()
    if is_answer_right:
        return set(values)
    redone = problem.solution.redo(values)
    is_unchanged = redone.tree is not None and math.isclose(redone.value, problem.answer)
    return set(values) if is_unchanged else set()
