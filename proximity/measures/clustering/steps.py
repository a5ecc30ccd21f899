"""A contingency table as symbols. Using a quantity adds the steps that find it."""

from functools import cached_property

from proximity.measures.binary.counts import Counts
from proximity.measures.clustering.contingency import Contingency
from proximity.measures.inputs import Integers
from proximity.working.exact import Number
from proximity.working.numerals import written
from proximity.working.steps import Maths, Step, Table, Text, literal
from proximity.working.tree import Axis, Expr, column, symbol

_MOST_CLUSTERS_SHOWN = 12
_MOST_TERMS_SHOWN = 5


def _crossed(table: Contingency, values: Integers, totals: list[list[int]] | None = None) -> Table:
    rows, columns = ([literal(name) for name in side] for side in table.labels())
    header = ["$x$ ↓  $y$ →", *columns]
    body = [[name, *map(str, row)] for name, row in zip(rows, values.tolist(), strict=True)]
    if totals:
        header.append("$a_i$")
        body = [[*row, str(size)] for row, size in zip(body, totals[0], strict=True)]
        body.append(["$b_j$", *map(str, totals[1]), str(table.n)])
    return Table(tuple(header), tuple(map(tuple, body)))


def _pairs_in(name: str, sizes: Integers) -> Maths:
    counts = [size for size in sizes.tolist() if size > 1]
    pairs = [size * (size - 1) // 2 for size in counts]
    if not 0 < len(counts) <= _MOST_TERMS_SHOWN or sum(len(str(n)) + 3 for n in pairs) > 26:
        return Maths(name, (f"= {sum(pairs)}",))
    choices = " + ".join(rf"\tbinom{{{size}}}{{2}}" for size in counts)
    if len(counts) == 1:
        return Maths(name, (f"= {choices} = {pairs[0]}",))
    return Maths(name, (f"= {choices}", f"= {' + '.join(map(str, pairs))} = {sum(pairs)}"))


def pair_table(counts: Counts) -> Table:
    """The 2×2 table of pairs."""
    return counts.table(
        "Pairs", ["Together in $x$", "Apart in $x$"], ["Together in $y$", "Apart in $y$"]
    )


def total_symbols(counts: Counts) -> list[Expr]:
    """The pairs together in x, those together in y, and all pairs."""
    return list(map(symbol, ("P_x", "P_y", "P"), counts.totals()))


class Symbols:
    """Stands in for a `Contingency` when a formula is run for its working."""

    def __init__(self, table: Contingency, names: tuple[str, str]) -> None:
        self._table = table
        self._shown = max(table.x_clusters, table.y_clusters) <= _MOST_CLUSTERS_SHOWN
        self.is_rigid = table.is_rigid
        self.n = symbol("N", table.n)
        self.x_clusters = symbol("k_x", table.x_clusters)
        self.y_clusters = symbol("k_y", table.y_clusters)
        first, second = (f" ({literal(name)})" if name else "" for name in names)
        self.steps: list[Step] = [
            Text(
                f"Cross the reference $x${first}, in rows, with $y${second}, in columns. Each cell "
                f"$c_{{ij}}$ counts the objects that two clusters share, out of $N = {table.n}$."
            ),
            _crossed(table, table.dense(), [table.x_sizes.tolist(), table.y_sizes.tolist()])
            if self._shown
            else Text(
                f"The table has {table.x_clusters:,} rows, of sizes $a_i$, and "
                f"{table.y_clusters:,} columns, of sizes $b_j$: too many to print."
            ),
        ]

    @cached_property
    def pairs(self) -> list[Expr]:
        self.steps += self.pair_steps()
        return self._table.pair_counts.symbols()

    def pair_steps(self) -> list[Step]:
        """From the contingency table to the 2×2 table of pairs."""
        table, counts = self._table, self._table.pair_counts
        steps: list[Step] = [
            Text(
                r"A group of $c$ objects holds $\tbinom{c}{2} = c(c - 1)/2$ pairs. The pairs in "
                "the cells are together in both clusterings."
            )
        ]
        if self._shown:
            steps.append(_crossed(table, table.dense() * (table.dense() - 1) // 2))
        return [
            *steps,
            _pairs_in("n_{11}", table.cells),
            Text("The row totals give the pairs together in $x$, and the column totals in $y$."),
            _pairs_in("P_x", table.x_sizes),
            _pairs_in("P_y", table.y_sizes),
            Text(
                rf"Of all $P = \tbinom{{{table.n}}}{{2}} = {sum(counts)}$ pairs, "
                "$n_{10} = P_x - n_{11}$ are together only in $x$, and $n_{01} = P_y - n_{11}$ "
                "only in $y$. The rest are apart in both."
            ),
            pair_table(counts),
        ]

    @cached_property
    def pair_totals(self) -> list[Expr]:
        return total_symbols(self._table.pair_counts)

    @cached_property
    def _cell_axis(self) -> Axis:
        table = self._table
        places = zip(table.rows.tolist(), table.columns.tolist(), strict=True)
        return Axis("ij", "Cell", [f"{table.x_names[i]}, {table.y_names[j]}" for i, j in places])

    @cached_property
    def cells(self) -> Expr:
        return column("c_{ij}", self._table.cells.tolist(), self._cell_axis)

    @cached_property
    def row_totals(self) -> Expr:
        return column("a_i", self._table.row_totals.astype(int).tolist(), self._cell_axis)

    @cached_property
    def column_totals(self) -> Expr:
        return column("b_j", self._table.column_totals.astype(int).tolist(), self._cell_axis)

    @cached_property
    def x_sizes(self) -> Expr:
        axis = Axis("i", "Row", self._table.labels()[0])
        return column("a_i", self._table.x_sizes.tolist(), axis)

    @cached_property
    def y_sizes(self) -> Expr:
        axis = Axis("j", "Column", self._table.labels()[1])
        return column("b_j", self._table.y_sizes.tolist(), axis)

    @cached_property
    def majorities(self) -> Expr:
        self.steps.append(Text("Take the largest cell of each column, $m_j$."))
        axis = Axis("j", "Column", self._table.labels()[1])
        return column("m_j", self._table.majorities.tolist(), axis)

    @cached_property
    def matched(self) -> Expr:
        picked = self._table.matched_cells
        names = [self._cell_axis.labels[k] for k in picked]
        shown = literal("; ".join(names)) if self._shown else f"{len(names):,} cells"
        self.steps.append(
            Text(
                "Pick cells $m_i$, no two in one row or column, with the largest total. "
                f"The best choice is {shown}."
            )
        )
        return column("m_i", self._table.cells[picked].tolist(), Axis("i", "Cell", names))

    @cached_property
    def expected_information(self) -> Expr:
        value = Number.near(self._table.expected_information)
        self.steps.append(
            Text(
                "Shuffle the labels of $y$, keeping its cluster sizes. Over all such shuffles the "
                rf"mutual information averages $E \approx {written(value)}$."
            )
        )
        return symbol("E", value)
