"""Opening a class: the passphrase, the closing time, and what a teacher is told first."""

import json
import time
from urllib.error import HTTPError

import pytest
from driving import act, component, labelled
from laptops import browse, plug_in, token_for
from sqlalchemy import select

from proximity.classes.database import DATABASE_VARIABLE
from proximity.classes.deck import ExerciseCard, LessonCard, TeacherDeck
from proximity.classes.schema import classes
from proximity.classes.store import find_class
from proximity.lessons.cards.deck import Goal
from proximity.lessons.cards.syllabus import deck_named
from proximity.ui.classes import availability, reach

LIVE, HOMEWORK = "Start a live class", "Set as homework"
DAY = 86_400


def push(app, label):
    return act(app, labelled(app.button, label))


def send_form(app, passphrase="", closes_at=None):
    return act(app, component(app, "opening"), {"passphrase": passphrase, "closesAt": closes_at})


def form_of(app):
    (form,) = (each for each in app.get("bidi_component") if each.proto.component_name == "opening")
    return json.loads(form.proto.json)["data"]


def said(app):
    return " ".join(each.value for each in [*app.markdown, *app.info, *app.warning, *app.caption])


def codes_in(store):
    if not store.exists:
        return []
    with store.reading() as connection:
        return list(connection.scalars(select(classes.c.code)))


def test_one_press_opens_a_class_and_keeps_its_key(teach, store, deck):
    app = teach()
    assert not store.exists
    visit = push(app, LIVE).session_state["visit"]
    (code,) = codes_in(store)
    assert (visit.departure.page, visit.departure.query) == ("class", {"c": code})
    opened = find_class(store, code, key=visit.keys.held[f"teacher.{code}"])
    assert (opened.kind, opened.deck) == ("live", deck)


def test_two_presses_before_the_page_changes_open_one(teach, store):
    app = teach()
    press = {"control": labelled(app.button, LIVE).key, "value": None}
    intents = [press | {"number": 1}, press | {"number": 2}]
    app.session_state["unseen-journal"] = {"message": {"intents": intents}}
    assert app.run().session_state["visit"].exchange.applied == 2
    assert len(codes_in(store)) == 1


@pytest.mark.parametrize("days", [None, 7])
def test_homework_says_its_limits_before_it_is_set(teach, store, days):
    app = push(teach(), HOMEWORK)
    for plain in ["Names are not verified", "app can solve any", "low-stakes"]:
        assert plain in said(app)
    assert not store.exists
    assert not form_of(app)["asksPassphrase"]
    closes_at = days and time.time() + days * DAY
    departure = send_form(app, closes_at=closes_at).session_state["visit"].departure
    opened = find_class(store, departure.query["c"])
    assert (departure.page, opened.kind, opened.closes_at) == ("marks", "homework", closes_at)


def test_a_closing_time_that_cannot_be_meant_is_refused(teach, store):
    app = push(teach(), HOMEWORK)
    for closes_at, reason in [
        (time.time() - 60, "already passed"),
        (time.time() + 400 * DAY, "no more than a year"),
        ("unfinished", "not complete"),
    ]:
        assert reason in send_form(app, closes_at=closes_at).warning[0].value
    assert "low-stakes" not in said(act(app, component(app, "opening"), None))
    assert not store.exists


def test_a_deck_with_nothing_to_do_is_refused(teach, store):
    assert "deck is empty" in said(push(teach(deck=TeacherDeck("", ())), LIVE))
    goal = next(card for card in deck_named("binary").cards if isinstance(card.task, Goal))
    unmarked = TeacherDeck("", (LessonCard("binary", goal.id),))
    assert "question to mark" in said(push(teach(deck=unmarked), HOMEWORK))
    assert not store.exists


@pytest.mark.parametrize("label", [LIVE, HOMEWORK])
def test_from_elsewhere_it_needs_the_passphrase_once(teach, store, monkeypatch, label):
    browse(monkeypatch, "http://192.168.1.20:8501/teach", "192.168.1.77", "0.0.0.0")
    app = push(teach(), label)
    assert form_of(app)["asksPassphrase"]
    assert "Type the passphrase" in said(send_form(app))
    assert "not the passphrase" in said(send_form(app, "open barley"))
    assert not store.exists
    send_form(app, "open sesame")
    push(app, LIVE)
    assert len(codes_in(store)) == 2


