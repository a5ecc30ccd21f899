"""What a user can say about a file. The library, the command line and the app share this record."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from proximity.errors import InputError, quoted

TYPES = ("interval", "nominal", "binary", "asymmetric", "ignore")
ColumnType = str | Sequence[str]  # one of TYPES, or an ordinal column's levels from the lowest

SPACES = " "  # any run of spaces and tabs
ALIGNED = "  "  # columns that line up, whose cells may hold single spaces
ONE_COLUMN = ""
SEPARATORS = {
    "comma": ",",
    "semicolon": ";",
    "tab": "\t",
    "bar": "|",
    "space": SPACES,
    "aligned": ALIGNED,
    "none": ONE_COLUMN,
}


class ReadingError(InputError):
    """A refusal that the user can settle. `option` names the field of `ReadingOptions` to set."""

    def __init__(self, message: str, option: str = "") -> None:
        super().__init__(message)
        self.option = option


@dataclass(frozen=True)
class ReadingOptions:
    """Whatever is None is guessed. Positions count from 1.

    encoding: a name that Python knows, such as "cp1251".
    sheet: a workbook's sheet, by its name or position.
    separator: one character, or a name in `SEPARATORS`.
    skip: how many lines stand above the table.
    baskets: whether each line lists items, each of which becomes a yes/no column.
    triangle: whether the lines are half of a symmetric matrix, which is then filled in.
    header: whether the first row names the columns.
    row_names: the column of names, by its heading or position. True is the first, False is none.
    total: whether to leave out the rows that seem to sum up the others, or else the last row.
    missing: the words that mean a missing value, besides an empty cell.
    decimal: "." or ",".
    day_first: whether 01/02/2024 is in February.
    yes: further words that mean yes, such as ("P",).
    types: for some columns, one of `TYPES` or a list of ordinal levels from the lowest.
        "asymmetric" is a yes/no column whose yes is rare, and "ignore" leaves the column out.
    """

    encoding: str | None = None
    sheet: str | int | None = None
    separator: str | None = None
    skip: int | None = None
    baskets: bool | None = None
    triangle: bool | None = None
    header: bool | None = None
    row_names: bool | str | int | None = None
    total: bool | None = None
    missing: Sequence[str] | None = None
    decimal: str | None = None
    day_first: bool | None = None
    yes: Sequence[str] | None = None
    types: Mapping[str, ColumnType] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.decimal not in (None, ".", ","):
            raise InputError(f"The decimal mark is a point or a comma, not {quoted(self.decimal)}.")
        if self.skip is not None and (not isinstance(self.skip, int) or self.skip < 0):
            raise InputError(f"The lines to skip are a count, not {quoted(self.skip)}.")
        if self.row_names == 0:  # positions count from 1, so it can only mean False
            object.__setattr__(self, "row_names", False)
        if self.separator is not None:
            object.__setattr__(self, "separator", _separator_meant(self.separator))
        for name in ("missing", "yes"):
            words = getattr(self, name)
            if words is not None:
                words = [words] if isinstance(words, str | int | float) else words
                object.__setattr__(self, name, tuple(str(word).strip() for word in words))
        if not isinstance(self.types, Mapping):
            raise InputError('Give the types by column, as in {"size": "nominal"}.')
        for chosen in self.types.values():
            is_known = chosen in TYPES if isinstance(chosen, str) else hasattr(chosen, "__iter__")
            if not is_known:
                choices = ", ".join(TYPES)
                raise InputError(f"A type is {choices} or a list of levels, not {quoted(chosen)}.")

    def under_headings(self) -> "ReadingOptions":
        """The options for a format whose first row is always the header of a plain table."""
        return replace(self, header=True, skip=0, baskets=False, triangle=False)

    def for_layout(self) -> "ReadingOptions":
        """Only what `read_sheet` heeds. While that stays the same, a sheet can be used again."""
        return replace(self, decimal=None, day_first=None, yes=None, types={})


GUESS_ALL = ReadingOptions()


def _separator_meant(given: str) -> str:
    separator = "\t" if given == r"\t" else SEPARATORS.get(given, str(given))
    is_character = len(separator) == 1 and separator not in '"\r\n'
    if not is_character and separator not in SEPARATORS.values():
        names = ", ".join(SEPARATORS)
        raise InputError(f"A separator is one character or one of {names}, not {quoted(given)}.")
    return separator


def separator_name(separator: str) -> str:
    """A separator as a user would choose it: its name if it has one."""
    return next((name for name, each in SEPARATORS.items() if each == separator), separator)


def position_among(names: Sequence[str], chosen: str | int) -> int | None:
    """Where a name, or a position that counts from 1, is in a list.

    >>> position_among(["a", "1"], "1"), position_among(["a", "1"], 1), position_among(["a"], 2)
    (1, 0, None)
    """
    if chosen in names:
        return names.index(chosen)
    positions = [str(number) for number in range(1, len(names) + 1)]
    return positions.index(str(chosen)) if str(chosen) in positions else None
