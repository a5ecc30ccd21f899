"""The measures on the visitor's own data."""

import streamlit as st

from proximity.explore.given import GivenMatrix
from proximity.ui.components import page_sheet
from proximity.ui.controls import bind, segments
from proximity.ui.explore import label_views, matrix_views
from proximity.ui.explore.linking import keep_in_address, open_address
from proximity.ui.explore.measuring import choose_measure
from proximity.ui.explore.reading import Loaded, load_table
from proximity.ui.explore.source import choose_data
from proximity.ui.visit import current_visit
from proximity.ui.waiting import explained_refusals, forget_results


def compare_objects(loaded: Loaded) -> None:
    with choices, explained_refusals("measure"):
        measured = choose_measure(loaded)
        if isinstance(measured.prepared, GivenMatrix):
            matrix_views.show_findings(measured.prepared, measured)
        with results:
            matrix_views.show_views(measured)


def compare_clusterings(loaded: Loaded) -> None:
    with choices, explained_refusals("clusterings"):
        if loaded.origin == "Wine":
            st.markdown(
                "These wines come from three **cultivars**, or kinds of grape. Does k-means find "
                "them? Try it with and without standardising the columns."
            )
        result, key = label_views.choose_clusterings(loaded)
        with results, explained_refusals("agreement"):
            label_views.show_agreement(loaded, result, key)


TASKS = {"Objects": compare_objects, "Clusterings": compare_clusterings}

page_sheet("explore.css")
st.title("Explore", anchor=False)
st.markdown(
    "Try the measures on real data. Choose a sample, or upload or paste a table of your own. "
    "No other visitor can see your table."
)

record = current_visit().explore
table = None
open_address(record)
with explained_refusals("data"):
    file = choose_data()
    if file:
        table = load_table(file)
    else:
        forget_results()
if table:
    choices, right = st.columns([1, 2], gap="medium")
    results = right.container(key="results")
    with choices:
        segments("Compare", {name: name for name in TASKS}, bind(record, "task"))
    TASKS[record.task](table)
keep_in_address(record)
