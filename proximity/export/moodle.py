"""Moodle XML: a category for each type, with every known mistake as a 0% answer."""

from html import escape
from xml.etree.ElementTree import Element

from proximity.export.marking import Band, mistake_bands, right_band
from proximity.export.quiz import Question, Quiz, reporting
from proximity.export.xml import document, tag
from proximity.measures.tiles import Watcher, unwatched
from proximity.practice.judging import CORRECT
from proximity.practice.problem import Exercise
from proximity.render.html import to_html
from proximity.working.steps import Text


def _html(name: str, content: str) -> Element:
    return tag(name, tag("text", content), format="html")


def _feedback(words: str) -> Element:
    return _html("feedback", escape(words, quote=False))


def _number(band: Band, fraction: int, words: str) -> Element:
    value, tolerance = tag("text", str(band.centre)), tag("tolerance", str(band.tolerance))
    return tag("answer", value, _feedback(words), tolerance, fraction=str(fraction))


def _numbers(problem: Exercise) -> list[Element]:
    """The first answer that matches wins, so the right one is first and "anything" is last."""
    otherwise = _feedback("Compare your working with the solution.")
    return [
        _number(right_band(problem), 100, CORRECT),
        *(_number(band, 0, words) for band, words in mistake_bands(problem).items()),
        tag("answer", tag("text", "*"), otherwise, tag("tolerance", "0"), fraction="0"),
    ]


def _options(question: Question) -> list[Element]:
    """The options keep their order and numbers, so that the key fits them."""
    elements = [
        tag("single", "true"),
        tag("shuffleanswers", "false"),
        tag("answernumbering", "123"),
    ]
    for number, option in enumerate(question.options, 1):
        fraction = "100" if number == question.problem.answer else "0"
        text, feedback = tag("text", to_html([Text(option.text)])), _feedback(option.feedback)
        elements.append(tag("answer", text, feedback, fraction=fraction, format="html"))
    return elements


def _question(question: Question) -> Element:
    if question.options:
        kind, answers = "multichoice", _options(question)
    else:
        kind, answers = "numerical", _numbers(question.problem)
    return tag(
        "question",
        tag("name", tag("text", question.name)),
        _html("questiontext", to_html(question.online_steps)),
        _html("generalfeedback", to_html(question.problem.solution.steps)),
        tag("defaultgrade", "1"),
        *answers,
        type=kind,
    )


def _in_path(name: str) -> str:
    """A slash inside a name is doubled, and kept apart from the slashes between the names."""
    doubled = escape(name, quote=False).replace("/", "//")  # the name is later shown as HTML
    return f" {doubled} " if name.startswith("/") or name.endswith("/") else doubled


def _category(*names: str) -> Element:
    path = "/".join(map(_in_path, names))
    return tag("question", tag("category", tag("text", f"$course$/top/{path}")), type="category")


def to_moodle(quiz: Quiz, watcher: Watcher = unwatched) -> bytes:
    """The file for Question bank → Import."""
    root = tag("quiz")
    for title, questions in reporting(quiz.groups.items(), watcher):
        root.extend([_category(quiz.title, title), *map(_question, questions)])
    return document(root)
