"""The server's side of the journal, given messages that no page of ours would send."""

import json
from dataclasses import replace

import pytest
from driving import act, component, labelled
from servers import ROOT
from streamlit.testing.v1 import AppTest

from proximity.ui import events
from proximity.ui.records.exchange import PageAddress


@pytest.fixture
def app():
    app = AppTest.from_file(str(ROOT / "app.py"), default_timeout=60).run()
    app.query_params["ex"] = "start"
    return app.switch_page("pages/binary.py").run()


def send(app, message):
    app.session_state["unseen-journal"] = {"message": message}
    assert not app.run().exception


def numbered(actions):
    return [
        {"number": number, "control": control, "value": value}
        for number, (control, value) in enumerate(actions, 1)
    ]


def test_a_malformed_message_changes_nothing(app):
    visit, box = app.session_state["visit"], labelled(app.text_input, "Bits of x")
    grid = component(app, "grid").key
    for message in (
        "text",
        {"intents": 3, "resume": [1], "visit": visit.exchange.token, "seen": "1"},
        {"intents": [None, {"number": "1", "control": grid}, {"number": 1, "control": 2}]},
        {"intents": numbered([(box.key, ["1"]), (grid, None), (grid, {"row": "a", "column": 1})])},
    ):
        send(app, message)
    assert visit.exchange.applied == 3
    assert not visit.labs["binary"].history.past
    act(app, box, "00111")
    assert visit.labs["binary"].history.state.rows[0][1:] == list("00111")


def test_a_handlers_fault_is_logged_and_told_once_and_stops_nothing(app, caplog):
    visit, box = app.session_state["visit"], labelled(app.text_input, "Bits of x")
    listeners = visit.exchange.listeners
    listeners["faulty"] = replace(listeners[box.key], handle=lambda value: 1 / value)
    send(app, {"intents": numbered([("faulty", 0), (box.key, "00111")])})
    assert [toast.value for toast in app.toast] == [events.FAULT_NOTICE]
    assert "ZeroDivisionError" in caplog.text
    assert visit.labs["binary"].history.state.rows[0][1:] == list("00111")
    assert not app.run().toast


def test_a_long_message_is_taken_a_part_at_a_time_and_drawn_twice(app, monkeypatch):
    runs, read = [], events.read_message
    monkeypatch.setattr(events, "read_message", lambda sent: runs.append(1) or read(sent))
    send(app, {"intents": numbered([("control-gone", None)] * 10_000)})
    assert app.session_state["visit"].exchange.applied == 100
    assert len(runs) == 2


def test_two_changes_before_one_receipt_are_both_saved(app):
    exchange, revisions = app.session_state["visit"].exchange, set()
    act(app, component(app, "keeper"), {"usable": True, "queries": []})
    for bits in ("00111", "01111"):
        act(app, labelled(app.text_input, "Bits of x"), bits)
        exchange.receipts -= 1  # as if the run had been cut short
        (keeper,) = (e for e in app.get("bidi_component") if e.proto.component_name == "keeper")
        revisions.add(json.loads(keeper.proto.json)["data"]["revision"])
    assert len(revisions) == 2


def test_an_address_is_outdated_only_until_the_browser_is_known_to_have_caught_up():
    address = PageAddress({1: "ex=old", 2: "ex=start", 3: "s=1.x"}, is_behind=True)
    address.confirm(2, is_at_rest=False)
    assert address.is_outdated({"ex": "start"})
    assert not address.is_outdated({"ex": "old"})
    address.confirm(3, is_at_rest=True)
    assert not address.is_outdated({"ex": "start"})
