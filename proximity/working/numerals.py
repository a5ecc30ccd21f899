"""How a number is written down: exactly while that helps, otherwise rounded half up."""

import math
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

from proximity.working.exact import WIDE, Number

_MOST_DIGITS = 10  # of a whole number or a terminating decimal
_LARGEST_DENOMINATOR = 999


class Numeral(NamedTuple):
    """A written number. `width` is in em, and a `compound` one needs brackets under a power."""

    latex: str
    rounded: bool
    compound: bool
    width: float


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


def _significant(value: Decimal) -> tuple[str, int]:
    """At least four significant digits, and a power of ten for a very large or small value."""
    magnitude = value.adjusted() if value else 0
    if -4 <= magnitude < _MOST_DIGITS:
        return fixed(value, 3 - magnitude if magnitude < 0 else min(3, max(0, 5 - magnitude))), 0
    digits = fixed(value.scaleb(-magnitude, WIDE), 3)
    if digits.lstrip("-") == "10.000":
        return digits.replace("10.", "1."), magnitude + 1
    return digits, magnitude


def _trimmed(digits: str) -> str:
    return digits.rstrip("0").rstrip(".") if "." in digits else digits


def short(value: float) -> str:
    """A result for a table or a sentence.

    >>> short(80 ** 0.5), short(-0.5), short(3e-9), short(float("nan"))
    ('8.944', '−0.5', '3e−9', 'undefined')
    """
    if not math.isfinite(value):
        return "undefined" if math.isnan(value) else "∞" if value > 0 else "−∞"
    exact = Decimal(f"{value:.12g}")
    digits, power = _significant(exact)
    if Decimal(digits).scaleb(power) == exact:
        digits = _trimmed(digits)
    return (f"{digits}e{power}" if power else digits).replace("-", "−")


def as_decimal(number: Number) -> Numeral:
    """The number as a decimal, rounded unless it is short."""
    value = number.wide.normalize(WIDE)
    exact = number.fraction is not None
    if exact and abs(value.adjusted()) < _MOST_DIGITS:
        plain = f"{value:f}"
        most = _MOST_DIGITS if number.decimal or "." not in plain else 6
        if len(plain.lstrip("-").replace(".", "")) <= most:
            return Numeral(plain, False, value < 0, 0.5 * len(plain))
    digits, power = _significant(value)
    rounded = not exact or Decimal(digits).scaleb(power, WIDE) != value
    digits = digits if rounded else _trimmed(digits)
    if not power:
        return Numeral(digits, rounded, value < 0, 0.5 * len(digits))
    return Numeral(rf"{digits} \times 10^{{{power}}}", rounded, True, 0.5 * len(digits) + 3.5)


def numeral(number: Number) -> Numeral:
    """The number as working shows it: decimals in, decimals out, and no huge fractions."""
    if isinstance(number.factor, Decimal):
        return as_decimal(number)
    top, bottom = number.factor.as_integer_ratio()
    if bottom > _LARGEST_DENOMINATOR or abs(top) >= 10**5:
        return as_decimal(number)
    if number.radicand == 1 and (bottom == 1 or number.decimal):
        written = as_decimal(number)
        if not written.rounded or bottom > 99:
            return written
    latex = str(abs(top))
    width = 0.5 * max(len(latex), len(str(bottom))) + 0.8 * (top < 0)
    if number.radicand > 1:
        latex = rf"{'' if abs(top) == 1 else latex}\sqrt{{{number.radicand}}}"
        width += 0.5 * len(str(number.radicand)) + 0.9
    if bottom > 1:
        latex = rf"\frac{{{latex}}}{{{bottom}}}"
    return Numeral("-" * (top < 0) + latex, False, True, width + 0.3)


def written(value: Number | float) -> str:
    """The LaTeX of one value."""
    return numeral(Number.of(value)).latex
