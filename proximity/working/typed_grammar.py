"""The value of typed arithmetic, by recursive descent. The text is parsed, never evaluated."""

import math
import re
from collections.abc import Callable

from proximity.working.typed_signs import AmbiguousError


class UnreadableError(ValueError):
    """The text is not arithmetic. The argument, if there is one, says why."""


class UndefinedError(ArithmeticError):
    """The text is arithmetic, but it has no value. The argument says why."""


class IndeterminateError(UndefinedError):
    """The text holds 0/0, which some measures count as 0."""


_DEEPEST = 50  # brackets, signs and powers within one another
_CLOSING = {"(": ")", "[": "]", "{": "}"}
_LOGARITHMS = ("ln", "log")
_SYNONYMS = {
    **dict.fromkeys(["choose", "comb", "ncr"], "c"),
    **dict.fromkeys(["tbinom", "dbinom"], "binom"),
    **dict.fromkeys(["tfrac", "dfrac"], "frac"),
    "sqrt": "√",
    "x": "×",
}
_NUMBER = r"(?:\d+(?:{0}\d+|\.)?|{0}\d+)(?:\s?e[-+]?\d+)?"
_TOKEN = _NUMBER + r"|\\?[a-z]+|\S"
_WITH_DECIMAL_COMMAS = re.compile(_TOKEN.format("[.,]"))
_WITH_LIST_COMMAS = re.compile(_TOKEN.format(r"\."))
_TAKES_A_LIST = re.compile(r"(?:max|min|c|choose|comb|ncr|binom)\s*\(")


def tokens_of(form: str) -> list[str]:
    """Numbers, names and signs. Beside max(1,2) a comma separates, unless a semicolon does."""
    pattern = _WITH_DECIMAL_COMMAS
    if _TAKES_A_LIST.search(form) and ";" not in form:
        if re.search(r"\d,\d", form) and ", " in form:
            raise UnreadableError("Use a decimal point in a list, as in max(0.5, 2).")
        pattern = _WITH_LIST_COMMAS
    words = (token.removeprefix("\\") or token for token in pattern.findall(form))
    return [_SYNONYMS.get(word, word) for word in words]


def _is_number(token: str) -> bool:
    return token.lstrip(".,")[:1].isdecimal()


def _value_of(number: str) -> float:
    return float("".join(number.split()).replace(",", "."))


def _quotient(top: float, bottom: float) -> float:
    if bottom == 0:
        fault = IndeterminateError if top == 0 else UndefinedError
        raise fault("divides by zero")
    return top / bottom


def _power(base: float, exponent: float) -> float:
    if base == 0 and exponent < 0:
        raise UndefinedError("divides by zero")
    if base < 0 and not exponent.is_integer():
        raise UndefinedError("takes a root of a negative number")
    return math.pow(base, exponent)


def _root(value: float, order: float) -> float:
    if value < 0 and order % 2 == 1:
        return -_root(-value, order)
    if value >= 0 and order == 2:
        return math.sqrt(value)
    return _power(value, _quotient(1, order))


def _logarithm(value: float, base: float) -> float:
    if value <= 0 or base <= 0:
        raise UndefinedError("takes the logarithm of a number that is not positive")
    return _quotient(math.log(value), math.log(base))


def _combinations(items: list[float]) -> float:
    if len(items) != 2 or not all(item >= 0 and item.is_integer() for item in items):
        raise UnreadableError("C takes two whole numbers, as in C(4, 2).")
    size, chosen = map(int, items)
    fewer = min(chosen, size - chosen)
    if fewer > 0 and fewer * math.log10(size / fewer) > 308:  # known before the long product
        raise OverflowError
    return float(math.comb(size, chosen))


_OF_A_LIST: dict[str, Callable[[list[float]], float]] = {"max": max, "min": min, "c": _combinations}
_OF_ONE: dict[str, Callable[[float], float]] = {"abs": abs, "exp": math.exp, "cbrt": math.cbrt}
_STARTS_A_FACTOR = {"(", "√", "root", "frac", "binom", *_LOGARITHMS, *_OF_A_LIST, *_OF_ONE}


