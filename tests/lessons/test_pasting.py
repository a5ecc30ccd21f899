"""Pasting cells into a lesson, and pasting back the file that it saves."""

from copy import deepcopy

import pytest
from hypothesis import given, settings, strategies as st

from proximity import InputError
from proximity.lessons.attributes.lab import LESSON as ATTRIBUTES
from proximity.lessons.clustering.lab import LESSON as CLUSTERING
from proximity.lessons.distances.lab import LESSON as DISTANCES
from proximity.lessons.pasting import grid_as_csv, paste
from proximity.lessons.state import ALL_ATTRIBUTES, Attribute


def pasted(lesson, text, state=None):
    state = state or lesson.load("start")
    paste(lesson, state, text)
    return state


@pytest.mark.parametrize(
    "text",
    [
        "A (1,2)\nB (4,6)",
        "A (1, 2)\nB (4, 6)",
        "A <1,2>\nB <4,6>",
        "A ⟨1, 2⟩, B ⟨4, 6⟩",
        "A,√4,1\nB,5,5",
        "A,√2,1\nB,√2,6",
    ],
)
def test_points(text):
    state = pasted(DISTANCES, text)
    assert state.object_names == ["A", "B"]
    assert DISTANCES.compare(state).explanation.value == pytest.approx(5)


@pytest.mark.parametrize("separator", [",", "\t"])
def test_the_clothes_with_one_more_row_keep_their_types(separator):
    state = ATTRIBUTES.load("start")
    state.attributes[2].weight, state.focus = "2", ALL_ATTRIBUTES
    before = deepcopy(state.attributes)
    text = grid_as_csv(state).decode() + "Coat,red,M,20\n"
    pasted(ATTRIBUTES, text.replace(",", separator), state)
    assert (state.attributes, len(state.rows)) == (before, 4)
    assert ATTRIBUTES.compare(state).explanation.value == pytest.approx(
        (1 + 2 / 3 + 2 * 3 / 20) / 4
    )


def test_a_type_that_the_values_forbid_is_given_up_with_a_word():
    state = ATTRIBUTES.load("start")
    notes = paste(ATTRIBUTES, state, "name\tsize\nCap\ttiny\nCoat\tL")
    assert state.attributes == [Attribute("size", "nominal")]
    assert "“size” is now nominal" in notes


@pytest.mark.parametrize("text", ["name,cost\nA,10\nB,2O\nC,30", "cost\n10\n2O\n30", "10\n2O\n30"])
def test_a_typo_leaves_a_column_of_numbers(text):
    state = pasted(ATTRIBUTES, text)
    with pytest.raises(InputError, match="“2O” is not a number"):
        ATTRIBUTES.compare(state)
    state.rows[1][1] = "20"
    assert state.attributes[0].kind == "interval"
    assert ATTRIBUTES.compare(state).explanation.value == 10


def test_na_is_a_gap_unless_the_grid_has_it_as_a_category():
    text = "name\tcolour\nA\tNA\nB\tEU"
    assert pasted(ATTRIBUTES, text).column(0) == ["", "EU"]
    state = ATTRIBUTES.load("start")
    state.rows[0][1] = "NA"
    assert pasted(ATTRIBUTES, text, state).column(0) == ["NA", "EU"]


def test_dates_become_days():
    assert pasted(ATTRIBUTES, "name,on\nA,2024-03-01\nB,2024-02-28").column(0) == ["2", "0"]


CELLS = st.one_of(
    st.sampled_from(["NA", "Total", "-1", "1,234", "1.234", "0,5", "(1,2)", "-√2", "name", "01"]),
    st.text("a1 =+-@'\",;\t|é", max_size=5),
)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(st.lists(CELLS, min_size=3, max_size=3), min_size=1, max_size=5), CELLS, CELLS)
def test_a_saved_grid_comes_back_unchanged(rows, first, second):
    state = CLUSTERING.load("start")
    state.attributes, state.rows = [Attribute(first), Attribute(second)], rows
    again = pasted(CLUSTERING, grid_as_csv(state).decode("utf-8-sig"))
    assert (again.attribute_names, again.rows) == (state.attribute_names, rows)


def test_the_largest_grid_comes_back_whole():
    state = CLUSTERING.load("start")
    state.attributes = [Attribute(f"={k}".ljust(60, '"')) for k in range(6)]
    state.rows = [[f"@{i};{k}".ljust(60, '"') for k in range(7)] for i in range(2000)]
    again = pasted(CLUSTERING, grid_as_csv(state).decode())
    assert (again.attribute_names, again.rows) == (state.attribute_names, state.rows)


@pytest.mark.parametrize(
    "text",
    [
        "A: 1, 2\nB: 4, 6",
        "A = 1 2\nB = 4 6",
        "A 1, 2\nB 4, 6",
        "A {1,2}\nB {4,6}",
        "A <- c(1,2)\nB <- c(4,6)",
        "A,2^2,1\nB,7,5",
    ],
)
def test_other_ways_to_write_points(text):
    state = pasted(DISTANCES, text)
    assert state.object_names == ["A", "B"]
    assert DISTANCES.compare(state).explanation.value == pytest.approx(5)


@pytest.mark.parametrize(
    "text", ["1,2,3,4\n1.5,2.5,0.5,4.5", "1990 2000\n1850 1700", "A,1/2,oops\nB,2,3"]
)
def test_the_first_of_two_points_is_no_header(text):
    assert len(pasted(DISTANCES, text).rows) == 2


@pytest.mark.parametrize("cells", ["3/14 3/15 4/2", "14/03 02/11 05/06", "120/80 135/90 110/70"])
def test_days_and_pairs_are_not_divided(cells):
    lines = [f"{name}\t{cell}\t1" for name, cell in zip("ABC", cells.split(), strict=True)]
    text = "\n".join(["who\tfirst\tn", *lines])
    state = DISTANCES.load("start")
    with pytest.raises(InputError, match="or a fraction"):
        paste(DISTANCES, state, text)
    assert state == DISTANCES.load("start")

    state = ATTRIBUTES.load("start")
    assert "or a fraction" in paste(ATTRIBUTES, state, text)
    assert (state.attributes[0].kind, state.column(0)) == ("nominal", cells.split())


@pytest.mark.parametrize(
    ("text", "cells"),
    [("A (1/2, 0)\nB (3/4, 0)", ["1/2", "3/4"]), ("name,x\nA,3/14\nB,4/2\n", ["3/14", "4/2"])],
)
def test_plain_fractions_and_those_of_a_saved_grid_stay_as_typed(text, cells):
    assert pasted(DISTANCES, text).column(0) == cells
