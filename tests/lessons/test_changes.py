"""Changing a lab: cells, bits and settings, and taking changes back."""

from functools import partial

import pytest

from proximity import InputError
from proximity.lessons.binary.lab import bit_string, type_bits
from proximity.lessons.binary.picture import flip_bit
from proximity.lessons.cell_edits import paste_block, set_cell
from proximity.lessons.clustering.lab import crossed
from proximity.lessons.clustering.picture import groups_picture
from proximity.lessons.history import MOST_UNDONE, History
from proximity.lessons.labs import LESSONS
from proximity.lessons.state import SettingError, State

DISTANCES, BINARY = LESSONS["distances"], LESSONS["binary"]


def load(history, example):
    history.change(partial(State.take_work, other=DISTANCES.load(example)), replaces=True)


def test_undo_and_redo_pass_over_mere_choices():
    history = History(DISTANCES, DISTANCES.load("start"))
    history.change(lambda state: set_cell(state, 0, 1, "9"))
    history.change(lambda state: setattr(state, "measure", "manhattan"))
    load(history, "units")
    history.state.present = True
    history.undo()
    assert (history.state.rows[0], history.state.measure) == (["A", "9", "2"], "manhattan")
    history.undo()
    assert (history.state.rows[0], history.past) == (["A", "1", "2"], [])
    history.redo()
    history.redo()
    assert (history.state.example, history.state.present) == ("units", True)


def test_a_replaced_table_outlasts_many_small_edits():
    history = History(DISTANCES, DISTANCES.load("start"))
    history.change(lambda state: set_cell(state, 0, 0, "mine"))
    load(history, "start")
    for k in range(2 * MOST_UNDONE):
        history.change(partial(set_cell, row=0, column=1, text=f"{k}0"))
    assert len(history.past) == MOST_UNDONE
    assert history.past[0].state.rows[0][0] == "mine"


@pytest.mark.parametrize(
    ("block", "message"),
    [
        ("1\t2\n3\t" + "4" * 61, "has 61 characters"),
        ("1\t" * 30 + "1", "4 objects and 31 attributes"),
        ("1\t" + "2" * 200_000, "a cell('s| holds up to) 60"),  # csv's own limit is global
    ],
    ids=["long", "wide", "huge"],
)
def test_a_refused_paste_changes_nothing(block, message):
    history = History(DISTANCES, DISTANCES.load("start"))
    with pytest.raises(InputError, match=message):
        history.change(lambda state: paste_block(DISTANCES, state, 0, 1, block))
    assert (history.state, history.past) == (DISTANCES.load("start"), [])


def test_a_pasted_block_keeps_the_cells_around_it():
    state = DISTANCES.load("course-2")
    paste_block(DISTANCES, state, 2, 2, '1,5\t"a\tb"\r\n\t7\r\n')
    assert state.rows[1:] == [["2", "10", "7", ""], ["3", "3", "1,5", "a\tb"], ["4", "", "", "7"]]


def test_a_bit_too_many_can_be_taken_back():
    state = BINARY.load("start")
    for bits in ("110101", "1101011", "11010"):
        type_bits(state, 0, bits)
    assert state == BINARY.load("start")


def test_zeros_that_were_typed_are_never_taken_for_padding():
    state = BINARY.load("start")
    for row, bits in [(0, "110101"), (1, "100110"), (0, "11010")]:
        type_bits(state, row, bits)
    assert bit_string(state, 1) == "100110"


def test_a_tap_flips_the_bit_that_is_there_now():
    state = BINARY.load("start")
    state.rows[1][2] = "yes"
    flip_bit(state, {"row": 1, "column": 1})
    assert bit_string(state, 1) == "10011"
    with pytest.raises(InputError, match="no longer in the table"):
        flip_bit(state, {"row": 1, "column": 5})


@pytest.mark.parametrize(
    ("lesson", "fields", "weight", "setting"),
    [
        ("distances", {"measure": "mahalanobis", "cov": "1 2; 2 1"}, "", "cov"),
        ("distances", {"measure": "mahalanobis", "cov": "1"}, "oops", "cov"),
        ("distances", {"measure": "minkowski", "order": "0"}, "2", "order"),
        ("distances", {"measure": "minkowski", "order": "3"}, "-1", "weights"),
        ("distances", {}, "oops", "weights"),
        ("attributes", {"focus": -1}, "-1", "weights"),
    ],
)
def test_an_error_names_the_setting_at_fault(lesson, fields, weight, setting):
    state = LESSONS[lesson].load("start")
    vars(state).update(fields)
    state.attributes[0].weight = weight
    with pytest.raises(SettingError) as raised:
        LESSONS[lesson].compare(state)
    assert raised.value.setting == setting


def test_a_bad_weight_does_not_block_a_measure_that_takes_none():
    state = DISTANCES.load("ellipse")
    state.measure, state.attributes[0].weight = "mahalanobis", "oops"
    comparison = DISTANCES.compare(state)
    assert comparison.explanation.value == pytest.approx(5**0.5)
    assert "takes no weights" in comparison.remark


def test_the_meter_follows_the_maximum_index():
    state = LESSONS["clustering"].load("start")
    state.measure, state.max_index = "adjusted_rand", "min"
    table = crossed(state, LESSONS["clustering"].compare(state))
    meters = groups_picture(state, table, concealed=False)["meters"]
    assert [meter["text"] for meter in meters] == ["0.6", "0.1667"]  # (2 − 1.6) / (4 − 1.6)
