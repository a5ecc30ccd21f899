"""The numeric family: objects are rows of numbers."""

import math
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

import numpy as np
import pandas as pd

from proximity.errors import InputError, counted, spoken
from proximity.measures.inputs import (
    NEGATIVE,
    Floats,
    aligned,
    attribute_axis,
    attribute_labels,
    in_order,
    is_sparse,
    number_pair,
    number_tables,
    plain_pair,
    refuse_negatives,
    shared_labels,
)
from proximity.measures.keyed import objects_in
from proximity.measures.measure import Names, P
from proximity.measures.nearest import NearestRows
from proximity.measures.numeric.kernels import Kernel, from_formula
from proximity.measures.numeric.parameters import Plain
from proximity.measures.numeric.routes import Routes
from proximity.measures.numeric.settings import Setting
from proximity.measures.numeric.spaces import search_space
from proximity.measures.numeric.sparse_kernels import SparseJob, pair_by_pair
from proximity.measures.numeric.tallies import (
    SAME_KEYS,
    TallyRule,
    after_the_keys,
    as_series,
    dicts_in,
    tallied_pair,
    tallied_tables,
)
from proximity.measures.registered import RegisteredMeasure
from proximity.measures.sparse import narrowed, refuse_cells, sparse_tables
from proximity.measures.tiles import TiledMatrix
from proximity.working.board import Board, Opening
from proximity.working.functions import Formula
from proximity.working.notation import relation_to
from proximity.working.numerals import written
from proximity.working.steps import Maths, Text, literal, with_letter
from proximity.working.tree import Axis, Expr, column, matrix, symbol
from proximity.working.typed import LARGEST

_MOST_VALUES_LISTED = 10
_BY_LABEL = (pd.Series, dict)


