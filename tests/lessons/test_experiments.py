"""Each experiment's stated answer is what the library computes, and ends when it might not be."""

import math

import numpy as np
import pytest

import proximity
from proximity.lessons.labs import LESSONS

EXPERIMENTS = [
    (lesson.name, name)
    for lesson in LESSONS.values()
    for name, example in lesson.examples.items()
    if example.experiment
]


class Trial:
    """An experiment's state before and after its prediction."""

    def __init__(self, lesson, name):
        self.lesson = LESSONS[lesson]
        self.experiment = self.lesson.examples[name].experiment
        self.before, self.after = self.lesson.load(name), self.lesson.load(name)
        self.lesson.predict(self.after, 0)

    def comparison(self, state, **changes):
        state = state.copy()
        vars(state).update(changes)
        return self.lesson.compare(state)

    def values(self, **changes):
        states = self.before, self.after
        return [self.comparison(state, **changes).explanation.value for state in states]

    def nearest(self, state, **changes):
        comparison = self.comparison(state, **changes)
        (position,) = comparison.nearest
        return comparison.names[position]


def direction(trial):
    before, after = trial.values()
    return {-1: "It falls", 0: "It stays", 1: "It rises"}[np.sign(after - before)]


def direction_and_end(trial):
    return f"{direction(trial)} to {trial.values()[1]:g}"


def is_within_range(trial):
    return "Yes" if 0 <= trial.values()[1] <= 1 else "No"


def who_is_nearest(trial):
    was, now = trial.nearest(trial.before), trial.nearest(trial.after)
    has_changed_nothing = not trial.experiment.then
    return f"Still {now}" if was == now and not has_changed_nothing else now


def nearest_at_any_order(trial):
    measures = ("manhattan", "euclidean", "supremum")
    found = {trial.nearest(trial.after, measure=name) for name in measures}
    return f"Object {found.pop()}" if len(found) == 1 else "It depends on λ"


def straight_is_no_longer(trial):
    matrix = trial.comparison(trial.after).matrix
    return "Yes" if matrix[0, 2] <= matrix[0, 1] + matrix[1, 2] else "No"


def which_changes(trial):
    titles = {"simple_matching": "Simple matching", "jaccard": "Jaccard"}
    changed = [title for name, title in titles.items() if len({*trial.values(measure=name)}) == 2]
    return "Both" if len(changed) == 2 else changed[0]


def the_value(trial):
    value = trial.values()[1]
    return "It has no value" if math.isnan(value) else f"{value:g}"


def rand_by_luck(trial):
    labels, chance = trial.before.column(0), np.random.default_rng(0)
    mean = np.mean([proximity.rand(labels, chance.permutation(labels)) for _ in range(50)])
    return "Above 0.7" if mean > 0.7 else f"Near {round(2 * mean) / 2:g}"


COMPUTED = {
    "reorder": direction,
    "level": direction,
    "negative": is_within_range,
    "mixed": who_is_nearest,
    "nearest": nearest_at_any_order,
    "triangle": straight_is_no_longer,
    "units": who_is_nearest,
    "ellipse": who_is_nearest,
    "zeros": which_changes,
    "flip": which_changes,
    "empty": the_value,
    "rename": the_value,
    "shuffle": rand_by_luck,
    "split": direction_and_end,
    "merge": direction_and_end,
}


@pytest.mark.parametrize(("lesson", "name"), EXPERIMENTS)
def test_the_stated_answer_is_the_computed_one(lesson, name):
    trial = Trial(lesson, name)
    assert trial.experiment.choices[trial.experiment.answer] == COMPUTED[name](trial)


@pytest.mark.parametrize(
    ("lesson", "name", "changes", "stands"),
    [
        ("distances", "ellipse", {"cov": "1 0; 0 1"}, False),
        ("distances", "ellipse", {"whitened": True, "present": True}, True),
        ("distances", "triangle", {"order": "2"}, False),
        ("distances", "nearest", {"measure": "minkowski", "order": "3"}, True),
        ("distances", "units", {"rows": [["Ann", "1", "2"]]}, False),
        ("attributes", "negative", {"scaled": True}, True),
        ("attributes", "level", {"y": 2}, False),
        ("binary", "zeros", {"zeros": 5}, False),
        ("clustering", "merge", {"noise": "1", "noise_as": "omit"}, False),
    ],
)
def test_a_verdict_stands_only_while_its_settings_do(lesson, name, changes, stands):
    trial = Trial(lesson, name)
    assert trial.lesson.experiment(trial.after) is trial.experiment
    vars(trial.after).update(changes)
    assert (trial.lesson.experiment(trial.after) is not None) == stands
