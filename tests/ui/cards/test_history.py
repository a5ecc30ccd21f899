"""The browser's Back and Forward, within a lesson."""

from driving import cell, drawn, edit_cell, sees, settle, tap
from playwright.sync_api import expect

from proximity.lessons.cards.syllabus import deck_named

CARDS = deck_named("distances").cards


def shows(page, card):
    drawn(page)
    expect(page.locator(".st-key-words h2")).to_have_text(card.title)
    page.wait_for_function("id => location.search.includes(`card=${id}`)", arg=card.id)


def go(page, by):
    """As the browser's own buttons do, with no wait for the server."""
    page.evaluate(
        """by => new Promise(moved => {
            addEventListener('popstate', () => moved(), {once: true});
            history.go(by);
        })""",
        by,
    )


def test_back_goes_to_the_card_seen_before_and_nothing_is_lost_in_a_hurry(visit, network):
    page = visit(f"{network.url}/distances")
    entries = page.evaluate("history.length")
    edit_cell(page, 1, 1, "7")
    edit_cell(page, 1, 2, "8", finish=None)
    tap(page, "Next")
    tap(page, "Next")
    go(page, -1)
    shows(page, CARDS[1])
    assert page.evaluate("history.length") == entries + 2
    edit_cell(page, 1, 1, "9", finish=None)
    go(page, -1)
    shows(page, CARDS[0])
    expect(cell(page, 1, 2)).to_have_value("8")
    go(page, 1)
    go(page, 1)
    tap(page, "Back")
    shows(page, CARDS[1])
    expect(cell(page, 1, 1)).to_have_value("9")
    page.reload()
    settle(page)
    tap(page, "Back")  # to a card whose edits are not in this address
    shows(page, CARDS[0])
    expect(cell(page, 1, 2)).to_have_value("8")
    go(page, -4)
    shows(page, CARDS[0])
    expect(cell(page, 1, 2)).to_have_value("8")


def test_back_returns_from_the_lab_from_another_page_and_from_a_clickers_turn(visit):
    page = visit(f"distances?card={CARDS[1].id}")
    tap(page, "Open this data in the Lab →")
    expect(page.get_by_role("button", name="Undo")).to_be_visible()
    drawn(page)
    tap(page, "Quiz me on this")
    sees(page, "A problem on this data")
    drawn(page)
    go(page, -1)
    sees(page, "Quiz me on this")
    go(page, -1)
    shows(page, CARDS[1])
    go(page, 1)
    expect(page.locator(".st-key-grid input[data-id='1-0']")).to_have_value("Bo")
    page.get_by_role("link", name="Reference").first.click()
    expect(page.locator("h1")).to_have_text("Reference")
    go(page, -2)
    shows(page, CARDS[1])
    page.get_by_text("Present", exact=True).click()
    settle(page)
    while f"card={CARDS[1].id}" in page.evaluate("location.search"):
        page.keyboard.press("PageDown")
        drawn(page)
    go(page, -1)
    shows(page, CARDS[1])
    expect(page.get_by_role("switch", name="Present")).to_be_checked()


def test_back_from_another_lessons_lab_returns_to_the_card(visit):
    page = visit("attributes?card=spread")
    tap(page, "Open this data in the Lab →")
    expect(page.locator("h1")).to_have_text("Distances")
    drawn(page)
    go(page, -1)
    shows(page, deck_named("attributes").card("spread"))