class _Reader:
    """Each method reads one kind of phrase, from the loosest to the tightest."""

    def __init__(self, tokens: list[str]) -> None:
        self.tokens, self.at, self.depth, self.open_bars = tokens, 0, 0, 0

    def peek(self, ahead: int = 0) -> str:
        position = self.at + ahead
        return self.tokens[position] if position < len(self.tokens) else ""

    def take(self, *wanted: str) -> str:
        token = self.peek()
        if token not in wanted:
            return ""
        self.at += 1
        return token

    def close(self, bracket: str) -> None:
        if not self.take(bracket):
            raise UnreadableError("" if self.peek() else "A bracket is not closed.")

    def since(self, start: int) -> str:
        return "".join(self.tokens[start : self.at])

    def factor_follows(self) -> bool:
        """Whether a factor comes next with no sign before it, as in 2√5."""
        return self.peek() in _STARTS_A_FACTOR or (self.peek() == "|" and not self.open_bars)

    def sum(self) -> float:
        value = self.product()
        while sign := self.take("+", "-"):
            term = self.product()
            value += term if sign == "+" else -term
        return value

    def product(self) -> float:
        start = self.at
        value = self.signed()
        while True:
            if self.peek() == "/":
                value = _quotient(value, self.divisor(start))
            elif self.take("*", "·", "×") or self.factor_follows():
                value *= self.signed()
            else:
                return value

    def divisor(self, start: int) -> float:
        """Books and calculators disagree on where the divisor of 1/2√3 ends."""
        top = self.since(start)
        self.take("/")
        slash = self.at
        value = self.signed()
        if self.factor_follows() or self.tokens[self.at : self.at + 3] == ["×", "10", "^"]:
            bottom, end = self.since(slash), self.at
            self.take("×")
            self.signed()
            rest = self.since(end)
            raise AmbiguousError(f"({top}/{bottom}){rest}", f"{top}/({bottom}{rest})")
        return value

    def signed(self) -> float:
        """A sign binds less tightly than a power, so −2² is −4."""
        self.depth += 1
        if self.depth > _DEEPEST:
            raise UnreadableError("It has too many brackets or signs within one another.")
        if self.take("-"):
            value = -self.signed()
        elif self.take("+"):
            value = self.signed()
        else:
            value = self.power()
        self.depth -= 1
        if not math.isfinite(value):
            raise OverflowError
        return value

    def power(self) -> float:
        start = self.at
        value = self.atom()
        base = self.since(start) if self.peek() == "^" else ""
        if self.take("^"):
            self.refuse_bare_root(base)
            value = _power(value, self.signed())
        return value / 100 if self.take("%") else value

    def refuse_bare_root(self, base: str) -> None:
        """Whoever types 8^1/3 probably wants a root, but a calculator would divide by 3."""
        sign = "-" if self.peek() == "-" else ""
        one, slash, order = (self.peek(len(sign) + k) for k in range(3))
        if (one, slash) == ("1", "/"):
            raise AmbiguousError(f"{base}^({sign}1/{order})", f"{base}^({sign}1)/{order}")

    def atom(self) -> float:
        if _is_number(self.peek()):
            return self.number()
        if self.peek() in _CLOSING:
            return self.bracket()
        if self.take("|"):
            self.open_bars += 1
            value = self.sum()
            self.close("|")
            self.open_bars -= 1
            return abs(value)
        if self.take("√"):
            return _root(self.argument(), 2)
        if self.take("root"):
            if self.peek() != "[":
                raise UnreadableError("Type a root as 8^(1/3).")
            order = self.bracket()
            return _root(self.argument(), order)
        if self.peek() in _LOGARITHMS:
            return self.logarithm()
        if name := self.take(*_OF_ONE):
            return _OF_ONE[name](self.bracket())
        if name := self.take(*_OF_A_LIST):
            return _OF_A_LIST[name](self.items())
        if self.take("frac"):
            return _quotient(self.bracket(), self.bracket())
        if self.take("binom"):
            in_latex = self.peek() == "{"
            return _combinations([self.bracket(), self.bracket()] if in_latex else self.items())
        raise UnreadableError

    def number(self) -> float:
        digits = self.take(self.peek())
        following = self.peek(1)
        has_decimals = not digits.isdecimal()
        if has_decimals and (self.peek(), self.peek(2)) == ("(", ")") and following.isdecimal():
            raise AmbiguousError(f"{digits}{following * 3}…", f"{digits} × {following}")
        if _is_number(self.peek()):
            raise UnreadableError("It has two numbers with no sign between them.")
        return _value_of(digits)

    def bracket(self) -> float:
        if not (opening := self.take(*_CLOSING)):
            raise UnreadableError
        outer_bars, self.open_bars = self.open_bars, 0
        value = self.sum()
        if opening == "[" and self.take("≠"):
            value = float(value != self.sum())
        self.close(_CLOSING[opening])
        self.open_bars = outer_bars
        return value

    def items(self) -> list[float]:
        if not self.take("("):
            raise UnreadableError
        values = [self.sum()]
        while self.take(",", ";"):
            values.append(self.sum())
        self.close(")")
        return values

    def argument(self) -> float:
        """What a root or a logarithm applies to: a bracket, or else the next factor."""
        return self.bracket() if self.peek() in _CLOSING else self.signed()

    def logarithm(self) -> float:
        start = self.at
        base = math.e if self.take(*_LOGARITHMS) == "ln" else self.base()
        name, inside = self.since(start), self.at
        is_bare = self.peek() not in _CLOSING
        value = self.argument()
        is_divided = self.peek() == "/" and self.peek(1) not in _LOGARITHMS
        if is_bare and (is_divided or self.peek() == "√"):
            first, rest = self.since(inside), self.peek() + self.peek(1)
            raise AmbiguousError(f"{name}({first}{rest})", f"{name}({first}){rest}")
        return _logarithm(value, base)

    def base(self) -> float:
        """Of log_2, log_(2) or log2. A bare log is ln in R, and log10 on a calculator."""
        is_marked = self.take("_")
        if is_marked and self.peek() in _CLOSING:
            return self.bracket()
        has_argument = self.peek(1) in _CLOSING or _is_number(self.peek(1))
        if _is_number(self.peek()) and (is_marked or has_argument):
            return _value_of(self.take(self.peek()))
        raise AmbiguousError("ln(…)", "log10(…)")


def arithmetic(tokens: list[str]) -> float:
    """The value of a whole expression.

    >>> arithmetic(tokens_of("sqrt(3^2 + 4^2)/2"))
    2.5
    """
    reader = _Reader(tokens)
    value = reader.sum()
    if reader.peek():
        raise UnreadableError
    return value
