"""A lab's state, and the earlier tables that Undo brings back."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from proximity.lessons.lesson import Lesson
from proximity.lessons.state import State

MOST_UNDONE = 30

Action = Callable[[State], object]


def same_work(first: State, second: State) -> bool:
    """Whether two states differ at most in how they are shown, and in the problem under them."""
    return first == replace(second, present=first.present, problem=first.problem)


def _typed_data(state: State) -> object:
    return state.attributes, state.rows, state.cov


@dataclass(frozen=True)
class Earlier:
    state: State
    was_replaced: bool  # as a whole, so it outlasts small edits when the history is full


@dataclass
class History:
    """`state` is always the same object, so a page can hold on to it."""

    lesson: Lesson
    state: State
    past: list[Earlier] = field(default_factory=list)
    future: list[Earlier] = field(default_factory=list)

    def change(self, action: Action, *, replaces: bool = False) -> None:
        """Do all of an action, or if it raises, none of it.

        Undo takes back a change to the data, or any action that `replaces` the work as a whole.
        A mere choice, such as of the measure, is not a step of its own.
        """
        changed = self.state.copy()
        action(changed)
        self.lesson.settle(changed)
        data_differ = _typed_data(changed) != _typed_data(self.state)
        if data_differ or (replaces and not same_work(changed, self.state)):
            self._remember(Earlier(self.state.copy(), replaces))
            self.future.clear()
        self.state.become(changed)

    def undo(self) -> None:
        """Go back one step, if there is one."""
        self._move(self.past, self.future)

    def redo(self) -> None:
        """Take back an Undo."""
        self._move(self.future, self.past)

    def put_behind(self, states: list[State]) -> None:
        """Tables from before this visit, newest first. Undo reaches them last."""
        for state in states:
            known = [self.state, *(earlier.state for earlier in self.past)]
            if not any(same_work(state, each) for each in known):
                self.past.insert(0, Earlier(state, was_replaced=True))

    def _move(self, source: list[Earlier], target: list[Earlier]) -> None:
        if source:
            step = source.pop()
            target.append(Earlier(self.state.copy(), step.was_replaced))
            self.state.take_work(step.state)

    def _remember(self, earlier: Earlier) -> None:
        if len(self.past) >= MOST_UNDONE:
            small_edits = (k for k, each in enumerate(self.past) if not each.was_replaced)
            del self.past[next(small_edits, 0)]
        self.past.append(earlier)
