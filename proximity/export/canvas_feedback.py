"""The general feedback of a Canvas question, cut to what its editor can save."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from html import escape

from proximity.export.marking import mistakes_by_value
from proximity.export.quiz import Question
from proximity.practice.problem import Exercise
from proximity.render.html import to_html
from proximity.working.numerals import short
from proximity.working.steps import Maths, Step, Text

# The editor refuses over 5,120 characters, and it adds line breaks and entities of its own.
LONGEST_FEEDBACK = 4600  # bytes


def _listed(items: Sequence[str]) -> str:
    return "<ul>" + "".join(f"<li>{escape(item, quote=False)}</li>" for item in items) + "</ul>"


def _without_middle(step: Step) -> Step:
    """A chain keeps its formula, the line that puts the numbers in, and its result."""
    if isinstance(step, Maths) and len(step.lines) > 3:
        return Maths(step.left, (*step.lines[:2], step.lines[-1]))
    return step


def _workings(problem: Exercise) -> Iterator[str]:
    """The working as HTML, in ever shorter forms. The last is always short."""
    steps = problem.solution.steps
    yield to_html(steps)
    yield to_html(map(_without_middle, steps))
    opening = to_html([Text("Check your working against these values, in order.")])
    values = [f"{part.prompt} = {short(part.answer)}" for part in problem.parts]
    for start in range(len(values)):
        yield opening + _listed(values[start:])


def _as_typed(value: Decimal) -> str:
    return f"{value.normalize():f}".replace("-", "−")


def general_feedback(question: Question) -> str:
    """The fullest working that fits, and then every known mistake.

    Canvas would mark a mistake's value right if it were an answer, so they are listed here.
    An option has feedback of its own.
    """
    problem = question.problem
    mistakes = ""
    if problem.mistakes and not question.options:
        known = mistakes_by_value(problem).items()
        mistakes = _listed([f"If you got {_as_typed(value)}: {words}" for value, words in known])
    candidates = (working + mistakes for working in _workings(problem))
    return next(html for html in candidates if len(html.encode()) <= LONGEST_FEEDBACK)
