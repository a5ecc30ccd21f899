"""The lessons in a real browser."""

import re

from driving import centre, choose, edit_cell, open_fold, open_tab, press, result, sees, settle
from playwright.sync_api import expect

from proximity.lessons.distances import lab as distances
from proximity.lessons.links import to_query


def test_edit_read_the_working_and_answer(visit):
    page = visit("distances?ex=start")
    history = page.evaluate("history.length")
    edit_cell(page, 1, 1, "2,5")
    result(page).to_have_text("2.5")
    expect(page.locator(".st-key-working")).to_contain_text("(1−2.5)2+(2−4)2")
    edit_cell(page, 1, 2, "four")
    sees(page, "Row “B”, column “north”: “four” is not a number")
    edit_cell(page, 1, 2, "4")  # back to the value that the grid started with
    result(page).to_have_text("2.5")
    edit_cell(page, 1, 2, "−1/2")
    result(page).to_have_text("2.915")
    assert page.evaluate("history.length") == history
    settle(page)
    result(visit(page.url)).to_have_text("2.915")
    page.get_by_role("link", name="Binary").click()
    sees(page, "Yes or no")
    page.get_by_role("radio", name="Lab").click()
    result(page).to_have_text("0.5")
    page.get_by_role("link", name="Distances").click()
    result(page).to_have_text("2.915")
    open_fold(page, "Work a problem by hand")
    first_distance = page.locator("input[data-id='euclidean[1,2]']")
    first_distance.fill("10")
    press(page, "Check")
    sees(page, "That is the sum under the root")
    first_distance.fill("√10")
    press(page, "Check")
    sees(page, "Everything so far is right")
    linked = page.url
    press(page, "Another like this")
    assert page.url != linked
    sees(page, re.compile(r"A whole distance matrix, no\. \d+"))


def test_a_cell_still_being_typed_survives_a_click_elsewhere(visit):
    page = visit("distances?ex=start")
    edit_cell(page, 1, 1, "1", finish=None)
    press(page, "Add object")
    result(page).to_have_text("2")
    expect(page.locator(".point")).to_have_count(5)


def test_paste_rename_remove_and_reset(visit):
    page = visit("distances?ex=start")
    page.get_by_role("button", name="Paste or edit").click()
    page.get_by_label("Cells from a spreadsheet").fill("\tu\tv\tw\nP\t0\t0\t7\nQ\t1,5\t2\t1")
    press(page, "Replace the grid")
    result(page).to_have_text("6.5")
    open_tab(page, "Rename or remove a column")
    page.get_by_label("Name of attribute 1").fill("ширина")
    page.keyboard.press("Enter")
    settle(page)
    page.get_by_role("button", name="Remove", exact=True).nth(2).click()
    result(page).to_have_text("2.5")
    sees(page, "ширина →")
    press(page, "Reset")
    result(page).to_have_text("3.606")


def test_drag_by_mouse_keyboard_and_touch(visit):
    page = visit("distances?ex=start", has_touch=True)
    dots = page.locator(".point .dot")
    (ax, ay), (_, cy), (dx, _) = (centre(dots.nth(k)) for k in (0, 2, 3))
    ball = page.locator(".ball").get_attribute("points")
    page.mouse.move(*centre(dots.nth(1)))
    page.mouse.down()
    page.mouse.move(dx + 2, ay - 2, steps=5)
    assert page.locator(".ball").get_attribute("points") != ball
    result(page).to_have_text("3.606")  # nothing goes to the server before the release
    page.mouse.up()
    result(page).to_have_text("6")
    sees(page, "Nearest to A: C (d = 4)")
    page.locator(".point").nth(1).press("ArrowLeft")
    result(page).to_have_text("5")
    page.keyboard.press("ArrowLeft")
    result(page).to_have_text("4")
    touch = page.context.new_cdp_session(page)
    for kind, places in [
        ("Start", [centre(dots.nth(1))]),
        ("Move", [(ax + 40, ay)]),
        ("Move", [(ax, (ay + cy) / 2)]),
        ("End", []),
    ]:
        points = [{"x": x, "y": y} for x, y in places]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    result(page).to_have_text("2")


