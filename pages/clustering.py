"""Lesson 4: comparing two clusterings."""

from functools import partial

import streamlit as st

from proximity.lessons.clustering import lab, shuffles
from proximity.lessons.clustering.picture import groups_picture, move_object
from proximity.lessons.comparison import Comparison
from proximity.ui import figures
from proximity.ui.controls import choice, folded, toggle
from proximity.ui.lesson.page import LessonPage
from proximity.ui.lesson.typed_clusterings import type_clusterings
from proximity.ui.noise import noise_rule
from proximity.ui.walkthrough import show_steps

page = LessonPage(
    lab.LESSON,
    "Clustering",
    "Cluster labels are only names, so two clusterings are compared on **pairs of objects**: "
    "together, or apart? The Rand index is simple matching on those pairs.",
)
state = page.state


def picture(comparison: Comparison) -> None:
    table = lab.crossed(state, comparison)
    if state.shuffling and not page.predicting:
        figures.chance(
            shuffles.by_chance(table, state.max_index),
            marked=not page.concealed,
            quiet=state.present,
        )
    else:
        page.picture(
            "groups",
            groups_picture(state, table, concealed=page.concealed),
            move_object,
        )


with page.left:
    page.grid()
    if state.common or isinstance(page.error, lab.ObjectsDifferError):
        toggle("Compare only the objects that are in both", page.lab.setting("common"))
    box = folded("Type groups, labels or a table")
    if box:
        with box:
            page.live(partial(type_clusterings, page.lab), "typed")
    page.shows(picture)

with page.right:
    page.choose(first="Reference x", second="Other y")
    with st.container(horizontal=True, vertical_alignment="bottom"):
        if state.measure == "adjusted_rand" and not state.present:
            choice("Maximum index", lab.MAXIMUM_TITLES, page.lab.setting("max_index"))
        toggle(f"Shuffle y {shuffles.SHUFFLES:,} times", page.lab.setting("shuffling"))
    if not state.present:
        noise_rule(page.lab.setting("noise"), page.lab.setting("noise_as"))
    page.working()


def flow(comparison: Comparison) -> None:
    figures.flow(lab.crossed(state, comparison))


def conventions(comparison: Comparison) -> None:
    show_steps([lab.conventions(lab.crossed(state, comparison))])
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


def notes() -> None:
    st.markdown(
        r"""
**Pairs are bits.** Give each pair of objects a 1 if it is together and a 0 if not. Then Rand is
simple matching, the pair F-score is Dice, and Fowlkes–Mallows (the matching index) is Ochiai.
The $n_{11}$ pairs together in both are the *true positives*.

**Correcting for chance.** Any index can be rescaled so that luck scores 0 and perfection 1:

$$
\frac{\text{index} - \text{expected}}{\text{maximum} - \text{expected}}
$$

**The model of luck.** Keep both clusterings' cluster sizes, and deal the $N$ objects at random.
A cell's count is then *hypergeometric*, like drawing $b_j$ objects from $N$, of which $a_i$ are
marked:

$$
\Pr(c_{ij} = c) = \frac{\binom{a_i}{c} \binom{N - a_i}{b_j - c}}{\binom{N}{b_j}}
$$

So each of the $P_x$ pairs together in $x$ is together in $y$ with chance $P_y / P$, and the
expected $n_{11}$ is $P_x P_y / P$. The adjusted Rand index uses just that.

**Overlap.** Type `1 & 2` in a cell for an object in two clusters, or leave it empty for an object
that one clustering lacks. Pair precision, recall and F-score still apply.
"""
    )


page.finish({"Flow": flow, "Conventions": conventions}, notes)
