"""The nearest rows. A search finds a few candidates for each row, and one rule ranks them."""

from dataclasses import dataclass
from numbers import Integral
from typing import Any, NamedTuple

import numpy as np

from proximity.errors import InputError, quoted
from proximity.measures.inputs import Floats, Integers
from proximity.measures.sieve import NO_ROW, Keys, Sieve, strips
from proximity.measures.threads import in_threads
from proximity.measures.tiles import SIDE, WHOLE_ROWS, TiledMatrix, blocks, progress_over

_BAND = 128  # rows


@dataclass(frozen=True, eq=False)
class NearestRows:
    """A row for each object: its neighbours' positions and their values, the most alike first."""

    indices: Integers
    values: Floats


class Ranking(NamedTuple):
    """Which way is nearer, and how far apart rounding can put two values that truly tie."""

    sign: int  # −1 for a similarity
    relative: float = 0
    absolute: float = 0

    def last_tie(self, keys: Keys) -> Keys:
        """The largest key that ties with each."""
        return keys + (np.abs(keys) * self.relative + self.absolute)


def _in_order(
    columns: Integers, keys: Floats, wanted: int, ranking: Ranking
) -> tuple[Integers, Floats]:
    each = np.arange(len(keys))[:, None]
    order = np.argsort(keys, axis=1)  # NaN goes last
    columns, keys = columns[each, order], keys[each, order]
    last_tie = ranking.last_tie(keys)
    last_tie = np.fmin(last_tie, last_tie[:, wanted - 1, None])  # so that a chain of ties ends
    is_first = np.ones(keys.shape, bool)
    is_first[:, 1:] = ~((keys[:, 1:] <= last_tie[:, :-1]) | np.isnan(keys[:, :-1]))
    if (is_first[:, : wanted + 1]).all():
        return columns[:, :wanted], keys[:, :wanted]
    firsts = np.maximum.accumulate(np.where(is_first, np.arange(keys.shape[1]), 0), axis=1)
    apart = 2 * NO_ROW  # so that one sort goes by a tie's first place, and within it by column
    columns = np.sort(firsts * apart + columns, axis=1)[:, :wanted] % apart
    return columns, keys[each, firsts[:, :wanted]]


def ranked(columns: Integers, keys: Floats, wanted: int, ranking: Ranking) -> NearestRows:
    """The first few of each row's candidates. Those that tie go by position, with one value."""
    if not (keys[:, 1:] > ranking.last_tie(keys)[:, :-1]).all():  # a tree gives them in order
        columns, keys = _in_order(columns, keys, wanted, ranking)
    return NearestRows(columns[:, :wanted], keys[:, :wanted] * ranking.sign)


def _joined(parts: list[NearestRows]) -> NearestRows:
    """The results for several bands of rows, as one."""
    indices = np.concatenate([part.indices for part in parts])
    return NearestRows(indices, np.concatenate([part.values for part in parts]))


def search_tiles(matrix: TiledMatrix, wanted: int, ranking: Ranking) -> NearestRows:
    """Compare every pair, a tile at a time."""
    wanted = min(wanted, matrix.width)
    bands = blocks(matrix.height, _BAND)
    liked = SIDE if matrix.tiling.width == WHOLE_ROWS else matrix.tiling.width
    stride = max(liked, 2 * SIDE**2 // bands[0].stop)
    tiles = strips(matrix.width, stride, wanted, narrow_first=True)  # all its ties are kept
    report = progress_over(len(bands) * len(tiles))

    @np.errstate(all="ignore")
    def search_band(rows: slice) -> NearestRows:
        height, sieve = rows.stop - rows.start, Sieve(wanted, ranking.last_tie, are_exact=True)
        for columns in tiles:
            keys = np.empty((height, columns.stop - columns.start))
            matrix.tiling.compute(rows, columns, keys)
            if ranking.sign < 0:
                np.negative(keys, out=keys)
            sieve.add(keys, columns.start)
            report()
        return ranked(*sieve.shortlist().by_row(height), wanted, ranking)

    return _joined(in_threads(search_band, bands))


def checked_k(k: Any) -> int:
    """How many neighbours to find."""
    if isinstance(k, bool) or not isinstance(k, Integral) or int(k) < 1:
        raise InputError(f"k is how many neighbours to find: 1 or more, and not {quoted(k)}.")
    return int(k)


def without_themselves(found: NearestRows) -> NearestRows:
    """One fewer in each row of a table's search of itself: the row itself, or else the last."""
    height = len(found.indices)
    if height < 2:
        raise InputError("There is only one row, so it has no neighbour.")
    if (found.indices[:, 0] == np.arange(height)).all():
        return NearestRows(found.indices[:, 1:].copy(), found.values[:, 1:].copy())
    kept = found.indices != np.arange(height)[:, None]
    kept[kept.all(axis=1), -1] = False
    indices, values = found.indices[kept], found.values[kept]
    return NearestRows(indices.reshape(height, -1), values.reshape(height, -1))
