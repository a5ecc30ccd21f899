"""What a final submission earns. Its parts count equally, and a slip is paid for only once."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from proximity.classes import limits
from proximity.classes.homework.leeway import as_meant, harmless_habits, is_rounding_of
from proximity.errors import InputError
from proximity.practice.following import typed_texts
from proximity.practice.judging import Verdict
from proximity.practice.parts import Part
from proximity.practice.problem import Exercise
from proximity.working.numerals import short
from proximity.working.typed import read_number

_ROUNDED = "This differs from the exact value only because of rounding, so it earns its mark."
_CARRIED = "This is worked out correctly from your earlier values, so it earns its mark."
_TOO_MANY_WRONG = "It follows from your earlier values, but too many of those are wrong."
_DEAD_END = "This cannot be worked out from your earlier values."
_TOO_ROUGH = "This is rounded to a single digit, so it earns half of its mark."


class Earning(StrEnum):
    """How a part was judged. The store holds these words."""

    RIGHT = "right"
    CARRIED = "carried"  # right, given an earlier slip
    HALF = "half"
    WRONG = "wrong"
    BLANK = "blank"


_CREDIT = {Earning.RIGHT: 1, Earning.CARRIED: 1, Earning.HALF: 0.5}


class MarkedPart(NamedTuple):
    """`note` is plain text that says why, unless the part is simply right or empty."""

    typed: str
    outcome: Earning
    note: str = ""


class MadeMistake(NamedTuple):
    """A known mistake, in plain text. `id` is the same for all who make it on one card."""

    id: str
    name: str
    feedback: str


@dataclass(frozen=True)
class MarkedWork:
    """A problem as it was handed in, with every one of its parts by name."""

    parts: dict[str, MarkedPart]

    @property
    def earned(self) -> float:
        """Out of the number of parts."""
        return sum(_CREDIT.get(part.outcome, 0) for part in self.parts.values())

    @property
    def mark(self) -> float:
        """From 0 to 1."""
        return self.earned / len(self.parts)

    @property
    def texts(self) -> dict[str, str]:
        """What was typed, without the empty boxes."""
        return {name: part.typed for name, part in self.parts.items() if part.typed}


class UnreadablePart(InputError):
    """One box must be mended before the problem can be handed in."""

    def __init__(self, part: Part, reason: str) -> None:
        super().__init__(f"Look at the box “{part.prompt}”. {reason}")
        self.part = part.name


class _Marker:
    """Marks the parts in order, since what a part earns can depend on those that it builds on."""

    def __init__(self, problem: Exercise, texts: Mapping[str, str]) -> None:
        self._problem, self._texts = problem, texts
        self._verdicts = problem.check_parts(texts)
        self._habits = harmless_habits(
            problem, self._verdicts, is_answer_right=self._is_right(problem.parts[-1])
        )
        self._tainted: set[str] = set()  # the slips so far, and all that builds on them

    @cached_property
    def _from_own_values(self) -> dict[str, float]:
        """What each part comes to, from the values in the boxes before it."""
        typed = {name: read_number(text) for name, text in self._texts.items()}
        quantities = self._problem.solution.redo(typed).quantities
        return {entry.name: float(entry.found) for each in quantities for entry in each.entries}

    def _is_rounded_from(self, part: Part, exact: float) -> bool:
        text = self._texts[part.name]
        if part.is_count or not is_rounding_of(text, exact):
            return False
        if not part.is_answer:
            return True
        # A short answer must not be just what a known mistake gives, or lose all its digits.
        asked = self._problem.entries.get(part.name, self._problem)
        value = read_number(text)
        return value != 0 and not any(math.isclose(value, each.value) for each in asked.mistakes)

    def _is_right(self, part: Part) -> bool:
        if part.name not in self._texts:
            return False
        is_exact = math.isclose(read_number(self._texts[part.name]), part.answer)
        is_correct = is_exact or self._verdicts[part.name].correct
        return is_correct or self._is_rounded_from(part, part.answer)

    def _follows(self, part: Part) -> bool:
        kind = self._verdicts[part.name].kind
        is_rough_step = kind == "digits" and not part.is_answer
        if kind in ("follows", "rounding") or is_rough_step:
            return True
        return self._is_rounded_from(part, self._from_own_values.get(part.name, math.nan))

    def _judged(self, part: Part) -> tuple[Earning, str]:
        verdict = self._verdicts[part.name]
        if part.name in self._habits or self._is_right(part):
            return Earning.RIGHT, ""
        if self._follows(part):
            is_after_a_slip = bool(part.sources & self._tainted)
            if is_after_a_slip:
                return Earning.CARRIED, _CARRIED
            return Earning.RIGHT, "" if self._habits else _ROUNDED
        match verdict.kind:
            case "digits":
                return Earning.HALF, _TOO_ROUGH
            case "convention":
                return Earning.HALF, f"{verdict.feedback} It earns half of its mark."
            case "unchecked":
                return Earning.WRONG, _DEAD_END
            case "wrong":  # Practice's own words invite another try
                return Earning.WRONG, part.how
            case _:
                return Earning.WRONG, verdict.feedback

    def _is_made_up(self, parts: Mapping[str, MarkedPart]) -> bool:
        """Whether the work rests on invented values. One slip is never enough to say so.

        A known mistake, or a step that only follows from a wrong value, shows nothing either way.
        """
        steps = {part.name: parts[part.name] for part in self._problem.parts if not part.is_answer}
        right = [name for name, step in steps.items() if step.outcome is Earning.RIGHT]
        wrong = [name for name, step in steps.items() if step.outcome is Earning.WRONG]
        unexplained = [name for name in wrong if not self._verdicts[name].mistakes]
        is_one_number = len({read_number(text) for text in self._texts.values()}) == 1
        if is_one_number:
            return len(wrong) >= 2
        return len(unexplained) >= len(right) + 2

    def marked(self, typed: Mapping[str, str]) -> tuple[MarkedWork, list[MadeMistake]]:
        """The work keeps each text as it was `typed`."""
        parts = {}
        for part in self._problem.parts:
            if part.name in typed:
                parts[part.name] = MarkedPart(typed[part.name], *self._judged(part))
            else:
                parts[part.name] = MarkedPart("", Earning.BLANK)
            if parts[part.name].outcome is Earning.WRONG or part.sources & self._tainted:
                self._tainted.add(part.name)
        faults = [
            self._verdicts[name]
            for name, part in parts.items()
            if part.outcome in (Earning.WRONG, Earning.HALF)
        ]
        if self._is_made_up(parts):
            for name, marked in parts.items():
                if marked.outcome is Earning.CARRIED:
                    parts[name] = MarkedPart(marked.typed, Earning.WRONG, _TOO_MANY_WRONG)
        return MarkedWork(parts), _mistakes_in(self._problem, faults)


def _marked_choice(problem: Exercise, text: str) -> tuple[MarkedWork, list[MadeMistake]]:
    """An option can also be given by its words, but it is kept by its number."""
    (part,), verdict = problem.parts, problem.check(text)
    if verdict.kind == "unreadable":
        raise UnreadablePart(part, verdict.feedback)
    if verdict.correct:
        return MarkedWork({part.name: MarkedPart(str(verdict.value), Earning.RIGHT)}), []
    marked = MarkedPart(str(verdict.value), Earning.WRONG, verdict.feedback)
    return MarkedWork({part.name: marked}), _mistakes_in(problem, [verdict])


def _mistakes_in(problem: Exercise, verdicts: Sequence[Verdict]) -> list[MadeMistake]:
    """Each is listed once. Where two give the same value, the likelier is taken."""
    found = {}
    for verdict in verdicts:
        for mistake in verdict.mistakes[:1]:
            name = mistake.name
            if mistake.id.startswith("option-"):  # it has no name but its own words
                name = f"chose “{problem.choices[int(mistake.value) - 1]}”"
            found[mistake.id] = MadeMistake(mistake.id, name, mistake.feedback)
    return list(found.values())


def if_blank(problem: Exercise) -> str:
    """Why work with nothing in it is not taken."""
    return "Choose an option first." if problem.choices else "Fill in a box first."


def mark_work(problem: Exercise, typed: Mapping[str, str]) -> tuple[MarkedWork, list[MadeMistake]]:
    """Mark what was typed, by part. Work that is empty or cannot be read is refused."""
    texts = typed_texts(problem.parts, typed)
    if not texts:
        raise InputError(if_blank(problem))
    filled = [part for part in problem.parts if part.name in texts]
    for part in filled:
        if len(texts[part.name]) > limits.LONGEST_ANSWER:
            raise UnreadablePart(part, f"It takes up to {limits.LONGEST_ANSWER} characters.")
    if problem.choices:
        return _marked_choice(problem, *texts.values())
    for part in filled:
        try:
            read_number(texts[part.name])
        except InputError as error:
            raise UnreadablePart(part, str(error)) from None
    meant = {part.name: as_meant(texts[part.name], part) for part in filled}
    return _Marker(problem, meant).marked(texts)


def mark_text(mark: float) -> str:
    """A mark or a total, to two decimal places at most.

    >>> mark_text(2 / 3), mark_text(4.0)
    ('0.67', '4')
    """
    return short(round(mark, 2))
