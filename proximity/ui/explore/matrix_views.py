"""The ways to look at a whole table under one measure."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st

from proximity.errors import counted
from proximity.explore import overview
from proximity.explore.accuracy import NeighbourAccuracy, neighbour_accuracy
from proximity.explore.agreement import class_columns, label_column, rows_in_each_class
from proximity.explore.choices import matrix_command
from proximity.explore.dendrogram import dendrogram_of
from proximity.explore.given import GivenMatrix
from proximity.explore.overview import Proximities, object_names
from proximity.explore.preparing import Prepared, bytes_for_preparing
from proximity.export.spreadsheet import matrix_lines
from proximity.measures.tiles import Watcher, watched
from proximity.render.markdown import escaped
from proximity.ui import charts
from proximity.ui.controls import bind, open_tab, row, tabs_key
from proximity.ui.downloads import download_button
from proximity.ui.explore import plots
from proximity.ui.explore.measuring import Measured, choose_measure, pick, prepared_table
from proximity.ui.visit import current_visit
from proximity.ui.waiting import explained_refusals, remembered
from proximity.ui.walkthrough import show_result, show_steps, show_steps_of_a_file
from proximity.working.steps import Table, literal

MOST_DOWNLOADED = 1000
_VIEW_TABS = "view"
_BYTES_A_DOWNLOADED_CELL = 80  # as a number, as text, and encoded for the browser


def _pick_object(measured: Measured, label: str, field: str, otherwise: str, **layout: Any) -> str:
    titles = {name: name for name in object_names(measured.prepared)}
    return pick(measured.loaded, label, titles, bind(measured.choices, field), otherwise, **layout)


def _sparse_rows_left_out(prepared: Prepared, key: object, slot: str) -> Prepared:
    overview.check_size(prepared.data)
    rest, note = remembered(slot, key, lambda _: prepared.without_sparse_rows())
    with st.container():  # so that what follows keeps its place
        if note:
            st.caption(escaped(note))
    return rest


def _without_sparse_rows(measured: Measured, slot: str = "sparse rows") -> Measured:
    """For a view of who is near whom. The working and the download keep every row."""
    prepared = measured.prepared
    if isinstance(prepared, GivenMatrix):
        overview.check_size(prepared.data)
        return measured
    return replace(measured, prepared=_sparse_rows_left_out(prepared, measured.key, slot))


def _overview(measured: Measured) -> overview.Overview:
    prepared = measured.prepared
    found = remembered(
        "overview",
        measured.key,
        partial(overview.overview, prepared),
        f"Comparing {counted(len(prepared.data), 'row')}",
        overview.bytes_for_matrix(prepared.data),
    )
    if found.undefined:
        pairs = counted(found.undefined, "pair")
        st.info(
            escaped(f"Undefined, and drawn as farthest apart: {pairs}. {prepared.why_undefined}")
        )
    return found


def show_map(measured: Measured) -> None:
    """Classical multidimensional scaling."""
    st.markdown("Each dot is one object. Objects that are alike are drawn close together.")
    measured = _without_sparse_rows(measured)
    loaded, prepared = measured.loaded, measured.prepared
    columns = remembered("class columns", loaded.key, lambda _: class_columns(loaded.sheet))
    marks = ""
    if columns:
        titles = {name: name for name in columns} | {"": "(nothing)"}
        binding = bind(measured.choices, "marked_by")
        marks = pick(loaded, "Mark by", titles, binding, columns[0], width=340)
    found = _overview(measured)
    caption = (
        "This map is made by classical multidimensional scaling. The distances on it account for "
        f"{found.fit:.0%} of the variation in the true dissimilarities (r²)."
    )
    groups = rows_in_each_class(loaded.sheet, marks, prepared.rows)
    plots.map_of(object_names(prepared), found.places, groups, caption)


def show_heat_map(measured: Measured) -> None:
    """The matrix, ordered so that clusters are blocks."""
    st.markdown("Each cell compares two objects. The darker it is, the more alike they are.")
    measured = _without_sparse_rows(measured)
    found, prepared = _overview(measured), measured.prepared
    every_name = object_names(prepared)
    names = [every_name[position] for position in found.shown]
    caption = "Rows are ordered by average linkage, so a dark block is a group of alike objects."
    if len(names) < len(every_name):
        caption += f" It shows {len(names)} evenly spaced rows of the {len(every_name):,}."
    plots.heat_map(names, found.heat, prepared.title, caption, is_similarity=prepared.is_similarity)


def _list_neighbours(measured: Measured, name: str, slot: str) -> None:
    prepared = measured.prepared
    nearest = remembered(
        slot,
        (measured.key, name),
        lambda _: overview.neighbours(prepared, name),
        "Finding the nearest",
        bytes_for_preparing(prepared.data),
    )
    values = overview.told_apart(list(nearest.values()))
    rows = tuple(zip(map(literal, nearest), values, strict=True))
    show_steps([Table(("Object", measured.title), rows)])


def show_neighbours(measured: Measured) -> None:
    """One object's nearest neighbours, under a second measure too unless they are given."""
    st.markdown("An object's **nearest neighbours** are the objects that are most like it.")
    first = measured.prepared
    measured = _without_sparse_rows(measured)
    lists = {"first neighbours": measured}
    if isinstance(first, Prepared):
        # If the second measure cannot be used, the first one's list still shows.
        with st.container(), explained_refusals("second measure"):
            second = choose_measure(measured.loaded, beside=first)
            lists["second neighbours"] = _without_sparse_rows(second, "second sparse rows")
    names = object_names(measured.prepared)
    in_every_list = set(names)
    for each in lists.values():
        in_every_list &= set(object_names(each.prepared))
    usual = next((name for name in names if name in in_every_list), names[0])
    name = _pick_object(measured, "Nearest to", "nearest_to", usual, width=340)
    for column, (slot, each) in zip(st.columns(len(lists)), lists.items(), strict=True):
        with column, explained_refusals(slot):
            _list_neighbours(each, name, slot)


