"""Present, on a clicker and a 1280 × 720 projector."""

from collections import Counter

import pytest
from driving import centre, drag, drawn, press, result, settle
from exercise_kinds import IS_LONG_RUN
from playwright.sync_api import expect

from proximity.lessons.cards.syllabus import DECK_NAMES, deck_named
from proximity.lessons.distances import lab as distances
from proximity.lessons.links import to_query
from proximity.ui.cards.lecturing import step_through
from proximity.ui.records.decks import DeckRecord

CLIPBOARD = ["clipboard-read", "clipboard-write"]
CUT_OFF = """() => {
    const main = document.querySelector('[data-testid=stMain]');
    const boxes = '.st-key-words, .st-key-working, .st-key-posed, .st-key-recap';
    const spills = element => {
        const {bottom, right} = element.getBoundingClientRect();
        const room = (element.closest(boxes) ?? main).getBoundingClientRect();
        return bottom > Math.min(room.bottom, innerHeight) + 2 || right > room.right + 2
            || (element.matches('.katex-display') && element.scrollWidth > element.clientWidth + 2);
    };
    const shown = 'p, table, .katex-display, button, [data-testid=stBidiComponentIsolated]';
    return [...main.querySelectorAll(shown)].filter(spills).map(each => each.outerHTML);
}"""


def place(record):
    current = record.current
    reply = current.run and current.run.reply
    return record.card.id, current.example_steps, current.problem, current.revealed > 0, reply


def presses_to_the_end(deck):
    record, places = DeckRecord(deck, deck.cards[0], present=True), []
    while record.card is not deck.cards[-1]:
        places.append(place(record))
        step_through(record, 1)
    return record, places


@pytest.mark.parametrize("name", DECK_NAMES)
def test_every_reply_is_shown_and_each_press_can_be_taken_back(name):
    deck = deck_named(name)
    record, places = presses_to_the_end(deck)
    replied_on = {card_id for card_id, *_, reply in places if reply}
    assert replied_on == {card.id for card in deck.cards if card.scene}
    for card in deck.cards:
        if card.worked_example:
            counts = [steps for card_id, steps, *_ in places if card_id == card.id]
            assert counts[-1] == len(card.worked_example.steps)
    for earlier in reversed(places):
        step_through(record, -1)
        assert place(record) == earlier


@pytest.mark.parametrize("name", DECK_NAMES)
def test_no_card_takes_more_than_a_dozen_presses(name):
    _, places = presses_to_the_end(deck_named(name))
    assert max(Counter(card_id for card_id, *_ in places).values()) <= 12


@pytest.mark.parametrize("name", DECK_NAMES)
def test_a_deck_runs_on_a_clicker_with_nothing_cut_off(visit, name):
    deck = deck_named(name)
    _, places = presses_to_the_end(deck)
    page = visit(f"{name}?card={deck.cards[0].id}&present=1", 1280, 720)
    slides = [(card_id, steps is not None) for card_id, steps, *_ in places]
    slides.append((deck.cards[-1].id, False))
    for slide, following in zip(slides, [*slides[1:], None], strict=True):
        card_id, is_example = slide
        is_fullest = following != slide
        if is_fullest or card_id == "try-it" or IS_LONG_RUN:
            drawn(page)
            assert f"card={card_id}&" in page.evaluate("location.search")
            page.wait_for_function(f"() => !({CUT_OFF})().length")
            assert ("Worked example" in page.locator("h2").inner_text()) == is_example
        page.keyboard.press("PageDown")
    assert page.evaluate("localStorage['proximity-progress']") is None


def test_the_clicker_works_after_a_drag_and_a_shared_link_is_a_normal_page(visit):
    page = visit("binary?ex=zeros&present=1", 1280, 720, permissions=CLIPBOARD)
    for _ in range(3):
        page.keyboard.press("ArrowRight")
    result(page).to_have_text("0.9636")
    settle(page)
    x, y = centre(page.get_by_role("slider"))
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(1275, y, steps=3)
    page.mouse.up()
    result(page).to_have_text("0.9980")
    press(page, "Share")
    student = visit(page.evaluate("navigator.clipboard.readText()"))
    result(student).to_have_text("0.9980")
    expect(student.get_by_role("switch", name="Present")).not_to_be_checked()
    page.keyboard.press("Escape")
    page.get_by_role("slider").click(force=True)
    page.keyboard.press("ArrowRight")
    expect(page.locator(".st-key-words h2")).to_have_text(
        deck_named("binary").card("jaccard").title
    )


def test_the_clickers_arrows_do_not_move_a_point_that_was_dragged(visit):
    page = visit("distances?card=all-pairs&present=1", 1280, 720)
    drag(page, page.locator(".point.y .dot"), page.locator(".point.x .dot"))
    expect(page.locator(".st-key-reply")).to_contain_text("You did it")
    drawn(page)
    expect(page.get_by_role("button", name="Read why")).to_have_count(0)
    page.keyboard.press("ArrowRight")
    deck = deck_named("distances")
    following = deck.turned(deck.card("all-pairs"), 1)
    expect(page.locator(".st-key-words h2")).to_have_text(following.title)


def test_the_lab_presents_mahalanobis_in_seven_presses(visit):
    state = distances.LESSON.load("course-2")
    state.measure, state.present = "mahalanobis", True
    query = to_query(distances.LESSON, state)
    page = visit(f"distances?{query}", 1280, 720, permissions=CLIPBOARD)
    for _ in range(7):
        result(page).to_have_text("?")
        page.keyboard.press("PageDown")
        drawn(page)
        page.wait_for_function(f"() => !({CUT_OFF})().length")
    result(page).to_have_text("2")
    press(page, "Share")
    result(visit(page.evaluate("navigator.clipboard.readText()"))).to_have_text("2")
