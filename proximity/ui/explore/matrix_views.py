"""The ways to look at a whole table under one measure."""

from dataclasses import dataclass
from typing import Any

import streamlit as st

from proximity import MEASURES
from proximity.errors import counted
from proximity.explore import overview
from proximity.explore.choices import matrix_command
from proximity.explore.grouping import class_columns, rows_in_each_class
from proximity.explore.preparing import Prepared, prepare, suited_measures
from proximity.export.spreadsheet import matrix_lines
from proximity.render.markdown import escaped
from proximity.ui import figures
from proximity.ui.controls import KEPT, explained_errors
from proximity.ui.events import digest
from proximity.ui.explore.source import Loaded
from proximity.ui.waiting import remembered
from proximity.ui.walkthrough import show_result, show_steps
from proximity.working.numerals import short
from proximity.working.steps import Table, literal

MOST_DOWNLOADED = 1000


@dataclass(frozen=True)
class Measured:
    """The visitor's table under a measure. `key` changes when either does."""

    loaded: Loaded
    prepared: Prepared
    options: dict[str, Any]
    key: object


def choose_measure(loaded: Loaded, label: str = "Measure", suggestion: int = 0) -> Measured:
    """Measures that suit the column types, with what each did to the data."""
    names = remembered("suited", loaded.key, lambda _: suited_measures(loaded.table))
    titles = {
        name: MEASURES[name].title + " (suggested)" * (k == 0) for k, name in enumerate(names)
    }
    with st.container(horizontal=True, vertical_alignment="bottom"):
        name = st.selectbox(
            label,
            names,
            min(suggestion, len(names) - 1),
            titles.__getitem__,
            key=f"{label}-{digest(names)}",
            width=340,
            **KEPT,
        )
        options: dict[str, Any] = {}
        if name == "minkowski":
            options["order"] = st.number_input(
                "Order λ", 0.1, value=3.0, step=0.5, key=f"order-{label}", width=140, **KEPT
            )
        scales = MEASURES[name].family == "numeric" and "data" not in MEASURES[name].parameters
        standardized = scales and st.toggle(
            "Standardise the columns", key=f"standardize-{label}", **KEPT
        )
    key = loaded.key, name, options, standardized
    prepared = remembered(
        label,
        key,
        lambda _: prepare(
            loaded.table, name, standardized=standardized, asymmetric=loaded.asymmetric, **options
        ),
    )
    st.caption(escaped(" ".join(prepared.notes)))
    return Measured(loaded, prepared, options | {"standardize": standardized or None}, key)


def _overview(measured: Measured) -> overview.Overview:
    waiting = f"Comparing {len(measured.prepared.data):,} rows"
    found = remembered(
        "overview", measured.key, lambda _: overview.overview(measured.prepared), waiting
    )
    if found.undefined:
        why = measured.prepared.measure.why_undefined
        st.info(
            escaped(
                f"Undefined, and drawn as farthest apart: {counted(found.undefined, 'pair')}. {why}"
            )
        )
    return found


def show_map(measured: Measured) -> None:
    """Classical multidimensional scaling."""
    found, loaded = _overview(measured), measured.loaded
    columns = remembered("labels", loaded.key, lambda _: class_columns(loaded.sheet))
    colour = (
        st.selectbox(
            "Mark by", [*columns, ""], format_func=lambda name: name or "Nothing", width=340
        )
        if columns
        else ""
    )
    groups = rows_in_each_class(loaded.sheet, colour, measured.prepared.rows)
    caption = (
        "A map by classical multidimensional scaling: alike objects lie close. Distances on it "
        f"account for {found.fit:.0%} of the variation in the true dissimilarities (r²)."
    )
    figures.map_of(list(map(str, measured.prepared.data.index)), found.places, groups, caption)


def show_heat_map(measured: Measured) -> None:
    """The matrix, ordered so that clusters are blocks."""
    found, prepared = _overview(measured), measured.prepared
    names, size = list(map(str, prepared.data.index[found.shown])), len(prepared.data)
    part = f" It shows {len(names)} evenly spaced rows of the {size:,}." * (len(names) < size)
    caption = (
        f"Rows are ordered by average linkage, so a dark block is a group of alike objects.{part}"
    )
    figures.heat_map(
        names,
        found.heat,
        prepared.measure.title,
        caption,
        similarity=prepared.measure.kind == "similarity",
    )


def show_neighbours(measured: Measured) -> None:
    """One object's nearest neighbours under two measures."""
    overview.check_size(measured.prepared.data)
    other = choose_measure(measured.loaded, "Second measure", suggestion=1)
    names = measured.prepared.data.index
    name = st.selectbox(
        "Nearest to", names, int(names.isin(other.prepared.data.index).argmax()), width=340
    )
    for column, prepared in zip(st.columns(2), (measured.prepared, other.prepared), strict=True):
        with column, explained_errors():
            rows = tuple(
                (literal(n), short(v)) for n, v in overview.neighbours(prepared, name).items()
            )
            show_steps([Table(("Object", prepared.measure.title), rows)])


def show_pair(measured: Measured) -> None:
    """The working for two chosen objects."""
    prepared = measured.prepared
    overview.check_size(prepared.data)
    with st.container(horizontal=True, wrap=False):
        names = [
            st.selectbox(f"Object {letter}", prepared.data.index, k, width=240)
            for k, letter in enumerate("xy")
        ]
    explanation = prepared.measure.explain(*(prepared.data.loc[name] for name in names))
    show_result(prepared.measure.title, list(map(str, names)), explanation.value)
    show_steps(explanation.steps)


def show_download(measured: Measured) -> None:
    """The matrix as CSV, or the command that writes it."""
    loaded, prepared = measured.loaded, measured.prepared

    def as_file() -> bytes:
        return "".join(matrix_lines(list(prepared.data.index), prepared.blocks())).encode(
            "utf-8-sig"
        )

    if len(prepared.data) <= MOST_DOWNLOADED:
        prepared.against_all([0])  # any refusal shows here, and not as a failed download
        st.download_button(
            "Download the matrix as CSV", as_file, "matrix.csv", "text/csv", type="primary"
        )
        st.markdown("Or write it from a shell:")
    else:
        st.markdown(f"Past {MOST_DOWNLOADED:,} rows, write the matrix on your own computer:")
    command = matrix_command(
        loaded.file_name, prepared.measure.name, loaded.options, **measured.options
    )
    st.code(command, language=None, wrap_lines=True)
