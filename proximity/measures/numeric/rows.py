"""What some measures do to each row before they compare it. Each takes arrays or symbols."""

import math

import numpy as np

from proximity.working.functions import Term, named, share, total
from proximity.working.tree import Expr, column, evaluate, node, symbol

_NEARLY_MINUS_ONE = math.nextafter(-1, 0)


def centred(letter: str, values: Term) -> Term:
    """Each value minus the mean of its row, as a new letter."""
    if isinstance(values, Expr):
        count = symbol("p", len(evaluate(values)))
        row = values.letter[0]
        mean = named(rf"\bar{{{row}}}", total(values) / count, f"mean of {row}")
        return named(f"{letter}_k", values - mean, f"deviations of {row}")
    shifted = values - values[..., :1]  # a constant row becomes exactly zero
    return shifted - np.add.reduce(shifted, -1, keepdims=True) / values.shape[-1]


def ranks(letter: str, values: Term) -> Term:
    """Each value's place in its row, from 1. Ties share the mean of their places."""
    if isinstance(values, Expr) and values.axis:
        places = ranks(letter, np.array(values.values, dtype=float))
        ranked = column(rf"\operatorname{{rank}}({values.letter})", places, values.axis)
        return named(f"{letter}_k", ranked, f"ranks of {values.letter[0]}")
    if values.ndim > 1:
        return np.array([ranks(letter, row) for row in values])
    ordered = np.sort(values)
    return (ordered.searchsorted(values, "left") + ordered.searchsorted(values, "right") + 1) / 2


def shares(letter: str, values: Term) -> Term:
    """Each value divided by the sum of its row, as a new letter."""
    if isinstance(values, Expr):
        row = values.letter[0]
        whole = named(f"T_{row}", total(values), f"sum of {row}")
        return named(f"{letter}_k", values / whole, f"shares of {row}")
    return values / np.add.reduce(values, -1, keepdims=True)


def surprise(own: Term, other: Term, base: float = math.e) -> Term:
    """Each of one row's shares, times the logarithm of its ratio to the mean of both rows' shares.

    A share of 0 gives 0.
    """
    if isinstance(own, Expr):
        first, second = sorted([own, other], key=lambda each: each.letter)
        ratio = share(own, named("m_k", (first + second) / 2, "mean shares"))
        return (
            node("times log", own, ratio) if base == math.e else node("times log", own, ratio, base)
        )
    excess = share(own - other, own + other)  # the ratio less 1, which keeps its digits near 0
    return own * np.log1p(np.maximum(excess, _NEARLY_MINUS_ONE)) / math.log(base)


def never_negative(value: Term) -> Term:
    """A sum that only the rounding of floats could take below 0."""
    return value if isinstance(value, Expr) else np.maximum(value, 0)
