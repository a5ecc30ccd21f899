"""Lesson 2: distances between rows of numbers."""

from functools import partial

import streamlit as st

from proximity.lessons.comparison import Comparison
from proximity.lessons.distances import lab
from proximity.lessons.distances.picture import move_point, plane_picture
from proximity.lessons.state import LONGEST_CELL
from proximity.ui import figures
from proximity.ui.controls import Binding, bind, choice, folded, row, slider, text_box, toggle
from proximity.ui.lesson.page import LessonPage

page = LessonPage(
    lab.LESSON,
    "Distances",
    "Two rows of numbers have a gap in each attribute. A distance combines those gaps into one "
    "number, and the order $\\lambda$ decides how much the largest gap counts.",
)
state, order = page.state, lab.order_text(page.state)
set_order = partial(lab.set_order, state)


def picture(comparison: Comparison) -> None:
    page.picture("plane", plane_picture(state, comparison, concealed=page.concealed), move_point)


with page.left:
    page.grid()
    page.shows(picture)
    if len(state.attributes) > 2 and not state.present:
        with st.container(horizontal=True, wrap=False):
            choice("Plot across", state.attribute_names, bind(state, "across"))
            choice("Plot up", state.attribute_names, bind(state, "up"))

with page.right:
    page.choose()
    if stops := lab.order_stops(state):
        slider("Order λ", {stop: stop for stop in stops}, Binding(order, set_order))
    if state.measure == "mahalanobis":
        with row(vertical_alignment="bottom"):
            label, example = "Σ, or blank to use the data's", "0.3 0.2; 0.2 0.3"
            text_box(label, bind(state, "cov"), placeholder=f"such as {example}")
            toggle("Whitened view", bind(state, "whitened"))
    if order and not state.present and (box := folded("Weights, or any λ")):
        with box:
            label = "λ: any number from 0.01, or inf"
            text_box(label, Binding(order, set_order), longest=LONGEST_CELL)
            page.weights()
    page.working()


def as_order_grows(comparison: Comparison) -> None:
    figures.distance_by_order(comparison.names[comparison.x], *lab.as_order_grows(comparison))


def notes() -> None:
    st.markdown(
        r"""
**One family.** The Minkowski distance of order $\lambda$ is Manhattan at $\lambda = 1$, Euclidean
at $\lambda = 2$, and the supremum as $\lambda \to \infty$. The order is your choice. It is not the
dimension $p$, which is how many attributes the data has.

**Metrics.** A distance is a metric if it is positive between different objects and 0 between equal
ones, is the same in both directions, and is never shortened by a detour. Minkowski is one for
$\lambda \ge 1$.

**Units.** An attribute with large numbers drowns the others. Standardising divides each gap by
that attribute's standard deviation. It is weighted Euclidean distance with $w_k = 1/s_k^2$.

**Correlation.** Two correlated attributes say the same thing twice. The Mahalanobis distance
allows for that with the inverse of the covariance matrix $\Sigma$. It is Euclidean distance after
*whitening*, which stretches the cloud of objects until it is round. From data, it needs more
objects than attributes.
"""
    )


page.finish({"As λ grows": as_order_grows}, notes)
