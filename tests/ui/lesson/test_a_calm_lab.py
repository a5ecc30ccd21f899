"""The Lab on a phone: the result stays in view, and the rest is one step away."""

from driving import cell, choose, edit_cell, grid_of, result, sees, tap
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


def test_each_columns_type_is_shown(visit):
    page = visit("attributes?ex=start", 360)
    for name in ("colour nominal", "size ordinal", "price interval or ratio"):
        expect(page.get_by_role("columnheader", name=name)).to_be_visible()


def test_the_perl_conventions_are_folded_away(visit):
    page = visit("clustering?ex=start")
    page.get_by_text("Noise, and other conventions").click()
    page.get_by_text("The Perl module's conventions").click()
    sees(page, "0.1667")  # (2 − 1.6) / (4 − 1.6), with the smaller count of pairs as the maximum
