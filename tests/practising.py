"""Use Practice in Chromium, in more than one tab."""

import json
from contextlib import contextmanager

from driving import open_fold, settle
from playwright.sync_api import expect

from proximity.practice.progress.record import Record
from proximity.practice.progress.student import Progress

STORED_TEXT = "localStorage['proximity-progress']"


def answer_box(page):
    return page.get_by_label("Your answer")


def part_box(page, name):
    return page.locator(f"input[data-id='{name}']")


def help_shown(page):
    """The help that is showing, for each stage that has it."""
    return page.locator(".stage .shown")


def stored_progress(page):
    return Progress(Record.from_stored(json.loads(page.evaluate(STORED_TEXT))))


def go_to(page, title):
    page.get_by_role("link", name=title, exact=True).click()
    expect(page.get_by_role("heading", level=1)).to_have_text(title)


def open_progress(page):
    open_fold(page, "Your progress")
    expect(page.get_by_text("Summary to copy")).to_be_visible()


@contextmanager
def second_tab(first, url):
    """Another tab of the same browser. An error in it fails the test."""
    page, errors = first.context.new_page(), []
    page.set_viewport_size(first.viewport_size)
    page.on("pageerror", errors.append)
    page.goto(url)
    settle(page)
    yield page
    expect(page.get_by_text("encountered an error")).to_have_count(0)
    expect(page.get_by_test_id("stException")).to_have_count(0)
    assert not errors
    page.close()


def come_to_rest(*pages):
    """Wait until no tab has anything more to say. Tabs that keep answering each other fail."""

    def everything_said():
        counts = [page.evaluate("proximityJournal.journal.count") for page in pages]
        return counts, pages[0].evaluate(STORED_TEXT)

    for _ in range(5):
        before = everything_said()
        for page in pages:
            settle(page)
        if everything_said() == before:
            return
    raise AssertionError("the tabs never come to rest")
