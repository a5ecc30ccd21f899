"""A Lab's list of measures: those that its lesson teaches, and the rest under "More"."""

from typing import Any

from proximity.lessons.cards.syllabus import deck_named
from proximity.lessons.lesson import Lesson
from proximity.measures import MEASURES
from proximity.ui.controls import Binding, choice

_MORE = "more"


def _titles(names: list[str]) -> dict[str, str]:
    return {name: MEASURES[name].title for name in names}


def choose_a_measure(
    lesson: Lesson, offered: tuple[str, ...], chosen: Binding[str], **options: Any
) -> None:
    """Choosing "More" brings a second list. If only a few are `offered`, they share one list."""
    if offered:
        choice("Measure", _titles(list(offered)), chosen, **options)
        return
    taught = {name for card in deck_named(lesson.name).cards for name in card.teaches}
    own = [name for name in lesson.measures if name in taught]
    others = [name for name in lesson.measures if name not in taught]

    def choose(name: str) -> None:
        chosen.change(others[0] if name == _MORE else name)

    shown = chosen.value if chosen.value in own else _MORE
    choice("Measure", _titles(own) | {_MORE: "More…"}, Binding(shown, choose), **options)
    if shown == _MORE:
        choice("Which other measure", _titles(others), chosen, **options)
