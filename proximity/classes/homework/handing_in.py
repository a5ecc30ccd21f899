"""What a student does with the store: start, hand in, and read their own marks."""

import json
import time
from collections.abc import Mapping
from dataclasses import dataclass

from sqlalchemy import Connection, func, select

from proximity.classes.database import Database, NoSuchClass
from proximity.classes.homework.credit import Earning, MarkedPart, MarkedWork, mark_work
from proximity.classes.homework.names import Enrolled, name_as_typed
from proximity.classes.homework.own_numbers import (
    OutlinedCard,
    marked_cards,
    marked_positions,
    problem_for,
)
from proximity.classes.schema import classes, mistakes_made, students, submissions
from proximity.classes.store import (
    ClassKind,
    StoredClass,
    class_in,
    expiry,
    find_class,
    join_class,
    member_in,
)
from proximity.errors import InputError


@dataclass(frozen=True)
class Copybook:
    """One student's homework. `handed_in` goes by the positions of the cards."""

    homework: StoredClass
    student: Enrolled
    handed_in: dict[int, MarkedWork]

    @property
    def still_to_do(self) -> list[OutlinedCard]:
        """The problems that have not been handed in."""
        cards = marked_cards(self.homework.deck)
        return [card for card in cards if card.position not in self.handed_in]

    @property
    def total(self) -> float:
        """Each problem is worth one mark."""
        return sum(work.mark for work in self.handed_in.values())


def has_closed(homework: StoredClass) -> bool:
    """Whether it is too late to hand anything in."""
    return homework.closes_at is not None and homework.closes_at <= time.time()


def homework_in(
    connection: Connection, code: str, *, key: str | None = None, lock: bool = False
) -> StoredClass:
    """As `class_in`, but a live class does not count."""
    homework = class_in(connection, code, key=key, lock=lock)
    if homework.kind is not ClassKind.HOMEWORK:
        raise NoSuchClass
    return homework


def _parts_text(work: MarkedWork) -> str:
    return json.dumps({name: part._asdict() for name, part in work.parts.items()})


def _work_from(text: str) -> MarkedWork:
    parts = {
        name: MarkedPart(part["typed"], Earning(part["outcome"]), part["note"])
        for name, part in json.loads(text).items()
    }
    return MarkedWork(parts)


def copybook_in(connection: Connection, homework: StoredClass, student: Enrolled) -> Copybook:
    """Read a student's work within a transaction."""
    query = select(submissions.c.card, submissions.c.parts)
    rows = connection.execute(query.where(submissions.c.student == student.id))
    counting = marked_positions(homework.deck)
    handed_in = {row.card: _work_from(row.parts) for row in rows if row.card in counting}
    return Copybook(homework, student, handed_in)


def open_copybook(database: Database, code: str, key: str) -> Copybook:
    """The work of the student who holds this key. A wrong key is refused as a wrong code is."""
    with database.reading() as connection:
        homework = homework_in(connection, code)
        member = member_in(connection, code, key)
        if member is None:
            raise NoSuchClass
        so_far = select(func.count()).where(students.c.code == code, students.c.id <= member.id)
        number = connection.execute(so_far).scalar_one()
        return copybook_in(connection, homework, Enrolled(member.id, number, member.name))


def start_homework(database: Database, code: str, key: str, typed_name: str) -> None:
    """Store a student's name under their new key. This is the first that is kept of them."""
    name, homework = name_as_typed(typed_name), find_class(database, code)
    if homework.kind is not ClassKind.HOMEWORK:
        raise NoSuchClass
    if has_closed(homework):
        raise InputError("This homework has closed, so it is too late to start it.")
    join_class(database, code, key, name)


def hand_in(
    database: Database, code: str, key: str, position: int, typed: Mapping[str, str]
) -> MarkedWork:
    """Mark a problem and keep it, once. The same answers may be sent again, and change nothing."""
    copybook = open_copybook(database, code, key)
    student = copybook.student
    is_in_deck = position in range(len(copybook.homework.deck.cards))
    problem = problem_for(copybook.homework, student.id, position) if is_in_deck else None
    if problem is None:
        raise InputError("This card has nothing to hand in.")
    work, mistakes = mark_work(problem, typed)  # before the lock, which a whole class waits for
    with database.writing() as connection:
        homework = homework_in(connection, code, lock=True)
        earlier = copybook_in(connection, homework, student).handed_in.get(position)
        if earlier and earlier.texts == work.texts:
            return earlier
        if earlier:
            raise InputError(
                "This problem had already been handed in, from another tab or device. "
                "Those first answers are the ones that count."
            )
        if has_closed(homework):
            raise InputError("This homework has closed, so nothing more can be handed in.")
        now, place = time.time(), {"student": student.id, "card": position}
        row = place | {"handed_in_at": now, "mark": work.mark, "parts": _parts_text(work)}
        connection.execute(submissions.insert(), row)
        for mistake in mistakes:
            made = {"mistake": mistake.id, "name": mistake.name, "feedback": mistake.feedback}
            connection.execute(mistakes_made.insert(), place | made)
        expires_at = expiry(homework.kind, now, homework.closes_at)
        renewal = classes.update().where(classes.c.code == code)
        connection.execute(renewal.values(expires_at=expires_at))
    return work
