"""Practice, in a real browser."""

import json

import pytest
from driving import answer, press, sees, settle, tap
from hypothesis import given, settings
from playwright.sync_api import expect
from practising import (
    STORED_TEXT,
    answer_box,
    come_to_rest,
    go_to,
    help_shown,
    open_progress,
    second_tab,
    stored_progress,
)
from proxy import Proxy
from records import merged, records, tabs, totals
from servers import ROOT, Server

from proximity import exercise
from proximity.practice.progress.attempts import Help
from proximity.practice.progress.record import Record
from proximity.ui.sources import browser_source

KEPT = "Your progress is kept in this browser only."


def holding(text):
    """A script that puts a record in a new browser profile."""
    return f"{STORED_TEXT} ??= {json.dumps(text)}"


def test_homework_on_a_phone(visit):
    problem = exercise("jaccard", 7)
    with Server() as server, Proxy(server.port) as network:
        url = f"{network.url}/practice"
        page = visit(f"{url}?q=jaccard-7", 360, 740, has_touch=True, is_mobile=True)
        expect(page.get_by_role("group", name="2×2 table")).to_be_in_viewport()
        answer_box(page).evaluate("box => box.scrollIntoView({ block: 'end' })")
        answer(page, "a third")
        expect(page.get_by_text("did not count as an attempt")).to_be_in_viewport(ratio=1)

        # The page stays where the student has scrolled to while the verdict was on its way.
        network.stall()
        answer_box(page).fill(f"{problem.mistakes[0].value:.3f}")
        page.keyboard.press("Enter")
        page.mouse.move(180, 300)
        page.mouse.wheel(0, -2000)
        page.wait_for_function("!document.querySelector('[data-testid=stMain]').scrollTop")
        network.drop()
        sees(page, problem.mistakes[0].feedback)
        settle(page)
        assert page.get_by_test_id("stMain").evaluate("main => main.scrollTop") == 0
        press(page, "Hint")
        page.reload()
        sees(page, problem.hint)

        # A new server gets the press that the old one missed, and the text that is in the box.
        network.stall()
        page.get_by_role("button", name="Help with a step").click()
        answer_box(page).fill("0,123")
        server.stop()
        expect(page.get_by_role("button", name="Another like this")).to_be_disabled()
        server.start()
        tap(page, "Check")
        expect(page.get_by_text("Read as 0.123.")).to_be_visible(timeout=60_000)
        expect(help_shown(page)).to_have_count(1)

        press(page, "Show the solution")
        answer(page, str(problem.answer))
        sees(page, "You saw the solution")
        press(page, "Another like this")
        answer(page, str(exercise("jaccard", int(page.url.split("-")[-1])).answer))
        sees(page, "Correct.")
        page.goto(url)
        sees(page, "Correct.")
        page.get_by_text("Your progress", exact=True).click()
        sees(page, "(self-reported)")
        sees(page, "Jaccard coefficient: 1 of 2")
        page.get_by_role("button", name="Clear my progress").click()
        press(page, "Yes, clear it")
        assert totals(stored_progress(page)) == {}


def test_what_counts(visit):
    page = visit("practice?q=course-3")
    open_progress(page)
    answer(page, "3")  # three slips give this
    sees(page, " Or: ")
    too_long = "1.732" + "0" * 2000
    answer_box(page).fill(too_long)
    tap(page, "Check")
    sees(page, "Your answer has 2,005 characters")
    expect(answer_box(page)).to_have_value(too_long)
    expect(page.get_by_text("Read as")).to_have_count(0)
    sees(page, "Euclidean distance: 0 of 1")
    answer(page, "1.732")
    answer(page, "1.414")  # a slip, made after the problem was solved
    sees(page, "The last attribute is missing")

    page.goto(page.url.replace("course-3", "course-14"))
    tap(page, "Hint")
    tap(page, "Help with a step")
    answer(page, "0.7")
    expect(help_shown(page)).to_have_count(1)
    assert totals(stored_progress(page)) == {
        "euclidean": (1, 1, "0", {"no-root": 1}),
        "simple_matching": (1, 1, "0", {}),
    }


def test_a_tab_that_was_away_or_cut_off_erases_nothing(visit, server):
    with Proxy(server.port) as network:
        first = visit(f"{network.url}/practice?q=course-1")
        with second_tab(first, f"{network.url}/practice?q=course-14") as second:
            answer(second, "0.7")
            go_to(second, "Reference")
            answer(first, "3.162")
            go_to(second, "Practice")
            open_progress(second)
            sees(second, "2 problems solved.")

            network.stall()
            first.evaluate(  # what a third tab, with a connection of its own, would write
                f"""() => {{
                    const record = JSON.parse({STORED_TEXT});
                    const now = Date.now();
                    record.subjects["problem/course-15"] = {{ [`right@${{now}}`]: [now, ""] }};
                    {STORED_TEXT} = JSON.stringify(record);
                }}"""
            )
            network.drop()
            sees(second, "3 problems solved.")
            come_to_rest(first, second)
            assert totals(stored_progress(first)).keys() == {
                "euclidean",
                "simple_matching",
                "jaccard",
            }


