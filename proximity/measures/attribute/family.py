"""The one-attribute family: an object is a single value on a nominal, ordinal or interval scale."""

from collections.abc import Collection, Hashable, Iterable
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

from proximity.errors import InputError, listed, quoted
from proximity.measures.inputs import Floats, in_order, is_missing, numbers
from proximity.measures.measure import Measure
from proximity.measures.tiles import Tiling, fill
from proximity.working.numerals import written
from proximity.working.steps import Step, Text, literal
from proximity.working.tree import Expr, symbol


def _ranks(levels: Any) -> dict[Any, int]:
    if levels is None or isinstance(levels, str | set) or not isinstance(levels, Collection):
        raise InputError("An ordinal scale needs levels=, a list from lowest to highest.")
    ranks: dict[Any, int] = {}
    for level in levels:
        if level in ranks:
            raise InputError(f"The level {quoted(level)} is listed twice.")
        ranks[level] = len(ranks)
    if len(ranks) < 2:
        raise InputError("An ordinal scale needs at least 2 levels.")
    return ranks


def _codes(values: list[Any], ranks: dict[Any, int] | None) -> Floats:
    """Categories as numbers: their ranks, or else any number that equal values share."""
    known = {} if ranks is None else ranks
    for position, value in enumerate(values, 1):
        if is_missing(value):
            raise InputError(f"Value {position} is missing.")
        if not isinstance(value, Hashable):
            raise InputError(f"Value {position} must be one category, not a collection.")
        if ranks is not None and value not in ranks:
            levels = listed(list(map(quoted, ranks)), most=10)
            raise InputError(f"{quoted(value)} is not on the scale. Its levels are {levels}.")
        known.setdefault(value, len(known))
    return np.array([known[value] for value in values], dtype=float)


@dataclass(eq=False, repr=False, kw_only=True)
class AttributeMeasure(Measure):
    """A formula of two values, which the scale has turned into numbers."""

    family = "attribute"

    scale: Literal["nominal", "ordinal", "interval"]

    def _read(
        self, values: list[Any], levels: Any = None, span: Any = None
    ) -> tuple[Floats, dict[str, Any]]:
        if self.scale == "nominal":
            return _codes(values, None), {}
        if self.scale == "ordinal":
            ranks = _ranks(levels)
            return _codes(values, ranks), {"levels": len(ranks)}
        if span is not None and (span := float(numbers(span, 0, "the span"))) <= 0:
            raise InputError("The span must be positive: the largest value minus the smallest.")
        return numbers(values, 1, "the values"), {"span": span}

    def _value(self, x: Any, y: Any, **params: Any) -> float:
        codes, operands = self._read([x, y], **params)
        return float(self.formula(*codes.tolist(), **operands))

    def _matrix(self, X: Any, Y: Any, **params: Any) -> Floats:
        first, second = _one_column(X), [] if Y is None else _one_column(Y)
        codes, operands = self._read(first + second, **params)
        left, right = codes[: len(first)], codes if Y is None else codes[len(first) :]

        def tile(rows: slice, columns: slice, out: Floats) -> None:
            out[...] = self.formula(left[rows, None], right[columns], **operands)

        return fill(Tiling(tile), len(left), len(right), symmetric=Y is None)

    def _working(
        self, x: Any, y: Any, names: tuple[str, str], **params: Any
    ) -> tuple[list[Step], Expr]:
        codes, operands = self._read([x, y], **params)
        first, second = (f"{literal(name)} has " if name else "" for name in names)
        a, b = literal(quoted(x)), literal(quoted(y))
        steps: list[Step]
        if self.scale == "nominal":
            verdict = "are the same" if codes[0] == codes[1] else "differ"
            meaning = r"$[x \ne y]$ is 1 when they differ, and 0 when they do not."
            steps = [Text(f"{first}{a} and {second}{b}: the values {verdict}. {meaning}")]
        elif self.scale == "ordinal":
            gives = ", so " if first else " gives "
            ranks = [f"{literal(level)} is {k}" for k, level in enumerate(params["levels"])]
            steps = [
                Text(f"Rank the $n = {len(ranks)}$ levels from 0: {listed(ranks, most=20)}."),
                Text(f"{first}{a}{gives}$x = {codes[0]:g}$. {second}{b}{gives}$y = {codes[1]:g}$."),
            ]
        else:
            values = f"{first}$x = {written(codes[0])}$ and {second}$y = {written(codes[1])}$."
            span = operands["span"]
            scaling = "" if span is None else f" The values span $R = {written(span)}$."
            steps = [Text(values + scaling)]
        letters = {"levels": "n", "span": "R"}
        symbols = {
            key: None if v is None else symbol(letters[key], v) for key, v in operands.items()
        }
        return steps, self.formula(symbol("x", codes[0]), symbol("y", codes[1]), **symbols)

    def _in_symbols(self) -> Expr:
        return self._working(0, 1, ("", ""), levels=[0, 1])[1]


def _one_column(values: Any) -> list[Any]:
    values = in_order(values, None)
    if getattr(values, "ndim", 1) == 2 and values.shape[1] == 1:
        values = np.asarray(values, dtype=object)[:, 0]
    flat = getattr(values, "ndim", 1) == 1 and isinstance(values, Iterable)
    if not flat or isinstance(values, str) or not (cells := list(values)):
        raise InputError("This measure compares one attribute. Give one list or column of values.")
    return cells
