"""Pairs of objects listed by name, for a beginner who has not yet met the contingency table."""

from functools import partial
from itertools import combinations
from typing import Any, NamedTuple

from proximity.errors import counted
from proximity.lessons.clustering.lab import crossed
from proximity.lessons.clustering.overlapping import PairComparison
from proximity.lessons.comparison import Comparison
from proximity.lessons.state import State
from proximity.measures.binary.counts import Counts
from proximity.measures.binary.steps import cell_letters
from proximity.measures.clustering.family import PairMeasure
from proximity.measures.clustering.operands import Pairs
from proximity.measures.clustering.steps import write_shared_pairs, write_table
from proximity.working.board import Board
from proximity.working.functions import named
from proximity.working.steps import Step, Text, literal
from proximity.working.tree import Expr, all_parts, number

MOST_PAIRS_LISTED = 28  # all those of 8 objects


class _Listing(NamedTuple):
    """The pairs that are together, each as its two names."""

    in_x: list[str]
    in_y: list[str]
    both: list[str]
    objects: int


def _together(comparison: Comparison, side: int) -> list[str]:
    clusters: dict[str, list[tuple[int, str]]] = {}
    labels: Any = comparison.data.iloc[side]
    for position, (name, label) in enumerate(labels.items()):
        clusters.setdefault(label, []).append((position, name))
    pairs = sorted(pair for members in clusters.values() for pair in combinations(members, 2))
    return [f"{first}–{second}" for (_, first), (_, second) in pairs]


def _listing(state: State, comparison: Comparison) -> _Listing | None:
    """None if there are too many pairs, or if equal labels do not simply mean together."""
    if isinstance(comparison, PairComparison) or "noise_as" in comparison.params:
        return None
    table = crossed(state, comparison)
    if max(table.pairs.in_x, table.pairs.in_y) > MOST_PAIRS_LISTED:
        return None
    in_x, in_y = _together(comparison, comparison.x), _together(comparison, comparison.y)
    return _Listing(in_x, in_y, [pair for pair in in_x if pair in in_y], table.n)


def _sentences(listing: _Listing, letters: set[str]) -> list[Step]:
    """A sentence for each list. It gives the count's letter if the formula needs that."""
    steps: list[Step] = []
    for place, letter, pairs in (
        ("$x$", "P_x", listing.in_x),
        ("$y$", "P_y", listing.in_y),
        ("both", "n_{11}", listing.both),
    ):
        found = f"Together in {place}: {literal(', '.join(pairs)) or 'none'}."
        in_symbols = f", so ${letter} = {len(pairs)}$" if letter in letters else ""
        steps.append(Text(f"{found} That is {counted(len(pairs), 'pair')}{in_symbols}."))
    return steps


def shared_pairs_steps(state: State, comparison: Comparison) -> list[Step]:
    """The contingency table, and n₁₁ from its cells."""
    board, table = Board(), crossed(state, comparison)
    write_table(board, table, (comparison.names[comparison.x], comparison.names[comparison.y]))
    write_shared_pairs(board, table)
    return board.steps


def listed_pairs_steps(state: State, comparison: Comparison) -> list[Step]:
    """The pairs that x, y and both put together. Too many are counted from the table instead."""
    listing = _listing(state, comparison)
    return _sentences(listing, set()) if listing else shared_pairs_steps(state, comparison)


def _write_listing(listing: _Listing, comparison: Comparison, board: Board) -> Expr:
    all_pairs = listing.objects * (listing.objects - 1) // 2
    in_x = board.find(named("P_x", number(len(listing.in_x)), "pairs in x"))
    in_y = board.find(named("P_y", number(len(listing.in_y)), "pairs in y"))
    both = board.find(named("n_{11}", number(len(listing.both)), "n11"))
    every = board.find(named("P", number(all_pairs), "all pairs"))
    counts = cell_letters(Counts.from_totals(both, in_x, in_y, every))._replace(n11=both)
    parameters: Any = comparison.measure.takes(**comparison.params)
    pairs = Pairs(counts, in_x, in_y, every)
    formula: Expr = comparison.measure.formula(pairs, **parameters.operands())
    letters = {part.letter for part in all_parts(formula)}
    board.write(*_sentences(listing, letters))
    if "P" in letters:
        objects = counted(listing.objects, "object")
        board.write(Text(f"The total number of pairs of {objects} is $P = {all_pairs}$."))
    return formula


def listed_working_steps(state: State, comparison: Comparison) -> list[Step]:
    """The lists, and then the measure's formula from their counts. Failing that, its working."""
    listing = _listing(state, comparison)
    if listing is None or not isinstance(comparison.measure, PairMeasure):
        return list(comparison.explanation.steps)
    opening = partial(_write_listing, listing, comparison)
    return list(comparison.measure.calculation(opening).explained().steps)