def test_a_visit_that_only_looks_local_needs_it_too(teach, store):
    app = push(teach(has_token=False), LIVE)  # as through a tunnel, which leaves no trace
    assert form_of(app)["asksPassphrase"]
    token = token_for("http://localhost:8501")
    for guess in ("", None, True, token[:-1]):
        act(app, component(app, "local_token"), guess)
    assert not store.exists
    act(app, component(app, "local_token"), token)  # the teacher's own press came before it
    assert len(codes_in(store)) == 1


@pytest.mark.parametrize("origin", ["", "null", "http://lab.example:8501", "http://localhost:3000"])
def test_no_other_page_in_the_teachers_browser_gets_the_token(store, origin):
    with pytest.raises(HTTPError, match="403"):
        token_for(origin)


def test_the_teacher_is_told_which_cases_practice_also_shows(teach):
    assert "Practice" not in said(push(teach(), HOMEWORK))
    deck = TeacherDeck("", (ExerciseCard("jaccard-1"), ExerciseCard("attribute_type-1")))
    assert "For card 2, each student gets one question" in said(push(teach(deck=deck), HOMEWORK))


def test_a_store_that_is_down_says_so_and_the_deck_can_be_opened_later(teach, store, monkeypatch):
    app = teach()
    with monkeypatch.context() as outage:
        outage.setenv(DATABASE_VARIABLE, f"sqlite:///{__file__}/not-a-folder.sqlite3")
        assert "cannot reach its store" in said(push(app, LIVE))
    push(app, LIVE)
    assert len(codes_in(store)) == 1


def test_on_localhost_it_says_how_to_let_phones_in(teach):
    assert "`--server.address 0.0.0.0`" in teach().info[0].value


def test_on_the_network_it_says_where_phones_join(teach, monkeypatch):
    browse(monkeypatch, "http://localhost:8501/teach", listening="0.0.0.0")
    plug_in(monkeypatch, {"eth0": "10.0.0.5", "wlan0": "192.168.1.20"})
    app = teach()
    assert not app.info
    assert "`http://192.168.1.20:8501/join`" in said(app)
    assert "`10.0.0.5`" in said(app)
    plug_in(monkeypatch, {"tun0": "10.8.0.2"})
    assert "does not seem to be on a network" in said(teach())


def test_through_a_proxy_at_localhost_it_says_to_use_the_public_address(teach, monkeypatch):
    browse(monkeypatch, "http://localhost:8080/proximity/teach")
    assert "Open the app by the address that your students will use" in said(teach())


@pytest.mark.parametrize("sign", ["domain", "folder"])
def test_on_community_cloud_homework_waits_for_a_database(teach, store, monkeypatch, sign):
    if sign == "domain":
        browse(monkeypatch, "https://lab.streamlit.app/teach")
    else:
        monkeypatch.setattr(reach, "__file__", "/mount/src/lab/proximity/ui/classes/reach.py")
    assert not labelled(teach().button, HOMEWORK).disabled
    monkeypatch.delenv(DATABASE_VARIABLE)
    app = teach()
    assert labelled(app.button, HOMEWORK).disabled
    assert not labelled(app.button, LIVE).disabled
    assert "does not keep an app's disk" in said(app)
    assert DATABASE_VARIABLE in said(app)
    assert push(app, HOMEWORK).session_state["visit"].hosting.opening is None


def test_without_our_routes_live_classes_are_unavailable(teach, store, monkeypatch):
    app = teach()
    act(app, component(app, "route_check"), False)
    assert "Live classes are unavailable just now" in said(app)
    assert not labelled(act(app, component(app, "route_check"), True).button, LIVE).disabled

    monkeypatch.setattr(availability, "routes_are_served", lambda: False)
    app = push(teach(), LIVE)
    assert "Live classes are unavailable here" in said(app)
    assert labelled(app.button, LIVE).disabled
    assert not labelled(app.button, HOMEWORK).disabled
    assert not store.exists
