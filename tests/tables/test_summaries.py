"""Rows that sum up the others, and objects that only look as if they did."""

import io

import pytest

from proximity import InputError, read_table

HEADER, OBJECTS = "name,a,b\n", "Ann,120,20\nBo,311,5\nCy,82,11\n"


def read(text, **options):
    return read_table(io.StringIO(text), **options)


@pytest.mark.parametrize(
    ("above", "below"),
    [
        ("Total,513,36\n", ""),
        ("Points Possible,400,25\n", ""),
        ("All pupils,513,36\n", ""),
        ("", "Median,120,11"),
        ("", "N,3,3\nMean,171,12\nVar,15061,57"),
        ("", "Maximum,311,20"),
        ("", "SD,122.7,7.5"),
        ("", "Min,82,5\nMax,311,20"),
        ("", "Max,311,20\nMean,171,12"),
        ("", ",513,36\n,171,12"),
        ("", ",513,36\nMean,171,12"),
    ],
)
def test_summaries_are_left_out(above, below):
    text = HEADER + above + OBJECTS + below
    assert list(read(text).index) == ["Ann", "Bo", "Cy"]
    assert list(read(text, total=True).index) == ["Ann", "Bo", "Cy"]
    assert len(read(text, total=False)) == len(text.splitlines()) - 1


@pytest.mark.parametrize("label", ["{} Total,", "{},Subtotal"])
def test_subtotals_are_left_out(label):
    first = f"X,Ann,4,7\nX,Bo,6,1\n{label.format('X')},10,8\n"
    second = f"Y,Cy,2,4\nY,Di,3,3\n{label.format('Y')},5,7\n"
    assert read(f"group,name,a,b\n{first}{second}Grand Total,,15,15").a.tolist() == [4, 6, 2, 3]


def test_a_row_under_a_total_is_asked_about():
    text = HEADER + OBJECTS + "Total,513,36\nShare,93,7"
    with pytest.raises(InputError, match="“Share” may be an object"):
        read(text)
    assert list(read(text, total=True).index) == ["Ann", "Bo", "Cy"]


@pytest.mark.parametrize(
    "text",
    [
        HEADER + OBJECTS + "Max,311,20",
        HEADER + OBJECTS + "Min,82,5",
        HEADER + OBJECTS + "Totaal,513,36",
        HEADER + "World,513,36\n" + OBJECTS,
        "c,a,b\n5,120,20\n9,311,5\n7,82,11\n,513,36",
    ],
)
def test_a_row_that_may_be_an_object_is_asked_about(text):
    with pytest.raises(InputError, match="may be an object") as refusal:
        read(text)
    assert refusal.value.option == "total"
    assert read(text, total=True).a.tolist() == [120, 311, 82]
    assert len(read(text, total=False)) == 4


@pytest.mark.parametrize(
    "text",
    [
        HEADER + OBJECTS + "Max,311,19",
        HEADER + "Total,500,30\n" + OBJECTS,
        HEADER + "Ann,1,0\nBo,0,1\nMax,1,1",
        HEADER + "Average,2,3\nLow,1,2\nHigh,3,4",
        "film,stars\nMean Girls,7\nUp,8\nJaws,6\nHer,7",
        "x,y\n1,2\n2,1\n1,1\n3,2\n1,3\n8,9",
    ],
)
def test_objects_are_kept(text):
    assert len(read(text)) == len(text.splitlines()) - 1
