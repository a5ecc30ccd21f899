"""Each attribute's own dissimilarity, and the table of them that opens Gower's working."""

import math
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from proximity.measures.attribute.formulas import interval_dissimilarity, nominal_dissimilarity
from proximity.measures.mixed.columns import Column
from proximity.working.board import Board
from proximity.working.digits import with_enough_digits
from proximity.working.exact import Number
from proximity.working.folding import table_along
from proximity.working.functions import Term, named
from proximity.working.notation import is_rounded, printed, relation_to
from proximity.working.numerals import short
from proximity.working.quantities import AtPlaces
from proximity.working.steps import MOST_ROWS_SHOWN, Text, literal
from proximity.working.tree import Axis, Expr, column, number, stacked, substitute, symbol


class Compared(NamedTuple):
    """One attribute of two objects: their cells as given, and coded as numbers."""

    attribute: Column
    cells: tuple[Any, Any]
    x: float
    y: float

    @property
    def why_skipped(self) -> str:
        """Why the attribute is left out for this pair, if it is."""
        if math.isnan(self.x) or math.isnan(self.y):
            return "missing"
        both_absent = self.attribute.kind == "asymmetric" and self.x == 0 and self.y == 0
        return "both absent" if both_absent else ""

    def score(self, x: Term, y: Term) -> Term:
        """The dissimilarity of two codes or symbols, by the formula of the attribute's scale."""
        if self.attribute.kind in ("nominal", "asymmetric"):
            return nominal_dissimilarity.formula(x, y)
        if not self.attribute.span:
            return number(0) if isinstance(x, Expr) else 0
        span: Term = self.attribute.span
        if isinstance(x, Expr):  # exactly, so that 0.8 − 0.1 is 0.7
            lowest, highest = map(Number.of, self.attribute.ends)
            span = highest - lowest
        return interval_dissimilarity.formula(x, y, span=span)


def _in_words(cell: Any) -> str:
    if isinstance(cell, bool | np.bool_):
        return "yes" if cell else "no"
    return literal(short(cell) if isinstance(cell, float) else cell)


def _scoring(pair: Compared, score: Expr) -> str:
    """One attribute's working, as prose."""
    formula, result = replace(score.args[0], values=score.values), number(score.values[0])
    cells = " and ".join(map(_in_words, pair.cells))
    if formula.op != "/":
        return f"{cells}: ${printed(result).text}$"
    quotient = with_enough_digits(substitute(formula), result)
    relation = relation_to(quotient if is_rounded(quotient) else result)
    working = f"${printed(quotient).text} {relation} {printed(result).text}$"
    clock = pair.attribute.clock
    if clock:
        unit = "in days after the earliest" if clock.reads == "date" else "in days"
        return f"{unit}, {working}"
    return working if pair.attribute.kind == "interval" else f"{cells}: {working}"


def write_scores(board: Board, pairs: list[Compared]) -> tuple[Expr, Expr]:
    """Write the table of scores. Give them, and their weights, as columns."""
    used = [pair for pair in pairs if not pair.why_skipped]
    axis = Axis("k", "Attribute", [str(pair.attribute.name) for pair in used] or ["none"])
    cells: AtPlaces = {
        (k,): named("d_k", pair.score(symbol("x", pair.x), symbol("y", pair.y)))
        for k, pair in enumerate(used)
    }
    scores = list(board.find_table("scores", "d_k", (axis,), cells).values()) if used else []
    workings = map(_scoring, used, scores)
    cells_shown = [pair.why_skipped or next(workings) for pair in pairs[:MOST_ROWS_SHOWN]]
    every = Axis("k", "Attribute", [str(pair.attribute.name) for pair in pairs])
    board.write(
        Text(
            "Score each attribute from 0 to 1. Categories score 0 if equal and 1 if not. Ranks "
            "and numbers score their gap over their whole range. An attribute is left out "
            "where a value is missing, or where it is asymmetric and absent from both."
        ),
        table_along(every, ("Attribute", "$d_k$"), [cells_shown]),
        Text("Take the mean of these scores, each counted with its weight $w_k$."),
    )
    weights = [pair.attribute.weight for pair in used]
    return stacked("d_k", scores or [number(0)], axis), column("w_k", weights or [0], axis)
