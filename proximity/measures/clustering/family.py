"""The clustering family: an object is a whole clustering, given as one label for each member."""

import math
from abc import abstractmethod
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, partial
from itertools import product
from typing import Any, cast

import numpy as np
import pandas as pd

from proximity.errors import InputError
from proximity.measures.clustering import steps
from proximity.measures.clustering.codes import Coded, coded
from proximity.measures.clustering.contingency import Contingency
from proximity.measures.clustering.operands import Crossing, Pairs
from proximity.measures.clustering.parameters import WithNoise
from proximity.measures.clustering.symbols import TableSymbols
from proximity.measures.clustering.tables import read_contingency
from proximity.measures.clustering.weighing import beta_steps
from proximity.measures.distance import DistanceMeasure, write_distance
from proximity.measures.inputs import Floats, Labels, aligned, attribute_labels, in_order
from proximity.measures.measure import Measure, Names, P
from proximity.measures.registered import RegisteredMeasure
from proximity.measures.tiles import TiledMatrix, Tiling
from proximity.render.explanation import Explanation
from proximity.working.board import Board, Opening, definitions
from proximity.working.steps import Maths
from proximity.working.tree import Expr

_ROUNDING = 1e-9
_ANY_PAIR = [0, 0, 1], [0, 1, 1]


def _clusterings(table: Any, objects: Labels) -> list[Coded]:
    if isinstance(table, pd.DataFrame):
        table = in_order(table, objects).to_numpy()
    if not isinstance(table, list | tuple | np.ndarray) or not len(table):
        raise InputError("Give a table with one clustering in each row.")
    return [coded(row, f"clustering {k}") for k, row in enumerate(table, 1)]


class TableMeasure(Measure[P]):
    """What a clustering measure and its `distance` can both do with a table of counts."""

    def from_table(self, table: Any, *args: P.args, **params: P.kwargs) -> float:
        """The measure for a contingency table, with the reference in its rows.

        The table is rows of counts, as lists, an array, a DataFrame or a sparse matrix.
        """
        parameters: Any = self._read(args, params)
        crossed = read_contingency(table, parameters.noise, parameters.noise_as)
        value = self._of_table(crossed, parameters)
        return float(parameters.undefined) if math.isnan(value) else value

    def explain_table(self, table: Any, *args: P.args, **params: P.kwargs) -> Explanation:
        """The working for a contingency table, as `from_table` takes it."""
        parameters: Any = self._read(args, params)
        crossed = read_contingency(table, parameters.noise, parameters.noise_as)
        opening = self._table_opening(crossed, ("", ""), parameters)
        return self.calculation(opening, parameters.undefined).explained()

    @abstractmethod
    def _of_table(self, table: Contingency, parameters: Any) -> float: ...

    @abstractmethod
    def _table_opening(self, table: Contingency, names: Names, parameters: Any) -> Opening: ...


class ClusteringDistance(DistanceMeasure[P], TableMeasure[P]):
    """1 − s for two clusterings, or for their table."""

    _similarity: "ClusteringMeasure[P]"

    def _of_table(self, table: Contingency, parameters: Any) -> float:
        return 1 - self._similarity._of_table(table, parameters)

    def _table_opening(self, table: Contingency, names: Names, parameters: Any) -> Opening:
        return partial(write_distance, self._similarity._table_opening(table, names, parameters))


