"""Numbers as a teacher keeps them: fractions and single surds, rounded only when they must be."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from decimal import MAX_EMAX, MIN_EMIN, Context, Decimal
from fractions import Fraction
from numbers import Integral
from typing import Any, SupportsFloat

# Wider than a float in digits and in exponent, so 4000 ** 100 needs no special care.
WIDE = Context(prec=40, Emax=MAX_EMAX, Emin=MIN_EMIN)
_NOISE = Decimal("1e-34")
_SHORT_DENOMINATORS = (2, 4, 5, 10, 20, 25, 50, 100)
_LONGEST_TYPED = 15  # characters; a longer decimal may be a fraction that a float cut off
_MOST_BITS = 4096
_NEGATIVE_ROOT = "This takes the root of a negative number."
_LARGEST_RADICAND = 10**6
_LARGEST_RADICAND_OF_FRACTION = 10**3


class NoValueError(ArithmeticError):
    """An operation that gives no number. The message is a sentence that says why."""


@dataclass(frozen=True, slots=True)
class Number:
    """`factor` × √`radicand`. A `Decimal` factor marks a value that is no longer exact."""

    factor: Fraction | Decimal
    radicand: int = 1
    decimal: bool = False  # it came from decimals, so it is written as one
    # How it has been written, by the number of extra digits. A working asks many times.
    numerals: dict[int, Any] = field(default_factory=dict, init=False, repr=False, compare=False)

    @staticmethod
    def of(value: Number | SupportsFloat) -> Number:
        """The number that someone meant: 0.1 is a tenth, and 0.3333333333333333 a third."""
        if isinstance(value, Number):
            return value
        if isinstance(value, int | Integral):  # the plain type is much the quicker test
            return Number(Fraction(int(value)))
        if isinstance(value, Fraction):
            return Number(value)
        value = float(value)
        text = repr(value)
        typed = Fraction(Decimal(text))
        if len(text) > _LONGEST_TYPED:
            simple = typed.limit_denominator(1000)
            if simple != typed and float(simple) == value:
                return Number(simple)
        return Number(typed, decimal=typed.denominator > 1)

    @staticmethod
    def near(value: float) -> Number:
        """A value that an algorithm found in floating point."""
        return Number(Decimal(value))

    @property
    def fraction(self) -> Fraction | None:
        """The exact value, if it is rational."""
        return None if isinstance(self.factor, Decimal) or self.radicand > 1 else self.factor

    @property
    def wide(self) -> Decimal:
        """The value to 40 digits."""
        if isinstance(self.factor, Decimal):
            return self.factor
        quotient = WIDE.divide(self.factor.numerator, self.factor.denominator)
        if self.radicand == 1:
            return quotient
        return WIDE.multiply(quotient, WIDE.sqrt(self.radicand))

    def as_short_decimal(self) -> Number:
        """From here on 65/2 is written 32.5, as one does with a mean. 4/3 stays a fraction."""
        short = self.fraction is not None and self.fraction.denominator in _SHORT_DENOMINATORS
        return Number(self.factor, 1, decimal=True) if short else self

    def __float__(self) -> float:
        return float(self.wide)

    def __bool__(self) -> bool:
        return bool(self.factor)

    def __lt__(self, other: Number) -> bool:
        return self.wide < other.wide

    def __neg__(self) -> Number:
        factor = self.factor.copy_negate() if isinstance(self.factor, Decimal) else -self.factor
        return Number(factor, self.radicand, self.decimal)

    def __abs__(self) -> Number:
        return -self if self.factor < 0 else self

    def __add__(self, other: Number) -> Number:
        if not other:
            return self
        if not self:
            return other
        a, b = self.factor, other.factor
        if type(a) is Fraction and type(b) is Fraction and self.radicand == other.radicand:
            return _exact(a + b, self.radicand, self.decimal or other.decimal)
        result = WIDE.add(self.wide, other.wide)
        cancelled = result.copy_abs() < WIDE.multiply(self.wide.copy_abs(), _NOISE)
        return ZERO if cancelled else Number(result)

    def __sub__(self, other: Number) -> Number:
        return self + -other

    def __mul__(self, other: Number) -> Number:
        if not self or not other:
            return ZERO
        a, b = self.factor, other.factor
        if type(a) is Fraction and type(b) is Fraction:
            shared = math.gcd(self.radicand, other.radicand)
            radicand = self.radicand * other.radicand // shared**2
            product = a * b if shared == 1 else a * b * shared
            return _exact(product, radicand, self.decimal or other.decimal)
        return Number(WIDE.multiply(self.wide, other.wide))

    def __truediv__(self, other: Number) -> Number:
        if not other:
            raise NoValueError("This divides by zero.")
        if isinstance(other.factor, Decimal):
            return self * Number(WIDE.divide(1, other.factor))
        return self * Number(1 / (other.factor * other.radicand), other.radicand, other.decimal)

    def __pow__(self, exponent: Number) -> Number:
        base, power = self.fraction, exponent.fraction
        if not self or base == 1:
            return self
        if power == 2:
            return self * self
        if power == Fraction(1, 2):
            return self.sqrt()
        if self.factor < 0 and (power is None or power.denominator > 1):
            raise NoValueError(_NEGATIVE_ROOT)
        result = WIDE.power(self.wide, exponent.wide)
        if base is not None and power is not None and max(power.as_integer_ratio()) <= 64:
            target = base**power.numerator
            if power.denominator == 1:
                return _exact(target, 1, self.decimal)
            guess = Fraction(result).limit_denominator(10**6)
            if guess**power.denominator == target:
                return _exact(guess, 1, self.decimal)
        return Number(result)

    def sqrt(self) -> Number:
        """The root: exact if it is rational or a short surd. √2.29 does not become √229/10."""
        if self.factor < 0:
            raise NoValueError(_NEGATIVE_ROOT)
        value = self.fraction
        if value is not None:
            inside = value.numerator * value.denominator
            if math.isqrt(inside) ** 2 == inside:
                return Number(Fraction(math.isqrt(inside), value.denominator), 1, self.decimal)
            if value.denominator == 1:
                short = inside <= _LARGEST_RADICAND
            else:
                short = inside <= _LARGEST_RADICAND_OF_FRACTION and not self.decimal
            if short:
                outside = next(k for k in range(math.isqrt(inside), 0, -1) if inside % k**2 == 0)
                return Number(Fraction(outside, value.denominator), inside // outside**2)
        return Number(WIDE.sqrt(self.wide))

    def log(self, base: Number | None = None) -> Number:
        """The logarithm, natural unless a base is given."""
        if self.factor <= 0:
            raise NoValueError("This takes the logarithm of a number that is not positive.")
        if self.fraction == 1:
            return ZERO
        result = WIDE.ln(self.wide)
        if base is None:
            return Number(result)
        result = WIDE.divide(result, WIDE.ln(base.wide))
        whole = round(result)
        if base.fraction and abs(whole) <= 64 and base.fraction**whole == self.fraction:
            return Number.of(whole)
        return Number(result)


def _exact(factor: Fraction, radicand: int, decimal: bool) -> Number:
    number = Number(factor, radicand if factor else 1, decimal)
    too_long = factor.numerator.bit_length() + factor.denominator.bit_length() > _MOST_BITS
    return Number(number.wide) if too_long else number


ZERO = Number(Fraction(0))
ONE = Number(Fraction(1))
