"""The measures on the visitor's own data."""

import streamlit as st

from proximity.explore.overview import MOST_MATRIX_ROWS
from proximity.ui.controls import KEPT, explained_errors, open_tab
from proximity.ui.explore import label_views, matrix_views
from proximity.ui.explore.source import load_table
from proximity.ui.visit import current_visit

VIEWS = {
    "Map": matrix_views.show_map,
    "Heat map": matrix_views.show_heat_map,
    "Neighbours": matrix_views.show_neighbours,
    "Working": matrix_views.show_pair,
    "Download": matrix_views.show_download,
}

st.title("Explore", anchor=False)
st.markdown(
    f"Try the measures on real data: up to {MOST_MATRIX_ROWS:,} objects, or a million labels. "
    "Your data stays in this visit, and nobody else sees it."
)

with explained_errors():
    if loaded := load_table():
        choices, view = st.columns([1, 2], gap="medium")
        tasks = ["Objects", "Clusterings"]
        if (
            choices.segmented_control(
                "Compare",
                tasks,
                default=tasks[0],
                required=True,
                key="task",
                **KEPT,
            )
            == tasks[0]
        ):
            with choices:
                measured = matrix_views.choose_measure(loaded)
            with view:
                title, tab = open_tab(*VIEWS, key="view")
            with tab, explained_errors():
                VIEWS[title](measured)
        else:
            if current_visit().explore.origin == "Wine":
                choices.markdown("Does k-means find the cultivars? Try it raw, then standardised.")
            with choices:
                pair = label_views.choose_clusterings(loaded)
            with view:
                label_views.show_agreement(*pair)
