"""What every measure is: one formula that gives a number, a matrix, LaTeX and worked steps."""

import inspect
import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, update_wrapper
from typing import Any, ClassVar, Literal, Self

import numpy as np
import pandas as pd

from proximity.errors import InputError
from proximity.measures.inputs import Floats, aligned, as_table
from proximity.render.explanation import Explanation
from proximity.working.chain import definitions, work_out
from proximity.working.functions import Term
from proximity.working.numerals import short
from proximity.working.steps import Step, Text
from proximity.working.tree import Expr

Formula = Callable[..., Term]
MEASURES: dict[str, "Measure"] = {}


@dataclass(eq=False, repr=False)
class Measure(ABC):
    """A similarity or a dissimilarity. Call it on two objects to get a float.

    Each family is a subclass that says how its input is read. Its `define` decorator turns
    a formula into a measure, and the formula's docstring says when to use it.
    """

    family: ClassVar[str]

    formula: Formula
    title: str
    source: str
    kind: Literal["similarity", "dissimilarity"] = "similarity"
    range: tuple[float, float] = (0, 1)
    metric: bool | str = False  # of d, or of 1 − s; text is the condition under which it is one
    peer: str = ""  # its counterpart in SciPy or scikit-learn
    undefined_when: str = ""

    @classmethod
    def define(cls, title: str, **facts: Any) -> Callable[[Formula], Self]:
        """Register a formula as a measure of this family."""

        def register(formula: Formula) -> Any:
            measure = MEASURES[formula.__name__] = cls(formula, title, **facts)
            update_wrapper(measure, formula)
            # help() and editors should show how the measure is called, not its formula.
            vars(measure)["__signature__"] = inspect.signature(measure.__call__)
            return measure

        return register

    @property
    def name(self) -> str:
        """The key in `MEASURES`."""
        return self.formula.__name__

    @property
    def summary(self) -> str:
        """What it measures and when to use it, as plain text."""
        return " ".join((self.formula.__doc__ or "").split(">>>")[0].split())

    @property
    def symbol(self) -> str:
        """The letter of the result."""
        return "s" if self.kind == "similarity" else "d"

    @cached_property
    def parameters(self) -> frozenset[str]:
        """The keywords that it takes, besides `undefined`."""
        declared = inspect.signature(self.formula).parameters.values()
        return frozenset(each.name for each in declared if each.kind is each.KEYWORD_ONLY)

    @cached_property
    def definitions(self) -> list[str]:
        """The formula in LaTeX, then each letter that it introduces."""
        return definitions(self.symbol, self._in_symbols())

    @property
    def latex(self) -> str:
        """The whole formula in LaTeX."""
        return r", \quad ".join(self.definitions)

    def __repr__(self) -> str:
        return f"<proximity.{self.name}: {self.title}>"

    def __reduce__(self) -> str:
        return self.name  # pickled by name, as a function is

    def __call__(self, x: Any, y: Any, *, undefined: float = math.nan, **params: Any) -> float:
        """The measure for two objects. An undefined value (0/0) becomes `undefined`."""
        if params:
            self._check_names(params)
        value = self._value(*aligned(x, y), **params)
        return float(undefined) if math.isnan(value) else value

    def pairwise(self, X: Any, Y: Any = None, *, undefined: float = math.nan, **params: Any) -> Any:
        """The matrix between the rows of X, or from those of X to those of Y.

        It is a NumPy array, or a labelled DataFrame if X is a DataFrame or a Series.
        """
        self._check_names(params)
        X, Y = map(as_table, (X, Y))
        if "data" in self.parameters and params.get("data") is None and params.get("cov") is None:
            params["data"] = X
        matrix = self._matrix(X, Y, **params)
        if not math.isnan(undefined):
            np.copyto(matrix, undefined, where=np.isnan(matrix))
        if not isinstance(X, pd.DataFrame | pd.Series):
            return matrix
        others = X if Y is None else Y
        columns = others.index if isinstance(others, pd.DataFrame | pd.Series) else None
        return pd.DataFrame(matrix, X.index, columns, copy=False)

    def explain(
        self,
        x: Any,
        y: Any,
        *,
        undefined: float = math.nan,
        names: Sequence[object] | None = None,
        **params: Any,
    ) -> Explanation:
        """The working for two objects. `names` are theirs; a Series brings its own."""
        self._check_names(params)
        names = [getattr(each, "name", None) for each in (x, y)] if names is None else names
        if len(names) != 2:
            raise InputError("Give two names, one for each object.")
        first, second = ("" if name is None else str(name) for name in names)
        return self.conclude(*self._working(*aligned(x, y), (first, second), **params), undefined)

    def conclude(
        self, opening: list[Step], formula: Expr, undefined: float = math.nan
    ) -> Explanation:
        """Work out the formula after its opening steps, and say why if it has no value."""
        worked = work_out(self.symbol, formula)
        steps = [*opening, *worked.steps]
        if worked.result is not None:
            return Explanation(tuple(steps), worked.value)
        filled = "" if math.isnan(undefined) else f" You asked for {short(undefined)} in its place."
        steps.append(Text(f"This divides by zero. {self.why_undefined}{filled}"))
        return Explanation(tuple(steps), float(undefined))

    @property
    def why_undefined(self) -> str:
        """The sentence that goes with a NaN."""
        return f"The value is undefined when {self.undefined_when}."

    def _check_names(self, params: dict[str, Any]) -> None:
        if unknown := params.keys() - self.parameters:
            takes = ", ".join(sorted(self.parameters | {"undefined"}))
            raise InputError(f"{self.name} has no parameter {min(unknown)}. It takes: {takes}.")

    @abstractmethod
    def _value(self, x: Any, y: Any, **params: Any) -> float: ...

    @abstractmethod
    def _matrix(self, X: Any, Y: Any, **params: Any) -> Floats: ...

    @abstractmethod
    def _working(
        self, x: Any, y: Any, names: tuple[str, str], **params: Any
    ) -> tuple[list[Step], Expr]:
        """The family's opening steps, and the formula run on symbols that hold this data."""

    @abstractmethod
    def _in_symbols(self) -> Expr:
        """The formula run on symbols, with any data."""


def family(name: str) -> dict[str, Measure]:
    """The measures of "attribute", "numeric", "binary", "mixed" or "clustering", by name."""
    return {key: measure for key, measure in MEASURES.items() if measure.family == name}
