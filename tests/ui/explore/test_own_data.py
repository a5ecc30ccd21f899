"""A visitor's own data, in a real browser."""

import io
import json
import shutil
import subprocess

import numpy as np
import pandas as pd
from driving import (
    choose,
    download,
    needs,
    open_tab,
    press,
    result,
    sees,
    settle,
)
from playwright.sync_api import expect
from scipy.spatial import distance
from servers import ROOT

from proximity.tables.samples import SAMPLES

TALL = 2000  # so that nothing scrolls, which would close a list that has just opened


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
    sees(page, "This map is made by classical multidimensional scaling")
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
    page.get_by_text("Standardise the columns", exact=True).click()
    result(page).to_contain_text("0.897")


def paste(page, cells):
    page.get_by_text("Paste", exact=True).click()
    page.get_by_label("Cells from a spreadsheet").fill(cells)
    press(page, "Read these cells")


def upload(page, name, cells):
    file = {"name": name, "mimeType": "text/csv", "buffer": cells.encode()}
    page.locator("input[type=file]").set_input_files(file)


def test_an_unclear_decimal_mark_is_asked(visit):
    page = visit("explore", height=TALL)
    paste(page, "a\tb\n1,234\t5\n2,500\t7\n3,100\t4")
    sees(page, "could mean 1.234 or 1234")
    choose(page, "Decimal mark", "Comma")
    sees(page, "This map is made by")


def test_a_replaced_upload_is_measured_as_the_page_says(visit, network):
    page = visit(f"{network.url}/explore?v=1&data=Upload", height=TALL)
    upload(page, "first.csv", "a,b\n2,2\n5,6\n")
    choose(page, "Measure", "Manhattan distance")
    open_tab(page, "Download")
    for gap in (7, 8, 9):  # a nominal column puts Gower at the head of the list, and then goes
        kinds = [",kind", ",p", ",q"] if gap % 2 else ["", "", ""]
        lines = [
            start + kind for start, kind in zip(["a,b", "2,2", f"5,{2 + gap}"], kinds, strict=True)
        ]
        upload(page, f"{gap}.csv", "\n".join(lines))
        sees(page, f"proximity matrix {gap}.csv")
        matrix = download(page, "Download the matrix").decode("utf-8-sig")
        assert matrix == f",1,2\n1,0,{3 + gap}\n2,{3 + gap},0\n"
        expect(page.get_by_role("combobox", name="Measure")).to_have_value("Manhattan distance")

    page.get_by_text("Clusterings", exact=True).click()
    upload(page, "labels.csv", "x,y\na,p\na,p\nb,p\nb,q\n")
    sees(page, "Compared “x” with “y” on 4 of 4 rows.")
    result(page).to_have_text("0")


def test_a_phone_changes_a_column_in_the_table_and_names_stay_as_typed(visit):
    page = visit("explore", 390, TALL)
    paste(page, 'name,age\n"Al ""Ace"" O\'Neil",>65\n<b>Bo & co</b>,<18\nCy,18-65')
    names = ['Al "Ace" O\'Neil', "<b>Bo & co</b>", "Cy"]
    expect(page.get_by_role("rowheader")).to_have_text(names)
    expect(page.locator(".textpoint")).to_have_text(names)
    page.get_by_label("Type of age").select_option("Ordinal")
    expect(page.get_by_label("The levels of age")).to_have_value("<18, 18-65, >65")
    for tab in page.get_by_role("tab").all():  # none is hidden beyond the edge
        box = tab.bounding_box()
        assert 0 <= box["x"] <= 390 - box["width"]
    open_tab(page, "Heat map")
    assert sorted(page.locator(".ytick").all_text_contents()) == sorted(names)
    open_tab(page, "Working")
    choose(page, "Object y", "Cy")
    result(page).to_have_text("0.5")


def test_a_long_job_shows_its_progress_and_gives_way_to_the_next_choice(visit):
    stored = json.loads((ROOT / "tests" / "stored" / "pages-1.json").read_text())
    page = visit(f"explore?{stored['explore']}", height=TALL)
    numbers = pd.DataFrame(np.random.default_rng(0).integers(2, 99, (2500, 200))).add_prefix("c")
    upload(page, "large.csv", numbers.to_csv(index=False))
    page.get_by_role("combobox", name="Measure").click()
    page.get_by_role("option", name="Minkowski").click()
    page.get_by_label("Order λ").fill("2.7")
    page.keyboard.press("Enter")
    sees(page, "Comparing 2,500 rows…")
    open_tab(page, "Working")
    expect(page.get_by_role("progressbar")).to_have_count(0)
    expected = distance.minkowski(*numbers.to_numpy()[:2], 2.7)
    result(page).to_have_text(f"{expected:.3f}")
