"""What Explore says of a table: the right value or the right message, and what went into it."""

import json
import re

import numpy as np
import pytest
from driving import labelled
from exploring import Explorer
from scipy.spatial.distance import pdist
from sklearn.metrics import adjusted_rand_score, v_measure_score

from proximity import MEASURES
from proximity.explore import jobs
from proximity.explore.jobs import SERVER_ALLOWANCE

VIEWS = ("Map", "Heat map", "Neighbours", "Working", "Download")
NAN = np.nan


@pytest.mark.parametrize(
    ("cells", "matrix", "remark"),
    [
        ("kind\na\nb", [[0, 1], [1, 0]], "Used 2 of 2 rows"),
        ("x,y\n0,0\n0,1\n,1", [[NAN, 0], [0, 1]], "Left out 1 row with missing values: “3”"),
        ("name,x\nA,1e300\nA,-1e300\nB,NA", [[0, 1, NAN], [1, 0, NAN], [NAN] * 3], "2 pairs"),
        ("u,v\na,\n,b\na,", [[0, NAN, 0], [NAN, 0, NAN], [0, NAN, 0]], "farthest apart: 2 pairs"),
        ("x,y\n1,1\n1,1\n1,1", np.ones((3, 3)), "No value is missing"),
    ],
)
def test_awkward_data_gives_its_matrix(cells, matrix, remark):
    page = Explorer(cells)
    assert remark in page.text
    for view in VIEWS:
        assert page.open(view).warnings == []
    np.testing.assert_array_equal(page.matrix(), matrix)


@pytest.mark.parametrize("cells", ["1", "a\nb"])
def test_one_row_is_too_few_in_every_view(cells):
    page = Explorer(cells)
    for view in VIEWS[:4]:
        assert page.open(view).warnings[0].startswith("This has 1 row and 1 column to use.")


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ("a\nb", "No column is left to compare."),
        ("u,v\na,\n,b\na,", "No row has a label on both sides."),
        (
            "g,x,y\na,2,2\nb,2,2\na,2,2\nb,2,2",
            "2 clusters need as many different rows, and there are 1.",
        ),
    ],
)
def test_awkward_clusterings_are_explained(cells, message):
    assert Explorer(cells).choose("Compare", "Clusterings").warnings == [message]


def test_a_result_says_which_rows_and_columns_went_in():
    page = Explorer().choose("Measure", "Euclidean distance")
    assert (
        "Used 342 of 344 rows, and 4 of 8 columns: “bill_length_mm”, “bill_depth_mm”, "
        "“flipper_length_mm” and “body_mass_g”."
    ) in page.text
    assert "“body_mass_g” decides nearly all of every distance" in page.text
    assert "decides" not in page.switch_on("Standardise the columns").text


def test_a_second_measure_names_its_columns_only_if_they_differ():
    page = Explorer("a,b,kind\n1,5,u\n2,3,v\n4,9,u").open("Neighbours")
    assert "Used 3 of 3 rows, and 2 of 3 columns: “a” and “b”." in page.text
    assert "the same rows and columns" not in page.text
    assert "the same rows and columns" in page.choose("Measure", "Manhattan distance").text


def test_two_lists_under_one_measure_have_different_headings():
    page = Explorer("a,b\n1,5\n2,3\n4,9").choose("Measure", "Minkowski distance")
    page.switch_on("Standardise the columns").open("Neighbours")
    page.choose("Second measure", "Minkowski distance")
    assert "| Minkowski distance, λ = 3, standardised |" in page.text
    assert "| Minkowski distance, λ = 3 |" in page.text


def test_cosine_neighbours_can_be_told_apart():
    page = Explorer().choose("Measure", "Cosine similarity").open("Neighbours")
    table = next(each.value for each in page.app.markdown if "Cosine similarity" in each.value)
    values = [float(cell.replace("\\", "")) for cell in re.findall(r"0\\?\.\d+", table)]
    assert len(values) == 8
    assert values == sorted(set(values), reverse=True)


def test_changing_tab_keeps_the_chosen_objects():
    page = Explorer("name,x,y\nA,2,2\nB,5,6\nC,7,14").choose("Measure", "Euclidean distance")
    page.open("Working").choose("Object x", "C").choose("Object y", "A")
    page.open("Neighbours").choose("Nearest to", "B").open("Map")
    assert page.open("Working").result == "13"
    assert page.open("Neighbours").shown("Nearest to") == "B"


def test_yes_and_no_are_shown_as_words():
    page = Explorer("smokes,age\nyes,20\nno,30\nno,60").open("Working")
    assert page.result == "0.625"
    assert "yes and no" in page.text.lower()
    assert not re.search("True|False", page.text)


def test_changing_the_reference_keeps_ward():
    page = Explorer().choose("Compare", "Clusterings").choose("Other y", "Hierarchical (Ward)")
    page.choose("Reference x", "sex")
    assert page.shown("Other y") == "Hierarchical (Ward)"
    assert page.shown("Clusters") == "2"  # a missing label is not a third class
    assert "Compared “sex” with “Hierarchical (Ward)” on 333 of 344 rows." in page.text
    assert (
        "Left out 9 rows with no label in “sex”. Left out 2 rows with neither label." in page.text
    )


