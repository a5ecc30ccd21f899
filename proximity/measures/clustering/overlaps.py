"""Count pairs of objects where classes may overlap, and the sides may differ in objects."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from functools import reduce
from itertools import chain, product

import numpy as np
from numpy.typing import NDArray

from proximity.measures.clustering.operands import Pairs
from proximity.measures.inputs import Integers
from proximity.measures.tiles import blocks

Classes = Mapping[Hashable, Collection[Hashable]]  # no class has a member twice
Homes = Mapping[Hashable, tuple[Hashable, ...]]  # the classes that each object is in
_AT_ONCE = 2**21  # words of 64 bits, or entries of a sparse product
_WORDS_PER_CELL = 100  # that can be combined in the time that Python takes to list one cell


def memberships(classes: Classes) -> Homes:
    """The classes that each object is in."""
    found = defaultdict(list)
    for name, members in classes.items():
        for member in members:
            found[member].append(name)
    return {member: tuple(names) for member, names in found.items()}


class _Groups:
    """Which groups each kind of object is in, as two arrays with an entry for each membership."""

    def __init__(self, groups_of_each: Iterable[Iterable[Hashable]], counts: list[int]) -> None:
        codes: dict[Hashable, int] = {}
        every = chain.from_iterable(groups_of_each)
        self.groups = np.fromiter((codes.setdefault(each, len(codes)) for each in every), np.intp)
        self.kinds = np.repeat(np.arange(len(counts)), counts)
        self.starts = np.cumsum(counts) - counts
        self.size = len(codes)

    def companions(self, batch: slice) -> NDArray[np.uint64]:
        """For each kind, a row of bits: the kinds in a batch that it shares a group with."""
        inside = slice(*self.kinds.searchsorted([batch.start, batch.stop]))
        word, bit = np.divmod(self.kinds[inside] - batch.start, 64)
        members = np.zeros((self.size, math.ceil((batch.stop - batch.start) / 64)), np.uint64)
        bits = np.uint64(1) << bit.astype(np.uint64)
        np.bitwise_or.at(members, (self.groups[inside], word), bits)
        return np.bitwise_or.reduceat(members[self.groups], self.starts)


def _meetings_by_product(cells: _Groups, sizes: Integers) -> int:
    """Ordered pairs that share a cell, from a sparse product. Quick if few kinds share each."""
    from scipy.sparse import csr_array  # slow to import, and rarely needed

    incidence = csr_array((np.ones(len(cells.kinds), bool), (cells.kinds, cells.groups)))
    transposed = incidence.T.tocsr()
    most_met = int((incidence @ np.bincount(cells.groups)).max())
    return sum(
        int(sizes[rows] @ (incidence[rows] @ transposed @ sizes))
        for rows in blocks(len(sizes), _AT_ONCE // most_met + 1)
    )


def _meetings_by_bits(sides: Sequence[_Groups], sizes: Integers) -> int:
    """Ordered pairs that share a group on every side, 64 kinds at a time."""
    words = _AT_ONCE // max(len(side.kinds) for side in sides) + 1
    meetings = 0
    for batch in blocks(len(sizes), 64 * words):
        met = reduce(np.bitwise_and, (side.companions(batch) for side in sides))
        padded = np.pad(sizes[batch], (0, -len(sizes[batch]) % 64))
        # A kind counts once for each of its objects, so add up the binary digits of the sizes.
        for place in range(int(padded.max()).bit_length()):
            has_digit = np.packbits((padded >> place) & 1, bitorder="little").view("<u8")
            meetings += int(sizes @ np.bitwise_count(met & has_digit).sum(1, np.intp)) << place
    return meetings


def pairs_together(*sides: Homes) -> int:
    """The pairs that share a class on every side, each counted once however many it shares.

    Objects that are in just the same classes are one *kind*, and are handled together. A *cell*
    is one class from each side, so the pairs to count are those that share a cell.
    """
    common = [member for member in sides[0] if member in sides[-1]]
    kinds = Counter(zip(*(map(homes.__getitem__, common) for homes in sides), strict=True))
    cell_counts = [math.prod(map(len, kind)) for kind in kinds]
    if max(cell_counts, default=1) == 1:
        return sum(math.comb(size, 2) for size in kinds.values())
    sizes = np.array(list(kinds.values()))
    by_side = list(zip(*kinds, strict=True))
    cost_of_bits = sum(map(len, chain.from_iterable(by_side))) * len(kinds) // 64
    # Each way meets a pair from both of its ends, and each object with itself.
    if _WORDS_PER_CELL * sum(cell_counts) < cost_of_bits:
        cells = _Groups((product(*kind) for kind in kinds), cell_counts)
        if (np.bincount(cells.groups) ** 2).sum() < cost_of_bits:
            return (_meetings_by_product(cells, sizes) - len(common)) // 2
    groups = [_Groups(homes, list(map(len, homes))) for homes in by_side]
    return (_meetings_by_bits(groups, sizes) - len(common)) // 2


def _companions(homes: Homes, everyone: Sequence[Hashable]) -> NDArray[np.uint64]:
    """For each object, a row of bits: those it shares a class with. One in no class is alone."""
    classes = [homes.get(member) or (object(),) for member in everyone]
    return _Groups(classes, list(map(len, classes))).companions(slice(0, len(everyone)))


def pairs_in_common(classifications: Sequence[Classes]) -> list[list[int]]:
    """Entry (i, j) counts the pairs that are together in both classification i and j.

    It keeps a bit for every pair of objects, so it is for the few thousand of a lesson's grid.
    """
    homes = list(map(memberships, classifications))
    everyone = list(dict.fromkeys(chain.from_iterable(homes)))
    sides = [_companions(each, everyone) for each in homes]
    return [
        [(int(np.bitwise_count(first & second).sum()) - len(everyone)) // 2 for second in sides]
        for first in sides
    ]


def count_pairs(first: Classes, second: Classes) -> Pairs:
    """The 2×2 table of pairs among all the objects that are on either side."""
    x, y = memberships(first), memberships(second)
    every = math.comb(len(x.keys() | y.keys()), 2)
    return Pairs.of(pairs_together(x, y), pairs_together(x), pairs_together(y), every)
