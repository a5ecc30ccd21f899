"""Typing that a browser has stored opens in every later release."""

import json

from driving import open_tab, sees, tap
from phoning import line_to
from playwright.sync_api import expect
from practising import part_box
from servers import ROOT
from setting_homework import DECK

from proximity.classes.database import current_database
from proximity.classes.deck import ExerciseCard, TeacherDeck
from proximity.classes.homework.handing_in import start_homework
from proximity.classes.live.voting import turn_to
from proximity.classes.store import ClassKind, open_class

STORED_CODE = "BCD467"  # a class's code is drawn at random, so the test puts its own in


def stored(name, code=STORED_CODE):
    text = (ROOT / "tests" / "stored" / name).read_text(encoding="utf-8")
    return json.loads(text.replace(STORED_CODE, code))


def holding(storages):
    """A script that fills a browser's storage."""
    return "".join(
        f"{storage}.setItem({json.dumps(item)}, {json.dumps(json.dumps(value))});"
        for storage, items in storages.items()
        for item, value in items.items()
    )


def test_a_tabs_drafts_of_version_1_open(visit):
    page = visit("distances?q=course-1", before=holding(stored("drafts-1.json")))
    page.get_by_role("tab", name="Ask this").click()
    expect(page.get_by_label("Title of the card")).to_have_value("This tab's card")
    expect(part_box(page, "result")).to_have_value("3,16")


def test_typed_work_of_version_1_opens(visit):
    code, _ = open_class(current_database(), ClassKind.HOMEWORK, DECK)
    start_homework(current_database(), code, "ann", "Ann")
    before = holding(stored("typed-work-1.json", code))
    page = visit(f"homework?c={code}&card=1#key=student.{code}.ann", before=before)
    expect(part_box(page, "n11")).to_have_value("2")
    expect(part_box(page, "result")).to_have_value("2/9")

    page.get_by_role("link", name="Distances").click()
    page.get_by_role("radio", name="Lab").click()
    page.get_by_role("tab", name="Ask this").click()
    tap(page, "Discard this card")
    tap(page, "Undo the discard")
    expect(page.get_by_label("Option 1", exact=True)).to_have_value("B")
    expect(page.get_by_label("Option 1 is right")).to_be_checked()
    tap(page, "Discard this card")
    open_tab(page, "Properties")
    page.get_by_role("tab", name="Ask this").click()
    expect(page.get_by_label("Title of the card")).to_have_value("The older card")


def test_a_phones_memory_of_version_1_opens(chromium, server):
    deck = TeacherDeck("", (ExerciseCard("course-15"),))
    code, key = open_class(current_database(), ClassKind.LIVE, deck)
    turn_to(current_database(), code, key, 0)
    memory = stored("phone-1.json", code)
    with chromium.new_page() as page:
        page.add_init_script(holding(memory))
        page.goto(f"{server.url}/join?c={code}")
        sees(page, "Your answer, 0.25, was received")
        expect(page.get_by_label("Your answer")).to_have_value("0.257")
    phone_key = memory["localStorage"]["proximity-phone"]["key"]
    with line_to(server.url, join=code, key=phone_key) as same_phone:
        assert same_phone.until()["own"]["answer"] == "0.25"
