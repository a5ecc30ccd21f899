"""What correlations do to each row before its cosine is taken. Each takes arrays or symbols."""

import numpy as np

from proximity.working.functions import Term, named, total
from proximity.working.tree import Expr, column, evaluate, symbol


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
    if values.ndim == 2:
        return np.array([ranks(letter, row) for row in values])
    ordered = np.sort(values)
    return (ordered.searchsorted(values, "left") + ordered.searchsorted(values, "right") + 1) / 2
