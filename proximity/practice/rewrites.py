"""Wrong ways to read a formula. Each rule gives the piece to use in place of one, or else None."""

from collections.abc import Callable

from proximity.working.tree import Expr, body_of, node

Rule = Callable[[Expr], Expr | None]


def dropping(*ops: str) -> Rule:
    return lambda expr: expr.args[0] if expr.op in ops else None


def unsquared(expr: Expr) -> Expr | None:
    return abs(expr.args[0]) if expr.op == "^" else None


def square_keeping_sign(expr: Expr) -> Expr | None:
    return expr.args[0] * abs(expr.args[0]) if expr.op == "^" else None


def times_the_power(expr: Expr) -> Expr | None:
    return abs(expr.args[0]) * expr.args[1] if expr.op == "^" else None


def unweighted(expr: Expr) -> Expr | None:
    return expr.args[1] if expr.op == "*" and expr.args[0].letter == "w_k" else None


def weight_squared(expr: Expr) -> Expr | None:
    return expr**2 if expr.letter == "w_k" else None


def in_base(base: int) -> Rule:
    return lambda expr: node("log", expr.args[0], base) if expr.op == "log" else None


def without_share(expr: Expr) -> Expr | None:
    return expr.args[1] if expr.op == "*" and expr.args[1].op == "log" else None


def lengths_added(expr: Expr) -> Expr | None:
    if expr.op != "sqrt" or expr.args[0].op != "*":
        return None
    return node("+", *(node("sqrt", each) for each in expr.args[0].args))


def unsigned_terms(expr: Expr) -> Expr | None:
    return node("total", abs(expr.args[0])) if expr.op == "total" else None


def not_centred(expr: Expr) -> Expr | None:
    return body_of(expr).args[0] if body_of(expr).op == "-" else None


def pairs_as(count: Callable[[Expr], Expr]) -> Rule:
    return lambda expr: count(expr.args[0]) if expr.op == "pairs" else None


def population(expr: Expr) -> Expr | None:
    return expr.args[0] if expr.op == "-" and expr.args[0].letter == "N" else None


def by_levels(expr: Expr) -> Expr | None:
    return expr.args[0] if expr.op == "-" and expr.args[0].letter == "n" else None


def maximum_alone(expr: Expr) -> Expr | None:
    return expr.args[0] if expr.op == "-" and expr.args[0].letter == "M" else None
