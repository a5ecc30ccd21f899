"""Read a number as a student types it: plain, as arithmetic, or as a line of working."""

import math
import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from proximity.errors import InputError, quoted
from proximity.working.typed_grammar import (
    IndeterminateError,
    UndefinedError,
    UnreadableError,
    arithmetic,
    tokens_of,
)
from proximity.working.typed_signs import (
    SIGN_WAS_LOST,
    AmbiguousError,
    with_usual_digits,
    with_usual_signs,
)

LONGEST = 400  # characters, which is room for a line of working
_LONGEST_IN_A_CELL = 60
LARGEST = 1e300  # so that sums and differences stay within a float
USABLE_NUMBER = "a number between −1e300 and 1e300"
ACCEPTED = "Type a decimal (1.25 or 1,25), a fraction (3/8), a percentage or a root (sqrt 7, √7)."

_SIMPLE = re.compile(r"-?[0-9]{1,60}(?:\.[0-9]{1,60})?")
_PLAIN = re.compile(
    r"(?P<sign>[-+]?)\s*(?P<digits>\d+(?:[.,]\d+|\.)?|[.,]\d+)"
    r"(?:(?:\s?e|\s*[×x*·]\s*10\s*\^\s*)(?P<power>[-+]?\d{1,4}|\([-+]?\d{1,4}\)|\{[-+]?\d{1,4}\}))?"
    r"\s*(?P<percent>%?)"
)
# A formula on a page is there twice, once for the eye and once for a screen reader.
_COPIED_TWICE = re.compile(r"((?:\w*[=≈]-?|(?=\d+\.))\d+(?:\.\d+)?)\1")
_NEGATIVE_COPIED_TWICE = re.compile(r"-\s+([\d.]+)\s+-\1")
_THOUSANDS = re.compile(r"(?<![\d.,])[1-9]\d{0,2},\d{3}(?!\d)")
_AMOUNT = r"\d+(?:[.,]\d+)?\s*%?\s*"
_RANGE_OR_DATE = re.compile(rf"{_AMOUNT}(?:-\s*{_AMOUNT})+|\d+(?:/\d+){{2,}}")
_TWO_AMOUNTS = re.compile(rf"{_AMOUNT}(?:\(\s*{_AMOUNT}\)|x\s*{_AMOUNT})")


class _Form(NamedTuple):
    """One side of an equation. `plain` is the number with its digits, if it is only that."""

    text: str
    value: float
    plain: Decimal | None
    follows_nearly: bool = False


def _form(text: str, *, follows_nearly: bool) -> _Form:
    text = with_usual_digits(text)
    if found := _PLAIN.fullmatch(text):
        power = int((found["power"] or "0").strip("(){}")) - (2 if found["percent"] else 0)
        plain = Decimal(f"{found['sign']}{found['digits'].replace(',', '.')}e{power}")
        return _Form(text, float(plain), plain, follows_nearly)
    return _Form(text, arithmetic(tokens_of(text)), None, follows_nearly)


def _is_in_letters(side: str) -> bool:
    """Whether it is a name or a formula, and not the end of another statement, as "2, y" is."""
    outside = re.sub(r"\(.*\)", "()", side)
    return bool(re.search(r"[^\W\d]", side)) and not re.search(r"[,;<>!≤≥]|\d\s+[^\W\d]", outside)


def _last_place(number: Decimal) -> int:
    return int(number.as_tuple().exponent)


def _effects_of_rounding(form: _Form) -> Iterator[float]:
    """How far each long decimal in it would move the value, had it been rounded."""
    tokens = tokens_of(form.text)
    for k, token in enumerate(tokens):
        if re.fullmatch(r"\d*[.,]\d+", token):
            number = Decimal(token.replace(",", "."))
            if len(number.as_tuple().digits) >= 3:
                nudged = number + Decimal("0.5").scaleb(_last_place(number))
                yield abs(arithmetic([*tokens[:k], f"{nudged:f}", *tokens[k + 1 :]]) - form.value)


def _agree(first: _Form, second: _Form) -> bool:
    """Whether the second form is the first, but for rounding."""
    if math.isclose(first.value, second.value, rel_tol=1e-9, abs_tol=1e-14):
        return True
    gap = abs(first.value - second.value)
    if second.plain is not None:
        unit = min(float(Decimal(1).scaleb(_last_place(second.plain))), max(abs(second.value), 1))
        is_cut_off = abs(second.value) < abs(first.value) and gap < 0.999 * unit
        is_rounded = gap <= 0.501 * unit
        has_decimals = unit < 1
        if (has_decimals or second.follows_nearly) and is_rounded:
            return True
        if has_decimals and is_cut_off:
            return True
    return gap <= sum(_effects_of_rounding(first)) + sum(_effects_of_rounding(second))


