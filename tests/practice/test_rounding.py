"""The band for early rounding comes from each problem's own steps."""

import math
from collections import Counter

import numpy as np
import pytest
from exercise_kinds import CALCULATED

from proximity import EXERCISES, exercise
from proximity.practice.draws import Draw
from proximity.practice.types.points import Points


def three(value):
    return np.round(value, 3)


def cases(name, count=150):
    kind = EXERCISES[name]
    drawn = (kind.draw(Draw(str(k))) for k in range(100_000))
    usable = (case for case in drawn if case and math.isfinite(kind.pose(case).answer))
    return [case for _, case in zip(range(count), usable, strict=False)]


def rounded_mahalanobis(case):
    cov = three(case.cov)
    (a, b), (_, d) = cov
    inverse = three(np.array([[d, -b], [-b, a]]) / three(a * d - b * b))
    return math.sqrt(three(case.gaps @ three(inverse @ case.gaps)))


def rounded_standardised(case):
    return math.sqrt(three(case.gaps**2 / three(case.data.var(0, ddof=1))).sum())


def rounded_information(case):
    n, rows, columns = len(case.x), Counter(case.x), Counter(case.y)
    cells = Counter(zip(case.x, case.y, strict=True)).items()
    logs = [(c, three(math.log(three(n * c / (rows[i] * columns[j]))))) for (i, j), c in cells]
    return sum(three(three(c / n) * log) for c, log in logs)


def rounded_adjusted_rand(case):
    def pairs(labels):
        return sum(math.comb(size, 2) for size in Counter(labels).values())

    both, in_x, in_y = pairs(zip(case.x, case.y, strict=True)), pairs(case.x), pairs(case.y)
    expected = three(in_x * in_y / math.comb(len(case.x), 2))
    return (both - expected) / ((in_x + in_y) / 2 - expected)


@pytest.mark.parametrize(
    ("name", "rounded"),
    [
        ("mahalanobis", rounded_mahalanobis),
        ("mahalanobis_given", rounded_mahalanobis),
        ("standardized_euclidean", rounded_standardised),
        ("mutual_information", rounded_information),
        ("adjusted_rand", rounded_adjusted_rand),
    ],
)
def test_rounding_every_step_to_three_places_stays_within_the_band(name, rounded):
    for case in cases(name, 60):
        problem, value = EXERCISES[name].on(case), three(rounded(case))
        if not problem.near_misses:
            assert abs(value - problem.answer) <= problem.tolerance
            assert problem.check(f"{value:.3f}").kind in ("correct", "rounding")


def test_where_there_is_nothing_to_round_a_near_value_is_wrong():
    problem = EXERCISES["euclidean"].on(Points([[0, 0, 0], [10, 4, 2]]))
    assert problem.tolerance == 0.001
    assert problem.check("√122").kind == "wrong"
    assert "last digit" in problem.check("10.955").feedback


@pytest.mark.parametrize("name", CALCULATED)
def test_the_band_is_narrow_and_stops_short_of_every_known_mistake(name):
    for problem in (exercise(name, number) for number in range(15)):
        assert problem.tolerance <= max(0.02 * abs(problem.answer), 0.007)
        gaps = [abs(mistake.value - problem.answer) for mistake in problem.mistakes]
        assert problem.tolerance + 0.005 < min(gaps)


def test_another_convention_is_said_only_where_the_question_leaves_it_open():
    slips = [
        (name, slip) for name, kind in EXERCISES.items() for slip in (*kind.avoid, *kind.slips)
    ]
    assert {(name, slip.id) for name, slip in slips if slip.convention} == {
        ("mahalanobis", "no-root"),
        ("mahalanobis_given", "no-root"),
    }
