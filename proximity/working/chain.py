"""Work an expression out as a teacher does: formula, numbers, one kind of operation a line."""

import math
import re
from dataclasses import dataclass

from proximity.working.exact import Number
from proximity.working.notation import printed
from proximity.working.numerals import as_decimal, numeral
from proximity.working.steps import Maths, Step, Table, Text, literal
from proximity.working.tree import (
    ALONG_AXIS,
    OPERATIONS,
    Axis,
    Expr,
    evaluate,
    node,
    number,
    replace,
    substitute,
)

PAGE_WIDTH = 16.5  # em that a line may take on a 360 px phone
TABLE_WIDTH = 21  # em; its type is smaller, and it has no left-hand side
MOST_ROWS_SHOWN = 40
_MOST_INLINE_TERMS = 12
_SHORT = 4  # em
_KINDS = {"-": "+", "share": "/", "root": "sqrt", "min": "max"}


@dataclass(frozen=True)
class Worked:
    """The steps, and the number that they reach. It is None after a division by zero."""

    steps: tuple[Step, ...]
    result: Number | None

    @property
    def value(self) -> float:
        """The result as a float, NaN if it is undefined."""
        return math.nan if self.result is None else float(self.result)


def named_parts(expr: Expr) -> list[Expr]:
    """The named parts of a formula, each after the parts that it needs."""
    found: dict[str, Expr] = {}
    for part in expr.walk():
        if part.op == "named" and part.name not in found:
            found |= {inner.name: inner for inner in named_parts(part.args[0])}
            found[part.name] = part
    return list(found.values())


def definitions(left: str, expr: Expr) -> list[str]:
    """A formula in symbols, followed by the definition of each letter that it introduces."""
    parts = [(left, expr), *((part.name, part.args[0]) for part in named_parts(expr))]
    return [f"{name} = {printed(body).latex}" for name, body in parts]


def work_out(left: str, expr: Expr) -> Worked:
    """Work out `left = expr`, after its named parts."""
    steps: list[Step] = []
    known: dict[Expr, Expr] = {}
    for part in named_parts(expr):
        body = replace(part.args[0], known)
        if part.axis:
            values = evaluate(body)
            steps.append(Text(f"${part.name} = {printed(body).latex}$ gives {_listing(values)}."))
        else:
            worked = _work_out_part(part.name, body)
            steps += worked.steps
            if worked.result is None:
                return Worked(tuple(steps), None)
            values = (worked.result.as_short_decimal(),)
        known[part] = Expr("symbol", name=part.name, values=values, axis=part.axis)
    worked = _work_out_part(left, replace(expr, known))
    return Worked((*steps, *worked.steps), worked.result)


def _listing(values: tuple[Number, ...]) -> str:
    shown = [f"${numeral(value).latex}$" for value in values[:MOST_ROWS_SHOWN]]
    return ", ".join(shown + ["…"] * (len(values) > MOST_ROWS_SHOWN))


def _work_out_part(left: str, expr: Expr) -> Worked:
    sums = [part for part in expr.walk() if part.op in ALONG_AXIS]
    axes = {part.args[0].axis for part in sums} - {None}
    if all(axis and len(axis.labels) <= _MOST_INLINE_TERMS for axis in axes):
        stages = _stages(substitute(expr))
        if not axes or max(printed(stage).width for stage in stages) <= PAGE_WIDTH:
            return _chain(left, [expr, *stages])
    tables, results = [], dict[Expr, Expr]()
    for axis in filter(None, dict.fromkeys(part.args[0].axis for part in sums)):
        table, totals = _fold(axis, [part for part in sums if part.args[0].axis == axis])
        tables.append(table)
        results |= totals
    rest = _chain(left, _stages(substitute(replace(expr, results))))
    formula = Maths(left, (f"= {printed(expr).latex}",))
    return Worked((formula, *tables, *rest.steps), rest.result)


def _table_width(columns: list[Expr]) -> float:
    def width(part: Expr) -> float:
        cells = (numeral(value) for value in evaluate(part)[:MOST_ROWS_SHOWN])
        return 0.7 + max(printed(part).width, *(cell.width + cell.rounded for cell in cells))

    return 4 + sum(map(width, columns))


def _columns(terms: list[Expr]) -> list[Expr]:
    """The data, any gaps, and each term; or as much of that as fits a phone."""
    parts = [part for term in terms for part in term.walk() if part.axis]
    data = list({part.name: part for part in parts if not part.args}.values())
    gaps = [part for part in parts if part.op == "-" and len(terms) == 1]
    others = [part for part in data if not any(part in gap.args for gap in gaps)]
    choices = [*data, *gaps, *terms], [*gaps, *others, *terms]
    return next((each for each in choices if _table_width(each) <= TABLE_WIDTH), terms)


