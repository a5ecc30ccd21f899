"""Every page under AppTest, with the kinds of data that people really type."""

import pytest
from driving import act, labelled
from servers import ROOT
from streamlit.testing.v1 import AppTest

from proximity.lessons.labs import LESSONS
from proximity.lessons.state import Attribute

TABS = {
    "attributes": [],
    "distances": ["As λ grows"],
    "binary": ["Side by side"],
    "clustering": ["Flow", "Conventions"],
}
GRIDS = {
    "nothing": [["", "", ""], ["", "", ""]],
    "one object": [["A", "1", "0"]],
    "one column": [["A", "1"], ["B", "0"], ["C", "1"]],
    "equal rows and names": [["A", "0", "0"]] * 3,
    "huge and tiny": [
        ["A", "1e300", "1e-300", "1"],
        ["B", "-1e300", "3e-310", "2"],
        ["C", "0", "1", "7"],
    ],
    "near the limit": [
        ["A", "1.7e308", "1e200"],
        ["B", "-1.7e308", "-1e200"],
        ["C", "0", "1e-200"],
    ],
    "markup": [["$a_$ |", "1", "0"], ["名前\\", "0", "1"], ["<b>", "1", "1"], ["*", "0", "0"]],
}


def opened(page, **query):
    app = AppTest.from_file(str(ROOT / "app.py"), default_timeout=60).run()
    app.query_params.update(query)
    return ran(app.switch_page(f"pages/{page}.py"))


def ran(app):
    app.run()
    assert not app.exception, app.exception[0].stack_trace
    return app


def words(app):
    return " ".join(each.value for each in app.markdown)


@pytest.mark.parametrize(
    ("page", "text"),
    [
        ("home", "Proximity"),
        ("attributes", r"\frac{2}{3}"),
        ("distances", r"\sqrt{13}"),
        ("binary", r"\frac{2}{2 + 1 + 1}"),
        ("clustering", r"\frac{9}{15}"),
        ("practice", "Find the Jaccard coefficient"),
        ("explore", "344 rows"),
        ("teach", "Answer:"),
        ("reference", "proximity.mahalanobis"),
    ],
)
def test_a_page_opens_on_its_example(page, text):
    assert text in words(opened(page, **{"q": "jaccard-7"} if page == "practice" else {}))


def test_an_edit_and_an_answer():
    app = opened("distances")
    key = app.session_state["visit"].labs["distances"].editor.key
    app.session_state[key] = {
        "edited_rows": {1: {"east": "5"}},
        "added_rows": [],
        "deleted_rows": [],
    }
    assert r"2\sqrt{5}" in words(ran(app))
    act(app, labelled(app.text_input, "Your answer"), "3,162")
    assert "Correct" in act(app, labelled(app.button, "Check")).success[0].value


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("page", LESSONS)
def test_awkward_data_gives_working_or_a_message(page, grid):
    app, lesson = opened(page), LESSONS[page]
    state = app.session_state["visit"].labs[page].state
    state.rows = [list(row) for row in GRIDS[grid]]
    state.attributes = [Attribute(GRIDS[grid][0][0]) for _ in state.rows[0][1:]]
    tabs = ["All pairs", "Properties", "Copy", *TABS[page]]
    for k, measure in enumerate([*lesson.measures[:13], *lesson.measures[:1] * len(tabs)]):
        state.measure, state.shuffling, state.whitened = measure, bool(k % 2), True
        state.focus, state.attributes[0].kind = -(k % 3 == 2), ["interval", "ordinal"][k % 5 == 4]
        app.session_state[f"more-{page}"] = tabs[k % len(tabs)]
        assert ran(app).warning or 'class="result"' in "".join(
            each.proto.body for each in app.get("html")
        )


@pytest.mark.parametrize(
    "cells",
    [
        "1",
        "a\nb",
        "x,y\n1,1\n1,1\n1,1",
        "x,y\n0,0\n0,1\n,1",
        "name,x\nA,1e300\nA,-1e300\nB,NA",
        "u,v\na,\n,b\na,",
    ],
)
def test_explore_with_awkward_data(cells):
    app = opened("explore")
    app.session_state["origin"], app.session_state["explore-paste"] = "Paste", cells
    for view in ("Map", "Heat map", "Neighbours", "Working", "Download"):
        app.session_state["view"] = view
        assert ran(app).warning or app.tabs
    app.session_state["task"] = "Clusterings"
    assert ran(app).warning or app.get("html")
