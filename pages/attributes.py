"""Lesson 1: one attribute at a time, then all at once."""

import streamlit as st

from proximity import MEASURES
from proximity.lessons.attributes import lab
from proximity.lessons.attributes.picture import curves, move_on_scale, scale_picture
from proximity.lessons.comparison import Comparison
from proximity.lessons.state import ALL_ATTRIBUTES, CellError
from proximity.ui import figures
from proximity.ui.controls import choice, text_box, toggle
from proximity.ui.lesson.page import LessonPage

page = LessonPage(
    lab.LESSON,
    "Attributes",
    "How you compare two values depends on their type. **Nominal** values are equal or not. "
    "**Ordinal** values are some steps apart. **Interval** and **ratio** values have a gap.",
)
state, one_attribute = page.state, page.state.focus != ALL_ATTRIBUTES


def picture(comparison: Comparison) -> None:
    page.picture("scale", scale_picture(state, comparison), move_on_scale)
    figures.d_against_s(*curves(comparison), marked=not page.concealed, quiet=state.present)


with page.left:
    page.grid()
    if one_attribute:
        page.shows(picture)
    else:
        page.weights()


def choose_attribute() -> None:
    attributes = dict(enumerate(state.attribute_names)) | {ALL_ATTRIBUTES: "All at once (Gower)"}
    choice("Attribute", attributes, page.lab.setting("focus"), **page.labels)
    if one_attribute:
        kind = page.lab.binding(state.attributes[state.focus].kind, lab.set_kind)
        choice("Its type", lab.KIND_TITLES, kind, **page.labels)


def scale_settings() -> None:
    kind = state.attributes[state.focus].kind
    if kind == "ordinal":
        text_box(
            "Its levels, from the lowest",
            page.lab.attribute_setting(state.focus, "levels"),
            key=f"levels {state.focus}",
            problem=page.problem_if(page.blames("levels") or isinstance(page.error, CellError)),
            **page.labels,
        )
    elif kind == "interval":
        toggle("Scale the values to 0…1", page.lab.setting("scaled"))


with page.right:
    with st.container(horizontal=True, wrap=False):
        choose_attribute()
    if one_attribute:
        scale_settings()
    page.choose(lab.measure_names(state), lab.measure_name(state))
    page.working()


def notes() -> None:
    rows = [
        ("Nominal", "nominal_dissimilarity", "nominal_similarity"),
        ("Ordinal", "ordinal_dissimilarity", "ordinal_similarity"),
        ("Interval", "interval_dissimilarity", "linear_similarity"),
        ("or ratio", "interval_dissimilarity", "reciprocal_similarity"),
    ]
    lines = (f"| {kind} | ${MEASURES[d].latex}$ | ${MEASURES[s].latex}$ |" for kind, d, s in rows)
    st.markdown("| Type | Dissimilarity | Similarity |\n|---|---|---|\n" + "\n".join(lines))
    st.markdown(
        r"Here $[x \ne y]$ is 1 if the values differ and 0 if not, and the $n$ ordinal levels are "
        "numbered from 0 to $n - 1$. The course calls the two values $p$ and $q$.\n\n"
        "A **ratio** scale has a true zero, as price has. An **interval** scale has none, as with "
        "°C. Only the gap is used here, so the two are compared alike.\n\n"
        "**Gower's dissimilarity** joins attributes of mixed types: scale each one's $d$ to 0…1, "
        "and take the mean. A missing value is left out of that mean. So is a *rare yes/no* "
        "(asymmetric binary) attribute that neither object has. Choose *All at once* to see it."
    )


page.finish({}, notes)
