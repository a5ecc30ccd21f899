"""Questions of judgement, which are answered by choosing an option.

The cases that are written out in words are in `cases/`, in files that need no Python.
"""

# In teaching order.
from proximity.practice.types.judgement import (  # noqa: I001
    situations,
    metrics,
    units,
    outliers,
    zeros,
    regrouping,
    chance,
    wrong_lines,
)

__all__ = [
    "chance",
    "metrics",
    "outliers",
    "regrouping",
    "situations",
    "units",
    "wrong_lines",
    "zeros",
]
