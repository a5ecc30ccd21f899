"""A contingency table as the letters of a formula."""

from functools import cached_property

from proximity.measures.clustering.contingency import Contingency
from proximity.working.exact import Number
from proximity.working.tree import Axis, Expr, column, symbol


class TableSymbols:
    """A `Crossing` of letters. Each is made only if the formula uses it."""

    def __init__(self, table: Contingency) -> None:
        self.table = table
        self.is_rigid = table.is_rigid
        self.n = symbol("N", table.n)
        self.x_clusters = symbol("k_x", table.x_clusters)
        self.y_clusters = symbol("k_y", table.y_clusters)

    @cached_property
    def _cell_axis(self) -> Axis:
        table = self.table
        places = zip(table.rows.tolist(), table.columns.tolist(), strict=True)
        return Axis("ij", "Cell", [f"{table.x_names[i]}, {table.y_names[j]}" for i, j in places])

    @cached_property
    def _column_axis(self) -> Axis:
        return Axis("j", "Column", self.table.labels()[1])

    @cached_property
    def cells(self) -> Expr:
        return column("c_{ij}", self.table.cells.tolist(), self._cell_axis)

    @cached_property
    def row_totals(self) -> Expr:
        return column("a_i", self.table.row_totals.astype(int).tolist(), self._cell_axis)

    @cached_property
    def column_totals(self) -> Expr:
        return column("b_j", self.table.column_totals.astype(int).tolist(), self._cell_axis)

    @cached_property
    def x_sizes(self) -> Expr:
        axis = Axis("i", "Row", self.table.labels()[0])
        return column("a_i", self.table.x_sizes.tolist(), axis)

    @cached_property
    def y_sizes(self) -> Expr:
        return column("b_j", self.table.y_sizes.tolist(), self._column_axis)

    @cached_property
    def majorities(self) -> Expr:
        return column("m_j", self.table.majorities.tolist(), self._column_axis, "majorities")

    @cached_property
    def matched(self) -> Expr:
        picked = self.table.matched_cells
        axis = Axis("i", "Cell", [self._cell_axis.labels[k] for k in picked])
        return column("m_i", self.table.cells[picked].tolist(), axis, "matched cells")

    @cached_property
    def expected_information(self) -> Expr:
        return symbol("E", Number.near(self.table.expected_information), "expected information")
