"""Columns of mixed types, read from a DataFrame and coded as floats, with NaN for missing."""

import math
from dataclasses import dataclass, replace
from typing import Any, Literal

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from pandas.api.types import is_hashable

from proximity.errors import InputError, quoted
from proximity.measures.inputs import (
    Floats,
    Labels,
    as_floats,
    checked_weights,
    label_at,
    refuse_ragged,
)
from proximity.measures.mixed.times import Clock
from proximity.working.typed import LARGEST, USABLE_NUMBER

Kind = Literal["interval", "ordinal", "nominal", "asymmetric"]
# What pandas infers a column to hold, once its missing values are set aside.
_NUMBERS = {"integer", "floating", "mixed-integer-float", "decimal"}
_DATES = {"datetime64", "datetime", "date", "period"}
_DURATIONS = {"timedelta64", "timedelta"}


@dataclass(frozen=True)
class Column:
    """How one attribute is compared. `ends` are its lowest and its highest code."""

    name: Any
    kind: Kind
    weight: float
    ends: tuple[float, float] = (0, 1)
    levels: tuple[Any, ...] = ()
    clock: Clock | None = None  # if it holds dates or durations

    @property
    def span(self) -> float:
        """Its range, or its number of levels less one."""
        return self.ends[1] - self.ends[0]

    def _categories(self, cells: NDArray[Any]) -> NDArray[Any]:
        """Each cell's rank, or with no levels any number that equal cells share."""
        ranks = {level: rank for rank, level in enumerate(self.levels)}
        try:
            if self.kind == "nominal":
                return pd.factorize(cells)[0]
            return np.array([ranks.get(cell, math.nan) for cell in cells], dtype=float)
        except TypeError:
            raise InputError(f"Column {quoted(self.name)} holds lists, not values.") from None

    def coded(self, cells: NDArray[Any], rows: Labels = None) -> Floats:
        """The cells as numbers. Nominal codes agree only within one call."""
        missing = pd.isna(cells)
        if self.kind == "nominal":
            return np.where(missing, math.nan, self._categories(cells))
        if self.kind == "ordinal":
            codes = self._categories(cells)
        elif self.clock:
            codes = self.clock.days(cells)
        else:
            codes = as_floats(cells)
        valid = np.isin(codes, (0, 1)) if self.kind == "asymmetric" else np.abs(codes) <= LARGEST
        wrong = ~valid & ~missing
        if wrong.any():
            row = int(wrong.argmax())
            measured = f"a {self.clock.reads}" if self.clock else USABLE_NUMBER
            wanted = {"ordinal": "one of its levels", "asymmetric": "0 or 1", "interval": measured}
            raise InputError(
                f"In row {label_at(rows, row)}, column {quoted(self.name)}: {quoted(cells[row])} "
                f"is not {wanted[self.kind]}."
            )
        if not self.span and np.fmax.reduce(codes) > np.fmin.reduce(codes):
            raise InputError(
                f"Column {quoted(self.name)} has no range in the rows that set its scale. "
                "Pass all the objects as data=."
            )
        return codes


def as_frame(table: Any) -> pd.DataFrame:
    """A DataFrame with at least one cell."""
    if isinstance(table, list | tuple):  # pandas would fill a short row with missing values
        refuse_ragged((row for row in table if not isinstance(row, dict | pd.Series)), "the data")
    try:
        frame = table if isinstance(table, pd.DataFrame) else pd.DataFrame(table)
    except (ValueError, TypeError, AttributeError):
        raise InputError("Give the data as a DataFrame, with one object a row.") from None
    if frame.empty:
        raise InputError("There is nothing in the data.")
    return frame


def _described(column: Column, values: "pd.Series[Any]") -> Column:
    if isinstance(values.dtype, pd.CategoricalDtype) and values.dtype.ordered:
        levels = tuple(values.dtype.categories)
        return replace(column, kind="ordinal", ends=(0, len(levels) - 1), levels=levels)
    content = pd.api.types.infer_dtype(values.dropna() if values.dtype == object else values)
    cells = values.to_numpy()
    if content in _DATES:
        column = replace(column, clock=Clock.from_earliest(cells))
    elif content in _DURATIONS:
        column = replace(column, clock=Clock("duration"))
    elif content not in _NUMBERS:
        return column
    column = replace(column, kind="interval")
    codes = column.coded(cells, values.index)
    lowest, highest = float(np.fmin.reduce(codes)), float(np.fmax.reduce(codes))
    return replace(column, ends=(0, 0) if math.isnan(lowest) else (lowest, highest))


def describe(data: Any, asymmetric: Any, weights: Any) -> list[Column]:
    """Numbers and times are interval, an ordered Categorical is ordinal, and the rest is nominal.

    `weights` is a list with one for each column, or a dict of those that are not 1.
    """
    if data is None:
        raise InputError(
            "Types and ranges come from all the objects. Pass them as data=, "
            "or use fit(data) first."
        )
    frame = as_frame(data)
    rare = list(asymmetric) if pd.api.types.is_list_like(asymmetric) else [asymmetric]
    rare = [name for name in rare if name is not None]
    by_name = weights if isinstance(weights, dict) else {}
    named = [*rare, *by_name]
    unknown = [name for name in named if not is_hashable(name) or name not in frame.columns]
    if unknown:
        raise InputError(f"There is no column {quoted(unknown[0])}.")
    if weights is None or isinstance(weights, dict):
        weights = [by_name.get(name, 1) for name in frame.columns]
    shares = checked_weights(weights, frame.columns, frame.shape[1]).tolist()
    return [
        Column(name, "asymmetric", weight)
        if name in rare
        else _described(Column(name, "nominal", weight), values)
        for (name, values), weight in zip(frame.items(), shares, strict=True)
    ]
