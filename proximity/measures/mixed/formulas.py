"""Gower's dissimilarity, for objects whose attributes are of mixed types."""

import math
from collections.abc import Iterable
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from proximity.errors import InputError
from proximity.measures.attribute import formulas as attributes
from proximity.measures.inputs import Floats, in_order
from proximity.measures.measure import Measure
from proximity.measures.mixed.columns import Column, as_frame, describe
from proximity.measures.tiles import Tiling, fill
from proximity.working.chain import MOST_ROWS_SHOWN
from proximity.working.functions import Term, total
from proximity.working.notation import printed
from proximity.working.numerals import numeral, short
from proximity.working.steps import Step, Table, Text, literal
from proximity.working.tree import Axis, Expr, column, evaluate, number, substitute, symbol


def _gap(attribute: Column, x: Term, y: Term) -> Term:
    """One attribute's dissimilarity, by the formula of its own scale."""
    if attribute.kind in ("nominal", "asymmetric"):
        return attributes.nominal_dissimilarity.formula(x, y)
    if not attribute.span:
        return 0
    return attributes.interval_dissimilarity.formula(x, y, span=attribute.span)


def _why_skipped(attribute: Column, x: float, y: float) -> str:
    if math.isnan(x) or math.isnan(y):
        return "missing"
    return "both absent" if attribute.kind == "asymmetric" and x == y == 0 else ""


def _scored(attribute: Column, cells: tuple[Any, Any], gap: Expr) -> str:
    """One attribute's working, as prose."""
    result = numeral(evaluate(gap)[0])
    relation = r"\approx" if result.rounded else "="
    quotient = f"{printed(substitute(gap)).latex} {relation} " if gap.op == "/" else ""
    first, second = (literal(short(c) if isinstance(c, float) else c) for c in cells)
    values = "" if attribute.kind == "interval" and quotient else f"{first} and {second}: "
    return f"{values}${quotient}{result.latex}$"


def _names(columns: list[Column]) -> list[Any]:
    return [each.name for each in columns]


def _check_widths(columns: list[Column], widths: Iterable[int]) -> None:
    for width in widths:
        if width != len(columns):
            raise InputError(f"The data has {len(columns)} columns, but an object has {width}.")


def _kernel(columns: list[Column], codes: Floats, offset: int) -> Tiling:
    """Tiles from one row of codes an attribute. The second table starts at `offset`."""
    # The weight that two objects share is a sum of products, so one matrix product finds it.
    left: list[Any] = [np.zeros(codes.shape[1])]
    right: list[Any] = [np.ones(codes.shape[1])]
    patchy = [np.isnan(values).any() for values in codes]
    for values, each, has_gaps in zip(codes, columns, patchy, strict=True):
        known = ~np.isnan(values)
        if each.kind == "asymmetric":
            left += [(values == 1) * each.weight, (values == 0) * each.weight]
            right += [known, values == 1]
        elif has_gaps:
            left.append(known * each.weight)
            right.append(known)
        else:
            left[0] += each.weight
        values -= np.fmin.reduce(values)
        values /= each.span or math.inf
        values *= each.weight
    weighted, counted = np.array(left).T, np.array(right)

    def tile(rows: slice, others: slice, out: Floats) -> None:
        others = slice(others.start + offset, others.stop + offset)
        divisor: Floats = weighted[rows] @ counted[:, others]
        sums, gaps = np.zeros_like(divisor), np.empty_like(divisor)
        for values, each, has_gaps in zip(codes, columns, patchy, strict=True):
            np.abs(np.subtract(values[rows, None], values[others], out=gaps), out=gaps)
            if each.kind == "nominal":
                np.minimum(gaps, each.weight, out=gaps)
            sums += np.fmax(gaps, 0, out=gaps) if has_gaps else gaps
        np.divide(sums, divisor, out=out)

    return Tiling(tile)


