"""What counts when a problem is worked in parts, filled in as a table, or chosen."""

import pytest
from records import tabs, totals

from proximity.practice.addresses import problem_at
from proximity.practice.progress.attempts import Help
from proximity.practice.progress.record import Stamped
from proximity.practice.progress.summary import recurring_mistakes, summary_to_hand_in
from proximity.practice.standing import Standing

# Objects 1 and 2 of the course's first table have the gaps 0, 1, 0, 0 and 3.
RIGHT = {"gaps[2]": "1", "gaps[5]": "3", "sum": "10", "result": "3.162"}


@pytest.fixture
def student():
    return tabs(1)[0]


def check(student, address, texts):
    student.check(address, problem_at(address), texts)
    return standing(student, address)


def standing(student, address):
    return Standing(problem_at(address), student.attempt(address))


def test_working_that_is_right_so_far_costs_nothing(student):
    check(student, "course-1", {"gaps[2]": "1", "sum": "ten"})
    check(student, "course-1", {"gaps[2]": "1", "sum": "10"})
    assert totals(student) == {}
    assert check(student, "course-1", RIGHT).texts == RIGHT
    assert totals(student) == {"euclidean": (1, 1, "1", {})}


def test_one_slip_is_one_mistake_however_far_it_is_carried(student):
    carried = RIGHT | {"sum": "4", "result": "2"}  # the gaps were not squared
    for _ in range(2):
        assert check(student, "course-1", carried).review.verdicts["result"].kind == "follows"
    check(student, "course-1", RIGHT)
    ((tried, solved, first_time, mistakes),) = totals(student).values()
    assert (tried, solved, first_time, list(mistakes.values())) == (1, 1, "0", [1])


def test_a_mistake_in_a_part_can_recur(student):
    check(student, "course-1", {"gaps[5]": "-3"})
    check(student, "course-11", {"gaps[1]": "8"})
    ((title, times),) = recurring_mistakes(student.tallies())
    assert title.startswith("Euclidean distance: ")
    assert times == 2


def test_help_goes_a_stage_at_a_time_and_spoils_first_time(student):
    check(student, "course-14", {"n11": "0"})
    assert standing(student, "course-14").next_to_help_with.name == "counts"
    offered = []
    while stage := standing(student, "course-1").next_to_help_with:
        offered.append(stage.name)
        student.ask_for_help("course-1", Help.STEP, stage.name)
    assert offered == ["gaps", "sum"]
    check(student, "course-1", RIGHT)
    assert totals(student) == {"euclidean": (1, 1, "0", {})}
    assert "  Solved later, or with help: course-1" in summary_to_hand_in(student)


def test_a_stage_that_is_right_needs_no_help(student):
    gaps = {f"gaps[{k}]": gap for k, gap in enumerate("01003", 1)}
    assert check(student, "course-1", gaps).next_to_help_with.name == "sum"


def test_a_saved_next_step_opens_as_help_with_the_first_stage(student):
    student.record.put("problem/course-1", "next-step@5", Stamped(5, ""))
    assert standing(student, "course-1").helped == {"gaps"}


def test_a_table_is_solved_only_when_every_entry_is_right(student):
    assert not check(student, "course-binary", {"jaccard": "0"}).attempt.is_marked
    check(student, "course-binary", {"jaccard": "0", "simple matching": "0.7"})
    assert totals(student) == {"jaccard": (1, 1, "1", {})}


def test_a_wrong_option_has_its_feedback_and_no_reading(student):
    wrong = problem_at("attribute_type-1").mistakes[0]
    review = check(student, "attribute_type-1", {"result": str(wrong.value)}).review
    assert review.sentence == f"That is not the answer. {wrong.feedback}"
    assert totals(student) == {"attribute_type": (1, 0, "0", {wrong.id: 1})}


@pytest.mark.parametrize("text", ["", "[", "[1]", '{"sum": 3}', '{"gone": "3"}', "[" * 9999])
def test_damaged_parts_cost_only_themselves(student, text):
    student.answer("course-1", "3.162")
    student.write("problem/course-1", "parts", text)
    assert standing(student, "course-1").review.solved


@pytest.mark.parametrize(
    ("address", "texts", "said"),
    [
        ("course-14", {"n00": "-7"}, "This value can never be negative."),
        ("linear_similarity-11", {"gap": "3", "result": "0.1"}, "where R is the highest value"),
    ],
)
def test_what_a_check_says(student, address, texts, said):
    assert said in check(student, address, texts).review.sentence
