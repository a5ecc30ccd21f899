"""A column as categories."""

from collections import Counter
from collections.abc import Container


def as_labels(column: list[str], missing: Container[str] = ("", "?")) -> list[str | None]:
    """Red, red and RED are one category, as are No and no. But a and A, or Aa and aa, are two."""
    usual: dict[str, str] = {}
    known: dict[str, str | None] = {}
    for cell, _ in Counter(column).most_common():
        lower = cell.lower().replace("\u00a0", " ")
        is_long = len(cell) > 2 or lower == "no"
        if cell in missing:
            known[cell] = None
        elif is_long and cell in (cell.lower(), cell.upper(), cell.title(), cell.capitalize()):
            known[cell] = usual.setdefault(lower, cell)
        else:
            known[cell] = cell
    return [known[cell] for cell in column]