def _last_form(text: str) -> _Form:
    """The end of a chain such as d = √80 ≈ 8.944, once its forms are found to agree."""
    text = re.sub(r"(?<=[\d)%])\.+$", "", text.rstrip("= "))
    sides = re.findall(r"([=≈]*)([^=≈]+)", text)
    if not sides or text.endswith("≈"):
        raise UnreadableError
    forms = []
    for position, (relation, side) in enumerate(sides, 1):
        is_last = position == len(sides)
        if SIGN_WAS_LOST in side:
            if is_last:
                raise UnreadableError("Copying drops roots and fraction bars. Type it instead.")
            continue
        try:
            forms.append(_form(side, follows_nearly="≈" in relation))
        except IndeterminateError:
            if is_last:
                raise
        except UnreadableError:
            if is_last or not _is_in_letters(side):
                raise
    for first, second in pairwise(forms):
        if not _agree(first, second):
            shown = [quoted(form.text) for form in (first, second)]
            raise UnreadableError(f"In it, {shown[0]} and {shown[1]} are not equal.")
    return forms[-1]


def _once(text: str) -> str:
    """A number that was copied from a formula on a page, without its double."""
    if found := _NEGATIVE_COPIED_TWICE.fullmatch(text):
        return f"-{found[1]}"
    found = _COPIED_TWICE.fullmatch("".join(text.split()))
    return found[1] if found else text


def _refuse_what_is_no_datum(text: str, usual: str) -> None:
    if found := _THOUSANDS.search(usual):
        raise AmbiguousError(found[0].replace(",", "."), found[0].replace(",", ""))
    if _RANGE_OR_DATE.fullmatch(usual) and "−" not in text:  # a true minus sign subtracts
        raise InputError(f"{quoted(text)} looks like a range or a date. Type one number.")
    if _TWO_AMOUNTS.fullmatch(usual) and not re.search("[¼-¾⅐-⅞]", text):
        raise InputError(f"{quoted(text)} looks like two numbers. Type one number.")


def _read(text: str, *, in_cell: bool) -> _Form:
    longest = _LONGEST_IN_A_CELL if in_cell else LONGEST
    if not text.strip():
        raise InputError(f"Nothing is typed yet. {ACCEPTED}")
    if len(text) > longest:
        raise InputError(f"That is longer than {longest} characters. {ACCEPTED}")
    if _SIMPLE.fullmatch(text):  # nearly every cell of a grid
        return _Form(text, float(text), Decimal(text))
    try:
        usual = with_usual_signs(text)
        if in_cell:
            _refuse_what_is_no_datum(text, usual)
        form = _last_form(usual if in_cell else _once(usual))
        if not abs(form.value) <= LARGEST:
            raise OverflowError
    except AmbiguousError as error:
        first, second = error.args
        message = f"could mean {first} or {second}. Type one of those."
    except UndefinedError as error:
        message = f"{error}."
    except OverflowError:
        message = f"is not {USABLE_NUMBER}."
    except UnreadableError as error:
        message = f"is not a number. {str(error) or ACCEPTED}"
    else:
        return form
    raise InputError(f"{quoted(text)} {message}")


def read_number(text: str) -> float:
    """The value of a typed number, with a comma or a point as its decimal mark.

    >>> read_number("1,5"), read_number("1/2"), read_number("−2"), read_number("70%")
    (1.5, 0.5, -2.0, 0.7)
    >>> read_number("2×10⁻¹"), read_number("d = √80 = 4√5 ≈ 8.944")
    (0.2, 8.944)
    """
    return _read(text, in_cell=False).value + 0.0  # no negative zero


def read_cell(text: str) -> float:
    """A number in a table of data, where `1,234` could as well mean a thousand and more."""
    return _read(text, in_cell=True).value + 0.0


def places_shown(text: str) -> int | None:
    """The decimal places of a typed number. None for a fraction or a root, which is exact.

    >>> places_shown("0,50"), places_shown("s ≈ 12.5%"), places_shown("2×10⁻¹"), places_shown("√2")
    (2, 3, 1, None)
    """
    plain = _read(text, in_cell=False).plain
    return None if plain is None else max(0, -_last_place(plain))
