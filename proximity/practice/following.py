"""Follow a student's working: find each slip, and what is right given the slips before it."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from proximity.errors import InputError, listed, quoted
from proximity.practice.diagnoses import mistakes_at
from proximity.practice.judging import CORRECT, LAST_DIGIT, Mistake, Verdict, judge, rounds_to
from proximity.practice.parts import Part
from proximity.practice.spot import Spot
from proximity.render.explanation import Explanation
from proximity.render.plain import to_text
from proximity.working.board import RESULT
from proximity.working.drift import PLACES, drift
from proximity.working.typed import read_number

_FOLLOWS_A_SLIP = "This follows from your earlier values, so it is not a new mistake."
_FOLLOWS_ROUNDING = (
    "This follows from values that were rounded on the way. Keep more digits, and it will be exact."
)
_AT_OR_BEFORE = (
    "The mistake is here or in an earlier step. Fill in the empty boxes above to find out which."
)
_UNCHECKED = "This cannot be checked until the earlier mistake is corrected."
_NOT_RIGHT = "This is not right yet."
_NEGATIVE_COUNT = "This value can never be negative."
_NOT_WHOLE = "This is a count, so it must be a whole number."


class Asked(NamedTuple):
    """What a problem knows of one of its answers, beyond what the working shows."""

    check: Callable[[str], Verdict]
    places: int
    # The type's own wrong methods, worked from a student's values.
    mistakes: Callable[[Mapping[str, float]], Sequence[Mistake]]


@dataclass(frozen=True)
class Review:
    """One check of a student's working, summed up. `sentence` is plain text, to show them.

    It is `solved` when every part that the question asks for is right. `first_slip` is the first
    part that is wrong in itself. A value that cannot be read or has too few digits is not a slip.
    """

    verdicts: dict[str, Verdict]
    solved: bool
    first_slip: Part | None
    sentence: str

    @property
    def mistakes(self) -> tuple[Mistake, ...]:
        """The known mistakes that give the first slip, the likeliest first."""
        return self.verdicts[self.first_slip.name].mistakes if self.first_slip else ()


def typed_texts(parts: Sequence[Part], typed: Mapping[str, object]) -> dict[str, str]:
    """The texts that are not blank. A name that is not a part's is refused."""
    names = [part.name for part in parts]
    if not hasattr(typed, "items"):
        raise InputError(
            f'Give the values by the names of their parts, as in {{"{names[-1]}": 2}}.'
        )
    unknown = [name for name, _ in typed.items() if name not in names]
    if unknown:
        raise InputError(f"There is no part {quoted(unknown[0])}. There are {listed(names, 30)}.")
    texts = {name: str(text).strip() for name, text in typed.items() if text is not None}
    return {name: text for name, text in texts.items() if text}


def _left_over(spot: Spot) -> float:
    """The pairs apart in both can be found from the totals, or as what the other cells leave."""
    values = spot.working.values
    if spot.entry.name != "n00" or "all pairs" not in values:
        return math.nan
    return values["all pairs"] - values["n11"] - values["n10"] - values["n01"]


