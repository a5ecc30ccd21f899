"""A worked calculation, which can be shown, or done again from a changed value."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from numbers import Real
from typing import Any

from proximity.errors import InputError, listed, quoted
from proximity.render.markdown import to_markdown
from proximity.render.plain import to_text
from proximity.working.board import RESULT, Board
from proximity.working.exact import NoValueError, Number
from proximity.working.functions import named
from proximity.working.numerals import short
from proximity.working.quantities import Quantity
from proximity.working.steps import Step, Text
from proximity.working.tree import Expr
from proximity.working.typed import LARGEST, USABLE_NUMBER


@dataclass(frozen=True)
class Calculation:
    """How to work something out. `opening` writes the first steps, and returns the formula.

    If it returns a named part that it has already found, there is nothing more to write.
    """

    letter: str
    opening: Callable[[Board], Expr]
    why_undefined: str = ""
    undefined: float = math.nan

    def explained(self, changes: Mapping[str, Number] | None = None) -> "Explanation":
        """Write it out, and say why if it has no value."""
        board, changes = Board(changes), changes or {}
        result: Expr | None = None
        try:
            result = self.opening(board)
            if result.name != RESULT:
                result = board.work_out(named(self.letter, result, RESULT))
            value = float(result.values[0])
        except NoValueError as error:
            # The measure's own reason is about the data, and here the data may be fine.
            board.write(Text(str(error) if changes else f"{error} {self._reason()}".strip()))
            result, value = None, self.undefined
        return Explanation(
            tuple(board.steps), value, tuple(board.quantities), result, self, changes
        )

    def _reason(self) -> str:
        if math.isnan(self.undefined):
            return self.why_undefined
        return f"{self.why_undefined} You asked for {short(self.undefined)} in its place."


def _is_usable(value: Any) -> bool:
    if not isinstance(value, Real | Decimal | Number):
        return False
    try:
        return abs(float(value)) <= LARGEST
    except OverflowError:
        return False


@dataclass(frozen=True, repr=False)
class Explanation:
    """A worked calculation. It prints as text, and shows as Markdown in Jupyter.

    `quantities` are the values on the way, in order, ending with the result. `tree` is the
    whole calculation from the data up, or None if the result is undefined.
    """

    steps: tuple[Step, ...]
    value: float
    quantities: tuple[Quantity, ...] = field(compare=False)
    tree: Expr | None = field(compare=False)
    calculation: Calculation = field(compare=False)
    changes: Mapping[str, Number] = field(compare=False)

    @property
    def values(self) -> dict[str, float]:
        """Every number on the way, by name."""
        entries = (entry for quantity in self.quantities for entry in quantity.entries)
        return {entry.name: float(entry.value) for entry in entries}

    def redo(self, changes: Mapping[str, float]) -> "Explanation":
        """The same working with some of its `values` changed, and the rest redone from them."""
        if not hasattr(changes, "keys"):
            raise InputError("Give the changes as a dict, with the names that are in values.")
        names = [*self.values, *self.changes]
        exact = dict(self.changes)
        for name, value in dict(changes).items():
            if name not in names:
                known = listed(list(self.values), most=30) or "none"
                raise InputError(f"This working has no value {quoted(name)}. It has {known}.")
            if not _is_usable(value):
                raise InputError(f"The value of {name} must be {USABLE_NUMBER}.")
            exact[name] = Number.of(value)
        return self.calculation.explained(exact)

    def __repr__(self) -> str:
        return to_text(self.steps)

    def _repr_markdown_(self) -> str:
        return to_markdown(self.steps)