def show_guesses(prepared: Prepared, measured: Measured) -> None:
    """Nearest-neighbour accuracy. The column that is guessed takes no part in the measure."""
    loaded = measured.loaded
    overview.check_size(prepared.data)
    likely = remembered("class columns", loaded.key, lambda _: class_columns(loaded.sheet))
    titles = {name: name for name in [*likely, *loaded.sheet.columns]}
    st.markdown(
        "Take each row in turn, hide its class, and copy the class of its nearest neighbour. "
        "The **accuracy** is the share of these guesses that are right."
    )
    binding = bind(measured.choices, "classes_in")
    column = pick(loaded, "The class is in", titles, binding, next(iter(titles)), width=340)
    others, key = prepared, measured.key
    if column in prepared.data.columns:
        name = prepared.measure.name
        others, key = prepared_table(loaded, "guessed", name, without=column, **measured.options)
        st.caption("That column is left out of the measure here, since it holds the answers.")

    def work(watcher: Watcher) -> NeighbourAccuracy:
        return neighbour_accuracy(others, label_column(loaded.sheet, column), watcher)

    size = overview.bytes_for_matrix(others.data)
    charts.show_accuracy(remembered("accuracy", (key, column), work, "Guessing", size))


def show_dendrogram(prepared: Prepared, measured: Measured) -> None:
    """The rows, joined into ever larger groups."""
    st.markdown(
        "Join the two rows that are most alike, and then keep joining the two groups that are "
        "most alike on average. The tree that records this is a **dendrogram**."
    )
    rest = _sparse_rows_left_out(prepared, measured.key, "sparse rows")
    size = bytes_for_preparing(rest.data)
    tree = remembered("tree", measured.key, lambda _: dendrogram_of(rest), "Joining", size)
    charts.show_tree(tree)


