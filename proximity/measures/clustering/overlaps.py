"""Count pairs of objects where classes may overlap, and the sides may differ in objects."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Mapping, Sequence
from itertools import chain, combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from proximity.measures.clustering.operands import Pairs
from proximity.measures.inputs import Integers
from proximity.measures.tiles import blocks

Classes = Mapping[Hashable, Collection[Hashable]]  # no class has a member twice
_WORDS_AT_ONCE = 2**22  # of 64 bits


def memberships(classes: Classes) -> dict[Hashable, tuple[Hashable, ...]]:
    """The classes that each object is in."""
    found = defaultdict(list)
    for name, members in classes.items():
        for member in members:
            found[member].append(name)
    return {member: tuple(names) for member, names in found.items()}


class _Side:
    """One classification as two arrays: each membership's object, and its class."""

    def __init__(self, classes: Classes, positions: Mapping[Hashable, int]) -> None:
        members = chain.from_iterable(classes.values())
        objects = np.fromiter(map(positions.__getitem__, members), np.intp)
        homes = np.repeat(np.arange(len(classes)), list(map(len, classes.values())))
        order = np.argsort(objects, kind="stable")
        self.objects, self.homes, self.size = objects[order], homes[order], len(classes)
        self.present, self.starts = np.unique(self.objects, return_index=True)

    @property
    def overlaps(self) -> bool:
        return len(self.present) < len(self.objects)

    def labels(self, count: int) -> Integers:
        """Each object's one class, or −1 if it has none."""
        labels = np.full(count, -1)
        labels[self.objects] = self.homes
        return labels

    def companions(self, batch: slice, count: int) -> NDArray[np.uint64]:
        """For each object, a row of bits: those in a batch that it shares a class with."""
        inside = slice(*self.objects.searchsorted([batch.start, batch.stop]))
        word, bit = np.divmod(self.objects[inside] - batch.start, 64)
        members = np.zeros((self.size, math.ceil((batch.stop - batch.start) / 64)), np.uint64)
        np.bitwise_or.at(members, (self.homes[inside], word), np.uint64(1) << bit.astype(np.uint64))
        rows = np.zeros((count, members.shape[1]), np.uint64)
        rows[self.present] = np.bitwise_or.reduceat(members[self.homes], self.starts)
        return rows


def _in_partitions(first: Integers, second: Integers) -> int:
    both = (first >= 0) & (second >= 0)
    cells = Counter(zip(first[both].tolist(), second[both].tolist(), strict=True))
    return sum(math.comb(size, 2) for size in cells.values())


def pairs_together(classifications: Sequence[Classes]) -> Integers:
    """Entry (i, j) counts the pairs that are together in both classification i and j.

    Each pair is counted once, however many classes it shares.
    """
    everyone = dict.fromkeys(chain.from_iterable(chain(*(c.values() for c in classifications))))
    positions = {member: k for k, member in enumerate(everyone)}
    sides, count = [_Side(each, positions) for each in classifications], len(positions)
    upper = list(combinations_with_replacement(range(len(sides)), 2))
    pairs = np.zeros((len(sides), len(sides)), np.intp)
    if not any(side.overlaps for side in sides):
        for i, j in upper:
            pairs[i, j] = pairs[j, i] = _in_partitions(
                sides[i].labels(count), sides[j].labels(count)
            )
        return pairs
    words = _WORDS_AT_ONCE // max(len(side.objects) for side in sides) + 1
    for batch in blocks(count, 64 * words):
        companions = [side.companions(batch, count) for side in sides]
        for i, j in upper:
            pairs[i, j] += int(np.bitwise_count(companions[i] & companions[j]).sum())
    for i, j in upper:  # so far each pair was met from both ends, and each object met itself
        themselves = len(np.intersect1d(sides[i].present, sides[j].present, assume_unique=True))
        pairs[i, j] = pairs[j, i] = (pairs[i, j] - themselves) // 2
    return pairs


def count_pairs(first: Classes, second: Classes) -> Pairs:
    """The 2×2 table of pairs among all the objects that are on either side."""
    objects = set().union(*first.values(), *second.values())
    (in_first, both), (_, in_second) = pairs_together([first, second]).tolist()
    return Pairs.of(both, in_first, in_second, math.comb(len(objects), 2))
