"""A drag that the measure would refuse is taken back, so its picture stays."""

import math
from dataclasses import replace

import pytest

from proximity import InputError
from proximity.lessons.distances.lab import LESSON
from proximity.lessons.distances.picture import move_point
from proximity.lessons.dragging import edit_in_picture
from proximity.lessons.lesson import table


def drag_c(measure, rows, to):
    state = replace(LESSON.load("start"), measure=measure, rows=table(rows), y=2)
    edit_in_picture(LESSON, move_point, state, {"row": 2, "columns": [0, 1], "at": to})
    return state


@pytest.mark.parametrize(
    ("measure", "to", "cause"),
    [("jensen_shannon", [-1, 2], "negative"), ("mahalanobis", [3, 3], "no inverse")],
)
def test_a_drag_to_data_that_is_refused_says_why(measure, to, cause):
    with pytest.raises(InputError, match=f"taken back.*{cause}"):
        drag_c(measure, "A 1 1; B 2 2; C 1 3", to)


def test_a_drag_to_an_undefined_value_is_made():
    state = drag_c("cosine_similarity", "A 1 1; B 2 2; C 1 3", [0, 0])
    assert math.isnan(LESSON.compare(state).explanation.value)


def test_a_drag_is_kept_if_the_fault_was_typed_before_it():
    assert drag_c("euclidean", "A oops 1; B 2 2; C 1 3", [5, 6]).rows[2] == ["C", "5", "6"]
