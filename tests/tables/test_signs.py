"""However a negative number is spelled, it keeps its sign."""

import io

import pytest

from proximity import read_table


@pytest.mark.parametrize("cell", ["-5", "−5", "–5", "(5)", "$-5"])
def test_a_negative_number(cell):
    table = read_table(io.StringIO(f"name,profit\nAnn,{cell}\nBo,+7\nCy,2"))
    assert table["profit"].tolist() == [-5, 7, 2]
