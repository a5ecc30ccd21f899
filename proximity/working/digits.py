"""Show as many digits as the next line needs, so that a calculator can follow the working."""

from dataclasses import replace

from proximity.working.exact import NoValueError, Number
from proximity.working.notation import is_numeral, is_rounded, numeral_of
from proximity.working.numerals import last_place
from proximity.working.tree import Expr, applied

_MOST_EXTRA_DIGITS = 14


def with_digits(expr: Expr, extra: int) -> Expr:
    """The expression with more digits in each number that is rounded."""
    if is_numeral(expr):
        return replace(expr, extra_digits=extra)
    return replace(expr, args=tuple(with_digits(arg, extra) for arg in expr.args))


def _on_a_calculator(expr: Expr) -> Number:
    """The value that the numbers give, just as they are shown."""
    if not is_numeral(expr):
        return applied(expr.op, [(_on_a_calculator(arg),) for arg in expr.args])[0]
    shown = numeral_of(expr).rounded_to
    return expr.values[0] if shown is None else Number(shown)


def _leads_to(before: Expr, after: Expr) -> bool:
    """Whether each number in one stage comes from the stage before, to its last digit or so."""
    if not is_numeral(after):
        return all(map(_leads_to, before.args, after.args))
    try:
        miss = _on_a_calculator(before) - _on_a_calculator(after)
    except NoValueError:  # a small difference was rounded away
        return False
    return abs(miss).wide < last_place(after.values[0], after.extra_digits)


def with_enough_digits(before: Expr, after: Expr) -> Expr:
    """A stage, with the fewest digits from which the next one follows."""
    if not is_rounded(before):
        return before
    tries = (with_digits(before, extra) for extra in range(_MOST_EXTRA_DIGITS + 1))
    # No number of digits leads to a value that someone changed.
    return next((stage for stage in tries if _leads_to(stage, after)), before)
