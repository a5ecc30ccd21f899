"""Follow a student's working: find each slip, and what is right given the slips before it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from proximity.errors import InputError, listed, quoted
from proximity.practice.judging import CORRECT, LAST_DIGIT, Verdict, rounds_to
from proximity.practice.parts import Part
from proximity.render.explanation import Explanation
from proximity.render.plain import to_text
from proximity.working.drift import PLACES, drift
from proximity.working.quantities import Entry
from proximity.working.typed import read_number

# Says what is wrong with a typed value, given the entry that follows from the earlier ones.
Diagnose = Callable[[Part, str, Entry, Explanation], Verdict]

_FOLLOWS_A_SLIP = "This follows from your earlier values, so it is not another slip."
_FOLLOWS_ROUNDING = (
    "This follows from values that were rounded on the way. Keep more digits, and it will be exact."
)
_AT_OR_BEFORE = "The slip is in this part, or in one before it that you left blank."


def _typed_values(
    parts: Sequence[Part], typed: Mapping[str, object]
) -> tuple[dict[str, float], dict[str, Verdict]]:
    """The values that can be read, and a verdict on each text that cannot. Blanks have neither."""
    names = [part.name for part in parts]
    if unknown := [name for name in typed if name not in names]:
        raise InputError(f"There is no part {quoted(unknown[0])}. There are {listed(names, 30)}.")
    values, unreadable = {}, {}
    for name, text in typed.items():
        if text is not None and str(text).strip():
            try:
                values[name] = read_number(str(text))
            except InputError as error:
                unreadable[name] = Verdict("unreadable", str(error))
    return values, unreadable


def _follows(value: float, entry: Entry) -> bool:
    found = float(entry.found)
    return rounds_to(value, found, PLACES) or abs(value - found) <= drift(entry) + LAST_DIGIT / 2


def _rests_on_a_blank(part: Part, parts: Sequence[Part], values: Mapping[str, float]) -> bool:
    """Whether an earlier quantity has a blank. Its own vector or table does not lead to it."""
    earlier = parts[: parts.index(part)]
    return any(each.name not in values for each in earlier if each.quantity is not part.quantity)


def follow(
    working: Explanation, parts: Sequence[Part], typed: Mapping[str, object], diagnose: Diagnose
) -> dict[str, Verdict]:
    """A verdict on each part that was filled in, in the order of the working."""
    values, unreadable = _typed_values(parts, typed)
    theirs = working.redo(values)
    entries = {entry.name: entry for quantity in theirs.quantities for entry in quantity.entries}
    verdicts: dict[str, Verdict] = {}
    last_slip = ""
    for part in parts:
        if part.name in unreadable:
            verdicts[part.name] = unreadable[part.name]
        if part.name not in values:
            continue
        value, entry = values[part.name], entries.get(part.name)
        if rounds_to(value, part.answer, PLACES):
            verdict = Verdict("correct", CORRECT, value)
        elif entry is None:
            verdict = Verdict("follows", _impossible(theirs), value)
        elif _follows(value, entry):
            verdict = Verdict("follows", _FOLLOWS_A_SLIP if last_slip else _FOLLOWS_ROUNDING, value)
        else:
            verdict = diagnose(part, str(typed[part.name]), entry, theirs)
            if _rests_on_a_blank(part, parts, values):
                verdict = replace(verdict, feedback=f"{verdict.feedback} {_AT_OR_BEFORE}")
            last_slip = part.name
        verdicts[part.name] = verdict
    if last_slip and parts[-1].name not in entries:
        slip = verdicts[last_slip]
        verdicts[last_slip] = replace(slip, feedback=f"{slip.feedback} {_impossible(theirs)}")
    return verdicts


def _impossible(theirs: Explanation) -> str:
    return f"Your working cannot go on from there. {to_text(theirs.steps[-1:])}"
