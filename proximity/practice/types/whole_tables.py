"""Exercises whose answer is a whole matrix or table, and those that start from a table."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from itertools import combinations
from string import ascii_uppercase

import numpy as np

from proximity.errors import InputError
from proximity.measures.clustering import formulas as clustering
from proximity.measures.clustering.contingency import Contingency
from proximity.measures.numeric import formulas as numeric
from proximity.practice.catalogue import Slip
from proximity.practice.draws import Draw
from proximity.practice.parts import MOST_BOXES
from proximity.practice.problem import Task
from proximity.practice.types import distances
from proximity.practice.types.clustering import adjusted_rand, clustering_exercise, rand
from proximity.practice.types.distances import NO_ROOT, ORDERS, SIGNED, distance_exercise
from proximity.practice.types.groupings import Groupings, find_contingency, two_groupings
from proximity.practice.types.points import Points, some_rows
from proximity.render.explanation import Calculation
from proximity.working.board import RESULT, Board
from proximity.working.functions import named
from proximity.working.quantities import AtPlaces, entry_name
from proximity.working.steps import Cell, Maths, Step, Table, Text
from proximity.working.tree import Axis, Expr, number


def _refuse_unless_by_hand(boxes: int) -> None:
    if not 0 < boxes <= MOST_BOXES:
        raise InputError(f"A table to fill in has 1 to {MOST_BOXES} entries, and not {boxes:,}.")


def matrix_entries(case: Points) -> dict[str, Points]:
    """Each pair above the diagonal, by the name of its part."""
    pairs = combinations(range(len(case.rows)), 2)
    return {entry_name(ORDERS[case.order].lower(), at): replace(case, pair=at) for at in pairs}


def write_matrix(board: Board, case: Points) -> Expr:
    """Find every distance, write the matrix, and give its last entry as the result."""
    size, name = range(len(case.rows)), ORDERS[case.order]
    objects = Axis("i", case.story.noun.title(), [str(k + 1) for k in size])
    entries = matrix_entries(case).values()
    cells: AtPlaces = {each.pair: named("d", distances.distance_formula(each)) for each in entries}
    found = board.find_table(name.lower(), "d", (objects, objects), cells)
    board.write(Text(f"The {name} distance has this formula."), Maths.of("d", found[0, 1].args[0]))
    for entry, cell in zip(entries, found.values(), strict=True):
        distances.write_cell(board, f"Find the {name} distance between {entry.between}.", cell)

    def shown(i: int, j: int) -> Expr:
        return number(0 if i == j else found[min(i, j), max(i, j)].values[0])

    rows: list[tuple[Cell, ...]] = [(objects.labels[i], *(shown(i, j) for j in size)) for i in size]
    board.write(
        Text(
            "Each object is 0 from itself, and a distance is the same in both directions. So the "
            f"matrix of {name} distances is:"
        ),
        Table((objects.heading, *objects.labels), tuple(rows)),
    )
    return replace(list(found.values())[-1], name=RESULT)


def several_points(draw: Draw) -> Points:
    rows, story = some_rows(draw, draw.integer(3, 4), 3)
    pair = draw.choice(list(combinations(range(len(rows)), 2)))
    case = Points(rows, story, pair, order=draw.choice(list(ORDERS)))
    draw.identify_by([value for row in rows for value in row])
    return case


def _one_distance(case: Points) -> Task:
    return distances.BY_ORDER[case.order].pose(case)


def _only_for(order: float, formula: Callable[[Points], float]) -> Callable[[Points], float]:
    return lambda case: formula(case) if case.order == order else math.nan


def _other_order(id: str, order: float) -> Slip:
    def formula(case: Points) -> float:
        return math.nan if case.order == order else numeric.minkowski(case.x, case.y, order=order)

    feedback = f"That is the {ORDERS[order]} distance. This question asks for another order λ."
    return Slip(id, f"used the {ORDERS[order]} distance", formula, feedback)


@distance_exercise(
    "A whole distance matrix",
    builds_on=["supremum"],
    draw=several_points,
    one_entry=_one_distance,
    entry_title="One entry of a distance matrix",
    hint="Take one pair of objects at a time. A distance is the same in both directions, so you "
    "need to work out each pair only once.",
    avoid=[
        _other_order("used-manhattan", 1),
        _other_order("used-euclidean", 2),
        _other_order("used-supremum", math.inf),
        Slip(
            "no-root",
            "did not take the square root",
            _only_for(2, lambda c: sum(c.gaps**2)),
            NO_ROOT,
        ),
        Slip(
            "no-absolute-value",
            "kept the minus signs of the gaps",
            _only_for(1, lambda c: abs(sum(c.gaps))),
            SIGNED,
        ),
        Slip(
            "signed-maximum",
            "took the largest gap without removing minus signs",
            _only_for(math.inf, lambda c: max(c.gaps)),
            "You missed a negative gap. Drop the signs first, and then look for the largest.",
        ),
    ],
)
def distance_matrix(case: Points) -> Task:
    if case.order not in ORDERS:
        raise InputError("A whole matrix is asked for λ = 1, 2 or ∞.")
    entries = matrix_entries(case)
    _refuse_unless_by_hand(len(entries))
    ask = Text(
        f"Fill in the matrix of {ORDERS[case.order]} distances "
        f"(${distances.order_in_latex(case.order)}$) between every two {case.story.noun}s."
    )
    *_, last = entries.values()
    answer = numeric.minkowski(last.x, last.y, order=case.order)
    working = Calculation("d", lambda board: write_matrix(board, case)).explained
    return Task([*case.stated(), ask], answer, working, (0, math.inf), entries=entries)


@lru_cache(maxsize=16)  # each cell of a table is a case of its own, with the same labels
def _crossed(x: tuple[int, ...], y: tuple[int, ...]) -> np.ndarray:
    return Contingency.of(x, y).in_natural_order().dense()


def _counts(case: Groupings) -> np.ndarray:
    return _crossed(tuple(case.x), tuple(case.y))


def _sides(case: Groupings) -> tuple[Axis, Axis]:
    """The reference's clusters go by letters, so that no one takes them for those of y."""
    height, width = _counts(case).shape
    letters = ascii_uppercase if height <= len(ascii_uppercase) else range(1, height + 1)
    rows = [str(label) for label in letters[:height]]
    return Axis("i", "Cluster", rows), Axis("j", "Cluster", [str(k + 1) for k in range(width)])


