"""A student's dealings with the store, and the teacher's, on SQLite and on PostgreSQL."""

import csv
import io
import json
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from servers import ROOT
from setting_homework import ALL_RIGHT, DECK, GAVE_MATCHING, MISCOUNTED
from sqlalchemy import select

from proximity.classes.database import NoSuchClass
from proximity.classes.homework import handing_in
from proximity.classes.homework.handing_in import hand_in, open_copybook, start_homework
from proximity.classes.homework.markbook import (
    marks_by_student,
    open_markbook,
    ranked_mistakes,
    read_copybook,
    set_closing_time,
)
from proximity.classes.homework.marks_file import marks_csv
from proximity.classes.schema import mistakes_made, students, submissions
from proximity.classes.store import (
    ClassKind,
    delete_class,
    delete_expired,
    find_class,
    join_class,
    open_class,
)
from proximity.errors import InputError

DAY = 24 * 3600


@pytest.fixture
def homework(database):
    code, key = open_class(database, ClassKind.HOMEWORK, DECK)
    start_homework(database, code, "ann", "Ann")
    return code, key


def rows_of(database, table):
    with database.reading() as connection:
        return connection.execute(select(table)).all()


def pass_days(monkeypatch, days):
    later = time.time() + days * DAY
    monkeypatch.setattr(time, "time", lambda: later)


def test_a_problem_takes_one_submission_however_many_arrive_at_once(database, homework):
    code, _ = homework
    with pytest.raises(InputError, match="Look at the box"):
        hand_in(database, code, "ann", 0, ALL_RIGHT | {"n11": "two"})

    def submit(typed):
        try:
            return hand_in(database, code, "ann", 0, typed).mark
        except InputError as error:
            assert "already been handed in" in str(error)
            return None

    with ThreadPoolExecutor(6) as pool:
        marks = list(pool.map(submit, [ALL_RIGHT, GAVE_MATCHING] * 3))
    assert marks in ([1, None] * 3, [None, 0.8] * 3)
    assert len(rows_of(database, submissions)) == 1
    copybook = open_copybook(database, code, "ann")
    assert copybook.total in marks
    assert [card.position for card in copybook.still_to_do] == [1, 2, 3]
    for position in (-1, 4, 5):
        with pytest.raises(InputError, match="nothing to hand in"):
            hand_in(database, code, "ann", position, {"result": "1"})


def test_the_closing_time_is_enforced_and_can_be_moved(database, homework, monkeypatch):
    code, key = homework
    hand_in(database, code, "ann", 0, ALL_RIGHT)
    mark_work = handing_in.mark_work

    def closing_meanwhile(*given):
        set_closing_time(database, code, key, time.time())
        return mark_work(*given)

    with monkeypatch.context() as patch, pytest.raises(InputError, match="has closed"):
        patch.setattr(handing_in, "mark_work", closing_meanwhile)
        hand_in(database, code, "ann", 1, {"result": "1"})
    with pytest.raises(InputError, match="too late to start"):
        start_homework(database, code, "bo", "Bo")
    assert open_copybook(database, code, "ann").total == 1
    for far_off in (time.time() + 400 * DAY, float("nan")):
        with pytest.raises(InputError, match="a year from now"):
            set_closing_time(database, code, key, far_off)
    set_closing_time(database, code, key, None)
    assert hand_in(database, code, "ann", 1, {"result": "1"}).mark == 1


def test_each_answer_puts_off_deletion_which_leaves_nothing(database, homework, monkeypatch):
    code, _ = homework
    pass_days(monkeypatch, 100)
    hand_in(database, code, "ann", 0, GAVE_MATCHING)
    pass_days(monkeypatch, 119)
    delete_expired(database)
    assert open_copybook(database, code, "ann").total == 0.8
    pass_days(monkeypatch, 2)
    delete_expired(database)
    assert not any(rows_of(database, table) for table in (students, submissions, mistakes_made))


def test_a_homework_outlasts_its_closing_time(database, monkeypatch):
    closes_at = time.time() + 200 * DAY
    code, key = open_class(database, ClassKind.HOMEWORK, DECK, closes_at)
    assert find_class(database, code).expires_at == closes_at + 30 * DAY
    start_homework(database, code, "ann", "Ann")
    hand_in(database, code, "ann", 0, ALL_RIGHT)
    assert find_class(database, code).expires_at == closes_at + 30 * DAY
    pass_days(monkeypatch, 190)
    set_closing_time(database, code, key, None)
    assert find_class(database, code).expires_at == time.time() + 30 * DAY


