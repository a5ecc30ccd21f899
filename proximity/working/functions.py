"""The functions that formulas are written with. Each takes numbers, arrays or symbols."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeAlias

import numpy as np

from proximity.working.tree import Expr, evaluate, node

Term: TypeAlias = Any  # a number, a NumPy array or an Expr
Formula = Callable[..., Term]
_FLOAT_ERROR = 1e-13


def _symbolic(a: Term, b: Term) -> bool:
    return isinstance(a, Expr) or isinstance(b, Expr)


def named(letter: str, value: Term, name: str = "") -> Term:
    """Give part of a formula its own letter, and a name in words. The working finds it first."""
    if not isinstance(value, Expr):
        return value
    return Expr("named", (value,), letter, axis=value.axis, name=name)


def total(terms: Term, weights: Term = None) -> Term:
    """The sum along the last axis, of weighted terms if there are weights."""
    if weights is not None:
        terms = weights * terms
    return node("total", terms) if isinstance(terms, Expr) else np.add.reduce(terms, -1)


def largest(terms: Term, weights: Term = None) -> Term:
    """The maximum along the last axis, of weighted terms if there are weights."""
    if weights is not None:
        terms = weights * terms
    return node("largest", terms) if isinstance(terms, Expr) else np.maximum.reduce(terms, -1)


def sqrt(value: Term) -> Term:
    """The square root."""
    if isinstance(value, Expr):
        return node("sqrt", value)
    return np.sqrt(value) if isinstance(value, np.ndarray) else math.sqrt(value)


def root(value: Term, order: Term) -> Term:
    """The root of any order."""
    return node("root", value, order) if isinstance(value, Expr) else value ** (1 / order)


def log(value: Term, base: float = math.e) -> Term:
    """The logarithm."""
    if isinstance(value, Expr):
        return node("log", value) if base == math.e else node("log", value, base)
    return np.log(value) / math.log(base)


def maximum(a: Term, b: Term) -> Term:
    """The larger of two."""
    if _symbolic(a, b):
        return node("max", a, b)
    return np.maximum(a, b) if isinstance(a, np.ndarray) else max(a, b)


def minimum(a: Term, b: Term) -> Term:
    """The smaller of two."""
    if _symbolic(a, b):
        return node("min", a, b)
    return np.minimum(a, b) if isinstance(a, np.ndarray) else min(a, b)


def differs(a: Term, b: Term) -> Term:
    """1 where two values differ, and 0 where they are equal."""
    return node("differs", a, b) if _symbolic(a, b) else np.not_equal(a, b).astype(float)


def share(part: Term, whole: Term) -> Term:
    """A quotient that counts as 0 where there is nothing to divide by."""
    if _symbolic(part, whole):
        return node("share", part, whole)
    return part / np.where(whole, whole, math.inf)


def snapped(value: Term, target: Term) -> Term:
    """A value from an algorithm, made equal to a target that it misses only by float error."""
    if not isinstance(value, Expr):
        return target if math.isclose(value, target, rel_tol=_FLOAT_ERROR) else value
    (found,), (wanted,) = evaluate(value), evaluate(target)
    is_equal = math.isclose(found, wanted, rel_tol=_FLOAT_ERROR)
    return replace(value, values=(wanted,)) if is_equal else value
