"""A lab in this visit: its state, and the handlers that change it.

An *action* is a function that changes the `State` that it is given, or raises `InputError`. Every
change goes through `Lab.do`, which makes it all or nothing, undoable, and saved in the browser.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from proximity.errors import InputError
from proximity.lessons.history import Action, History, same_work
from proximity.lessons.lesson import Lesson
from proximity.lessons.links import QUERY_NAMES, from_query
from proximity.lessons.state import State
from proximity.ui.address import take_arrival
from proximity.ui.controls import Binding, forget_refusals
from proximity.ui.lesson.keeping import set_aside
from proximity.ui.records.labs import Keeping, LabRecord
from proximity.ui.visit import current_visit

Value = TypeVar("Value")


class Lab:
    """Opens from the address if that holds data, and otherwise goes on from where it was."""

    def __init__(self, lesson: Lesson) -> None:
        labs = current_visit().labs
        if lesson.name not in labs:
            history = History(lesson, lesson.load("start"))
            labs[lesson.name] = LabRecord(history, Keeping(opens_saved=True))
        self.lesson, self.record = lesson, labs[lesson.name]
        self.state = self.record.history.state
        query = take_arrival() or {}
        if query.keys() & QUERY_NAMES:
            self._open_link(query)

    def _open_link(self, query: dict[str, str]) -> None:
        keeping, complaint = self.record.keeping, ""
        try:
            linked = from_query(self.lesson, query)
        except InputError as error:
            linked, complaint = self.lesson.load("start"), str(error)
        is_untouched = keeping.opens_saved and not keeping.has_changed
        if is_untouched or same_work(linked, self.state):
            self.state.become(linked)
        else:
            set_aside(self.record, self.state)
            self.record.history.change(lambda state: state.become(linked), replaces=True)
        keeping.opens_saved, keeping.early_actions = False, []
        self._start_afresh()
        self.record.complaint = complaint

    def _start_afresh(self) -> None:
        self.record.revealed, self.record.complaint, self.record.paste.notes = 0, "", ""
        self.record.refused_cells.clear()
        forget_refusals()

    def do(self, action: Action, *, replaces: bool = False) -> None:
        """Change the state. An action that `replaces` the work as a whole starts a new table."""
        keeping, before = self.record.keeping, self.state.copy()
        if keeping.opens_saved:
            keeping.early_actions.append((action, replaces))
        self.record.history.change(action, replaces=replaces)
        if replaces:
            self._start_afresh()
        if not same_work(before, self.state):
            if replaces:
                set_aside(self.record, before)
            keeping.has_changed = True

    def handler(self, action: Callable[[State, Any], object]) -> Callable[[Any], None]:
        """A handler for a control or a picture, whose value the action is given."""
        return lambda value: self.do(lambda state: action(state, value))

    def binding(self, value: Value, action: Callable[[State, Value], object]) -> Binding[Value]:
        """Show a value, and give a new one to the action."""
        return Binding(value, self.handler(action))

    def setting(self, field: str) -> Binding[Any]:
        """The binding of one of the state's fields."""
        return self.binding(
            getattr(self.state, field), lambda state, value: setattr(state, field, value)
        )

    def attribute_setting(self, position: int, field: str) -> Binding[str]:
        """The binding of one attribute's name, levels or weight."""
        return self.binding(
            getattr(self.state.attributes[position], field),
            lambda state, text: setattr(state.attribute(position), field, text),
        )

    def load(self, example: str) -> None:
        """Replace the work with an example."""
        self.do(partial(State.take_work, other=self.lesson.load(example)), replaces=True)

    def undo(self) -> None:
        """Bring back the table as it was before its last change."""
        self._travel(self.record.history.undo)

    def redo(self) -> None:
        """Take back an Undo."""
        self._travel(self.record.history.redo)

    def _travel(self, move: Callable[[], None]) -> None:
        move()
        self._start_afresh()
        self.record.keeping.has_changed = True
