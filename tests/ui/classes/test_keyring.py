"""The server's side of the keyring, and the list of classes that it gives."""

import time

import pytest
from driving import act, labelled
from laptops import browse

from proximity.classes import guessing
from proximity.classes.database import DATABASE_VARIABLE, NoSuchClass
from proximity.classes.deck import TeacherDeck
from proximity.classes.schema import classes
from proximity.classes.store import (
    ClassKind,
    delete_class,
    find_class,
    join_class,
    open_class,
)
from proximity.ui.classes import keyring
from proximity.ui.records.keys import KeyRecord


def held(app):
    return app.session_state["visit"].keys.held


def listed(app):
    return [each.value for each in app.markdown if "· code" in each.value]


@pytest.fixture
def homework(store, deck):
    opened = open_class(store, ClassKind.HOMEWORK, deck)
    join_class(store, opened.code, "annas", "Anna")
    join_class(store, opened.code, "bens", "Ben")
    return opened


def test_a_right_link_gives_its_key(teach, homework):
    code, key = homework
    assert held(teach(link=f"teacher.{code}.{key}")) == {f"teacher.{code}": key}
    for before in ("bens", "nobodys"):
        app = teach(f"student.{code}.{before}", link=f"student.{code}.bens")
        assert held(app) == {f"student.{code}": "bens"}
        assert not app.warning


@pytest.mark.parametrize(("label", "kept"), [("Switch", "bens"), ("Do not switch", "annas")])
def test_a_link_takes_another_students_place_only_after_a_yes(teach, homework, label, kept):
    name = f"student.{homework.code}"
    app = teach(f"{name}.annas", link=f"{name}.bens").run()
    assert held(app) == {name: "annas"}
    assert "work of Ben, but this browser is in use by Anna" in app.markdown[0].value
    act(app, labelled(app.button, label))
    assert held(app) == {name: kept}
    assert "Switch" not in [each.label for each in app.button]


@pytest.mark.parametrize(
    "link",
    [
        "teacher.{code}.{key}x",
        "teacher.{code}.annas",
        "student.{code}.{key}",
        "teacher.BBBBBB.{key}",
        "teacher.{code}",
        "host.{code}.{key}",
    ],
)
def test_a_wrong_link_takes_nothing_away(teach, homework, link):
    code, key = homework
    app = teach(
        f"teacher.{code}.{key}", f"student.{code}.annas", link=link.format(code=code, key=key)
    )
    assert held(app) == {f"teacher.{code}": key, f"student.{code}": "annas"}
    assert "does not open anything" in app.warning[0].value


@pytest.fixture
def crowded(monkeypatch):
    """The browser counts as one that holds very many keys."""
    monkeypatch.setattr(keyring, "KEYS_ALWAYS_KEPT", 0)


def test_a_key_outlasts_a_store_that_has_yet_to_be_restored(teach, store, homework):
    code, key = homework
    delete_class(store, code, key)
    app = teach(f"teacher.{code}.{key}", f"student.{code}.annas")
    assert (len(held(app)), listed(app)) == (2, [])


def test_among_many_keys_those_of_classes_that_are_gone_go(teach, store, deck, homework, crowded):
    deleted, expired = (open_class(store, ClassKind.LIVE, deck) for _ in range(2))
    delete_class(store, *deleted)
    with store.writing() as connection:
        ending = classes.update().where(classes.c.code == expired.code)
        connection.execute(ending.values(expires_at=time.time() - 1))
    teachers = [f"teacher.{code}.{key}" for code, key in (deleted, expired, homework)]
    app = teach(*teachers, f"student.{deleted.code}.annas", f"student.{homework.code}.annas")
    assert set(held(app)) == {f"teacher.{homework.code}", f"student.{homework.code}"}


@pytest.mark.parametrize("fault", ["down", "missing", "misnamed"])
def test_no_key_is_dropped_while_the_store_cannot_say(
    teach, homework, monkeypatch, tmp_path, fault, crowded
):
    code, key = homework
    addresses = {
        "down": f"sqlite:///{tmp_path}",  # a folder, which SQLite cannot open
        "missing": f"sqlite:///{tmp_path}/unmounted/classes.sqlite3",
        "misnamed": "nonsense",
    }
    monkeypatch.setenv(DATABASE_VARIABLE, addresses[fault])
    assert len(held(teach(f"teacher.{code}.{key}", f"student.{code}.annas"))) == 2
    assert not (tmp_path / "unmounted").exists()


