"""Compare a column of labels with another, or with clusters found in the data."""

from typing import Any

import streamlit as st

from proximity import MEASURES
from proximity.explore.grouping import (
    METHODS,
    Agreement,
    agreement,
    class_columns,
    find_clusters,
    label_column,
)
from proximity.lessons.clustering.lab import NOISE_TITLES
from proximity.render.markdown import escaped
from proximity.ui.controls import KEPT
from proximity.ui.explore.source import Loaded
from proximity.ui.waiting import remembered
from proximity.ui.walkthrough import show_result, show_steps
from proximity.working.numerals import short
from proximity.working.steps import Table

_MOST_CELLS_WORKED = 400
_MOST_ROWS_WORKED = 50_000


def _found_clusters(loaded: Loaded, method: str, reference: str) -> tuple[Any, object]:
    classes = len(set(loaded.sheet.columns[reference]))
    with st.container(horizontal=True, vertical_alignment="bottom"):
        count = st.number_input("Clusters", 2, 50, min(max(classes, 2), 50), width=140)
        standardized = st.toggle("Standardise the columns", key="standardize-clusters", **KEPT)
    key = loaded.key, method, reference, count, standardized
    table = loaded.table.drop(columns=reference, errors="ignore")
    labels, notes = remembered(
        "clusters",
        key,
        lambda _: find_clusters(table, method, count, standardized=standardized),
        "Clustering",
    )
    st.caption(escaped(" ".join(notes)))
    return labels, key


def choose_clusterings(loaded: Loaded) -> tuple[Agreement, list[str], dict[str, Any]]:
    """Two clusterings of the rows: how they agree, their names, and the rule for noise."""
    columns = remembered(
        "label-columns",
        loaded.key,
        lambda _: list(dict.fromkeys([*class_columns(loaded.sheet), *loaded.sheet.columns])),
    )
    with st.container():
        reference = st.selectbox("Reference x", columns)
        others = [f"Column: {name}" for name in columns if name != reference]
        has_numbers = (
            not loaded.table.drop(columns=reference, errors="ignore")
            .select_dtypes(["number", "boolean"])
            .empty
        )
        methods = list(METHODS) if has_numbers and len(others) > 1 else []
        other = st.selectbox("Other y", list(dict.fromkeys([*methods, *others, *METHODS])))
    found, key = _found_clusters(loaded, other, reference) if other in METHODS else (None, other)
    with st.expander("Noise"), st.container(horizontal=True, wrap=False):
        noise = {
            "noise": st.text_input("Objects labelled", "-1"),
            "noise_as": st.selectbox(
                "count as", NOISE_TITLES, format_func=NOISE_TITLES.__getitem__
            ),
        }

    def compare(_: object) -> Any:
        second = (
            label_column(loaded.sheet, other.removeprefix("Column: ")) if found is None else found
        )
        return agreement(label_column(loaded.sheet, reference), second, **noise)

    result = remembered("agreement", (loaded.key, reference, key, noise), compare, "Comparing")
    if result.note:
        st.caption(result.note)
    return result, [reference, other.removeprefix("Column: ")], noise


def show_agreement(result: Agreement, names: list[str], noise: dict[str, Any]) -> None:
    """One measure with its working, and all of them one click away."""
    titles = {name: MEASURES[name].title for name in result.scores}
    measure = MEASURES[st.selectbox("Measure", titles, 1, titles.__getitem__)]
    show_result(measure.title, names, result.scores[measure.name])
    with st.expander("All the measures"):
        rows = tuple((titles[name], short(value)) for name, value in result.scores.items())
        show_steps([Table(("Measure", "Value"), rows)])
    if len(result.table.cells) <= _MOST_CELLS_WORKED and len(result.x) <= _MOST_ROWS_WORKED:
        show_steps(measure.explain(result.x, result.y, names=names, **noise).steps)
