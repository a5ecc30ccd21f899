"""Stamped texts that merge to the same result in any order, whatever they mean.

`ui/browser/storage.js` applies the same rule to what the browser holds.
"""

import hashlib
from dataclasses import dataclass, field
from typing import NamedTuple, TypeGuard

PROGRESS_VERSION = 2
_STAMPS = range(10**15)  # all exact in JavaScript


class Stamped(NamedTuple):
    """An entry: a text, and when it was written, in milliseconds since 1970."""

    stamp: int
    text: str

    def outranks(self, other: "Stamped") -> bool:
        """The later entry wins. At a tie, the greater text does, as JavaScript orders texts."""
        if self.stamp != other.stamp:
            return self.stamp > other.stamp
        return _code_units(self.text) > _code_units(other.text)


def _code_units(text: str) -> bytes:
    return text.encode("utf-16-be", "surrogatepass")


def _is_stamp(value: object) -> TypeGuard[int]:
    return type(value) is int and value in _STAMPS


def _items(value: object) -> list[tuple[str, object]]:
    return list(value.items()) if isinstance(value, dict) else []


@dataclass
class Record:
    """Entries by subject and key. Whatever was written before `since` is forgotten."""

    since: int = 0
    subjects: dict[str, dict[str, Stamped]] = field(default_factory=dict)
    latest: int = field(default=0, compare=False)  # the greatest stamp that it has met

    def entries(self, subject: str) -> dict[str, Stamped]:
        """What is known of one subject, by key."""
        return self.subjects.get(subject, {})

    def put(self, subject: str, key: str, entry: Stamped) -> None:
        """Merge one entry."""
        held = self.entries(subject).get(key)
        if entry.stamp >= self.since and (held is None or entry.outranks(held)):
            self.subjects.setdefault(subject, {})[key] = entry
            self.latest = max(self.latest, entry.stamp)

    def forget_before(self, stamp: int) -> None:
        """Drop the older entries, for good: no later merge brings them back."""
        if stamp <= self.since:
            return
        held, self.subjects = self.subjects, {}
        self.since = stamp
        self.latest = max(self.latest, stamp)
        self.merge(Record(subjects=held))

    def merge(self, other: "Record") -> None:
        """Take in all that another record knows."""
        self.forget_before(other.since)
        for subject, entries in other.subjects.items():
            for key, entry in entries.items():
                self.put(subject, key, entry)

    def stored(self) -> dict[str, object]:
        """The stored form, ready to be written as JSON."""
        subjects = {
            subject: {key: list(entry) for key, entry in entries.items()}
            for subject, entries in self.subjects.items()
        }
        return {"version": PROGRESS_VERSION, "since": self.since, "subjects": subjects}

    def digest(self) -> str:
        """A short text that changes when the record does."""
        return hashlib.sha256(ascii(self.stored()).encode()).hexdigest()[:16]

    @staticmethod
    def from_stored(stored: object) -> "Record":
        """The sound entries of a stored form. One that is damaged costs only itself."""
        record = Record()
        if not isinstance(stored, dict) or stored.get("version") != PROGRESS_VERSION:
            return record
        since = stored.get("since")
        if _is_stamp(since):
            record.forget_before(since)
        for subject, entries in _items(stored.get("subjects")):
            for key, entry in _items(entries):
                match entry:
                    case [stamp, str(text)] if _is_stamp(stamp):
                        record.put(subject, key, Stamped(stamp, text))
        return record
