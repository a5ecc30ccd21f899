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
    "text",
    [
        "X,1,2,3\nA,5,6,7\nB,1,1,4",
        "Day,1,2,3\nAnn,5,6,7\nBo,1,1,4",
        "Plate,10,20,30\nP1,5,6,7\nP2,1,1,4",
    ],
)
def test_a_first_row_that_may_number_the_columns_is_asked_about(text):
    with pytest.raises(InputError, match="may number the columns") as refusal:
        read(text)
    assert refusal.value.option == "header"
    assert read(text, header=True).to_numpy().tolist() == [[5, 6, 7], [1, 1, 4]]
    assert len(read(text, header=False)) == 3


@pytest.mark.parametrize(
    "names", ["A B C", "P1 P2 P3", "Ann Bo Cy", "q d1 d2", "X A", "Age Height"]
)
def test_a_first_row_is_an_object_if_it_is_named_like_one_or_has_just_one_under_it(names):
    first, *others = names.split()
    text = f"{first},1,2,3\n" + "\n".join(f"{name},5,6,7" for name in others)
    assert list(read(text).index) == names.split()


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ann 7, 2\nMary Jane  4, 6", ["Ann", "Mary Jane"]),
        ("O'Neil 7, 2\nAnne-Marie 4, 6", ["O'Neil", "Anne-Marie"]),
        ("A 7 , 2\nB 4,6", ["A", "B"]),
        ('"Room 1",7,2\n"Lab 2",4,6', ["Room 1", "Lab 2"]),
        ("Q1 2024,7,2\nQ2 2024,4,6", ["Q1 2024", "Q2 2024"]),
        ("x y\n1. 7 2\n2. 4 6", ["1.", "2."]),
        ("x, y \n- Dr. Li 7, 2\n- Bo 4, 6", ["Dr. Li", "Bo"]),
        ("1. A: 7, 2\n2. B: 4, 6", ["1. A:", "2. B:"]),
        ("A → 7, 2\nB → 4, 6", ["A", "B"]),
        ("a,b,c\nRoom 12,7,2\nLab 14,4,6", ["Room 12", "Lab 14"]),
        ("a) 7, 2\nb) 4, 6", ["a)", "b)"]),
        ("1: 7, 2\n2: 4, 6", ["1:", "2:"]),
        ("1. 7 2\n2. 4 6", ["1.", "2."]),
        ("Doc 1 7 2\nDoc 2 4 6\n\nSource: made up", ["Doc 1", "Doc 2"]),
        ("x y\nPoint 1 7 2\nPoint 2 4 6", ["Point 1", "Point 2"]),
        ("Year 8, 7, 2\nYear 9, 4, 6", ["Year 8", "Year 9"]),
        ("Jan 5, 7, 2\nFeb 6, 4, 6", ["Jan 5", "Feb 6"]),
        ("name, a, b\nPixel 6, 7, 2\niPhone 12, 4, 6", ["Pixel 6", "iPhone 12"]),
        ("x = np.array([7, 2])\ny = np.array([4, 6])", ["x", "y"]),
        ("Tid,a,b\n1,7,2\n2,4,6", ["1", "2"]),
        ("name,a,b\nAnn,7,2\nMax,4,6\nMean,5.5,4\nSD,2.1,2.8\nMax,7,6", ["Ann", "Max"]),
    ],
)
def test_a_name_takes_no_number_from_its_row_and_adds_none(text, names):
    table = read(text)
    assert (list(table.index), table.to_numpy().tolist()) == (names, [[7, 2], [4, 6]])


@pytest.mark.parametrize("title", ["x, y", "x,y", "x y", "name x, y"])
@pytest.mark.parametrize("point", ["{} {}, {}", "{}: {}, {}", "{} ({}, {})"])
def test_points_may_have_a_header(title, point):
    table = read("\n".join([title, point.format("Ann", 7, 2), point.format("Bo", 4, 6)]))
    assert table.to_dict() == {"x": {"Ann": 7, "Bo": 4}, "y": {"Ann": 2, "Bo": 6}}


@pytest.mark.parametrize(
    "text",
    [
        "model, price\nPixel 6, 599\niPhone 12, 799",
        "Ann 1,2,3\nBo 4,5,6",
        "a b\nLi,W 5\nWu,X 6",
        "Age,Income\n25,50,000\n35,62,500",
        "Person,Height\nAnn,1,72\nBo,1,65",
    ],
)
def test_a_comma_that_may_not_part_cells_is_asked_about(text):
    with pytest.raises(InputError) as refusal:
        read(text)
    assert refusal.value.option == "separator"


def test_answers_that_happen_to_mirror_the_first_column_are_no_header():
    assert read("Y,N,Y\nN,N,Y\nY,Y,N").shape == (3, 3)


def test_a_hash_over_a_row_of_units_is_a_heading():
    assert read("#,len\nunit,cm\n1,5\n2,6\n3,7").to_dict() == {"len": {"1": 5, "2": 6, "3": 7}}


def test_a_date_with_no_year_is_not_divided():
    table = read("date,share\n3/14,1/2\n3/15,3/4")
    assert table.to_dict("list") == {"date": ["3/14", "3/15"], "share": [0.5, 0.75]}


@pytest.mark.parametrize("heading", ["", "TID Items\n"])
def test_a_numbered_basket_keeps_its_first_item(heading):
    table = read(
        heading + "1 pen, ink\n2 pen, pad, nib, cap\n3 ink, pad, nib, gum\n4 pen, ink, pad\n5 ink"
    )
    assert table["pen"].to_dict() == {"1": True, "2": True, "3": False, "4": True, "5": False}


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
