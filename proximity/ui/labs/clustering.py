"""The Lab of lesson 4: comparing two clusterings."""

from functools import partial

import streamlit as st

from proximity.lessons.clustering import lab, shuffles
from proximity.lessons.clustering.mosaic import fits_a_mosaic
from proximity.lessons.comparison import Comparison
from proximity.measures.clustering.family import PairMeasure
from proximity.ui import charts, pictures
from proximity.ui.controls import choice, folded, toggle
from proximity.ui.lesson.page import LessonPage
from proximity.ui.lesson.typed_clusterings import type_clusterings
from proximity.ui.noise import noise_rule
from proximity.ui.walkthrough import show_steps

LEAD = (
    "Cluster labels are only names, so a measure asks which objects are grouped together. Some "
    "measures count **pairs of objects**. Others ask how much one label tells you about the other."
)


def _picture(page: LessonPage, comparison: Comparison) -> None:
    state, concealed = page.state, page.concealed
    table = lab.crossed(state, comparison)
    if state.shuffling:
        charts.show_shuffles(table, state.max_index, concealed=concealed)
    elif isinstance(comparison.measure, PairMeasure):
        pictures.show_groups(state, comparison, page.lab.do, concealed=concealed)
    else:
        pictures.show_groups(state, comparison, page.lab.do, pairs=False, meters=False)
        if fits_a_mosaic(table):
            charts.show_mosaic(table)


def _conventions(page: LessonPage, comparison: Comparison) -> None:
    show_steps([lab.conventions(lab.crossed(page.state, comparison))])
    st.markdown(
        r"""
The Perl module Cluster::Similarity differs from the usual definitions in three ways.

**Adjusted Rand.** Its maximum is the smaller of the two pair counts, since no more pairs than that
can be together in both. Then merely splitting clusters can score 1. Hubert and Arabie, R and
scikit-learn take the mean of the two, so only equal clusterings do.

**Mutual information.** It follows Strehl, and divides by $\ln(k_x k_y)$, for $k_x$ and $k_y$
clusters. That bounds it, but equal clusterings get at most 0.5.

**Tables.** It prints the reference in columns. Here the reference is always in rows.
"""
    )


def show_clustering_lab() -> None:
    """The page with every control."""
    page = LessonPage(lab.LESSON, "Clustering", LEAD)
    state = page.state
    with page.left:
        page.grid()
        if state.common or isinstance(page.error, lab.ObjectsDifferError):
            toggle("Compare only the objects that are in both", page.lab.setting("common"))
        box = folded("Type groups, labels or a table")
        if box:
            with box:
                page.live(partial(type_clusterings, page.lab), "typed")
        page.shows(partial(_picture, page))
    with page.right:
        page.choose(first="Reference x", second="Other y")
        with st.container(horizontal=True, vertical_alignment="bottom"):
            if state.measure == "adjusted_rand" and not state.present:
                choice("Maximum index", lab.MAXIMUM_TITLES, page.lab.setting("max_index"))
            toggle(f"Shuffle y {shuffles.SHUFFLES:,} times", page.lab.setting("shuffling"))
        if not state.present:
            noise_rule(page.lab.setting("noise"), page.lab.setting("noise_as"))
        page.working()
    page.finish({"Conventions": partial(_conventions, page)})
