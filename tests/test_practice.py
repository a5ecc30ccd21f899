"""Exercises: fair problems, stable numbers, and verdicts in the right order."""

import hashlib
import json
import math
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from proximity import EXERCISES, InputError, exercise
from proximity.practice import variants
from proximity.practice.addresses import COURSE, problem_at
from proximity.practice.catalogue import Slip
from proximity.practice.judging import Mistake, judge
from proximity.practice.progress import SOLUTION, Progress
from proximity.working.numerals import fixed
from proximity.working.plain import to_text

STORED = Path(__file__).parent / "stored"


@pytest.mark.parametrize("name", EXERCISES)
def test_a_thousand_problems_are_fair(name):
    problems = [exercise(name, number) for number in range(1000)]
    assert len({problem.question_steps for problem in problems}) >= 300
    for problem in problems:
        answer = problem.answer
        assert math.isfinite(answer)
        assert abs(answer) > 0.01
        assert problem.check(fixed(answer, problem.places)).correct
        assert problem.mistakes
        for mistake in problem.mistakes:
            assert abs(mistake.value - answer) > max(0.03 * abs(answer), 0.01)
            assert mistake.feedback in problem.check(fixed(mistake.value, 3)).feedback
    quiz = {problem.question_steps for problem in variants(name, 100, seed=3)}
    assert len(quiz) == 100
    assert not quiz & {problem.question_steps for problem in problems}


@pytest.mark.parametrize("name", EXERCISES)
def test_help_comes_in_stages(name):
    for number in range(20):
        problem = exercise(name, number)
        start, whole = to_text(problem.next_step), str(problem.solution)
        assert 0 < len(start) < len(whole)
        last_number = whole.rstrip(".").split()[-1].replace("−", "-")
        assert problem.check(last_number).correct


def fingerprint(name):
    """Answers identify the data, and do not change when a question is reworded."""
    problems = [*(exercise(name, n) for n in (*range(60), 10**12)), *variants(name, 10, seed=1)]
    answers = " ".join(f"{problem.answer + 1e-8:.6f}" for problem in problems)
    return hashlib.sha256(answers.encode()).hexdigest()[:12]


@pytest.mark.parametrize(
    ("name", "expected"), json.loads((STORED / "exercises.json").read_text()).items()
)
def test_released_numbers_keep_their_problems(name, expected):
    assert fingerprint(name) == expected


def test_a_later_mistake_changes_no_draw(monkeypatch):
    before = [exercise("jaccard", n) for n in range(50)]
    later = Slip("one value", lambda case: before[0].answer, "No.")
    monkeypatch.setitem(vars(EXERCISES["jaccard"]), "slips", [later])
    after = [exercise("jaccard", n) for n in range(50)]
    assert [p.question for p in before] == [p.question for p in after]
    kept = ["one value" in [m.name for m in p.mistakes] for p in after]
    assert any(kept)
    assert not kept[0]


def test_the_course_problems_have_their_printed_answers():
    printed = ["3.162", "2.646", "1.732", 4, 5, 3, 3, 2, 1, 12, "8.944", 8, 2, 0.7, 0]
    for number, answer in zip(range(1, len(COURSE) + 1), printed, strict=True):
        assert problem_at(f"course-{number}").check(answer).correct


@pytest.mark.parametrize(
    ("address", "typed", "mistake"),
    [
        ("course-1", "10", "no root"),
        ("course-1", "1", "dropped the last attribute"),
        ("course-13", "sqrt(6)", "N for N − 1"),
        ("course-13", "4", "no root"),
        ("course-13", "sqrt(2032)", "Σ for Σ⁻¹"),
        ("course-13", "sqrt(48)", "forgot 1/det"),
        ("course-13", "sqrt(64/19+16/7)", "diagonal only"),
        ("course-15", "70%", "gave simple matching"),
    ],
)
def test_slips_worked_by_hand(address, typed, mistake):
    assert mistake in [each.name for each in problem_at(address).check(typed).mistakes]


MISTAKES = [Mistake("a", 0.25, "A."), Mistake("b", 0.25, "B."), Mistake("c", 1 / 3, "C.", True)]


@pytest.mark.parametrize(
    ("typed", "kind"),
    [
        *[(text, "correct") for text in ("2/3", "0,667", "0.66666", "66.7%")],
        *[(text, "unreadable") for text in ("", "two", "999999**999999")],
        *[(text, "digits") for text in ("0.67", ".7", "67%")],
        *[(text, "convention") for text in ("0.333", "0.33")],
        *[
            ("1/4", "mistake"),
            ("0.666", "rounding"),
            ("1.2", "range"),
            ("0.5", "wrong"),
            ("1", "wrong"),
        ],
    ],
)
def test_verdicts(typed, kind):
    verdict = judge(typed, 2 / 3, 3, (0, 1), MISTAKES)
    assert (verdict.kind, verdict.correct) == (kind, kind == "correct")


def test_mistakes_with_one_value_are_both_named():
    assert judge("0.25", 2 / 3, 3, (0, 1), MISTAKES).feedback == "A. Or: B."


def test_a_count_must_be_exact():
    assert not judge("7.4", 7, 0, (0, 10), []).correct


@pytest.mark.parametrize("arguments", [("nope", 1), ("rand", -1), ("rand", 1.5)])
def test_unknown_exercises_are_refused(arguments):
    with pytest.raises(InputError):
        exercise(*arguments)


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
