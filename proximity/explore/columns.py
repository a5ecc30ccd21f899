"""Each column's type and role: as the reader guessed them, or as the user has set them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from proximity.tables.guessing import guess_type
from proximity.tables.options import ColumnType
from proximity.tables.ordinals import levels_in
from proximity.tables.sheet import Sheet

TYPE_TITLES = {
    "interval": "Numeric",
    "nominal": "Nominal",
    "ordinal": "Ordinal",
    "binary": "Yes/no",
    "asymmetric": "Rare yes/no",
}
ROLE_TITLES = {"compared": "Compared", "label": "Label only", "names": "Row names"}
ROWS_PREVIEWED = 5
_LONGEST_SHOWN = 60  # characters of a cell


@dataclass(frozen=True)
class ColumnChoice:
    """What the user has said of one column. Whatever is empty is left to the reader.

    While the cells stay the same, it follows the column's position, since a change of header
    renames the columns. With other cells, such as a mended file, it follows the column's name.
    """

    name: str
    position: int = 0  # in the file, from 1
    cells_key: str = ""
    kind: str = ""  # one of TYPE_TITLES
    role: str = ""  # "compared" or "label"
    levels: str = ""  # as typed


@dataclass(frozen=True)
class PreviewedColumn:
    """A column as the page shows it. The column of names has no type, and no missing cell."""

    position: int
    name: str
    kind: str
    role: str
    missing: int
    cells: list[str]


def _first_cells(cells: list[str]) -> list[str]:
    return [
        cell if len(cell) <= _LONGEST_SHOWN else f"{cell[:_LONGEST_SHOWN]}…"
        for cell in cells[:ROWS_PREVIEWED]
    ]


@dataclass(frozen=True)
class SheetColumns:
    """A sheet's columns with the user's choices, of which a later one overrules an earlier."""

    sheet: Sheet
    cells_key: str
    choices: tuple[ColumnChoice, ...]

    @cached_property
    def names_position(self) -> int | None:
        """Where the column of names stands in the file, if it is a column of the file's."""
        heading = self.sheet.found.row_names
        return self.sheet.headings.index(heading) + 1 if heading in self.sheet.headings else None

    @cached_property
    def positions(self) -> dict[str, int]:
        """Where each other column stands. The reader may have dropped the first."""
        count = len(self.sheet.columns)
        in_file = range(1, (len(self.sheet.headings) or count) + 1)
        others = [position for position in in_file if position != self.names_position]
        return dict(zip(self.sheet.columns, others[-count:], strict=True))

    @cached_property
    def chosen(self) -> dict[str, ColumnChoice]:
        """The choices that bear on this sheet, by the names that its columns have now."""
        names = {position: name for name, position in self.positions.items()}
        found = {}
        for choice in self.choices:
            name = names.get(choice.position) if choice.cells_key == self.cells_key else choice.name
            if name in self.positions:
                found[name] = choice
        return found

    def changed(self, position: int, setting: str, value: Any) -> tuple[ColumnChoice, ...]:
        """All the choices, with one setting of the column at a position changed."""
        names = {place: name for name, place in self.positions.items()}
        name = names.get(position, self.sheet.names_heading)
        earlier = self.chosen.get(name, ColumnChoice(name))
        for choice in self.choices:  # the column of names is not among those that are `chosen`
            if (choice.cells_key, choice.position) == (self.cells_key, position):
                earlier = choice
        here = replace(earlier, name=name, position=position, cells_key=self.cells_key)
        others = (choice for choice in self.choices if choice is not earlier)
        return (*others, replace(here, **{setting: value}))

    def types(self) -> dict[str, ColumnType]:
        """The choices as the reader takes them. The guesses are not among them."""
        types: dict[str, ColumnType] = {}
        for name, choice in self.chosen.items():
            if choice.role == "label":
                types[name] = "ignore"
            elif choice.kind == "ordinal":
                types[name] = levels_in(choice.levels, self.sheet.columns[name])
            elif choice.kind:
                types[name] = choice.kind
            elif self.sheet.declared.get(name) == "ignore":
                types[name] = "nominal"
        return types

    def preview(self, names: list[str], yes: Sequence[str] | None) -> list[PreviewedColumn]:
        """The column of names, and then some of the others. `yes` has the words that mean yes."""
        sheet, shown = self.sheet, []
        if sheet.row_names:
            position, cells = self.names_position or 0, _first_cells(sheet.row_names)
            shown.append(PreviewedColumn(position, sheet.names_heading, "", "names", 0, cells))
        for name in names:
            cells, choice = sheet.columns[name], self.chosen.get(name, ColumnChoice(name))
            kind, role = guess_type(sheet, name, yes).kind, "compared"
            if kind == "ignore":
                kind, role = "nominal", "label"
            shown.append(
                PreviewedColumn(
                    self.positions[name],
                    name,
                    choice.kind or kind,
                    choice.role or role,
                    cells.count(""),
                    _first_cells(cells),
                )
            )
        return shown
