"""Set a long sum as a table, with a row for each term and the total at its foot."""

from proximity.working.digits import with_enough_digits
from proximity.working.notation import printed
from proximity.working.numerals import numeral
from proximity.working.steps import MOST_ROWS_SHOWN, Cell, Table, literal
from proximity.working.tree import ALONG_AXIS, Axis, Expr, evaluate, node, number

_TABLE_WIDTH = 21  # em; its type is smaller than a line's, and it has no left-hand side


def _column_width(part: Expr) -> float:
    cells = map(numeral, evaluate(part)[:MOST_ROWS_SHOWN])
    widths = (cell.width + 1 if cell.rounded else cell.width for cell in cells)
    return 0.7 + max(printed(part).width, *widths)


def _columns(terms: list[Expr]) -> list[Expr]:
    """The data, any gaps, and each term; or as much of that as fits a phone."""
    parts = [part for term in terms for part in term.walk() if part.axis]
    data = list({part.letter: part for part in parts if part.letter}.values())
    gaps = [part for part in parts if part.op == "-"] if len(terms) == 1 else []
    in_gaps = {arg.letter for gap in gaps for arg in gap.args}
    other_data = [part for part in data if part.letter not in in_gaps]
    for columns in ([*data, *gaps, *terms], [*gaps, *other_data, *terms]):
        if 4 + sum(map(_column_width, columns)) <= _TABLE_WIDTH:
            return columns
    return terms


def _terms(total: Expr) -> list[Expr]:
    """A sum's terms, with enough digits to add up to it if they are all shown."""
    terms = [number(value) for value in evaluate(total.args[0])[: MOST_ROWS_SHOWN + 1]]
    if len(terms) > MOST_ROWS_SHOWN:
        return terms
    written_out = node(ALONG_AXIS[total.op], *terms)
    return list(with_enough_digits(written_out, number(total.values[0])).args)


def table_of_sums(axis: Axis, sums: list[Expr]) -> Table:
    """The table of sums that run along one axis."""
    totals = {printed(total.args[0]).text: total for total in sums}
    headings = {printed(part).text: part for part in _columns([total.args[0] for total in sums])}
    columns: list[list[Expr]] = []
    footer: list[Cell] = ["Sum" if sums[0].op == "total" else "Largest"]
    for text, part in headings.items():
        if text in totals:
            columns.append(_terms(totals[text]))
            footer.append(number(totals[text].values[0]))
        else:
            columns.append([number(value) for value in evaluate(part)[:MOST_ROWS_SHOWN]])
            footer.append("")
    rows: list[tuple[Cell, ...]] = [
        (literal(label), *(cells[k] for cells in columns))
        for k, label in enumerate(axis.labels[:MOST_ROWS_SHOWN])
    ]
    if len(axis.labels) > MOST_ROWS_SHOWN:
        rows.append((f"{len(axis.labels) - MOST_ROWS_SHOWN:,} more", *("…" for _ in columns)))
    return Table((axis.heading, *headings.values()), tuple(rows), tuple(footer))
