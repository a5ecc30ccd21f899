"""Steps as LaTeX for slides or notes. It needs the amsmath package."""

from collections.abc import Iterable

from proximity.render.maths import aligned_latex, cell_spans
from proximity.working.steps import Cell, Maths, Step, Table, Text

_SPELLED_OUT = {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "[": "{[}",
    "*": "{*}",
}
# The library's own signs that pdfLaTeX has no text glyph for.
_AS_MATHS = {"−": "$-$", "λ": r"$\lambda$", "Σ": r"$\Sigma$", "∞": r"$\infty$"}
_ESCAPES = str.maketrans({sign: "\\" + sign for sign in "#$%&_{}"} | _SPELLED_OUT | _AS_MATHS)


def _inline(cell: Cell) -> str:
    return "".join(
        f"${part}$" if maths else part.translate(_ESCAPES) for maths, part in cell_spans(cell)
    )


def _block(step: Step) -> str:
    match step:
        case Text(prose):
            return _inline(prose)
        case Maths():
            return f"\\[\n{aligned_latex(step)}\n\\]"
        case Table(header):
            first, *rest = (" & ".join(map(_inline, row)) + r" \\" for row in (header, *step.body))
            opening = rf"\begin{{tabular}}{{l{'r' * (len(header) - 1)}}}"
            return "\n".join([opening, first, r"\hline", *rest, r"\end{tabular}"])


def to_latex(steps: Iterable[Step]) -> str:
    """The body of a document or a slide."""
    return "\n\n".join(map(_block, steps))
