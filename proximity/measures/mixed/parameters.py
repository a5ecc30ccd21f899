"""What a measure for mixed types takes."""

from dataclasses import dataclass
from typing import Annotated, Any

from proximity.measures.parameters import Parameters


@dataclass(frozen=True, kw_only=True)
class WithColumns(Parameters):
    """How the columns are typed and weighted."""

    data: Annotated[
        Any,
        "All the objects, as a DataFrame. Numbers, dates and durations are interval, an ordered "
        "Categorical is ordinal, and the rest is nominal. pairwise(X) takes them from X.",
    ] = None
    asymmetric: Annotated[
        Any, "The names of the yes/no columns in which a shared no says nothing."
    ] = ()
    weights: Annotated[Any, "One for each column, or a dict of those that are not 1."] = None

    @property
    def needs_data(self) -> bool:
        return self.data is None
