"""Numbers as students type them."""

import math

import pytest
from hypothesis import given, strategies as st

import proximity as px
from proximity.working.typed import read_cell, read_number


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *{"3.162": 3.162, "3,162": 3.162, ".5": 0.5, "7/12": 7 / 12, "70%": 0.7}.items(),
        *{"1e-3": 0.001, "−0.5": -0.5, "sqrt(10)": 10**0.5, "√10": 10**0.5}.items(),
        *{
            "2√5": 20**0.5,
            "1/√2": 0.5**0.5,
            "4√21/7": 4 * 21**0.5 / 7,
            "½": 0.5,
            "１２": 12,
        }.items(),
    ],
)
def test_reading_a_number(text, value):
    assert read_number(text) == pytest.approx(value)


@pytest.mark.parametrize(
    "text", ["", "abc", "1/0", "sqrt(-1)", "9**9", "1 1/2", "1½", "2²", "1e999", "nan", "inf", "(1"]
)
def test_what_is_not_a_number(text):
    with pytest.raises(px.InputError):
        read_number(text)


@pytest.mark.parametrize(("text", "message"), [("50,000", "50.000 or 50000"), ("20-30", "range")])
def test_a_cell_is_never_guessed_at(text, message):
    with pytest.raises(px.InputError, match=message):
        read_cell(text)


@given(st.one_of(st.text(), st.text("0123456789.,+-*/()√%e sqrt", max_size=70)))
def test_the_reader_gives_a_number_or_a_refusal(text):
    try:
        assert math.isfinite(read_number(text))
    except px.InputError as error:
        assert str(error)