def show_pair(prepared: Prepared, measured: Measured) -> None:
    """The working for two chosen objects."""
    overview.check_size(prepared.data)
    names = object_names(prepared)
    with row(wrap=False, width=500):
        pair = [
            _pick_object(measured, "Object x", "x", names[0]),
            _pick_object(measured, "Object y", "y", names[1]),
        ]
    x, y = (prepared.data.iloc[names.index(name)] for name in pair)
    explanation = remembered("pair", (measured.key, pair), lambda _: prepared.measure.explain(x, y))
    show_result(prepared.title, pair, explanation.value)
    show_steps_of_a_file(explanation.steps)


def show_findings(given: GivenMatrix, measured: Measured) -> None:
    """Whether a ready-made matrix is a metric."""
    overview.check_size(given.data)
    findings = remembered("findings", measured.key, lambda _: given.findings(), "Checking")
    with st.container(gap="xsmall"):
        if all(finding.holds for finding in findings):
            st.markdown("These distances have all three properties of a **metric**.")
        else:
            st.markdown("These distances are **not a metric**, so no map can show them exactly.")
        for finding in findings:
            verdict = "✓ **Holds.**" if finding.holds else "✗ **Fails.**"
            st.caption(f"{verdict} {escaped(finding.statement)} {escaped(finding.detail)}")


def _as_csv(prepared: Proximities, watcher: Watcher) -> bytes:
    lines, names = [], object_names(prepared)
    with watched(lambda share: watcher(share / 2)):
        blocks = list(prepared.blocks())
    for done, line in enumerate(matrix_lines(names, blocks)):
        watcher(0.5 + done / len(names) / 2)
        lines.append(line)
    return "".join(lines).encode("utf-8-sig")


def _matrix_file(measured: Measured) -> tuple[str, bytes]:
    data = measured.prepared.data
    size = _BYTES_A_DOWNLOADED_CELL * len(data) ** 2 + bytes_for_preparing(data)
    work = partial(_as_csv, measured.prepared)
    return "matrix.csv", remembered("download", measured.key, work, "Writing the matrix", size)


def _show_command(prepared: Prepared, measured: Measured) -> None:
    loaded, file = measured.loaded, measured.loaded.file
    name = prepared.measure.name
    command = matrix_command(file.name, name, loaded.options, **measured.shell_options)
    st.code(command, language=None, wrap_lines=True)
    if loaded.origin != "Upload":
        download_button(f"Save {file.name} for this command", lambda: (file.name, file.as_bytes()))


def show_download(measured: Measured) -> None:
    """The matrix as CSV, and the command that writes it."""
    prepared = measured.prepared
    if isinstance(prepared, GivenMatrix):
        overview.check_size(prepared.data)
    can_download = len(prepared.data) <= MOST_DOWNLOADED
    if can_download:
        with st.container():
            make = partial(_matrix_file, measured)
            download_button("Download the matrix as CSV", make, type="primary")
    if isinstance(prepared, Prepared):
        too_many = f"Past {MOST_DOWNLOADED:,} rows, write the matrix on your own computer:"
        st.markdown("Or make the file on your own computer:" if can_download else too_many)
        _show_command(prepared, measured)


def show_views(measured: Measured) -> None:
    """The tabs, of which only the open one is computed. A ready-made matrix has no working."""
    views: dict[str, Callable[[Measured], None]] = {
        "Map": show_map,
        "Heat map": show_heat_map,
        "Neighbours": show_neighbours,
    }
    if isinstance(measured.prepared, Prepared):
        views["Accuracy"] = partial(show_guesses, measured.prepared)
        views["Dendrogram"] = partial(show_dendrogram, measured.prepared)
        views["Working"] = partial(show_pair, measured.prepared)
    views["Download"] = show_download
    record = current_visit().explore
    # Tabs that were hidden have forgotten which was open.
    were_hidden = tabs_key(_VIEW_TABS) not in st.session_state
    must_follow = were_hidden or record.view != record.view_drawn
    opens = record.view if must_follow and record.view in views else ""
    record.view, tab = open_tab(*views, key=_VIEW_TABS, opens=opens)
    record.view_drawn = record.view
    with tab, explained_refusals("view"):
        views[record.view](measured)
