"""Every measure, described from its own definition."""

import streamlit as st

from proximity.export.reference import entry
from proximity.measures import family
from proximity.ui.controls import open_tab
from proximity.ui.walkthrough import show_steps

FAMILIES = {
    "Numeric": (
        "numeric",
        "$x$ and $y$ are rows of $p$ numbers, and $s_k$ is a standard deviation.",
    ),
    "Binary": (
        "binary",
        "$n_{10}$ counts the attributes where $x$ has 1 and $y$ has 0, and so on.",
    ),
    "Clustering": (
        "clustering",
        "The reference $x$ has $k_x$ clusters of sizes $a_i$, and $y$ has $k_y$ of sizes $b_j$. "
        "They share $c_{ij}$ of the $N$ objects. Of all $P$ pairs, $P_x$ are together in $x$, "
        "$P_y$ in $y$, and $n_{11}$ in both. $E$ is a mean over shuffles, and $m$ a chosen cell.",
    ),
    "Attribute": ("attribute", "$x$ and $y$ are single values, or ranks among $n$ levels."),
    "Mixed": (
        "mixed",
        "$d_k$ is an attribute's own dissimilarity from 0 to 1, and $w_k$ its weight.",
    ),
}

st.title("Reference", anchor=False)
st.header("Which measure should I use?", anchor=False)
st.markdown(
    """
| Your data | Start with |
|---|---|
| Numbers in one unit | Euclidean, or Manhattan if there are outliers |
| Numbers in different units | Standardised Euclidean |
| Correlated numbers | Mahalanobis |
| Counts of words, or profiles | Cosine, or Pearson to ignore the level too |
| Yes/no, where both matter | Simple matching |
| Yes/no, where yes is rare | Jaccard |
| Mixed types, or missing values | Gower |
| Two clusterings | Adjusted Rand, or adjusted mutual information if sizes are very unequal |
"""
)

title, tab = open_tab(*FAMILIES, key="family")
name, notation = FAMILIES[title]
with tab:
    st.markdown(notation)
    with st.container(key="cards"):
        for measure in family(name).values():
            with st.container(border=True):
                st.markdown(f"### {measure.title}\n\n`proximity.{measure.name}`")
                show_steps(entry(measure))
