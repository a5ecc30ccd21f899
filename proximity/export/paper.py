"""A quiz on paper, as one HTML file: a worksheet for each variant, and then their keys."""

from collections.abc import Sequence
from html import escape
from pathlib import Path

from proximity.export.quiz import Question, Quiz, reporting
from proximity.measures.tiles import Watcher, unwatched
from proximity.render.html import inline_html, mathml, to_html

_STYLE = Path(__file__).with_suffix(".css")


def _pages(title: str, aside: str, blocks: Sequence[str]) -> str:
    """The layout is a table, because its head is what a browser repeats on each printed page."""
    header = f"<header><h1>{title}</h1><span>{aside}</span></header>"
    rows = "".join(f"<tr><td>{block}</td></tr>" for block in blocks)
    table = f"<thead><tr><td>{header}</td></tr></thead><tbody>{rows}</tbody>"
    return f'<section><table class="pages" role="presentation">{table}</table></section>\n'


def _question(number: int, question: Question) -> str:
    body = to_html(question.problem.question_steps, mathml)
    if question.options:
        items = "".join(f"<li>{inline_html(each.text, mathml)}</li>" for each in question.options)
        body += f'<ol class="options">{items}</ol>'
    label = "The number of your option" if question.options else "Answer"
    return (
        f'<div class="question"><h2>{number}. {escape(question.problem.title)}</h2>{body}'
        f'<p class="blank">{label}: {"_" * 18}</p></div>'
    )


def _solution(number: int, question: Question) -> str:
    heading = f"{number}. {escape(question.problem.title)}<br>Answer: {question.marking}"
    working = to_html(question.problem.solution.steps, mathml)
    return (
        f"<h2>{heading} <small>{escape(question.name)}</small></h2>"
        f'<div class="working">{working}</div>'
    )


def to_paper(quiz: Quiz, watcher: Watcher = unwatched) -> bytes:
    """The students' sheets, followed by the key on pages of its own."""
    title = escape(quiz.title)
    sheets, keys = [], []
    for sheet in reporting(quiz.worksheets, watcher):
        numbered = list(enumerate(sheet.questions, 1))
        questions = [_question(number, question) for number, question in numbered]
        solutions = [_solution(number, question) for number, question in numbered]
        label = f"Sheet {sheet.code}"
        sheets.append(_pages(title, f"{label}. Name: {'_' * 26}", questions))
        keys.append(_pages(f"Key: {title}", f"{label}, variant {sheet.variant}", solutions))
    return (
        f'<!doctype html>\n<html lang="en"><head><meta charset="utf-8"><title>{title}</title>'
        f"<style>{_STYLE.read_text()}</style></head><body>\n"
        f"{''.join(sheets + keys)}</body></html>\n"
    ).encode()
