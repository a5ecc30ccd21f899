"""Steps as LaTeX for slides or notes. It needs the amsmath package."""

from collections.abc import Iterable

from proximity.working.steps import Maths, Step, Table, Text, spans

_ESCAPES = str.maketrans(
    {
        **{sign: "\\" + sign for sign in "#$%&_{}"},
        **{"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"},
        **{"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}", "[": "{[}", "*": "{*}"},
        # The library's own signs that pdfLaTeX has no text glyph for.
        **{"−": "$-$", "λ": r"$\lambda$", "Σ": r"$\Sigma$", "∞": r"$\infty$"},
    }
)


def _inline(prose: str) -> str:
    return "".join(
        f"${part}$" if maths else part.translate(_ESCAPES) for maths, part in spans(prose)
    )


def _block(step: Step) -> str:
    match step:
        case Text(prose):
            return _inline(prose)
        case Maths():
            return f"\\[\n{step.latex}\n\\]"
        case Table(header, rows):
            first, *rest = (" & ".join(map(_inline, row)) + r" \\" for row in (header, *rows))
            opening = rf"\begin{{tabular}}{{l{'r' * (len(header) - 1)}}}"
            return "\n".join([opening, first, r"\hline", *rest, r"\end{tabular}"])


def to_latex(steps: Iterable[Step]) -> str:
    """The body of a document or a slide."""
    return "\n\n".join(map(_block, steps))
