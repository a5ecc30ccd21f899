"""The teacher's deck and "Ask this", in a real browser."""

from dataclasses import replace

import pytest
from auditing import assert_accessible, axe_source
from driving import act, centre, component, download, drawn, labelled, opened, sees, tap
from own_cards import CHOICE, MARKUP, lab_data
from playwright.sync_api import expect
from servers import ROOT, Server
from streamlit.testing.v1 import AppTest

from proximity.classes.card_forms import form_of
from proximity.classes.deck import LessonCard, TeacherDeck
from proximity.classes.deck_file import deck_in_file, deck_text
from proximity.classes.desk import Desk, Slot
from proximity.classes.desk_record import desk_from, desk_text
from proximity.classes.questions import posed

STORED = "localStorage['proximity-deck']"
NEWER = '{"version": 2}'


def rows(page):
    return page.get_by_role("list", name="The deck's cards").get_by_role("button")


def shows(page, *titles):
    expect(rows(page)).to_have_count(len(titles))
    expect(rows(page)).to_contain_text(titles)


def open_file(page, content):
    file = {"name": "mine.json", "mimeType": "application/json", "buffer": content.encode()}
    page.locator("input[type=file]").set_input_files(file)


def open_deck(page, *titles):
    cards = tuple(replace(CHOICE, title=title) for title in titles)
    open_file(page, deck_text(TeacherDeck("Mine", cards)))
    shows(page, *titles)


def test_a_deck_is_edited_in_a_hurry_and_nothing_is_lost(visit, network):
    page = visit(f"{network.url}/teach", 700)
    open_file(page, "name,size")
    sees(page, "This is not a deck's file")
    open_deck(page, "Ant", "Bee", "Cow", "Doe")
    page.get_by_role("button", name="Move down").dblclick()
    rows(page).filter(has_text="Doe").click()
    page.get_by_role("button", name="Remove").dblclick()
    shows(page, "Bee", "Cow", "Ant")
    tap(page, "Undo")
    rows(page).filter(has_text="Ant").click()
    for key in ("Alt+ArrowUp", "Alt+ArrowUp", "ArrowDown", "Delete"):
        page.keyboard.press(key)
    shows(page, "Ant", "Cow", "Doe")
    page.locator(".handle").last.drag_to(rows(page).first, target_position={"x": 9, "y": 3})
    page.get_by_label("Title of the deck").fill("Week 3")
    deck = deck_in_file(download(page, "Save as a file"))
    assert (deck.title, [card.title for card in deck.cards]) == ("Week 3", ["Doe", "Ant", "Cow"])

    tap(page, "New deck")
    tap(page, "Yes-or-no data")
    sees(page, "11 cards, 7 questions, 50 minutes")
    drawn(page)
    page.reload()
    sees(page, "11 cards")
    tap(page, "Undo")
    shows(page, "Doe", "Ant", "Cow")
    tap(page, "Add cards")
    sees(page, "Find the Euclidean distance")
    page.get_by_role("button", name="Add to my deck").dblclick()
    shows(page, "Doe", "Ant", "Cow", "Euclidean", "Euclidean")

    drawn(page)
    page.evaluate(f"""() => {{ {STORED} = '{NEWER}' }}""")
    rows(page).first.press("Delete")
    sees(page, "saved by a newer version")
    assert len(deck_in_file(download(page, "Save as a file")).cards) == 4
    assert page.evaluate(STORED) == NEWER


def asking(context, address):
    page = context.new_page()
    page.goto(address)
    page.get_by_role("tab", name="Ask this").click()
    return page


