"""Get a table from the visitor, show how it was read, and let them correct that.

Everything is kept in the visitor's own session, never in a shared cache, and goes when it ends.
"""

import io
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import pandas as pd
import streamlit as st

from proximity.errors import counted
from proximity.explore.choices import chosen_table
from proximity.render.markdown import escaped
from proximity.tables.guessing import guess_type
from proximity.tables.labels import levels_in
from proximity.tables.options import ColumnType, ReadingOptions
from proximity.tables.samples import SAMPLES
from proximity.tables.sheet import Sheet, read_sheet
from proximity.ui.controls import KEPT, bind, guess_or_choose
from proximity.ui.events import digest
from proximity.ui.records.explore import ReadingChoices
from proximity.ui.visit import current_visit
from proximity.ui.waiting import forget_results, remembered

TYPE_WORDS = {
    "Number": "interval",
    "Nominal": "nominal",
    "Ordinal": "ordinal",
    "Yes/no": "binary",
    "Rare yes/no": "asymmetric",
    "Label only": "ignore",
}
_TYPE_TITLES = {word: title for title, word in TYPE_WORDS.items()}
_LONGEST_PASTE = 2_000_000


@dataclass(frozen=True)
class Loaded:
    """A table, and everything that the visitor said about it. `key` changes when any of it does."""

    key: str
    file_name: str
    sheet: Sheet
    table: pd.DataFrame
    asymmetric: list[str]
    options: ReadingOptions


def _keep_upload() -> None:
    current_visit().explore.upload = st.session_state["uploader"]


def _source() -> tuple[str, str, Callable[[], Any], dict[str, str]] | None:
    """A key, a file name, how to open it, and any types that are known."""
    sources = [*SAMPLES, "Upload", "Paste"]
    origin = st.segmented_control(
        "Data",
        sources,
        default=sources[0],
        required=True,
        key="origin",
        size="small",
        **KEPT,
    )
    current_visit().explore.origin = origin
    if sample := SAMPLES.get(origin):
        st.caption(sample.credit)
        return (
            origin,
            str(sample.path.name),
            lambda: sample.path,
            dict.fromkeys(sample.labels, "ignore"),
        )
    if origin == "Upload":
        label = "A CSV, text, xlsx or ods file, with one object a row"
        showing = st.file_uploader(label, key="uploader", on_change=_keep_upload)
        if not (file := current_visit().explore.upload):
            return None
        if not showing:  # the uploader forgets its file when it is hidden
            st.caption(escaped(f"Using {file.name}."))
        return file.file_id, file.name, lambda: io.BytesIO(file.getvalue()), {}
    label = "Cells from a spreadsheet, with one object a row"
    with st.form("paste", border=False):
        text = st.text_area(label, key="explore-paste", max_chars=_LONGEST_PASTE, **KEPT)
        st.form_submit_button("Read these cells", type="primary")
    return (digest(text), "data.csv", lambda: io.StringIO(text), {}) if text.strip() else None


def _column_words(sheet: Sheet, key: str, known: dict[str, str]) -> dict[str, ColumnType]:
    """Let the visitor set each column's type. Only their choices are returned, not the guesses."""
    guesses = remembered(
        "guesses", key, lambda _: {name: guess_type(sheet, name) for name in sheet.columns}
    )
    start = pd.DataFrame(
        {
            "Column": list(guesses),
            "Type": [
                None if doubt else _TYPE_TITLES[known.get(n, kind)]
                for n, (kind, doubt) in guesses.items()
            ],
            "Levels": "",
            "First values": [", ".join(cells[:4])[:60] for cells in sheet.columns.values()],
        }
    )
    record = current_visit().explore
    if f"types-{key}" not in st.session_state:  # newly shown: go on from the last edits
        record.first_types[key] = record.edited_types.get(key, start)
    config = {
        "Type": st.column_config.SelectboxColumn(options=list(TYPE_WORDS), required=True),
        "Levels": st.column_config.TextColumn(
            "Ordinal levels", help="From the lowest, as S < M < L"
        ),
    }
    edited = record.edited_types[key] = st.data_editor(
        record.first_types[key],
        key=f"types-{key}",
        hide_index=True,
        column_config=config,
        disabled=["Column", "First values"],
        alt="Each column's type",
    )
    words: dict[str, ColumnType] = {}
    for name, title, levels in zip(
        guesses, edited["Type"], edited["Levels"].fillna(""), strict=True
    ):
        word = TYPE_WORDS.get(title)
        if word == "ordinal":
            words[name] = levels_in(levels, sheet.columns[name])
            st.caption(escaped(f"{name}: {' < '.join(words[name])[:300]}"))
        elif word and (word, None) != guesses[name]:
            words[name] = word
    return words


def load_table() -> Loaded | None:
    """Draw the choice of data and how it was read. Bad input raises `InputError`."""
    if not (source := _source()):
        forget_results()
        return None
    origin, file_name, open_source, known = source
    report = st.container()
    with st.expander("Correct the header, row names or column types"):
        reading = current_visit().explore.readings.setdefault(origin, ReadingChoices())
        with st.container(horizontal=True):
            guess_or_choose("Header row", bind(reading, "header"))
            guess_or_choose("Names in column 1", bind(reading, "row_names"))
            guess_or_choose("Decimal mark", bind(reading, "decimal"), {"Point": ".", "Comma": ","})
        header, row_names, decimal = reading.header, reading.row_names, reading.decimal
        key = digest(origin, header, row_names)
        options = ReadingOptions(header=header, row_names=row_names, decimal=decimal)
        sheet = remembered("sheet", key, lambda _: read_sheet(open_source(), options), "Reading")
        words = _column_words(sheet, key, known)
    size = f"{counted(len(sheet), 'row')} and {counted(len(sheet.columns), 'column')}."
    report.markdown(f"**{size}** {escaped(' '.join(sheet.notes))}")
    key = digest(key, words, decimal)
    options = replace(options, types=words)
    table, asymmetric = remembered("table", key, lambda _: chosen_table(sheet, options), "Reading")
    for note in table.attrs["notes"][len(sheet.notes) :]:
        report.caption(escaped(note))
    return Loaded(key, file_name, sheet, table, asymmetric, options)
