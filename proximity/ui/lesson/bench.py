"""What a grid, a picture or a control needs, whether it is in a Lab or on a card.

An *action* is a function that changes the `State` that it is given, or raises `InputError`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, TypeVar

from proximity.lessons.history import Action
from proximity.lessons.lesson import Lesson
from proximity.lessons.state import State
from proximity.ui.controls import Binding
from proximity.ui.records.labs import RefusedCell

Value = TypeVar("Value")


class Bench(ABC):
    """A state, and the handlers that change it."""

    lesson: Lesson
    refused_cells: dict[tuple[int, int], RefusedCell]

    @property
    @abstractmethod
    def state(self) -> State:
        """The state as it stands now."""

    @abstractmethod
    def do(self, action: Action) -> None:
        """Do all of an action, or if it raises, none of it."""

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
