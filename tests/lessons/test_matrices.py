"""Matrices as people type them and as programs print them."""

import re

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings, strategies as st

import proximity as px
from proximity.lessons.matrices import read_matrix


@pytest.mark.parametrize(
    "text",
    [
        "(4 1; -3 2)",
        "( 4 1 ; −3 2 )",
        "Σ = (4, 1; -3, 2).",
        "((4, 1), (-3, 2))",
        "((4,1),(-3,2))",
        "(4 1) (-3 2)",
        "[[4,1],[-3,2]]",
        "{{4, 1}, {-3, 2}}",
        "S = [4 1; -3 2];",
        "4 1 / -3 2",
        "4,1 / -3,2",
        "|4 1| |-3 2|",
        "| 4 | 1 |\n| -3 | 2 |",
        "4\t1\r\n-3\t2\r\n",
        "4;1\n-3;2",
        "\ta\tb\na\t4\t1\nb\t-3\t2",
        "4,0 1,0; -3,0 2,0",
        "4 ,1;\n-3 , 2",
        "(sqrt(16) (2/2); -3 √(1 + 3))",
        "[4, 10 × 10⁻¹; −3, 4 / 2]",
        "Σ = 1/2 [8, 2; −6, 4]",
        "Σ = 1/3 [12, 3; −9, 6]\n  = [4, 1; −3, 2]",
        "np.array([[4., 1.],\n       [-3., 2.]], dtype=float32)",
        "     [,1] [,2]\n[1,]    4    1\n[2,]   -3    2",
        "     [,1] [,2] [1,]    4    1 [2,]   -3    2",
        "     east north\neast    4     1\nnorth  -3     2",
        "   y\nx    1  2\n  1  4  1\n  2 -3  2",
        "S <- matrix(c(4, -3, 1, 2), nrow = 2)",
        "matrix(c(4, 1, -3, 2), 2, 2, byrow = TRUE)",
        "rbind(c(4, 1), c(-3, 2))",
        r"\Sigma = \begin{pmatrix} 4 & 1 \\[0.3em] -3 & \frac{4}{2} \end{pmatrix}",
    ],
)
def test_ways_to_write_a_matrix(text):
    assert read_matrix(text, "Σ") == [[4, 1], [-3, 2]]


@given(st.integers(1, 4), st.integers(2, 4), st.sampled_from([1, 0.25, 1e-6]), st.randoms())
def test_what_numpy_and_pandas_print(height, width, unit, random):
    matrix = np.array(random.choices(range(-9, 10), k=height * width)).reshape(height, -1) * unit
    for text in (str(matrix), repr(matrix), str(matrix.tolist()), str(pd.DataFrame(matrix))):
        np.testing.assert_allclose(read_matrix(text, "Σ"), matrix, err_msg=text)


def test_our_own_working():
    rows = [[2, 3], [10, 7], [3, 2]]
    lines = str(px.mahalanobis.explain(*rows[:2], data=rows)).splitlines()
    matrices = [read_matrix(line, "Σ") for line in lines if line.endswith("]")]
    cov = np.cov(np.transpose(rows))
    np.testing.assert_allclose(matrices[0], cov)
    np.testing.assert_allclose(matrices[-1], np.linalg.inv(cov), rtol=1e-3)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("(4 1; 1 2O)", "In Σ, row 2, entry 2: “2O” is not a number"),
        ("4,,1; 1,2,3", "In Σ, row 1, entry 2 is empty"),
        ("3\t\n\t3", "In Σ, row 1, entry 2 is empty"),
        ("4 1; 1", "In Σ, row 1 has 2 entries and row 2, “1”, has 1."),
        ("1 2\n3 4 5\n6 7 8", "row 1 has 2 entries and row 2"),
        ("4 1,234; 1 2", "row 1, entry 2: “1,234” could mean"),
        ("[]", "no numbers in Σ"),
        ("matrix(c(1, 2, 3), nrow = 2)", "In Σ, nrow or ncol must divide the 3 entries"),
        ("[,1]\n[1,] 4\n[,2]\n[1,] 1", "several blocks"),
        ("1 " * 10_001, "more than 10,000 entries"),
    ],
    ids=lambda text: text[:20],
)
def test_a_fault_is_placed(text, message):
    with pytest.raises(px.InputError, match=re.escape(message)):
        read_matrix(text, "Σ")


@settings(max_examples=200)
@given(st.text("012 ,;\n()[]{}|/=x.\\", max_size=20))
def test_any_text_gives_a_rectangle_or_a_refusal(text):
    try:
        assert np.array(read_matrix(text, "Σ")).size
    except px.InputError as error:
        assert "Σ" in str(error)
