"""Each format shows the whole of a step, and keeps a user's text as text."""

import re

import pytest

import proximity as px
from proximity.render.html import mathml, to_html
from proximity.render.latex import to_latex
from proximity.render.markdown import to_markdown
from proximity.working.steps import Maths, Table, Text, first_reveals, literal, reveals

TABLE = Table(("Item", "Count"), (("pens", "3"), ("ink", "4")), footer=("Sum", "7"))


def test_html_has_every_cell_of_a_table():
    cells = re.findall(r"<(t[hd])>([^<]*)<", to_html([TABLE]))
    assert [text for tag, text in cells if tag == "th"] == ["Item", "Count", "pens", "ink", "Sum"]
    assert [text for tag, text in cells if tag == "td"] == ["3", "4", "7"]


def test_mathml_tells_a_sign_from_a_subtraction():
    forms = re.findall(r"<mo([^>]*)>&#x02212;", mathml("x = -1 - (-2)", False))
    assert forms == [' form="prefix"', "", ' form="prefix"']


def test_latex_has_every_row_of_a_table():
    rows = [line for line in to_latex([TABLE]).splitlines() if "&" in line]
    assert rows == [r"Item & Count \\", r"pens & 3 \\", r"ink & 4 \\", r"Sum & 7 \\"]


def test_markdown_has_every_row_of_a_table():
    assert to_markdown([TABLE]).splitlines()[2:] == ["| pens | 3 |", "| ink | 4 |", "| Sum | 7 |"]


def test_a_name_stays_text_in_html():
    assert to_html([Text(literal("<b>R&D</b>"))]) == "<p>&lt;b&gt;R&amp;D&lt;/b&gt;</p>"


def test_a_table_of_gaps_ends_with_the_largest():
    steps = px.supremum.explain(range(20), [0] * 20).steps
    (table,) = (step for step in steps if isinstance(step, Table))
    assert table.footer[0] == "Largest"


def test_a_lecturer_reveals_mahalanobis_in_seven_presses():
    rows = [[2, 3], [10, 7], [3, 2]]
    steps = px.mahalanobis.explain(*rows[:2], data=rows).steps
    assert len(reveals(steps)) == 7
    assert first_reveals(steps, 0) == []
    assert first_reveals(steps, 7) == list(steps)
    assert all(isinstance(first_reveals(steps, count)[-1], Maths | Table) for count in range(1, 7))


@pytest.mark.parametrize("name", ["standardized_euclidean", "gower"])
def test_every_table_that_is_cut_short_says_so(name):
    rows = [list(range(50)), [0] * 50]
    steps = px.MEASURES[name].explain(*rows, data=rows).steps
    assert {step.rows[-1][0] for step in steps if isinstance(step, Table)} == {"10 more"}
