"""What a submission earns. The right values are worked on paper, in `by_hand.py` or here."""

import pytest
from by_hand import Sheet, fair_cases, worked
from exercise_kinds import CALCULATED
from hypothesis import given, strategies as st
from setting_homework import (
    ALL_RIGHT,
    COUNTS,
    GAVE_MATCHING,
    MISCOUNTED,
    OWN_CHOICE,
    OWN_PROBLEM,
)

from proximity import EXERCISES
from proximity.classes.homework.credit import Earning, UnreadablePart, mark_work
from proximity.classes.questions import posed
from proximity.errors import InputError
from proximity.practice.types.attributes import Ranked
from proximity.practice.types.points import Points

JACCARD = posed(OWN_PROBLEM).problem
# The gaps are 3, 5 and 6, the sum of their squares is 70, and its root is 8.3666.
EUCLIDEAN = EXERCISES["euclidean"].on(Points([[4, 7, 9], [1, 2, 3]]))
# The gaps are 1 and −2, and the inverse is [2, −1; −1, 2] / 3.
MAHALANOBIS = EXERCISES["mahalanobis_given"].on(Points([[2, 1], [1, 3]], given=[[2, 1], [1, 2]]))


def by_part(problem, texts):
    return {part.name: text for part, text in zip(problem.parts, texts, strict=True)}


def outcomes(problem, *texts):
    work, _ = mark_work(problem, by_part(problem, texts))
    return " ".join(part.outcome for part in work.parts.values()), work.mark


@pytest.mark.parametrize(
    ("texts", "expected", "mark"),
    [
        (("3", "5", "6", "70", "8.367"), "right right right right right", 1),
        (("3", "5", "6", "9+25+36", "√70"), "right right right right right", 1),
        (("", "", "", "", "8.367"), "blank blank blank blank right", 0.2),
        (("3", "5", "6", "70", "8.366"), "right right right right right", 1),
        (("3", "5", "6", "70", "8.37"), "right right right right right", 1),
        (("3", "5", "6", "70", "8,4"), "right right right right right", 1),
        (("3", "5", "6", "70", "8"), "right right right right half", 0.9),
        (("3", "5", "6", "70", "8.35"), "right right right right wrong", 0.8),
        (("-3", "5", "-6", "70", "8.367"), "right right right right right", 1),
        (("-3", "-5", "-6", "71", "8.426"), "right right right wrong carried", 0.8),
        (("3", "5", "7", "83", "9.11"), "right right wrong carried carried", 0.8),
        (("3", "1", "6", "46", "6.782"), "right wrong right carried carried", 0.8),
        (("3", "5", "7", "83", "83"), "right right wrong carried wrong", 0.6),
        (("3", "4", "7", "74", "8.6"), "right wrong wrong carried carried", 0.6),
        (("3", "15", "12", "378", "19.44"), "right wrong wrong carried carried", 0.6),
        (("", "", "", "81", "9"), "blank blank blank wrong carried", 0.2),
        # Made-up values
        (("0", "0", "0", "0", "0"), "wrong wrong wrong wrong wrong", 0),
        (("1", "1", "1", "3", "1.732"), "wrong wrong wrong wrong wrong", 0),
        (("2", "4", "4", "36", "6"), "wrong wrong wrong wrong wrong", 0),
    ],
)
def test_parts_count_equally(texts, expected, mark):
    assert outcomes(EUCLIDEAN, *texts) == (expected, pytest.approx(mark))


def test_one_object_counted_in_the_wrong_cell_is_one_slip():
    assert outcomes(JACCARD, "1", "5", "3", "1", "1/9")[0] == "wrong wrong right right carried"
    assert outcomes(JACCARD, "1", "4", "3", "2", "1/8")[0] == "wrong right right wrong carried"


def test_a_right_value_earns_its_mark_even_after_a_dead_end():
    assert outcomes(JACCARD, "0", "0", "0", "1", "2/9")[0] == "wrong wrong wrong right right"
    assert outcomes(JACCARD, "0", "0", "0", "1", "0")[0] == "wrong wrong wrong right wrong"


def test_ranks_may_start_from_one_if_both_do():
    problem = EXERCISES["ordinal_dissimilarity"].on(Ranked("", list("abcde"), 0, 3))
    assert outcomes(problem, "1", "4", "3", "0.75") == ("right right right right", 1)
    assert outcomes(problem, "1", "3", "2", "0.5") == ("wrong right carried carried", 0.75)


def test_a_sign_costs_a_mark_only_where_it_changes_the_answer():
    inverse = ("3", "2/3", "-1/3", "2/3")
    texts = (*inverse, "-1", "2", "-4/3", "5/3", "14/3", "2.160")
    work, mistakes = mark_work(MAHALANOBIS, by_part(MAHALANOBIS, texts))
    assert (work.mark, mistakes) == (1, [])
    assert outcomes(MAHALANOBIS, *inverse, "1", "2", "0", "1", "2", "1.414")[1] == 0.9


def test_one_who_stops_half_way_keeps_the_steps_that_follow():
    assert outcomes(MAHALANOBIS, "4", "1/2", "-1/4", "1/2", *[""] * 6)[1] == 0.3