def test_the_code_or_a_students_key_gives_no_names_no_answers_and_no_control(database, homework):
    code, key = homework
    hand_in(database, code, "ann", 0, ALL_RIGHT)
    start_homework(database, code, "bo", "Ann")
    assert open_copybook(database, code, "bo").handed_in == {}
    everyone = open_markbook(database, code, key).students
    other = open_class(database, ClassKind.HOMEWORK, DECK)
    for wrong in ("", code, "ann", other.key):
        for attempt, *more in (
            (open_markbook,),
            (marks_by_student, everyone),
            (ranked_mistakes,),
            (read_copybook, 1),
            (marks_csv,),
            (set_closing_time, 1.0),
            (delete_class,),
        ):
            with pytest.raises(NoSuchClass):
                attempt(database, code, wrong, *more)
    assert not any(marks_by_student(database, *other, everyone).values())
    live = open_class(database, ClassKind.LIVE, DECK)
    join_class(database, live.code, "ann")
    for stranger in ((code, ""), (code, key), (other.code, "ann"), (live.code, "ann")):
        with pytest.raises(NoSuchClass):
            hand_in(database, *stranger, 0, ALL_RIGHT)


def test_the_teacher_sees_marks_and_ranked_mistakes(database, homework):
    code, key = homework
    start_homework(database, open_class(database, ClassKind.HOMEWORK, DECK).code, "x", "Other")
    for student, name in (("second ann", " Ann "), ("bo", "bo"), ("al", "Al")):
        start_homework(database, code, student, name)
    for student, typed in (("ann", GAVE_MATCHING), ("second ann", MISCOUNTED)):
        hand_in(database, code, student, 0, typed)
        hand_in(database, code, student, 1, {"result": "2"})
    hand_in(database, code, "bo", 0, ALL_RIGHT)

    markbook = open_markbook(database, code, key)
    labels = [student.label for student in markbook.students_matching("")]
    assert labels == ["Al (no. 4)", "Ann (no. 1)", "Ann (no. 2)", "bo (no. 3)"]
    assert open_copybook(database, code, "second ann").student == markbook.students[1]
    results = [(each.handed_in, each.average) for each in markbook.problems]
    assert results == [(3, pytest.approx(2.6 / 3)), (2, 0), (0, None), (0, None)]
    marks = marks_by_student(database, code, key, markbook.students_matching("ANN"))
    assert list(marks.values()) == [{0: 0.8, 1: 0}, {0: 0.8, 1: 0}]
    first, second = ranked_mistakes(database, code, key)
    assert (first.name, first.made_by, first.problem.handed_in) == ("chose “Matching”", 2, 2)
    assert (second.made_by, second.problem.card.taught_by.id) == (1, "jaccard")
    assert read_copybook(database, code, key, 2).handed_in[0].texts == MISCOUNTED
    with pytest.raises(InputError, match="no student"):
        read_copybook(database, code, key, 0)


def test_a_name_stays_text_in_the_csv(database, homework):
    code, key = homework
    hand_in(database, code, "ann", 0, MISCOUNTED)
    guarded = ["=1+1", "+44 20", "-Al", "@SUM(1)", "007", "1e5", "3/4", "May 5", "true", '"Al"']
    plain = ["Ann", 'Lee, "Bo"; jr', "Zoë 李", "s0123", "May Lee"]
    for name in guarded + plain:
        start_homework(database, code, name, name)
    text = marks_csv(database, code, key).decode("utf-8-sig")
    header, ann, *others = csv.reader(io.StringIO(text))
    assert header[:6] == [
        "Student no.",
        "Name",
        "Handed in",
        "Total",
        "Out of",
        "Card 1: Two baskets",
    ]
    assert ann == ["1", "Ann", "1", "0.8", "4", "0.8", "", "", ""]
    assert [row[1] for row in others] == [f"'{name}" for name in guarded] + plain


def test_a_name_is_tidied_or_refused_before_anything_is_stored(database, homework):
    code, _ = homework
    for typed in ("", " \u200b ", "...", "x" * 81):
        with pytest.raises(InputError, match="name"):
            start_homework(database, code, "bo", typed)
    assert len(rows_of(database, students)) == 1
    start_homework(database, code, "bo", "\u202eBo\x00 \n Zoe\u0308\ud83d")
    assert open_copybook(database, code, "bo").student.name == "Bo Zoë"


def test_work_on_a_card_that_no_longer_asks_anything_does_not_count(database, homework):
    code, key = homework
    hand_in(database, code, "ann", 0, GAVE_MATCHING)
    with database.writing() as connection:
        for table in (submissions, mistakes_made):
            connection.execute(table.update().values(card=4))  # the deck's goal
    assert open_copybook(database, code, "ann").total == 0
    assert ranked_mistakes(database, code, key) == []
    assert marks_csv(database, code, key).endswith(b"1,Ann,0,0,4,,,,\n")


def test_stored_work_opens_as_it_was_marked(database, homework):
    code, _ = homework
    stored = json.loads((ROOT / "tests/stored/homework-1.json").read_text(encoding="utf-8"))
    hand_in(database, code, "ann", 0, ALL_RIGHT)
    with database.writing() as connection:
        connection.execute(submissions.update().values(parts=json.dumps(stored["parts"])))
    work = open_copybook(database, code, "ann").handed_in[0]
    assert work.texts == {"n11": "2", "n10": "5", "n01": "3", "result": "0.2"}
    assert work.mark == 0.6
