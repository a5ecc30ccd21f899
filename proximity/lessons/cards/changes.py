"""A change to a scene: what happens after a prediction, or one way to reach a goal."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from proximity.errors import InputError, counted, listed, quoted
from proximity.lessons.cards.sample_state import SampleState
from proximity.lessons.cards.scene import SceneState
from proximity.lessons.cards.sentences import count_words
from proximity.lessons.lesson import Lesson
from proximity.lessons.state import Attribute, State


def place_of_cell(state: State, row: str, column: str) -> tuple[int, int]:
    """The positions of an object and of an attribute, from their names."""
    for name, names, noun in (
        (row, state.object_names, "row"),
        (column, state.attribute_names, "column"),
    ):
        if name not in names:
            raise InputError(f"There is no {noun} {quoted(name)}. There are: {listed(names, 30)}.")
    return state.object_names.index(row), state.attribute_names.index(column)


@dataclass(frozen=True)
class SceneChange:
    """Each field that is given replaces that part of the state, in the order written here."""

    sentences: tuple[str, ...] = ()
    columns: tuple[Attribute, ...] = ()
    rows: tuple[tuple[str, ...], ...] = ()
    labels: tuple[str, ...] = ()  # for each clustering, one character for each object
    cells: tuple[tuple[str, ...], ...] = ()  # each is an object, an attribute and the new text
    settings: Mapping[str, Any] = field(default_factory=dict)  # fields of the state
    levels: str = ""  # of the attribute in focus

    def applied(self, lab: Lesson, state: SceneState) -> SceneState:
        """A new state, with this change made."""
        if isinstance(state, SampleState):
            return replace(state, **self.settings)
        state = replace(state.copy(), **self.settings)
        if self.sentences:
            count_words(lab, state, self.sentences)
        if self.columns:
            state.attributes = [replace(each) for each in self.columns]
        if self.rows:
            state.rows = [list(row) for row in self.rows]
        if self.labels:
            self._relabel(state)
        _check_widths(state)
        for name, attribute, text in self.cells:
            row, column = place_of_cell(state, name, attribute)
            state.rows[row][column + 1] = text
        if self.levels:
            state.attribute(state.focus).levels = self.levels
        return state

    def _relabel(self, state: State) -> None:
        for labels in self.labels:
            if len(labels) != len(state.rows):
                raise InputError(f"{quoted(labels)} must have {counted(len(state.rows), 'label')}.")
        for position, row in enumerate(state.rows):
            row[1:] = [labels[position] for labels in self.labels]


def _check_widths(state: State) -> None:
    for row in state.rows:
        if len(row) != len(state.attributes) + 1:
            cells = counted(len(state.attributes), "cell")
            raise InputError(f"The row {quoted(', '.join(row))} must have a name and {cells}.")
