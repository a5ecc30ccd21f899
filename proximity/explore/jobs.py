"""Long work on a shared server: it reports progress, stops once unwanted, and shares the memory.

Each job has a thread of its own, so none waits for another visitor's.
"""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from copy import copy
from threading import Lock, Thread
from typing import Any, Generic, TypeVar

import psutil

from proximity.errors import InputError
from proximity.measures.tiles import Watcher

Outcome = TypeVar("Outcome")

SMALL_JOB = 64 * 10**6  # bytes. Such a job is always let in
_GRACE = 2.0  # seconds that a job goes on unawaited, which lets a redrawn page take it up again


class BusyError(InputError):
    """There is no room for a large job now, though there may be soon."""


class _UnwantedError(Exception):
    """Unwinds a job that nobody wants any more."""


class Allowance:
    """The bytes that large jobs may take between them."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._taken = 0
        self._lock = Lock()

    @contextmanager
    def reserved(self, size: int) -> Iterator[None]:
        """Hold some of it, or raise `BusyError`. A job that is alone may exceed the limit."""
        if size <= SMALL_JOB:
            yield
            return
        with self._lock:
            is_crowded = self._taken > 0 and self._taken + size > self._limit
            if is_crowded or self._taken + size > psutil.virtual_memory().available:
                raise BusyError(
                    "The server has no room for another large job just now. Please try again "
                    "in a minute. Nothing that you chose is lost."
                )
            self._taken += size
        try:
            yield
        finally:
            with self._lock:
                self._taken -= size


SERVER_ALLOWANCE = Allowance(10**9)


class Job(Generic[Outcome]):
    """Work that starts at once. It is given a watcher, and can be stopped whenever it calls that.

    `size` is the most memory that it takes, in bytes. It stops the job that it `replaces`.
    """

    def __init__(
        self,
        work: Callable[[Watcher], Outcome],
        size: int = 0,
        *,
        replaces: "Job[Any] | None" = None,
        allowance: Allowance = SERVER_ALLOWANCE,
    ) -> None:
        self.share_done = 0.0
        self._size = size
        self._outcome: Future[Outcome] = Future()
        self._is_stopped = False
        self._waiters: set[object] = set()
        self._last_awaited = time.monotonic()
        if replaces:
            replaces.stop()
        Thread(target=self._run, args=(work, replaces, allowance), daemon=True).start()

    def stop(self) -> None:
        """Ask it to end at its next report."""
        self._is_stopped = True

    @property
    def gave_up(self) -> bool:
        """Whether it ended with no answer, stopped or refused, so that it is worth trying again."""
        if not self._outcome.done():
            return False
        return isinstance(self._outcome.exception(), _UnwantedError | BusyError)

    def result(self, meanwhile: Watcher, every: float = 0.25) -> Outcome:
        """Wait for what the work returns or raises. `meanwhile` may raise to leave off waiting."""
        waiter = object()
        self._waiters.add(waiter)
        try:
            while not wait([self._outcome], every).done:
                meanwhile(self.share_done)
        finally:
            self._last_awaited = time.monotonic()
            self._waiters.remove(waiter)
        error = self._outcome.exception()
        if isinstance(error, _UnwantedError):
            raise BusyError("This work was interrupted. Please try again.")
        if isinstance(error, InputError):
            raise copy(error)
        return self._outcome.result()

    def _report(self, share: float) -> None:
        self.share_done = max(self.share_done, share)
        is_abandoned = not self._waiters and time.monotonic() - self._last_awaited > _GRACE
        if self._is_stopped or is_abandoned:
            raise _UnwantedError

    def _run(
        self, work: Callable[[Watcher], Outcome], replaces: "Job[Any] | None", allowance: Allowance
    ) -> None:
        if replaces and self._size > SMALL_JOB:
            wait([replaces._outcome])  # so that a visitor is never crowded out by their own work
        try:
            self._report(0)
            with allowance.reserved(self._size):
                outcome = work(self._report)
        except (_UnwantedError, InputError) as error:
            # A copy has no traceback, which would hold on to the work's matrices.
            self._outcome.set_exception(copy(error))
        except BaseException as error:
            self._outcome.set_exception(error)
        else:
            self._outcome.set_result(outcome)
