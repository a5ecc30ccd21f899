"""Exercises. Importing a lesson's file enters its types in `EXERCISES`."""

# In teaching order, which is the order of every list of types.
from proximity.practice import attributes, distances, covariance, binary, clustering  # noqa: I001
from proximity.practice.catalogue import EXERCISES, exercise, variants

__all__ = [
    "EXERCISES",
    "attributes",
    "binary",
    "clustering",
    "covariance",
    "distances",
    "exercise",
    "variants",
]
