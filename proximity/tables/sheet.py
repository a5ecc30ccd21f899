"""A table as text, with its header, row names and gaps found, and a record of each guess."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain

from proximity.errors import InputError, counted, listed, quoted
from proximity.tables.baskets import are_baskets, basket_cells
from proximity.tables.cells import read_cells
from proximity.tables.extent import table_rows
from proximity.tables.gaps import blanked, gap_marks
from proximity.tables.header import check_first_object, check_years, is_header, is_units
from proximity.tables.names import (
    counts_up,
    distinct,
    heads_names,
    is_row_label,
    names_again,
    names_position,
)
from proximity.tables.options import (
    ALIGNED,
    GUESS_ALL,
    ReadingError,
    ReadingOptions,
    position_among,
)
from proximity.tables.rows import LOOK_AHEAD, Cells, Row, left_out
from proximity.tables.sources import Source
from proximity.tables.spellings import decimal_marks, unguarded
from proximity.tables.times import day_orders
from proximity.tables.totals import without_totals
from proximity.tables.triangles import triangle_cells


@dataclass(frozen=True)
class Sheet:
    """A table as text.

    columns: the cells under each heading, without the column of names. A missing value is "".
    row_names: all different, or None if the rows have no names.
    names_heading: what stands over the names, if anything does.
    headings: every column in file order, the names' too. `row_names=` takes any of these.
    found: the options that were used, with each guess about the layout filled in. Its
        `row_names` is one of `headings` or False, and its `missing` lists the marks that were met.
    notes: the same, in sentences.
    declared: the types that the file gives, as ARFF does, and "ignore" for a second set of names.
    sheet_names: a workbook's sheets.
    name_cells: the column of names as it is written, with its repeats and blanks.
    """

    columns: dict[str, list[str]]
    row_names: list[str] | None
    names_heading: str
    headings: tuple[str, ...]
    found: ReadingOptions
    notes: tuple[str, ...]
    declared: Mapping[str, str] = field(default_factory=dict)
    sheet_names: tuple[str, ...] = ()
    name_cells: list[str] | None = None

    def __len__(self) -> int:
        return len(next(iter(self.columns.values())))

    def _first_cells(self) -> set[str]:
        return {cell for column in self.columns.values() for cell in column[:1000]}

    @cached_property
    def proven_decimals(self) -> set[str]:
        """The decimal marks that some cell proves to be in use."""
        return decimal_marks(self._first_cells())

    @cached_property
    def proven_day_orders(self) -> set[bool]:
        """True if some date has its day first, and False if some date has its month first."""
        return day_orders(self._first_cells())

    def fault(self, name: str, cell: str, what: str, option: str = "types") -> ReadingError:
        """A refusal that names the first place where a cell stands in a column."""
        position = self.columns[name].index(cell)
        row = quoted(self.row_names[position]) if self.row_names else position + 1
        return ReadingError(f"In row {row}, column {quoted(name)}: {quoted(cell)} {what}", option)


def _columns_of(rows: list[Row]) -> list[list[str]]:
    width, cells = len(rows[0]), list(chain.from_iterable(rows))
    return [cells[position::width] for position in range(width)]


def _rebuilt(cells: Cells) -> Sheet | None:
    """The sheet of a triangle or of baskets, whose lines are not a table's rows."""
    options = cells.options
    table = None if options.triangle is False or options.baskets else triangle_cells(cells)
    if options.triangle and table is None:
        raise ReadingError(
            "These lines are not a triangle: each should have one number more than the last, "
            "or one fewer.",
            "triangle",
        )
    has_baskets = are_baskets(cells.rows) if options.baskets is None else options.baskets
    if table is None and has_baskets:
        table = basket_cells(cells)
    if table is None:
        return None
    headings, columns = list(table.rows[0]), _columns_of(table.rows[1:])
    marks = gap_marks(columns, options.missing)
    names = None
    if not headings[0]:
        names = distinct(columns[0])
        del headings[0], columns[0], marks[0]
    titled = dict(zip(distinct(headings), map(blanked, columns, marks), strict=True))
    found = replace(
        table.options, triangle=bool(table.options.triangle), baskets=bool(table.options.baskets)
    )
    return Sheet(titled, names, "", (), found, table.notes, table.declared, table.sheet_names)


def _under_header(rows: list[Row], separator: str | None) -> tuple[list[Row], list[str]]:
    """The rows after a header, without a line of units, or the header again where files join."""
    header, body, notes = rows[0], rows[1:], []
    is_printed = separator == ALIGNED and len(header) > 1 and not heads_names(header[0])
    if is_printed and len(body) > 1 and not any(body[0][1:]):
        notes += left_out([body.pop(0)[0]])  # pandas prints the name of its index here
    if len(body) > 2 and is_units(body[0], body[1]):
        units = " ".join(body.pop(0)).strip()
        notes.append(f"Left out the units {quoted(units)}.")
    if len(header) > 1 and header in body:
        others = [row for row in body if row != header]
        if others and is_header(header, others[:LOOK_AHEAD]):
            times = counted(len(body) - len(others), "time")
            notes.append(f"Left out the header where it comes again ({times}).")
            body = others
    return body, notes


