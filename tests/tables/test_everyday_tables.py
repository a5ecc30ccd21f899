"""Tables as spreadsheets and consoles leave them, and as students type them."""

import io

import pandas as pd
import pytest

from proximity import InputError, read_table

NAMED = "name,a,b\nAnn,12,20\nBo,31,45\nCy,8,10\n"


def read(text, **options):
    return read_table(io.StringIO(text), **options)


def values(text, **options):
    return read(text, **options).to_numpy().tolist()


@pytest.mark.parametrize("last", [",51,75", ",,\n,51,75", "Moyenne,17,25"])
def test_a_summary_is_left_out(last):
    assert values(NAMED + last) == [[12, 20], [31, 45], [8, 10]]


def test_a_sum_is_left_out_under_names_in_a_later_column():
    assert list(read("team,name,a,b\nx,Ann,1,2\ny,Bo,3,4\nx,Cy,5,9\n,,9,15").a) == [1, 3, 5]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        (NAMED + ",17,25", 4),
        (NAMED + ",,75", 4),
        ("name,a,b\nAnn,1,2\nBo,3,4\n,4,6", 3),
        ("team,a,b\nRed,5,2\nRed,3,4\nBlue,1,1\n,9,7", 4),
        ("a,b\n12,7\n15,9\n11,4\n19,8\n14,6\n71,34", 6),
    ],
)
def test_a_row_that_may_be_a_total_is_asked_about(text, rows):
    with pytest.raises(InputError, match="whether the last row is a total") as refusal:
        read(text)
    assert refusal.value.option == "total"
    assert (len(read(text, total=False)), len(read(text, total=True))) == (rows, rows - 1)


@pytest.mark.parametrize(
    "text",
    [
        "a,b\n1,2\n3,4\n4,6",
        "a,b,class\n1,2,x\n3,4,y\n4,6,",
        "a,b\n1,1\n1,2\n2,1\n2,2\n3,3\n9,9",
        "a,b\n1,0\n0,1\n-1,0\n0,-1\n2,2\n-2,-2\n0,0",
        NAMED + ",50,75",
    ],
)
def test_a_last_row_of_data_is_kept(text):
    assert len(read(text)) == text.count("\n")


@pytest.mark.parametrize("first", ["Ann,1900,2000", "Ann,2000,1900"])
def test_a_first_row_that_may_be_years_is_asked_about(first):
    text = f"{first}\nBo,1500,1700\nCy,2200,2100"
    with pytest.raises(InputError, match="may name years or hold data") as refusal:
        read(text)
    assert refusal.value.option == "header"
    assert (len(read(text, header=True)), len(read(text, header=False))) == (2, 3)


@pytest.mark.parametrize("header", ["Region,2010,2020", ",1900,2000", "name,1900,2000"])
def test_plain_years_are_a_header(header):
    assert values(f"{header}\nEast,1500,1700\nWest,2200,2500") == [[1500, 1700], [2200, 2500]]


@pytest.mark.parametrize(
    "text",
    [
        "Ann 170 cm, 60 kg\nBo 180 cm, 75 kg",
        "Ann: 170 cm, 60 kg\nBo: 180cm, 75kg",
        "Ann (170 cm, 60 kg)\nBo (180 cm, 75 kg)",
        "Ann 170 cm 60 kg\nBo 180 cm 75 kg",
        "name height weight\nAnn 170 cm 60 kg\nBo 180 cm 75 kg",
        "170 cm 60 kg\n180 cm 75 kg",
        "Ann,170 CM,60 Kg\nBo,180 cm,75 kg",
        "name,pay,debt\nAnn,170K,60k\nBo,180K,75k",
        "A = [170 60; 180 75];",
        "170 60;\n180 75;",
        "        a   b\nname         \nAnn   170  60\nBo    180  75",
        "     a  b\n17 170 60\n3  180 75",
        ",Unnamed: 0,a,b\n0,4,170,60\n1,9,180,75",
        ",index,a,b\n0,0,170,60\n1,1,180,75",
        "Point,a,b\n1,170,60\n2,180,75",
        "#,a,b\n4,170,60\n7,180,75",
        "1940\t1945\nFood and drink\t170\t60\nRent\t180\t75",
        "K\tNa\n190\t170\t60\n192\t180\t75",
        "S/N,a,b\n1,170,60\n2,180,75",
        "Participant,a,b\n107,170,60\n103,180,75",
        "name,Roll No,a,b\nAnn,501,170,60\nBo,733,180,75",
    ],
)
def test_only_the_measurements_are_read(text):
    assert values(text) == [[170, 60], [180, 75]]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("product,price\nCola 330 ml,2\nMilk 500 ml,3", [[2], [3]]),
        ("name age sex\nAl 20 m\nBo 22 m", [[20, "m"], [22, "m"]]),
        ("Class 1, red, 5\nClass 2, blue, 7", [["red", 5], ["blue", 7]]),
        ("Points,x\n1,5\n2,7", [[1, 5], [2, 7]]),
        ("town,Student number\nOslo,120\nRome,4500", [[120], [4500]]),
        ("name,phone\nAnn,30\nBo,45", [[30], [45]]),
        ("1 200;3 400\n2 500;4 100", [[1200, 3400], [2500, 4100]]),
        ('"x" "y"\n"3" 1 2\n"1" 3 4\n"2" 5 9', [[1, 2], [3, 4], [5, 9]]),
        ("Ann yes no\nBo no no", [[True, False], [False, False]]),
    ],
)
def test_their_lookalikes_keep_every_value(text, expected):
    assert values(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Ann 170, 60, F\nBo 180, 75, M",
        "Friends\nAnn 67 in, 130 lbs\nBo 71 in, 165 lbs",
        "Ann 170; 60\nBo 180; 75",
    ],
)
def test_a_name_that_may_hide_a_value_is_asked_about(text):
    with pytest.raises(InputError, match="a value or part of the name") as refusal:
        read(text)
    assert refusal.value.option == "separator"


