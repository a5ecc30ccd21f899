"""Explore shows what it read, every guess can be overruled, and the shell gives the same matrix."""

import io
import shlex

import numpy as np
import openpyxl
import pytest
from exploring import Explorer

from proximity.cli import main
from proximity.ui.records.explore import LONGEST_PASTE

PEOPLE = "name,age,size,smokes\nAnn,20,1,yes\nBo,NA,2,no\nCy,40,4,"


def test_the_first_rows_show_with_their_types_roles_and_gaps():
    columns = Explorer(PEOPLE).columns
    assert {name: (c["role"], c["kind"], c["missing"]) for name, c in columns.items()} == {
        "name": ("names", "", 0),
        "age": ("compared", "interval", 1),
        "size": ("compared", "interval", 0),
        "smokes": ("compared", "binary", 1),
    }
    assert columns["age"]["cells"] == ["20", "", "40"]


def test_a_wide_table_is_shown_a_part_at_a_time():
    lines = [[f"c{k}" for k in range(1, 91)], range(90), range(5, 95)]
    page = Explorer("\n".join(",".join(map(str, line)) for line in lines))
    page.choose("Columns shown", "81 to 90").set_column("c90", "role", "label")
    assert list(page.columns) == [f"c{k}" for k in range(81, 91)]
    assert "89 of 90 columns" in page.text


def test_changing_the_header_row_keeps_the_types():
    page = Explorer("10,20,30\n1,2,3\n4,5,7\n9,1,4")
    page.set_column("column 2", "kind", "nominal").set_column("column 3", "role", "label")
    page.choose("Header row", "Yes")
    assert (page.columns["20"]["kind"], page.columns["30"]["role"]) == ("nominal", "label")
    assert page.matrix().iloc[0, 1] == pytest.approx((3 / 8 + 1) / 2)
    page.press("Guess everything again")
    assert page.columns["column 2"]["kind"] == "interval"


def test_a_mended_paste_keeps_the_types_by_name():
    page = Explorer(PEOPLE).set_column("size", "kind", "ordinal")
    page.paste("name,size,age\nAnn,1,20\nBo,2,30\nCy,4,40")
    assert (page.columns["size"]["kind"], page.columns["age"]["kind"]) == ("ordinal", "interval")


def test_any_column_can_name_the_rows_or_stop_doing_so():
    page = Explorer(PEOPLE).set_column("size", "role", "names")
    assert list(page.matrix().index) == [1, 2, 4]
    assert page.columns["name"]["role"] == "compared"
    page.set_column("size", "role", "label")
    assert list(page.matrix().index) == [1, 2, 3]
    assert page.columns["size"]["role"] == "label"


def test_a_refusal_comes_with_the_control_that_settles_it():
    page = Explorer("a\tb\n1,234\t5\n2,500\t7\n3,100\t4")
    assert "could mean 1.234 or 1234" in page.warnings[0]
    assert page.app.selectbox[0].label == "Decimal mark"
    assert page.shown("Decimal mark") == "Guess"
    assert page.columns["a"]["cells"][0] == "1,234"


def test_a_file_that_cannot_be_read_shows_its_first_lines():
    page = Explorer(PEOPLE + "\nDi,1,2,yes,3,4,5")
    assert page.warnings
    assert page.app.code[0].value.startswith("name,age,size,smokes\nAnn")
    assert page.shown("Separator") == "Guess"


