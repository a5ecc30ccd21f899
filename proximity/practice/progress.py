"""A student's record, which lives in their own browser as versioned JSON."""

import json
import random
from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from typing import Any

from proximity.errors import counted
from proximity.practice.addresses import problem_at
from proximity.practice.catalogue import EXERCISES
from proximity.working.typed import LONGEST

VERSION = 1
HINT, NEXT_STEP, SOLUTION = 1, 2, 3
_PROBLEMS_KEPT = 200
_LONGEST_RECORD = 200_000
_RECENT = 5
_STREAK_TO_MASTER = 3


@dataclass
class Attempt:
    """Where one problem stands. `help` is the last stage shown."""

    typed: str = ""
    wrong: int = 0
    help: int = 0
    solved: bool = False


@dataclass
class Tally:
    """One type's totals. In `recent`, 1 is a problem right first time and 0 is any other."""

    tried: int = 0
    solved: int = 0
    recent: str = ""

    @property
    def mastery(self) -> str:
        """In words."""
        if self.recent.endswith("1" * _STREAK_TO_MASTER):
            return "Mastered"
        return "On the way" if self.recent.endswith("1") else "Needs practice"


def _checked(kind: Any, fields: Any) -> Any:
    record = kind(**fields)
    for name, default in vars(kind()).items():
        value = getattr(record, name)
        if type(value) is not type(default) or (isinstance(value, int) and not 0 <= value < 10**9):
            raise ValueError(name)
    return record


@dataclass
class Progress:
    """Totals by type, recurring mistakes, and the state of recent problems."""

    tallies: dict[str, Tally] = field(default_factory=dict)
    mistakes: Counter[str] = field(default_factory=Counter)
    attempts: dict[str, Attempt] = field(default_factory=dict)
    current: str = ""  # the problem last open on the practice page

    def to_json(self) -> str:
        """The stored form."""
        parts: dict[str, dict[str, Any]] = {"tallies": self.tallies, "attempts": self.attempts}
        records = {part: {k: asdict(v) for k, v in items.items()} for part, items in parts.items()}
        rest = {"version": VERSION, "mistakes": self.mistakes, "current": self.current}
        return json.dumps(rest | records, separators=(",", ":"))

    @staticmethod
    def from_json(text: object) -> "Progress":
        """What was stored, or a fresh record if there is none or it is damaged."""
        try:
            stored = json.loads(text[:_LONGEST_RECORD])  # type: ignore[index]
            if stored["version"] != VERSION:
                return Progress()
            return Progress(
                {k: _checked(Tally, v) for k, v in stored["tallies"].items() if k in EXERCISES},
                Counter({name: int(times) for name, times in stored["mistakes"].items()}),
                {k: _checked(Attempt, v) for k, v in stored["attempts"].items()},
                str(stored["current"]),
            )
        except (ValueError, TypeError, KeyError, AttributeError, OverflowError, RecursionError):
            return Progress()

    def attempt(self, address: str) -> Attempt:
        """Where a problem stands."""
        return self.attempts.get(address, Attempt())

    def _open(self, address: str) -> Attempt:
        attempt = self.attempts[address] = self.attempts.pop(address, Attempt())
        while len(self.attempts) > _PROBLEMS_KEPT:
            del self.attempts[next(iter(self.attempts))]
        return attempt

    def _score(self, address: str, *, right: bool) -> None:
        """Count a result. Only a problem's first one goes toward mastery."""
        attempt = self.attempts[address]
        if attempt.solved or attempt.help == SOLUTION:
            return
        tally = self.tallies.setdefault(problem_at(address).name, Tally())
        if not attempt.wrong:
            tally.tried += 1
            tally.recent = (tally.recent + str(int(right)))[-_RECENT:]
        tally.solved += right
        attempt.solved = right

    def answer(self, address: str, text: str) -> None:
        """Record an answer. One that is unreadable, or the same again, costs nothing."""
        attempt, problem = self._open(address), problem_at(address)
        repeated, attempt.typed = text == attempt.typed, text[: LONGEST + 1]
        verdict = problem.check(text)
        if repeated or verdict.kind == "unreadable":
            return
        self._score(address, right=verdict.correct)
        attempt.wrong += not verdict.correct
        self.mistakes.update({f"{problem.title}: {each.name}" for each in verdict.mistakes})

    def ask_for_help(self, address: str) -> None:
        """Go on to the next stage. Once the solution is shown, the problem cannot be solved."""
        attempt = self._open(address)
        if attempt.help == NEXT_STEP:
            self._score(address, right=False)
        attempt.help = SOLUTION if attempt.solved else min(attempt.help + 1, SOLUTION)

    def weight(self, name: str) -> float:
        """How often a type comes up: more after each recent miss, less once mastered."""
        tally = self.tallies.get(name, Tally())
        return 0.25 if tally.mastery == "Mastered" else 1 + 4 * tally.recent.count("0")

    def next_address(self, names: Iterable[str]) -> str:
        """A fresh problem of one of the types."""
        names = list(names)
        (name,) = random.choices(names, list(map(self.weight, names)))
        return f"{name}-{random.randrange(2, 100_000)}"

    def recurring(self) -> list[tuple[str, int]]:
        """The commonest mistakes that were made more than once."""
        return [(name, times) for name, times in self.mistakes.most_common(5) if times > 1]

    def summary(self) -> str:
        """Plain text to hand in."""
        solved = sum(tally.solved for tally in self.tallies.values())
        lines = [
            "Proximity Lab practice summary (self-reported)",
            f"{counted(solved, 'problem')} solved.",
            *(
                f"{EXERCISES[name].title}: {tally.solved} of {tally.tried}, {tally.mastery.lower()}"
                for name, tally in self.tallies.items()
            ),
            *(f"Recurring mistake, {times} times. {name}" for name, times in self.recurring()),
        ]
        return "\n".join(lines)
