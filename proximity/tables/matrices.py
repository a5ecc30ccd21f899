"""A matrix as MATLAB takes it, where a semicolon or a line's end closes each row."""

import re

from proximity.errors import quoted
from proximity.tables.options import ReadingError

_MATRIX = re.compile(r"(?:\w+ *= *)?(?P<bracket>\[)?(?P<inside>[-−\d./,;\s]++)\]?;?")
_END_OF_ROW = re.compile(r"\s*[;\n]\s*")
_BETWEEN_CELLS = re.compile(r"[,\s]+")
_DECIMAL_COMMA = re.compile(r"[-−]?\d+,\d+")
_WRAPPED_AT = 60  # NumPy breaks a long vector's line a little past this


def _is_one_vector(rows: list[str]) -> bool:
    """Whether lines in one bracket are a single list that runs on."""
    first, last = (len(_BETWEEN_CELLS.split(row)) for row in (rows[0], rows[-1]))
    return rows[0].endswith(",") or (len(rows[0]) > _WRAPPED_AT and last < first)


def with_rows_bracketed(text: str) -> str:
    """[1 2; 3 4] as [1 2] [3 4]. Any other text stays as it is."""
    found = _MATRIX.fullmatch(text) if ";" in text or "[" in text else None
    if found is None:
        return text
    inside = found["inside"].strip("; \n")
    # Without a bracket, semicolons inside several lines part the cells of a table.
    is_table = "\n" in inside and any(";" in line.strip("; ") for line in inside.split("\n"))
    if is_table and not found["bracket"]:
        return text
    rows = list(filter(None, _END_OF_ROW.split(inside)))
    if len(rows) < 2 or not all(map(_BETWEEN_CELLS.search, rows)):
        return text
    if ";" not in inside and _is_one_vector(rows):
        return text
    if all(map(_DECIMAL_COMMA.fullmatch, rows)):
        if "\n" in inside and not found["bracket"]:
            return text
        raise ReadingError(
            f"In {quoted(inside)}, a comma may be a decimal mark or stand between a row's numbers. "
            "If the commas separate numbers, put a space after each one. "
            "If they are decimal marks, choose the separator.",
            "separator",
        )
    return " ".join(f"[{row}]" for row in rows)
