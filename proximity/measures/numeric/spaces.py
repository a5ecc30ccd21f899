"""Nearest rows for the measures that rank pairs as some distance between points does.

A k-d tree, or a quick estimate of every distance, finds each row's candidates, with a margin for
its error. The measure is then worked out for those pairs alone, so neither decides a tie.
"""

import math
from collections.abc import Callable, Iterator
from functools import cache, partial
from threading import Lock
from typing import Any, NamedTuple

import numpy as np

from proximity.measures.inputs import Floats, Integers
from proximity.measures.nearest import NearestRows, Ranking, ranked, search_tiles
from proximity.measures.numeric.kernels import middle_of, row_lengths, unit_rows
from proximity.measures.numeric.screens import (
    PLACING_ERROR,
    Screen,
    gap_screen,
    grid_screen,
    product_screen,
)
from proximity.measures.numeric.settings import Order, Setting, Weights
from proximity.measures.sieve import Shortlist, Sieve, strips
from proximity.measures.threads import in_threads
from proximity.measures.tiles import (
    SIDE,
    TiledMatrix,
    blocks,
    cached_blocks,
    progress_over,
    tiles_of,
)

_AT_ONCE = 2 * SIDE**2  # values
_MOST_CANDIDATES = 2**20  # in one band
_WIDEST_TREE = 16  # attributes
_HIGHEST_ORDER = 16  # beyond it, the tree's powers underflow
# Rows of X, to pay for building each.
_FEWEST_FOR_A_TREE, _FEWEST_FOR_A_GRID, _FEWEST_FOR_A_PRODUCT = 64, 16, 3
_WIDEST_ROUGH = 8000  # attributes; beyond, a rough screen could break its bound


def _unchanged(rows: Floats) -> Floats:
    return rows


class Space(NamedTuple):
    """Rows are prepared, centred and transformed into points, and compared by this `order`."""

    order: float
    transform: Callable[[Floats], Floats]  # linear
    values: Callable[[Floats, Floats], Floats]  # the measure, for prepared rows that are paired
    prepare: Callable[[Floats], Floats] = _unchanged
    blur: float = 0  # points this close together may tie with each other


def euclidean_space(setting: Setting) -> Space:
    """Euclidean distance after the setting's transform."""

    def transform(gaps: Floats) -> Floats:
        """A row at a time. In one matrix product, equal rows could be rounded differently."""
        return setting.transform(gaps[..., None, :])[..., 0, :]

    return Space(2, transform, lambda x, y: row_lengths(transform(x - y)))


def squared_space(setting: Weights) -> Space:
    """Squared Euclidean distance, which is exact for whole numbers."""

    def values(x: Floats, y: Floats) -> Floats:
        gaps = x - y  # weighed before they are squared, so that a weight of 0 never meets ∞
        sums: Floats = np.einsum("...k,...k->...", _weighed(gaps, setting), gaps)
        return sums

    return euclidean_space(setting)._replace(values=values)


def _weighed(terms: Floats, setting: Setting) -> Floats:
    return terms if setting.weights is None else terms * setting.weights


def space_of_order(order: float, setting: Setting) -> Space | None:
    """Minkowski's distance, if it is a metric that a tree can search."""
    if order == 2:
        return euclidean_space(setting)
    if order < 1 or _HIGHEST_ORDER < order < math.inf:
        return None
    weights = setting.weights
    scales = 1 if weights is None else np.sign(weights) * weights ** (1 / order)

    def values(x: Floats, y: Floats) -> Floats:
        if order == 1:
            sums: Floats = np.einsum("...k->...", _weighed(np.abs(x - y), setting))
            return sums
        gaps = np.abs(x - y) * scales
        largest: Floats = gaps.max(axis=-1)
        if order == math.inf:
            return largest
        shares = gaps / np.where(largest > 0, largest, 1)[..., None]  # so that no power overflows
        lengths: Floats = largest * (shares**order).sum(axis=-1) ** (1 / order)
        return lengths

    return Space(order, lambda gaps: gaps * scales, values)


def minkowski_space(setting: Order) -> Space | None:
    """The space of the order that was given."""
    return space_of_order(setting.order, setting)


def sphere_of(prepare: Callable[[Floats], Floats]) -> Callable[[Setting], Space]:
    """Between rows of length 1, the higher the cosine is, the shorter is the straight line."""

    def cosines(x: Floats, y: Floats) -> Floats:
        found: Floats = np.einsum("...k,...k->...", x, y).clip(-1, 1)
        return found

    return lambda _: Space(2, _unchanged, cosines, lambda rows: unit_rows(rows, prepare), 3e-7)


