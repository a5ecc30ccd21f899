"""Read a number as a student types it. The text is parsed, never evaluated."""

import math
import re
import unicodedata

from proximity.errors import InputError, quoted

LONGEST = 60
LARGEST = 1e300  # so that sums and differences stay within a float
USABLE_NUMBER = "a number between −1e300 and 1e300"
ACCEPTED = "Type a decimal (1.25 or 1,25), a fraction (3/8), a percentage or a root (sqrt 7, √7)."

_SPELLINGS = str.maketrans("−–—×·⋅÷⁄∕", "---***///")
_TOKEN = re.compile(r"(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[-+]?\d+)?|sqrt|\S")
_GROUPED = re.compile(r"(?<![\d.,])[1-9]\d{0,2},\d{3}(?!\d)")


class _Reader:
    """Recursive descent: a sum of products of signed factors."""

    def __init__(self, text: str) -> None:
        self.tokens: list[str] = _TOKEN.findall(text)[::-1]

    def take(self, *wanted: str) -> str:
        return self.tokens.pop() if self.tokens and self.tokens[-1] in wanted else ""

    def sum(self) -> float:
        value = self.product()
        while sign := self.take("+", "-"):
            value += self.product() if sign == "+" else -self.product()
        return value

    def product(self) -> float:
        value = self.factor()
        while sign := self.take("*", "/"):
            value = value * self.factor() if sign == "*" else value / self.factor()
        return value

    def factor(self) -> float:
        if sign := self.take("+", "-"):
            return self.factor() if sign == "+" else -self.factor()
        value = self.atom()
        while self.tokens and self.tokens[-1] in ("sqrt", "√"):  # 2√5 is one factor
            value *= self.atom()
        return value / 100 if self.take("%") else value

    def atom(self) -> float:
        if self.take("sqrt", "√"):
            return math.sqrt(self.atom())
        if self.take("("):
            value = self.sum()
            if not self.take(")"):
                raise ValueError("unclosed bracket")
            return value
        return float(self.tokens.pop().replace(",", "."))


def read_number(text: str) -> float:
    """The value of a typed number, with a comma or a point as its decimal mark.

    >>> read_number("1,5"), read_number("1/2"), read_number("−2"), read_number("70%")
    (1.5, 0.5, -2.0, 0.7)
    """
    if not text.strip():
        raise InputError(f"Nothing is typed yet. {ACCEPTED}")
    if len(text) > LONGEST:
        raise InputError(f"That is longer than {LONGEST} characters. {ACCEPTED}")
    # Spaces stop 1½ from becoming 11/2, and 2² from becoming 22.
    spaced = "".join(f" {c} " if unicodedata.category(c) == "No" else c for c in text)
    reader = _Reader(unicodedata.normalize("NFKC", spaced).translate(_SPELLINGS).lower())
    try:
        value = reader.sum()
    except ZeroDivisionError:
        raise InputError(f"{quoted(text)} divides by zero.") from None
    except (ValueError, IndexError):
        value = math.nan
    if abs(value) > LARGEST:
        raise InputError(f"{quoted(text)} is not {USABLE_NUMBER}.")
    if reader.tokens or math.isnan(value):
        raise InputError(f"{quoted(text)} is not a number. {ACCEPTED}")
    return value + 0.0  # no negative zero


def read_cell(text: str) -> float:
    """A number in a table of data, where `1,234` could as well mean a thousand and more."""
    if found := _GROUPED.search(text):
        decimal, whole = found[0].replace(",", "."), found[0].replace(",", "")
        raise InputError(f"{quoted(text)} could mean {decimal} or {whole}. Type one of those.")
    if re.fullmatch(r"\s*\d+(\s*[-–]\s*\d+)+\s*|\s*\d+(/\d+){2,}\s*", text):
        raise InputError(f"{quoted(text)} looks like a range or a date. Type one number.")
    return read_number(text)
