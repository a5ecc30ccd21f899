"""Drafts pass from one visit to the next, through the tab."""

import json
from functools import partial

import pytest
import setting_homework
from driving import act, component, labelled, opened
from servers import ROOT
from streamlit.testing.v1 import AppTest

from proximity.classes.database import current_database
from proximity.classes.deck import LessonCard, TeacherDeck
from proximity.classes.homework.handing_in import start_homework
from proximity.classes.store import ClassKind, open_class
from proximity.ui.records.tab_drafts import TabDrafts


def test_a_change_is_repeated_until_the_browser_has_had_it():
    drafts = TabDrafts()
    drafts.keep("box", "1,2")
    assert drafts.changes_for(4, seen=3) == {"box": "1,2"}
    drafts.keep("box", "1,2")
    drafts.keep("never kept", None)
    assert drafts.changes_for(5, seen=3) == {"box": "1,2"}
    assert drafts.changes_for(6, seen=4) == {}
    drafts.keep("box", None)
    assert drafts.changes_for(7, seen=6) == {"box": None}


def test_the_tab_does_not_undo_what_this_visit_has_changed_or_dropped():
    drafts = TabDrafts()
    for key, value in [("changed", "new"), ("dropped", "old"), ("dropped", None)]:
        drafts.keep(key, value)
    held = dict.fromkeys(["changed", "dropped", "other"], "old")
    assert drafts.hear_tab(held)
    assert [drafts.claim(key) for key in held] == [None, None, "old"]
    assert not drafts.hear_tab(held)
    assert drafts.claim("other") is None


def receipt_of(app):
    (receipt,) = (
        each.proto for each in app.get("bidi_component") if each.proto.component_name == "receipt"
    )
    return json.loads(receipt.json)


def test_a_press_that_comes_with_the_drafts_acts_on_them_and_uses_them_up():
    fold = "folded-Type groups, labels or a table"
    earlier, later = opened("clustering", ex="start"), opened("clustering", ex="start")
    earlier.session_state[fold] = True
    box = labelled(earlier.run().text_area, "Other y")
    earlier.session_state[fold] = True
    held = receipt_of(act(earlier, box, "{a, b, c} {d, e, f}"))["drafts"]
    assert list(held.values()) == ["{a, b, c} {d, e, f}"]

    later.session_state[fold] = True
    press = {"number": 1, "control": labelled(later.run().button, "Use these").key}
    later.session_state[fold] = True
    later.session_state["unseen-journal"] = {"message": {"intents": [press], "drafts": held}}
    assert receipt_of(later.run())["drafts"] == {box.key: None}
    rows = later.session_state["visit"].labs["clustering"].history.state.rows
    assert [row[2] for row in rows] == list("111222")


def test_a_card_that_is_edited_on_the_way_to_the_lab_is_kept():
    earlier = opened("distances")
    edit = {"row": 1, "column": 1, "text": "7"}
    intents = [
        {"number": 1, "control": component(earlier, "grid").key, "value": edit},
        {"number": 2, "control": earlier.segmented_control[0].key, "value": ["Lab"]},
    ]
    earlier.session_state["unseen-journal"] = {"message": {"intents": intents}}
    held = receipt_of(earlier.run())["drafts"]

    later = opened("distances", ex="start")
    later.session_state["unseen-journal"] = {"message": {"drafts": held}}
    assert later.run().session_state["visit"].decks["distances"].current.run.state.rows[1][1] == "7"


B_DRAGGED = {"row": 1, "columns": [0, 1], "at": [7, 5]}


def test_the_home_pages_scene_outlasts_a_reload():
    earlier, later = opened("home"), opened("home")
    held = receipt_of(act(earlier, component(earlier, "plane"), B_DRAGGED))["drafts"]
    later.session_state["unseen-journal"] = {"message": {"drafts": held}}
    assert later.run().session_state["visit"].home.run.state.rows[1] == ["B", "7", "5"]


