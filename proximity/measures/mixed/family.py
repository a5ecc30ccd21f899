"""The mixed family: objects are rows whose attributes each have a type of their own."""

import math
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from proximity.errors import InputError
from proximity.measures.inputs import UNORDERED, in_order
from proximity.measures.measure import Names, P
from proximity.measures.mixed.columns import Column, as_frame, describe
from proximity.measures.mixed.kernels import mean_of_gaps
from proximity.measures.mixed.parameters import WithColumns
from proximity.measures.mixed.steps import Compared, write_scores
from proximity.measures.nearest import Ranking
from proximity.measures.registered import RegisteredMeasure
from proximity.measures.tiles import TiledMatrix
from proximity.working.board import Board, Opening
from proximity.working.functions import Formula
from proximity.working.tree import Expr


def _names(columns: list[Column]) -> list[Any]:
    return [each.name for each in columns]


def _cells(row: Any) -> NDArray[np.object_]:
    """One object's values, each as it is: NumPy would turn its own times into whole numbers."""
    if getattr(row, "ndim", 1) > 1:
        raise InputError("Give each object as one row, such as data.iloc[0], and not as a table.")
    if isinstance(row, UNORDERED):
        raise InputError("A set has no order. Give each object as a Series, a dict or a list.")
    values = list(row) if pd.api.types.is_list_like(row) else [row]
    return np.fromiter(values, object, len(values))


def _check_widths(columns: list[Column], widths: Iterable[int]) -> None:
    for width in widths:
        if width != len(columns):
            raise InputError(f"The data has {len(columns)} columns, but an object has {width}.")


class MixedMeasure(RegisteredMeasure[P]):
    """A formula of each attribute's dissimilarity and weight."""

    family = "mixed"
    objects = "Two rows of the data, as Series, dicts or lists. A value may be missing."

    def _operands(self) -> list[str]:
        return ["gaps", "weights"]

    def _can_mirror(self) -> bool:
        return True  # the formula sees only the gaps, which are the same both ways

    @property
    def _ranking(self) -> Ranking:
        """A gap has the rounding error of values that were scaled to 1, however small it is."""
        return super()._ranking._replace(absolute=1e-15)

    def _learned(self, data: Any, parameters: WithColumns) -> list[Column]:
        return describe(parameters.data, parameters.asymmetric, parameters.weights)

    def _columns(self, parameters: WithColumns) -> list[Column]:
        return self.fitted.learned if self.fitted else self._learned(parameters.data, parameters)

    def _compared(self, x: Any, y: Any, parameters: WithColumns) -> list[Compared]:
        columns = self._columns(parameters)
        rows = [_cells(in_order(row, _names(columns))) for row in (x, y)]
        _check_widths(columns, map(len, rows))
        return [
            Compared(each, tuple(cells), *each.coded(cells).tolist())
            for each, cells in zip(columns, np.array(rows).T, strict=True)
        ]

    def _value(self, x: Any, y: Any, parameters: WithColumns) -> float:
        scored = [
            (pair.score(pair.x, pair.y), pair.attribute.weight)
            for pair in self._compared(x, y, parameters)
            if pair.attribute.weight and not pair.why_skipped
        ]
        return float(self.formula(*np.array(scored).T)) if scored else math.nan

    def _matrix(self, X: Any, Y: Any, parameters: WithColumns) -> TiledMatrix:
        columns = self._columns(parameters)
        tables = [X] if Y is None else [X, Y]
        by_name = (
            as_frame(table) if isinstance(table, dict | pd.Series) else table for table in tables
        )
        frames = [as_frame(in_order(table, _names(columns))) for table in by_name]
        _check_widths(columns, (frame.shape[1] for frame in frames))
        both = frames[0]
        if Y is not None:
            both = pd.concat([frame.set_axis(range(len(columns)), axis=1) for frame in frames])
        pairs = zip(columns, both.items(), strict=True)
        codes = np.array([each.coded(cells.to_numpy(), both.index) for each, (_, cells) in pairs])
        height, width = len(frames[0]), len(frames[-1])
        tiling = mean_of_gaps(columns, codes, len(both) - width)
        return TiledMatrix(tiling, height, width, symmetric=Y is None)

    def _opening(self, x: Any, y: Any, names: Names, parameters: WithColumns) -> Opening:
        return partial(self._write_opening, self._compared(x, y, parameters))

    def _write_opening(self, pairs: list[Compared], board: Board) -> Expr:
        formula: Expr = self.formula(*write_scores(board, pairs))
        return formula

    def _in_symbols(self) -> Expr:
        return self._opening([0], [1], ("", ""), WithColumns(data=[[0], [1]]))(Board())


def mixed(
    title: str, takes: Callable[P, WithColumns], **facts: Any
) -> Callable[[Formula], MixedMeasure[P]]:
    """Define a measure for mixed types."""
    return MixedMeasure.define(title, takes, **facts)
