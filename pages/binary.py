"""Lesson 3: coefficients for yes/no attributes."""

from functools import partial

import streamlit as st

from proximity.lessons.binary import lab
from proximity.lessons.binary.picture import bits_picture, every_coefficient, flip_bit
from proximity.lessons.comparison import Comparison
from proximity.lessons.state import CellError, State
from proximity.ui import figures
from proximity.ui.controls import complain, row, slider, text_box
from proximity.ui.lesson.page import LessonPage

page = LessonPage(
    lab.LESSON,
    "Binary",
    "When every attribute is 1 or 0, four counts say everything about two objects. The question "
    "is whether a shared 0 is agreement: **simple matching** says yes, and **Jaccard** says no.",
)
state = page.state


def picture(comparison: Comparison) -> None:
    page.picture("bits", bits_picture(state, comparison, concealed=page.concealed), flip_bit)


def type_x(changed: State, text: str) -> None:
    lab.type_bits(changed, changed.x, text)


def type_y(changed: State, text: str) -> None:
    lab.type_bits(changed, changed.y, text)


def bit_strings(problem: str) -> None:
    with row(wrap=False):
        text_box("Bits of x", page.lab.binding(lab.bit_string(state, state.x), type_x))
        text_box("Bits of y", page.lab.binding(lab.bit_string(state, state.y), type_y))
        if problem:
            complain(problem)


with page.left:
    page.grid()
    page.shows(picture)
    stops = {count: str(count) for count in sorted({*lab.ZERO_STOPS, state.zeros})}
    slider("Append shared zeros", stops, page.lab.setting("zeros"))

with page.right:
    page.choose()
    if not state.present:
        is_in_a_box = isinstance(page.error, CellError) and page.error.row in (state.x, state.y)
        page.live(partial(bit_strings, page.problem_if(is_in_a_box)), "bit-strings")
    page.working()


def side_by_side(comparison: Comparison) -> None:
    figures.coefficient_bars(every_coefficient(comparison), comparison.measure.title)


def notes() -> None:
    st.markdown(
        """
| Count | $y = 1$ | $y = 0$ |
|---|---|---|
| $x = 1$ | $n_{11}$ | $n_{10}$ |
| $x = 0$ | $n_{01}$ | $n_{00}$ |

The course calls the two objects $p$ and $q$.

**Symmetric attributes** have two equally telling values, like true/false answers. A shared 0 is
real agreement, so use simple matching.

**Asymmetric attributes** record something rare, like a purchase or a symptom. Almost any two
people share thousands of things that they did not buy, so use Jaccard.

Books and libraries disagree on the names of the other coefficients. Go by the formula.
"""
    )


page.finish({"Side by side": side_by_side}, notes)
