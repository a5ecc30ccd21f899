"""Moodle XML: a category for each type, with every known mistake as a 0% answer."""

from html import escape
from xml.etree.ElementTree import Element

from proximity.export.quiz import Question, Quiz
from proximity.export.xml import document, tag
from proximity.practice.judging import CORRECT, KNOWN_WITHIN, diagnosis
from proximity.render.html import to_html
from proximity.working.numerals import fixed


def _html(name: str, content: str) -> Element:
    return tag(name, tag("text", content), format="html")


def _answer(value: str, tolerance: str, fraction: int, feedback: str) -> Element:
    parts = tag("text", value), _html("feedback", escape(feedback)), tag("tolerance", tolerance)
    return tag("answer", *parts, fraction=str(fraction))


def _question(question: Question) -> Element:
    problem = question.problem
    # Moodle shows only the first answer that matches, so it speaks for all that are that close.
    answers = [(problem.answer, 100, CORRECT)]
    for value in dict.fromkeys(round(mistake.value, 4) for mistake in problem.mistakes):
        reach = KNOWN_WITHIN + 0.001
        close = [each for each in problem.mistakes if abs(each.value - value) <= reach]
        answers.append((value, 0, diagnosis(close)))
    return tag(
        "question",
        tag("name", tag("text", question.name)),
        _html("questiontext", to_html(problem.question_steps)),
        _html("generalfeedback", to_html(problem.solution.steps)),
        tag("defaultgrade", "1"),
        *(_answer(fixed(v, 4), question.tolerance(v), mark, words) for v, mark, words in answers),
        _answer("*", "0", 0, "Compare your working with the solution."),
        type="numerical",
    )


def _category(*names: str) -> Element:
    # A slash inside a name is doubled, and the name is later shown as HTML.
    parts = (escape(name, quote=False).replace("/", "//") for name in names)
    path = "/".join(f" {part} " if part[0] == "/" or part[-1] == "/" else part for part in parts)
    return tag("question", tag("category", tag("text", f"$course$/top/{path}")), type="category")


def to_moodle(quiz: Quiz) -> bytes:
    """The file for Question bank → Import."""
    root = tag("quiz")
    for title, questions in quiz.groups.items():
        root.extend([_category(quiz.title, title), *map(_question, questions)])
    return document(root)