def test_a_decimal_comma_before_a_unit_does_not_part_coordinates():
    with pytest.raises(InputError, match="may be a decimal mark"):
        read("Ann 1,70 m, 60 kg\nBo 1,80 m, 75 kg")


def column(heading, cells, **options):
    text = f"n;{heading}\n" + "\n".join(f"7;{cell}" for cell in cells)
    return read(text, **options)[heading].tolist()


@pytest.mark.parametrize("days", ["3/14 3/15 4/2", "3/14 3/17", "25/12 4/7", "3/1 3/8"])
def test_days_that_may_be_fractions_are_asked_about(days):
    with pytest.raises(InputError, match="may be a date or a fraction"):
        column("start", days.split())
    assert column("start", days.split(), types={"start": "nominal"}) == days.split()


@pytest.mark.parametrize(
    ("heading", "cells"),
    [
        ("start", ["14/03", "02/11"]),
        ("due", ["3/4", "1/2"]),
        ("pressure", ["120 / 80", "130 / 85"]),
        ("ZIP Code", ["02134", "90210"]),
        ("Phone", ["07700900123", "07700900456"]),
    ],
)
def test_codes_stay_text(heading, cells):
    assert column(heading, cells) == cells


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["3/14", "5/14", "1/7"], [3 / 14, 5 / 14, 1 / 7]),
        (["8/10", "12/15", "9/20"], [0.8, 0.8, 0.45]),
        (["08/10", "10/10"], [0.8, 1]),
        (["7 / 10", "9.50 / 10"], [0.7, 0.95]),
        (["$4.50", " $-   ", "$(3.00)"], [4.5, 0, -3]),
    ],
)
def test_scores_and_money_are_numbers(cells, expected):
    assert column("x", cells) == pytest.approx(expected)


def test_a_failed_formula_is_missing_as_in_a_workbook():
    assert pd.isna(column("x", ["#DIV/0!", "4", "#VALUE!"])).tolist() == [True, False, True]


@pytest.mark.parametrize("cells", [["170", "180 cm", "165cm", "172"], ["7", "8 hours", "6h", "9"]])
def test_a_unit_on_some_answers_does_not_make_categories(cells):
    with pytest.raises(InputError, match=f"“{cells[1]}” is not a number"):
        column("x", cells)


@pytest.mark.parametrize(
    "text",
    [
        "[1 2\n 4 5]",
        "A = [1, 2\n     4, 5];",
        "[1 2;\n 4 5]",
        "1, 2; 4, 5",
        "tensor([[1., 2.],\n        [4., 5.]])",
        "In [3]: df\nOut[3]: \n   a  b\n0  1  2\n1  4  5",
        "┌───┬───┐\n│ a │ b │\n├───┼───┤\n│ 1 │ 2 │\n│ 4 │ 5 │\n└───┴───┘",
        "| name | a | b |\n|---|---|---|\n| **Ann** | **1** | 2 |\n| Bo | 4 | 5 |",
        '"a" "b"\n"139" 1 2\n"62" 4 5',
        "Table 2.8: Two points\npoint x y\np1 1 2\np2 4 5",
    ],
)
def test_a_matrix_keeps_its_rows(text):
    assert values(text) == [[1, 2], [4, 5]]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[1,2,3;4,5,6]", [[1, 2, 3], [4, 5, 6]]),
        ("[1, 2,\n 4, 5]", [[1, 2, 4, 5]]),
        ("[" + "100 " * 17 + "100\n 100 100]", [[100] * 20]),
        ("array([[49.5],\n       [57. ]])", [[49.5], [57]]),
        ("(1,5; 2,5)", [[1.5, 2.5]]),
        ("Ann 20 m 170\nBo 22 g 180", [[20, "m", 170], [22, "g", 180]]),
        (",2022,2023\nTea,1850,1900\nJam,2010,1950", [[1850, 1900], [2010, 1950]]),
        ("Darwin,1809,1882\nCurie,1867,1934", [[1809, 1882], [1867, 1934]]),
        ("School,Student Number\nOak,420\nElm,515", [[420], [515]]),
        ("University Name,Student Number\nOak,17000\nElm,28100", [[17000], [28100]]),
        ("Full Name,Student Number,mark\nAnn,70123,7\nBo,70988,6", [[7], [6]]),
        ("Roll No,name,mark\n11,Ann,7\n12,Bo,6", [[7], [6]]),
        ("name,num_employee\nAcme,42\nZeta,51", [[42], [51]]),
        ("name,Student Number,mark\nAnn,20231045,7\nBo,20230988,6", [[7], [6]]),
        ("city,index\nOslo,1\nRome,2", [[1], [2]]),
        ("name,Phone\nAnn,1200\nBo,1500", [[1200], [1500]]),
        ("pt,eta\n1,5", [[1, 5]]),
    ],
)
def test_what_is_plain_is_read_without_a_question(text, expected):
    assert values(text) == expected