def test_a_paste_is_read_whole_or_refused_whole():
    lines = "x,y\n" + "1.25,20.5\n" * (LONGEST_PASTE // 10 - 1)
    page = Explorer(lines + "3.5,4\n")
    assert "200,000 rows and 2 columns" in page.text
    page.paste(lines + "3.5,44\n")
    assert "That is 2,000,001 characters" in page.warnings[0]
    assert "rows and" not in page.text
    assert page.app.text_area[0].value.endswith("3.5,44\n")


def workbook():
    book, content = openpyxl.Workbook(), io.BytesIO()
    for sheet, last in ((book.active, 3), (book.create_sheet("Week 2"), 11)):
        for row in (["x", "y"], [2, 2], [2, last], [7, 5]):
            sheet.append(row)
    book.save(content)
    return content.getvalue()


MANHATTAN = ("choose", "Measure", "Manhattan distance")
# A file, what the visitor does, and the value for the first two rows, from the formula.
OVERRULED = {
    "header": (b"2020,2021\n1,2\n4,6", [("choose", "Header row", "Yes"), MANHATTAN], 7),
    "separator": (b"a:b\n1:2\n4:6", [("choose", "Separator", "Colon"), MANHATTAN], 7),
    "sheet": (workbook(), [("choose", "Sheet", "“Week 2”"), MANHATTAN], 9),
    "encoding": (
        "имя,рост,вес\nЯ,1,2\nТы,4,6".encode("koi8-r"),
        [
            ("choose", "Encoding", "Cyrillic (KOI8-R)"),
            ("set_column", "вес", "role", "label"),
            MANHATTAN,
        ],
        3,
    ),
    "decimal": (
        b"a\tb\n1,234\t5\n2,500\t7",
        [("choose", "Decimal mark", "Point"), MANHATTAN],
        1268,
    ),
    "names": (
        b"x,1,y\n1,50,2\n4,70,6",
        [("choose", "Header row", "Yes"), ("set_column", "x", "role", "names"), MANHATTAN],
        24,
    ),
    "no names": (
        b"ID,x\n10,2\n40,6",
        [
            ("choose", "Row names are in", "No column"),
            ("set_column", "ID", "kind", "interval"),
            MANHATTAN,
        ],
        34,
    ),
    "day first": (
        b"when,x\n01/02/2024,2\n01/03/2024,6",
        [("choose", "Dates start with", "The day"), MANHATTAN],
        29 + 4,
    ),
    "yes": (
        b"name,fever,test,cough\nJack,Y,P,N\nMary,Y,N,N\nJim,N,P,Y",
        [
            ("type", "Words that mean yes", "P"),
            ("choose", "Measure", "Jaccard coefficient (suggested)"),
        ],
        1 / 2,
    ),
    "missing": (
        b"a,b,c\n1,-999,2\n3,5,4\n5,7,10",
        [("choose", "Missing values", "As I list them"), ("type", "Words for missing", "-999")],
        (2 / 4 + 2 / 8) / 2,
    ),
    "skip and total": (
        b"7,7\n1,2\n4,6\n5,8",
        [
            ("choose", "Lines above the table", "1"),
            ("choose", "A row is a total", "Yes"),
            MANHATTAN,
        ],
        7,
    ),
    "baskets": (
        b"tea,milk\ntea,jam\nham,egg",
        [("choose", "Each line is", "A list of items")],
        1 / 3,
    ),
    "levels as found": (
        b"age,x\n>65,1\n<18,1\n18-65,3",
        [("set_column", "age", "kind", "ordinal")],
        (1 + 0) / 2,
    ),
    "levels as typed": (
        b"age,x\n>65,1\n18-65,1\n<18,3",
        [
            ("set_column", "age", "kind", "ordinal"),
            ("type", "The levels of age, from the lowest", "<1, <18, 18-65, >65"),
        ],
        (1 / 3 + 0) / 2,
    ),
    "rare": (b"a,x\nno,1\nno,2\nyes,5", [("set_column", "a", "kind", "asymmetric")], 1 / 4),
    "order and scale": (
        b"a,b\n0,0\n1,10\n2,20",
        [
            ("choose", "Measure", "Minkowski distance"),
            ("type", "Order λ", "1/2"),
            ("switch_on", "Standardise the columns"),
        ],
        (1 + 1) ** 2,
    ),
}


@pytest.mark.parametrize("case", OVERRULED)
def test_a_guess_is_overruled_alike_on_the_page_and_in_the_shell(case, tmp_path, monkeypatch):
    content, actions, expected = OVERRULED[case]
    page = Explorer().upload("my data", content)
    for method, *arguments in actions:
        getattr(page, method)(*arguments)
    assert page.matrix().iloc[0, 1] == pytest.approx(expected)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "my data").write_bytes(content)
    main(shlex.split(page.app.code[0].value)[1:])
    on_page = page.downloaded("Download the matrix as CSV").decode("utf-8-sig")
    assert (tmp_path / "matrix.csv").read_text("utf-8-sig") == on_page


def test_a_sample_can_be_saved_for_its_command(tmp_path, monkeypatch):
    page = Explorer().choose("Data", "Wine")
    on_page = page.matrix()
    monkeypatch.chdir(tmp_path)
    (tmp_path / "wine.csv").write_bytes(page.downloaded("Save wine.csv for this command"))
    main(shlex.split(page.app.code[0].value)[1:])
    in_shell = np.loadtxt("matrix.csv", delimiter=",", skiprows=1)[:, 1:]
    np.testing.assert_array_equal(in_shell, on_page)