def _early_copies(rows: Floats, wanted: int) -> Integers | None:
    """The rows that could rank, if some have `wanted` copies before them and so cannot."""
    marks = np.einsum("ik,k->i", rows, np.cos(np.arange(rows.shape[1])))  # equal for equal rows
    in_order = np.sort(marks)
    if not (in_order[wanted:] == in_order[:-wanted]).any():
        return None
    order = np.argsort(marks, kind="stable")
    is_late = np.zeros(len(rows), bool)
    for block in blocks(len(rows), _AT_ONCE // rows.shape[1] + 1, 1):
        before = order[block.start - 1 : block.stop - 1]
        is_late[block] = (rows[order[block]] == rows[before]).all(axis=1)
    places = np.arange(len(rows))
    copies_before = places - np.maximum.accumulate(np.where(is_late, 0, places))
    return np.sort(order[copies_before < wanted])


class _Search:
    """Two prepared tables, placed so that no coordinate of a point is beyond ±1/2."""

    def __init__(self, space: Space, X: Floats, Y: Floats, wanted: int, ranking: Ranking) -> None:
        self.space, self.wanted, self.ranking = space, min(wanted, len(Y)), ranking
        self.X = space.prepare(X)
        self.Y = self.X if Y is X else space.prepare(Y)
        self.centre = middle_of(self.Y)
        self.scale = 1.0
        tables = [self.X] if Y is X else [self.X, self.Y]
        ends = [(each.min(), each.max()) for rows in tables for each in self.in_blocks(rows)]
        self.extent = float(np.abs(ends).max())  # NaN if any value is undefined
        self.scale = float(np.ldexp(0.5, -np.frexp(self.extent)[1]))
        early = _early_copies(self.Y, self.wanted)
        self.searched = np.arange(len(Y)) if early is None else early
        self.among = self.Y if early is None else self.Y[early]
        shape = len(X), self.wanted
        self.found = NearestRows(np.empty(shape, np.intp), np.empty(shape))

    def points(self, rows: Floats) -> Floats:
        points = self.space.transform(rows - self.centre)
        points *= self.scale
        return points

    def in_blocks(self, rows: Floats) -> Iterator[Floats]:
        for block in blocks(len(rows), _AT_ONCE // rows.shape[1] + 1):
            yield self.points(rows[block])

    def settle(self, rows: Integers | slice, columns: Integers, values: Floats) -> None:
        best = ranked(columns, values * self.ranking.sign, self.wanted, self.ranking)
        self.found.indices[rows], self.found.values[rows] = self.searched[best.indices], best.values


def _tree_that_pays(search: _Search) -> Any:
    """A tree has to look at the rows in a box around each ball. In many dimensions, that is all."""
    from scipy.spatial import KDTree

    count = len(search.among)
    most = count / 100 if search.space.order == 2 else count / 8  # Euclid's screen is the quickest
    if most < search.wanted:
        return None
    tree: Any = KDTree(search.points(search.among), leafsize=16, balanced_tree=False)
    trial = search.points(search.X[:: len(search.X) // 8 + 1])
    radii = tree.query(trial, [search.wanted], p=search.space.order)[0][:, 0]
    in_box = tree.query_ball_point(trial, radii, p=math.inf, return_length=True).mean()
    return tree if in_box < most else None


def _ask_tree(search: _Search, tree: Any, rows: Integers, count: int) -> None:
    """Ask for more, until the last that the tree gives is clearly beyond the last wanted."""
    order, width = search.space.order, search.X.shape[1]
    floor = search.space.blur * search.scale + (0 if order == math.inf else 1e-300 ** (1 / order))
    for block in blocks(len(rows), _AT_ONCE // (count * width) + 1):
        own = search.X.take(rows[block], axis=0)
        points = search.points(own)
        lengths, columns = tree.query(points, range(1, count + 1), p=order)
        last = lengths[:, search.wanted - 1]
        margin = (last + np.einsum("ik->i", np.abs(points))) * PLACING_ERROR + floor
        is_sure = (lengths[:, -1] > last + margin) | (count == tree.n)
        columns = columns.compress(is_sure, axis=0)
        others = search.among.take(columns.ravel(), axis=0)
        values = search.space.values(own.repeat(np.where(is_sure, count, 0), axis=0), others)
        search.settle(rows[block][is_sure], columns, values.reshape(columns.shape))
        _ask_tree(search, tree, rows[block][~is_sure], min(2 * count, tree.n))


def _by_tree(search: _Search, tree: Any) -> None:
    # In the tree's own order, each search finds in the cache what the one before it used.
    rows = tree.indices if search.among is search.X else np.arange(len(search.X))
    bands = blocks(len(rows), min(max(len(rows) // 8, 4 * SIDE), 16 * SIDE))
    report = progress_over(len(bands))

    @np.errstate(all="ignore")
    def search_band(band: slice) -> None:
        _ask_tree(search, tree, rows[band], min(search.wanted + 1, tree.n))
        report()

    in_threads(search_band, bands)


def _sifted(search: _Search, rows: slice, screen: Screen) -> Shortlist | None:
    """The candidates, or None if they are too many to hold."""
    height, estimates = rows.stop - rows.start, screen(search.points(search.X[rows]))
    sieve = Sieve(search.wanted, estimates.reach, are_exact=False)
    stride = 8 * SIDE**2 // height
    for columns in strips(len(search.among), stride, search.wanted, narrow_first=False):
        sieve.add(estimates.keys(columns), columns.start)
        if height > 1 and sieve.size > _MOST_CANDIDATES:
            return None
    shortlist = sieve.shortlist()
    is_lopsided = height > 1 and height * np.bincount(shortlist.rows).max() > _MOST_CANDIDATES
    return None if is_lopsided else shortlist


def _screen_for(search: _Search, *, is_rough: bool) -> Screen:
    others = search.in_blocks(search.among)
    if search.space.order == 1:
        return grid_screen(others) if is_rough else gap_screen(others)
    kind = np.float32 if is_rough else np.float64
    return product_screen(others, search.among.shape, search.space.blur * search.scale, kind)


def _work_out(search: _Search, rows: slice, shortlist: Shortlist) -> None:
    own, values = search.X[rows], np.empty(len(shortlist.rows))
    for block in cached_blocks(len(values), own.shape[1]):
        others = search.among.take(shortlist.columns[block], axis=0)
        values[block] = search.space.values(own.take(shortlist.rows[block], axis=0), others)
    search.settle(rows, *shortlist._replace(keys=values).by_row(len(own)))


def _in_parts_that_fit(search: _Search, rows: slice, screen: Screen) -> None:
    shortlist = _sifted(search, rows, screen)
    if shortlist is not None:
        _work_out(search, rows, shortlist)
        return
    for part in blocks(rows.stop, (rows.stop - rows.start) // 4 + 1, rows.start):
        _in_parts_that_fit(search, part, screen)


def _by_screens(search: _Search) -> None:
    """A rough screen, until it lets too many through. From then on, one with every digit."""
    count, width = search.among.shape
    rough = _screen_for(search, is_rough=True) if width <= _WIDEST_ROUGH else None
    fine, in_turn = cache(partial(_screen_for, search, is_rough=False)), Lock()
    bands = blocks(len(search.X), SIDE)
    report = progress_over(len(bands))
    few = 2 * search.wanted + count // 32  # candidates a row; more would cost more than it saves

    @np.errstate(all="ignore")
    def search_band(rows: slice) -> None:
        nonlocal rough
        screen = rough  # another thread may drop it
        shortlist = None if screen is None else _sifted(search, rows, screen)
        if shortlist is None or len(shortlist.rows) > few * (rows.stop - rows.start):
            rough = None
            with in_turn:  # so that only one thread makes it
                screen = fine()
            _in_parts_that_fit(search, rows, screen)
        else:
            _work_out(search, rows, shortlist)
        report()

    in_threads(search_band, bands)


def _by_every_pair(
    space: Space, X: Floats, Y: Floats, wanted: int, ranking: Ranking
) -> NearestRows | None:
    """For so few rows that all their values cost less than a screen. None if any is undefined."""
    own, values = space.prepare(X), np.empty((len(X), len(Y)))
    for block in cached_blocks(len(Y), own.size):
        values[:, block] = space.values(own[:, None], space.prepare(Y[block]))
    if not np.isfinite(values).all():
        return None
    matrix = TiledMatrix(tiles_of(values), len(X), len(Y), symmetric=False)
    return search_tiles(matrix, wanted, ranking)


@np.errstate(all="ignore")
def search_space(
    space: Space, X: Floats, Y: Floats, wanted: int, ranking: Ranking
) -> NearestRows | None:
    """The nearest rows, or None if every pair has to be compared."""
    # Euclid never takes its kernel's tiles, since their rounding could break a tie.
    if space.order == 2 and len(X) < _FEWEST_FOR_A_PRODUCT:
        return _by_every_pair(space, X, Y, wanted, ranking)
    has_screen = space.order == 2 or (space.order == 1 and len(X) >= _FEWEST_FOR_A_GRID)
    may_have_tree = X.shape[1] <= _WIDEST_TREE and len(X) >= _FEWEST_FOR_A_TREE
    if not (has_screen or may_have_tree):
        return None
    search = _Search(space, X, Y, wanted, ranking)
    if not (search.extent == 0 or 1e-300 < search.extent < 1e300):
        return None
    tree = _tree_that_pays(search) if may_have_tree else None
    if tree is not None:
        _by_tree(search, tree)
    elif has_screen:
        _by_screens(search)
    else:
        return None
    return search.found