class _Follower:
    """Judges the parts in order, since each verdict depends on those before it."""

    def __init__(
        self, working: Explanation, parts: Sequence[Part], answers: Mapping[str, Asked]
    ) -> None:
        self._working, self._parts, self._answers = working, parts, answers
        self._redone: dict[frozenset[str], Explanation] = {frozenset(): working}
        self._values: dict[str, float] = {}
        self._slips: set[str] = set()
        self._before: dict[str, frozenset[str]] = {}  # all the parts that lead to each
        for part in parts:
            self._before[part.name] = part.sources.union(
                *map(self._before.__getitem__, part.sources)
            )

    def verdicts(self, texts: Mapping[str, str]) -> dict[str, Verdict]:
        unreadable = {}
        for name, text in texts.items():
            try:
                self._values[name] = read_number(text)
            except InputError as error:
                unreadable[name] = Verdict("unreadable", str(error))
        verdicts: dict[str, Verdict] = {}
        for part in self._parts:
            if part.name in unreadable:
                verdicts[part.name] = unreadable[part.name]
            elif part.name in texts:
                verdicts[part.name] = self._judged(part, texts[part.name])
        return verdicts | self._dead_end(verdicts)

    def _with(self, names: frozenset[str]) -> Explanation:
        """The working from these typed values, with every other value taken as right."""
        if names not in self._redone:
            self._redone[names] = self._working.redo({name: self._values[name] for name in names})
        return self._redone[names]

    def _spot(self, part: Part, names: frozenset[str]) -> Spot | None:
        working = self._with(names)
        entries = (entry for quantity in working.quantities for entry in quantity.entries)
        entry = next((entry for entry in entries if entry.name == part.name), None)
        return Spot(entry, working) if entry and math.isfinite(entry.found) else None

    def _from_typed(self, part: Part) -> Spot | None:
        """A part, from the values as typed. A dead end elsewhere does not stop it."""
        typed = frozenset(self._values)
        if not typed & self._before[part.name]:  # nothing typed leads to it, so spare the redoing
            return self._spot(part, frozenset())
        return self._spot(part, typed) or self._spot(part, typed & self._before[part.name])

    def _from_slips(self, part: Part) -> Spot | None:
        """A part, for a student who wrote rounded values but went on with every digit."""
        return self._spot(part, self._before[part.name] & self._slips)

    def _judged(self, part: Part, text: str) -> Verdict:
        verdict = self._verdict(part, text)
        if not verdict.is_slip:
            return verdict
        self._slips.add(part.name)
        if part.sources <= self._values.keys():
            return verdict
        return replace(verdict, feedback=f"{verdict.feedback} {_AT_OR_BEFORE}")

    def _verdict(self, part: Part, text: str) -> Verdict:
        value, answer = self._values[part.name], self._answers.get(part.name)
        is_after_a_slip = bool(self._before[part.name] & self._slips)
        if is_after_a_slip and not (self._from_typed(part) or self._from_slips(part)):
            return Verdict("unchecked", _UNCHECKED, value)
        places = max(answer.places, PLACES) if answer else PLACES
        if rounds_to(value, part.answer, 9 if part.is_count else places):
            return Verdict("correct", CORRECT, value)
        spot = self._from_typed(part) or self._from_slips(part)
        assert spot  # with no slip before it, it has its right value
        uses_typed = bool(self._before[part.name] & self._values.keys())
        is_moved = is_after_a_slip or (uses_typed and not part.is_count)
        if is_moved and self._follows(part, value, spot, places):
            feedback = _FOLLOWS_A_SLIP if is_after_a_slip else _FOLLOWS_ROUNDING
            return Verdict("follows", feedback, value)
        if answer and not is_after_a_slip:
            verdict = answer.check(text)
            if verdict.kind not in ("wrong", "range"):
                return verdict
            diagnosed = self._diagnosed(part, text, spot, [])
            return verdict if verdict.kind == "range" and not diagnosed.mistakes else diagnosed
        own = answer.mistakes(spot.working.values) if answer else []
        return self._diagnosed(part, text, spot, own)

    def _follows(self, part: Part, value: float, spot: Spot, places: int) -> bool:
        if rounds_to(value, spot.value, places):
            return True
        if rounds_to(value, _left_over(spot), places):
            return True
        unrounded = self._from_slips(part)
        if unrounded and rounds_to(value, unrounded.value, places):
            return True
        room = drift(spot.entry)
        return room > 0 and abs(value - spot.value) <= room + LAST_DIGIT / 2

    def _diagnosed(self, part: Part, text: str, spot: Spot, own: Sequence[Mistake]) -> Verdict:
        """Why a value does not follow. The type's own methods come before the general ones."""
        value = self._values[part.name]
        places = 0 if part.is_count and spot.value.is_integer() else PLACES
        anywhere = (-math.inf, math.inf)

        def room() -> float:
            return drift(spot.entry) + LAST_DIGIT / 2

        for mistakes in (own, mistakes_at(part.quantity.name, spot)):
            clear = [each for each in mistakes if abs(each.value - spot.value) > 2 * LAST_DIGIT]
            verdict = judge(text, spot.value, places, anywhere, clear, room)
            if verdict.mistakes:
                return verdict
        if verdict.correct:  # to three places, where the question asks for more
            return Verdict("wrong", f"{_NOT_RIGHT} {part.how}".strip(), value)
        if verdict.kind != "wrong":
            return verdict
        opening = _NOT_RIGHT
        if not places and not value.is_integer():
            opening = _NOT_WHOLE
        elif part.is_count and value < 0 <= spot.value:
            opening = _NEGATIVE_COUNT
        return Verdict("wrong", f"{opening} {part.how}".strip(), value)

    def _dead_end(self, verdicts: Mapping[str, Verdict]) -> dict[str, Verdict]:
        """The verdict of the slip that leaves a later part with no value, with the reason added."""
        for part in self._parts:
            causes = self._before[part.name] & self._slips
            if causes and not (self._from_typed(part) or self._from_slips(part)):
                last = next(name for name in reversed(list(verdicts)) if name in causes)
                stopped = self._with(causes)
                reason = (
                    to_text(stopped.steps[-1:])
                    if stopped.tree is None
                    else "The numbers grow too large."
                )
                feedback = (
                    f"{verdicts[last].feedback} With this value, the working cannot be finished. "
                    f"{reason}"
                )
                return {last: replace(verdicts[last], feedback=feedback)}
        return {}


