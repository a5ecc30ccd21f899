"""What proximity is, and the way to the lessons."""

from functools import partial

import streamlit as st

st.title("How alike are two things?", anchor=False)
st.markdown(
    "Clustering, classifying and recommending all start with that question. Here you change "
    "the data, and the working is redone for your numbers."
)
st.markdown(
    "A **similarity** $s$ is high when two objects are alike, and usually runs from 0 to 1. "
    "A **dissimilarity** $d$ is 0 when they are the same, and grows as they differ. "
    "**Proximity** is the word for either."
)

LESSONS = [
    (
        "attributes",
        "1. Attributes",
        "Compare colours, sizes and prices, each in its own way.",
        r"\lvert x - y \rvert",
    ),
    (
        "distances",
        "2. Distances",
        "Measure between rows of numbers, from Euclid to Mahalanobis.",
        r"\sqrt{\textstyle\sum (x_k - y_k)^2}",
    ),
    (
        "binary",
        "3. Binary",
        "Compare yes/no data, and decide whether shared zeros count.",
        r"n_{11} / (n_{11} + n_{10} + n_{01})",
    ),
    (
        "clustering",
        "4. Clustering",
        "Score two groupings of the same objects, beyond luck.",
        r"\{a, b\}\,\{c\} \text{ or } \{a\}\,\{b, c\}",
    ),
]
for row in (LESSONS[:2], LESSONS[2:]):
    for column, (name, title, summary, formula) in zip(
        st.columns(2, border=True), row, strict=True
    ):
        column.page_link(f"pages/{name}.py", label=f"**{title} →**", width="stretch")
        column.markdown(f"{summary}\n\n${formula}$")

st.header("Go further", anchor=False)
link = partial(st.page_link, width="stretch")
link("pages/practice.py", label="**Practice** with a tutor that finds your slip")
link("pages/explore.py", label="**Explore** your own data")
link("pages/teach.py", label="**Teach** with lecture links and quizzes")
link("pages/reference.py", label="**Reference** for every measure")
st.caption(
    "The lessons follow Penn State's STAT 508, and Ingrid Falk's Perl module Cluster::Similarity "
    "(after Schulte im Walde, 2003)."
)
