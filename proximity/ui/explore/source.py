"""Get a table from the visitor: a sample, an upload or a paste."""

import sys

import streamlit as st
from streamlit.runtime.uploaded_file_manager import DeletedFile

from proximity.errors import InputError, quoted
from proximity.explore.links import explore_query_for
from proximity.render.markdown import escaped
from proximity.tables.samples import SAMPLES
from proximity.ui.controls import Binding, bind, button, row, segments, text_box
from proximity.ui.events import digest
from proximity.ui.explore.linking import linked_sample
from proximity.ui.records.explore import LONGEST_PASTE, ORIGINS, DataFile, ExploreRecord
from proximity.ui.visit import current_visit, uninterrupted


def _uploader_key() -> str:
    """An uploader would go on showing a file that went with an earlier visit."""
    return f"uploader-{current_visit().exchange.token}"


def _take_upload() -> None:
    """Move the uploader's file to the visit, since an uploader forgets it when it is hidden."""
    file = st.session_state[_uploader_key()]
    if isinstance(file, DeletedFile):  # the file that replaces it is on its way
        return
    with uninterrupted() as visit:
        taken = None if file is None else DataFile(file.file_id, file.name, file.getvalue())
        visit.explore.take_upload(taken)


def _upload(record: ExploreRecord) -> DataFile | None:
    if st.context.is_embedded:  # a browser keeps from a frame the cookies that an upload needs
        st.markdown("Files cannot be uploaded inside another page. Use Paste, or a tab of its own.")
        st.link_button("Upload in a new tab", f"{st.context.url}?{explore_query_for('Upload')}")
        return None
    label = "A CSV, text, ARFF, Excel or ods file, with one object a row"
    showing = st.file_uploader(label, key=_uploader_key(), on_change=_take_upload)
    if showing:
        _take_upload()  # the callback may have been cut short by a later run
    elif record.upload:
        with row(vertical_alignment="center"):
            st.caption(escaped(f"Using {record.upload.name}."), width="content")
            button("Remove it", lambda: record.take_upload(None), type="tertiary")
    elif record.has_lost_upload:
        st.info(
            escaped(
                f"Your file {quoted(record.last_upload_name)} was too large for this tab to keep. "
                "Please choose it again. Your choices for it are still here."
            )
        )
    elif current_visit().was_resumed and not record.last_upload_name:  # the storage may be blocked
        st.info("The connection was lost. If you had uploaded a file, please choose it again.")
    return record.upload


def _paste(record: ExploreRecord) -> DataFile | None:
    label = "Cells from a spreadsheet, with one object a row"
    # The box takes any length, so that no earlier table is shown under text that was refused.
    binding = Binding(record.pasted, record.take_paste)
    text_box(label, binding, longest=sys.maxsize, multiline=True, is_draft=True)
    button("Read these cells", lambda: None, type="primary")  # any press sends what was typed
    text = record.pasted
    if record.has_lost_paste:
        st.info(
            "Your cells were too many for this tab to keep. Please paste them again. "
            "Your choices for them are still here."
        )
    if len(text) > LONGEST_PASTE:
        raise InputError(
            f"That is {len(text):,} characters, and a paste may have {LONGEST_PASTE:,}. None of "
            "it was read. Save the table as a file, and choose Upload."
        )
    return DataFile(digest(text), "data.csv", text) if text.strip() else None


def choose_data() -> DataFile | None:
    """Draw the choice of data. None means that there is none yet."""
    record = current_visit().explore
    segments("Data", {name: name for name in ORIGINS}, bind(record, "origin"), size="small")
    with st.container():  # so that what follows keeps its place
        if record.origin == "Upload":
            return _upload(record)
        if record.origin == "Paste":
            return _paste(record)
        st.caption(SAMPLES[record.origin].credit)
        return linked_sample(record)
