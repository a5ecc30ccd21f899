"""Practice brings in each skill after those that it builds on."""

import random

from proximity import EXERCISES
from proximity.practice.addresses import problem_at, type_at
from proximity.practice.progress.student import Progress
from proximity.practice.skills import in_learning_order, next_in_order, opens_in_parts, skill_map


def solve(progress, address):
    progress.answer(address, repr(problem_at(address).answer))


def test_each_skill_comes_after_those_that_it_builds_on():
    order = in_learning_order()
    assert sorted(order) == sorted(EXERCISES)
    for place, name in enumerate(order):
        assert set(EXERCISES[name].builds_on) <= set(order[:place])


def test_a_newcomer_starts_with_the_simplest_type_of_the_chosen_lessons():
    assert {type_at(next_in_order(Progress())) for _ in range(20)} == {"interval_dissimilarity"}
    assert type_at(next_in_order(Progress(), ["distances"])) == "euclidean"
    assert type_at(next_in_order(Progress(), ["clustering"])) == "contingency_table"


def test_a_student_who_solves_each_problem_meets_every_skill_in_order():
    random.seed(1)
    progress, met, lessons = Progress(), set(), ["binary"]
    wanted = {skill.name for skill in skill_map(progress, lessons)}
    for _ in range(60):
        address = next_in_order(progress, lessons)
        assert set(EXERCISES[type_at(address)].builds_on) & wanted <= met
        solve(progress, address)
        met.add(type_at(address))
    assert met == wanted


def test_the_map_shows_each_skill_s_state():
    progress = Progress()
    for number in (1, 2, 3):
        solve(progress, f"euclidean-{number}")
    progress.answer("manhattan-1", "-99")
    skills = {skill.name: skill for skill in skill_map(progress, ["distances"])}
    states = [skills[name].state for name in ("euclidean", "manhattan", "supremum")]
    assert states == ["Mastered", "Needs practice", "Not started"]
    assert [name for name, skill in skills.items() if skill.is_next] == ["weighted_euclidean"]
    assert not opens_in_parts(progress, "euclidean")
    assert opens_in_parts(progress, "manhattan")


def test_with_no_skill_ready_to_start_the_weakest_is_next():
    progress = Progress()
    progress.answer("contingency_table-1", "-99")
    skills = skill_map(progress, ["clustering"])
    assert [skill.name for skill in skills if skill.is_next] == ["contingency_table"]
