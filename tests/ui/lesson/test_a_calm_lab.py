"""The Lab on a phone: the result stays in view, and the rest is one step away."""

import time

from driving import cell, centre, choose, edit_cell, grid_of, result, sees, settle, tap
from playwright.sync_api import expect

IS_ON_TOP = """number => {
    const {x, y, width, height} = number.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === number;
}"""


def test_removing_editing_and_another_measure(visit, network):
    page = visit(f"{network.url}/distances?ex=start", 360, 640)
    tap(page, "Remove B")
    edit_cell(page, 1, 1, "4")  # C, which has moved up before the server knows
    result(page).to_have_text("5")
    assert grid_of(page) == [["A", "1", "2"], ["C", "4", "6"], ["D", "7", "1"]]
    expect(cell(page, 1, 1)).to_be_in_viewport()
    assert page.locator(".result b").evaluate(IS_ON_TOP)
    choose(page, "Measure", "More")
    choose(page, "Which other measure", "Canberra")
    result(page).to_have_text("1.1")  # 3/5 + 4/8
    assert page.locator(".result b").evaluate(IS_ON_TOP)


def test_one_gesture_removes_one_object(visit):
    page = visit("clustering?ex=start")
    remover = page.locator("[data-remove='0']")
    x, y = centre(remover)
    mouse, start = page.context.new_cdp_session(page), time.time()

    def click_at(seconds, count):
        """The click carries its own time, so a busy machine cannot stretch the gesture."""
        click = {"x": x, "y": y, "button": "left", "clickCount": count}
        for stage in ("mousePressed", "mouseReleased"):
            timed = {"type": stage, "timestamp": start + seconds}
            mouse.send("Input.dispatchMouseEvent", click | timed)

    def names():
        return "".join(row[0] for row in grid_of(page))

    click_at(0, 1)
    click_at(0.2, 2)
    assert names() == "bcdef"
    click_at(0.6, 3)
    click_at(1, 4)
    assert names() == "def"
    remover.focus()
    page.keyboard.down("Enter")
    page.keyboard.down("Enter")  # it is held, and repeats
    page.keyboard.up("Enter")
    settle(page)
    assert names() == "ef"


def test_each_columns_type_is_shown(visit):
    page = visit("attributes?ex=start", 360)
    for name in ("colour nominal", "size ordinal", "price interval or ratio"):
        expect(page.get_by_role("columnheader", name=name)).to_be_visible()


def test_the_perl_conventions_are_folded_away(visit):
    page = visit("clustering?ex=start")
    page.get_by_text("Noise, and other conventions").click()
    page.get_by_text("The Perl module's conventions").click()
    sees(page, "0.1667")  # (2 − 1.6) / (4 − 1.6), with the smaller count of pairs as the maximum
