"""How large a file may be."""

from proximity.errors import InputError

MOST_BYTES = 100 * 10**6  # also of a workbook once unpacked
MOST_CELLS = 6 * 10**6
MOST_COLUMNS = 20_000


def check_cells(count: int) -> None:
    """Refuse a table with too many cells."""
    if count > MOST_CELLS:
        raise InputError(f"The table spans about {count:,} cells. The limit is {MOST_CELLS:,}.")
