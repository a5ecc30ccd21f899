"""The journal: every action counts, once and in order, on a slow network that drops."""

import shutil

import pytest
from driving import cell, download, edit_cell, grid_of, press, result, sees, settle, tap
from playwright.sync_api import expect
from proxy import Proxy
from servers import ROOT, Server

from proximity.ui.sources import browser_source

FILE = {"name": "mine.csv", "mimeType": "text/csv", "buffer": b"a,b\n1,2\n3,5\n4,4\n"}
BLOCK_STORAGE = "Storage.prototype.setItem = () => { throw Error('blocked') }"
HIDE = """() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
    Storage.prototype.setItem = Storage.prototype.removeItem = () => {};
}"""


@pytest.mark.parametrize("lost", ["upward", "downward"])
def test_presses_count_once_when_the_connection_drops(visit, network, lost):
    page = visit(f"{network.url}/distances?ex=start")
    network.stall(upward=lost == "upward", downward=True)
    page.get_by_role("button", name="Add object").click(click_count=3)
    page.wait_for_timeout(500)  # long enough for the server to act, if it hears
    network.drop()
    expect(page.locator(".point")).to_have_count(7)
    settle(page)
    expect(page.locator(".point")).to_have_count(7)


def upgraded_copy(folder):
    """The app in another folder, with a script that has changed."""
    for name in ("proximity", "pages", ".streamlit"):
        shutil.copytree(ROOT / name, folder / name)
    shutil.copy(ROOT / "app.py", folder)
    with (folder / "proximity/ui/browser/journal.js").open("a") as script:
        script.write("Journal.prototype.isUpgraded = true;")
    return folder


def test_an_upgraded_server_is_given_what_it_missed_and_a_small_upload(visit, tmp_path):
    with Server() as server, Proxy(server.port) as network:
        exploring = visit(f"{server.url}/explore?v=1&data=Upload")
        exploring.locator("input[type=file]").set_input_files(FILE)
        sees(exploring, "3 rows and 2 columns.")
        page = visit(f"{network.url}/binary?ex=start")
        tap(page, "Paste or edit")
        page.get_by_label("Cells from a spreadsheet").fill("1,0")
        page.get_by_label("Bits of y").fill("11011")
        page.keyboard.press("Enter")
        result(page).to_have_text("0.75")
        settle(page)
        network.stall()
        page.get_by_label("Bits of x").fill("00111")
        page.get_by_role("button", name="Add attribute").click()
        server.stop()
        server.folder = upgraded_copy(tmp_path)
        server.start()
        page.wait_for_function("window.proximityJournal?.journal?.isUpgraded", timeout=60_000)
        expect(page.get_by_label("Bits of x")).to_have_value("001110")
        expect(page.get_by_label("Cells from a spreadsheet")).to_have_value("1,0")
        result(page).to_have_text("0.4")
        expect(exploring.get_by_text("Using mine.csv")).to_be_visible(timeout=60_000)
        sees(exploring, "3 rows and 2 columns.")


def test_a_file_that_is_chosen_as_the_connection_drops_arrives(visit, network):
    page = visit(f"{network.url}/explore?v=1&data=Upload")
    network.stall()
    page.locator("input[type=file]").set_input_files(FILE)
    network.drop()
    sees(page, "3 rows and 2 columns.")


def test_back_keeps_a_change_that_the_address_had_missed(visit, network):
    page = visit(f"{network.url}/distances?ex=start")
    edit_cell(page, 0, 1, "77", finish=None)
    page.get_by_role("link", name="Reference").first.click()
    expect(page.locator("h1")).to_have_text("Reference")
    page.go_back()
    expect(cell(page, 0, 1)).to_have_value("77")


def test_a_reload_keeps_what_the_server_had_not_heard(visit, network):
    page = visit(f"{network.url}/distances?ex=start")
    network.stall()
    tap(page, "Add object")
    edit_cell(page, 0, 1, "77", finish=None)
    tap(page, "Paste or edit")
    network.delay = 0.5  # so that the first reload is not answered either
    page.reload()
    page.wait_for_selector("html[data-listening]", state="attached")
    network.delay = 0
    page.reload()
    expect(cell(page, 0, 1)).to_have_value("77")
    assert len(grid_of(page)) == 5

    # A phone hides a tab, and then throws it away without a "pagehide".
    page.get_by_label("Cells from a spreadsheet").fill("1,2")
    page.evaluate(HIDE)
    page.reload()
    expect(page.get_by_label("Cells from a spreadsheet")).to_have_value("1,2")


def test_a_file_is_made_before_the_next_action_and_outlasts_its_button(visit, network):
    page = visit(f"{network.url}/distances?ex=start")
    edit_cell(page, 0, 1, "88")
    press(page, "Paste or edit")
    network.stall()
    for label in ("Keep it as a file", "Reset", "Paste or edit"):
        tap(page, label)
    with page.expect_download() as started:
        network.drop()
    assert b"A,88,2" in started.value.path().read_bytes()
    expect(cell(page, 0, 1)).to_have_value("1")


def test_a_double_tap_saves_a_file_once(visit):
    page, files = visit("binary?ex=start"), []
    page.on("download", lambda file: files.append(file))
    press(page, "Paste or edit")
    download(page, "Keep it as a file")
    page.mouse.down(click_count=2)  # on a quick connection, the file comes between the two taps
    page.mouse.up(click_count=2)
    settle(page)
    assert len(files) == 1


def test_an_upgrade_reloads_no_tab_whose_paste_cannot_be_stored(visit):
    page = visit("binary?ex=start", before=BLOCK_STORAGE)
    press(page, "Paste or edit")
    paste = page.get_by_label("Cells from a spreadsheet")
    paste.fill("1,0")
    paste.blur()
    scripts = browser_source("widgets.js", "unsent.js", "upgrade.js")  # as an upgrade sends them
    page.evaluate(f"() => {{ {scripts}; reloadAtRest(window.proximityJournal) }}")
    sees(page, "This app was updated")
    expect(paste).to_have_value("1,0")


def test_half_an_emoji_stops_nothing(visit):
    page = visit("binary?ex=start")
    paste = "box => { box.select(); document.execCommand('insertText', false, '\\ud83d'); }"
    for box in (cell(page, 0, 0), page.get_by_label("Bits of y")):
        box.evaluate(paste)
        box.press("Enter")
    tap(page, "Add object")
    expect(cell(page, 3, 0)).to_be_visible()
    expect(cell(page, 0, 0)).to_have_value("?")


def test_typing_goes_on_through_an_outage_and_the_box_then_follows_the_model(visit, network):
    page = visit(f"{network.url}/binary?ex=start")
    box = page.get_by_label("Bits of x")
    box.fill("00")
    network.refusing = True
    network.drop()
    expect(page.get_by_role("button", name="Quiz me")).to_be_disabled()
    page.keyboard.type("111")
    page.locator("[data-id=x0]").dispatch_event("click")
    network.refusing = False
    expect(box).to_have_value("10111", timeout=60_000)


def test_refused_text_stays_until_reset(visit):
    page = visit("binary?ex=start")
    box = page.get_by_label("Bits of x")
    box.fill("1" * 65)
    box.press("Enter")
    sees(page, "That is 3 objects and 65 attributes.")
    settle(page)
    page.reload()
    sees(page, "That is 3 objects and 65 attributes.")
    expect(box).to_have_value("1" * 65)
    page.get_by_role("button", name="Reset").click()
    expect(box).to_have_value("11010")
    expect(page.get_by_test_id("stAlert")).to_have_count(0)