def test_two_slow_tabs_migrate_one_record_and_come_to_rest(visit, server):
    version_1 = (ROOT / "tests" / "stored" / "progress-1.json").read_text(encoding="utf-8")
    with Proxy(server.port, delay=0.2) as network:
        first = visit(f"{network.url}/practice", before=holding(version_1))
        expect(answer_box(first)).to_have_value("0,5")
        first.evaluate(f"text => {STORED_TEXT} = text", version_1)  # as the second tab found it
        with second_tab(first, f"{network.url}/distances?q=course-1") as second:
            answer_box(first).fill(str(exercise("rand", 4).answer))
            answer_box(second).fill("3.162")
            for page in (first, second):
                answer_box(page).press("Enter")
            open_progress(first)
            sees(first, "6 problems solved.")
            sees(first, "2 times. Rand index: divided by N² instead of the number of pairs")
            sees(first, KEPT)
            come_to_rest(first, second)
            assert totals(stored_progress(first)) == {
                "euclidean": (1, 1, "1", {}),
                "jaccard": (4, 4, "0111", {}),
                "rand": (2, 1, "00", {"n-squared-pairs": 2}),
            }


@pytest.mark.parametrize("path", ["practice?q=course-1", "distances?q=course-1"])
def test_check_gives_a_verdict_as_the_connection_drops_and_returns(visit, network, path):
    page = visit(f"{network.url}/{path}")
    check = page.get_by_role("button", name="Check", exact=True)
    network.stall()
    answer_box(page).fill("10")
    check.click()
    network.drop()
    sees(page, "Read as 10.")

    answer_box(page).fill("3.162")
    network.refusing = True
    network.drop()
    expect(page.get_by_role("button", name="Hint")).to_be_disabled()
    check.click()
    network.refusing = False
    sees(page, "Read as 3.162. Correct.")
    settle(page)
    assert totals(stored_progress(page)) == {"euclidean": (1, 1, "0", {"no-root": 1})}


def test_a_record_from_a_newer_version_is_left_alone(visit):
    newer = '{"version": 3, "anything": ["at", "all"]}'
    page = visit("practice?q=course-1", before=holding(newer))
    sees(page, "saved by a newer version")
    answer(page, "3.162")
    open_progress(page)
    sees(page, "1 problem solved.")
    expect(page.get_by_text(KEPT)).to_have_count(0)
    page.get_by_role("button", name="Clear my progress").click()
    press(page, "Yes, clear it")
    assert page.evaluate(STORED_TEXT) == newer


def test_blocked_storage_is_said_to_be(visit):
    blocked = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('no') }})"
    page = visit("practice", before=blocked)
    answer(page, "-999")
    sees(page, "Read as −999.")
    open_progress(page)
    sees(page, "Your progress is not being kept")
    sees(page, "0 of 1")
    expect(page.get_by_text(KEPT)).to_have_count(0)


def test_full_storage_is_said_to_be_and_catches_up(visit):
    page = visit(
        "distances?q=course-1", before=holding('{"version":1,"tallies":[3')
    )  # and it is damaged
    page.evaluate(
        """() => {
            localStorage.filler = "";
            for (let size = 2 ** 23; size >= 1; size /= 2) {
                try { localStorage.filler += "x".repeat(size); } catch {}
            }
        }"""
    )
    answer(page, "10")
    sees(page, "Your progress is not being kept")
    page.evaluate("localStorage.removeItem('filler')")
    answer(page, "3.162")
    expect(page.get_by_text("not being kept")).to_have_count(0)
    assert totals(stored_progress(page)) == {"euclidean": (1, 1, "0", {"no-root": 1})}


def test_a_long_record_is_sent_once_and_is_folded(visit):
    (student,) = tabs(1)
    student.clock = lambda: 10**12
    for number in range(400):
        student.ask_for_help(f"rand-{number}", Help.SOLUTION)
    page = visit("practice?q=jaccard-7", before=holding(json.dumps(student.record.stored())))
    answer(page, "77")
    saved = stored_progress(page)
    assert totals(saved)["rand"] == (400, 0, "00000", {})
    assert len(saved.record.subjects) < 310

    sizes = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda f: sizes.append(len(f))))
    page.reload()
    sees(page, "Read as 77.")
    settle(page)
    assert max(sizes) > 20_000
    sizes.clear()
    answer(page, "78")
    assert 0 < sum(sizes) < 5_000


def test_the_browser_merges_as_the_library_does(chromium):
    script = f"""texts => {{
        {browser_source("progress_record.js")}
        const [first, second] = texts.map((text) => ProgressRecord.from(JSON.parse(text)));
        const news = second.newsFor(first);
        first.merge(second);
        return JSON.stringify([first, news, second.newsFor(first).isEmpty]);
    }}"""

    @settings(max_examples=200)
    @given(records, records)
    def compare(first, second):
        texts = [json.dumps(first.stored()), json.dumps(second.stored())]
        whole, news, is_at_rest = json.loads(page.evaluate(script, texts))
        assert whole == merged(first, second).stored()
        assert merged(first, Record.from_stored(news)) == merged(first, second)
        assert is_at_rest

    with chromium.new_page() as page:
        compare()


def test_back_returns_to_the_last_problem_with_what_was_typed(visit):
    page = visit("practice")
    answer_box(page).fill("0.12")
    settle(page)
    first, entries = page.url, page.evaluate("history.length")
    press(page, "Next problem →")
    second = page.url
    assert second != first
    assert page.evaluate("history.length") == entries + 1
    answer_box(page).fill("34")
    tap(page, "Share")
    sees(page, "Share this page")
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(answer_box(page)).to_have_value("0.12")
    expect(page).to_have_url(first)
    page.go_forward()
    expect(answer_box(page)).to_have_value("34")
    expect(page).to_have_url(second)
