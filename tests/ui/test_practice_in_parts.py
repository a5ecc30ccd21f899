"""Problems in parts, tables, options, the map of the skills and a lab's quiz, in a real browser."""

import re

from driving import answer, edit_cell, open_fold, press, result, sees, settle, tap
from playwright.sync_api import expect
from practising import answer_box, go_to, help_shown, part_box, stored_progress
from records import totals

from proximity import exercise

PHONE = {"width": 360, "height": 740, "has_touch": True, "is_mobile": True}


def fill(page, texts):
    for name, text in texts.items():
        part_box(page, name).fill(text)


def verdict(page):
    return expect(page.get_by_test_id("stAlert").locator("[role=alert], [role=status]"))


def test_a_slip_is_found_and_followed_on_a_phone(visit, network):
    page = visit(f"{network.url}/practice?q=mahalanobis-7", **PHONE)
    cross = part_box(page, "sums of products[1,2]")
    cross.tap()
    page.get_by_role("button", name="Minus sign").tap()
    page.keyboard.type("10")  # the sum is −12, and N − 1 is 4
    page.reload()
    expect(cross).to_have_value("−10")

    settle(page)
    network.stall()
    fill(page, {"means[1]": "2", "covariance[1,2]": "-2.5"})
    tap(page, "Check")
    part_box(page, "determinant").fill("4")
    network.drop()
    verdict(page).to_contain_text("the deviations of Maths and Art")
    expect(part_box(page, "means[1]")).to_have_accessible_description("right")
    expect(cross).to_have_accessible_description("wrong")
    expect(part_box(page, "covariance[1,2]")).to_have_accessible_description(re.compile("follows"))
    expect(part_box(page, "determinant")).to_have_value("4")

    for stage in ("The covariance matrix", "The determinant"):
        page.get_by_role("button", name=f"Help with this step: {stage}").tap()
    expect(help_shown(page)).to_have_count(2)
    expect(help_shown(page).last.locator(".katex").first).to_be_in_viewport()
    assert page.locator(".stMain").evaluate("main => main.scrollWidth <= main.clientWidth")
    assert totals(stored_progress(page)) == {"mahalanobis": (1, 0, "0", {})}


def test_support_fades_and_a_wrong_answer_offers_the_steps(visit):
    page = visit("practice?q=course-1")
    part_box(page, "gaps[1]").focus()
    page.keyboard.type("0\n1\n0\n0\n3\n10\n3.162\n")
    verdict(page).to_have_text("Correct.")
    expect(part_box(page, "sum")).to_have_value("10")
    tap(page, "Another like this")
    sees(page, "Euclidean distance, no.")
    expect(part_box(page, "sum")).to_have_count(0)
    answer_box(page).fill("777")
    tap(page, "Check")
    verdict(page).to_contain_text("press Check my steps")
    tap(page, "Check my steps")
    expect(part_box(page, "gaps[1]")).to_be_focused()
    expect(answer_box(page)).to_have_value("777")


def test_the_course_exercises_are_ticked_and_saved_on_the_way_out(visit, network):
    page = visit(f"{network.url}/distances?ex=start")
    open_fold(page, "Work a problem by hand")
    by_measure = {"euclidean": "√10 √7 √3", "manhattan": "4 5 3", "supremum": "3 2 1"}
    for name, texts in by_measure.items():
        for pair, text in zip(("1,2", "1,3", "2,3"), texts.split(), strict=True):
            part_box(page, f"{name}[{pair}]").fill(text)
    tap(page, "Check")
    tap(page, "3. Simple matching and Jaccard")
    sees(page, "1. All the distances ✓")
    fill(page, {"simple matching": "0.7", "jaccard": "0"})

    # The page is left before the reply to the check can come.
    settle(page)
    link = page.get_by_role("link", name="Reference", exact=True).element_handle()
    check = page.get_by_role("button", name="Check", exact=True)
    check.evaluate("(check, link) => [check, link].forEach((each) => each.click())", link)
    expect(page.get_by_role("heading", level=1)).to_have_text("Reference")
    settle(page)
    assert stored_progress(page).attempt("course-binary").solved
    go_to(page, "Practice")
    sees(page, "3. Simple matching and Jaccard ✓")


def test_a_newcomer_starts_simply_and_can_choose_a_skill(visit):
    page = visit("practice?from=attributes", **PHONE)
    expect(page.get_by_role("heading", name="Interval dissimilarity, no.")).to_be_in_viewport()
    expect(page.get_by_role("button", name="Next skill: Interval dissimilarity")).to_be_visible()
    expect(page.get_by_role("button", name=": not started")).to_have_count(0)
    page.get_by_text(re.compile("0 of . mastered")).tap()
    expect(page.get_by_role("button", name="Jaccard coefficient: ")).to_have_count(0)
    page.get_by_role("button", name="The type of an attribute: not started").tap()
    expect(page.get_by_role("heading", name="The type of an attribute, no.")).to_be_in_viewport()
    page.wait_for_url(re.compile("q=attribute_type-.*from=attributes"))
    problem = exercise("attribute_type", int(re.search(r"type-(\d+)", page.url)[1]))
    wrong = problem.mistakes[0]
    page.get_by_role("radio", name=problem.choices[wrong.value - 1]).tap()
    tap(page, "Check")
    verdict(page).to_have_text(f"That is not the answer. {wrong.feedback}")
    expect(page.get_by_role("button", name="an attribute: needs practice")).to_be_visible()
    link = page.get_by_role("link", name="Read about this in the lesson")
    title = link.locator("strong").inner_text()
    link.tap()
    expect(page.get_by_role("heading", name=title)).to_be_visible()


def test_quiz_me_on_this(visit):
    page = visit("distances?ex=start")
    edit_cell(page, 1, 2, "6", finish=None)  # A is (1, 2) and B is now (4, 6)
    tap(page, "Quiz me on this")
    sees(page, "A problem on this data")
    settle(page)
    assert not re.search(r"\b2?5\b", page.locator(".stMain").inner_text())
    expect(page.locator(".result, .st-key-picture, [role=tab]")).to_have_count(0)

    student = visit(page.url, **PHONE)
    answer(student, "25")
    verdict(student).to_contain_text("That is the sum under the root")
    answer(student, "5")
    verdict(student).to_contain_text("Correct.")
    assert totals(stored_progress(student)) == {}  # its answer is one tap away
    press(student, "← Back to the Lab")
    result(student).to_have_text("5")
