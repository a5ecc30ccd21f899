"""`browser/widgets.js` relies on private parts of Streamlit. These fail first if one goes."""

import json
import re
from pathlib import Path

import streamlit
from driving import choose, settle, tap

from proximity.ui.sources import browser_source

ADVICE = "Streamlit has changed, and browser/widgets.js must follow it"
OVERHEAR = """() => {
    const { journal } = window.proximityJournal;
    const add = journal.add.bind(journal);
    window.heard = [];
    journal.add = (control, value, part) => {
        if (!control.startsWith("unseen")) window.heard.push(value);
        return add(control, value, part);
    };
}"""


def test_streamlit_still_has_the_names_that_the_journal_uses():
    (setters,) = re.findall(r"SETTERS = (\[.*?\])", browser_source("widgets.js"))
    names = [
        *json.loads(setters),
        *("setJsonValue", "widgetMgr", "fromUser", "fragmentId", "__reactFiber"),
        *("data-test-connection-state", "data-test-script-state", "notRunning"),
        *("setFileUploaderStateValue", "uploadedFileInfo", "stFileUploader", "stException"),
        *("SET_QUERY_PARAM", "stCommVersion", "connectionErrorDismissed", "DISCONNECTED_FOREVER"),
    ]
    scripts = (Path(streamlit.__file__).parent / "static").rglob("*.js")
    source = b"".join(script.read_bytes() for script in scripts)
    missing = [name for name in names if name.encode() not in source]
    assert not missing, ADVICE


def test_the_journal_hears_each_kind_of_widget(visit):
    page = visit("explore")
    page.evaluate(OVERHEAR)
    page.get_by_text("Wine", exact=True).click()
    settle(page)
    choose(page, "Measure", "Manhattan")
    page.get_by_text("Standardise the columns", exact=True).click()
    page.get_by_text("Change how the file is read").click()
    tap(page, "Guess everything again")
    settle(page)
    assert page.evaluate("window.heard") == [["Wine"], "Manhattan distance", True, None], ADVICE
