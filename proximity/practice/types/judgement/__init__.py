"""Questions of judgement, which are answered by choosing an option.

The cases that are written out in words are in `cases/`, in files that need no Python.
"""

# In teaching order.
from proximity.practice.types.judgement import situations

__all__ = ["situations"]
