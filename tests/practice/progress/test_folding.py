"""A record stays small through thousands of problems, and loses no total."""

import json
import random
from collections import Counter

import pytest
from exercise_kinds import IS_LONG_RUN
from records import merged, tabs, totals

from proximity import exercise
from proximity.practice.progress.attempts import Help
from proximity.practice.progress.record import Record, Stamped
from proximity.practice.progress.student import Progress


def give_up(student, numbers):
    for number in numbers:
        student.ask_for_help(f"rand-{number}", Help.SOLUTION)


def test_both_spellings_of_a_problem_are_folded_together():
    (student,) = tabs(1)
    student.record.put("problem/rand-01", "wrong@1", Stamped(1, ""))
    give_up(student, range(1, 402))
    assert totals(student)["rand"][0] == 401
    assert not {"problem/rand-01", "problem/rand-1"} & student.record.subjects.keys()


def test_many_problems_in_two_tabs():
    how_many = 3000 if IS_LONG_RUN else 1000
    chance, copies, saved = random.Random(1), tabs(2), Record()
    results, mistakes, sizes, old_copies = "", Counter(), [], []
    for number in range(how_many):
        student, problem = chance.choice(copies), exercise("manhattan", number)
        if chance.random() < 0.3:
            student.answer(f"manhattan-{number}", f"{problem.mistakes[0].value:.0f}")
            mistakes["no-absolute-value"] += 1
            results += "0"
        else:
            results += "1"
        student.answer(f"manhattan-{number}", f"{problem.answer:.0f}")
        if number % 7 == 0:  # the tabs hear from each other only now and then
            change = merged(*(copy.unsaved for copy in copies))
            saved.merge(change)
            for copy in copies:
                copy.record.merge(change)
                copy.unsaved = Record()
        if number % 97 == 0:
            sizes.append(len(json.dumps(saved.stored(), separators=(",", ":"))))
            old_copies.append(merged(saved))
    whole = Progress(merged(saved, *(copy.unsaved for copy in copies), *old_copies))
    assert totals(whole) == {"manhattan": (how_many, how_many, results[-5:], mistakes)}
    assert max(sizes) < 60_000


@pytest.fixture
def student():
    return tabs(1)[0]


def test_the_latest_problems_stay_as_they_were_left(student):
    give_up(student, range(401))
    assert student.attempt("rand-100").help == Help.NONE
    assert student.attempt("rand-101").help == Help.SOLUTION
    assert totals(student) == {"rand": (401, 0, "00000", {})}


def test_a_problem_that_is_taken_up_again_keeps_its_past(student):
    student.answer("jaccard-7", "77")
    give_up(student, range(300))
    student.ask_for_help("jaccard-7", Help.HINT)
    give_up(student, range(300, 450))
    student.answer("jaccard-7", str(exercise("jaccard", 7).answer))
    assert totals(student)["jaccard"] == (1, 1, "0", {})


def test_the_course_and_unknown_subjects_outlast_folding(student):
    student.answer("course-1", "10")
    student.record.put("card/binary-3", "answer", Stamped(5, "2"))
    for number in range(3):
        student.answer(f"euclidean-{number}", str(exercise("euclidean", number).answer))
    give_up(student, range(900))
    assert student.attempt("euclidean-2").typed is None
    assert student.attempt("course-1").typed == "10"
    assert student.record.entries("card/binary-3")["answer"].text == "2"
    assert totals(student)["euclidean"] == (4, 3, "0111", {"no-root": 1})


def test_two_tabs_that_both_fold_count_each_problem_once():
    first, second = tabs(2)
    give_up(first, range(390))
    second.record.merge(first.record)
    give_up(first, range(1000, 1020))
    give_up(second, range(2000, 2150))
    assert 0 < first.record.since < second.record.since
    assert totals(Progress(merged(first.record, second.record)))["rand"][0] == 560


def test_a_stale_tab_that_folds_does_not_undo_clearing():
    first, stale = tabs(2)
    give_up(stale, range(400))
    first.record.merge(stale.record)
    first.clear()
    give_up(stale, [400])
    assert totals(Progress(merged(first.record, stale.record))) == {"rand": (1, 0, "0", {})}
