"""Fill a large matrix in cache-sized tiles, on every core."""

import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from itertools import count
from threading import Lock
from typing import Any, NamedTuple, TypeVar

import numpy as np
import psutil
from threadpoolctl import ThreadpoolController

from proximity.errors import InputError
from proximity.measures.inputs import Floats

Piece = TypeVar("Piece")
Result = TypeVar("Result")
Watcher = Callable[[float], None]  # is told the share that is done, and may raise to stop the work

SIDE = 256
WHOLE_ROWS = 2**62
_SURELY_FITS = 2**26  # bytes
_CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
_BLAS_LOCK = Lock()
_blas_limits: list[Any] = []  # one for each call that is under way
_thread_pools = cache(ThreadpoolController)


def unwatched(share: float) -> None:
    """The watcher of work that nobody follows."""


_watcher: ContextVar[Watcher] = ContextVar("watcher", default=unwatched)


@contextmanager
def watched(watcher: Watcher) -> Iterator[None]:
    """Report after each tile of any matrix that this thread asks for inside the block."""
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)


@contextmanager
def part_of_the_work(start: float, end: float) -> Iterator[None]:
    """Inside the block, a matrix takes the watcher's share only from `start` to `end`."""
    whole = _watcher.get()
    with watched(lambda share: whole(start + share * (end - start))):
        yield


class Tiling(NamedTuple):
    """`compute(rows, columns, out)` writes one tile, of at most `width` columns.

    Tiles of whole rows are contiguous and are not mirrored, so their `compute` must itself
    be exactly symmetric. That is faster when a cell costs less than copying it does.
    """

    compute: Callable[[slice, slice, Floats], object]
    width: int = SIDE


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


def in_threads(work: Callable[[Piece], Result], jobs: Iterable[Piece]) -> list[Result]:
    """Run NumPy-heavy jobs side by side. One job runs here, with no thread."""
    jobs = list(jobs)
    if len(jobs) < 2 or _CORES < 2:
        return list(map(work, jobs))
    with _one_blas_thread(), ThreadPoolExecutor(min(_CORES, len(jobs))) as pool:
        return list(pool.map(work, jobs))


def blocks(length: int, size: int) -> list[slice]:
    """Cut a range into slices."""
    return [slice(start, min(start + size, length)) for start in range(0, length, size)]


def allocate(height: int, width: int) -> Floats:
    """An empty matrix, or a refusal if memory could not hold it."""
    size = 8 * height * width
    if size > _SURELY_FITS:
        free = psutil.virtual_memory().available
        if size > free:
            raise InputError(
                f"A {height:,} × {width:,} matrix needs {size / 1e9:,.1f} GB, and "
                f"{free / 1e9:,.1f} GB of memory is free. Fit the measure once, with "
                "fitted = measure.fit(X). Then pass a block of rows at a time to "
                "fitted.pairwise(block, X)."
            )
    return np.empty((height, width))


def fill(tiling: Tiling, height: int, width: int, *, symmetric: bool) -> Floats:
    """The whole matrix. A symmetric one is computed once and mirrored, so it is exactly so."""
    matrix = allocate(height, width)
    mirrored = symmetric and tiling.width != WHOLE_ROWS
    # A thin matrix gets long tiles, so that each still holds enough work.
    band = max(SIDE if tiling.width != WHOLE_ROWS else SIDE // 4, SIDE**2 // width)
    stride = max(tiling.width, SIDE**2 // height)
    bands = blocks(height, band)

    def tile_starts(rows: slice) -> range:
        return range(rows.start if mirrored else 0, width, stride)

    watcher = _watcher.get()
    tile_count = sum(len(tile_starts(rows)) for rows in bands)
    finished = count(1)

    def fill_band(rows: slice) -> None:
        with np.errstate(all="ignore"):
            for start in tile_starts(rows):
                columns = slice(start, min(start + stride, width))
                tiling.compute(rows, columns, matrix[rows, columns])
                if mirrored:
                    beyond = slice(max(start, rows.stop), columns.stop)
                    matrix[beyond, rows] = matrix[rows, beyond].T
                watcher(next(finished) / tile_count)
        if mirrored:
            square = matrix[rows, rows]
            np.copyto(square, square.T, where=np.tri(len(square), dtype=bool))

    in_threads(fill_band, bands)
    return matrix


def defined(values: Floats) -> Floats:
    """Mark any division by zero as undefined, in place: NumPy makes 1/0 infinite."""
    np.copyto(values, np.nan, where=np.isinf(values))
    return values
