"""A live class's course and votes, on both stores."""

import json
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, strategies as st
from own_cards import CHOICE

from proximity.classes.database import NoSuchClass
from proximity.classes.deck import ExerciseCard, LessonCard, TeacherDeck
from proximity.classes.live.course import LOBBY, Course, Phase
from proximity.classes.live.entering import admit_phone
from proximity.classes.live.live_class import LiveClass
from proximity.classes.live.phones import own_view, room_view
from proximity.classes.live.voting import (
    Vote,
    answers_of,
    ballots_of,
    cast_vote,
    press_clicker,
    turn_to,
    turnout_of,
)
from proximity.classes.store import ClassKind, find_class, open_class
from proximity.errors import InputError

# The course's own Jaccard problem, a prediction whose third option is right, and a recap.
DECK = TeacherDeck(
    "Baskets",
    (
        ExerciseCard("course-15"),
        LessonCard("binary", "shared-zeros"),
        LessonCard("binary", "recap"),
    ),
)


class Room:
    def __init__(self, database):
        self.database, self.sequence = database, 0
        self.code, self.key = open_class(database, ClassKind.LIVE, DECK)

    @property
    def live(self):
        return LiveClass(find_class(self.database, self.code))

    @property
    def state(self):
        course = self.live.course
        return course.card, course.poll.phase.value, course.poll.ballot

    def press(self, *presses):
        for by in presses:
            press_clicker(self.database, self.code, self.key, by)

    def phone(self, name):
        return admit_phone(self.database, self.code, name, "127.0.0.1").id

    def vote(self, name, answer, card=0, ballot=1, sequence=None):
        self.sequence += 1
        vote = Vote(card, ballot, answer, sequence or self.sequence)
        cast_vote(self.database, self.code, self.phone(name), vote)

    def told(self, name):
        live = self.live
        answers = answers_of(self.database, self.phone(name), live.course.card)
        return room_view(live), own_view(live, answers)


@pytest.fixture
def room(database):
    return Room(database)


def test_two_buttons_run_a_vote_a_second_vote_and_the_solution(room):
    seen = [room.state]
    room.press(1)
    room.vote("ann", "0.7")
    for by in (1, -1, 1, 1, 1, 1, 1, -1, 1, 1, -1, 1, 1, 1, 1, 1):
        room.press(by)
        seen.append(room.state)
    assert seen == [
        (LOBBY, "open", 1),
        *[(0, "counted", 1), (0, "open", 2), (0, "counted", 2), (0, "solved", 2)],
        *[(0, "solved", 2), (0, "solved", 2)],  # the table of counts, and then the formula
        *[(1, "open", 1), (0, "solved", 2), (1, "open", 1)],
        *[(1, "counted", 1), (1, "open", 1)],  # nobody had voted, so it is still the first vote
        *[(1, "counted", 1), (1, "solved", 1), (2, "open", 1), (3, "open", 1), (3, "open", 1)],
    ]


def test_on_an_unsolved_question_a_press_counts_only_for_what_was_seen(room):
    def press_twice(by):
        seen = room.live.stored.revision
        counted = [press_clicker(room.database, room.code, room.key, by, seen) for _ in range(2)]
        assert counted == [True, not room.live.is_unsolved]
        return room.state

    assert press_twice(1) == (0, "open", 1)
    room.vote("ann", "0.7")
    states = [press_twice(by) for by in (1, -1, 1)]
    assert states == [(0, "counted", 1), (0, "open", 2), (0, "counted", 2)]
    room.press(1)
    press_twice(1)
    assert room.live.course.poll.revealed == 2


def test_the_store_keeps_the_step_of_the_working_and_there_is_none_before_the_solution(room):
    room.press(1, 1)
    assert room.live.working == []
    room.press(1)
    steps = []
    for by in (1, 1, -1, -1):
        room.press(by)
        steps.append(room.live.course.poll.revealed)
    assert (steps, room.state) == ([1, 2, 1, 0], (0, "solved", 1))


def test_a_teachers_own_choice_has_no_working_to_step_through(database):
    code, key = open_class(database, ClassKind.LIVE, TeacherDeck("", (CHOICE,)))
    for _ in ("start", "votes", "solution", "next card"):
        press_clicker(database, code, key, 1)
    assert LiveClass(find_class(database, code)).course.card == 1


@given(st.lists(st.sampled_from([1, -1]), max_size=40))
def test_a_solved_question_never_opens_again_and_back_always_reaches_the_lobby(presses):
    course, solved = Course(), set()
    for by in presses:
        if by > 0:
            course = course.onward(3, asks=course.card in (0, 2))
        else:
            course = course.backward(3, has_votes=True)
        course = Course.of(course.text)
        assert all(course.polls[card].phase is Phase.SOLVED for card in solved)
        solved |= {card for card, poll in course.polls.items() if poll.phase is Phase.SOLVED}
    for _ in range(6):
        course = course.backward(3, has_votes=True)
    assert course.card == LOBBY