def _fold(axis: Axis, sums: list[Expr]) -> tuple[Table, dict[Expr, Expr]]:
    """Set long sums as a table, with their totals at its foot."""
    wanted = _columns([part.args[0] for part in sums])
    columns = {printed(part).latex: evaluate(part) for part in wanted}
    rows = [
        (literal(label), *(_cell(values[k]) for values in columns.values()))
        for k, label in enumerate(axis.labels[:MOST_ROWS_SHOWN])
    ]
    if len(axis.labels) > MOST_ROWS_SHOWN:
        rows.append((f"{len(axis.labels) - MOST_ROWS_SHOWN:,} more", *["…"] * len(columns)))
    results, footer = {}, {}
    for part in sums:
        heading = printed(part.args[0]).latex
        result = OPERATIONS[ALONG_AXIS[part.op]](*columns[heading])
        results[part], footer[heading] = number(result), _cell(result)
    title = "Sum" if sums[0].op == "total" else "Largest"
    rows.append((title, *(footer.get(heading, "") for heading in columns)))
    return Table((axis.heading, *(f"${heading}$" for heading in columns)), tuple(rows)), results


def _cell(value: Number) -> str:
    written = numeral(value)
    return rf"$\approx {written.latex}$" if written.rounded else f"${written.latex}$"


def _kind(expr: Expr) -> str:
    return _KINDS.get(expr.op, expr.op)


def _is_ready(expr: Expr) -> bool:
    """Whether an operation has only numbers left. A run such as 1 + 2 − 3 goes at once."""
    first, *rest = expr.args
    continues = _kind(expr) in "+*" and _kind(first) == _kind(expr) and _is_ready(first)
    return (first.op == "number" or continues) and all(arg.op == "number" for arg in rest)


def _deepest(expr: Expr) -> tuple[int, str]:
    """The depth and kind of the innermost operation."""
    if _is_ready(expr):
        return 0, _kind(expr)
    depth, kind = max((_deepest(arg) for arg in expr.args if arg.args), key=lambda pair: pair[0])
    return depth + 1, kind


def _reduce(expr: Expr, kind: str) -> Expr:
    if not expr.args:
        return expr
    if _kind(expr) == kind and _is_ready(expr):
        return number(evaluate(expr)[0])
    return node(expr.op, *(_reduce(arg, kind) for arg in expr.args))


def _stages(expr: Expr) -> list[Expr]:
    """Each stage down to one number, or to the division by zero that stops the work."""
    stages = [expr]
    while expr.args:
        try:
            expr = _reduce(expr, _deepest(expr)[1])
        except ZeroDivisionError:
            break
        stages.append(expr)
    return stages


def _broken(line: str) -> list[str]:
    """A line that is too wide, cut before each + or − that is outside all brackets."""
    lines, depth = [""], 0
    for word in line.split(" "):
        if word in ("+", "-") and not depth:
            lines.append(r"\quad {}")
        lines[-1] = f"{lines[-1]} {word}".lstrip()
        depth += len(re.findall(r"[{(\[]|\\lvert", word)) - len(re.findall(r"[})\]]|\\rvert", word))
    return lines


def _chain(left: str, stages: list[Expr]) -> Worked:
    """Write the stages as lines, with no repeats, ending in a decimal."""
    result = stages[-1].values[0] if stages[-1].values else None
    pieces: dict[str, tuple[bool, float]] = {}
    for stage in stages:
        rounded = any(numeral(p.values[0]).rounded for p in stage.walk() if p.op == "number")
        line = printed(stage)
        pieces.setdefault(line.latex, (rounded, line.width))
    if result is not None:
        decimal = as_decimal(result)
        pieces.setdefault(decimal.latex, (decimal.rounded, decimal.width))
    lines: list[str] = []
    room = 0.0
    # From the end, short results share a line, as in √80 = 4√5 ≈ 8.944.
    for latex, (rounded, width) in reversed(pieces.items()):
        piece = (r"\approx " if rounded else "= ") + latex
        if width > PAGE_WIDTH:
            lines[:0], room = _broken(piece), 0
        elif width < min(room, _SHORT):
            lines[0] = f"{piece} {lines[0]}"
        else:
            lines.insert(0, piece)
            room = PAGE_WIDTH if width < _SHORT else 0
        room -= width + 1.5
    return Worked((Maths(left, tuple(lines)),), result)
