"""Use the app as a person would, in Chromium or under AppTest."""

import json
import os
import shutil
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect
from servers import ROOT
from streamlit.testing.v1 import AppTest

from proximity.ui.events import FAULT_NOTICE

expect.set_options(timeout=20_000)


def needs(found, what):
    """Skip without a tool, except in CI, where every test must run."""
    if not found and os.environ.get("CI"):
        pytest.fail(f"{what} is missing, and CI must run this test")
    if not found:
        pytest.skip(f"{what} is not installed")
    return found


def chromium_path():
    """The headless shell comes first, because it opens a page in two thirds of the time."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def opened(page, **query):
    """A page under AppTest."""
    app = AppTest.from_file(str(ROOT / "app.py"), default_timeout=60).run()
    app.query_params.update(query)
    app.switch_page(f"pages/{page}.py").run()
    assert not app.exception, app.exception[0].stack_trace
    return app


def act(app, widget, value=None):
    """Use a control under AppTest, as the journal would. Give a box's text, or a list's title."""
    number = app.session_state["visit"].exchange.applied + 1
    intent = {"number": number, "control": widget.key, "value": value}
    app.session_state["unseen-journal"] = {"message": {"intents": [intent]}}
    app.run()
    assert not app.exception, app.exception[0].stack_trace
    assert FAULT_NOTICE not in [toast.value for toast in app.toast]
    return app


def labelled(widgets, label):
    return next(widget for widget in widgets if widget.label == label)


def component(app, name):
    """One of the browser components under AppTest, to `act` on."""
    found = next(each for each in app.get("bidi_component") if each.proto.component_name == name)
    return SimpleNamespace(key=json.loads(found.proto.json)["control"])


def settle(page):
    """Wait until no script has run for a moment and everything is drawn."""
    page.wait_for_function(
        """() => {
            const hosts = [...document.querySelectorAll('[data-testid=stBidiComponentIsolated]')];
            const hasClicker = hosts.some(host => host.shadowRoot?.cameByTab !== undefined);
            const busy = window.proximityJournal?.journal?.intents.length !== 0
                || !document.querySelector('[data-test-script-state=notRunning] h1')
                || document.querySelector('[data-testid=stSkeleton]')
                || (document.querySelector('.st-key-present-stage') && !hasClicker);
            if (busy || !window.calmSince) window.calmSince = performance.now();
            return performance.now() - window.calmSince > 350 && !(window.calmSince = 0);
        }""",
        polling=30,
    )


def drawn(page):
    """Wait for the answer to all that was done, and for its pictures. Quicker than `settle`."""
    page.wait_for_function(
        """() => !window.proximityJournal.journal.intents.length
            && document.querySelector('[data-test-script-state=notRunning]')
            && !document.querySelector('[data-testid=stSkeleton]')
            && [...document.querySelectorAll('[data-testid=stBidiComponentIsolated]')]
                .every(host => !host.shadowRoot?.querySelector('figure:empty'))"""
    )
    page.evaluate(
        "async () => { for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame) }"
    )


def cell(page, row, column):
    """A cell of a lab's grid. Rows count from 0, and column 0 holds the names."""
    return page.locator(f":is(.st-key-grid, .st-key-part-grid) input[data-id='{row}-{column}']")


def grid_of(page):
    """The rows that the grid shows."""
    return page.locator(":is(.st-key-grid, .st-key-part-grid) tr:has(input)").evaluate_all(
        "rows => rows.map(row => [...row.querySelectorAll('input')].map(box => box.value))"
    )


def edit_cell(page, row, column, text, finish="Enter"):
    cell(page, row, column).fill(text)
    if finish:
        page.keyboard.press(finish)


def tap(page, label):
    """Press a button, and do not wait."""
    page.get_by_role("button", name=label, exact=True).click()


def press(page, label):
    tap(page, label)
    settle(page)


def type_in(page, label, text):
    page.get_by_label(label).fill(text)
    page.keyboard.press("Enter")


def centre(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, element, target):
    element.hover()
    page.mouse.down()
    page.mouse.move(*centre(target), steps=2)
    page.mouse.up()


def choose(page, label, option):
    box = page.get_by_role("combobox", name=label).first
    box.scroll_into_view_if_needed()
    page.wait_for_timeout(200)  # scrolling closes an open list
    box.click()
    page.get_by_role("option", name=option).first.click()
    settle(page)


def open_fold(page, title):
    """While a fold is still opening, Playwright would scroll inside it and not scroll the page."""
    summary = page.locator("summary", has_text=title)
    if not summary.evaluate("summary => summary.parentElement.open"):
        summary.click()
    settle(page)
    expect(summary.locator("..")).not_to_have_css("overflow-y", "hidden")


def open_tab(page, title):
    page.get_by_role("tab", name=title, exact=True).click()
    settle(page)


def answer(page, text):
    page.get_by_label("Your answer").fill(text)
    page.get_by_label("Your answer").press("Enter")
    settle(page)


def result(page):
    return expect(page.locator(".result b"))


def sees(page, text):
    expect(page.get_by_text(text).locator("visible=true").first).to_be_visible()


def pasted(page):
    page.evaluate("document.body.appendChild(document.createElement('input')).focus()")
    page.keyboard.press("ControlOrMeta+V")
    return page.evaluate("(box => (box.remove(), box.value))(document.activeElement)")


def download(page, label):
    with page.expect_download() as started:
        page.get_by_role("button", name=label).click()
    return started.value.path().read_bytes()