class ClusteringMeasure(RegisteredMeasure[P], TableMeasure[P]):
    """A formula of a contingency table, a `Crossing`, whose rows are the reference."""

    family = "clustering"
    objects = "Two clusterings, each with one label for every object. x is the reference."
    distance_type = ClusteringDistance

    @cached_property
    def distance(self) -> TableMeasure[P]:
        return cast("TableMeasure[P]", super().distance)

    def definitions_with(self, *args: P.args, **params: P.kwargs) -> list[Maths]:
        """As `definitions`, where these parameters change the formula."""
        opening = self._opening(*_ANY_PAIR, ("", ""), self._read(args, params))
        return definitions(self.symbol, opening(Board()))

    def of_table(self, table: Contingency, *args: P.args, **params: P.kwargs) -> float:
        """The measure for a contingency table that is already made. NaN if it is undefined."""
        return self._of_table(table, self._read(args, params))

    def _run(self, operand: Crossing | Pairs, parameters: Any) -> float:
        try:
            with np.errstate(divide="raise", invalid="raise"):
                value = float(self.formula(operand, **parameters.operands()))
        except ArithmeticError:
            return math.nan
        within = float(min(max(value, self.range[0]), self.range[1]))
        return within if abs(within - value) < _ROUNDING else value  # logarithms round past an end

    def _of_table(self, table: Contingency, parameters: Any) -> float:
        return self._run(table.safe_to_multiply(), parameters)

    def _on_symbols(self, board: Board, symbols: Crossing | Pairs, parameters: WithNoise) -> Expr:
        formula: Expr = self.formula(symbols, **parameters.operands())
        if isinstance(symbols, TableSymbols):
            board.write(*steps.introductions(formula, symbols.table))
        board.write(*beta_steps(self.name, parameters.operands()))
        return formula

    def _symbols(self, board: Board, table: Contingency) -> Crossing | Pairs:
        """What the formula is run on, after writing any steps that find it."""
        return TableSymbols(table)

    def _operands(self) -> list[str]:
        defaults: Any = self._defaults
        return ["table", *defaults.operands()]

    def _can_mirror(self) -> bool:
        return True  # its matrix mirrors nothing

    def _learned(self, data: Any, parameters: WithNoise) -> None:
        if parameters.given():  # try them now, so that a fault is not found only later
            self._value([0, 1], [0, 1], replace(parameters, noise=None))

    def _value(self, x: Any, y: Any, parameters: WithNoise) -> float:
        table = Contingency.of(*aligned(x, y), parameters.noise, parameters.noise_as)
        return self._of_table(table, parameters)

    def _matrix(self, X: Any, Y: Any, parameters: WithNoise) -> TiledMatrix:
        objects = attribute_labels(X)
        first = _clusterings(X, objects)
        second = first if Y is None else _clusterings(Y, objects)

        def tile(rows: slice, columns: slice, out: Floats) -> None:
            for (i, x), (j, y) in product(enumerate(first[rows]), enumerate(second[columns])):
                table = Contingency.crossing(x, y, parameters.noise, parameters.noise_as)
                out[i, j] = self._of_table(table, parameters)

        return TiledMatrix(Tiling(tile), len(first), len(second), symmetric=False)

    def _opening(self, x: Any, y: Any, names: Names, parameters: Any) -> Opening:
        table = Contingency.of(*aligned(x, y), parameters.noise, parameters.noise_as)
        return self._table_opening(table.in_natural_order(), names, parameters)

    def _table_opening(self, table: Contingency, names: Names, parameters: Any) -> Opening:
        return partial(self._write_opening, table, names, parameters)

    def _write_opening(
        self, table: Contingency, names: Names, parameters: WithNoise, board: Board
    ) -> Expr:
        steps.write_table(board, table, names)
        return self._on_symbols(board, self._symbols(board, table), parameters)

    def _in_symbols(self) -> Expr:
        return self._opening(*_ANY_PAIR, ("", ""), self._defaults)(Board())


@dataclass(eq=False, repr=False, kw_only=True)
class PairMeasure(ClusteringMeasure[P]):
    """A formula of `Pairs`: it sees only which pairs of objects are together."""

    # Its name in `ClusterSimilarity`, if it allows clusters that overlap and objects that differ.
    overlap_method: str = ""

    def of_pairs(self, pairs: Pairs, *args: P.args, **params: P.kwargs) -> float:
        """The measure for pairs that are already counted. NaN if it is undefined."""
        return self._of_pairs(pairs, self._read(args, params))

    def explain_pairs(self, pairs: Pairs, *args: P.args, **params: P.kwargs) -> Explanation:
        """The working for pairs that were counted with no contingency table."""
        opening = partial(self._from_counted, pairs, self._read(args, params))
        return self.calculation(opening).explained()

    def _from_counted(self, pairs: Pairs, parameters: Any, board: Board) -> Expr:
        return self._on_symbols(board, steps.write_counted_pairs(board, pairs), parameters)

    def _of_pairs(self, pairs: Pairs, parameters: Any) -> float:
        exact = Pairs.of(*map(Fraction, (pairs.both, pairs.in_x, pairs.in_y, pairs.every)))
        return self._run(exact, parameters)  # large products cancel, so no float comes first

    def _of_table(self, table: Contingency, parameters: Any) -> float:
        return self._of_pairs(table.pairs, parameters)

    def _symbols(self, board: Board, table: Contingency) -> Pairs:
        return steps.write_pairs(board, table)

    def _operands(self) -> list[str]:
        return ["pairs", *super()._operands()[1:]]
