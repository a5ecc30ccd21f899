"""A column's text as values of one type. What is truly ambiguous is asked, never guessed."""

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from proximity.tables.options import GUESS_ALL, ReadingError, ReadingOptions
from proximity.tables.scales import scale_of, split_amount
from proximity.tables.sheet import Sheet
from proximity.tables.spellings import (
    BITS,
    YES_NO,
    decimal_marks,
    doubtful_mark,
    plain_values,
    value_of,
)
from proximity.tables.times import date_values, day_orders, duration_values, swappable

_POINT_OR_DEBT = re.compile(r"\(-?\d+,\d+\)")
_CURRENCY = re.compile("[$€£¥₹]")
_THREE_PLACES = re.compile(r"\.\d{3}(?:\n|$)")


def different_cells(sheet: Sheet, name: str) -> list[str]:
    """A column's cells, each once, without the gaps."""
    cells = dict.fromkeys(sheet.columns[name])
    cells.pop("", None)
    return list(cells)


def spread_sample(cells: list[str]) -> list[str]:
    """A few cells from all along a column."""
    return cells[:: len(cells) // 40 + 1]


def _decimal(sheet: Sheet, name: str, cells: list[str]) -> str:
    """The decimal mark that the column shows, or else the rest of the file."""
    if all(map(_POINT_OR_DEBT.fullmatch, cells)):
        question = (
            "could be a point, or a negative number as accountants write it. Give each coordinate "
            "a column of its own, or choose the decimal mark."
        )
        raise sheet.fault(name, cells[0], question, "decimal")
    doubtful = next(filter(doubtful_mark, cells), None)
    if doubtful is None:
        return "."
    marks = decimal_marks(cells) or sheet.proven_decimals
    if len(marks) == 1:
        return next(iter(marks))
    used = set(map(doubtful_mark, cells)) - {""}
    if used == {"."} and sheet.found.separator != ";" and not marks:
        return "."
    small, large = value_of(doubtful, doubtful_mark(doubtful)), re.sub("[.,]", "", doubtful)
    question = f"could mean {small:g} or {large}. Choose the decimal mark: a point or a comma."
    raise sheet.fault(name, doubtful, question, "decimal")


def _plain_numbers(sheet: Sheet, cells: list[str], decimal: str | None) -> list[float] | None:
    """The values, if they are plain and no 1.234 among them could be a thousand and more."""
    is_point = decimal == "." or (decimal is None and sheet.found.separator == ",")
    is_settled = is_point or not _THREE_PLACES.search("\n".join(cells))
    return plain_values(cells) if is_settled else None


def _other_unit(sheet: Sheet, name: str, cell: str, unit: str) -> ReadingError:
    fault = f"is not in {unit}, as others are. Use one unit, or make the column nominal."
    return sheet.fault(name, cell, fault)


def _check_one_currency(sheet: Sheet, name: str, cells: list[str]) -> None:
    signs = list(dict.fromkeys(_CURRENCY.findall("".join(cells))))
    if len(signs) > 1:
        raise _other_unit(sheet, name, next(cell for cell in cells if signs[1] in cell), signs[0])


def _check_percentages(sheet: Sheet, name: str, values: dict[str, float]) -> None:
    """Beside 5%, a bare 0.5 is a half, but a bare 6 has probably lost its sign."""
    if any("%" in cell for cell in values):
        for cell, value in values.items():
            if "%" not in cell and abs(value) > 1:
                raise _other_unit(sheet, name, cell, "%")


def _as_numbers(sheet: Sheet, name: str, decimal: str | None = None) -> Any:
    """A column as floats, with NaN for a missing value."""
    column = sheet.columns[name]
    cells = different_cells(sheet, name)
    values = _plain_numbers(sheet, cells, decimal)
    if values is None:
        _check_one_currency(sheet, name, cells)
        mark = decimal or _decimal(sheet, name, cells)
        values = plain_values(cells) if mark == "." else None
        if values is None:
            values = [value_of(cell, mark) for cell in cells]
            _check_percentages(sheet, name, dict(zip(cells, values, strict=True)))
    finite = np.isfinite(values)
    if not finite.all():
        raise sheet.fault(name, cells[finite.argmin()], "is not a number.")
    known = dict(zip(cells, values, strict=True)) | {"": math.nan}
    return np.fromiter(map(known.__getitem__, column), float, len(column))


def _day_first(sheet: Sheet, name: str, cells: list[str]) -> bool:
    """Whether the day comes first, as the column shows, or else the rest of the file."""
    orders = day_orders(cells)
    doubtful = next(filter(swappable, cells), None)
    if doubtful is None and len(orders) < 2:
        return orders != {False}
    orders = orders or sheet.proven_day_orders
    if len(orders) == 1:
        return orders == {True}
    question = "could have its day or its month first. Say which comes first."
    raise sheet.fault(name, doubtful or cells[0], question, "day_first")


def _as_times(sheet: Sheet, name: str, known: dict[str, Any], noun: str, dtype: str) -> Any:
    """A column of dates or durations, from the value of each different cell."""
    for cell, value in known.items():
        if value is None:
            raise sheet.fault(name, cell, f"is not a {noun}.")
    return pd.Series([known.get(cell) for cell in sheet.columns[name]], dtype=dtype).array


def _as_amounts(sheet: Sheet, name: str, decimal: str | None) -> Any:
    """Numbers that all have one unit, without it."""
    cells = different_cells(sheet, name)
    amounts = {cell: split_amount(cell) for cell in cells}
    unit = next(amount[1] for amount in amounts.values() if amount)
    bare = {"": ""}
    for cell, amount in amounts.items():
        if amount is None or amount[1].lower() != unit.lower():
            raise _other_unit(sheet, name, cell, unit)
        bare[cell] = amount[0]
    column = [bare[cell] for cell in sheet.columns[name]]
    return _as_numbers(replace(sheet, columns={name: column}), name, decimal)


def as_interval(sheet: Sheet, name: str, options: ReadingOptions = GUESS_ALL) -> Any:
    """A column as floats, dates or durations, whichever it holds."""
    column = sheet.columns[name]
    # Where values recur, it is quicker to read each of them once.
    mostly_differ = len(set(column[:1000])) > 200
    whole = _plain_numbers(sheet, column, options.decimal) if mostly_differ else None
    if whole is not None and np.isfinite(whole).all():
        return np.array(whole)
    cells = different_cells(sheet, name)
    scale = scale_of(spread_sample(cells))
    if scale == "number":
        return _as_numbers(sheet, name, options.decimal)
    if scale == "number with a unit":
        return _as_amounts(sheet, name, options.decimal)
    if scale == "duration":
        lengths = dict(zip(cells, duration_values(cells), strict=True))
        return _as_times(sheet, name, lengths, scale, "timedelta64[us]")
    day_first = _day_first(sheet, name, cells) if options.day_first is None else options.day_first
    moments = dict(zip(cells, date_values(cells, day_first=day_first), strict=True))
    return _as_times(sheet, name, moments, scale, "datetime64[us]")


def yes_words(yes: Iterable[str]) -> set[str]:
    """The user's words for yes, and the usual ones too unless the user has turned them round."""
    words = {word.lower() for word in yes}
    if any(YES_NO.get(word) is False for word in words):
        return words
    return words | {word for word, means_yes in YES_NO.items() if means_yes}


def as_booleans(sheet: Sheet, name: str, yes: Sequence[str] | None) -> Any:
    """A column as booleans. Where it holds one of the words in `yes`, any other word means no."""
    cells = different_cells(sheet, name)
    given = {word.lower() for word in yes or ()}
    is_usual = all(cell.lower() in BITS for cell in cells)
    holds_given = any(cell.lower() in given for cell in cells)
    is_all_no = bool(given) and not is_usual and len(cells) == 1
    if holds_given or is_all_no:
        words = yes_words(given)
        known = {cell: cell.lower() in words for cell in cells}
    else:
        for cell in cells:
            if cell.lower() not in BITS:
                fault = "is not yes or no, 1 or 0. Say which words mean yes."
                raise sheet.fault(name, cell, fault, "yes")
        known = {cell: BITS[cell.lower()] for cell in cells}
    column = sheet.columns[name]
    are_yes = np.array([known.get(cell, False) for cell in column])
    return pd.arrays.BooleanArray(are_yes, np.array([not cell for cell in column]))


def as_ranks(sheet: Sheet, name: str, levels: Sequence[str]) -> Any:
    """A column as an ordered Categorical. A cell may differ from its level in case alone."""
    exact = dict.fromkeys(map(str, levels))
    folded = {level.casefold(): level for level in exact}
    known = {}
    for cell in different_cells(sheet, name):
        if cell in exact:
            known[cell] = cell
        elif len(folded) == len(exact) and cell.casefold() in folded:
            known[cell] = folded[cell.casefold()]
        else:
            raise sheet.fault(name, cell, "is not among the column's levels.")
    ranks = [known.get(cell) for cell in sheet.columns[name]]
    return pd.Categorical(ranks, list(exact), ordered=True)
