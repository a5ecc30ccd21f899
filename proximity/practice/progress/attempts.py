"""One problem's history. A record holds what the student did, and the rest follows from that.

Each deed is an entry of its own, so two tabs that work on one problem never overwrite each other,
and their deeds are judged together in the order in which they were done.
"""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import IntEnum

from proximity.practice.addresses import usual_address
from proximity.practice.progress.record import Record, Stamped
from proximity.practice.progress.tallies import FirstResult, Tally

PROBLEM_PREFIX = "problem/"  # with an address, the subject of a problem's entries
TYPED_KEY = "typed"  # the answer last checked
PARTS_KEY = "parts"  # the other boxes of that check, as a JSON object by the names of the parts
OPENED_KEY = "opened"  # it is there once the student has asked for the parts
COUNTED_KEY = "counted"  # deeds from version 1, which its totals already include
RIGHT, WRONG = "right", "wrong"
Entries = Mapping[str, Stamped]  # by key


class Help(IntEnum):
    """The stages of help. Each shows what the one before it did, and more."""

    NONE = 0
    HINT = 1
    STEP = 2  # with one or more of the parts
    SOLUTION = 3


HELP_DEEDS = {Help.HINT: "hint", Help.STEP: "next-step", Help.SOLUTION: "solution"}
_STAGES = {deed: stage for stage, deed in HELP_DEEDS.items()}


@dataclass(frozen=True)
class Attempt:
    """Where one problem stands. `typed` is None until something has been checked.

    `typed` is the last box and `parts` are the others. `helped` names the stages that were shown.
    """

    typed: str | None = None
    missed: bool = False
    mistakes: frozenset[str] = frozenset()
    help: Help = Help.NONE
    solved: bool = False
    parts: Mapping[str, str] = field(default_factory=dict)
    helped: frozenset[str] = frozenset()
    is_opened: bool = False

    @property
    def is_marked(self) -> bool:
        """Whether it counts as tried: it has had an answer that could be read, or was given up."""
        return self.missed or self.solved or self.help == Help.SOLUTION

    def after(self, deed: str, detail: str = "") -> "Attempt":
        """Where it stands after one more deed. A deed that is not known changes nothing.

        `detail` is the id of a mistake, or the name of the stage that help was given with.
        """
        if deed in _STAGES:
            helped = self.helped | {detail} if detail else self.helped
            return replace(self, help=max(self.help, _STAGES[deed]), helped=helped)
        if self.solved:
            return self
        if deed == RIGHT and self.help < Help.SOLUTION:
            return replace(self, solved=True)
        if deed == WRONG:
            mistakes = self.mistakes | {detail} if detail else self.mistakes
            return replace(self, missed=True, mistakes=mistakes)
        return self


def subject_of(address: str) -> str:
    """The subject that a problem's entries are written under."""
    return PROBLEM_PREFIX + usual_address(address)


def address_in(subject: str) -> str | None:
    """The address of a subject's problem, if it is about one."""
    if not subject.startswith(PROBLEM_PREFIX):
        return None
    return usual_address(subject.removeprefix(PROBLEM_PREFIX))


def _together(first: Entries, second: Entries) -> Entries:
    """Every deed of both, and the later of any other entry."""
    entries = dict(first)
    for key, entry in second.items():
        if key == COUNTED_KEY and key in first:
            entries[key] = _counted_together(first[key], entry)
        elif key not in first or entry.outranks(first[key]):
            entries[key] = entry
    return entries


def _counted_together(first: Stamped, second: Stamped) -> Stamped:
    """Version 1 kept no order of deeds, and one that it counted as solved stays so."""
    deeds = {*first.text.split(), *second.text.split()}
    in_order = [deed for deed in (WRONG, RIGHT, *_STAGES) if deed in deeds]
    return Stamped(max(first.stamp, second.stamp), " ".join(in_order))


def problems_in(record: Record) -> dict[str, Entries]:
    """Each problem's entries. A stored record may have one as both `rand-07` and `rand-7`."""
    problems: dict[str, Entries] = {}
    for subject, entries in record.subjects.items():
        address = address_in(subject)
        if address in problems:
            problems[address] = _together(problems[address], entries)
        elif address is not None:
            problems[address] = entries
    return problems


def deed_key(deed: str, time: int) -> str:
    """The key of a deed's entry. It holds the time, because an entry's stamp may be renewed."""
    return f"{deed}@{time}"


def _deeds(entries: Entries) -> list[tuple[int, str, str]]:
    """The time, the deed and its detail, in order."""
    deeds = []
    for key, entry in entries.items():
        found = re.fullmatch(r"([a-z-]+)@([0-9]{1,15})", key)
        if found:
            deeds.append((int(found[2]), found[1], entry.text))
    return sorted(deeds)


def _parts_in(entry: Stamped | None) -> dict[str, str]:
    try:
        parts = json.loads(entry.text) if entry else {}
        return {name: text for name, text in parts.items() if isinstance(text, str)}
    except (ValueError, AttributeError, RecursionError):  # a damaged entry costs only itself
        return {}


def replay(entries: Entries) -> tuple[Attempt, Tally]:
    """Where a problem stands, and what it adds to the totals of its type."""
    attempt = Attempt(
        entries[TYPED_KEY].text if TYPED_KEY in entries else None,
        parts=_parts_in(entries.get(PARTS_KEY)),
        is_opened=OPENED_KEY in entries,
    )
    if COUNTED_KEY in entries:
        for deed in entries[COUNTED_KEY].text.split():
            attempt = attempt.after(deed)
    tally = Tally()
    for time, deed, detail in _deeds(entries):
        before, attempt = attempt, attempt.after(deed, detail)
        if attempt.is_marked and not before.is_marked:
            tally.tried = 1
            tally.recent = [FirstResult(time, attempt.solved and attempt.help <= Help.HINT)]
        if attempt.solved and not before.solved:
            tally.solved = 1
    tally.mistakes.update(attempt.mistakes)
    return attempt, tally