def _chosen_names(titles: list[str], chosen: bool | str | int) -> int | None:
    if chosen is False:
        return None
    position = 0 if chosen is True else position_among(titles, chosen)
    if position is None:
        raise ReadingError(
            f"There is no column {quoted(chosen)} to name the rows. Counting from 1, the columns "
            f"are {listed(list(map(quoted, titles)), most=12)}.",
            "row_names",
        )
    if len(titles) == 1:
        raise ReadingError(
            "The only column cannot be the row names: no data would be left.", "row_names"
        )
    return position


def _without_guards(column: list[str]) -> list[str]:
    return list(map(unguarded, column)) if "'" in "".join(column) else column


def _written_columns(top: Row, rows: list[Row]) -> tuple[list[str], list[list[str]]]:
    """The headings and the columns, without any that has neither a heading nor a cell."""
    pairs = zip(top, _columns_of(rows), strict=True)
    written = [(heading, column) for heading, column in pairs if heading or any(column)]
    headings = [unguarded(heading) for heading, _ in written]
    return headings, [_without_guards(column) for _, column in written]


def _titles(headings: list[str], noun: str = "column") -> list[str]:
    return distinct([heading or f"{noun} {k}" for k, heading in enumerate(headings, 1)])


def _naming_note(headings: list[str], position: int | None) -> str:
    if position is None:
        return "The rows have no names."
    heading = headings[position]
    column = f"The column {quoted(heading)}" if heading else f"Column {position + 1}"
    return f"{column} names the rows."


def _sheet_of(cells: Cells) -> Sheet:
    options = cells.options
    rows, skip, notes = table_rows(cells.rows, options)
    header = is_header(rows[0], rows[1:LOOK_AHEAD]) if options.header is None else options.header
    body, header_notes = _under_header(rows, options.separator) if header else (rows, [])
    objects, total_notes = without_totals(body, options.total)
    if not objects:
        raise ReadingError("There is a header, but no rows under it.", "header")
    notes += [*header_notes, *total_notes]
    notes.append("The first row names the columns." if header else "There is no header row.")
    if options.header is None:
        check_years(rows[0], rows[1:LOOK_AHEAD], header=header)
        if not header:
            notes += check_first_object(rows[0], rows[1:LOOK_AHEAD])

    headings, columns = _written_columns(rows[0] if header else ("",) * len(rows[0]), objects)
    titles = _titles(headings)
    if options.row_names is None:
        position = names_position(headings if header else None, columns, cells.declared)
    else:
        position = _chosen_names(titles, options.row_names)
    notes.append(_naming_note(headings, position))
    name_cells = None if position is None else columns.pop(position)
    names_heading = "" if position is None else headings.pop(position)
    is_numbered = header and is_row_label(headings[0]) and counts_up(columns[0])
    if position and is_numbered and len(columns) > 1:
        notes.append("Left out the first column, which only numbers the rows.")
        del headings[0], columns[0]

    marks = gap_marks(columns, options.missing)
    met = sorted(frozenset().union(*marks) - {""})
    if met:
        notes.append(f"Read as missing: {listed(list(map(quoted, met)))}.")
    data = dict(zip(_titles(headings), map(blanked, columns, marks), strict=True))
    ignored = {name: "ignore" for name in data if names_again(name, data[name], names_heading)}
    found = replace(
        options,
        skip=skip if options.skip is None else options.skip,
        baskets=False,
        triangle=False,
        header=header,
        row_names=False if position is None else titles[position],
        total=len(objects) < len(body),
        missing=met,
    )
    return Sheet(
        columns=data,
        row_names=None if name_cells is None else _titles(name_cells, "row"),
        names_heading=names_heading,
        headings=tuple(titles),
        found=found,
        notes=(*cells.notes, *notes),
        declared={**ignored, **cells.declared},
        sheet_names=cells.sheet_names,
        name_cells=name_cells,
    )


def read_sheet(source: Source, options: ReadingOptions = GUESS_ALL) -> Sheet:
    """Read a table's cells as text. Only `options.for_layout()` matters here.

    >>> import io
    >>> sheet = read_sheet(io.StringIO("age;GuestID\\n30;7\\nNA;9"))
    >>> sheet.columns, sheet.found.separator, sheet.found.row_names
    ({'age': ['30', '']}, ';', 'GuestID')
    """
    cells = read_cells(source, options.for_layout())
    if not any(cells.rows):
        raise InputError("There is no data here.")
    return _rebuilt(cells) or _sheet_of(cells)
