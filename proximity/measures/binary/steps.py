"""The 2×2 table in the working."""

from proximity.measures.binary.counts import Counts
from proximity.working.board import Board
from proximity.working.functions import named
from proximity.working.numerals import written
from proximity.working.quantities import Place
from proximity.working.steps import Table
from proximity.working.tree import Axis, Expr, number

_PLACES: list[Place] = [(0, 0), (0, 1), (1, 0), (1, 1)]


def cell_letters(counts: Counts) -> Counts:
    """Each count, whether a number or a formula, as the letter of its cell."""
    cells = (
        named(f"n_{{{name[1:]}}}", count if isinstance(count, Expr) else number(count), name)
        for name, count in counts._asdict().items()
    )
    return Counts(*cells)


def write_counts(board: Board, counts: Counts, rows: Axis, columns: Axis) -> Counts:
    """Note the four letters as one quantity, and write their table. Its labels are prose."""
    cells = dict(zip(_PLACES, counts, strict=True))
    still_to_find = {place: cell for place, cell in cells.items() if not cell.values}
    cells |= board.find_table("counts", "n", (rows, columns), still_to_find)
    found = Counts(*cells.values())
    shown = [f"${cell.letter} = {written(cell.values[0])}$" for cell in found]
    upper, lower = rows.labels
    board.write(Table((rows.heading, *columns.labels), ((upper, *shown[:2]), (lower, *shown[2:]))))
    return found
