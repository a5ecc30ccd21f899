"""Share work among the cores, or among as many as the caller allows."""

import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from functools import cache
from numbers import Integral
from threading import Lock
from typing import Any, TypeVar

from threadpoolctl import ThreadpoolController

from proximity.errors import InputError, quoted

Piece = TypeVar("Piece")
Result = TypeVar("Result")

CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
_BLAS_LOCK = Lock()
_blas_limits: list[Any] = []  # one for each call that is under way
_thread_pools = cache(ThreadpoolController)
_allowed: ContextVar[int | None] = ContextVar("allowed", default=None)


def thread_count() -> int:
    """How many threads may work. joblib sets OMP_NUM_THREADS in its workers, for this purpose."""
    allowed = _allowed.get()
    if allowed is not None:
        return allowed
    asked = os.environ.get("OMP_NUM_THREADS", "")
    return min(max(int(asked), 1), CORES) if asked.isdecimal() else CORES


@contextmanager
def _one_blas_thread() -> Iterator[None]:
    """BLAS's own threads would fight ours for the cores. The last call to end restores them."""
    with _BLAS_LOCK:
        _blas_limits.append(_thread_pools().limit(limits=1, user_api="blas"))
    try:
        yield
    finally:
        with _BLAS_LOCK:
            _blas_limits.pop().restore_original_limits()


@contextmanager
def _at_most(count: int) -> Iterator[None]:
    token = _allowed.set(count)
    try:
        with _one_blas_thread() if count < CORES else nullcontext():
            yield
    finally:
        _allowed.reset(token)


def limited_to(n_jobs: int | None) -> AbstractContextManager[None]:
    """Inside the block, use at most this many threads. As in joblib, −1 is every core."""
    if n_jobs is None:
        return nullcontext()
    if isinstance(n_jobs, bool) or not isinstance(n_jobs, Integral) or n_jobs == 0:
        raise InputError(
            "n_jobs is how many threads to use: 1 or more, or -1 for every core, "
            f"and not {quoted(n_jobs)}."
        )
    count = n_jobs if n_jobs > 0 else CORES + 1 + n_jobs
    return _at_most(min(max(int(count), 1), CORES))


def in_threads(work: Callable[[Piece], Result], jobs: Sequence[Piece]) -> list[Result]:
    """Run NumPy-heavy jobs side by side. This thread is one of the workers."""
    if len(jobs) < 2 or thread_count() == 1:
        return list(map(work, jobs))
    helpers = min(thread_count(), len(jobs)) - 1
    waiting, results = deque(enumerate(jobs)), {}

    def work_through() -> None:
        try:
            while True:
                try:
                    place, job = waiting.popleft()
                except IndexError:
                    return
                results[place] = work(job)
        finally:
            waiting.clear()  # after a failure, the other workers stop too

    with _one_blas_thread(), ThreadPoolExecutor(helpers) as pool:
        others = [pool.submit(work_through) for _ in range(helpers)]
        work_through()
    while others:
        others.pop().result()  # a future that was kept would form a cycle with its error
    return [results[place] for place in range(len(jobs))]
