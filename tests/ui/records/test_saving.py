"""The server's side of the exchange with the browser's storage."""

import json

from records import tabs, totals

from proximity.practice.progress.attempts import Help
from proximity.ui.records.saving import SavedProgress


def loaded(record=None):
    saved = SavedProgress()
    saved.receive({"number": 1, "is_whole": True, "status": "kept", "news": record})
    return saved


def test_an_answer_sends_nothing_of_the_earlier_record():
    (student,) = tabs(1)
    for number in range(350):
        student.ask_for_help(f"rand-{number}", Help.SOLUTION)
    saved = loaded(student.record.stored())
    saved.progress.answer("course-1", "3.162")
    assert totals(saved.progress)["rand"][0] == 350
    assert len(json.dumps(saved.message())) < 300


def test_a_change_is_repeated_until_that_very_change_is_confirmed():
    saved = loaded()
    saved.progress.answer("course-1", "10")
    late = saved.message()["digest"]
    saved.progress.answer("course-2", "7")
    saved.receive({"number": 2, "status": "kept", "confirmed": late})
    assert "problem/course-2" in saved.message()["unsaved"]["subjects"]
    saved.receive({"number": 3, "status": "kept", "confirmed": saved.message()["digest"]})
    assert saved.message()["unsaved"]["subjects"] == {}


def test_a_report_counts_as_heard_only_if_none_is_missing_before_it():
    restarted = SavedProgress()
    restarted.receive({"number": 1, "status": "kept"})
    assert not restarted.has_loaded
    saved = loaded()
    saved.receive({"number": 3, "status": "kept"})
    assert saved.message()["heard"] == 1
    saved.receive({"number": 4, "is_whole": True, "status": "kept"})
    assert saved.message()["heard"] == 4
