"""The binary family: objects are rows of 0s and 1s, and a formula sees only the 2×2 table."""

import math
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from proximity.errors import InputError, counted, quoted
from proximity.measures.inputs import Floats, in_order, labels_of, numbers, place_of, same_width
from proximity.measures.measure import Measure
from proximity.measures.tiles import SIDE, WHOLE_ROWS, Tiling, blocks, defined, fill
from proximity.working.steps import Step, Table, Text, literal
from proximity.working.tree import Expr, symbol


class Counts(NamedTuple):
    """The 2×2 table. The first digit is x's value and the second is y's."""

    n11: int
    n10: int
    n01: int
    n00: int

    def totals(self) -> tuple[int, int, int]:
        """How many 1s x has, how many y has, and how many attributes there are."""
        return self.n11 + self.n10, self.n11 + self.n01, sum(self)

    def symbols(self) -> list[Expr]:
        """The four counts as letters that hold their values."""
        return [symbol(f"n_{{{name[1:]}}}", count) for name, count in self._asdict().items()]

    def table(self, corner: str, rows: Sequence[str], columns: Sequence[str]) -> Table:
        """The table, with prose for its corner, two rows and two columns."""
        cells = [f"$n_{{{name[1:]}}} = {count}$" for name, count in self._asdict().items()]
        return Table((corner, *columns), ((rows[0], *cells[:2]), (rows[1], *cells[2:])))


def without_punctuation(text: str) -> str:
    """A typed string of bits, less the spaces, commas and brackets around them."""
    return re.sub(r"[\s,;()\[\]]", "", text)


def read_bits(text: str) -> list[int]:
    """Bits as typed, with or without spaces, commas or brackets.

    >>> read_bits("(1, 0 01)")
    [1, 0, 0, 1]
    """
    digits = without_punctuation(text)
    if odd := re.search("[^01]", digits):
        raise InputError(f"Bit {odd.start() + 1} is {quoted(odd[0])}. A bit must be 0 or 1.")
    return list(map(int, digits))


def _bits(values: Any, dimensions: int, what: str) -> Any:
    """Booleans, from 0/1 numbers or strings such as "1001"."""
    if isinstance(values, np.ndarray) and values.dtype == bool and values.size:
        if values.ndim == dimensions and not np.ma.isMaskedArray(values):
            return values
    elif isinstance(values, str):
        values = read_bits(values)
    elif dimensions == 2 and isinstance(values, list | tuple):
        values = [read_bits(row) if isinstance(row, str) else row for row in values]
    floats = numbers(values, dimensions, what)
    ones = floats == 1
    if np.count_nonzero(floats) != np.count_nonzero(ones):
        position = tuple(np.argwhere(floats != ones)[0])
        raise InputError(
            f"In {place_of(values, position, what)}: {floats[position]:g} is not a bit. "
            "Binary attributes are 0 (absent) or 1 (present)."
        )
    return ones


def count_bits(x: Any, y: Any) -> Counts:
    """The 2×2 table of two binary objects.

    >>> count_bits("1000000000", "0000001001")
    Counts(n11=0, n10=1, n01=2, n00=7)
    """
    first, second = _bits(x, 1, "the first object"), _bits(y, 1, "the second object")
    same_width(len(first), len(second))
    n11, in_x, in_y = (int(np.count_nonzero(bits)) for bits in (first & second, first, second))
    return Counts(n11, in_x - n11, in_y - n11, len(first) - in_x - in_y + n11)


class BinaryMeasure(Measure):
    """A formula of n11, n10, n01 and n00."""

    family = "binary"

    def of_counts(self, counts: Counts) -> float:
        """The measure for a 2×2 table."""
        try:
            return float(self.formula(*counts))
        except ZeroDivisionError:
            return math.nan

    def _value(self, x: Any, y: Any, **params: Any) -> float:
        return self.of_counts(count_bits(x, y))

    def _matrix(self, X: Any, Y: Any, **params: Any) -> Floats:
        first = _bits(X, 2, "the data")
        second = first if Y is None else _bits(in_order(Y, labels_of(X)), 2, "the second table")
        width = first.shape[1]
        same_width(width, second.shape[1])
        in_bulk = (width + 1) ** 3 <= min(len(first) * len(second) // 8, 2**18)
        tiling = (self._looked_up if in_bulk else self._counted)(first, second)
        return fill(tiling, len(first), len(second), symmetric=Y is None)

    def _of_totals(self, n11: Floats, in_x: Floats, in_y: Floats, width: int) -> Floats:
        n01 = in_y - n11
        return defined(self.formula(n11, in_x - n11, n01, (width - in_x) - n01))

    def _counted(self, X: Any, Y: Any) -> Tiling:
        """Shared 1s by a matrix product, in the faster type that can count them exactly."""
        exact = np.float32 if X.shape[1] < 2**24 else np.float64
        in_x, in_y = X.sum(1, dtype=float), Y.sum(1, dtype=float)

        def tile(rows: slice, columns: slice, out: Floats) -> None:
            n11 = (X[rows].astype(exact) @ Y[columns].astype(exact).T).astype(float)
            out[...] = self._of_totals(n11, in_x[rows, None], in_y[columns], X.shape[1])

        return Tiling(tile)

    def _looked_up(self, X: Any, Y: Any) -> Tiling:
        """Few attributes make few 2×2 tables. Work out each, and index them by a product."""
        size = X.shape[1] + 1
        in_x, in_y, n11 = np.indices((size,) * 3, dtype=float).reshape(3, -1)
        with np.errstate(all="ignore"):  # the smaller total goes first, for exact symmetry
            known = self._of_totals(n11, np.minimum(in_x, in_y), np.maximum(in_x, in_y), size - 1)
        left = np.column_stack([X + np.float32(size), X.sum(1) * size**2]).astype(np.float32)
        right = np.column_stack([Y, np.ones(len(Y), bool)]).astype(np.float32).T

        def tile(rows: slice, columns: slice, out: Floats) -> None:
            for part in blocks(len(out), SIDE**2 // out.shape[1] + 1):
                known.take((left[rows][part] @ right).astype(np.intp), out=out[part], mode="clip")

        return Tiling(tile, WHOLE_ROWS)

    def _working(
        self, x: Any, y: Any, names: tuple[str, str], **params: Any
    ) -> tuple[list[Step], Expr]:
        counts = count_bits(x, y)
        first, second = (
            f"{literal(name)} (${letter}$)" if name else f"${letter}$"
            for letter, name in zip("xy", names, strict=True)
        )
        steps: list[Step] = [
            Text(
                f"Sort the {counted(sum(counts), 'attribute')} by what {first} and {second} have."
            ),
            counts.table("Count", ["$x = 1$", "$x = 0$"], ["$y = 1$", "$y = 0$"]),
        ]
        return steps, self.formula(*counts.symbols())

    def _in_symbols(self) -> Expr:
        return self._working([1], [1], ("", ""))[1]
