"""What counts, in one tab and in several."""

import json
from collections import Counter

import pytest
from hypothesis import given, settings, strategies as st
from markbook import COURSE_KEY, Markbook, texts_for
from records import START, merged, tabs, totals
from servers import ROOT

from proximity import InputError
from proximity.practice.addresses import problem_at
from proximity.practice.progress.attempts import Attempt, Help
from proximity.practice.progress.record import Record, Stamped
from proximity.practice.progress.student import Progress
from proximity.practice.progress.summary import recurring_mistakes, summary_to_hand_in


@pytest.fixture
def student():
    return tabs(1)[0]


def together(*copies):
    return Progress(merged(*(copy.record for copy in copies)))


def test_an_unreadable_answer_costs_nothing(student):
    student.answer("course-1", "what?")
    assert totals(student) == {}
    student.answer("course-1", "3.162")
    assert totals(student) == {"euclidean": (1, 1, "1", {})}


def test_zeros_in_front_of_a_number_make_no_new_problem(student):
    student.ask_for_help("course-01", Help.SOLUTION)
    student.answer("course-1", "3.162")
    student.answer("course-001", "3.162")
    assert totals(student) == {"euclidean": (1, 0, "0", {})}
    assert list(student.record.subjects) == ["problem/course-1"]


def test_a_record_with_two_spellings_of_a_problem_opens_as_one(student):
    student.record.subjects = {
        "problem/rand-007": {"typed": Stamped(9, "0.6"), "right@9": Stamped(9, "")},
        "problem/rand-7": {"typed": Stamped(5, "3"), "wrong@5": Stamped(5, "gave-jaccard")},
        "problem/dice-2": {"counted": Stamped(1, "solution")},
        "problem/dice-02": {"counted": Stamped(2, "wrong right")},
    }
    assert totals(student) == {"rand": (1, 1, "0", {"gave-jaccard": 1})}
    assert student.attempt("rand-7").typed == "0.6"
    assert student.attempt("dice-2") == Attempt(missed=True, solved=True, help=Help.SOLUTION)
    assert summary_to_hand_in(student).count("rand-") == 1


def test_an_answer_that_is_too_long_is_refused_and_not_cut(student):
    with pytest.raises(InputError, match="5,005 characters"):
        student.answer("course-1", "3.162" + "0" * 5000)
    assert student.record == Record()


@pytest.mark.parametrize(
    ("stage", "solved", "first_time"),
    [(Help.HINT, 1, "1"), (Help.STEP, 1, "0"), (Help.SOLUTION, 0, "0")],
)
def test_only_a_hint_leaves_a_problem_right_first_time(student, stage, solved, first_time):
    student.ask_for_help("course-1", stage)
    student.answer("course-1", "3.162")
    assert totals(student) == {"euclidean": (1, solved, first_time, {})}


def test_nothing_counts_after_a_problem_is_solved(student):
    for typed in ("3.162", "10", "1", "10", "3.1623"):
        student.answer("course-1", typed)
    student.ask_for_help("course-1", Help.SOLUTION)
    assert totals(student) == {"euclidean": (1, 1, "1", {})}


def test_an_answer_that_matches_several_slips_counts_once(student):
    assert len(problem_at("course-3").check("3").mistakes) > 1
    student.answer("course-3", "3")
    assert totals(student) == {"euclidean": (1, 0, "0", {"no-root": 1})}


def test_a_mistake_recurs_when_it_is_made_on_another_problem(student):
    for typed in ("10", "77", "10.0"):
        student.answer("course-1", typed)
    assert recurring_mistakes(student.tallies()) == []
    student.answer("course-11", "80")
    assert recurring_mistakes(student.tallies()) == [
        ("Euclidean distance: did not take the square root", 2)
    ]


def test_mastery_takes_three_in_a_row(student):
    seen = []
    for number, typed in [(1, "77"), (2, "2.646"), (3, "1.732"), (11, "8.944")]:
        student.answer(f"course-{number}", typed)
        tally = student.tallies()["euclidean"]
        seen.append((tally.mastery, tally.weight))
    assert seen == [("Needs practice", 5), ("On the way", 5), ("On the way", 5), ("Mastered", 0.25)]


def test_a_missed_type_comes_up_more_often(student):
    student.answer("course-1", "77")
    student.answer("course-2", "77")
    drawn = Counter(student.next_address(["euclidean", "rand"]).split("-")[0] for _ in range(500))
    assert drawn["euclidean"] > 3 * drawn["rand"] > 0


def test_two_tabs_solve_different_problems():
    first, second = tabs(2)
    first.answer("course-1", "3.162")
    second.answer("course-2", "2.646")
    assert totals(together(first, second)) == {"euclidean": (2, 2, "11", {})}


def test_two_tabs_solve_the_same_problem():
    first, second = tabs(2)
    first.answer("course-1", "3.162")
    second.answer("course-1", "10")
    second.answer("course-1", "3.162")
    assert totals(together(first, second)) == {"euclidean": (1, 1, "1", {})}


