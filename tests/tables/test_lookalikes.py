"""Each guess is made for the kind of file that it is meant for, and not for its lookalikes."""

import io

import pandas as pd
import pytest

from proximity import InputError, read_table
from proximity.tables.ordinals import read_levels


def read(text, **options):
    return read_table(io.StringIO(text), **options)


@pytest.mark.parametrize(
    "heading", ["EMPID", "memberid", "PatientIDs", "Identifier", "Roll No", "Sample code number"]
)
def test_an_identifier_names_the_rows(heading):
    assert list(read(f"{heading},kg\n17,5\n40,6\n23,8").index) == ["17", "40", "23"]


@pytest.mark.parametrize("heading", ["mid", "MID", "Valid", "paid", "Number of users", "Mach no"])
def test_a_measurement_does_not(heading):
    assert read(f"{heading},kg\n17,5\n40,6\n23,8")[heading].tolist() == [17, 40, 23]


def test_a_count_may_be_padded_with_zeros():
    table = read("\n".join(f"{k:03},{k % 7},{k % 3}" for k in range(1, 25)))
    assert (table.index[0], table.shape) == ("001", (24, 2))


@pytest.mark.parametrize(
    "column",
    ["Has ID,yes,no,yes", "smokes,yes,no", "colour,red,tan,blue,red,pink", "likes,a;b,b;c,a;c"],
)
def test_answers_and_categories_are_not_names(column):
    heading, *cells = column.split(",")
    text = f"{heading},kg\n" + "\n".join(f"{cell},{k * k}" for k, cell in enumerate(cells))
    assert list(read(text).columns) == [heading, "kg"]


def test_zero_means_no_row_names():
    assert list(read("name,kg\nAnn,5\nBo,6", row_names=0).columns) == ["name", "kg"]


@pytest.mark.parametrize(
    "column",
    [
        "years,2009-10,2010-11,2011-12",
        "years,2019/20,2020/21",
        "years,2019/2020,2020/2021",
        "pressure,120/80,130/85",
        "ratio,1:10,1:20,1:50",
        "version,10.11.12,10.12.13",
        "version,1.2,1.3,2.0.1",
        "depth,5m,10m,5m,10m",
        "race,100m,5km,100m,5km",
    ],
)
def test_codes_that_are_spelled_like_quantities_stay_text(column):
    heading, *cells = column.split(",")
    text = f"kg,{heading}\n" + "\n".join(f"7,{cell}" for cell in cells)
    assert read(text)[heading].tolist() == cells


@pytest.mark.parametrize(
    "text",
    [
        "n,a,b,c\nP,1,,\nQ,2,3,\nR,4,5,6",
        "n,a,b,c\nP,1,,\nQ,0,1,\nR,1,0,1",
        "n,a,b,c\nP,1,1,1\nQ,,1,1\nR,,,1",
    ],
)
def test_a_table_whose_gaps_form_steps_is_no_triangle(text):
    table = read(text)
    assert (list(table.index), list(table.columns)) == ([*"PQR"], [*"abc"])
    assert table.isna().sum().sum() == 3


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a,b,c\n1,2,3\n2,1\n3,1,2,4\n1,3,2", "Line 3 has 2 cells"),
        ("1,2,3\n2,3\n3,1,2,4\n2,1,3", "Line 2 has 2 cells"),
        ("0 0\n3", "Line 2 has 1 cell"),
        ("tea,jam\ntea,egg,ham\njam,egg,rye\ntea,jam,egg", "read the lines as baskets"),
        ("n,share\n1,5%\n2,6\n3,7%", "“6” is not in %"),
        ("name,price\nTea,€5\nJam,$7", "“\\$7” is not in €"),
        ("Q1,Q2\nAge,Height\nin years,in cm\n20,170\n30,180", "header seems to take up 3 rows"),
    ],
)
def test_a_refusal_names_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


def test_a_few_baskets_from_a_large_shop():
    text = "fig,oil,soap,nuts\npear,tea,gin\nmilk\nkale,ham,tea,cod\nrye,milk,salt,bun,pie\negg"
    assert read(text).sum(axis=1).tolist() == [4, 3, 1, 4, 5, 1]


