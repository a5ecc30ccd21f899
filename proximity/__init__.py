"""Similarity and distance measures that show their working.

>>> import proximity
>>> print(proximity.euclidean.explain([2, 3], [10, 7]).steps[-1].lines[-1])
= \\sqrt{80} = 4\\sqrt{5} \\approx 8.944
"""

from proximity.errors import InputError
from proximity.measures import MEASURES, Measure
from proximity.measures.binary.counts import count_bits
from proximity.measures.clustering.classifications import ClusterSimilarity
from proximity.measures.properties import check_properties
from proximity.practice import EXERCISES, exercise
from proximity.tables.frames import read_table

__all__ = [
    "EXERCISES",
    "MEASURES",
    "ClusterSimilarity",
    "InputError",
    "Measure",
    "check_properties",
    "count_bits",
    "exercise",
    "read_table",
]
__all__ += list(MEASURES)


def __getattr__(name: str) -> Measure:
    """Every measure is an attribute, so defining one is all it takes to publish it."""
    if name not in MEASURES:
        raise AttributeError(f"module 'proximity' has no attribute {name!r}")
    return MEASURES[name]


def __dir__() -> list[str]:
    return __all__