def test_the_order_runs_to_infinity(visit):
    page = visit("distances?ex=start")
    page.get_by_role("slider").press("End")
    result(page).to_have_text("3")
    sees(page, "Supremum distance, A and B")


def test_scale_picture(visit):
    page = visit("attributes?ex=start")
    press(page, "Swap M and L")
    result(page).to_have_text("0.3333")
    expect(page.get_by_label("Its levels")).to_have_value("S, L, M, XL")
    page.locator(".point.y").press("ArrowLeft")
    result(page).to_have_text("0")


def test_bits_by_tap_and_by_string(visit):
    page = visit("binary?ex=start")
    press(page, "0: Bo, jam")
    result(page).to_have_text("0.75")
    for letter, bits in [("x", "1000000000"), ("y", "1 0 0 0 0 0 1 0 0 1")]:
        page.get_by_label(f"Bits of {letter}").fill(bits)
        page.keyboard.press("Enter")
        settle(page)
    sees(page, "Neither: n00 = 7")


def test_moving_and_typing_clusters(visit):
    page = visit("clustering?ex=start", height=1200)
    page.get_by_role("button", name="f, in cluster 3 of y").press("ArrowLeft")
    result(page).to_have_text("0.6667")
    page.get_by_role("button", name="c, in cluster 2 of y").drag_to(
        page.locator(".side").nth(1).locator(".cluster").first
    )
    result(page).to_have_text("1")
    page.get_by_text("Type groups, labels or a table").click()
    page.get_by_role("textbox", name="Other y").fill("{a, b} {c, d, e, g} {f}")
    press(page, "Use these")
    sees(page, "Row “g”, column “Reference”: the label is missing")
    page.get_by_text("Compare only the objects that are in both").click()
    result(page).to_have_text("0.6")


def test_share_copies_the_link_and_shows_its_code(visit):
    page = visit("practice?q=jaccard-7", permissions=["clipboard-read", "clipboard-write"])
    press(page, "Share")
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    sees(page, "Only this computer can open")
    assert page.evaluate("navigator.clipboard.readText()").endswith("/practice?q=jaccard-7")


def test_a_cut_link_opens_the_example(visit):
    page = visit("binary?s=1.eNqrVkov")
    sees(page, "This link is cut short")
    result(page).to_have_text("0.5")


def test_names_from_a_link_stay_text(visit, server):
    elsewhere = f"http://127.0.0.1:{server.port}"  # our own server, under another origin
    names = [
        f"![a]({elsewhere}/a.png)",
        f"<img src={elsewhere}/b.png>",
        r"$\frac$ | _名前_ :smile:",
    ]
    state = distances.LESSON.load("course-1")
    for row, attribute, name in zip(state.rows, state.attributes, names, strict=False):
        row[0] = attribute.name = name
    state.y = 2
    page = visit(f"distances?{to_query(distances.LESSON, state)}")
    working = page.locator(".st-key-working").inner_text().replace("\u2060", "")
    assert all(name in working for name in names)
    page.get_by_text("Weights, or any λ").click()
    for tab in ("As λ grows", "Properties", "Copy", "All pairs"):
        open_tab(page, tab)
        expect(
            page.locator(".stMain").locator(
                "img, a:not([href^='#'], [data-testid=stPageLink-NavLink]), .katex-error"
            )
        ).to_have_count(0)
    fetched = page.evaluate(
        "url => new Promise(done => Object.assign(new Image(), "
        "{src: url, onload: () => done(true), onerror: () => done(false)}))",
        f"{elsewhere}/favicon.png",
    )
    assert not fetched


def test_nothing_is_fetched_from_elsewhere(visit, server):
    page = visit("attributes?ex=start")
    choose(page, "Attribute", "All at once")
    sources = page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")
    assert all(re.match(f"{server.url}|blob:|data:", source) for source in sources)
