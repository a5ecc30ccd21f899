"""Two clusterings as the data of an exercise: how they are drawn, and how they are stated."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from string import ascii_lowercase
from typing import Any

import numpy as np

from proximity.measures.binary.counts import Counts
from proximity.measures.clustering.contingency import Contingency
from proximity.measures.clustering.family import ClusteringMeasure, PairMeasure
from proximity.measures.clustering.operands import Pairs
from proximity.practice.draws import Draw
from proximity.practice.problem import Task, measured
from proximity.render.explanation import Explanation
from proximity.working.board import Board
from proximity.working.functions import named
from proximity.working.quantities import AtPlaces
from proximity.working.steps import Cell, Step, Table, Text, literal
from proximity.working.tree import Axis, number

_MOST_CLUSTERS_CROSSED = 12
STORIES = (
    "The reference clustering $x$ is {}.|Another clustering $y$ is {}.",
    "A librarian's sorting of books is the reference $x$: {}.|A program's sorting $y$ is {}.",
    "Plants belong to these species, the reference $x$: {}.|Grouped by leaf shape, $y$ is {}.",
)


def members_of(cluster: int, labels: Sequence[int]) -> str:
    """A cluster as a set of the objects a, b, c and so on."""
    names = (ascii_lowercase[k] for k, label in enumerate(labels) if label == cluster)
    return "{" + ",\u00a0".join(names) + "}"


@dataclass(frozen=True)
class Groupings:
    """Two labelings of the objects a, b, c and so on."""

    x: Sequence[int]
    y: Sequence[int]
    story: str  # with none, the question gives the contingency table
    cell: tuple[int, int] = (0, 0)  # of that table, where one is asked for
    worked_pairs: Pairs | None = None  # a student's own

    @cached_property
    def table(self) -> Contingency:
        return Contingency.of(self.x, self.y)

    @property
    def pairs(self) -> Pairs:
        return self.worked_pairs or self.table.pairs

    def as_worked(self, values: Mapping[str, float]) -> "Groupings":
        if "n00" not in values:
            return self
        counts = Counts(*(values[name] for name in Counts._fields))
        return replace(self, worked_pairs=Pairs(counts, *counts.totals()))

    def score(self, measure: ClusteringMeasure, **params: Any) -> float:
        if isinstance(measure, PairMeasure):
            return measure.of_pairs(self.pairs, **params)
        return measure.of_table(self.table, **params)

    def groups(self, labels: Sequence[int]) -> list[str]:
        """Each cluster by its members, or by its label if there are too many objects to name."""
        if len(labels) > len(ascii_lowercase):
            return [str(group) for group in sorted(set(labels))]
        return [members_of(group, labels) for group in sorted(set(labels))]

    def stated(self) -> list[Step]:
        if not self.story or len(self.x) > len(ascii_lowercase):
            return stated_table(self.table)
        lines = zip(self.story.split("|"), (self.x, self.y), strict=True)
        return [Text(line.format(" ".join(self.groups(labels)))) for line, labels in lines]

    def asking(self, what: str, measure: ClusteringMeasure) -> Task:
        task = measured([*self.stated(), Text(f"Find the {what}.")], measure, self.x, self.y)

        def working() -> Explanation:
            explanation = task.working()
            return replace(explanation, steps=(Text(measure.summary), *explanation.steps))

        return replace(task, working=working)


def stated_table(table: Contingency) -> list[Step]:
    """A contingency table as the data of a question. A large one is listed cell by cell."""
    table = table.in_natural_order()
    rows, columns = ([literal(label) for label in side] for side in table.labels())
    if max(len(rows), len(columns)) > _MOST_CLUSTERS_CROSSED:
        cells = zip(table.rows.tolist(), table.columns.tolist(), table.cells.tolist(), strict=True)
        listing = tuple(
            (literal(table.x_names[i]), literal(table.y_names[j]), str(count))
            for i, j, count in cells
        )
        opening = "Each row counts the objects that a cluster of $x$ shares with a cluster of $y$."
        return [Text(opening), Table(("In $x$", "In $y$", "Objects"), listing)]
    body = zip(rows, table.dense().tolist(), strict=True)
    return [
        Text(
            "In this contingency table, the rows are the clusters of the reference $x$, and the "
            "columns are those of $y$. Each cell counts the objects that are in both clusters."
        ),
        Table(("$x$ ↓  $y$ →", *columns), tuple((name, *map(str, row)) for name, row in body)),
    ]


def table_of_cells(rows: Axis, columns: Axis, cells: AtPlaces) -> Table:
    """Cells that have been found, as a step."""
    places = range(len(columns.labels))
    body: list[tuple[Cell, ...]] = [
        (literal(label), *(number(cells[i, j].values[0]) for j in places))
        for i, label in enumerate(rows.labels)
    ]
    return Table(("$x$ ↓  $y$ →", *map(literal, columns.labels)), tuple(body))


def find_contingency(board: Board, case: Groupings, rows: Axis, columns: Axis) -> AtPlaces:
    """Note each cell of the contingency table, and write the table."""
    counts = case.table.in_natural_order().dense()
    cells: AtPlaces = {
        (i, j): named(f"c_{{{i + 1},{j + 1}}}", number(counts[i, j]))
        for i, j in np.ndindex(counts.shape)
    }
    found = board.find_table("contingency", "c", (rows, columns), cells)
    board.write(
        Text(
            "Give each cluster of $x$ a row, and each cluster of $y$ a column. In each cell, count "
            "the objects that are in both of those clusters."
        ),
        table_of_cells(rows, columns, found),
    )
    return found


def two_groupings(draw: Draw) -> Groupings | None:
    """y is x with some objects moved, numbered in order of first appearance."""
    x = [g for g in range(1, draw.integer(2, 3) + 1) for _ in range(draw.integer(2, 4))]
    moved = [label if draw.integer(0, 1) else draw.integer(1, 3) for label in x]
    order = list(dict.fromkeys(moved))
    case = Groupings(x, [order.index(label) + 1 for label in moved], draw.choice(STORIES))
    draw.identify_by([*case.x, *case.y])
    counts = case.table.pair_counts
    return case if 6 <= len(x) <= 10 and all(counts) and counts.n10 != counts.n01 else None
