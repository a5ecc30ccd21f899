"""How a number is written down: exactly while that helps, otherwise rounded half up."""

import math
from decimal import ROUND_HALF_UP, Decimal
from enum import IntEnum
from typing import NamedTuple

from proximity.working.exact import WIDE, Number

_MOST_DIGITS = 10  # of a whole number or a terminating decimal
_LARGEST_DENOMINATOR = 999
RAISED = str.maketrans("0123456789-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻")


class Precedence(IntEnum):
    """How tightly a piece of maths holds together, loosest first. It decides the brackets."""

    SUM = 0
    SIGNED = 1
    PRODUCT = 2
    FRACTION = 3
    POWER = 4
    ATOM = 5


class Numeral(NamedTuple):
    """A written number, as LaTeX and as plain text. `width` is in em."""

    latex: str
    text: str
    precedence: Precedence
    width: float
    rounded_to: Decimal | None = None  # with just the digits that are shown

    @property
    def rounded(self) -> bool:
        """Whether it is only near the value that it stands for."""
        return self.rounded_to is not None


def fixed(value: float | Decimal, places: int) -> str:
    """Round half up, as on paper, where `round` would give 0.62.

    >>> fixed(0.625, 2), fixed(-0.0001, 2)
    ('0.63', '0.00')
    """
    # Fifteen digits drop the float noise that would put an exact half just below it.
    number = value if isinstance(value, Decimal) else Decimal(f"{value:.15g}")
    context = WIDE.copy()
    context.prec = max(number.adjusted(), 0) + places + 2
    result = number.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP, context)
    return f"{result if result else result.copy_abs():f}"


def _significant(value: Decimal, extra: int = 0) -> tuple[str, int]:
    """At least four significant digits, and a power of ten for a very large or small value."""
    magnitude = value.adjusted() if value else 0
    if -4 <= magnitude < 0:
        return fixed(value, 3 - magnitude + extra), 0
    if 0 <= magnitude < _MOST_DIGITS:
        return fixed(value, min(3, max(0, 5 - magnitude)) + extra), 0
    digits = fixed(value.scaleb(-magnitude, WIDE), 3 + extra)
    if digits.lstrip("-").startswith("10."):
        return digits.replace("10.", "1."), magnitude + 1
    return digits, magnitude


def last_place(number: Number, extra_digits: int) -> Decimal:
    """One unit in the number's last digit: as it is shown, or as it would be rounded if finer."""
    rounded_to = numeral(number, extra_digits).rounded_to
    if rounded_to is not None:
        return Decimal(1).scaleb(int(rounded_to.as_tuple().exponent), WIDE)
    rounded, power = _significant(number.wide, extra_digits)
    places = len(rounded.partition(".")[2])
    exactly = numeral(number, extra_digits).text  # such as 2375.4448, which is shown in full
    if not power:
        places = max(places, len(exactly.partition(".")[2]))
    return Decimal(1).scaleb(power - places, WIDE)


def _trimmed(digits: str) -> str:
    return digits.rstrip("0").rstrip(".") if "." in digits else digits


def short(value: float) -> str:
    """A result for a table or a sentence.

    >>> short(80 ** 0.5), short(-0.5), short(3e-9), short(float("nan"))
    ('8.944', '−0.5', '3e−9', 'undefined')
    """
    if math.isnan(value):
        return "undefined"
    if math.isinf(value):
        return "∞" if value > 0 else "−∞"
    exact = Decimal(f"{value:.12g}")
    digits, power = _significant(exact)
    if Decimal(digits).scaleb(power) == exact:
        digits = _trimmed(digits)
    return (f"{digits}e{power}" if power else digits).replace("-", "−")


def _digits(digits: str, rounded_to: Decimal | None = None) -> Numeral:
    precedence = Precedence.SIGNED if digits.startswith("-") else Precedence.ATOM
    return Numeral(digits, digits.replace("-", "−"), precedence, 0.5 * len(digits), rounded_to)


def as_decimal(number: Number, extra_digits: int = 0) -> Numeral:
    """The number as a decimal, rounded unless it is short."""
    value = number.wide.normalize(WIDE)
    exact = number.fraction is not None
    if exact and abs(value.adjusted()) < _MOST_DIGITS:
        plain = f"{value:f}"
        most = _MOST_DIGITS if number.decimal or "." not in plain else 6
        if len(plain.lstrip("-").replace(".", "")) <= most:
            return _digits(plain)
    digits, power = _significant(value, extra_digits)
    shown = Decimal(digits).scaleb(power, WIDE)
    front = _digits(_trimmed(digits)) if exact and shown == value else _digits(digits, shown)
    if not power:
        return front
    return Numeral(
        rf"{front.latex} \times 10^{{{power}}}",
        f"{front.text} × 10{str(power).translate(RAISED)}",
        min(front.precedence, Precedence.FRACTION),
        front.width + 3.5,
        front.rounded_to,
    )


def _fraction_or_surd(top: int, bottom: int, radicand: int) -> Numeral:
    latex = text = str(abs(top))
    width = 0.3 + 0.5 * max(len(latex), len(str(bottom)))
    precedence = Precedence.FRACTION
    if radicand > 1:
        factor = "" if abs(top) == 1 else text
        latex, text = rf"{factor}\sqrt{{{radicand}}}", f"{factor}√{radicand}"
        width += 0.5 * len(str(radicand)) + 0.9
        if not factor and bottom == 1:
            precedence = Precedence.POWER
    if bottom > 1:
        latex, text = rf"\frac{{{latex}}}{{{bottom}}}", f"{text}/{bottom}"
    if top < 0:
        return Numeral(f"-{latex}", f"−{text}", Precedence.SIGNED, width + 0.8)
    return Numeral(latex, text, precedence, width)


def numeral(number: Number, extra_digits: int = 0) -> Numeral:
    """The number as working shows it: decimals in, decimals out, and no huge fractions."""
    if extra_digits not in number.numerals:
        number.numerals[extra_digits] = _chosen_form(number, extra_digits)
    known: Numeral = number.numerals[extra_digits]
    return known


def _chosen_form(number: Number, extra_digits: int) -> Numeral:
    if isinstance(number.factor, Decimal):
        return as_decimal(number, extra_digits)
    top, bottom = number.factor.as_integer_ratio()
    if bottom > _LARGEST_DENOMINATOR or abs(top) >= 10**5:
        return as_decimal(number, extra_digits)
    if number.radicand == 1 and bottom == 1:
        return _digits(str(top))
    if number.radicand == 1 and number.decimal:
        decimal = as_decimal(number, extra_digits)
        if not decimal.rounded or bottom > 99:
            return decimal
    return _fraction_or_surd(top, bottom, number.radicand)


def written(value: Number | float) -> str:
    """The LaTeX of one value."""
    return numeral(Number.of(value)).latex
