"""What a student does, written to their record, and what the record then says of them."""

import json
import random
import time
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from proximity.errors import InputError
from proximity.practice.addresses import problem_at, type_at, usual_address
from proximity.practice.catalogue import EXERCISES
from proximity.practice.marking import is_a_miss, marked
from proximity.practice.problem import Exercise
from proximity.practice.progress.attempts import (
    HELP_DEEDS,
    OPENED_KEY,
    PARTS_KEY,
    RIGHT,
    TYPED_KEY,
    WRONG,
    Attempt,
    Help,
    deed_key,
    problems_in,
    replay,
    subject_of,
)
from proximity.practice.progress.folding import folding_of
from proximity.practice.progress.record import Record, Stamped
from proximity.practice.progress.tallies import TOTALS_PREFIX, Tally
from proximity.working.typed import LONGEST

PRACTICE_SUBJECT, CURRENT_KEY = "practice", "current"


def _milliseconds_now() -> int:
    return time.time_ns() // 1_000_000


def refuse_if_too_long(text: str) -> None:
    """An answer is never cut to fit: what was left could be another number."""
    if len(text) > LONGEST:
        raise InputError(
            f"Your answer has {len(text):,} characters, and the most that can be checked is "
            f"{LONGEST}. Please shorten it. That did not count as an attempt."
        )


@dataclass
class Progress:
    """One tab's copy of the record. `unsaved` holds the changes that the browser may still lack."""

    record: Record = field(default_factory=Record)
    unsaved: Record = field(default_factory=Record)
    clock: Callable[[], int] = _milliseconds_now

    def apply(self, change: Record) -> None:
        """Make a change here, and keep it for the browser."""
        self.record.merge(change)
        self.unsaved.merge(change)

    def _next_stamp(self) -> int:
        """Later than all that this copy has seen, even if another server's clock runs ahead."""
        return max(self.clock(), self.record.latest + 1)

    def write(self, subject: str, key: str, text: str) -> None:
        """Replace an entry."""
        self._put(subject, key, Stamped(self._next_stamp(), text))

    def _put(self, subject: str, key: str, entry: Stamped) -> None:
        is_new = subject not in self.record.subjects
        self.apply(Record(subjects={subject: {key: entry}}))
        if is_new:
            self.apply(folding_of(self.record))

    def _note(self, address: str, deed: str, detail: str = "") -> None:
        """Add to a problem's history. It stays short, because an idle deed is left out."""
        attempt = self.attempt(address)
        if attempt.after(deed, detail) != attempt:
            stamp = self._next_stamp()
            self._put(subject_of(address), deed_key(deed, stamp), Stamped(stamp, detail))

    def attempt(self, address: str) -> Attempt:
        """Where a problem stands."""
        attempt, _ = replay(problems_in(self.record).get(usual_address(address), {}))
        return attempt

    def answer(self, address: str, text: str) -> None:
        """Record an answer alone, or the number of an option."""
        problem = problem_at(address)
        self.check(address, problem, {problem.parts[-1].name: text})

    def check(self, address: str, problem: Exercise, texts: Mapping[str, str]) -> None:
        """Record one check of a problem's boxes. Of several slips, only the first is counted.

        Text that is unreadable costs nothing, and text that is too long is refused.
        """
        for text in texts.values():
            refuse_if_too_long(text)
        review, subject = marked(problem, texts), subject_of(address)
        *earlier, last = (part.name for part in problem.parts)
        parts = {name: texts[name] for name in earlier if texts.get(name)}
        self.write(subject, TYPED_KEY, texts.get(last, ""))
        if parts or self.attempt(address).parts:
            self.write(subject, PARTS_KEY, json.dumps(parts, separators=(",", ":")))
        if review.solved:
            self._note(address, RIGHT)
        elif is_a_miss(problem, review):
            # Two slips may give one value. The student made only one, so count the first named.
            self._note(address, WRONG, review.mistakes[0].id if review.mistakes else "")

    def open_parts(self, address: str) -> None:
        """Keep a problem in parts from now on. That is not help, so it costs nothing."""
        self.write(subject_of(address), OPENED_KEY, "")

    def ask_for_help(self, address: str, kind: Help, stage: str = "") -> None:
        """Show the hint, one stage or the solution. After the solution, it cannot be solved."""
        self._note(address, HELP_DEEDS[kind], stage)

    @property
    def current(self) -> str:
        """The problem that was last opened on the practice page, if any."""
        entry = self.record.entries(PRACTICE_SUBJECT).get(CURRENT_KEY)
        return entry.text if entry else ""

    def open(self, address: str) -> None:
        """Make a problem the one to come back to."""
        self.write(PRACTICE_SUBJECT, CURRENT_KEY, address)

    def clear(self) -> None:
        """Forget all that has been done until now, in every tab."""
        current = self.current
        self.apply(Record(since=self._next_stamp()))
        if current:
            self.open(current)

    def tallies(self) -> dict[str, Tally]:
        """The totals of each type that has been tried, in teaching order."""
        tallies = {
            name: Tally.from_entries(self.record.entries(TOTALS_PREFIX + name))
            for name in EXERCISES
        }
        for address, entries in problems_in(self.record).items():
            name = type_at(address)
            if name in tallies:
                _, tally = replay(entries)
                tallies[name].add(tally)
        return {name: tally for name, tally in tallies.items() if tally.tried}

    def next_address(self, names: Iterable[str]) -> str:
        """A fresh problem of one of the types."""
        names, tallies = list(names), self.tallies()
        weights = [tallies.get(name, Tally()).weight for name in names]
        (name,) = random.choices(names, weights)
        return f"{name}-{random.randrange(2, 100_000)}"