def test_a_link_waits_for_a_store_that_is_down(teach, homework, monkeypatch, tmp_path):
    code, key = homework
    with monkeypatch.context() as outage:
        outage.setenv(DATABASE_VARIABLE, f"sqlite:///{tmp_path}")
        app = teach(link=f"teacher.{code}.{key}")
        assert "cannot reach its store" in app.warning[0].value
    assert held(app.run()) == {f"teacher.{code}": key}


def test_a_report_cannot_be_used_to_try_code_after_code(teach, homework, monkeypatch, crowded):
    monkeypatch.setattr(guessing, "_wrong_codes", guessing.WrongTries(5, 600))
    assert len(held(teach(*(f"student.AAAA{k:02}.x" for k in range(20))))) == 15


def test_a_change_stands_until_a_report_to_this_visit_shows_it():
    record, name = KeyRecord(), "student.BCD467"
    record.change(name, None)
    record.hear({"number": 1, "keys": [f"{name}.annas"], "visit": "earlier", "done": 7}, "this")
    assert record.held == {}
    record.hear({"number": 3, "keys": [f"{name}.bens"], "visit": "this", "done": 1}, "this")
    record.hear({"number": 2, "keys": [], "visit": "this", "done": 1}, "this")
    assert record.held == {name: "bens"}
    assert record.message("this")["changes"] == []
    assert "bens" not in repr(record)


@pytest.mark.parametrize(
    "report",
    [None, [], {"number": "1"}, {"number": 1, "keys": [7, None, "a.b.c"], "done": [], "link": 1}],
)
def test_a_broken_report_gives_no_keys(report):
    record = KeyRecord()
    record.hear(report, "this")
    assert (record.held, record.linked) == ({}, None)


def test_the_list_shows_this_browsers_classes_alone(teach, store, deck, homework, monkeypatch):
    browse(monkeypatch, "http://localhost:8501/teach", zone="Asia/Kathmandu")
    live = open_class(store, ClassKind.LIVE, TeacherDeck("![a](b)\n# c", deck.cards))
    anothers = open_class(store, ClassKind.LIVE, deck)
    with store.writing() as connection:
        connection.execute(classes.update().values(expires_at=4_102_444_800))  # 2100 begins
    keys = [f"teacher.{code}.{key}" for code, key in (homework, live, (anothers.code, "guess"))]
    app = teach(*keys)
    newer, older = listed(app)
    assert f"Live class · code {live.code} · 0 students" in newer
    assert "![a](b)" not in newer
    assert "\n#" not in newer
    assert older.startswith(f"**Week 3**  \nHomework · code {homework.code} · 2 students")
    assert "deleted on Friday 1 January 2100 at 05:45 UTC+0545" in older
    departure = act(app, labelled(app.button, "See the marks")).session_state["visit"].departure
    assert (departure.page, departure.query) == ("marks", {"c": homework.code})


@pytest.mark.parametrize("keys_come_first", [True, False])
def test_a_press_from_before_a_restart_or_a_reload_waits_for_the_keys(
    teach, homework, keys_come_first
):
    code, key = homework
    app = teach(f"teacher.{code}.{key}")
    press = {"number": 1, "control": labelled(app.button, "See the marks").key}
    report = {"number": 2, "keys": [f"teacher.{code}.{key}"]}
    del app.session_state["visit"]
    for has_report in (keys_come_first, True):
        app.session_state["unseen-keyring"] = {"report": report if has_report else None}
        app.session_state["unseen-journal"] = {"message": {"intents": [press]}}
        app.run()
    assert app.session_state["visit"].departure.page == "marks"


def test_a_class_is_deleted_only_after_a_yes(teach, store, homework):
    code, key = homework
    app = teach(f"teacher.{code}.{key}")
    for label in ("Delete", "No, keep it", "Delete"):
        act(app, labelled(app.button, label))
    assert find_class(store, code).code == code
    act(app, labelled(app.button, "Yes, delete it"))
    assert (held(app), listed(app)) == ({}, [])
    with pytest.raises(NoSuchClass):
        find_class(store, code)