@pytest.mark.parametrize(
    ("text", "cause", "option"),
    [
        ("1,2; 4,5", "may be a decimal mark", "separator"),
        ("[1,2;4,5]", "may be a decimal mark", "separator"),
        ("Product,2022,2023\nTea,1850,1900\nJam,2010,1950", "may name years", "header"),
        ("Product,2019,2023\nTea,1850,1900\nJam,210,950", "may name years", "header"),
        ("Tree,1,2,3\nOak,1,0,1\nAsh,0,1,1", "may number the columns", "header"),
        ("Site,1,2,3\nOak,5,0,1\nAsh,0,7,1", "may number the columns", "header"),
        ("order,error\n1,0.5\n2,0.3\n3,0.1", "may number the rows", "row_names"),
        ("name,Student Number\nOak,420\nElm,515", "a count or a serial number", "types"),
    ],
)
def test_two_readings_are_asked_about(text, cause, option):
    with pytest.raises(InputError, match=cause) as refusal:
        read(text)
    assert refusal.value.option == option


@pytest.mark.parametrize(
    ("heading", "cells", "expected"),
    [
        ("x", "1/2 3/2 4/2", [0.5, 1.5, 2]),
        ("x", "1/36 1/8", [1 / 36, 0.125]),
        ("mark", "7/14 8/20 9/25", [0.5, 0.4, 0.36]),
        ("mark", "08/25 22/25", [0.32, 0.88]),
        ("race", "5K 10K Marathon", ["5K", "10K", "Marathon"]),
        ("race", "5K 10K 800m", ["5K", "10K", "800m"]),
        ("version", "1.9 1.10 1.1", ["1.9", "1.10", "1.1"]),
        ("heat", "273K 77K", [273, 77]),
    ],
)
def test_fractions_versions_and_a_k_are_read_by_their_column(heading, cells, expected):
    assert column(heading, cells.split()) == expected


@pytest.mark.parametrize(
    "text",
    [
        "a) (1, 2)\nb) (4, 5)\nc) (7, 9)",
        "A(1|2)\nB(4|5)\nC(7|9)",
        "{{1, 2}, {4, 5}, {7, 9}}",
        '"Na" "K"\n"15" 1 2\n"3" 4 5\n"21" 7 9',
        "a\tb\n1\t2\t\n4\t5\t\n7\t9\t",
        "\ta\tb\n0\t1\t2\n1\t4\t5\n2\t7\t9\n3 rows × 2 columns",
        "Pupil Taxable Income Age\n  Ann              1   2\n   Bo              4   5\n"
        "   Cy              7   9",
        "name,a,b\nAnn,1,2\nBo,4,5\nCy,7,9\nRange,6,7",
        "name;a;b\nAnn;1;2\nBo;4;5\nCy;7;9\nMedia;4;5,3",
    ],
)
def test_what_surrounds_the_numbers_is_not_data(text):
    assert values(text) == [[1, 2], [4, 5], [7, 9]]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("     a   b\n0    5   2\n..  ..  ..\n99   1   1", "Line 3 has only dots"),
        ("[[0 1 2]\n [3 4 5]\n ...\n [6 7 8]]", "Line 3 has only dots"),
        ("   a  ...  z\n0  1  ...  2\n1  4  ...  5", "A column has only dots"),
        ("cm\tkg\n165\t55\t20\n180\t80\t31\n172\t64\t25", "give it the heading ID"),
        ("Car 1: 130 hp, 1200 kg\nCar 2: 90 hp, 950 kg", "a value or part of the name"),
    ],
)
def test_values_are_not_lost_in_silence(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)