@pytest.mark.parametrize(
    "text",
    [
        "> head(boats)\n  len wid\n1 2.5   6\n2 3.5   7\n5 4.5   8",
        "# A tibble\n    len   wid\n  <dbl> <int>\n1   2.5     6\n2   3.5     7\n3   4.5     8",
        "# Boats\nlen wid\n2.5 6\n3.5 7\n4.5 8",
        "len,wid\ncm,cm\n2.5,6\n3.5,7\n4.5,8",
        "len\twid\nC\tContinuous\n\tclass\n2.5\t6\n3.5\t7\n4.5\t8",
        "@relation r\n@attribute len real\n@attribute wid real\n@data\n2.5 6\n3.5 7\n4.5 8",
    ],
)
def test_the_header_is_found_among_other_lines(text):
    assert read(text).to_dict("list") == {"len": [2.5, 3.5, 4.5], "wid": [6, 7, 8]}


def test_single_spaces_in_what_r_prints():
    numbered = read("  kind   len\n1 sloop  2.5\n2 sloop  3.5")
    assert numbered.to_dict("list") == {"kind": ["sloop", "sloop"], "len": [2.5, 3.5]}
    named = read("          km cyl  hp\nBus 230 21.0   6 110\nVan 280 22.8   4 193")
    assert named.loc["Van 280"].tolist() == [22.8, 4, 193]


def test_spaces_in_the_names_and_headings_that_r_prints():
    table = read("        Life Exp HS Grad\n2020 Q1     69.1    41.3\n2020 Q2     70.5    66.7")
    assert table.to_dict("index") == {
        "2020 Q1": {"Life Exp": 69.1, "HS Grad": 41.3},
        "2020 Q2": {"Life Exp": 70.5, "HS Grad": 66.7},
    }


@pytest.mark.parametrize(
    "text", ["X,1,2,3\nA,5,6,7", "Day,1,2,3\nAnn,5,6,7", "Plate,10,20,30\nP1,5,6,7"]
)
def test_a_first_row_that_may_number_the_columns_is_asked_about(text):
    with pytest.raises(InputError, match="may number the columns") as refusal:
        read(text)
    assert refusal.value.option == "header"
    assert read(text, header=True).to_numpy().tolist() == [[5, 6, 7]]
    assert len(read(text, header=False)) == 2


@pytest.mark.parametrize("names", [("x", "y"), ("P1", "P2"), ("Ann", "Bo")])
def test_a_first_row_that_is_named_like_the_next_is_an_object(names):
    assert tuple(read("{},1,2,3\n{},5,6,7".format(*names)).index) == names


def test_orange_may_list_the_values_of_every_column():
    table = read("age\tlens\nyoung old\tnone soft\n\tclass\nyoung\tnone\nold\tsoft\nold\tnone")
    assert table.age.tolist() == ["young", "old", "old"]


@pytest.mark.parametrize("text", ["L > M > S", "L>M>S", "S ≤ M ≤ L", "S → M → L", "S -> M -> L"])
def test_signs_between_levels_are_not_levels(text):
    assert read_levels(text) == ["S", "M", "L"]


def test_words_that_happen_to_line_up_stay_in_one_cell():
    table = read("   name   home town\n    Ann   Cape Town\n    Bob   Long Lake")
    assert table["home town"].tolist() == ["Cape Town", "Long Lake"]


def test_a_code_for_a_gap_may_be_a_number():
    table = read("a,b\n-9,1\n-9.0,2\n-9.5,3\n-90,4", missing=-9)
    assert table.a.isna().tolist() == [True, True, False, False]


@pytest.mark.parametrize("options", [{"encoding": 5}, {"types": ["a"]}])
def test_an_option_of_the_wrong_kind_is_refused(options):
    with pytest.raises(InputError):
        read_table(io.BytesIO(b"a,b\n1,2"), **options)


@pytest.mark.parametrize(
    ("first", "columns"),
    [
        ([["term", "meaning"], ["x", "height"], ["y", "weight"]], ["x", "y"]),
        ([["Source:", "A census"], ["Units:", "cm"]], ["x", "y"]),
        ([["pet", "kind"], ["Rex", "dog"], ["Tom", "cat"], ["Bo", "dog"]], ["kind"]),
    ],
)
def test_a_sheet_of_terms_is_passed_over(first, columns, tmp_path):
    with pd.ExcelWriter(tmp_path / "book.xlsx") as book:
        pd.DataFrame(first).to_excel(book, sheet_name="Sheet1", header=False, index=False)
        pd.DataFrame({"x": [1, 4], "y": [2, 6]}).to_excel(book, sheet_name="Sheet2", index=False)
    assert list(read_table(tmp_path / "book.xlsx").columns) == columns
