"""A control for each of the reader's guesses about a file."""

from dataclasses import dataclass
from typing import Any

from proximity.ui.controls import Binding, choice, text_box
from proximity.ui.records.explore import SourceRecord

_SEPARATORS = {
    "comma": "Comma",
    "semicolon": "Semicolon",
    "tab": "Tab",
    "bar": "Bar |",
    ":": "Colon",
    "space": "Spaces",
    "aligned": "Columns that line up",
    "none": "None: one column",
}
_ENCODINGS = {
    "utf-8": "Unicode (UTF-8)",
    "utf-16-le": "Unicode (UTF-16)",
    "cp1252": "Western European",
    "mac-roman": "Western, old Mac",
    "cp850": "Western, DOS",
    "cp1250": "Central European",
    "cp1257": "Baltic",
    "cp1251": "Cyrillic",
    "koi8-r": "Cyrillic (KOI8-R)",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp874": "Thai",
    "cp1258": "Vietnamese",
    "gb18030": "Chinese, simplified",
    "big5": "Chinese, traditional",
    "cp932": "Japanese (Shift JIS)",
    "euc-jp": "Japanese (EUC)",
    "cp949": "Korean",
}
_LAYOUTS = {"table": "A row of a table", "baskets": "A list of items", "triangle": "Half a matrix"}
_YES_OR_NO = {True: "Yes", False: "No"}
_MOST_SKIPPED = 100
# By the field of `ReadingChoices`: its label, and its titles by value.
_LISTS: dict[str, tuple[str, dict[Any, str]]] = {
    "header": ("Header row", _YES_OR_NO),
    "separator": ("Separator", _SEPARATORS),
    "decimal": ("Decimal mark", {".": "Point", ",": "Comma"}),
    "day_first": ("Dates start with", {True: "The day", False: "The month"}),
    "encoding": ("Encoding", _ENCODINGS),
    "skip": ("Lines above the table", {count: str(count) for count in range(_MOST_SKIPPED + 1)}),
    "total": ("A row is a total", _YES_OR_NO),
    "layout": ("Each line is", _LAYOUTS),
}
# The reader's options in the order shown, under the names that its refusals use.
OPTIONS = (
    "sheet",
    "header",
    "row_names",
    "separator",
    "decimal",
    "day_first",
    "encoding",
    "skip",
    "total",
    "layout",
    "missing",
    "yes",
)
_GUESS = ""  # stands for None, which a list would show as no choice at all


@dataclass(frozen=True)
class Corrections:
    """The controls for one origin's file. Its headings and sheets are empty if it has none."""

    origin: str
    record: SourceRecord
    headings: tuple[str, ...]
    sheet_names: tuple[str, ...]

    def draw(self, option: str) -> None:
        """The control for one of `OPTIONS`, if it can matter to this file."""
        if option == "sheet":
            self._sheet()
        elif option == "row_names":
            self._row_names()
        elif option == "missing":
            self._missing()
        elif option == "yes":
            self._words("Words that mean yes", "yes_words", "Such as P, high")
        elif option != "encoding" or self.origin != "Paste":
            self._guess_or(option, *_LISTS[option])

    def _binding(self, field: str) -> Binding[Any]:
        """The reading is looked up late, since an earlier action may have replaced it."""
        value = getattr(self.record.reading, field)
        return Binding(value, lambda new: setattr(self.record.reading, field, new))

    def _list(self, label: str, titles: dict[Any, str], binding: Binding[Any]) -> None:
        choice(label, titles, binding, key=f"{self.origin} {label}")

    def _guess_or(self, field: str, label: str, titles: dict[Any, str]) -> None:
        stored = self._binding(field)

        def change(chosen: object) -> None:
            stored.change(None if chosen == _GUESS else chosen)

        shown = _GUESS if stored.value is None else stored.value
        self._list(label, {_GUESS: "Guess", **titles}, Binding(shown, change))

    def _words(self, label: str, field: str, example: str) -> None:
        key = f"{self.origin} {label}"
        text_box(label, self._binding(field), key=key, placeholder=example)

    def _sheet(self) -> None:
        names = filter(None, [*self.sheet_names, self.record.reading.sheet])
        titles = {name: f"“{name}”" for name in names}
        if titles:
            self._guess_or("sheet", "Sheet", titles)

    def _row_names(self) -> None:
        titles = {0: "No column"}
        for position, heading in enumerate(self.headings, 1):
            titles[position] = f"{position}: {heading}"
        for position in (1, self.record.reading.row_names or 1):
            titles.setdefault(position, f"Column {position}")
        self._guess_or("row_names", "Row names are in", titles)

    def _missing(self) -> None:
        titles = {False: "Guess", True: "As I list them"}
        self._list("Missing values", titles, self._binding("lists_missing"))
        if self.record.reading.lists_missing:
            self._words("Words for missing", "missing_words", "Only empty cells")
