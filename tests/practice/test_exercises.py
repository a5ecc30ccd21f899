"""Exercises: fair problems, stable numbers, and verdicts in the right order."""

import hashlib
import json
import math

import pytest
from exercise_kinds import CALCULATED, IS_LONG_RUN
from servers import ROOT

from proximity import EXERCISES, InputError, exercise
from proximity.practice import variants
from proximity.practice.addresses import problem_at
from proximity.practice.catalogue import Slip
from proximity.practice.judging import Mistake, judge

STORED = ROOT / "tests" / "stored"


@pytest.mark.parametrize("name", CALCULATED)
def test_many_problems_are_fair(name):
    how_many, quiz_size = (1000, 100) if IS_LONG_RUN else (80, 30)
    problems = [exercise(name, number) for number in range(how_many)]
    assert len({problem.question_steps for problem in problems}) >= 0.3 * how_many
    for problem in problems:
        answer = problem.answer
        assert math.isfinite(answer)
        assert abs(answer) > 0.01
        assert problem.mistakes
        for mistake in problem.mistakes:
            assert abs(mistake.value - answer) > max(0.03 * abs(answer), 0.01)
    quiz = {problem.question_steps for problem in variants(name, quiz_size, seed=3)}
    assert len(quiz) == quiz_size
    assert not quiz & {problem.question_steps for problem in problems}


@pytest.mark.parametrize("name", CALCULATED)
def test_rounding_as_asked_never_changes_a_verdict(name):
    """Whether the values themselves are right is tested in test_slips.py."""
    for number in range(200 if IS_LONG_RUN else 40):
        problem = exercise(name, number)
        assert problem.check(f"{problem.answer:.{problem.places}f}").correct
        for mistake in problem.mistakes:
            assert mistake in problem.check(f"{mistake.value:.3f}").mistakes


@pytest.mark.parametrize("name", CALCULATED)
def test_the_solution_ends_with_the_answer(name):
    for number in range(10):
        problem = variants(name, 1, seed=number)[0]
        last_number = str(problem.solution).rstrip(".").split()[-1].replace("−", "-")
        assert problem.check(last_number).correct


def fingerprint(name):
    """Answers identify the data, and do not change when a question is reworded."""
    problems = [*(exercise(name, n) for n in (*range(60), 10**12)), *variants(name, 10, seed=1)]
    answers = " ".join(f"{problem.answer + 1e-8:.6f}" for problem in problems)
    return hashlib.sha256(answers.encode()).hexdigest()[:12]


FINGERPRINTS = json.loads((STORED / "exercises.json").read_text())
FINGERPRINTS |= json.loads((STORED / "exercises-on-tables.json").read_text())


@pytest.mark.parametrize(("name", "expected"), FINGERPRINTS.items())
def test_released_numbers_keep_their_problems(name, expected):
    assert fingerprint(name) == expected


def test_a_later_mistake_changes_no_draw(monkeypatch):
    before = [exercise("jaccard", n) for n in range(50)]
    later = Slip("one-value", "one value", lambda case: before[0].answer, "No.")
    monkeypatch.setitem(vars(EXERCISES["jaccard"]), "slips", [later])
    after = [exercise("jaccard", n) for n in range(50)]
    assert [p.question for p in before] == [p.question for p in after]
    kept = ["one value" in [m.name for m in p.mistakes] for p in after]
    assert any(kept)
    assert not kept[0]


def test_the_course_problems_have_their_printed_answers():
    printed = ["3.162", "2.646", "1.732", 4, 5, 3, 3, 2, 1, 12, "8.944", 8, 2, 0.7, 0]
    for number, answer in zip(range(1, 16), printed, strict=True):
        assert problem_at(f"course-{number}").check(answer).correct


@pytest.mark.parametrize(
    ("address", "typed", "mistake"),
    [
        ("course-1", "10", "no-root"),
        ("course-1", "1", "dropped-last-attribute"),
        ("course-13", "sqrt(6)", "population-divisor"),
        ("course-13", "4", "no-root"),
        ("course-13", "sqrt(2032)", "not-inverted"),
        ("course-13", "sqrt(48)", "forgot-determinant"),
        ("course-13", "sqrt(64/19+16/7)", "diagonal-only"),
        ("course-15", "70%", "gave-simple-matching"),
    ],
)
def test_slips_on_the_course_problems(address, typed, mistake):
    assert mistake in [each.id for each in problem_at(address).check(typed).mistakes]


MISTAKES = [
    Mistake("a", "first", 0.25, "A."),
    Mistake("b", "second", 0.25, "B."),
    Mistake("c", "third", 1 / 3, "C.", True),
]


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
