"""The Quizzes tab, in a real browser."""

from xml.etree import ElementTree

import pytest
from driving import download, labelled, opened, sees, settle
from playwright.sync_api import expect

from proximity.export.formats import FORMATS
from proximity.export.quiz import make_quiz


def test_a_quiz_of_thirty_variants(visit):
    page = visit("teach?tab=quizzes")
    seed = int(page.get_by_label("Seed").input_value())
    quiz = make_quiz(["euclidean", "jaccard"], 30, seed)
    sees(page, f"Answer: {quiz.worksheets[0].questions[0].answer} (accept ")
    for kind in FORMATS.values():
        assert download(page, kind.title) == kind.write(quiz)


def questions_in(moodle_xml):
    return len(ElementTree.fromstring(moodle_xml).findall("question[@type='numerical']"))


def test_back_and_a_download_include_what_is_still_being_typed(visit, network):
    page = visit(f"{network.url}/teach?tab=quizzes")
    page.get_by_label("Title").fill("Week 3")
    page.get_by_role("link", name="Reference").first.click()
    settle(page)
    page.go_back()
    expect(page.get_by_label("Title")).to_have_value("Week 3")
    for variants in (3, 7, 2):
        page.get_by_label("Variants").fill(str(variants))
        assert questions_in(download(page, "Moodle XML")) == 2 * variants


@pytest.mark.parametrize(
    ("box", "text", "message"),
    [
        ("Variants", "500", "from 1 to 200, not “500”"),
        ("Title", "x" * 201, "That is 201 characters"),
    ],
    ids=["variants", "title"],
)
def test_a_quiz_that_is_refused_is_not_downloaded(visit, network, box, text, message):
    page, files = visit(f"{network.url}/teach?tab=quizzes"), []
    page.on("download", lambda file: files.append(file))
    page.get_by_label(box).fill(text)
    page.get_by_role("button", name="Moodle XML").click()
    sees(page, message)
    sees(page, "Nothing was done")
    expect(page.get_by_label(box)).to_have_value(text)
    page.get_by_label(box).fill("4")
    download(page, "Key as CSV")
    seed = page.get_by_label("Seed").input_value()
    assert [file.suggested_filename for file in files] == [f"proximity-csv-{seed}.csv"]


def test_a_reload_keeps_the_quiz(visit):
    page = visit("teach?v=1&types=rand&variants=5&seed=1&title=Old")
    page.get_by_label("Seed").fill("42")
    page.get_by_label("Title").fill("Week 3 & 4: café")
    page.keyboard.press("Enter")
    settle(page)
    page.reload()
    settle(page)
    expected = FORMATS["moodle"].write(make_quiz(["rand"], 5, 42, "Week 3 & 4: café"))
    assert download(page, "Moodle XML") == expected


def test_a_large_quiz_and_a_small_pool_are_announced():
    types = "attribute_type mahalanobis rand pearson"
    page = opened("teach", v="1", types=types, variants="200", seed="1")
    pool, size = (notice.value for notice in page.info)
    assert "has only 16 cases" in pool
    assert "many sites refuse uploads over 2 MB" in size
    assert len(labelled(page.selectbox, "Variant").options) == 16
    assert any("Ratio: we can subtract" in each.value for each in page.markdown)
