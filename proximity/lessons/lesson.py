"""What a lesson is made of, and the edits that every lesson's grid allows."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from proximity.errors import InputError, counted
from proximity.lessons.comparison import Comparison
from proximity.lessons.state import ALL_ATTRIBUTES, Attribute, State, unused_names


@dataclass(frozen=True)
class Example:
    """Data to load. Links name examples, so a released one keeps its name and its state.

    The Lab offers one that has a title. A link that names one with none opens a card.
    """

    state: State
    title: str = ""


def table(text: str) -> list[list[str]]:
    """Rows written as "A 1 2; B 3 4"."""
    return [row.split() for row in text.split(";")]


def example_state(columns: str, rows: str, measure: str, **fields: Any) -> State:
    """A state from compact text, with column names separated by semicolons."""
    return State([Attribute(name) for name in columns.split("; ")], table(rows), measure, **fields)


def _next_name(names: list[str]) -> str:
    """The next letter after a letter, and otherwise a number."""
    last = names[-1]
    if len(last) == 1 and "a" <= last.lower() < "z":
        letter = chr(ord(last) + 1)
        if letter not in names:
            return letter
    return next(unused_names("", names, len(names) + 1))


@dataclass(frozen=True)
class Lesson:
    """A lesson's examples, how its grid is read, and the grid's limits."""

    name: str
    examples: dict[str, Example]
    measures: tuple[str, ...]
    compare: Callable[[State], Comparison]
    column_noun: str = "attribute"
    compares_columns: bool = False
    most_objects: int = 30
    most_columns: int = 30

    def load(self, example: str) -> State:
        """A fresh copy of an example."""
        return replace(self.examples[example].state.copy(), example=example)

    def pair_names(self, state: State) -> list[str]:
        """The things among which x and y are chosen."""
        return state.attribute_names if self.compares_columns else state.object_names

    def check_size(self, objects: int, columns: int) -> None:
        """Refuse a grid past the limits."""
        if objects > self.most_objects or columns > self.most_columns:
            raise InputError(
                f"That is {counted(objects, 'object')} and {counted(columns, self.column_noun)}. "
                f"This grid holds up to {self.most_objects:,} and {self.most_columns}. "
                "For larger data, use Explore."
            )

    def settle(self, state: State) -> None:
        """Bring every choice of a row or a column back within the grid."""
        things, columns = len(self.pair_names(state)), len(state.attributes)
        if not 0 <= state.x < things:
            state.x = 0
        if not 0 <= state.y < things:
            state.y = (state.x + 1) % things
        if not ALL_ATTRIBUTES <= state.focus < columns:
            state.focus = 0
        if not (0 <= state.across < columns and 0 <= state.up < columns):
            state.across, state.up = 0, 1 % columns

    def add_object(self, state: State) -> None:
        """Add a copy of the last object, so that the working stays on screen."""
        self.check_size(len(state.rows) + 1, len(state.attributes))
        names = state.object_names
        state.rows.append([_next_name(names), *state.rows[-1][1:]])
        if len(names) == 1 and not self.compares_columns:
            state.y = 1

    def add_column(self, state: State) -> None:
        """Add a column of zeros."""
        self.check_size(len(state.rows), len(state.attributes) + 1)
        state.resize(len(state.attributes) + 1, "0")

    def remove(self, state: State, position: int, *, column: bool) -> None:
        """Remove an object or a column. Other choices go on pointing at the same things."""
        count = len(state.attributes if column else state.rows)
        if not 0 <= position < count:
            raise InputError("That one has already gone.")
        if count == 1:
            raise InputError("That is the last one, so it has to stay.")
        choices = ["x", "y"] if column == self.compares_columns else []
        if column:
            choices += ["focus", "across", "up"]
            del state.attributes[position]
            state.rows = [row[: position + 1] + row[position + 2 :] for row in state.rows]
        else:
            del state.rows[position]
        for name in choices:
            if getattr(state, name) > position:
                setattr(state, name, getattr(state, name) - 1)
        if state.x == state.y:
            state.y += 1
        if state.across == state.up:
            state.up += 1
        state.padding = None
        self.settle(state)
