"""Ready-made matrices of distances, square and triangular."""

import io
from itertools import product

import pytest

from proximity import InputError, read_table
from proximity.tables.distances import distance_matrix

NAMES = ["Ayr", "Bath", "Cork", "Derry"]
MATRIX = [[0, 5, 4.5, 2], [5, 0, 3, 7], [4.5, 3, 0, 6], [2, 7, 6, 0]]


def matrix_in(text, **options):
    return distance_matrix(read_table(io.StringIO(text), **options))


@pytest.mark.parametrize("separator", [",", "\t", " ", "   "])
def test_every_triangle(separator):
    for lower, diagonal, header, labels, padded in product([True, False], repeat=5):
        rows = [["", *NAMES] if labels else NAMES] if header else []
        for i, values in enumerate(MATRIX):
            shown = [(j < i if lower else j > i) or (diagonal and i == j) for j in range(4)]
            cells = [
                str(value) if is_shown else ""
                for value, is_shown in zip(values, shown, strict=True)
            ]
            row = [NAMES[i], *cells] if labels else cells
            rows.append(row if padded else list(filter(None, row)))
        text = "\n".join(map(separator.join, rows))
        matrix = matrix_in(text)
        assert matrix.to_numpy().tolist() == MATRIX, text
        assert list(matrix.index) == (NAMES if header or labels else [*"1234"]), text


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("    1   2\n2 5.0    \n3 4.5 3.0", ["1", "2", "3"]),
        (
            "         Ayr New Ross\nNew Ross 5.0         \nCork     4.5      3.0",
            ["Ayr", "New Ross", "Cork"],
        ),
        ("     Ayr A 66\nA 66 5.0\nB 7  4.5  3.0", ["Ayr", "A 66", "B 7"]),
        ("     Ayr\nBath 5.0\nCork 4.5\n     Bath\nBath     \nCork  3.0", NAMES[:3]),
        (",Bath,Cork\nAyr,5,4.5\nBath,,3", NAMES[:3]),
        ("Miles by road\n\nAyr -\nBath 5 -\nCork 4,5 3 -", NAMES[:3]),
        (",Ayr,Bath,Cork\nAyr,0,-,-\nBath,5,0,-\nCork,4.5,3,0", NAMES[:3]),
        (",Ayr,Bath,Cork\nAyr,0,0,0\nBath,5,0,0\nCork,4.5,3,0", NAMES[:3]),
        (",Cork,Ayr,Bath\nAyr,4.5,0,5\nBath,3,5,0\nCork,0,4.5,3", NAMES[:3]),
        ("Ayr,Bath,Cork\n0,5,4.5\n5,0,3\n4.5,3,0", NAMES[:3]),
        ("d,1,2,3\n1,0,5,4.5\n2,5,0,3\n3,4.5,3,0", ["1", "2", "3"]),
        ("0 5 4.5\n5 0 3\n4.5 3 0", ["1", "2", "3"]),
        ("    1 2   3\n1 0.0 5 4.5\n2 5.0 0 3.0\n3 4.5 3 0.0", ["1", "2", "3"]),
    ],
)
def test_as_r_and_textbooks_print_them(text, names):
    matrix = matrix_in(text)
    assert list(matrix.index) == list(matrix.columns) == names
    assert matrix.to_numpy().tolist() == [row[:3] for row in MATRIX[:3]]


def test_a_triangle_with_a_value_missing_names_the_line():
    lines = [" ".join(["1.5"] * (count - 1 if count == 6 else count)) for count in range(1, 12)]
    with pytest.raises(InputError, match="triangle of distances, but line 6"):
        matrix_in("\n".join(lines))


def test_a_named_matrix_need_not_be_symmetric():
    assert matrix_in(",P,Q\nP,0,2\nQ,3,0").to_numpy().tolist() == [[0, 2], [3, 0]]


@pytest.mark.parametrize(
    "text",
    ["u,v\n0,2\n3,0", ",P,Q\nP,1,2\nQ,2,1", "who,t1,t2,t3\nAda,1,2,3\nLi,4,5,\nMo,6,,", "u\n0"],
)
def test_other_tables_are_not_matrices(text):
    assert matrix_in(text) is None