class MixedMeasure(Measure):
    """A formula of each attribute's dissimilarity and weight."""

    family = "mixed"

    @cached_property
    def parameters(self) -> frozenset[str]:
        return frozenset({"data", "asymmetric", "weights"})

    def _pair(self, x: Any, y: Any, **params: Any) -> list[tuple[Column, Any, list[float]]]:
        """Each attribute, with its two cells and their codes."""
        columns = describe(**params)
        rows = [np.array(in_order(row, _names(columns)), dtype=object, ndmin=1) for row in (x, y)]
        _check_widths(columns, map(len, rows))
        pairs = zip(columns, np.array(rows).T, strict=True)
        return [(each, tuple(cells), each.coded(cells).tolist()) for each, cells in pairs]

    def _value(self, x: Any, y: Any, **params: Any) -> float:
        compared = [
            (_gap(attribute, a, b), attribute.weight)
            for attribute, _, (a, b) in self._pair(x, y, **params)
            if attribute.weight and not _why_skipped(attribute, a, b)
        ]
        return float(self.formula(*np.array(compared).T)) if compared else math.nan

    def _matrix(self, X: Any, Y: Any, **params: Any) -> Floats:
        columns = describe(**params)
        tables = [X] if Y is None else [X, Y]
        by_name = (as_frame(t) if isinstance(t, dict) else t for t in tables)
        frames = [as_frame(in_order(t, _names(columns))) for t in by_name]
        _check_widths(columns, (frame.shape[1] for frame in frames))
        both = frames[0]
        if Y is not None:
            both = pd.concat([frame.set_axis(range(len(columns)), axis=1) for frame in frames])
        pairs = zip(columns, both.items(), strict=True)
        codes = np.array([each.coded(cells.to_numpy(), both.index) for each, (_, cells) in pairs])
        height, width = len(frames[0]), len(frames[-1])
        return fill(_kernel(columns, codes, len(both) - width), height, width, symmetric=Y is None)

    def _working(
        self, x: Any, y: Any, names: tuple[str, str], **params: Any
    ) -> tuple[list[Step], Expr]:
        rows, labels, gaps, weights = [], [], [], []
        for attribute, cells, (a, b) in self._pair(x, y, **params):
            if not (working := _why_skipped(attribute, a, b)):
                gap = _gap(attribute, symbol("x", a), symbol("y", b)) or number(0)
                labels.append(str(attribute.name))
                gaps.append(evaluate(gap)[0])
                weights.append(attribute.weight)
                working = _scored(attribute, cells, gap)
            rows.append((literal(attribute.name), working))
        steps: list[Step] = [
            Text(
                "Score each attribute from 0 to 1. Categories score 0 if equal and 1 if not. Ranks "
                "and numbers score their gap over their whole range. An attribute is left out "
                "where a value is missing, or where it is asymmetric and absent from both."
            ),
            Table(("Attribute", "$d_k$"), tuple(rows[:MOST_ROWS_SHOWN])),
            Text(f"Average the {len(gaps)} that remain, with their weights $w_k$."),
        ]
        axis = Axis("k", "Attribute", labels or ["none"])
        return steps, self.formula(
            column("d_k", gaps or [0], axis), column("w_k", weights or [0], axis)
        )

    def _in_symbols(self) -> Expr:
        return self._working([0], [1], ("", ""), data=[[0], [1]])[1]


@MixedMeasure.define(
    "Gower dissimilarity",
    source="Gower 1971",
    kind="dissimilarity",
    metric="when no value is missing",
    peer="R: cluster::daisy, which scales ranks by the levels it sees, not the levels declared.",
    undefined_when="the two objects have no attribute that can be compared",
)
def gower(gaps: Term, weights: Term) -> Term:
    """The mean of each attribute's own dissimilarity. For tables that mix types or have gaps.

    >>> import pandas as pd
    >>> pets = pd.DataFrame({"kind": ["cat", "dog", "dog"], "kg": [4, 9, 24]})
    >>> gower(pets.iloc[0], pets.iloc[1], data=pets)
    0.625
    """
    return total(gaps, weights) / total(weights)
