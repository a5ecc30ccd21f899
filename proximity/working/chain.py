"""Work an expression out as a teacher does: formula, numbers, one kind of operation a line."""

from collections.abc import Sequence

from proximity.working.digits import with_enough_digits
from proximity.working.folding import tables_of_sums
from proximity.working.notation import printed
from proximity.working.steps import PAGE_WIDTH, Line, Maths, Step
from proximity.working.tree import ALONG_AXIS, Axis, Expr, substitute

_MOST_INLINE_TERMS = 12
_SHORT = 4  # em
_RELATION_WIDTH = 1.5  # em
_KINDS = {"-": "+", "share": "/", "root": "sqrt", "min": "max"}


def _kind(expr: Expr) -> str:
    return _KINDS.get(expr.op, expr.op)


def _is_ready(expr: Expr) -> bool:
    """Whether an operation has only numbers left. A run such as 1 + 2 − 3 goes at once."""
    first, *rest = expr.args
    continues = _kind(expr) in ("+", "*") and _kind(first) == _kind(expr) and _is_ready(first)
    return (first.op == "number" or continues) and all(arg.op == "number" for arg in rest)


def _deepest(expr: Expr) -> tuple[int, str]:
    """The depth and kind of the innermost operation."""
    if _is_ready(expr):
        return 0, _kind(expr)
    depth, kind = max((_deepest(arg) for arg in expr.args if arg.args), key=lambda pair: pair[0])
    return depth + 1, kind


def _reduced(expr: Expr, kind: str) -> Expr:
    """The expression once every operation of one kind that is ready has been done."""
    if not expr.args:
        return expr
    if _kind(expr) == kind and _is_ready(expr):
        return Expr("number", values=expr.values)
    return expr.applied_to(_reduced(arg, kind) for arg in expr.args)


def stages_of(expr: Expr) -> list[Expr]:
    """From the numbers put in to a decimal, or to the operation that has no value."""
    stages = [expr]
    while expr.args:
        expr = _reduced(expr, _deepest(expr)[1])
        if any(part.op == "number" and not part.values for part in expr.walk()):
            break
        only_drops_signs = expr.args and _deepest(expr)[1] == "abs"
        if not only_drops_signs:  # |2 − 5| goes straight to 3
            stages.append(expr)
    for k in reversed(range(len(stages) - 1)):
        stages[k] = with_enough_digits(stages[k], stages[k + 1])
    if expr.values:
        stages.append(Expr("decimal", values=expr.values))
    return stages


def chain(left: str, stages: Sequence[Expr]) -> Maths:
    """Write stages as lines, with no repeats. From the end, short ones share a line."""
    different: dict[str, tuple[Expr, float]] = {}
    for stage in stages:
        shown = printed(stage)
        different.setdefault(shown.text, (stage, shown.width))
    lines: list[list[Expr]] = []
    room = 0.0
    for stage, width in reversed(different.values()):
        if width < min(room, _SHORT):
            lines[0].insert(0, stage)
        else:
            lines.insert(0, [stage])
            room = PAGE_WIDTH if width < _SHORT else 0
        room -= width + _RELATION_WIDTH
    return Maths(left, tuple(Line(tuple(line)) for line in lines))


def worked_steps(left: str, expr: Expr) -> list[Step]:
    """The steps of `left = expr`, whose parts already hold their values."""
    sums: dict[Axis, list[Expr]] = {}
    for part in expr.walk():
        if part.op in ALONG_AXIS and part.args[0].axis and part.values:
            sums.setdefault(part.args[0].axis, []).append(part)
    if all(len(axis.labels) <= _MOST_INLINE_TERMS for axis in sums):
        stages = stages_of(substitute(expr))
        if not sums or max(printed(stage).width for stage in stages) <= PAGE_WIDTH:
            return [chain(left, [expr, *stages])]
    tables = [table for axis, parts in sums.items() for table in tables_of_sums(axis, parts)]
    rest = chain(left, stages_of(substitute(expr, folded=True)))
    return [Maths.of(left, expr), *tables, rest]


def steps_in_numbers(left: str, expr: Expr) -> list[Step]:
    """The steps of a formula that has been said already, so that it is not repeated."""
    first, *rest = worked_steps(left, expr)
    if rest or not isinstance(first, Maths) or len(first.expressions) == 1:
        return [first, *rest]
    has_letters = any(part.letter for part in expr.walk())
    return [chain(left, first.expressions[1:])] if has_letters else [first]
