"""Judge a typed answer as a tutor would: read it, then find out how it came about."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

from proximity.errors import InputError
from proximity.working.drift import PLACES
from proximity.working.numerals import short
from proximity.working.typed import places_shown, read_number

Kind = Literal[
    "unreadable",
    "correct",
    "follows",
    "unchecked",
    "mistake",
    "convention",
    "digits",
    "rounding",
    "range",
    "wrong",
]
CORRECT = "Correct."
LAST_DIGIT = 0.001  # of the three places that are asked for
KNOWN_WITHIN = 0.006  # a mistake is known from two decimals, so the band stays this far from it
_LAST_DIGIT_OFF = "Very close: only the last digit is wrong. Check how you rounded it."
_ROUNDED_EARLY = "Very close. You probably rounded on the way: keep every digit until the end."


@dataclass(frozen=True)
class Mistake:
    """A wrong value and how it comes about. A convention is right in another book.

    `id` names the method within its type of exercise, and is the same in every release.
    """

    id: str
    name: str
    value: float
    feedback: str
    convention: bool = False


@dataclass(frozen=True)
class Verdict:
    """The judgement of one answer. `value` is how it was read, and `feedback` is plain text."""

    kind: Kind
    feedback: str
    value: float | None = None
    mistakes: tuple[Mistake, ...] = ()

    @property
    def correct(self) -> bool:
        """Only a right answer, to the precision asked for, is correct."""
        return self.kind == "correct"

    @property
    def is_slip(self) -> bool:
        """Whether the value is wrong in itself, and not only rounded or carried from a slip."""
        return self.kind in ("mistake", "convention", "range", "wrong")

    @property
    def reading(self) -> str:
        """How the answer was understood, as a sentence."""
        return "" if self.value is None else f"Read as {self.value:.10g}.".replace("-", "−")


def result_of(method: Callable[[Any], Any], data: Any) -> float:
    """What a wrong method gives. It is NaN where the method does not apply, or breaks down."""
    try:
        with np.errstate(all="raise"):
            return float(method(data))
    except (ArithmeticError, ValueError, LookupError):
        return math.nan


def allowance(answer: float, drift: float, wrong_values: Iterable[float]) -> float:
    """How far from the answer honest rounding can end, stopping short of every known mistake.

    `drift` is how far rounding the steps can move it, before it is rounded itself.
    """
    distances = (abs(value - answer) for value in wrong_values)
    limits = [gap - min(gap / 2, KNOWN_WITHIN) for gap in distances if gap > 2 * LAST_DIGIT]
    return max(min([drift + LAST_DIGIT / 2, *limits]), LAST_DIGIT)


def diagnosis(mistakes: Sequence[Mistake]) -> str:
    """The feedback of every mistake that gives one value."""
    return " Or: ".join(dict.fromkeys(mistake.feedback for mistake in mistakes))


def rounds_to(value: float, target: float, places: int) -> bool:
    return abs(value - target) <= 0.51 * 10.0**-places


def judge(
    text: str,
    answer: float,
    places: int,
    limits: tuple[float, float],
    mistakes: Sequence[Mistake],
    tolerance: Callable[[], float] = lambda: LAST_DIGIT,
) -> Verdict:
    """Judge an answer that is wanted to `places` decimals. With 0 places it must be exact.

    `tolerance` takes some work, so it is called only if nothing else explains the answer.
    """
    try:
        value = read_number(text)
    except InputError as error:
        return Verdict("unreadable", str(error))
    wanted = places or 9
    if rounds_to(value, answer, wanted):
        return Verdict("correct", CORRECT, value)
    typed = places_shown(text)
    is_coarse = typed is not None and typed < places and rounds_to(value, answer, typed)
    # A mistake is known from two decimals, unless the answer itself rounds to them.
    seen_at = 3 if typed is None or is_coarse else min(max(typed, 2), 3)
    known = tuple(each for each in mistakes if rounds_to(value, each.value, seen_at))
    if known:
        kind: Kind = "convention" if all(each.convention for each in known) else "mistake"
        return Verdict(kind, diagnosis(known), value, known)
    could_be_a_guess = value == 0 or (typed == 0 and abs(value) < 2)
    if is_coarse and not could_be_a_guess:
        return Verdict("digits", f"Right so far, but give {places} decimal places.", value)
    if places and abs(value - answer) <= 10.0**-places:
        return Verdict("rounding", _LAST_DIGIT_OFF, value)
    if 0 < places <= PLACES and abs(value - answer) <= tolerance():
        return Verdict("rounding", _ROUNDED_EARLY, value)
    lowest, highest = limits
    if not lowest <= value <= highest:
        limit = f"below {short(lowest)}" if value < lowest else f"above {short(highest)}"
        return Verdict("range", f"That cannot be right: this value is never {limit}.", value)
    return Verdict("wrong", "Not yet. Check your steps, or ask for a hint.", value)
