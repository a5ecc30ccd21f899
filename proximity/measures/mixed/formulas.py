"""Gower's dissimilarity, for objects whose attributes are of mixed types."""

from proximity.measures.mixed.family import mixed
from proximity.measures.mixed.parameters import WithColumns
from proximity.working.functions import Term, total


@mixed(
    "Gower dissimilarity",
    WithColumns,
    source="Gower 1971",
    kind="dissimilarity",
    metric="when no value is missing and no weight is 0",
    scaling="Gower scales each number by its column's range.",
    peer="R: cluster::daisy, which scales ranks by the levels it sees, not the levels declared.",
    undefined_when="the two objects have no attribute that can be compared",
)
def gower(gaps: Term, weights: Term) -> Term:
    """Give each attribute a dissimilarity from 0 to 1 by its own rule, and take the mean.

    Use it when the attributes are of different types, or when some values are missing.

    >>> import pandas as pd
    >>> pets = pd.DataFrame({"kind": ["cat", "dog", "dog"], "kg": [4, 9, 24]})
    >>> gower(pets.iloc[0], pets.iloc[1], data=pets)
    0.625
    """
    return total(gaps, weights) / total(weights)
