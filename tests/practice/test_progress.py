"""A student's record."""

import json
from collections import Counter

from hypothesis import given, strategies as st
from servers import ROOT

from proximity.practice.progress import SOLUTION, Progress

STORED = ROOT / "tests" / "stored"


def test_what_counts_as_solved():
    progress = Progress()
    for typed in ("what?", "10", "10", "3.162", "3.1623"):
        progress.answer("course-1", typed)
    assert progress.attempt("course-1").wrong == 1
    for _ in range(SOLUTION):
        progress.ask_for_help("course-2")
    progress.answer("course-2", "2.646")
    assert vars(progress.tallies["euclidean"]) == {"tried": 2, "solved": 1, "recent": "00"}
    assert Progress.from_json(progress.to_json()) == progress
    drawn = Counter(progress.next_address(["euclidean", "rand"]).split("-")[0] for _ in range(500))
    assert drawn["euclidean"] > 3 * drawn["rand"] > 0


def test_progress_of_version_1_opens_whole():
    progress = Progress.from_json((STORED / "progress-1.json").read_text())
    assert progress.tallies["jaccard"].mastery == "Mastered"
    assert progress.attempt("rand-4").typed == "0,5"
    assert progress.current == "rand-4"
    assert "self-reported" in progress.summary()
    assert "2 times. Rand index: N² pairs" in progress.summary()


anything = st.recursive(
    st.none() | st.integers() | st.floats() | st.text(max_size=3),
    lambda inner: (
        st.lists(inner) | st.dictionaries(st.sampled_from(["rand", "tried", "help"]), inner)
    ),
)


@given(st.sampled_from(["version", "tallies", "mistakes", "attempts", "current"]), anything)
def test_damaged_progress_never_breaks(field, junk):
    stored = json.loads((STORED / "progress-1.json").read_text()) | {field: junk}
    for text in (json.dumps(stored), json.dumps(stored)[:-9], junk):
        assert "summary" in Progress.from_json(text).summary()
