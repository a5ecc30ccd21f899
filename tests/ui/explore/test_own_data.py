"""A visitor's own data, in a real browser."""

import io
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

from proximity.tables.samples import SAMPLES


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