def _labels_stated(case: Groupings) -> list[Step]:
    rows, columns = _sides(case)
    in_x = dict(zip(sorted(set(case.x)), rows.labels, strict=True))
    in_y = dict(zip(sorted(set(case.y)), columns.labels, strict=True))
    pairs = enumerate(zip(case.x, case.y, strict=True), 1)
    return [
        Text("Each object has one label in the reference $x$, and one in a clustering $y$."),
        Table(("Object", "$x$", "$y$"), tuple((str(k), in_x[x], in_y[y]) for k, (x, y) in pairs)),
    ]


def shuffled_labels(draw: Draw) -> Groupings | None:
    case = two_groupings(draw)
    if case is None or np.array_equal(_counts(case), _counts(case).T):
        return None
    x, y = zip(*draw.sample(list(zip(case.x, case.y, strict=True)), len(case.x)), strict=True)
    height, width = _counts(case).shape
    cell = draw.integer(0, height - 1), draw.integer(0, width - 1)
    draw.identify_by([*x, *y])
    return Groupings(x, y, "", cell)


def _one_cell(case: Groupings) -> Task:
    rows, columns = _sides(case)
    row, column = rows.labels[case.cell[0]], columns.labels[case.cell[1]]
    ask = Text(
        f"In the contingency table, what is in the cell for cluster {row} of $x$ and cluster "
        f"{column} of $y$?"
    )
    count = int(_counts(case)[case.cell])

    def write(board: Board) -> Expr:
        board.write(
            Text(f"Count the objects that have {row} in $x$ and also {column} in $y$."),
            Text(f"That gives $c = {count}$."),
        )
        return board.find(named("c", number(count), RESULT))

    working = Calculation("c", write).explained
    return Task([*_labels_stated(case), ask], count, working, (0, len(case.x)))


