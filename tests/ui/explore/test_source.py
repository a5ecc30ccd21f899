"""Taking a file from Streamlit's uploader."""

import streamlit as st
from streamlit.runtime.uploaded_file_manager import DeletedFile

from proximity.ui.explore.source import _take_upload, _uploader_key
from proximity.ui.records.explore import DataFile
from proximity.ui.visit import current_visit


def test_a_run_while_one_file_replaces_another_keeps_the_first(monkeypatch):
    monkeypatch.setattr(st, "session_state", {})
    first = DataFile("first", "mine.csv", b"a,b\n1,2\n")
    current_visit().explore.take_upload(first)
    st.session_state[_uploader_key()] = DeletedFile("first")
    _take_upload()
    assert current_visit().explore.upload is first
