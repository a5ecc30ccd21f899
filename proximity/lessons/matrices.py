"""A matrix as a student types it: Σ, or a contingency table."""

import re

from proximity.errors import InputError
from proximity.working.typed import read_cell


def read_matrix(text: str, what: str) -> list[list[float]]:
    """A matrix typed with semicolons, new lines or brackets between its rows.

    >>> read_matrix("[[0.3, 0.2], [0.2,0.3]]", "Σ") == read_matrix("0,3 0,2; 0,2 0,3", "Σ")
    True
    """
    lines = [line.strip(" ,\t\r") for line in re.split(r"[;\n\[\]]", text.split("=")[-1])]
    rows = [re.split(r",?\s+" if re.search(r"\s", line) else ",", line) for line in lines if line]
    matrix = []
    for i, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise InputError(
                f"In {what}, row 1 has {len(rows[0])} entries and row {i} has {len(row)}."
            )
        try:
            matrix.append([read_cell(cell) for cell in row])
        except InputError as error:
            raise InputError(f"In {what}, row {i}: {error}") from None
    return matrix
