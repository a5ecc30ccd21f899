"""A teacher's projector and students' phones, in Chromium."""

import re
import sqlite3
from contextlib import closing

import pytest
import segno
from auditing import AUDIT, assert_accessible, axe_source
from campus import campus
from driving import act, component, drawn, labelled, sees, settle
from phoning import phone_in
from playwright.sync_api import expect
from servers import Server
from setting_homework import GOAL, opened

from proximity.classes.database import DATABASE_VARIABLE, current_database, database_at
from proximity.classes.deck import ExerciseCard, LessonCard, TeacherDeck
from proximity.classes.live.course import LOBBY
from proximity.classes.live.live_class import LiveClass
from proximity.classes.live.voting import ballots_of, press_clicker, turn_to, turnout_of
from proximity.classes.store import ClassKind, delete_class, find_class, open_class
from proximity.ui.live.control import ClassControl
from proximity.ui.records.decks import CardRecord
from proximity.ui.records.projector import ProjectorRecord

# The course's Jaccard problem: the answer is 0, and simple matching is 0.7.
DECK = TeacherDeck(
    "*Baskets* <b>",
    (ExerciseCard("course-15"), LessonCard("binary", "shared-zeros"), ExerciseCard("jaccard-7")),
)


@pytest.fixture
def phone(chromium):
    """Open an address on a new phone. A script error fails the test."""
    pages, errors = [], []

    def open_phone(address, **options):
        size = {"width": 360, "height": 640}
        context = chromium.new_context(viewport=size, has_touch=True, is_mobile=True, **options)
        pages.append(page := context.new_page())
        page.on("pageerror", errors.append)
        page.goto(address)
        return page

    yield open_phone
    for page in pages:
        page.context.close()
    assert not errors


def project(visit, url, code, key, **options):
    return visit(f"{url}/class?c={code}#key=teacher.{code}.{key}", height=720, **options)


def click(projector, *keys):
    for key in keys:
        drawn(projector)
        expect(projector.locator("[aria-disabled=true][data-by]")).to_have_count(0)
        projector.keyboard.press({"on": "PageDown", "back": "PageUp"}[key])


def send(page, text):
    page.get_by_label("Your answer").fill(text)
    page.get_by_role("button", name="Send").tap()


def bars(projector):
    return expect(projector.locator(":is(.st-key-votes, .st-key-prediction) li"))


def count(projector):
    return expect(projector.locator(".count"))


def audit_phone(page):
    page.evaluate(axe_source())
    assert page.evaluate(AUDIT) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_clicker_runs_two_votes_and_the_solution(visit, phone, server, network):
    code, key = open_class(current_database(), ClassKind.LIVE, DECK)
    projector = project(visit, network.public_url, code, key, before=axe_source())
    sees(projector, "*Baskets* <b>")
    ann = phone(f"{server.url}/join", color_scheme="dark")
    for typed, why in [("BCD", "six characters"), ("aaa aaa", "no class with this code")]:
        ann.get_by_label("Type the code").fill(typed)
        ann.keyboard.press("Enter")
        sees(ann, why)
    ann.get_by_label("Type the code").fill(f" {code.lower()}")
    ann.keyboard.press("Enter")
    sees(ann, "You have joined")
    sees(ann, "deletes them a day after")
    for _ in range(4):  # the key is held
        projector.keyboard.down("PageDown")
    projector.keyboard.up("PageDown")
    send(ann, "seven")
    sees(ann, "“seven”")
    send(ann, "0")
    send(ann, "rude = 0,7")
    sees(ann, "Your answer, 0.7, was received")
    audit_phone(ann)
    with phone_in(server.url, code, "bo") as bo, phone_in(server.url, code, "cy") as cy:
        bo.answer("0.7")
        cy.answer("0")
        count(projector).to_have_text("3of 3 answered")
        bars(projector).to_have_count(0)
        picture, question = (projector.locator(s).bounding_box() for s in ("img", ".st-key-card"))
        assert picture["x"] >= question["x"] + question["width"]
        projector.get_by_role("button", name="Show the votes").dblclick()
        bars(projector).to_have_text(["0.767%", "033%"])
        sees(ann, "The vote has closed")
        click(projector, "back")
        sees(ann, "answer again")
        send(ann, "0")
        sees(ann, "Your answer, 0, was received")
        cy.answer("0", ballot=2)
    click(projector, "on")
    projector.keyboard.press("PageDown")  # the key bounces
    sees(projector, "came too quickly")
    drawn(projector)
    sees(projector, "Vote again")
    click(projector, "on")
    bars(projector).to_have_text(["✓ 0Right33%100%", re.compile("0.7.*simple matching.*67%0%")])
    sees(ann, "Your answer is right")
    assert_accessible(projector)
    assert key not in projector.url + projector.locator(".st-key-rail figure").inner_html()
    join = segno.make_qr(f"{network.public_url}/join?c={code}")
    drawing = join.svg_data_uri(light="#fff", border=2, omitsize=True)
    expect(projector.get_by_alt_text("QR code")).to_have_attribute("src", drawing)
    assert "rude" not in projector.locator(".st-key-votes figure").inner_text()
    for _ in range(2):
        press_clicker(current_database(), code, key, 1)  # as the teacher's other device would
    expect(projector.locator(".st-key-working hr")).to_have_count(1)

    projector.get_by_label("Go to a card").select_option("1")
    ann.get_by_role("button", name="It falls").tap()
    ann.get_by_role("button", name="It rises").tap()
    count(projector).to_have_text("1of 3 answered")
    expect(projector.locator(".result b")).to_have_text("0.6")
    click(projector, "on", "on")
    bars(projector).to_have_text(["It falls0%", "It stays the same0%", "✓ It rises100%"])
    expect(projector.locator(".result b")).to_have_text("0.9636")  # 53/55
    audit_phone(ann)
    delete_class(current_database(), code, key)
    sees(ann, "This class has ended")
    sees(projector, "Go to Teach")


