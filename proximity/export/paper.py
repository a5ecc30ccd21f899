"""A worksheet as one HTML file: a version a page, then the key. Also the key as CSV."""

from collections.abc import Sequence
from html import escape
from pathlib import Path

from proximity.export.quiz import Question, Quiz
from proximity.export.spreadsheet import as_text, csv_line
from proximity.render.html import mathml, to_html

_STYLE = Path(__file__).with_suffix(".css")


def _page(title: str, aside: str, body: str) -> str:
    return f"<section><header><h1>{title}</h1><span>{aside}</span></header>{body}</section>\n"


def _heading(number: int, text: str, question: Question) -> str:
    return f"<h2>{number}. {escape(text)} <small>{escape(question.name)}</small></h2>"


def _questions(questions: Sequence[Question]) -> str:
    return "".join(
        f'<div class="question">{_heading(number, each.problem.title, each)}'
        f"{to_html(each.problem.question_steps, mathml)}"
        f'<p class="blank">Answer: {"_" * 18}</p></div>'
        for number, each in enumerate(questions, 1)
    )


def _solutions(questions: Sequence[Question]) -> str:
    return "".join(
        _heading(number, f"{each.problem.title}: {each.answer}", each)
        + f'<div class="working">{to_html(each.problem.solution.steps, mathml)}</div>'
        for number, each in enumerate(questions, 1)
    )


def to_paper(quiz: Quiz) -> bytes:
    """The versions, followed by the key on pages of its own."""
    title, versions = escape(quiz.title), list(enumerate(quiz.versions, 1))
    pages = [
        *(_page(title, f"Version {k}. Name: {'_' * 26}", _questions(each)) for k, each in versions),
        *(_page(f"Key: {title}", f"Version {k}", _solutions(each)) for k, each in versions),
    ]
    return (
        f'<!doctype html>\n<html lang="en"><head><meta charset="utf-8"><title>{title}</title>'
        f"<style>{_STYLE.read_text()}</style></head><body>\n{''.join(pages)}</body></html>\n"
    ).encode()


def to_key(quiz: Quiz) -> bytes:
    """One row for each question of each version."""
    lines = [csv_line(["title", "version", "question", "name", "answer", "tolerance"])]
    for version, questions in enumerate(quiz.versions, 1):
        for number, each in enumerate(questions, 1):
            marking = each.answer, each.tolerance(each.problem.answer)
            lines.append(csv_line([as_text(quiz.title), version, number, each.name, *marking]))
    return "".join(lines).encode("utf-8-sig")  # the mark makes Excel read it as UTF-8
