"""A drag never takes its own picture away, because then it could not be dragged back."""

from collections.abc import Callable
from typing import Any

from proximity.errors import InputError
from proximity.lessons.lesson import Lesson
from proximity.lessons.state import State

PictureEdit = Callable[[State, Any], None]


def _refusal(lesson: Lesson, state: State) -> InputError | None:
    """Why the measure refuses the data, if it does. An undefined value still has its picture."""
    try:
        comparison = lesson.compare(state)
        _ = comparison.explanation, comparison.matrix
    except InputError as error:
        return error
    return None


def edit_in_picture(lesson: Lesson, edit: PictureEdit, state: State, intent: Any) -> None:
    """Make the edit, but raise `InputError` if the measure took the data and now would not."""
    before = state.copy()
    edit(state, intent)
    error = _refusal(lesson, state)
    if error and _refusal(lesson, before) is None:
        raise InputError(f"That move was taken back, because the measure cannot use it. {error}")
