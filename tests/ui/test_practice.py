"""Practice, in a real browser."""

import pytest
from driving import answer, press, sees, settle
from playwright.sync_api import expect
from servers import Server

from proximity import exercise


def test_homework_on_a_phone(visit):
    problem = exercise("jaccard", 7)
    with Server() as server:
        page = visit(f"{server.url}/practice?q=jaccard-7", 360, 740, has_touch=True, is_mobile=True)
        expect(page.get_by_label("Your answer")).to_be_in_viewport()
        answer(page, "a third")
        sees(page, "did not count as an attempt")
        answer(page, f"{problem.mistakes[0].value:.3f}")
        sees(page, problem.mistakes[0].feedback)
        press(page, "Hint")
        page.reload()
        sees(page, problem.hint)
        page.get_by_label("Your answer").fill("0,123")
        server.stop()
        expect(page.get_by_label("Your answer")).to_be_disabled()
        server.start()
        expect(page.get_by_label("Your answer")).to_be_enabled(timeout=60_000)
        settle(page)
        press(page, "Check")
        sees(page, "Read as 0.123.")
        press(page, "Next step")
        press(page, "Show the solution")
        answer(page, str(problem.answer))
        sees(page, "You saw the solution")
        press(page, "Another like this")
        answer(page, str(exercise("jaccard", int(page.url.split("-")[-1])).answer))
        sees(page, "Correct.")
        page.goto(f"{server.url}/practice")
        sees(page, "Correct.")
        page.get_by_text("Your progress", exact=True).click()
        sees(page, "(self-reported)")
        sees(page, "Jaccard coefficient: 1 of 2")
        page.get_by_role("button", name="Clear my progress").click()
        press(page, "Yes, clear it")
        assert '"tallies":{}' in page.evaluate("localStorage['proximity-progress']")


@pytest.mark.parametrize(
    "before",
    [
        "localStorage['proximity-progress'] = '{\"version\":1,\"tallies\":[3'",
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked') }})",
    ],
    ids=["damaged", "blocked"],
)
def test_bad_storage_leaves_practice_working(visit, before):
    page = visit("practice", before=before)
    answer(page, "-999")
    sees(page, "Read as −999.")