@pytest.mark.parametrize("noise", ["-1", "-1.0", '"-1"'])
def test_the_noise_rule_matches_any_spelling_or_says_that_it_does_not(noise):
    rows = ["truth,found", "a,0", "a,0", f"a,{noise}", "b,k1", f"b,{noise}", "b,0", "c,k1", ",k1"]
    page = Explorer("\n".join(rows)).set_column("found", "kind", "nominal")
    page.choose("Compare", "Clusterings").choose("Reference x", "truth")
    page.choose("count as", next(t for t in page.app.selectbox[-2].options if "eft out" in t))
    expected = adjusted_rand_score(list("aabbc"), [0, 0, 1, 0, 1])
    assert float(page.result.replace("−", "-")) == pytest.approx(expected, abs=1e-4)
    assert "Left out 2 rows of noise." in page.text
    assert page.warnings == []
    page.type("Objects labelled", "noise")
    assert "“noise” matches no row" in page.warnings[0]


def mapped_distances(page):
    (trace,) = json.loads(page.app.get("plotly_chart")[0].proto.spec)["data"]
    return pdist(np.c_[trace["x"], trace["y"]])


@pytest.mark.parametrize(
    "cells",
    [
        ",A,B,C,D\nA,0,3,4,5\nB,3,0,5,4\nC,4,5,0,3\nD,5,4,3,0",
        "A 0\nB 3 0\nC 4 5 0\nD 5 4 3 0",
        "  A B C\nB 3\nC 4 5\nD 5 4 3",
    ],
)
def test_a_ready_made_matrix_is_mapped_as_given(cells):
    page = Explorer("x,y\n2,3\n4,7").choose("Measure", "Manhattan distance").paste(cells)
    assert mapped_distances(page) == pytest.approx([3, 4, 5, 5, 4, 3])
    assert "all three properties" in page.text
    assert page.matrix().loc["B", "C"] == 5
    assert "| A | 3 |" in page.open("Neighbours").choose("Nearest to", "B").text
    page.choose("Measure", "Manhattan distance")
    assert page.matrix().loc["A", "B"] == 3 + 3 + 1 + 1
    assert "looks like a ready-made matrix" in page.text


def test_a_ready_made_matrix_that_is_no_metric_says_why():
    text = Explorer(",A,B,C\nA,0,1,9\nB,1,0,2\nC,9,3,0").text
    assert "not a metric" in text
    assert "d(B, C) = 2, but d(C, B) = 3." in text
    assert "From A to C is 9, but by way of B it is only 1 + 2." in text


def test_a_full_server_refuses_politely_and_the_visitor_tries_again(monkeypatch):
    page = Explorer()
    monkeypatch.setattr(jobs, "SMALL_JOB", 10**6)  # now the map of the penguins is large
    with SERVER_ALLOWANCE.reserved(10**9):
        page.choose("Measure", "Manhattan distance")
        assert "no room for another large job" in page.text
        assert page.open("Working").result == "56.7"  # 0.4 + 1.3 + 5 + 50: a small job runs
        assert not page.open("Map").app.get("plotly_chart")
    assert page.press("Try again").app.get("plotly_chart")


def test_beta_weighs_the_v_measure():
    page = Explorer("truth,found\na,p\na,p\na,q\nb,q\nb,r\nb,r").choose("Compare", "Clusterings")
    page.choose("Reference x", "truth").choose("Measure", "V-measure").type("Weight β", "3")
    expected = v_measure_score(list("aaabbb"), list("ppqqrr"), beta=3)
    assert float(page.result) == pytest.approx(expected, abs=1e-4)
    assert "completeness counts for more" in page.text
    assert "above 0" in page.type("Weight β", "-1").warnings[0]
    assert page.type("Weight β", "").warnings == []


def test_a_second_measure_that_is_refused_leaves_the_first_one_s_neighbours():
    page = Explorer("name,a,b\nAl,-1,2\nBo,3,4\nCy,9,9").open("Neighbours")
    page.choose("Second measure", MEASURES["jensen_shannon"].title)
    assert "is negative" in page.warnings[0]
    assert page.shown("Nearest to") == "Al"


def test_a_weight_that_is_no_number_is_refused_beside_its_box():
    page = Explorer("x,y\na,p\na,p\nb,p\nb,q").choose("Compare", "Clusterings")
    page.choose("Measure", "V-measure").type("Weight β", "abc")
    _, results = page.app.columns
    assert "abc" in results.warning[0].value


def test_penguins_with_hardly_a_value_are_nobody_s_neighbours():
    page = Explorer().open("Neighbours")
    assert "leaves out 2 rows with most values missing: “4” and “272”" in page.text
    assert {"4", "272"}.isdisjoint(labelled(page.app.selectbox, "Nearest to").options)


def test_a_long_name_in_the_working_may_wrap_at_its_underscores():
    page = Explorer("total_phenols,ash\n1,2\n3,5\n4,4").open("Working")
    working = "".join(each.value for each in page.app.markdown)
    assert "| total\\_\N{ZERO WIDTH SPACE}phenols |" in working
