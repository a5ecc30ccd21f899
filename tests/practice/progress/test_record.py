"""Records merge to the same result, however and however often they meet."""

import json

from hypothesis import given, settings, strategies as st
from records import merged, records

from proximity.practice.progress.record import Record, Stamped


@settings(max_examples=200)
@given(records, records)
def test_order_does_not_matter(first, second):
    assert merged(first, second) == merged(second, first)


@settings(max_examples=200)
@given(records, records, records)
def test_grouping_does_not_matter(first, second, third):
    assert merged(merged(first, second), third) == merged(first, merged(second, third))


@given(records, records)
def test_merging_twice_changes_nothing(first, second):
    assert merged(first, first) == first
    assert merged(first, second, second, first) == merged(first, second)


def test_the_later_entry_wins_and_the_rest_is_kept():
    first = Record(2, {"a": {"x": Stamped(5, "old"), "y": Stamped(3, "forgotten")}})
    second = Record(4, {"a": {"x": Stamped(6, "new")}, "b": {"x": Stamped(4, "kept")}})
    assert merged(first, second) == second
    assert merged(first, Record(subjects={"c": {"z": Stamped(2, "")}})).subjects.keys() == {
        "a",
        "c",
    }


def test_a_merge_leaves_the_other_record_alone():
    other = Record(subjects={"a": {"x": Stamped(1, "")}})
    merged(other).put("a", "y", Stamped(2, ""))
    assert other.subjects == {"a": {"x": Stamped(1, "")}}


@given(records)
def test_what_is_stored_reads_back(record):
    assert Record.from_stored(json.loads(json.dumps(record.stored()))) == record


anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=1), inner),
)


@given(anything)
def test_a_damaged_entry_costs_only_itself(junk):
    subjects = {"sound": {"kept": [7, "yes"], "bad": junk}, "other": junk}
    record = Record.from_stored({"version": 2, "since": "?", "subjects": subjects})
    assert record.entries("sound")["kept"] == (7, "yes")
    assert Record.from_stored(junk) == Record()
