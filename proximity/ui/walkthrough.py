"""Working, results and matrices on the screen."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from html import escape

import numpy as np
import streamlit as st

from proximity.lessons.comparison import Comparison
from proximity.render.latex import to_latex
from proximity.render.markdown import escaped, to_markdown
from proximity.ui.marks import MARKED
from proximity.working.numerals import short
from proximity.working.steps import Cell, Step, Table

BETWEEN_PRESSES = "\n\n---\n\n"  # a rule, by which `browser/fitting.js` knows the latest press


def show_steps(steps: Iterable[Step]) -> None:
    """Any steps, as one element."""
    st.markdown(to_markdown(steps))


def _with_breaks(name: Cell) -> Cell:
    """A name such as total_phenols may wrap after its underscore. Maths is left alone."""
    if isinstance(name, str) and "$" not in name:
        return name.replace("_", "_\N{ZERO WIDTH SPACE}")
    return name


def show_steps_of_a_file(steps: Iterable[Step]) -> None:
    """Steps whose tables have a row for each column of a file, however long its name is."""

    def wrappable(table: Table) -> Table:
        rows = tuple((_with_breaks(name), *cells) for name, *cells in table.rows)
        return replace(table, rows=rows)

    with st.container(key="file-steps"):
        show_steps(wrappable(step) if isinstance(step, Table) else step for step in steps)


def show_working(steps: Iterable[Step]) -> None:
    """Steps in which x, y and the four counts have the same marks as in the picture."""
    st.markdown(to_markdown(steps, MARKED))


def show_reveals(groups: Iterable[Sequence[Step]]) -> None:
    """Working, with each group as one press of a clicker."""
    st.markdown(BETWEEN_PRESSES.join(to_markdown(steps, MARKED) for steps in groups))


def _show_bar(label: str, value: float | None) -> None:
    text = "?" if value is None else short(value)
    st.html(f'<div class="result" role="status"><span>{label}</span><b>{text}</b></div>')


def show_number(title: str, value: float | None) -> None:
    """A number, large. None hides it."""
    _show_bar(escape(title), value)


def show_result(title: str, names: Sequence[str], value: float | None) -> None:
    """The number for two objects, large, with the marks that they have in the picture."""
    x, y = map(escape, names)
    pair = f'<span class="pair"><i class="of-x">{x}</i> and <i class="of-y">{y}</i></span>'
    _show_bar(f"{escape(title)}, {pair}", value)


def show_matrix(comparison: Comparison) -> None:
    """All pairs, shaded by how alike they are. Plain HTML costs far less than a styled frame."""
    matrix, names = comparison.matrix, [escape(name) for name in comparison.names]
    alike = matrix if comparison.measure.kind == "similarity" else -matrix
    finite = alike[np.isfinite(alike)].tolist() or [0]
    lowest = min(finite)
    span = (max(finite) - lowest) or 1

    def cell(i: int, j: int) -> str:
        shade = 0.04 + 0.36 * (alike[i, j] - lowest) / span if math.isfinite(matrix[i, j]) else 0
        chosen = ' class="chosen"' if (i, j) == (comparison.x, comparison.y) else ""
        return (
            f'<td{chosen} style="background:rgb(60 140 210/{shade:.2f})">{short(matrix[i, j])}</td>'
        )

    header = "".join(f'<th scope="col">{name}</th>' for name in names)
    rows = "".join(
        f'<tr><th scope="row">{name}</th>{"".join(cell(i, j) for j in range(len(names)))}</tr>'
        for i, name in enumerate(names)
    )
    why = f" {comparison.measure.why_undefined}" if np.isnan(matrix).any() else ""
    caption = escape(f"{comparison.title}. The stronger the blue, the more alike the two are.{why}")
    st.html(
        f'<div class="matrix" tabindex="0" role="region" aria-label="All pairs"><table>'
        f"<caption>{caption}</caption><tr><td></td>{header}</tr>{rows}</table></div>"
    )


def show_properties(comparison: Comparison) -> None:
    """The course's properties, checked on this data."""
    findings = comparison.findings()
    for finding in findings:
        verdict = "✓ **Holds.**" if finding.holds else "✗ **Fails.**"
        st.markdown(f"{verdict} {escaped(finding.statement)} {escaped(finding.detail)}")
    if np.isnan(comparison.matrix).any():
        why = comparison.measure.why_undefined
        st.caption(escaped(f"Some pairs have no value, so they could not be checked. {why}"))
    st.caption(
        "These rules were checked on all of these objects. One failure proves that the "
        "measure breaks a rule. A rule that holds here might still fail on other data."
        if findings
        else "These rules can be checked only if each clustering puts every object in one cluster."
    )


def show_copies(comparison: Comparison) -> None:
    """Code that reproduces the result, and the working for slides."""
    steps = comparison.explanation.steps
    texts = comparison.code() | {"LaTeX": to_latex(steps), "Markdown": to_markdown(steps)}
    chosen = st.segmented_control("Copy as", list(texts), default="Python", required=True)
    st.code(texts[chosen], language=chosen.lower(), wrap_lines=True)
