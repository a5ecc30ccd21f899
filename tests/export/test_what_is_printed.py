"""What a reader finds in the reference, on a student's sheet and in a matrix's CSV."""

import re

import pandas as pd
import pytest

import proximity as px
from proximity.export.paper import to_paper
from proximity.export.quiz import make_quiz
from proximity.export.reference import entry
from proximity.export.spreadsheet import matrix_lines
from proximity.render.plain import to_text


@pytest.mark.parametrize(
    ("measure", "sentences"),
    [
        (px.jaccard, "from 0 to 1. Where you need a distance, use jaccard.distance, which is"),
        (px.dice, "1 − s. That is not a metric."),
        (px.euclidean, "is at least 0. It is a metric provided that no weight is 0."),
        (px.bray_curtis, "from 0 to 1 if no value is negative. It is not a metric."),
        (px.adjusted_rand, "from −0.5 to 1 with the usual maximum"),
        (px.linear_similarity, "so higher means more alike. It is at most 1."),
        (px.sokal_sneath_1, "the other way round"),
    ],
)
def test_the_reference_states_each_fact_with_its_condition(measure, sentences):
    assert sentences in to_text(entry(measure))


def test_a_students_sheet_has_the_question_and_not_the_working():
    pages = re.findall(
        "<section.*?</section>", to_paper(make_quiz(["jaccard"], 1, 1)).decode(), re.S
    )
    sheet, key = pages[0], pages[-1]
    assert "and count each case" in key
    assert "and count each case" not in sheet


def test_an_undefined_cell_is_written_as_r_and_pandas_read_it():
    block = pd.DataFrame([[1, float("nan")]], index=["banana"])
    assert list(matrix_lines(["banana", "fig"], [block]))[1] == "banana,1,NA\n"
