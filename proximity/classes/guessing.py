"""Keep one address from trying code after code."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from proximity.classes import limits
from proximity.classes.database import NoSuchClass
from proximity.errors import InputError


class WrongTries:
    """Counts by address, in this worker's memory. All the counts start again after each period."""

    def __init__(self, most: int, period: float) -> None:
        self.most, self.period = most, period
        self._counts, self._began = Counter[str](), time.monotonic()

    def are_used_up(self, address: str) -> bool:
        """Whether the address must wait for the next period."""
        if time.monotonic() - self._began >= self.period:
            self._counts, self._began = Counter(), time.monotonic()
        return self._counts[address] >= self.most

    def add(self, address: str) -> None:
        """Count one more."""
        self._counts[address] += 1


_wrong_codes = WrongTries(limits.MOST_WRONG_CODES, limits.WRONG_CODES_COUNT_FOR)


@contextmanager
def counting_wrong_codes(address: str) -> Iterator[None]:
    """Wrap the search for a stranger's code. Someone who has joined has a key, and needs none."""
    if _wrong_codes.are_used_up(address):
        raise InputError(
            "Too many wrong codes have come from your network. Please try again in "
            f"{limits.WRONG_CODES_COUNT_FOR // 60} minutes."
        )
    try:
        yield
    except NoSuchClass:
        _wrong_codes.add(address)
        raise
