"""Categories and levels as they are typed in the attributes lab."""

import base64
import json
import zlib

import pytest
from hypothesis import given, settings, strategies as st

from proximity import InputError
from proximity.lessons.attributes import lab
from proximity.lessons.links import from_query
from proximity.lessons.state import ALL_ATTRIBUTES, Attribute


def column(cells, kind="nominal", levels="", **fields):
    state = lab.LESSON.load("start")
    state.attributes = [Attribute("answer", kind, levels)]
    state.rows = [[f"o{k}", cell] for k, cell in enumerate(cells)]
    vars(state).update({"focus": 0, "measure": "nominal_dissimilarity"} | fields)
    return state


def from_the_first(state):
    return lab.compare(state).matrix[0].tolist()


@pytest.mark.parametrize("focus", [0, ALL_ATTRIBUTES])
def test_categories(focus):
    assert from_the_first(column(["No", "no", "Yes", "yes"], focus=focus)) == [0, 0, 1, 1]
    assert from_the_first(column(["NA", "EU", "NA", "none"], focus=focus)) == [0, 1, 0, 1]


@pytest.mark.parametrize("cell", ["", " ", "?"])
def test_only_a_blank_or_a_question_mark_is_a_missing_category(cell):
    with pytest.raises(InputError, match=r"Row “o1”.*the value is missing"):
        lab.compare(column(["NA", cell]))


def test_na_is_a_rank_only_where_it_is_a_level():
    assert from_the_first(column(["NA", "B", "A"], "ordinal", "NA, A, B")) == [0, 1, 0.5]
    with pytest.raises(InputError, match="the value is missing"):
        lab.compare(column(["NA", "B", "A"], "ordinal", "A, B"))


def test_bands_of_age_are_three_levels_in_rising_order():
    state = column(["<18", ">65", "18-65"])
    lab.set_kind(state, "ordinal")
    assert state.attributes[0].levels == "<18, 18-65, >65"
    assert from_the_first(state) == [0, 1, 0.5]


WORDS = st.text('ab1 ,;<>"-', min_size=1, max_size=4).map(str.strip).filter(bool)


@settings(max_examples=150)
@given(st.lists(WORDS, min_size=1, max_size=4, unique=True), st.integers(1, 4))
def test_levels_are_read_back_as_written(levels, in_use):
    state = column(levels[:in_use], "ordinal")
    lab.set_levels(state.attributes[0], levels)
    assert lab.levels_of(state, 0) == levels


# The levels are those that release 0.1.0 read from each link.
@pytest.mark.parametrize(
    ("typed", "cells", "levels"),
    [
        ("S, M, L", ["L", "s"], ["S", "M", "L"]),
        ("1 <2 <3", ["3", "1"], ["1", "2", "3"]),
        ("<S<M", ["M", "S"], ["S", "M"]),
        ('"S", "M"', ['"M"', '"S"'], ['"S"', '"M"']),
        ("<18; 18-65; >65", [">65", "<18"], ["<18", "18-65", ">65"]),
        ("1,5; 2,5", ["2,5", "1,5"], ["1,5", "2,5"]),
        ("", ["18-65", "<18", "NA"], ["18-65", "<18"]),
        ("", ["10", "9", "9,5"], ["9", "9,5", "10"]),
    ],
)
def test_a_link_of_version_1_keeps_its_levels(typed, cells, levels):
    fields = {
        "example": "start",
        "focus": 0,
        "attributes": [["answer", "ordinal", typed, ""]],
        "rows": [[f"o{k}", cell] for k, cell in enumerate(cells)],
    }
    packed = base64.urlsafe_b64encode(zlib.compress(json.dumps(fields).encode())).decode()
    state = from_query(lab.LESSON, {"s": f"1.{packed.rstrip('=')}"})
    assert lab.levels_of(state, 0) == levels