def test_deeds_of_the_same_millisecond_are_both_kept():
    first, second = Progress(clock=lambda: START), Progress(clock=lambda: START)
    first.answer("course-1", "3.162")
    second.answer("course-1", "77")
    assert together(first, second).attempt("course-1").solved


def test_clearing_survives_a_stale_tab_and_spares_what_it_does_next():
    first, stale = tabs(2)
    stale.answer("course-1", "3.162")
    first.record.merge(stale.record)
    first.open("rand-4")
    first.clear()
    stale.answer("course-14", "0.7")
    assert totals(together(first, stale)) == {"simple_matching": (1, 1, "1", {})}
    assert together(first, stale).current == "rand-4"


def test_a_server_whose_clock_is_behind_still_has_the_last_word(student):
    student.answer("course-1", "77")
    behind = Progress(merged(student.record), clock=lambda: START - 10**9)
    behind.answer("course-1", "10")
    assert together(student, behind).attempt("course-1").typed == "10"
    behind.clear()
    assert totals(together(student, behind)) == {}


ANSWERS = [("answer", address, text) for address in COURSE_KEY for text in texts_for(address)]
HELPS = [("ask_for_help", address, stage) for address in COURSE_KEY for stage in list(Help)[1:]]


@settings(max_examples=150)
@given(
    st.lists(st.tuples(st.integers(0, 2), st.sampled_from([*ANSWERS, *HELPS, ("clear",)]))),
    st.permutations(range(3)),
)
def test_changes_from_several_tabs_add_up_to_one_history(actions, order):
    copies, model = tabs(3), Markbook()
    for tab, (method, *arguments) in actions:
        for other in copies:
            copies[tab].record.merge(other.unsaved)
        getattr(copies[tab], method)(*arguments)
        getattr(model, method)(*arguments)
    whole = Progress(merged(*(copies[tab].unsaved for tab in order)))
    assert totals(whole) == model.totals()
    for address, sheet in model.sheets.items():
        attempt = whole.attempt(address)
        assert (attempt.typed, attempt.help, attempt.solved) == (
            sheet.typed,
            sheet.help,
            sheet.solved,
        )


@settings(max_examples=150)
@given(st.lists(st.tuples(st.integers(0, 2), st.sampled_from(ANSWERS)), min_size=5))
def test_answers_in_tabs_that_never_met_add_up_to_one_history(actions):
    copies, model = tabs(3), Markbook()
    for tab, (_, address, text) in actions:
        copies[tab].answer(address, text)
        model.answer(address, text)
    assert totals(together(*copies)) == model.totals()


def test_one_problem_keeps_a_short_history(student):
    for number in range(300):
        student.answer("course-1", str(number))
    assert len(student.record.entries("problem/course-1")) < 10


def test_entries_of_unknown_meaning_are_kept_and_change_no_total(student):
    later = {
        "card/binary-3": {"answer": Stamped(5, "2")},
        "problem/course-1": {"part/sum": Stamped(5, "10"), "part-help@5": Stamped(5, "sum")},
        "problem/later_type-1": {"right@5": Stamped(5, "")},
    }
    student.record.merge(Record(subjects=later))
    student.answer("course-1", "3.162")
    assert totals(student) == {"euclidean": (1, 1, "1", {})}
    assert merged(student.record, Record(subjects=later)) == student.record


@given(st.sampled_from(["tried", "recent", "mistake/no-root", "counted", "wrong@1"]), st.text())
def test_no_text_breaks_the_summary(key, text):
    entries = {key: Stamped(1, text)}
    record = Record(subjects={"totals/euclidean": entries, "problem/course-1": entries})
    assert "self-reported" in summary_to_hand_in(Progress(record))


def test_progress_of_version_2_opens_whole():
    stored = json.loads((ROOT / "tests" / "stored" / "progress-2.json").read_text())
    progress = Progress(Record.from_stored(stored))
    assert progress.record.stored() == stored
    assert progress.current == "rand-4"
    assert progress.attempt("rand-4") == Attempt(
        "0,5", missed=True, mistakes=frozenset({"n-squared-pairs"}), help=Help.STEP
    )
    assert progress.attempt("course-1").solved
    assert progress.attempt("dice-2").help == Help.SOLUTION
    assert summary_to_hand_in(progress).split("\n") == [
        "Proximity Lab practice summary (self-reported)",
        "6 problems solved.",
        "Euclidean distance: 1 of 1, on the way",
        "  Right first time: course-1",
        "Jaccard coefficient: 5 of 5, mastered",
        "  Right first time: jaccard-7",
        "Dice coefficient: 0 of 1, needs practice",
        "  Not solved: dice-2",
        "Rand index: 0 of 3, needs practice",
        "  Not solved: rand-3, rand-4",
        "Recurring mistake, 3 times. Rand index: divided by N² instead of the number of pairs",
    ]
