"""A worksheet as one HTML file: a version a page, then the key. Also the key as CSV."""

from collections.abc import Sequence
from html import escape

from proximity.export.html import mathml, to_html
from proximity.export.quiz import Question, Quiz
from proximity.export.spreadsheet import as_text, csv_line

_STYLE = """
@page { margin: 16mm; }
body { font: 11pt/1.4 system-ui, sans-serif; max-width: 48em; margin: auto; color: #000; background: #fff; }
section { break-before: page; }
@media screen { section { padding: 2em 1em; border-bottom: 1px dashed #888; } }
header { display: flex; justify-content: space-between; gap: 2em; align-items: baseline; border-bottom: 2px solid; }
h1 { font-size: 1.35em; margin: 0; overflow-wrap: anywhere; }
h2 { font-size: 1em; margin: 1.3em 0 0.2em; break-after: avoid; }
small { float: right; font-weight: normal; color: #555; }
p { margin: 0.35em 0; }
.question, table, .chain { break-inside: avoid; }
.blank { text-align: right; margin-top: 1.2em; }
.working { columns: 2; column-gap: 2em; font-size: 9pt; }
.chain { display: grid; grid-template-columns: auto 1fr; gap: 0.45em 0.3em; align-items: baseline; margin: 0.6em 0; }
.chain > b { font-weight: normal; }
.chain > span { grid-column: 2; }
math { font-family: "Cambria Math", "STIX Two Math", "Latin Modern Math", "DejaVu Math TeX Gyre", "Noto Sans Math", math; }
"""


def _page(title: str, aside: str, body: str) -> str:
    return f"<section><header><h1>{title}</h1><span>{aside}</span></header>{body}</section>\n"


def _heading(number: int, text: str, question: Question) -> str:
    return f"<h2>{number}. {escape(text)} <small>{escape(question.name)}</small></h2>"


def _questions(questions: Sequence[Question]) -> str:
    return "".join(
        f'<div class="question">{_heading(number, each.problem.title, each)}'
        f'{to_html(each.problem.question_steps, mathml)}<p class="blank">Answer: {"_" * 18}</p></div>'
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
        f"<style>{_STYLE}</style></head><body>\n{''.join(pages)}</body></html>\n"
    ).encode()


def to_key(quiz: Quiz) -> bytes:
    """One row for each question of each version."""
    lines = [csv_line(["title", "version", "question", "name", "answer", "tolerance"])]
    for version, questions in enumerate(quiz.versions, 1):
        for number, each in enumerate(questions, 1):
            marking = each.answer, each.tolerance(each.problem.answer)
            lines.append(csv_line([as_text(quiz.title), version, number, each.name, *marking]))
    return "".join(lines).encode("utf-8-sig")  # the mark makes Excel read it as UTF-8