def follow(
    working: Explanation,
    parts: Sequence[Part],
    typed: Mapping[str, object],
    answers: Mapping[str, Asked],
) -> dict[str, Verdict]:
    """A verdict on each part that was filled in, in the order of the working."""
    return _Follower(working, parts, answers).verdicts(typed_texts(parts, typed))


def _lowered(prompt: str) -> str:
    return prompt[:1].lower() + prompt[1:]


def reason_for(verdict: Verdict) -> str:
    """A box's feedback as the sentence that sums up a check gives it."""
    return verdict.feedback.removeprefix(_NOT_RIGHT).strip()


def _about_slip(slip: Part, verdict: Verdict, *, is_solved: bool) -> str:
    if slip.name == RESULT:
        opening = "Your answer is not right yet."
    elif is_solved:
        opening = f"Your answer is right, but look again at {_lowered(slip.prompt)}."
    else:
        opening = f"The first wrong value is {_lowered(slip.prompt)}."
    return f"{opening} {reason_for(verdict)}".strip()


def summed_up(parts: Sequence[Part], verdicts: dict[str, Verdict]) -> Review:
    """The one thing to tell the student, out of all the verdicts."""
    judged = [(part, verdicts[part.name]) for part in parts if part.name in verdicts]
    answers = [part for part in parts if part.is_answer]
    left = [
        part for part in answers if part.name not in verdicts or not verdicts[part.name].correct
    ]
    slip = next((part for part, verdict in judged if verdict.is_slip), None)
    unsettled = [(part, each) for part, each in judged if each.kind == "unreadable"]
    unsettled += [(part, each) for part, each in judged if not each.correct]
    if len(parts) == 1 and judged:
        sentence = judged[0][1].feedback
    elif slip:
        sentence = _about_slip(slip, verdicts[slip.name], is_solved=not left)
    elif not left:
        sentence = CORRECT if len(answers) == 1 else "Correct. Every entry is right."
    elif unsettled:
        part, verdict = unsettled[0]
        sentence = f"Look at {_lowered(part.prompt)}. {verdict.feedback}"
    elif judged:
        last, _ = judged[-1]
        blank = [part for part in parts[parts.index(last) :] if part.name not in verdicts] or left
        sentence = f"Everything so far is right. Next, find {_lowered(blank[0].prompt)}."
    else:
        sentence = "Nothing is typed yet. Fill in any of the boxes, and then check them."
    return Review(verdicts, not left, slip, sentence)