def test_an_answer_counts_once_and_can_change_until_the_vote_closes(room):
    room.press(1)
    room.vote("ann", "0.7")
    room.vote("ann", "0", sequence=10)
    room.vote("ann", "0.5", sequence=9)  # an earlier answer that a slow connection delivers late
    room.vote("bo", "0,7")
    room.phone("cy")
    assert turnout_of(room.database, room.live) == (3, 2)
    room.press(1)
    room.vote("ann", "0", sequence=10)  # sent again, because its acknowledgement was lost
    with pytest.raises(InputError, match="closed before"):
        room.vote("ann", "1", sequence=11)
    assert ballots_of(room.database, room.live) == (Counter({"0": 1, "0,7": 1}),)
    room.press(-1)
    assert turnout_of(room.database, room.live) == (3, 0)
    for card, ballot in [(0, 1), (1, 1), (1, 2)]:
        with pytest.raises(InputError, match="closed before"):
            room.vote("bo", "1", card, ballot)
    room.vote("bo", "0", ballot=2)
    assert ballots_of(room.database, room.live) == (Counter(["0", "0,7"]), Counter(["0"]))


def test_text_that_is_no_answer_is_refused_and_the_last_answer_stands(room):
    room.press(1)
    room.vote("ann", "J\x00\ud800 = 0.5\N{ZERO WIDTH SPACE}")
    assert room.told("ann")[1] == {"answer": "J = 0.5", "reading": "0.5"}
    room.vote("ann", "0.7")
    for text in ("lots", "", "<b>1</b>", "1/0", "9" * 201, "\x00", "\ud800"):
        with pytest.raises(InputError):
            room.vote("ann", text)
    assert room.told("ann")[1] == {"answer": "0.7", "reading": "0.7"}
    turn_to(room.database, room.code, room.key, 1)
    with pytest.raises(InputError, match="from 1 to 3"):
        room.vote("ann", "4", card=1)


def test_no_vote_is_both_acknowledged_and_left_out_of_the_count(room):
    room.press(1)
    phones = [room.phone(f"phone {k}") for k in range(24)]

    def vote(member):
        if member == phones[12]:
            room.press(1)
            return ballots_of(room.database, room.live)[0].total()
        try:
            cast_vote(room.database, room.code, member, Vote(0, 1, "0.7", 1))
        except InputError:
            return False
        return True

    with ThreadPoolExecutor(6) as pool:
        results = list(pool.map(vote, phones))
    shown = results.pop(12)
    assert shown == sum(results) == turnout_of(room.database, room.live).answered


@pytest.mark.parametrize(("card", "right", "wrong"), [(0, "0", "0.7"), (1, "3", "1")])
def test_a_phone_learns_nothing_of_the_answer_before_the_solution(room, card, right, wrong):
    turn_to(room.database, room.code, room.key, card)
    room.vote("ann", right, card)
    room.vote("bo", wrong, card)
    for _ in ("open", "counted"):
        (view, ann), (same_view, bo) = room.told("ann"), room.told("bo")
        assert view == same_view and ann.keys() == bo.keys() == {"answer", "reading"}
        assert view.keys() - {"words"} == {
            "card",
            "phase",
            "title",
            "ballot",
            "question",
            "options",
        }
        sent = json.dumps(view, ensure_ascii=False)
        assert not any(each.feedback[:30] in sent for each in room.live.question.mistakes)
        room.press(1)
    (view, ann), (_, bo) = room.told("ann"), room.told("bo")
    assert view["solution"] == ["0.000", "It rises"][card]
    assert ann["isRight"] and not bo["isRight"]
    assert room.told("cy")[1] is None


def test_only_the_teachers_key_moves_a_class_and_only_a_live_one(room):
    homework = open_class(room.database, ClassKind.HOMEWORK, DECK)
    for code, key in [(room.code, ""), (room.code, homework.key), homework]:
        with pytest.raises(NoSuchClass):
            press_clicker(room.database, code, key, 1)
        with pytest.raises(NoSuchClass):
            turn_to(room.database, code, key, 1)
    assert room.state[0] == LOBBY
    assert admit_phone(room.database, homework.code, "ann", "127.0.0.1") is None


def test_wrong_codes_shut_out_strangers_at_that_address_and_nobody_else(room, monkeypatch):
    monkeypatch.setattr("proximity.classes.guessing._wrong_codes.most", 3)
    campus = f"the campus of {room.code}"
    ann = admit_phone(room.database, room.code, "ann", campus)
    for _ in range(3):
        with pytest.raises(NoSuchClass):
            admit_phone(room.database, "AAAAAA", "bo", campus)
    with pytest.raises(InputError, match="Too many wrong codes"):
        admit_phone(room.database, room.code, "bo", campus)
    assert admit_phone(room.database, room.code, "ann", campus) == ann
    assert admit_phone(room.database, room.code, "bo", "elsewhere") != ann
