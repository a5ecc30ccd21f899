"""The one-attribute family: an object is a single value on a nominal, ordinal or interval scale."""

import math
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal, NamedTuple

import numpy as np
import pandas as pd

from proximity.errors import InputError, listed, quoted
from proximity.measures.attribute import steps
from proximity.measures.attribute.parameters import WithLevels, WithSpan
from proximity.measures.inputs import UNORDERED, Floats, in_order, is_missing, numbers
from proximity.measures.measure import Names, P
from proximity.measures.parameters import Parameters
from proximity.measures.registered import RegisteredMeasure
from proximity.measures.tiles import TiledMatrix, Tiling
from proximity.working.board import Board, Opening
from proximity.working.steps import Text
from proximity.working.tree import Expr, symbol

_LETTERS = {"levels": "n", "span": "R"}


def _ranks(levels: Any) -> dict[Any, int]:
    if not isinstance(levels, Collection) or isinstance(levels, (str, *UNORDERED)):
        raise InputError("An ordinal scale needs levels=, a list from lowest to highest.")
    ranks: dict[Any, int] = {}
    for level in levels:
        if not pd.api.types.is_hashable(level):
            raise InputError(f"The level {quoted(level)} must be one category, not a collection.")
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
        if not pd.api.types.is_hashable(value):
            raise InputError(f"Value {position} must be one category, not a collection.")
        if ranks is not None and value not in ranks:
            levels = listed(list(map(quoted, ranks)), most=10)
            raise InputError(f"{quoted(value)} is not on the scale. Its levels are {levels}.")
        known.setdefault(value, len(known))
    return np.array([known[value] for value in values], dtype=float)


class _Values(NamedTuple):
    """Values as numbers, and what else the formula takes."""

    codes: Floats
    operands: dict[str, float | None]


@dataclass(eq=False, repr=False, kw_only=True)
class AttributeMeasure(RegisteredMeasure[P]):
    """A formula of two values, which the scale has turned into numbers."""

    family = "attribute"
    objects = "Two values of one attribute."

    @property
    def scale(self) -> Literal["nominal", "ordinal", "interval"]:
        """The kind of attribute that it compares."""
        if isinstance(self._defaults, WithLevels):
            return "ordinal"
        return "interval" if isinstance(self._defaults, WithSpan) else "nominal"

    @property
    def _example(self) -> Parameters:
        return WithLevels(levels=range(4)) if self.scale == "ordinal" else self._defaults

    def _operands(self) -> list[str]:
        return ["x", "y", *_on_scale([0], self._example).operands]

    def _can_mirror(self) -> bool:
        there, back = self._value(1, 3, self._example), self._value(3, 1, self._example)
        return math.isclose(there, back)

    def _learned(self, data: Any, parameters: Parameters) -> None:
        _on_scale(_one_column(data), parameters)

    def _value(self, x: Any, y: Any, parameters: Parameters) -> float:
        codes, operands = _on_scale([x, y], parameters)
        return float(self.formula(*codes.tolist(), **operands))

    def _matrix(self, X: Any, Y: Any, parameters: Parameters) -> TiledMatrix:
        first = _one_column(X)
        second = [] if Y is None else _one_column(Y)
        codes, operands = _on_scale(first + second, parameters)
        left = codes[: len(first)]
        right = left if Y is None else codes[len(first) :]

        def tile(rows: slice, columns: slice, out: Floats) -> None:
            out[...] = self.formula(left[rows, None], right[columns], **operands)

        return TiledMatrix(Tiling(tile), len(left), len(right), symmetric=Y is None)

    def _opening(self, x: Any, y: Any, names: Names, parameters: Parameters) -> Opening:
        values = _on_scale([x, y], parameters)
        codes = values.codes
        if isinstance(parameters, WithLevels):
            sentences = steps.ranking((x, y), names, codes, list(_ranks(parameters.levels)))
        elif isinstance(parameters, WithSpan):
            sentences = [steps.measuring(names, codes, values.operands["span"])]
        else:
            sentences = [steps.matching((x, y), names, same=codes[0] == codes[1])]
        return partial(self._write_opening, sentences, values)

    def _write_opening(self, sentences: list[Text], values: _Values, board: Board) -> Expr:
        board.write(*sentences)
        codes, operands = values
        first, second = symbol("x", codes[0]), symbol("y", codes[1])
        if self.scale == "ordinal":
            first = board.find(replace(first, name="rank of x"))
            second = board.find(replace(second, name="rank of y"))
        symbols = {
            name: None if value is None else symbol(_LETTERS[name], value)
            for name, value in operands.items()
        }
        formula: Expr = self.formula(first, second, **symbols)
        return formula

    def _in_symbols(self) -> Expr:
        return self._opening(0, 1, ("", ""), self._example)(Board())


def _on_scale(values: list[Any], parameters: Parameters) -> _Values:
    if isinstance(parameters, WithLevels):
        ranks = _ranks(parameters.levels)
        return _Values(_codes(values, ranks), {"levels": len(ranks)})
    if not isinstance(parameters, WithSpan):
        return _Values(_codes(values, None), {})
    span = None if parameters.span is None else float(numbers(parameters.span, 0, "the span"))
    if span is not None and span <= 0:
        raise InputError("The span must be positive: the largest value minus the smallest.")
    return _Values(numbers(values, 1, "the values"), {"span": span})


def _one_column(values: Any) -> list[Any]:
    values = in_order(values, None)
    if getattr(values, "shape", ())[1:] == (1,):
        values = np.asarray(values, dtype=object)[:, 0]
    is_flat = getattr(values, "ndim", 1) == 1 and isinstance(values, Iterable)
    cells = list(values) if is_flat and not isinstance(values, (str, *UNORDERED)) else []
    if not cells:
        raise InputError("This measure compares one attribute. Give one list or column of values.")
    return cells
