"""Two clusterings typed as labels, groups or a table. What a form writes, it reads back."""

import re
from collections import Counter
from copy import deepcopy

import numpy as np
import pytest
from hypothesis import given, settings, strategies as st

from proximity import InputError
from proximity.lessons.clustering.forms import FORMS, LONGEST_TEXT
from proximity.lessons.clustering.lab import LESSON
from proximity.lessons.state import LONGEST_CELL

TABLE = "Contingency table"


def holding(rows):
    state = LESSON.load("start")
    state.rows = [list(row) for row in rows]
    return state


def typed(form, *texts):
    state = holding([["someone else", "0", "0"]])
    FORMS[form][1](state, *texts)
    return state


def written(form, state):
    return FORMS[form][0](state)


@pytest.mark.parametrize(
    "text",
    [
        "x = [1, 1, 1, 2, 2, 2]",
        "x <- c(1,1,1,2,2,2)",
        "factor(c(1, 1, 1, 2, 2, 2))",
        "{1, 1, 1, 2, 2, 2}",
        "labels_true = np.array([1, 1, 1, 2, 2, 2])",
        "array([1, 1, 1,\n       2, 2, 2], dtype=int32)",
        "[1 1 1 2\n 2 2]",
        " [1] 1 1 1 2\n [5] 2 2\nLevels: 1 2",
        "[np.int64(1), np.int64(1), np.int64(1), np.int64(2), np.int64(2), np.int64(2)]",
        "['1', '1', '1', '2', '2', '2']",
        '"1" "1" "1" "2" "2" "2"',
        "“1”, “1”, “1”, ‘2’, ‘2’, ‘2’.",
        "1, 1, 1, 2, 2, 2.",
        "x: 1 1 1 2 2 2.",
        "x = (1; 1; 1; 2; 2; 2).",
        "y = [1 1 1 2 2 2];",
        "1, 1, 1,\n2, 2, 2,",
        "1\r\n1\r\n1\r\n2\r\n2\r\n2\r\n",
        "1\t1\t1\t2\t2\t2",
        "111222",
    ],
)
def test_ways_to_write_labels(text):
    assert typed("Labels", text, "a b c d e f").column(0) == list("111222")


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("U.S., U.K., U.S.", ["U.S.", "U.K.", "U.S."]),
        ("New York\nRome\nNew York", ["New York", "Rome", "New York"]),
        ("(a), (b), (a)", ["(a)", "(b)", "(a)"]),
        ("1 & 2 2 ?", ["1 & 2", "2", "?"]),
        ("1, , NA", ["1", "", "NA"]),
        ("[1. 1. 2.]", ["1.", "1.", "2."]),
        ("Ann's, Bo's, Ann's", ["Ann's", "Bo's", "Ann's"]),
    ],
)
def test_labels_keep_their_own_punctuation(text, labels):
    assert typed("Labels", text, "1 2 3").column(0) == labels


@pytest.mark.parametrize(
    ("form", "text", "message"),
    [
        ("Labels", "[1, 1, 2", "In x, “[1” does not look whole"),
        ("Labels", "[[1, 1], [2]]", "does not look whole"),
        ("Labels", '"a, b, c', "does not look whole"),
        ("Labels", "rep(1:2, each = 3)", "does not look whole"),
        ("Labels", "[1 ... 2]", "labels that were left out"),
        ("Labels", "1 2", "x has 2 labels and y has 3"),
        ("Labels", "1 2 " + "3" * 61, "longer than a cell's 60"),
        ("Labels", "1" * (LONGEST_TEXT + 1), "longer than 520,000 characters"),
        ("Groups", "{a, b} c", "In x, “c” is outside the braces"),
        ("Groups", "{a, b {c}", "outside the braces"),
        ("Groups", "", "there are no groups"),
        (TABLE, "1 2 / 3 0.5", "row 2, entry 2: 0.5 is not a count"),
        (TABLE, "2000 1", "2,001 objects"),
    ],
    ids=lambda text: text[:20],
)
def test_a_refusal_names_the_cause_and_changes_nothing(form, text, message):
    state = LESSON.load("start")
    others = {"Labels": ["1 2 3"], "Groups": ["{a}"], TABLE: []}[form]
    with pytest.raises(InputError, match=re.escape(message)):
        FORMS[form][1](state, text, *others)
    assert state == LESSON.load("start")


