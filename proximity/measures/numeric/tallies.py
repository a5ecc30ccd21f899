"""Dicts and Counters of counts, in which a key that is absent has the count 0."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from proximity.errors import InputError, quoted
from proximity.measures.inputs import (
    NEGATIVE,
    Floats,
    as_a_list,
    as_floats,
    is_missing,
    is_sparse,
    label_at,
)
from proximity.measures.keyed import (
    objects_in,
    refuse_other_rows,
    refuse_unequal_keys,
    row_labels,
    sparse_rows,
    vocabulary,
)
from proximity.measures.numeric.parameters import Plain
from proximity.measures.numeric.settings import Setting
from proximity.measures.sparse import sparse_numbers
from proximity.working.board import Board, Opening
from proximity.working.folding import table_along
from proximity.working.steps import MOST_ROWS_SHOWN, Text
from proximity.working.tree import Axis, Expr, number
from proximity.working.typed import LARGEST, USABLE_NUMBER

Tally = Mapping[Any, Any]


class TallyRule(NamedTuple):
    """How a measure reads dicts whose keys differ."""

    types: tuple[type, ...]  # of the dicts in which it takes an absent key as 0
    advice: str  # for any others

    def applies(self, objects: Sequence[Any], parameters: Plain) -> bool:
        """Whether these are such dicts. Any others must have the same keys."""
        weights = getattr(parameters, "weights", None)
        if weights is not None and not isinstance(weights, Mapping | pd.Series):
            refuse_unequal_keys(objects, "Give the weights by key, as a dict.")
            return False
        if objects and all(isinstance(each, self.types) for each in objects):
            return True
        refuse_unequal_keys(objects, self.advice)
        return False


ANY_DICT = TallyRule((dict,), "Give every object as a dict.")
ONLY_COUNTERS = TallyRule(
    (Counter,), "If an absent key means a count of 0, give each object as a collections.Counter."
)
SAME_KEYS = TallyRule(
    (), "This measure does not take an absent key as 0, so give every object all the keys."
)


def dicts_in(table: Any, what: str) -> list[Any] | None:
    """The rows, if the first is a dict. A Series among them is paired by its labels too."""
    if isinstance(table, dict) and not is_sparse(table):
        raise InputError(as_a_list(what))
    rows = objects_in(table, dict)
    if rows:
        refuse_other_rows(table, dict | pd.Series, "a dict", what)
    return rows


def as_series(table: Any) -> "pd.Series[Any] | None":
    """One dict for each object, as a Series, so that the matrix is labelled as for any dicts."""
    if table is None or isinstance(table, pd.Series):
        return table
    return pd.Series(np.fromiter(table, object), dtype=object)


def _fault(cell: Any, value: float) -> str:
    if is_missing(cell):
        return "a value is missing."
    if abs(value) <= LARGEST:
        return f"{value:g} {NEGATIVE}"
    return f"{quoted(cell)} is not {USABLE_NUMBER}."


def _counts(tallies: Sequence[Tally], lowest: float, what: str, table: Any = None) -> Floats:
    """Every value in turn, checked. `table` is what the rows came from, if there are several."""
    cells = np.fromiter(chain.from_iterable(each.values() for each in tallies), object)
    values = as_floats(cells)
    is_usable = (values >= lowest) & (values <= LARGEST)
    if is_usable.all():
        return values
    first = int(is_usable.argmin())
    row, key = [(row, key) for row, each in enumerate(tallies) for key in each][first]
    place = f"attribute {quoted(key)}"
    if table is not None:
        place = f"row {label_at(row_labels(table), row)}, column {quoted(key)}"
    raise InputError(f"In {what}, {place}: {_fault(cells[first], values[first])}")


def _setting(keys: list[Any], parameters: Any) -> Setting:
    """Weights by key may cover a whole vocabulary, so those of these keys are picked out."""
    weights = getattr(parameters, "weights", None)
    if weights is not None:
        for key in keys:
            if key not in weights:
                raise InputError(f"The weights have no entry for the key {quoted(key)}.")
        parameters = replace(parameters, weights=[weights[key] for key in keys] or None)
    setting: Setting = parameters.setting(keys or None, max(len(keys), 1))
    return setting


def tallied_pair(
    x: Tally, y: Tally, parameters: Plain, lowest: float
) -> tuple[Floats, Floats, Setting]:
    """Two rows over the keys of both, and their setting. With no key at all, each is one 0."""
    columns = vocabulary([x, y])
    first, second = np.zeros((2, max(len(columns), 1)))
    first[: len(x)] = _counts([x], lowest, "the first object")
    second[[columns[key] for key in y]] = _counts([y], lowest, "the second object")
    return first, second, _setting(list(columns), parameters)


def tallied_tables(X: Any, Y: Any, parameters: Plain, lowest: float) -> tuple[Any, Any, Setting]:
    """Tables over all the keys, sparse unless most cells are filled. Without Y, the same twice."""
    tables = {"the data": X} if Y is None else {"the data": X, "the second table": Y}
    sides = {what: list(table) for what, table in tables.items()}
    columns = vocabulary(*sides.values())
    rows = []
    for what, tallies in sides.items():
        values = _counts(tallies, lowest, what, tables[what])
        rows.append(sparse_numbers(sparse_rows(tallies, columns, len(columns), values), what))
    filled, height = sum(each.nnz for each in rows), sum(map(len, sides.values()))
    if 2 * filled >= height * len(columns):
        rows = [each.toarray() for each in rows]
    return rows[0], rows[-1], _setting(list(columns), parameters)


def after_the_keys(axis: Axis, x: Floats, y: Floats, opening: Opening, board: Board) -> Expr:
    """How two dicts become two rows, and then the usual opening steps."""
    counts = [list(map(number, row[:MOST_ROWS_SHOWN].tolist())) for row in (x, y)]
    board.write(
        Text("List every key that either object has. Where an object lacks a key, its count is 0."),
        table_along(axis, ("Key", "$x_k$", "$y_k$"), counts),
    )
    return opening(board)