def test_a_comma_marks_thousands_in_a_value_of_that_size():
    problem = EXERCISES["minkowski"].on(Points([[9, 9], [0, 0]], order=3))
    assert outcomes(problem, "9", "9", "1,458", "11,339")[1] == 1


def marked_sheet(name, case, problem, sheet, write=repr):
    written = worked(name, case, sheet)  # it stops at a division by zero
    typed = {part.name: write(written.get(part.name, 0)) for part in problem.parts}
    return mark_work(problem, typed)


@pytest.mark.parametrize("name", CALCULATED)
def test_in_every_type_rounding_is_free_a_slip_costs_one_part_and_zeros_earn_no_chain(name):
    (case,) = fair_cases(name, 1)
    problem = EXERCISES[name].on(case)
    for sheet in (Sheet(), Sheet(rounds_on_the_way=True)):
        work, mistakes = marked_sheet(name, case, problem, sheet, "{:.2f}".format)
        assert (work.mark, mistakes) == (1, [])
    slipped = Sheet(problem.parts[0].name, lambda value: abs(value) + 11)
    assert marked_sheet(name, case, problem, slipped)[0].earned == len(problem.parts) - 1
    zeros, _ = mark_work(problem, {part.name: "0" for part in problem.parts})
    earnings = [part.outcome for part in zeros.parts.values()]
    steps_wrong = earnings[:-1].count(Earning.WRONG)
    assert steps_wrong == 1 or Earning.CARRIED not in earnings
    last = problem.parts[-1].name
    for mistake in problem.mistakes:
        assert mark_work(problem, {last: f"{mistake.value:.2f}"})[0].earned < 1


class Inventing(Sheet):
    """A student who puts one number in each box that needs the data, and works on from those."""

    def __init__(self, problem, number):
        super().__init__(slip=lambda value: number)
        self.first = {part.name for part in problem.parts if not part.sources}

    def __call__(self, name, value, *place):
        indices = ",".join(str(k + 1) for k in place)
        full_name = f"{name}[{indices}]" if place else name
        self._slip_in = full_name if full_name in self.first else ""
        return super().__call__(name, value, *place)


@pytest.mark.parametrize("number", [0, -1, 90])
@pytest.mark.parametrize("name", ["covariance_entry", "pearson", "mahalanobis", "rand"])
def test_a_long_problem_earns_nothing_from_invented_first_steps(name, number):
    (case,) = fair_cases(name, 1)
    problem = EXERCISES[name].on(case)
    work, _ = marked_sheet(name, case, problem, Inventing(problem, number))
    assert Earning.CARRIED not in {part.outcome for part in work.parts.values()}


@pytest.mark.parametrize("name", CALCULATED)
def test_one_slip_never_costs_the_steps_that_follow_even_if_it_gives_an_easy_number(name):
    (case,) = fair_cases(name, 1)
    problem = EXERCISES[name].on(case)
    for number in (0, 1, 2):
        sheet = Sheet(problem.parts[0].name, lambda value, number=number: number)
        written = worked(name, case, sheet)
        typed = {
            part.name: repr(written[part.name]) for part in problem.parts if part.name in written
        }
        work, _ = mark_work(problem, typed)
        assert not any("too many" in part.note for part in work.parts.values())


def test_one_who_cannot_invert_a_matrix_keeps_the_rest_only_if_the_start_is_right():
    after_it = ("10", "0", "10", "1", "-2", "10", "-20", "50", "7.071")
    assert outcomes(MAHALANOBIS, "3", *after_it)[1] == 0.7
    assert outcomes(MAHALANOBIS, "90", *after_it)[1] == 0.2


def test_known_mistakes_are_named():
    assert mark_work(JACCARD, ALL_RIGHT)[1] == mark_work(JACCARD, MISCOUNTED)[1] == []
    (mistake,) = mark_work(JACCARD, GAVE_MATCHING)[1]
    assert "simple matching" in mistake.name
    choice = posed(OWN_CHOICE).problem
    work, _ = mark_work(choice, {"result": "Jaccard"})
    assert (work.mark, work.texts) == (1, {"result": "1"})
    work, (mistake,) = mark_work(choice, {"result": "2"})
    assert (work.mark, mistake.name) == (0, "chose “Matching”")


@pytest.mark.parametrize("text", ["lots", "1/0", "1" * 201, "\x00"])
def test_text_that_cannot_be_read_is_refused_by_its_box(text):
    with pytest.raises(UnreadablePart, match="Ann has and Bo does not") as refusal:
        mark_work(JACCARD, COUNTS | {"n10": text})
    assert refusal.value.part == "n10"


def test_nothing_at_all_is_refused():
    with pytest.raises(InputError, match="Fill in a box"):
        mark_work(JACCARD, {"n11": " "})


@given(st.lists(st.sampled_from(["", "0", "1", "-3", "5", "2/9", "1e299"]), min_size=5, max_size=5))
def test_any_numbers_get_a_mark_and_no_invitation_to_try_again(texts):
    for problem in (JACCARD, EUCLIDEAN):
        if any(texts):
            work, _ = mark_work(problem, by_part(problem, texts))
            assert 0 <= work.earned <= len(list(filter(None, texts)))
            assert not any("yet" in part.note for part in work.parts.values())
