"""Strings and categories, for a measure that asks only whether two values differ."""

import math
import unicodedata
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from proximity.errors import InputError, counted, quoted, spoken
from proximity.measures.inputs import (
    UNORDERED,
    Floats,
    aligned,
    attribute_axis,
    is_sparse,
    label_at,
    place_of,
    plain_pair,
    shaped_array,
)
from proximity.measures.keyed import objects_in, refuse_other_rows, row_labels
from proximity.measures.measure import Names, P
from proximity.measures.numeric.family import NumericMeasure
from proximity.measures.numeric.parameters import Plain
from proximity.measures.numeric.settings import Setting
from proximity.working.board import Board, Opening
from proximity.working.folding import table_along
from proximity.working.steps import MOST_ROWS_SHOWN, Text, literal, with_letter
from proximity.working.tree import Axis, Expr, symbol
from proximity.working.typed import LARGEST

_Cells = NDArray[np.object_]
_EXACT_BELOW = 2**53  # larger whole numbers that differ can be the same float
_EQUAL_LENGTHS = "They are compared place by place, so they must be equally long."


def _characters(text: str | bytes) -> str:
    """One character for each byte, or for a letter and its accent, however they were typed."""
    if isinstance(text, bytes):
        return text.decode("latin-1")
    return unicodedata.normalize("NFC", text)


def _meaning(category: Any) -> Any:
    """Text that spells a number is that number, as it is for every numeric measure."""
    if not isinstance(category, str) or not category.isascii():
        return category
    if "_" in category:  # Python would read both 1_23 and 12_3 as 123
        return category
    for read in (int, float):
        try:
            value = read(category)
        except ValueError:
            continue
        return value if abs(value) < math.inf else category
    return category


def _cells(values: Any, dimensions: int, what: str) -> _Cells:
    """Each value as it is: NumPy would turn a list of words and numbers into all words."""
    if dimensions == 1 and isinstance(values, str | bytes):
        values = list(_characters(values))
    elif dimensions == 2 and objects_in(values, str | bytes):
        values = _spelled_out(values, what)
    if isinstance(values, pd.DataFrame):  # or whole numbers would become floats beside floats
        values = values.astype(object)
    cells = shaped_array(values, dimensions, what)
    if cells.dtype.kind in "mM":  # NumPy would turn nanoseconds into whole numbers
        cells = pd.Index(cells.ravel()).to_numpy(object).reshape(cells.shape)
    elif isinstance(values, list | tuple):
        return np.array(values, dtype=object)
    return cells.astype(object, copy=False)


def _spelled_out(table: Any, what: str) -> NDArray[np.str_]:
    """A row of characters for each string."""
    refuse_other_rows(table, str | bytes, "a string", what)
    words = list(map(_characters, table))
    for row, word in enumerate(words):
        if len(word) != len(words[0]):
            raise InputError(
                f"In {what}, row {label_at(row_labels(table), row)}: {quoted(word)} has "
                f"{counted(len(word), 'character')}, and the first row has {len(words[0]):,}. "
                f"{_EQUAL_LENGTHS}"
            )
    if not words[0]:
        raise InputError(f"There is nothing in {what}.")
    return np.array(words).view("U1").reshape(len(words), -1)


def _coded(sides: dict[str, Any], dimensions: int) -> list[Any]:
    """Each side in whole numbers, which are equal just where its values are. Labels are kept."""
    known: dict[Any, int] = {}
    results: list[Any] = []
    for what, values in sides.items():
        cells = _cells(values, dimensions, what)
        try:
            codes, categories = pd.factorize(cells.ravel())
        except TypeError:
            raise InputError(
                f"In {what}, each value must be one category, not a collection."
            ) from None
        if codes.min() < 0:
            position = np.unravel_index(codes.argmin(), cells.shape)
            raise InputError(
                f"In {place_of(values, list(map(int, position)), what)}: a value is missing."
            )
        shared = [known.setdefault(_meaning(each), len(known)) for each in categories]
        rows = np.array(shared, float)[codes].reshape(cells.shape)
        if isinstance(values, pd.DataFrame):
            results.append(pd.DataFrame(rows, values.index, values.columns, copy=False))
        elif isinstance(values, pd.Series):
            labelled = pd.Series if dimensions == 1 else pd.DataFrame
            results.append(labelled(rows, values.index))
        else:
            results.append(rows)
    return results


