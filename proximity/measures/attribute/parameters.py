"""What the one-attribute measures take."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Annotated, Any

from proximity.measures.parameters import Parameters


@dataclass(frozen=True, kw_only=True)
class WithLevels(Parameters):
    """For an ordinal scale."""

    levels: Annotated[
        Collection[Any] | None, "Every level of the scale, from the lowest. It must be given."
    ] = None


@dataclass(frozen=True, kw_only=True)
class WithSpan(Parameters):
    """For an interval or ratio scale."""

    span: Annotated[
        float | None, "The largest value minus the smallest. If given, it divides the gap."
    ] = None
