"""Lesson 2: distances between rows of numbers."""

import streamlit as st

from proximity.lessons.comparison import Comparison
from proximity.lessons.distances import lab
from proximity.lessons.distances.picture import move_point, plane_picture
from proximity.lessons.state import LONGEST_CELL
from proximity.ui import figures
from proximity.ui.controls import choice, folded, row, slider, text_box, toggle
from proximity.ui.lesson.page import LessonPage

page = LessonPage(
    lab.LESSON,
    "Distances",
    "Two rows of numbers have a gap in each attribute. A distance combines those gaps into one "
    "number, and the order $\\lambda$ decides how much the largest gap counts.",
)
state, order = page.state, lab.order_text(page.state)
order_binding = page.lab.binding(order, lab.set_order)


def picture(comparison: Comparison) -> None:
    page.picture("plane", plane_picture(state, comparison, concealed=page.concealed), move_point)


with page.left:
    page.grid()
    page.shows(picture)
    if len(state.attributes) > 2 and not state.present:
        with st.container(horizontal=True, wrap=False):
            choice("Plot across", state.attribute_names, page.lab.setting("across"))
            choice("Plot up", state.attribute_names, page.lab.setting("up"))


def covariance() -> None:
    with row(vertical_alignment="bottom"):
        text_box(
            "Σ, or blank to use the data's",
            page.lab.setting("cov"),
            problem=page.problem_if(page.blames("cov")),
            placeholder="such as 0.3 0.2; 0.2 0.3",
        )
        toggle("Whitened view", page.lab.setting("whitened"))


def weights_and_order() -> None:
    """Folded away, except while one of them needs mending."""
    box = None if state.present else folded("Weights, or any λ")
    if box or page.blames("order", "weights"):
        with box or st.container():
            problem = page.problem_if(page.blames("order"))
            if order:
                label = "λ: any number from 0.01, or inf"
                text_box(label, order_binding, longest=LONGEST_CELL, problem=problem)
            if lab.takes_weights(state):
                page.weights()


with page.right:
    page.choose()
    with st.container():  # always there, so that what follows keeps its place
        stops = lab.order_stops(state)
        if stops:
            slider("Order λ", {stop: stop for stop in stops}, order_binding)
        if state.measure == "mahalanobis":
            covariance()
    if order or lab.takes_weights(state):
        weights_and_order()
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
