"""Gaps, codes, dates, yes and no, and ordinal levels."""

import io

import pandas as pd
import pytest
from hypothesis import given, strategies as st

from proximity import InputError, read_table
from proximity.tables.labels import as_labels
from proximity.tables.options import ReadingError
from proximity.tables.ordinals import levels_in, read_levels, write_levels


def column(cells, **options):
    text = "n\tv\n" + "".join(f"1\t{cell}\n" for cell in cells.split("|"))
    values = read_table(io.StringIO(text), **options).v.astype(object)
    return values.where(values.notna(), None).tolist()


def days(*texts):
    return [text and pd.Timestamp(text) for text in texts]


def minutes(*counts):
    return [pd.Timedelta(minutes=count) for count in counts]


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        ("none|some|NA|?|", ["none", "some", None, None, None]),
        ("None|yes|None", ["None", "yes", "None"]),
        ("4|-|6", [4, None, 6]),
        ("a|-|a", ["a", "-", "a"]),
        ("Na|K|Na", ["Na", "K", "Na"]),
        ("3.1|3.10|4.25|5.5", [3.1, 3.1, 4.25, 5.5]),
        ("2.5|2.50|3|3|2.5|3", [2.5, 2.5, 3, 3, 2.5, 3]),
        ("11|12|13|14|15|K 7|L/2|M9", ["11", "12", "13", "14", "15", "K 7", "L/2", "M9"]),
        ("No|no|Yes|yes", [False, False, True, True]),
        ("No|no|Yes|yes|maybe", ["No", "No", "Yes", "Yes", "maybe"]),
        ("Ge\u0300ne|Gène", ["Gène", "Gène"]),
        ("1.5 kg|20kg|", [1.5, 20, None]),
        ("2023-12-31|2024/1/2|", days("2023-12-31", "2024-01-02", None)),
        ("5 Mar 2024|March 7, 2024", days("2024-03-05", "2024-03-07")),
        ("01/02/2024|25/02/2024", days("2024-02-01", "2024-02-25")),
        ("01/02/98|02/25/03", days("1998-01-02", "2003-02-25")),
        (
            "2024-01-01T12:00:00+02:00|2024-01-01 1:30 pm",
            days("2024-01-01 10:00", "2024-01-01 13:30"),
        ),
        ("1:30:00|0:45:00|1 days 00:00:00", minutes(90, 45, 1440)),
        ("59:30|1:02:00", minutes(59.5, 62)),
        ("1h 30m|45 min|2 hours", minutes(90, 45, 120)),
        ("12/2020|1/2021", days("2020-12-01", "2021-01-01")),
        ("15/20|3/2", [0.75, 1.5]),
        ("1.2.10|1.3.11", ["1.2.10", "1.3.11"]),
    ],
)
def test_values(cells, values):
    assert column(cells) == values


def test_a_dash_among_numbers_is_a_gap_in_text_unless_beside_a_plus():
    table = read_table(io.StringIO("kg,hue,test\n4,red,+\n-,-,-\n6,red,+"))
    assert table.iloc[1].isna().tolist() == [True, True, False]


@pytest.mark.parametrize(
    ("cells", "message", "option"),
    [
        ("10|2O|30", "“2O” is not a number", "types"),
        ("1O|2O|3O|40|50", "“1O” is not a number", "types"),
        ("7|<5|9|>100|<2|8", "“<5” is not a number", "types"),
        ("1|2|none|3", "“none” is not a number", "types"),
        ("1.5|2.5|3.5|4.5|lost|n.d.|err 2", "“lost” is not a number", "types"),
        ("2 kg|3 kg|500 g", "“500 g” is not in kg", "types"),
        ("2024-02-28|2024-02-30", "“2024-02-30” is not a date", "types"),
        ("01/02/2024|03/04/2024", "day or its month first", "day_first"),
    ],
)
def test_doubts_are_asked(cells, message, option):
    with pytest.raises(ReadingError, match=message) as refusal:
        column(cells)
    assert refusal.value.option == option


def test_the_user_has_the_last_word():
    assert column("01/02/2024", day_first=True) == days("2024-02-01")
    assert column("01/02/2024", day_first=False) == days("2024-01-02")
    assert column("NA|EU|?", missing="?") == ["NA", "EU", None]
    assert column("1|-999|lost", missing=["-999", "lost"]) == [1, None, None]
    assert column("ja|nein|", yes="ja") == [True, False, None]
    assert column("yes|no", yes="no") == [False, True]
    with pytest.raises(InputError, match="Say which words mean yes"):
        column("P|N", types={"v": "binary"})


def test_y_and_p_can_both_mean_yes():
    text = "name,sex,rash,scan,swab\nAda,F,Y,P,N\nLi,M,N,N,N\nMo,M,Y,P,N"
    table = read_table(io.StringIO(text), yes=["Y", "P"])
    assert table.loc["Ada"].tolist() == ["F", True, True, False]


@pytest.mark.parametrize(
    ("text", "levels"),
    [
        ("S<M<L", ["S", "M", "L"]),
        ("very low < low", ["very low", "low"]),
        ("1 <2 <3", ["1", "2", "3"]),
        ("S M L", ["S", "M", "L"]),
        ("1,5<2,5", ["1,5", "2,5"]),
        ("<18, 18-65, >65", ["<18", "18-65", ">65"]),
        ("<18 < 18-65 < >65", ["<18", "18-65", ">65"]),
        ("<18<18-65<>65", ["<18", "18-65", ">65"]),
        ("0, <5, < 10, more", ["0", "<5", "< 10", "more"]),
    ],
)
def test_levels_as_typed(text, levels):
    assert read_levels(text) == levels


@given(st.lists(st.text('ab1<>=,; "\n', min_size=1, max_size=5).map(str.strip).filter(bool)))
def test_any_levels_are_read_back(levels):
    assert read_levels(write_levels(levels)) == levels


def test_bands_start_in_their_own_order():
    assert levels_in("", [">65", "<18", "18-65"]) == ["<18", "18-65", ">65"]


def test_a_typed_region_is_a_category():
    assert as_labels(["NA", "No", "no", "?", ""]) == ["NA", "No", "No", None, None]
