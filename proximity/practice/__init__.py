"""Exercises: how they are drawn, judged and remembered."""

from proximity.practice import types
from proximity.practice.catalogue import EXERCISES, exercise, variants

__all__ = ["EXERCISES", "exercise", "types", "variants"]
