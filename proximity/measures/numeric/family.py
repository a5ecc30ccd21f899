"""The numeric family: objects are rows of numbers."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from proximity.errors import spoken
from proximity.measures.inputs import (
    Floats,
    attribute_axis,
    attribute_labels,
    number_pair,
    number_tables,
)
from proximity.measures.measure import Formula, Measure
from proximity.measures.numeric.kernels import Kernel
from proximity.measures.numeric.settings import Setting
from proximity.measures.tiles import fill
from proximity.working.chain import MOST_ROWS_SHOWN
from proximity.working.functions import Term, named, total
from proximity.working.numerals import written
from proximity.working.steps import Step, Text, literal
from proximity.working.tree import Expr, column, evaluate, symbol


@dataclass(eq=False, repr=False, kw_only=True)
class NumericMeasure(Measure):
    """A formula of x and y, with the setting that reads its parameters and its fast kernel."""

    family = "numeric"

    kernel: Kernel
    setting: type[Setting] = Setting
    textbook_latex: str = ""  # only where matrix notation says it better than the working's sum

    @cached_property
    def parameters(self) -> frozenset[str]:
        return self.setting.parameters

    @cached_property
    def definitions(self) -> list[str]:
        return [self.textbook_latex] if self.textbook_latex else super().definitions

    @cached_property
    def _raising_formula(self) -> Formula:
        return np.errstate(all="raise")(self.formula)

    def _value(self, x: Any, y: Any, **params: Any) -> float:
        first, second = number_pair(x, y)
        setting = self.setting(attribute_labels(x), len(first), **params)
        try:
            value = float(self._raising_formula(first, second, **setting.operands()))
        except ArithmeticError:  # something overflowed or was 0/0: the kernel has the guards
            return float(self._filled(*number_tables([first], [second]), setting)[0, 0])
        return max(-1.0, min(value, 1.0)) if self.kind == "similarity" else value

    def _matrix(self, X: Any, Y: Any, **params: Any) -> Floats:
        first, second = number_tables(X, Y)
        return self._filled(
            first, second, self.setting(attribute_labels(X), first.shape[1], **params)
        )

    def _filled(self, X: Floats, Y: Floats, setting: Setting) -> Floats:
        with np.errstate(all="ignore"):
            tiling = self.kernel(X, Y, setting)
        return fill(tiling, len(X), len(Y), symmetric=Y is X)

    def _working(
        self, x: Any, y: Any, names: tuple[str, str], **params: Any
    ) -> tuple[list[Step], Expr]:
        first, second = number_pair(x, y)
        axis = attribute_axis(attribute_labels(x), len(first))
        setting = self.setting(attribute_labels(x), len(first), **params)
        left, right = column("x_k", first.tolist(), axis), column("y_k", second.tolist(), axis)
        steps, operands = setting.symbols(left - right, axis)
        opening = f"{_introduced('x', names[0], left)} with {_introduced('y', names[1], right)}."
        formula = [Text(f"The formula is ${self.textbook_latex}$.")] if self.textbook_latex else []
        steps = [Text(f"Compare {opening}"), *formula, *steps]
        return steps, self.formula(left, right, **operands)

    def _in_symbols(self) -> Expr:
        return self._working([1], [2], ("", ""), **self.setting.example)[1]


def _introduced(letter: str, name: str, values: Expr) -> str:
    if len(values.values) > MOST_ROWS_SHOWN // 4:
        return f"{literal(name)} (${letter}$)" if name else f"${letter}$"
    entries = r",\allowbreak\ ".join(map(written, values.values))
    return f"${letter} = ({entries})$" + (f" for {literal(spoken(name))}" if name else "")


def centred(letter: str, values: Term) -> Term:
    """Each value minus the mean of its row, as a new letter."""
    if isinstance(values, Expr):
        count = symbol("p", len(evaluate(values)))
        mean = named(rf"\bar{{{values.name[0]}}}", total(values) / count)
        return named(f"{letter}_k", values - mean)
    shifted = values - values[..., :1]  # a constant row becomes exactly zero
    return shifted - np.add.reduce(shifted, -1, keepdims=True) / values.shape[-1]


def ranks(letter: str, values: Term) -> Term:
    """Each value's place in its row, from 1. Ties share the mean of their places."""
    if isinstance(values, Expr) and values.axis:
        places = ranks(letter, np.array(values.values, dtype=float))
        ranked = column(rf"\operatorname{{rank}}({values.name})", places, values.axis)
        return named(f"{letter}_k", ranked)
    if values.ndim == 2:
        return np.array([ranks(letter, row) for row in values])
    ordered = np.sort(values)
    return (ordered.searchsorted(values, "left") + ordered.searchsorted(values, "right") + 1) / 2
