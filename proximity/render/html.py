"""Steps as HTML, with maths left for MathJax or turned into MathML."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from html import escape

from proximity.render.maths import aligned_latex, cell_spans, chain_rows
from proximity.working.steps import Cell, Maths, Step, Table, Text

MathsWriter = Callable[[str, bool], str]
_FOR_MATHML = {
    r"\\allowbreak|\[[\d.]+em\]": "",
    r"\\tbinom": r"\\binom",
    r"(\\left)?\\lvert": r"\\left|",
    r"(\\right)?\\rvert\{\}": r"\\right|",
}
# A minus after a relation, a comma or an opening bracket is a sign, and has no space after it.
_SIGN = re.compile(r"(&#x0(?:003D|2248|002C|0028);</mo>)<mo>&#x02212;</mo>")
# Moodle and Canvas keep no style sheet, and a style on every cell would double a file's size.
_TABLE = '<table border="1" cellpadding="5" style="border-collapse:collapse;text-align:right">'


def mathjax(latex: str, display: bool) -> str:
    """The delimiters that Moodle and Canvas look for. A browser's MathJax has no allowbreak."""
    latex = escape(latex.replace(r"\allowbreak", ""), quote=False)
    return rf"\[{latex}\]" if display else rf"\({latex}\)"


@lru_cache(maxsize=4096)
def mathml(latex: str, display: bool) -> str:
    """Maths that a browser shows with no script and no internet."""
    from latex2mathml.converter import convert  # slow to import, and only paper needs it

    for unknown, known in _FOR_MATHML.items():
        latex = re.sub(unknown, known, latex)
    written = convert(rf"\displaystyle {latex}" if display else latex)
    return _SIGN.sub(r'\1<mo form="prefix">&#x02212;</mo>', written)


def _span(part: str, is_maths: bool, maths: MathsWriter) -> str:
    return maths(part, False) if is_maths else escape(part, quote=False)


def inline_html(cell: Cell, maths: MathsWriter = mathjax) -> str:
    """Prose, or a table's cell, with no paragraph around it."""
    return "".join(_span(part, is_maths, maths) for is_maths, part in cell_spans(cell))


def _row(row: Iterable[Cell], headings: int, maths: MathsWriter) -> str:
    """Its first cells are headings, so that object 2's name is not read as one of its values."""
    cells = [inline_html(cell, maths) for cell in row]
    names = "".join(f"<th>{cell}</th>" for cell in cells[:headings])
    values = "".join(f"<td>{cell}</td>" for cell in cells[headings:])
    return f"<tr>{names}{values}</tr>"


def _block(step: Step, maths: MathsWriter) -> str:
    match step:
        case Text(prose):
            return f"<p>{inline_html(prose, maths)}</p>" if prose else ""
        case Maths(left) if maths is mathml:  # Chromium cannot align a MathML table
            right = "".join(f"<span>{maths(row, True)}</span>" for row in chain_rows(step))
            return f'<div class="chain"><b>{maths(left, True)}</b>{right}</div>'
        case Maths():
            return f"<p>{maths(aligned_latex(step), True)}</p>"
        case Table(header):
            rows = [_row(header, len(header), maths), *(_row(row, 1, maths) for row in step.body)]
            return f"{_TABLE}{''.join(rows)}</table>"


def to_html(steps: Iterable[Step], maths: MathsWriter = mathjax) -> str:
    """A fragment of HTML."""
    return "".join(_block(step, maths) for step in steps)
