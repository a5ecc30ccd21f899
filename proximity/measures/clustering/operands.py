"""What a clustering formula is given: the pairs of objects, or the whole contingency table."""

from typing import NamedTuple, Protocol

from proximity.measures.binary.counts import Counts
from proximity.working.functions import Term


class Pairs(NamedTuple):
    """The 2×2 table of pairs of objects, and its totals. Each is a number, an array or a symbol."""

    counts: Counts
    in_x: Term  # the pairs together in x
    in_y: Term
    every: Term

    @staticmethod
    def of(both: Term, in_x: Term, in_y: Term, every: Term) -> "Pairs":
        """From the pairs together in both, in x and in y, and all pairs."""
        return Pairs(Counts.from_totals(both, in_x, in_y, every), in_x, in_y, every)

    @property
    def both(self) -> Term:
        """The pairs together in both."""
        return self.counts.n11


class Crossing(Protocol):
    """A contingency table. `Contingency` gives these as numbers, and `TableSymbols` as letters."""

    @property
    def n(self) -> Term:
        """How many objects there are."""

    @property
    def x_clusters(self) -> Term:
        """How many clusters x has."""

    @property
    def y_clusters(self) -> Term:
        """How many clusters y has."""

    @property
    def x_sizes(self) -> Term:
        """The sizes of x's clusters."""

    @property
    def y_sizes(self) -> Term:
        """The sizes of y's clusters."""

    @property
    def cells(self) -> Term:
        """The counts that are not 0."""

    @property
    def row_totals(self) -> Term:
        """For each of those cells, the size of its cluster in x."""

    @property
    def column_totals(self) -> Term:
        """For each of those cells, the size of its cluster in y."""

    @property
    def majorities(self) -> Term:
        """For each cluster of y, the count of its most common class in x."""

    @property
    def matched(self) -> Term:
        """The cells that the best one-to-one matching of clusters picks."""

    @property
    def expected_information(self) -> Term:
        """The mean mutual information, in nats, over all shuffles of one side's labels."""

    @property
    def is_rigid(self) -> bool:
        """Whether one side is a single cluster or all singletons, so shuffling changes nothing."""