def test_the_code_alone_does_not_open_the_projector(visit, phone, server):
    code, _ = open_class(current_database(), ClassKind.LIVE, DECK)
    sees(visit(f"class?c={code}"), "does not have that class's key")
    homework, _ = open_class(current_database(), ClassKind.HOMEWORK, DECK)
    page = phone(f"{server.url}/join?c={homework.lower()}")
    expect(page).to_have_url(f"{server.url}/homework?c={homework}")


def test_the_projector_waits_for_a_store_that_is_down(monkeypatch, tmp_path):
    code, key = open_class(current_database(), ClassKind.LIVE, DECK)
    with monkeypatch.context() as outage:
        outage.setenv(DATABASE_VARIABLE, f"sqlite:///{tmp_path}")  # a folder cannot be opened
        app = opened("class", code, ("teacher", key))
        assert "cannot reach its store" in app.warning[0].value
        linked = opened("class", code)
        linked.session_state["visit"].keys.linked = f"teacher.{code}.{key}"
        assert len(linked.run().warning) == 1
    act(app, component(app, "store_watch"), {})
    act(linked, labelled(linked.button, "Try again"))
    assert "Baskets" in app.title[0].value and "Baskets" in linked.title[0].value


def test_every_screen_follows_the_steps_of_a_goal_that_one_of_them_takes():
    code, key = open_class(current_database(), ClassKind.LIVE, TeacherDeck("", (GOAL,)))
    turn_to(current_database(), code, key, 0)
    remote, projector = (ClassControl(ProjectorRecord(code), key) for _ in range(2))

    def shown(control):
        live = control.live()
        scene = control.scene(live, live.card.lesson_card)
        return scene.revealed, scene.run.is_met

    start = shown(projector)
    for _ in range(10):
        if not shown(remote)[1]:
            remote.press(1)
            assert shown(projector) == shown(remote) != start
    assert shown(projector)[1]
    assert shown(ClassControl(ProjectorRecord(code), key)) == shown(remote)  # after a reload
    projector.press(-1)
    assert not shown(remote)[1]
    remote.press(1)
    projector.press(1)
    assert remote.live().course.card == 1
    projector.press(-1)
    projector.record.scenes[0] = CardRecord.of(projector.live().card.lesson_card)  # Start again
    projector.press(-1)
    assert remote.live().course.card == LOBBY


def test_a_predictions_worked_example_follows_its_solution_on_every_screen():
    deck = TeacherDeck("", (LessonCard("distances", "inverse"),))
    code, key = open_class(current_database(), ClassKind.LIVE, deck)
    turn_to(current_database(), code, key, 0)
    remote = ClassControl(ProjectorRecord(code), key)
    projector = opened("class", code, ("teacher", key))
    example = remote.live().card.lesson_card.worked_example

    def shown_after(by):
        """Which of the example's problem and steps are on the projector."""
        remote.record.seen = remote.live().stored.revision
        remote.press(by)
        screen = "".join(each.value for each in projector.run().markdown)
        return [text for text in (example.text, *example.steps) if text.strip() in screen]

    assert shown_after(1) == []  # the votes
    assert shown_after(1) == []  # the solution
    assert shown_after(1) == [example.text]
    assert shown_after(-1) == []
    for count in range(len(example.steps) + 1):
        assert remote.labels(remote.live()) == ("Back", "Next step")
        assert shown_after(1) == [example.text, *example.steps[:count]]
    assert remote.labels(remote.live()) == ("Back", "Next card")
    remote.press(1)
    assert remote.live().course.card == 1