def _transposed(case: Groupings) -> float:
    counts, (row, column) = _counts(case), case.cell
    has_mirror = row != column and max(row, column) < min(counts.shape)
    return float(counts[column, row]) if has_mirror else math.nan


@clustering_exercise(
    "A whole contingency table",
    builds_on=["table_count"],
    draw=shuffled_labels,
    one_entry=_one_cell,
    entry_title="One cell of a contingency table",
    places=0,
    hint="Go down the list of objects. For each, make a mark in the cell where the row of its x "
    "label meets the column of its y label. Then count the marks.",
    avoid=[
        Slip(
            "gave-row-total",
            "gave the row's total instead of one cell",
            lambda c: _counts(c)[c.cell[0]].sum(),
            "That is the size of the whole cluster of x. Count only those of its objects that "
            "also have this label in y.",
        ),
        Slip(
            "gave-column-total",
            "gave the column's total instead of one cell",
            lambda c: _counts(c)[:, c.cell[1]].sum(),
            "That is the size of the whole cluster of y. Count only those of its objects that "
            "also have this label in x.",
        ),
        Slip(
            "rows-and-columns-swapped",
            "swapped the rows and the columns",
            _transposed,
            "That count belongs across the diagonal. The rows are the clusters of x, and the "
            "columns are the clusters of y.",
        ),
    ],
)
def contingency_table(case: Groupings) -> Task:
    _refuse_unless_by_hand(case.table.x_clusters * case.table.y_clusters)
    counts = _counts(case)
    ask = Text(
        "Fill in the contingency table. Each cell counts the objects that have its row's label in "
        "$x$ and its column's label in $y$."
    )

    def write(board: Board) -> Expr:
        *_, last = find_contingency(board, case, *_sides(case)).values()
        return replace(last, name=RESULT)

    entries = {
        entry_name("contingency", (i, j)): replace(case, cell=(i, j))
        for i, j in np.ndindex(counts.shape)
    }
    working = Calculation("c", write).explained
    question = [*_labels_stated(case), ask]
    return Task(question, int(counts[-1, -1]), working, (0, len(case.x)), entries=entries)


def small_table(draw: Draw) -> Groupings | None:
    height, width = draw.choice([(2, 2), (2, 3), (3, 2)])
    counts = [draw.integers(width, 0, 6) for _ in range(height)]
    if not all(map(any, (*counts, *zip(*counts, strict=True)))):
        return None
    places = [(i + 1, j + 1) for i, j in np.ndindex(height, width) for _ in range(counts[i][j])]
    x, y = zip(*places, strict=True)
    return Groupings(x, y, "") if len(places) >= 8 else None


@clustering_exercise(
    "Rand index from a table",
    builds_on=["rand"],
    draw=small_table,
    hint="You need not list any pairs. The cells give the pairs together in both, the row totals "
    "give those together in x, and the column totals give those together in y.",
    avoid=[
        *rand.avoid[:3],
        Slip(
            "added-the-diagonal",
            "counted the objects on the diagonal instead of pairs",
            lambda c: np.trace(_counts(c)) / len(c.x),
            "That is the fraction of the objects on the table's diagonal. The labels are only "
            "names, so the diagonal means nothing. Count pairs of objects instead.",
        ),
    ],
)
def rand_from_table(case: Groupings) -> Task:
    return replace(case, story="").asking("Rand index", clustering.rand)


@clustering_exercise(
    "Adjusted Rand index from a table",
    builds_on=["adjusted_rand", "rand_from_table"],
    draw=small_table,
    hint="Count the pairs within the cells, within the row totals and within the column totals. "
    "The last two give both the count that chance expects and the maximum.",
    avoid=adjusted_rand.avoid,
)
def adjusted_rand_from_table(case: Groupings) -> Task:
    return adjusted_rand.pose(replace(case, story=""))