def test_two_tabs_ask_and_a_restart_loses_nothing(visit):
    with Server() as server:
        first = visit(f"{server.url}/binary?ex=start", 500, 600)
        second = first.context.new_page()
        second.goto(f"{server.url}/distances?ex=start")
        for page, title in ((first, "Baskets"), (second, "Nearest")):
            page.get_by_role("tab", name="Ask this").click()
            page.get_by_label("Title of the card").fill(title)
        second.get_by_label("A choice among").check()
        second.get_by_label("Your question").fill(r"Who is $\href{a}{b}$?")
        for number, option in enumerate("BC", 1):
            second.get_by_label(f"Option {number}", exact=True).fill(option)
        second.get_by_label("Option 2 is right").check()
        tap(second, "Add to my deck")
        sees(second, r"“\href” cannot be used")
        second.get_by_label("Your question").fill("Who is nearest?")
        third = asking(first.context, f"{server.url}/distances?ex=start")
        third.get_by_label("Title of the card").fill("Another")
        second.wait_for_function("Object.values(localStorage).join().includes('Another')")
        second.wait_for_function("Object.values(localStorage).join().includes('Nearest')")
        third.get_by_label("Title of the card").fill("Another one")
        second.close()
        third.close()
        second = asking(first.context, f"{server.url}/distances?ex=start")
        expect(second.get_by_label("Title of the card")).to_have_value("Another one")
        tap(second, "Discard this card")
        second.get_by_role("tab", name="Properties").click()
        expect(second.get_by_label("Title of the card")).to_have_count(0)
        second.get_by_role("tab", name="Ask this").click()
        sees(second, "(2) C")

        server.stop()
        for page in (first, second):
            page.get_by_role("button", name="Add to my deck").dispatch_event("click")
        server.start()
        for page in (first, second):
            sees(page, "which now has 2 cards")
            expect(page.get_by_label("Title of the card")).to_have_value("")
        assert "proximity-typed" not in first.evaluate("Object.keys(localStorage).join()")
        desk, _ = desk_from(first.evaluate(STORED))
    cards = {each.title: each for each in desk.now.deck.cards}
    assert cards.keys() == {"Baskets", "Nearest"}
    assert (cards["Nearest"].options, cards["Nearest"].right) == (("B", "C"), 1)


def test_a_card_is_edited_and_then_given_other_data():
    app = AppTest.from_file(str(ROOT / "app.py"), default_timeout=60).run()
    app.query_params["card"] = "mine"
    app.switch_page("pages/teach.py").run()
    text = desk_text(Desk().added([Slot("mine", CHOICE)]), ["first"])
    act(app, component(app, "deck_keeper"), {"storage": "kept", "revision": "first", "text": text})
    app.session_state["folded-Edit this card"] = True
    boxes = form_of(CHOICE) | {"right": "option 2"}
    act(app.run(), component(app, "card_form"), {"saved": boxes})
    saved = app.session_state["visit"].teach.saved
    assert saved.desk.now.deck.cards == (replace(CHOICE, right=1),)

    act(app, labelled(app.button, "Change its data"))
    app.switch_page("pages/distances.py").run()
    act(app, component(app, "grid"), {"row": 3, "column": 0, "text": "Zed"})
    app.session_state["tabs-more-distances"] = "Ask this"
    act(app.run(), component(app, "card_form"), {"saved": boxes})
    (card,) = saved.desk.now.deck.cards
    assert card.right == 1
    assert "Zed" in posed(card).problem.question
    assert not app.success  # until the browser has stored it, closing the tab would lose it
    act(app, component(app, "deck_keeper"), {"storage": "kept", "revision": saved.lineage[-1]})
    assert "The card is in your deck" in app.success[0].value


def teach_after_reload(intents, **query):
    """These intents reach the server before the browser has reported its deck of one card."""
    app = opened("teach", **query)
    app.session_state["visit"].keys.hear({"number": 1, "keys": []}, "")
    app.session_state["unseen-journal"] = {"message": {"intents": intents}}
    text = desk_text(Desk().added([Slot("mine", CHOICE)]), ["first"])
    report = {"storage": "kept", "revision": "first", "text": text}
    return act(app.run(), component(app, "deck_keeper"), report)


def test_a_save_from_before_a_reload_waits_for_the_deck():
    unfold = {"number": 1, "control": "folded-Edit this card", "value": True}
    form = component(teach_after_reload([unfold], card="mine"), "card_form")
    boxes = form_of(CHOICE) | {"title": "Bee"}
    save = {"number": 2, "control": form.key, "value": {"saved": boxes}}
    visit = teach_after_reload([unfold, save], card="mine").session_state["visit"]
    assert visit.teach.saved.desk.now.deck.cards == (replace(CHOICE, title="Bee"),)


def test_a_press_from_before_a_reload_does_not_add_a_card_that_was_never_seen():
    add = labelled(teach_after_reload([]).button, "Add to my deck")
    visit = teach_after_reload([{"number": 1, "control": add.key}]).session_state["visit"]
    assert visit.teach.saved.desk.now.deck.cards == (CHOICE,)


def pressed_before_reload(*presses):
    """The presses on the card's page, as (control, value), and then the deck's late report."""
    unfold = {"number": 1, "control": "folded-Edit this card", "value": True}
    earlier = teach_after_reload([unfold], card="mine")
    keys = {name: component(earlier, name).key for name in ("card_form", "deck_list")}
    keys |= {button.label: button.key for button in earlier.button}
    intents = [
        {"number": number, "control": keys.get(control, control), "value": value}
        for number, (control, value) in enumerate(presses, 1)
    ]
    return teach_after_reload(intents, card="mine").session_state["visit"].teach