def _holds_categories(values: Any) -> bool:
    """Whether an object or a table has anything in it but numbers that floats can tell apart."""
    if values is None or isinstance(values, UNORDERED):
        return False
    if isinstance(values, pd.DataFrame):
        kinds = {dtype.kind for dtype in values.dtypes}
        if not kinds <= set("fiub"):
            return True
        if kinds <= set("fb"):
            return False
        values = values.to_numpy(float, na_value=math.nan)
    elif type(values) is np.ndarray and values.dtype.kind in "fb":
        return False
    try:
        cells = np.asarray(values)
    except ValueError:  # its rows differ in length, which the reader of numbers reports
        return False
    if cells.dtype.kind not in "fiu":
        return cells.dtype.kind not in "bc"
    largest = max(float(cells.max(initial=0)), -float(cells.min(initial=0)))
    return _EXACT_BELOW <= largest <= LARGEST


def _coded_pair(x: Any, y: Any) -> list[Any]:
    """Two strings, or two rows of categories, as rows of numbers."""
    if isinstance(x, str) and isinstance(y, str):
        first, second = len(_characters(x)), len(_characters(y))
        if first != second:
            raise InputError(
                f"{quoted(x)} has {counted(first, 'character')} and {quoted(y)} has {second:,}. "
                f"{_EQUAL_LENGTHS}"
            )
    return _coded({"the first object": x, "the second object": y}, 1)


def _shown_values(values: Any) -> list[str]:
    """One object's values as prose. A space is put in quotes, so that it can be seen."""
    texts = map(str, _cells(values, 1, "the object"))
    return [literal(text if text.strip() else quoted(text)) for text in texts]


def _write_differences(
    axis: Axis, x: list[str], y: list[str], differs: list[bool], names: Names, board: Board
) -> Expr:
    """A table with the two values in each place. Of many places, only those that differ."""
    first, second = with_letter(spoken(names[0]), "x"), with_letter(spoken(names[1]), "y")
    words = (
        f"Compare {first} with {second}, one place at a time. The mark "
        r"$[x_k \ne y_k]$ is 1 where they differ, and 0 where they are the same."
    )
    places = list(range(len(differs)))
    if len(places) > MOST_ROWS_SHOWN:
        words += f" Of the {len(places):,} places, the table lists only those that differ."
        places = [k for k in places if differs[k]]
    columns = [[values[k] for k in places] for values in (x, y)]
    marks = ["1" if differs[k] else "0" for k in places]
    listed = replace(axis, labels=[axis.labels[k] for k in places])
    header = axis.heading, "$x_k$", "$y_k$", r"$[x_k \ne y_k]$"
    table = table_along(listed, header, [*columns, marks])
    board.write(Text(words), replace(table, footer=("Sum", "", "", str(sum(differs)))))
    return symbol(r"\sum_{k} [x_k \ne y_k]", sum(differs))


class CategoryMeasure(NumericMeasure[P]):
    """It gives each category a number, and then goes on as any numeric measure does."""

    objects = "Two strings of one length, or two rows of numbers or of categories."

    def _as_tables(self, X: Any, Y: Any, parameters: Plain) -> tuple[Any, Any]:
        X, Y = super()._as_tables(X, Y, parameters)
        if objects_in(X, dict) or is_sparse(X) or is_sparse(Y):
            return X, Y
        if not (_holds_categories(X) or _holds_categories(Y)):
            return X, Y
        if Y is None:
            return _coded({"the data": X}, 2)[0], None
        first, second = _coded({"the data": X, "the second table": Y}, 2)
        return first, second

    def _are_categories(self, x: Any, y: Any, parameters: Plain) -> bool:
        if self.tallies.applies([x, y], parameters):
            return False
        return any(map(_holds_categories, aligned(x, y)))

    def _pair(self, x: Any, y: Any, parameters: Plain) -> tuple[Floats, Floats, Setting]:
        pair = plain_pair(x, y, below=_EXACT_BELOW)
        if pair is not None:
            return *pair, self._setting_for(x, y, len(pair[0]), parameters)
        if self._are_categories(x, y, parameters):
            x, y = _coded_pair(*aligned(x, y))
        return super()._pair(x, y, parameters)

    def _opening(self, x: Any, y: Any, names: Names, parameters: Plain) -> Opening:
        if not self._are_categories(x, y, parameters):
            return super()._opening(x, y, names, parameters)
        x, y = self._in_fitted_order(*aligned(x, y))
        first, second, setting = self._pair(x, y, parameters)
        axis = attribute_axis(setting.labels, len(first))
        differs = (first != second).tolist()
        return partial(_write_differences, axis, _shown_values(x), _shown_values(y), differs, names)
