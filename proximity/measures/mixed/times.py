"""Dates and durations as numbers of days."""

import math
from datetime import date, timedelta
from typing import Any, Literal, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from proximity.measures.inputs import Floats

_NANOSECONDS = {"s": 10**9, "ms": 10**6, "us": 10**3, "ns": 1}
_IN_A_DAY = 86_400 * 10**9


class Clock(NamedTuple):
    """Reads one column. Dates count from an origin among them, so that close ones stay apart.

    A date with no time zone is taken to be in UTC.
    """

    reads: Literal["date", "duration"]
    origin: int = 0  # nanoseconds since 1970

    @staticmethod
    def from_earliest(cells: NDArray[Any]) -> "Clock":
        """The clock that starts at the earliest of these dates."""
        times = map(Clock("date").nanoseconds, cells)
        return Clock("date", min((time for time in times if time is not None), default=0))

    def nanoseconds(self, cell: Any) -> int | None:
        """A cell's time, exactly, or None if it is not what this clock reads."""
        time: pd.Timestamp | pd.Timedelta
        if self.reads == "date" and isinstance(cell, pd.Period):
            time = cell.start_time
        elif self.reads == "date" and isinstance(cell, date | np.datetime64):
            time = pd.Timestamp(cell)
        elif self.reads == "duration" and isinstance(cell, timedelta | np.timedelta64):
            time = pd.Timedelta(cell)
        else:
            return None
        if pd.isna(time):
            return None
        return int(time.asm8.astype(np.int64)) * _NANOSECONDS[time.unit] - self.origin

    def days(self, cells: NDArray[Any]) -> Floats:
        """Each cell in days, with NaN for any that this clock does not read."""
        times = map(self.nanoseconds, cells)
        return np.array([math.nan if time is None else time / _IN_A_DAY for time in times])