def test_a_phone_that_drops_off_says_so_and_loses_nothing(phone, network):
    database = current_database()
    code, key = open_class(database, ClassKind.LIVE, DECK)
    turn_to(database, code, key, 0)
    ann = phone(f"{network.url}/join?c={code}")
    ann.get_by_label("Your answer").fill("0.25")
    ann.reload()
    expect(ann.get_by_label("Your answer")).to_have_value("0.25")
    network.refusing = True
    network.stall()  # the Wi-Fi has gone, and nothing tells the phone
    ann.get_by_role("button", name="Send").tap()
    sees(ann, "You are not connected")
    sees(ann, "Sending your answer")
    network.refusing = False
    sees(ann, "Your answer, 0.25, was received")
    expect(ann.get_by_text("You are not connected")).to_have_count(0)
    second_tab = ann.context.new_page()
    second_tab.goto(ann.url)
    sees(second_tab, "Your answer, 0.25, was received")
    assert turnout_of(database, LiveClass(find_class(database, code))) == (1, 1)

    with closing(sqlite3.connect(database.file)) as another_program:
        another_program.execute("BEGIN IMMEDIATE")
        send(ann, "0.3")
        sees(ann, "The server cannot save answers just now")
    sees(ann, "Your answer, 0.3, was received")
    expect(ann.get_by_text("cannot save")).to_have_count(0)

    network.refusing = True
    network.drop()
    send(ann, "0.5")
    turn_to(database, code, key, 2)
    network.refusing = False
    sees(ann, "That vote closed before your answer arrived")
    expect(ann.get_by_label("Your answer")).to_have_value("")


def test_the_class_goes_on_after_a_restart_and_a_reload(visit, phone):
    code, key = open_class(current_database(), ClassKind.LIVE, DECK)
    with Server() as server:
        projector, ann = project(visit, server.url, code, key), phone(f"{server.url}/join?c={code}")
        click(projector, "on")
        send(ann, "0.7")
        sees(ann, "was received")
        drawn(projector)
        server.stop()
        sees(ann, "You are not connected")
        sees(projector, "Not connected")
        for _ in range(3):  # these must not give the solution away later
            projector.keyboard.press("PageDown")
        server.start()
        count(projector).to_have_text("1of 1 answered")
        settle(projector)
        sees(projector, "Show the votes")
        expect(projector.get_by_role("button", name="Show the votes")).to_be_enabled()
        projector.get_by_role("button", name="Show the votes").focus()
        projector.keyboard.down("Enter")
        sees(ann, "Your answer, 0.7, was counted")
        expect(projector.get_by_role("button", name="Solution")).to_be_enabled()
        projector.keyboard.down("Enter")  # it is still held
        projector.keyboard.up("Enter")
        drawn(projector)
        projector.reload()
        bars(projector).to_have_text(["0.7100%"])
        press_clicker(current_database(), code, key, 1)  # as the teacher's other device would
        sees(projector, "The right answer is 0.000")


def test_two_workers_behind_nginx_share_a_class_and_one_may_die(tmp_path, postgres, phone):
    address = postgres.new_database()
    database = database_at(address)
    code, key = open_class(database, ClassKind.LIVE, DECK)
    with campus(tmp_path, **{DATABASE_VARIABLE: address}) as (url, workers):
        ann = phone(f"{url}/join?c={code}")
        with phone_in(workers[0].url, code, "bo") as bo, phone_in(workers[1].url, code, "cy") as cy:
            turn_to(database, code, key, 0)
            for line in (bo, cy):
                line.sees(card=0)
                line.answer("0.7")
        send(ann, "0.1")
        sees(ann, "0.1, was received")
        for worker, text in zip(workers, ["0.2", "0.3"], strict=True):  # one of them is Ann's
            worker.stop()
            send(ann, text)
            sees(ann, f"{text}, was received")
            if worker is workers[0]:
                worker.start()
    (ballot,) = ballots_of(database, LiveClass(find_class(database, code)))
    assert ballot == {"0.7": 2, "0.3": 1}
