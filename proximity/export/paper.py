"""A worksheet as one HTML file: a version a page, then the key. Also the key as CSV."""

import base64
import hashlib
from collections.abc import Sequence
from html import escape
from pathlib import Path

from proximity.export.marking import right_band
from proximity.export.quiz import Question, Quiz
from proximity.export.spreadsheet import as_text, csv_line
from proximity.render.html import inline_html, mathml, to_html

_STYLE = Path(__file__).with_suffix(".css")
_KEY_COLUMNS = [
    "title",
    "version",
    "question",
    "name",
    "answer",
    "tolerance",
    "lowest",
    "highest",
    "sheet",
    "option",
]


def sheet_code(questions: Sequence[Question]) -> str:
    """What matches a student's sheet to its key.

    The seed and the version's number would let the Teach page's preview show the answers.
    """
    digest = hashlib.sha256(repr([each.name for each in questions]).encode()).digest()
    letters = base64.b32encode(digest).decode()
    return f"S{letters[:2]}-{letters[2:5]}"  # from a letter, so that no spreadsheet sees a number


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
    answer = question.answer
    if question.options:
        answer = f"option {answer}"
    elif question.problem.places:
        lowest, highest = right_band(question.problem).ends
        answer = f"{answer} (accept {lowest} to {highest})"
    heading = f"{number}. {escape(question.problem.title)}<br>Answer: {answer}"
    working = to_html(question.problem.solution.steps, mathml)
    return (
        f"<h2>{heading} <small>{escape(question.name)}</small></h2>"
        f'<div class="working">{working}</div>'
    )


def to_paper(quiz: Quiz) -> bytes:
    """The students' sheets, followed by the key on pages of its own."""
    title, sheets, keys = escape(quiz.title), [], []
    for version, questions in enumerate(quiz.versions, 1):
        code, numbered = sheet_code(questions), list(enumerate(questions, 1))
        name_line = f"Sheet {code}. Name: {'_' * 26}"
        sheets.append(_pages(title, name_line, [_question(*each) for each in numbered]))
        solutions = [_solution(*each) for each in numbered]
        keys.append(_pages(f"Key: {title}", f"Sheet {code}, version {version}", solutions))
    return (
        f'<!doctype html>\n<html lang="en"><head><meta charset="utf-8"><title>{title}</title>'
        f"<style>{_STYLE.read_text()}</style></head><body>\n"
        f"{''.join(sheets + keys)}</body></html>\n"
    ).encode()


def to_key(quiz: Quiz) -> bytes:
    """One row for each question of each version."""
    lines = [csv_line(_KEY_COLUMNS)]
    for version, questions in enumerate(quiz.versions, 1):
        code = sheet_code(questions)
        for number, each in enumerate(questions, 1):
            option = each.problem.choices[int(each.answer) - 1] if each.options else ""
            place = as_text(quiz.title), version, number, each.name
            marking = each.answer, each.tolerance, *right_band(each.problem).ends
            lines.append(csv_line([*place, *marking, code, as_text(option)]))
    return "".join(lines).encode("utf-8-sig")  # the mark makes Excel read it as UTF-8
