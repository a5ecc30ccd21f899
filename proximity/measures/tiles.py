"""Fill a large matrix in cache-sized tiles, on every core."""

import os
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import numpy as np
import psutil

from proximity.errors import InputError
from proximity.measures.inputs import Floats

Tile = Callable[[slice, slice], Floats]
Job = TypeVar("Job")
Result = TypeVar("Result")

SIDE = 256
_SURELY_FITS = 2**26  # bytes
_CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_threads(work: Callable[[Job], Result], jobs: Iterable[Job]) -> list[Result]:
    """Run NumPy-heavy jobs side by side. One job runs here, with no thread."""
    jobs = list(jobs)
    if len(jobs) < 2 or _CORES < 2:
        return list(map(work, jobs))
    with ThreadPoolExecutor(min(_CORES, len(jobs))) as pool:
        return list(pool.map(work, jobs))


def blocks(length: int, size: int) -> list[slice]:
    """Cut a range into slices."""
    return [slice(start, min(start + size, length)) for start in range(0, length, size)]


def allocate(height: int, width: int) -> Floats:
    """An empty matrix, or a refusal if memory could not hold it."""
    size = 8 * height * width
    if size > _SURELY_FITS and size > (free := psutil.virtual_memory().available):
        raise InputError(
            f"A {height:,} × {width:,} matrix needs {size / 1e9:,.1f} GB, and {free / 1e9:,.1f} GB "
            "of memory is free. Pass a block of rows at a time to pairwise(block, X)."
        )
    return np.empty((height, width))


def fill(tile: Tile, height: int, width: int, *, symmetric: bool) -> Floats:
    """The whole matrix. A symmetric one is computed once and mirrored, so it is exactly so."""
    matrix = allocate(height, width)
    # A thin matrix gets long tiles, so that each still holds enough work.
    row_blocks = blocks(height, max(SIDE, SIDE**2 // width))
    column_blocks = blocks(width, max(SIDE, SIDE**2 // height))

    def fill_band(band: int) -> None:
        rows = row_blocks[band]
        with np.errstate(all="ignore"):
            for columns in column_blocks[band if symmetric else 0 :]:
                values = tile(rows, columns)
                if symmetric and rows == columns:
                    values = np.where(np.tri(len(values), dtype=bool), values.T, values)
                elif symmetric:
                    matrix[columns, rows] = values.T
                matrix[rows, columns] = values

    in_threads(fill_band, range(len(row_blocks)))
    return matrix


def defined(values: Floats) -> Floats:
    """Mark any division by zero as undefined, in place: NumPy makes 1/0 infinite."""
    np.copyto(values, np.nan, where=np.isinf(values))
    return values
