"""A student's way through the cards, in a real browser."""

import io
import re

from driving import centre, drawn, edit_cell, grid_of, open_tab, press, result, sees, settle, tap
from playwright.sync_api import expect
from pypdf import PdfReader

from proximity.lessons.cards.syllabus import deck_named

IS_UNCOVERED = """element => {
    const {left, right, top, bottom} = element.getBoundingClientRect();
    const at = y => element.getRootNode().elementFromPoint((left + right) / 2, y);
    return [top + 3, bottom - 3].every(y => element.contains(at(y)));
}"""
HOLD_COMPONENTS = """{
    const link = (window.proximityJournal = {open() {}});
    link.ready = new Promise(go => (window.releaseComponents = () => go(link.journal)));
}"""


def title(page):
    return expect(page.locator(".st-key-words h2"))


def reply(page):
    return page.locator(".st-key-reply[aria-live=polite]")


def test_a_goal_is_noticed_with_its_cause_in_view_and_outlasts_a_reload(visit):
    page = visit("distances", 360, 740)
    page.locator(".point.y").focus()
    while "You did it" not in reply(page).inner_text():
        page.keyboard.press("ArrowUp")
        drawn(page)
        assert float(page.locator(".result b").inner_text()) <= 5
    page.locator(".st-key-scene").evaluate("scene => scene.scrollIntoView()")
    for selector in (".point.y .dot", ".result", ".st-key-reply"):
        assert page.locator(selector).evaluate(IS_UNCOVERED), selector
    page.reload()
    result(page).to_have_text("5")
    press(page, "Start again")
    result(page).to_have_text("3.606")
    expect(reply(page)).to_be_empty()


def test_a_point_that_counts_words_stays_where_its_text_puts_it(visit):
    page = visit("distances?card=cosine")
    page.locator(".point.y").press("ArrowRight")
    drawn(page)
    result(page).to_have_text("0.7071")
    assert page.evaluate("location.search") == "?card=cosine"


def test_quick_presses_all_count_and_the_browser_remembers(visit, network):
    page = visit(f"{network.url}/attributes")
    edit_cell(page, 1, 3, "20", finish=None)
    for label in ("Next", "Next", "Next", "Back"):
        tap(page, label)
    settle(page)
    title(page).to_have_text(deck_named("attributes").cards[2].title)
    page.goto(network.url)
    page.get_by_role("link", name="Continue with Attributes, card 3").click()
    page.get_by_role("button", name="Contents").click()
    expect(page.get_by_role("img", name="done")).to_have_count(1)
    page.get_by_role("button", name=re.compile("two prices.*done")).click()
    result(page).to_have_text("3")


def test_a_prediction_conceals_its_answer_and_a_term_can_be_looked_up(visit):
    page = visit("binary?ex=empty")
    result(page).to_have_text("?")
    tap(page, "1")
    expect(reply(page)).to_contain_text("Not quite")
    result(page).to_have_text("undefined")
    page.get_by_text("Look up a word").click()
    sees(page, "It is one row of the table")
    page.goto(page.url.replace("binary?card=undefined&chose=2", "distances"))
    page.locator("[data-hears-terms]").get_by_role("link", name="attributes").click()
    expect(page.locator(".st-key-meaning")).to_contain_text("one column of the table")
    page.keyboard.press("Escape")
    expect(page.locator(".st-key-meaning")).to_have_count(0)


def test_a_cards_data_opens_in_the_lab_and_undo_brings_the_students_own_back(visit):
    page = visit("distances?ex=start", 360, 640)
    edit_cell(page, 1, 1, "1", finish=None)
    page.get_by_role("radio", name="Lesson").click()
    sees(page, "Your turn.")
    edit_cell(page, 1, 2, "6", finish=None)
    press(page, "Open this data in the Lab →")
    assert grid_of(page) == [["A", "1", "2"], ["B", "4", "6"]]
    assert "?s=1." in page.url
    expect(page.get_by_role("heading", level=1)).to_be_in_viewport()
    press(page, "Undo")
    result(page).to_have_text("2")
    page.get_by_role("radio", name="Lesson").click()
    expect(reply(page)).to_contain_text("You did it")


def test_the_home_page_answers_the_hand_and_the_menu_closes(visit):
    page = visit("", 390, 800)
    page.locator(".point.y").press("ArrowUp")
    result(page).not_to_have_text("3.606")
    page.get_by_test_id("stExpandSidebarButton").click()
    page.get_by_test_id("stSidebar").get_by_role("link", name="5. Choosing").click()
    expect(page.get_by_test_id("stSidebar")).to_have_attribute("data-collapsed", "true")
    press(page, "Next")
    press(page, "It rises a lot")
    tap(page, "Open this data in Explore →")
    expect(page.get_by_role("heading", level=1)).to_have_text("Explore")
    sees(page, "170 of 178 guesses are right")


def test_the_speakers_notes_print_and_lead_to_present(visit):
    page = visit("teach")
    open_tab(page, "Present")
    printed = " ".join(each.extract_text() for each in PdfReader(io.BytesIO(page.pdf())).pages)
    assert "14. What you have learned" in " ".join(printed.split())
    assert "Print the notes" not in printed
    page.get_by_role("link", name="Present Attributes").click()
    expect(page.get_by_role("switch", name="Present")).to_be_checked()


def test_a_term_takes_no_tap_until_the_tap_can_be_heard(visit):
    page = visit("distances", 360, 740, before=HOLD_COMPONENTS)
    term = page.locator(".st-key-words").get_by_role("link", name="attributes")
    expect(term).to_have_css("text-decoration-line", "none")
    page.mouse.click(*centre(term))
    assert "#" not in page.url
    page.evaluate("releaseComponents()")
    term.click()
    expect(page.locator(".st-key-meaning")).to_contain_text("one column of the table")
    term.evaluate("""term => {
        const hosts = [...document.querySelectorAll('[data-testid=stBidiComponentIsolated]')];
        hosts.map(host => host.shadowRoot?.querySelector('[data-id=next]')).find(Boolean).click();
        term.click();
    }""")
    title(page).to_have_text(deck_named("distances").cards[1].title)
    expect(page.locator(".st-key-meaning")).to_contain_text("one column of the table")
    drawn(page)
    page.mouse.wheel(0, 100)
    expect(page.locator(".st-key-meaning")).to_have_count(0)
