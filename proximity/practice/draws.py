"""Random choices that are the same on every platform and in every release."""

import hashlib
from collections.abc import Sequence
from typing import TypeVar

Item = TypeVar("Item")


class Draw:
    """SHA-256 of a key and a counter. Changing anything here changes every numbered problem."""

    def __init__(self, key: str) -> None:
        self._key, self._count = key, 0
        self.checksum = 0  # of the choices so far

    @property
    def is_for_quiz(self) -> bool:
        """Whether the data drawn so far belongs to quizzes, and so never to practice."""
        return self.checksum % 2 == 1

    def integer(self, lowest: int, highest: int) -> int:
        """A whole number, with both ends possible."""
        self._count += 1
        digest = hashlib.sha256(f"{self._key}/{self._count}".encode()).digest()
        offset = int.from_bytes(digest[:8]) % (highest - lowest + 1)
        self.checksum += offset
        return lowest + offset

    def identify_by(self, numbers: Sequence[int]) -> None:
        """Where many draws give the same data, let the data decide who gets it."""
        self.checksum = sum(numbers)

    def integers(self, count: int, lowest: int, highest: int) -> list[int]:
        """Several whole numbers."""
        return [self.integer(lowest, highest) for _ in range(count)]

    def choice(self, items: Sequence[Item]) -> Item:
        """One of the items."""
        return items[self.integer(0, len(items) - 1)]

    def sample(self, items: Sequence[Item], count: int) -> list[Item]:
        """Different items, in the order drawn."""
        left = list(items)
        return [left.pop(self.integer(0, len(left) - 1)) for _ in range(count)]