def test_a_homeworks_scene_that_was_edited_and_left_comes_back_for_that_student_alone():
    code, _ = open_class(current_database(), ClassKind.HOMEWORK, setting_homework.DECK)
    for name in ("ann", "bo"):
        start_homework(current_database(), code, name, name)
    earlier = setting_homework.opened("homework", code, ("student", "ann"), card="5")
    intents = [
        {"number": 1, "control": component(earlier, "plane").key, "value": B_DRAGGED},
        {"number": 2, "control": labelled(earlier.button, "Overview").key},
    ]
    earlier.session_state["unseen-journal"] = {"message": {"intents": intents}}
    held = receipt_of(earlier.run())["drafts"]

    for name, row in [("ann", ["B", "7", "5"]), ("bo", ["B", "4", "4"])]:
        later = setting_homework.opened("homework", code, ("student", name), card="5")
        later.session_state["unseen-journal"] = {"message": {"drafts": held}}
        assert later.run().session_state["visit"].homework.scenes[4].run.state.rows[1] == row


def test_a_refused_cell_comes_back_with_its_message():
    earlier, later = opened("distances", ex="start"), opened("distances", ex="start")
    act(earlier, component(earlier, "grid"), {"row": 1, "column": 1, "text": "1" * 61})
    later.session_state["unseen-journal"] = {"message": {"drafts": receipt_of(earlier)["drafts"]}}
    assert "has 61 characters" in later.run().warning[0].value
    assert later.session_state["visit"].labs["distances"].refused_cells[1, 1].typed == "1" * 61


def follow_link_after_reload(earlier, page, **query):
    """The tab is reloaded on the home page, with the drafts of `earlier`, and follows a link."""
    later = opened("home")
    later.session_state["unseen-journal"] = {"message": {"drafts": receipt_of(earlier)["drafts"]}}
    later.run().query_params.update(query)
    return later.switch_page(f"pages/{page}.py").run()


def test_a_link_to_a_lab_is_not_overlaid_with_a_cell_that_was_refused():
    earlier = opened("distances", ex="start")
    act(earlier, component(earlier, "grid"), {"row": 1, "column": 1, "text": "1" * 61})
    later = follow_link_after_reload(earlier, "distances", ex="start")
    assert not later.session_state["visit"].labs["distances"].refused_cells


def test_a_lecture_that_starts_again_drops_the_drafts_of_its_rehearsal():
    earlier = opened("binary", card="undefined", present="1", chose="3")
    later = follow_link_after_reload(earlier, "binary", card="four-counts", present="1")
    assert receipt_of(later)["drafts"] == {"card-binary/undefined": None}
    assert "undefined" not in later.session_state["visit"].decks["binary"].cards


TOO_LONG_FOR_AN_ADDRESS = "собака бежит " * 70


def text_after_reload(open_page, text):
    """What the card's first box holds, once a second visit has been given the first's drafts."""
    earlier, later = open_page(), open_page()
    held = receipt_of(act(earlier, labelled(earlier.text_input, "Text 1"), text))["drafts"]
    later.session_state["unseen-journal"] = {"message": {"drafts": held}}
    return labelled(later.run().text_input, "Text 1").value


@pytest.mark.parametrize("text", ["", TOO_LONG_FOR_AN_ADDRESS], ids=["empty", "long"])
def test_a_homeworks_text_outlasts_a_reload_whatever_its_length(text):
    deck = TeacherDeck("", (LessonCard("distances", "cosine"), setting_homework.OWN_CHOICE))
    code, _ = open_class(current_database(), ClassKind.HOMEWORK, deck)
    start_homework(current_database(), code, "ann", "Ann")
    page = partial(setting_homework.opened, "homework", code, ("student", "ann"), card="1")
    assert text_after_reload(page, text) == text


def test_a_text_that_a_lessons_address_has_no_room_for_outlasts_a_reload():
    page = partial(opened, "distances", card="cosine")
    assert text_after_reload(page, TOO_LONG_FOR_AN_ADDRESS) == TOO_LONG_FOR_AN_ADDRESS


def test_an_empty_text_in_the_address_outlasts_a_restart():
    app = AppTest.from_file(str(ROOT / "app.py"), default_timeout=60)
    resume = {"page": "distances", "query": "card=cosine&text1=&text2=cat"}
    app.session_state["unseen-journal"] = {"message": {"resume": resume}}
    app.switch_page("pages/distances.py").run()
    assert [box.value for box in app.text_input] == ["", "cat"]
