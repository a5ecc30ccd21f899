"""One slip in each part in turn, carried through on paper: the tutor names it, and no other.

Run with `-s` to see the counts.
"""

from itertools import cycle

import pytest
from by_hand import Sheet, fair_cases, worked
from exercise_kinds import CALCULATED, IS_LONG_RUN

from proximity import EXERCISES

SLIPS = [lambda v: v + 1, lambda v: v - 2, lambda v: 2 * abs(v) + 3, lambda v: v - 1]
# Whether the student goes on from rounded values, and how they type each one.
HABITS = [(False, repr), (False, "{:.3f}".format), (True, "{:.3f}".format)]


def slips_named(name, case, problem, part, slip):
    """For each habit, the parts that the tutor calls slips."""
    names = {each.name for each in problem.parts}
    for rounds, typing in HABITS:
        written = worked(name, case, Sheet(part, slip, rounds_on_the_way=rounds))
        typed = {key: typing(value) for key, value in written.items() if key in names}
        verdicts = problem.check_parts(typed)
        others = {verdict.kind for key, verdict in verdicts.items() if key != part}
        assert others <= {"correct", "follows"}, (part, typed, verdicts)
        yield [key for key, verdict in verdicts.items() if verdict.is_slip]


@pytest.mark.parametrize("name", CALCULATED)
def test_the_slip_is_named_and_no_other(name):
    slips, count = cycle(SLIPS), 0
    for case in fair_cases(name, 40 if IS_LONG_RUN else 2):
        problem = EXERCISES[name].on(case)
        right = worked(name, case, Sheet())
        for part in problem.parts:
            assert part.answer == pytest.approx(right[part.name])
            for named in slips_named(name, case, problem, part.name, next(slips)):
                assert named == [part.name]
                count += 1
        assert problem.review({part.name: right[part.name] for part in problem.parts}).solved
        assert slips_named_without_a_slip(name, case, problem) == []
    print(f"\n{count} workings of {name}")


def slips_named_without_a_slip(name, case, problem):
    return [part for named in slips_named(name, case, problem, "", None) for part in named]


def test_slips_in_one_entry_of_the_covariance():
    count = 0
    for case in fair_cases("mahalanobis", 50 if IS_LONG_RUN else 2):
        problem = EXERCISES["mahalanobis"].on(case)
        for entry in ("1,1", "1,2", "2,2"):
            for change in (-1, -0.5, 0.25, 0.5):
                part = f"covariance[{entry}]"
                named = slips_named("mahalanobis", case, problem, part, float(change).__add__)
                assert list(named) == [[part]] * len(HABITS)
                count += 1
    print(f"\n{count} slips in one entry of Σ")
