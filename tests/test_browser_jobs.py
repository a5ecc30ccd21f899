"""Whole jobs in a real browser: homework, a quiz, and a visitor's own data."""

import io
import shutil
import subprocess

import numpy as np
import pandas as pd
import pytest
from driving import answer, choose, edit_cell, needs, open_tab, press, result, sees, settle
from playwright.sync_api import expect
from servers import Server

from proximity import exercise
from proximity.export.formats import FORMATS
from proximity.export.quiz import make_quiz
from proximity.tables.samples import SAMPLES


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


def test_a_lesson_goes_on_after_a_restart(visit):
    with Server() as server:
        page = visit(f"{server.url}/distances?ex=course-2")
        edit_cell(page, 1, 1, "5")
        result(page).to_have_text("5")
        server.stop()
        expect(page.get_by_role("button", name="Reset")).to_be_disabled()
        server.start()
        expect(page.get_by_role("button", name="Reset")).to_be_enabled(timeout=60_000)
        settle(page)
        edit_cell(page, 1, 2, "3")
        result(page).to_have_text("3")


def download(page, label):
    with page.expect_download() as started:
        page.get_by_role("button", name=label).click()
    return started.value.path().read_bytes()


def test_a_quiz_of_thirty_variants(visit):
    page = visit("teach")
    quiz = make_quiz(["euclidean", "jaccard"], 30, seed=1)
    sees(page, f"Answer: {quiz.versions[0][0].answer}")
    for kind in FORMATS.values():
        assert download(page, kind.title) == kind.write(quiz)
    open_tab(page, "Lecture")
    page.get_by_role("link", name="Circle against ellipse").click()
    sees(page, "Which is nearer by Mahalanobis?")


def test_penguins_from_r_to_a_matrix_that_agrees_with_daisy(visit, tmp_path):
    script = f"""
        birds <- read.csv("{SAMPLES["Penguins"].path}", stringsAsFactors = TRUE)
        write.csv2(birds, "birds.csv")
        write.csv(as.matrix(cluster::daisy(birds, "gower")), "daisy.csv")
    """
    subprocess.run([needs(shutil.which("Rscript"), "R"), "-e", script], cwd=tmp_path, check=True)
    page = visit("explore")
    page.get_by_text("Upload", exact=True).click()
    page.locator("input[type=file]").set_input_files(tmp_path / "birds.csv")
    sees(page, "344 rows and 8 columns.")
    sees(page, "A map by classical multidimensional scaling")
    open_tab(page, "Download")
    ours = pd.read_csv(io.BytesIO(download(page, "Download the matrix")), index_col=0)
    np.testing.assert_allclose(ours, pd.read_csv(tmp_path / "daisy.csv", index_col=0), atol=1e-11)
    for title in ("Reference", "Explore"):
        page.get_by_role("link", name=title).click()
        settle(page)
    sees(page, "Using birds.csv")
    assert "birds.csv" not in visit("explore").content()


def test_wine_raw_against_standardised(visit):
    page = visit("explore")
    for label in ("Wine", "Clusterings"):
        page.get_by_text(label, exact=True).click()
        settle(page)
    result(page).to_contain_text("0.37")
    page.get_by_text("Standardise the columns").click()
    result(page).to_contain_text("0.897")


def test_an_unclear_decimal_mark_is_asked(visit):
    page = visit("explore")
    page.get_by_text("Paste", exact=True).click()
    page.get_by_label("Cells from a spreadsheet").fill("a\tb\n1,234\t5\n2,500\t7\n3,100\t4")
    press(page, "Read these cells")
    sees(page, "could mean 1.234 or 1234")
    page.get_by_text("Correct the header").click()
    choose(page, "Decimal mark", "Comma")
    sees(page, "A map by classical")
