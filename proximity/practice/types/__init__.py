"""The exercises themselves. Importing a lesson's file enters its types in `EXERCISES`."""

# In teaching order, which is the order of every list of types.
from proximity.practice.types import attributes, distances, covariance, binary, clustering  # noqa: I001
from proximity.practice.types import whole_tables, judgement

__all__ = [
    "attributes",
    "binary",
    "clustering",
    "covariance",
    "distances",
    "judgement",
    "whole_tables",
]