@pytest.mark.parametrize(
    "text", ["{a b} {c}", "C = {{a, b}, {c}}.", "[{'a', 'b'}, {'c'}]", "2: {c}; {a, b}"]
)
def test_ways_to_write_groups(text):
    rows = typed("Groups", text, "{a, b, c}").rows
    assert sorted(rows) == [["a", "1", "1"], ["b", "1", "1"], ["c", "2", "1"]]


def test_a_table_comes_back_as_typed():
    assert written(TABLE, typed(TABLE, "0 3 / 3 0")) == ["0 3\n3 0"]
    twelve = "\n".join(" ".join(map(str, row)) for row in np.diag(range(1, 13))[::-1])
    assert written(TABLE, typed(TABLE, twelve)) == [twelve]


def test_groups_are_in_their_natural_order():
    state = holding([["a", "c10", "2"], ["b", "c9", "1"], ["c", "", ""]])
    assert written("Groups", state) == ["c9: {b} c10: {a} ?: {c}", "{b} {a}"]


AWKWARD = [*"ab1 ,;{}[]()&\"'“”:=.?\t\n\0\\", "NA", "x = ", "c(", "...", "[1] ", " & ", "1."]
CELLS = st.one_of(
    st.lists(st.sampled_from(AWKWARD), max_size=6).map("".join),
    st.sampled_from(["1", "2", "", "1 & 2", "2&1", "11"]),
    st.text(max_size=LONGEST_CELL),
).map(str.strip)
GRIDS = st.lists(st.tuples(CELLS, CELLS, CELLS), min_size=1, max_size=6)


def memberships(state):
    def labels(cell):
        return {label.strip() for label in cell.split("&")} - {"", "?"}

    named = zip(state.object_names, state.rows, strict=True)
    return {name: (labels(row[1]), labels(row[2])) for name, row in named}


def assert_round_trips(state):
    """Into the same grid nothing changes, and into another all that the form holds arrives."""
    shown = set()
    for form, (write, read) in FORMS.items():
        texts, same = write(state), deepcopy(state)
        assert max(map(len, texts)) <= LONGEST_TEXT
        if texts[0].startswith("This form cannot show your data, because"):
            with pytest.raises(InputError, match="only a note"):
                read(same, *texts)
        else:
            read(same, *texts)
            shown.add(form)
        assert same == state
    assert [row[1:] for row in typed("Labels", *written("Labels", state)).rows] == [
        row[1:] for row in state.rows
    ]
    if "Groups" in shown:
        assert memberships(typed("Groups", *written("Groups", state))) == memberships(state)
    if TABLE in shown:
        other = typed(TABLE, *written(TABLE, state))
        assert written(TABLE, other) == written(TABLE, state)
        assert cell_counts(other) == cell_counts(state)
    return shown


def cell_counts(state):
    return sorted(Counter((*x, *y) for x, y in memberships(state).values()).values())


@settings(max_examples=150)
@given(GRIDS)
def test_what_is_written_is_read_back(rows):
    state = holding(rows)
    partitions = all(len(x) == len(y) == 1 for x, y in memberships(state).values())
    assert assert_round_trips(state) == (set(FORMS) if partitions else {"Labels", "Groups"})


def longest(k, fill):
    return f"{k:{fill}>{LONGEST_CELL}}"


@pytest.mark.parametrize(
    ("row", "shown"),
    [
        (lambda k: [longest(k, ","), longest(k % 99, "}"), longest(k % 101, "x")], set(FORMS)),
        (lambda k: [longest(k, '"'), longest(k, '"'), longest(k, "'")], {"Labels", "Groups"}),
        (lambda k: [longest(k, "&"), "&".join("abcdefghijklmnopqrstuvwxyz0123"), ""], {"Labels"}),
    ],
    ids=["partitions", "singletons", "overlaps"],
)
def test_the_largest_grids_are_read_back(row, shown):
    assert assert_round_trips(holding(map(row, range(LESSON.most_objects)))) == shown


def test_a_clustering_that_is_compared_with_itself_stays_so():
    state = LESSON.load("start")
    state.y = state.x
    before = deepcopy(state)
    for write, read in FORMS.values():
        read(state, *write(state))
    assert state == before


def test_an_edit_of_the_groups_keeps_the_rest_of_the_grid():
    state = holding([["b", "red", "2&1"], ["a", "blue", "1"], ["c", "red", "2"]])
    state.resize(3, "kept")
    first, second = written("Groups", state)
    FORMS["Groups"][1](state, first.replace("{a}", "{a, d}"), second)
    assert state.rows == [
        ["b", "red", "2&1", "kept"],
        ["a", "blue", "1", "kept"],
        ["c", "red", "2", "kept"],
        ["d", "blue", "", ""],
    ]
