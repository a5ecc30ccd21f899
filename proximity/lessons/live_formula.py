"""A measure's formula as plain lists, so that the browser can follow a drag by itself.

The formula is run on symbols, and its tree is sent as [operator, argument, …], which
`ui/browser/formula.js` evaluates. Whatever is learned from the data is an operator too, because
it changes as a point moves.
"""

from typing import Any

from proximity.lessons.comparison import Comparison
from proximity.measures.numeric.family import NumericMeasure
from proximity.measures.numeric.settings import Operands
from proximity.measures.numeric.spread import Covariance, Deviations
from proximity.working.board import Board
from proximity.working.tree import Axis, Expr, column, matrix, node, symbol

_LEAVES_THAT_MOVE = {
    "x": ["x"],
    "y": ["y"],
    "x_k": ["x"],
    "y_k": ["y"],
    r"\operatorname{rank}(x_k)": ["ranks", ["x"]],
    r"\operatorname{rank}(y_k)": ["ranks", ["y"]],
}


class _Inverse:
    """Σ⁻¹ as an operand. Multiplying by it is solving with Σ."""

    def __init__(self, sigma: Expr) -> None:
        self.sigma = sigma

    def __matmul__(self, gaps: Expr) -> Expr:
        return node("solve", self.sigma, gaps)


def _as_lists(expr: Expr) -> Any:
    if expr.op == "named":
        return _as_lists(expr.args[0])
    if expr.letter in _LEAVES_THAT_MOVE:
        return _LEAVES_THAT_MOVE[expr.letter]
    if expr.op == "column":
        return ["row", *map(float, expr.values)]
    if expr.op in ("number", "symbol"):
        return float(expr.values[0])
    return [expr.op, *map(_as_lists, expr.args)]


def _numeric_operands(measure: NumericMeasure, gaps: Expr, axis: Axis) -> Operands:
    setting = measure.setting
    if isinstance(setting, Deviations):
        return {"variances": node("diagonal", node("covariance"))}
    if isinstance(setting, Covariance):
        is_typed = setting.sample is None
        return {"inverse": _Inverse(matrix(setting.matrix) if is_typed else node("covariance"))}
    return setting.symbols(Board(), gaps, axis) if setting else {}


def live_formula(comparison: Comparison) -> Any:
    """The formula of a numeric measure, or of a measure of one attribute."""
    measure, params = comparison.fitted, comparison.params
    if isinstance(measure, NumericMeasure):
        axis = Axis("k", "", list(comparison.data.axes[-1]))
        zeros = [0] * len(axis.labels)
        x, y = column("x_k", zeros, axis), column("y_k", zeros, axis)
        return _as_lists(measure.formula(x, y, **_numeric_operands(measure, x - y, axis)))
    operands: Operands = {}
    if "levels" in params:
        operands["levels"] = len(params["levels"])
    if "span" in comparison.measure.parameters:
        operands["span"] = node("span") if "span" in params else None
    return _as_lists(measure.formula(symbol("x", 0), symbol("y", 0), **operands))
