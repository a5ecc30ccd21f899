"""Compute a large matrix in cache-sized tiles, on every core."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from itertools import count
from threading import Lock
from typing import NamedTuple

import numpy as np
import psutil

from proximity.errors import InputError
from proximity.measures.inputs import Floats
from proximity.measures.threads import in_threads

Watcher = Callable[[float], None]  # is told the share that is done, and may raise to stop the work
TileStep = Callable[[slice, slice, Floats], object]

SIDE = 256
WHOLE_ROWS = 2**62
_BELOW_DIAGONAL = np.tri(SIDE, k=-1, dtype=bool)
_SURELY_FITS = 2**26  # bytes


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


def progress_over(steps: int) -> Callable[[], None]:
    """What any thread calls after each step, to tell this thread's watcher."""
    watcher, finished, in_turn = _watcher.get(), count(1), Lock()

    def report() -> None:
        with in_turn:
            watcher(next(finished) / steps)

    return report


def blocks(length: int, size: int, start: int = 0) -> list[slice]:
    """Cut a range into slices."""
    return [slice(first, min(first + size, length)) for first in range(start, length, size)]


def cached_blocks(length: int, values_each: int) -> list[slice]:
    """Cut a range into slices whose values fit the cache, as a square tile's do."""
    return blocks(length, SIDE**2 // values_each + 1)


class Tiling(NamedTuple):
    """`compute(rows, columns, out)` writes any one tile. It likes them `width` columns wide.

    Tiles of whole rows are contiguous and are not mirrored, so their `compute` must itself
    be exactly symmetric. That is faster when a cell costs less than copying it does.

    `at_once` gives the whole matrix, where it is so small that tiles would only slow it.
    """

    compute: TileStep
    width: int = SIDE
    at_once: Callable[[], Floats] | None = None

    def then(self, finish: TileStep) -> "Tiling":
        """With one more step, done while each tile is still in the cache."""

        def tile(rows: slice, columns: slice, out: Floats) -> None:
            self.compute(rows, columns, out)
            finish(rows, columns, out)

        @np.errstate(all="ignore")
        def finished(at_once: Callable[[], Floats]) -> Floats:
            matrix = at_once()
            finish(slice(0, matrix.shape[0]), slice(0, matrix.shape[1]), matrix)
            return matrix

        return Tiling(tile, self.width, partial(finished, self.at_once) if self.at_once else None)


def tiles_of(matrix: Floats) -> Tiling:
    """For a matrix that is already worked out."""
    return Tiling(lambda rows, columns, out: np.copyto(out, matrix[rows, columns]))


def diagonal_in(rows: slice, columns: slice, tile: Floats) -> Floats:
    """A tile's part of the matrix's diagonal, as a view that can be written to."""
    cells = tile.diagonal(rows.start - columns.start)
    cells.setflags(write=True)
    return cells


def defined(values: Floats) -> Floats:
    """Mark any division by zero as undefined, in place: NumPy makes 1/0 infinite."""
    np.copyto(values, np.nan, where=np.isinf(values))
    return values


@np.errstate(all="ignore")
def _fill_band(
    tiling: Tiling,
    matrix: Floats,
    rows: slice,
    tiles: list[slice],
    report: Callable[[], None],
    *,
    mirrored: bool,
) -> None:
    np.setbufsize(2 * SIDE)  # NumPy copies shorter rows to a buffer. Leaving errstate undoes this.
    for columns in tiles:
        tiling.compute(rows, columns, matrix[rows, columns])
        if mirrored and columns == rows:
            square = matrix[rows, rows]
            np.copyto(square, square.T, where=_BELOW_DIAGONAL[: len(square), : len(square)])
        elif mirrored:
            matrix[columns, rows] = matrix[rows, columns].T
        report()


class TiledMatrix(NamedTuple):
    """A matrix that is ready to be computed. A symmetric one is of one table with itself."""

    tiling: Tiling
    height: int
    width: int
    symmetric: bool

    def then(self, finish: TileStep) -> "TiledMatrix":
        """With one more step on each tile."""
        return self._replace(tiling=self.tiling.then(finish))

    def whole(self) -> Floats:
        """Every cell. A symmetric matrix is computed once and mirrored, so it is exactly so."""
        tiling, height, width, symmetric = self
        if tiling.at_once:
            return tiling.at_once()
        matrix = self._room_for(height, width)
        mirrored = symmetric and tiling.width != WHOLE_ROWS
        if height <= SIDE and width <= SIDE:
            report: Callable[[], None] = partial(_watcher.get(), 1)
            _fill_band(
                tiling, matrix, slice(0, height), [slice(0, width)], report, mirrored=mirrored
            )
            return matrix
        # A thin matrix gets long tiles, so that each still holds enough work.
        band = max(SIDE if tiling.width != WHOLE_ROWS else SIDE // 4, SIDE**2 // width)
        if not mirrored and height > band:  # equal bands, that two or four cores share evenly
            band = math.ceil(height / (4 * math.ceil(height / band / 4)))
        stride = max(tiling.width, SIDE**2 // height)
        # A mirrored band starts with its square, of which a kernel may compute only half.
        bands = []
        for rows in blocks(height, band):
            tiles = [rows, *blocks(width, stride, rows.stop)] if mirrored else blocks(width, stride)
            bands.append((rows, tiles))
        report = progress_over(sum(len(tiles) for _, tiles in bands))
        in_threads(lambda band: _fill_band(tiling, matrix, *band, report, mirrored=mirrored), bands)
        return matrix

    def condensed(self) -> Floats:
        """The cells above the diagonal of a square matrix, row after row."""
        size = self.height

        def cells_before(row: int) -> int:
            return row * (2 * size - row - 1) // 2

        cells = self._room_for(cells_before(size))
        bands = blocks(size - 1, max(SIDE // 4, SIDE**2 // size))
        report = progress_over(len(bands))

        @np.errstate(all="ignore")
        def fill_band(rows: slice) -> None:
            band = np.empty((rows.stop - rows.start, size - rows.start))
            for columns in blocks(size, max(self.tiling.width, 4 * SIDE), rows.start):
                tile = band[:, columns.start - rows.start : columns.stop - rows.start]
                self.tiling.compute(rows, columns, tile)
            above = [row[first:] for first, row in enumerate(band, 1)]
            np.concatenate(above, out=cells[cells_before(rows.start) : cells_before(rows.stop)])
            report()

        in_threads(fill_band, bands)
        return cells

    def _room_for(self, *shape: int) -> Floats:
        """An empty array, or a refusal if memory could not hold it."""
        size = 8 * math.prod(shape)
        if size > _SURELY_FITS:
            free = psutil.virtual_memory().available
            if size > free:
                raise InputError(
                    f"A {self.height:,} × {self.width:,} matrix needs {size / 1e9:,.1f} GB, and "
                    f"{free / 1e9:,.1f} GB of memory is free. If the most alike rows are enough, "
                    "use measure.nearest(X). Or fit the measure once, with fitted = "
                    "measure.fit(X), and pass a block of rows at a time to "
                    "fitted.pairwise(block, X)."
                )
        return np.empty(shape)