@dataclass(eq=False, repr=False, kw_only=True)
class NumericMeasure(RegisteredMeasure[P]):
    """A formula of x, y and the operands of its setting."""

    family = "numeric"
    objects = "Two rows of numbers, as lists, arrays, Series or dicts."

    kernel: Kernel | Routes | None = None  # faster ways to the matrix than running the formula
    ball_order: float | None = None  # the λ of its balls, if they all have one shape
    is_squared: bool = False  # it is the square of the distance that has those balls
    is_cosine: bool = False  # of the angle between two arrows, which the lab can draw
    refuses_negatives: bool = False
    tallies: TallyRule = SAME_KEYS
    textbook_latex: str = ""  # only where matrix notation says it better than the working's sum

    @cached_property
    def definitions(self) -> list[Maths]:
        if self.textbook_latex:
            return [Maths.of(self.symbol, symbol(self.textbook_latex, 0))]
        return super().definitions

    @cached_property
    def setting(self) -> Setting | None:
        """What a fitted measure has learned."""
        return self.fitted.learned if self.fitted else None

    @cached_property
    def _raising_formula(self) -> Formula:
        return np.errstate(all="raise")(self.formula)

    @cached_property
    def _routes(self) -> Routes:
        if isinstance(self.kernel, Routes):
            return self.kernel
        return Routes(self.kernel or from_formula(self.formula))

    @cached_property
    def _why_not_sparse(self) -> str:
        if self._routes.why_not_sparse or self._routes.sparse is not pair_by_pair:
            return self._routes.why_not_sparse
        x, y = np.array([1.0, 5.0, 2.0, 0.0]), np.array([3.0, 2.0, 7.0, 0.0])
        setting, attributes = self._example.setting(None, 2), np.array([0, 1, 0, 1])
        with_zeros, without = (
            self.formula(x[:count], y[:count], **setting.at(attributes[:count]).operands())
            for count in (4, 3)
        )
        if math.isclose(with_zeros, without):
            return ""
        return "the zeros that two rows share change its value. Use X.toarray()"

    @property
    def _example(self) -> Plain:
        record: Any = self.takes
        example: Plain = record(**record.example)
        return example

    def _operands(self) -> list[str]:
        return ["x", "y", *self._example.setting(None, 2).operands()]

    def _can_mirror(self) -> bool:
        operands = self._example.setting(None, 2).operands()
        x, y = np.array([1.0, 5.0]), np.array([3.0, 2.0])
        return math.isclose(self.formula(x, y, **operands), self.formula(y, x, **operands))

    def _rows(self, X: Any, Y: Any) -> tuple[Any, Any]:
        """Two checked tables, both dense or both sparse. Without Y, the same one twice."""
        if is_sparse(X) or is_sparse(Y):
            first, second = sparse_tables(X, Y)
            if self.refuses_negatives:
                refuse_cells(first, first.data < 0, "the data", NEGATIVE)
                refuse_cells(second, second.data < 0, "the second table", NEGATIVE)
            return first, second
        first, second = number_tables(X, Y)
        if self.refuses_negatives:
            refuse_negatives(first, X, "the data")
            refuse_negatives(second, in_order(Y, attribute_labels(X)), "the second table")
        return first, second

    @property
    def _lowest(self) -> float:
        return 0 if self.refuses_negatives else -LARGEST

    def _as_tables(self, X: Any, Y: Any, parameters: Plain) -> tuple[Any, Any]:
        first = dicts_in(X, "the data")
        second = [] if Y is None else dicts_in(Y, "the second table")
        if first and second is not None and self.tallies.applies(first + second, parameters):
            return as_series(X), as_series(Y)
        return super()._as_tables(X, Y, parameters)

    def _learned(self, data: Any, parameters: Plain) -> Setting:
        if objects_in(data, dict):
            return tallied_tables(data, None, parameters, self._lowest)[2]
        rows, _ = self._rows(data, None)
        return parameters.setting(attribute_labels(data), rows.shape[1])

    def _in_fitted_order(self, first: Any, second: Any) -> tuple[Any, Any]:
        """Labelled objects or tables, with their attributes in the order that was learned."""
        labels = self.setting.labels if self.setting else None
        if labels is None:
            return first, second
        return in_order(first, labels), in_order(second, labels)

    def _setting_for(self, first: Any, second: Any, count: int, parameters: Plain) -> Setting:
        if not self.setting:
            return parameters.setting(shared_labels(first, second), count)
        if count != self.setting.count:
            raise InputError(
                f"This measure was fitted to {counted(self.setting.count, 'attribute')}, "
                f"but these objects have {count}."
            )
        return self.setting

    def _pair(self, x: Any, y: Any, parameters: Plain) -> tuple[Floats, Floats, Setting]:
        pair = plain_pair(x, y)
        if pair is None:
            if isinstance(x, _BY_LABEL) or isinstance(y, dict):
                if self.tallies.applies([x, y], parameters):
                    return tallied_pair(x, y, parameters, self._lowest)
                x, y = aligned(x, y)
            x, y = self._in_fitted_order(x, y)
            pair = number_pair(x, y)
        first, second = pair
        if self.refuses_negatives:
            refuse_negatives(first, x, "the first object")
            refuse_negatives(second, y, "the second object")
        return first, second, self._setting_for(x, y, len(first), parameters)

    def _value(self, x: Any, y: Any, parameters: Plain) -> float:
        first, second, setting = self._pair(x, y, parameters)
        try:
            value = float(self._raising_formula(first, second, **setting.operands()))
        except ArithmeticError:  # something overflowed or was 0/0: the kernel has the guards
            return float(self._tiled(*number_tables([first], [second]), setting).whole()[0, 0])
        if self.kind == "similarity":  # rounding can take it past an end of its range
            return float(min(max(value, self.range[0]), self.range[1]))
        return value

    def _tables_and_setting(self, X: Any, Y: Any, parameters: Plain) -> tuple[Any, Any, Setting]:
        if objects_in(X, dict):
            return tallied_tables(X, Y, parameters, self._lowest)
        X, Y = self._in_fitted_order(X, Y)
        first, second = self._rows(X, Y)
        return first, second, self._setting_for(X, Y, first.shape[1], parameters)

    def _matrix(self, X: Any, Y: Any, parameters: Plain) -> TiledMatrix:
        return self._tiled(*self._tables_and_setting(X, Y, parameters))

    def _nearest_without_matrix(
        self, X: Any, Y: Any, wanted: int, parameters: Plain
    ) -> NearestRows | None:
        if self._routes.space is None:
            return None
        first, second, setting = self._tables_and_setting(X, Y, parameters)
        space = None if is_sparse(first) else self._routes.space(setting)
        if space is None:
            return None
        return search_space(space, first, second, wanted, self._ranking)

    @np.errstate(all="ignore")
    def _tiled(self, X: Any, Y: Any, setting: Setting) -> TiledMatrix:
        routes = self._routes
        if is_sparse(X):
            X, Y, used = narrowed(X, Y)
            tiling = routes.sparse(SparseJob(X, Y, setting.at(used), self.formula, routes.dense))
        else:
            tiling = routes.dense(X, Y, setting)
        return TiledMatrix(tiling, X.shape[0], Y.shape[0], symmetric=Y is X)

    def _opening(self, x: Any, y: Any, names: Names, parameters: Plain) -> Opening:
        first, second, setting = self._pair(x, y, parameters)
        labels = shared_labels(x, y) if setting.labels is None else setting.labels
        axis = attribute_axis(labels, len(first))
        left, right = column("x_k", first.tolist(), axis), column("y_k", second.tolist(), axis)
        opening = partial(self._write_opening, left, right, axis, names, setting)
        if isinstance(x, dict) and isinstance(y, dict) and x.keys() != y.keys():
            return partial(after_the_keys, axis, first, second, opening)
        return opening

    def _write_opening(
        self, left: Expr, right: Expr, axis: Axis, names: Names, setting: Setting, board: Board
    ) -> Expr:
        first, second = _introduced("x", names[0], left), _introduced("y", names[1], right)
        board.write(Text(f"Compare {first} with {second}."))
        if self.textbook_latex:
            board.write(Text(f"The formula is ${self.latex}$."))
        formula: Expr = self.formula(left, right, **setting.symbols(board, left - right, axis))
        return formula

    def _in_symbols(self) -> Expr:
        return self._opening([1, 5], [3, 2], ("", ""), self._example)(Board())


def _introduced(letter: str, name: str, values: Expr) -> str:
    if len(values.values) > _MOST_VALUES_LISTED:
        return with_letter(name, letter)
    entries = r",\allowbreak\ ".join(map(written, values.values))
    listing = f"${letter} {relation_to(matrix([values.values]))} ({entries})$"
    return f"{listing} for {literal(spoken(name))}" if name else listing