SAVE = ("card_form", {"saved": form_of(CHOICE) | {"title": "Bee"}})
UNDO = ("deck_list", {"do": "undo"})


@pytest.mark.parametrize(
    "presses",
    [
        [SAVE, ("deck_list", {"do": "choose", "id": ""})],
        [SAVE, ("Speaker's notes", None)],
        [("folded-Edit this card", False), SAVE],
        [("tabs-teach", "Quizzes"), SAVE],
    ],
    ids=["another card", "the notes", "a closed fold", "another tab"],
)
def test_a_save_from_before_a_reload_counts_though_its_form_is_gone(presses):
    record = pressed_before_reload(*presses)
    assert record.saved.desk.now.deck.cards == (replace(CHOICE, title="Bee"),)
    assert record.forms["mine"].saved["title"] == "Bee"


@pytest.mark.parametrize("press", [SAVE, ("control-never-drawn", None)], ids=["save", "dropped"])
def test_an_undo_from_before_a_reload_takes_back_no_earlier_edit(press):
    assert pressed_before_reload(press, UNDO).saved.desk.now.deck.cards == (CHOICE,)


def test_a_refused_save_from_before_a_reload_says_why_and_stays_in_its_form():
    record = pressed_before_reload(("card_form", {"saved": form_of(CHOICE) | {"minutes": "soon"}}))
    assert "could not be made" in record.saved.complaint
    assert not record.forms["mine"].saved


def test_a_card_is_given_other_data_though_its_lab_is_reloaded():
    earlier = teach_after_reload([], card="mine")
    act(earlier, labelled(earlier.button, "Change its data"))
    drafts = earlier.session_state["visit"].exchange.drafts.values
    earlier.switch_page("pages/distances.py").run()
    earlier.session_state["tabs-more-distances"] = "Ask this"
    form = component(earlier.run(), "card_form")

    later = opened("distances", s=CHOICE.data)
    intents = [
        {"number": 1, "control": "tabs-more-distances", "value": "Ask this"},
        {"number": 2, "control": form.key, "value": SAVE[1]},
    ]
    later.session_state["unseen-journal"] = {"message": {"intents": intents, "drafts": drafts}}
    text = desk_text(Desk().added([Slot("mine", CHOICE)]), ["first"])
    report = {"storage": "kept", "revision": "first", "text": text}
    act(later.run(), component(later, "deck_keeper"), report)
    (card,) = later.session_state["visit"].teach.saved.desk.now.deck.cards
    assert card.title == "Bee"


def test_on_a_phone_markup_stays_text_and_a_finger_moves_a_card(visit):
    page = visit("teach", 360, has_touch=True, before=axe_source())
    markup, requests = " ".join(MARKUP[:3]), []
    page.on("request", lambda request: requests.append(request.url))
    own = replace(CHOICE, title=markup, note=markup, options=(markup, "$a$$b<c$"))
    own = replace(own, words="\n".join(MARKUP), data=lab_data("distances", MARKUP))
    open_file(page, deck_text(TeacherDeck(markup, (own, LessonCard("binary", "gone")))))
    sees(page, "Fix or remove card 2")
    page.get_by_text("Edit this card").click()
    expect(page.get_by_label("Title of the card")).to_have_value(markup)
    preview = page.locator(".st-key-card-preview")
    expect(preview.locator(".katex")).to_have_count(2)
    text = preview.inner_text().replace("\N{WORD JOINER}", "")
    assert [text.count(each) for each in MARKUP] == [4, 4, 4, 2]
    assert_accessible(page)

    page.evaluate("() => { Storage.prototype.setItem = () => { throw Error('full') } }")
    page.locator(".handle").first.evaluate("handle => handle.scrollIntoView({block: 'center'})")
    (x, start), (_, end) = centre(page.locator(".handle").first), centre(rows(page).last)
    finger = page.context.new_cdp_session(page)
    for kind, heights in (("touchStart", [start]), ("touchMove", [end + 20]), ("touchEnd", [])):
        points = [{"x": x, "y": y} for y in heights]
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    sees(page, "Fix or remove card 1")
    sees(page, "storage is blocked or full")
    tap(page, "Set as homework")
    expect(page.get_by_text("Fix or remove card 1")).to_have_count(2)
    tap(page, "Speaker's notes")
    sees(page, "Answer:")
    assert not page.locator(".st-key-notes :is(a, img, b, code)").count()
    assert not [url for url in requests if "picture.png" in url]
