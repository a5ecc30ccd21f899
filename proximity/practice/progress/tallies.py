"""The totals of one type of exercise, and their entries in a record."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from proximity.practice.progress.record import Stamped

TOTALS_PREFIX = "totals/"  # with a type's name, the subject for problems that are no longer listed
_MISTAKE_PREFIX = "mistake/"
_RESULTS_KEPT = 5
_STREAK_TO_MASTER = 3


class FirstResult(NamedTuple):
    """When a problem was first marked, and whether it was right first time."""

    time: int
    right: bool


@dataclass
class Tally:
    """Counts of problems. `mistakes` counts, by id, the problems on which each was made."""

    tried: int = 0
    solved: int = 0
    recent: list[FirstResult] = field(default_factory=list)
    mistakes: Counter[str] = field(default_factory=Counter)

    def add(self, other: "Tally") -> None:
        """Count some other problems too."""
        self.tried += other.tried
        self.solved += other.solved
        self.recent = sorted(self.recent + other.recent)[-_RESULTS_KEPT:]
        self.mistakes.update(other.mistakes)

    @property
    def streak(self) -> int:
        """How many of the latest problems were right first time, in a row."""
        streak = 0
        for result in self.recent:
            streak = streak + 1 if result.right else 0
        return streak

    @property
    def is_mastered(self) -> bool:
        """Whether enough of the latest problems were right first time."""
        return self.streak >= _STREAK_TO_MASTER

    @property
    def mastery(self) -> str:
        """In words."""
        if self.is_mastered:
            return "Mastered"
        return "On the way" if self.streak else "Needs practice"

    @property
    def weight(self) -> float:
        """How often the type comes up: more after each recent miss, less once mastered."""
        if self.is_mastered:
            return 0.25
        return 1 + 4 * sum(not result.right for result in self.recent)

    def texts(self) -> dict[str, str]:
        """The texts of its entries, by key."""
        recent = " ".join(f"{result.time}:{int(result.right)}" for result in self.recent)
        texts = {"tried": str(self.tried), "solved": str(self.solved), "recent": recent}
        for mistake, times in self.mistakes.items():
            texts[_MISTAKE_PREFIX + mistake] = str(times)
        return texts

    @staticmethod
    def from_entries(entries: Mapping[str, Stamped]) -> "Tally":
        """The tally whose `texts` these are."""
        counts = {
            key: int(entry.text)
            for key, entry in entries.items()
            if re.fullmatch(r"[0-9]{1,15}", entry.text)
        }
        tally = Tally(counts.get("tried", 0), counts.get("solved", 0))
        if "recent" in entries:
            results = re.findall(r"([0-9]{1,15}):([01])", entries["recent"].text)
            tally.recent = [FirstResult(int(time), right == "1") for time, right in results]
        for key, times in counts.items():
            if key.startswith(_MISTAKE_PREFIX):
                tally.mistakes[key.removeprefix(_MISTAKE_PREFIX)] = times
        return tally
