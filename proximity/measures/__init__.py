"""The measures. Importing a family's definitions enters them in `MEASURES`."""

from proximity.measures import attributes, binary, clustering, mixed, numeric
from proximity.measures.measure import MEASURES, Measure, family

__all__ = [
    "MEASURES",
    "Measure",
    "attributes",
    "binary",
    "clustering",
    "family",
    "mixed",
    "numeric",
]
