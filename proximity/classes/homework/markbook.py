"""What a teacher does with the store. Each function needs the teacher's key, and checks it."""

import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from proximity.classes import limits
from proximity.classes.database import Database
from proximity.classes.homework.handing_in import Copybook, copybook_in, homework_in
from proximity.classes.homework.names import Enrolled
from proximity.classes.homework.own_numbers import OutlinedCard, marked_cards, marked_positions
from proximity.classes.schema import classes, mistakes_made, students, submissions
from proximity.classes.store import StoredClass, expiry
from proximity.errors import InputError


class ProblemResult(NamedTuple):
    """How the class did on one card. `average` is over those who handed it in."""

    card: OutlinedCard
    handed_in: int
    average: float | None


class RankedMistake(NamedTuple):
    """`made_by` students made it, out of those who handed in its card."""

    problem: ProblemResult
    name: str
    feedback: str
    made_by: int


@dataclass(frozen=True)
class Markbook:
    """The class as a whole. Its students are in the order of their numbers."""

    homework: StoredClass
    students: list[Enrolled]
    problems: list[ProblemResult]

    def students_matching(self, search: str) -> list[Enrolled]:
        """Those whose name or number holds this text, in the order of their names."""
        wanted = search.strip().casefold()
        found = [student for student in self.students if wanted in student.label.casefold()]
        return sorted(found, key=lambda student: student.name.casefold())


@contextmanager
def _as_teacher(
    database: Database, code: str, key: str
) -> Iterator[tuple[Connection, StoredClass]]:
    with database.reading() as connection:
        yield connection, homework_in(connection, code, key=key)


def _enrolled(connection: Connection, code: str) -> list[Enrolled]:
    query = select(students.c.id, students.c.name).where(students.c.code == code)
    rows = connection.execute(query.order_by(students.c.id))
    return [Enrolled(id, number, name) for number, (id, name) in enumerate(rows, 1)]


def _results(connection: Connection, homework: StoredClass) -> list[ProblemResult]:
    query = select(submissions.c.card, func.count(), func.avg(submissions.c.mark)).join(students)
    query = query.where(students.c.code == homework.code).group_by(submissions.c.card)
    found = {card: (count, average) for card, count, average in connection.execute(query)}
    cards = marked_cards(homework.deck)
    return [ProblemResult(card, *found.get(card.position, (0, None))) for card in cards]


def open_markbook(database: Database, code: str, key: str) -> Markbook:
    """Who has started, and how each problem has gone."""
    with _as_teacher(database, code, key) as (connection, homework):
        return Markbook(homework, _enrolled(connection, code), _results(connection, homework))


def marks_by_student(
    database: Database, code: str, key: str, among: Sequence[Enrolled]
) -> dict[Enrolled, dict[int, float]]:
    """The marks of these students, by the positions of the cards that they have handed in."""
    marks: defaultdict[int, dict[int, float]] = defaultdict(dict)
    query = select(submissions.c.student, submissions.c.card, submissions.c.mark).join(students)
    query = query.where(students.c.code == code, students.c.id.in_([each.id for each in among]))
    with _as_teacher(database, code, key) as (connection, homework):
        query = query.where(submissions.c.card.in_(marked_positions(homework.deck)))
        for student_id, card, mark in connection.execute(query):
            marks[student_id][card] = mark
    return {student: marks[student.id] for student in among}


def ranked_mistakes(database: Database, code: str, key: str) -> list[RankedMistake]:
    """The known mistakes on each card, with the one that most students made first."""
    made = mistakes_made.c
    query = select(made.card, func.min(made.name), func.min(made.feedback), func.count())
    query = query.join(students).where(students.c.code == code).group_by(made.card, made.mistake)
    with _as_teacher(database, code, key) as (connection, homework):
        rows = connection.execute(query.where(made.card.in_(marked_positions(homework.deck)))).all()
        problems = {each.card.position: each for each in _results(connection, homework)}
    found = [RankedMistake(problems[card], name, told, count) for card, name, told, count in rows]
    return sorted(found, key=lambda each: (-each.made_by, each.problem.card.position, each.name))


def read_copybook(database: Database, code: str, key: str, number: int) -> Copybook:
    """The work of the student with this number."""
    with _as_teacher(database, code, key) as (connection, homework):
        enrolled = _enrolled(connection, code)
        if not 1 <= number <= len(enrolled):
            raise InputError(f"This homework has no student no. {number}.")
        return copybook_in(connection, homework, enrolled[number - 1])


def set_closing_time(database: Database, code: str, key: str, closes_at: float | None) -> None:
    """A time that has passed closes the homework now. None leaves it open."""
    latest = select(func.max(submissions.c.handed_in_at)).join(students)
    with database.writing() as connection:
        homework = homework_in(connection, code, key=key, lock=True)
        last_answer = connection.scalar(latest.where(students.c.code == code))
        due = expiry(homework.kind, last_answer or homework.opened_at, closes_at)
        # A homework that only its closing time was keeping must not vanish with this change.
        due = max(due, min(homework.expires_at, time.time() + limits.KEPT_AFTER_CLOSING))
        change = classes.update().where(classes.c.code == code)
        connection.execute(change.values(closes_at=closes_at, expires_at=due))
