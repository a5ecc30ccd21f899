"""Opening, finding and deleting classes, and who is in them."""

import time
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, func, select

from proximity.classes import limits
from proximity.classes.database import Database, NoStoreYet, NoSuchClass
from proximity.classes.deck import TeacherDeck
from proximity.classes.deck_file import deck_from, deck_text
from proximity.classes.keys import key_hash, new_code, new_key
from proximity.classes.schema import classes, students
from proximity.errors import InputError


class ClassKind(StrEnum):
    LIVE = "live"
    HOMEWORK = "homework"


_LASTS = {ClassKind.LIVE: limits.LIVE_CLASS_LASTS, ClassKind.HOMEWORK: limits.HOMEWORK_LASTS}
_DELETED_TOGETHER = 100  # students
_stored_deck = lru_cache(maxsize=256)(deck_from)


@dataclass(frozen=True)
class StoredClass:
    """A class, with nothing of its students. `seed` must stay on the server."""

    code: str
    kind: ClassKind
    deck: TeacherDeck
    seed: str
    opened_at: float
    expires_at: float
    closes_at: float | None
    course: str
    revision: int


class OpenedClass(NamedTuple):
    """This is the only time that the teacher's key is known."""

    code: str
    key: str


class Member(NamedTuple):
    """One browser in a live class, or one student of a homework."""

    id: int
    name: str


def _as_class(row: Row[Any]) -> StoredClass:
    return StoredClass(
        code=row.code,
        kind=ClassKind(row.kind),
        deck=_stored_deck(row.deck),
        seed=row.seed,
        opened_at=row.opened_at,
        expires_at=row.expires_at,
        closes_at=row.closes_at,
        course=row.course,
        revision=row.revision,
    )


def class_in(
    connection: Connection,
    code: str,
    *,
    key: str | None = None,
    lock: bool = False,
    shared: bool = False,
) -> StoredClass:
    """Read a class within a transaction. With `key`, it must be that teacher's.

    A `lock` that is `shared` keeps the class from changing, but lets others hold it too.
    """
    query = select(classes).where(classes.c.code == code, classes.c.expires_at > time.time())
    if key is not None:
        query = query.where(classes.c.key_hash == key_hash(key))
    row = connection.execute(query.with_for_update(read=shared) if lock else query).first()
    if row is None:
        raise NoSuchClass
    return _as_class(row)


def find_class(database: Database, code: str, *, key: str | None = None) -> StoredClass:
    """A class by its code. With `key`, it must be that teacher's."""
    with database.reading() as connection:
        return class_in(connection, code, key=key)


def expiry(kind: ClassKind, since: float, closes_at: float | None) -> float:
    """When a class is to be deleted. `since` is its opening, or a homework's last answer."""
    if closes_at is None:
        return since + _LASTS[kind]
    if not 0 < closes_at <= time.time() + limits.LATEST_CLOSING:
        raise InputError("The closing time must be no more than a year from now.")
    return max(since + _LASTS[kind], closes_at + limits.KEPT_AFTER_CLOSING)


def open_class(
    database: Database, kind: ClassKind, deck: TeacherDeck, closes_at: float | None = None
) -> OpenedClass:
    """Keep a copy of the deck under a new code."""
    if not 0 < len(deck.cards) <= limits.MOST_CARDS:
        raise InputError(f"A class needs a deck of 1 to {limits.MOST_CARDS} cards.")
    now, key = time.time(), new_key()
    expires_at = expiry(kind, now, closes_at)
    database.create()
    with database.writing() as connection:
        taken = set(connection.scalars(select(classes.c.code)))
        if len(taken) >= limits.MOST_CLASSES:
            raise InputError(
                f"This server already holds {limits.MOST_CLASSES:,} classes, which is its limit. "
                "Delete one that you have finished with, or ask the host."
            )
        code = new_code()
        while code in taken:
            code = new_code()
        connection.execute(
            classes.insert().values(
                code=code,
                kind=kind.value,
                key_hash=key_hash(key),
                deck=deck_text(deck),
                seed=new_key(),
                opened_at=now,
                expires_at=expires_at,
                closes_at=closes_at,
                course="",
                revision=0,
            )
        )
    return OpenedClass(code, key)


def _delete(database: Database, code: str) -> None:
    """A few students at a time, so that even the largest class holds nobody up for long."""
    some = select(students.c.id).where(students.c.code == code).limit(_DELETED_TOGETHER)
    while True:
        with database.writing() as connection:
            deleted = connection.execute(students.delete().where(students.c.id.in_(some)))
            if deleted.rowcount < _DELETED_TOGETHER:
                connection.execute(classes.delete().where(classes.c.code == code))
                break
    database.wipe_deleted()


def delete_class(database: Database, code: str, key: str) -> None:
    """Delete a class at once, with its students and their answers."""
    with database.writing() as connection:
        class_in(connection, code, key=key, lock=True)
        # If this is cut short, nobody can open what is left, and `delete_expired` finishes it.
        connection.execute(classes.update().where(classes.c.code == code).values(expires_at=0))
    _delete(database, code)


def delete_expired(database: Database) -> None:
    """Delete the classes whose time is up. Nobody could open them since then."""
    expired = select(classes.c.code).where(classes.c.expires_at <= time.time())
    with suppress(NoStoreYet):
        with database.reading() as connection:
            codes = connection.scalars(expired).all()
        for code in codes:
            _delete(database, code)


def member_in(connection: Connection, code: str, key: str) -> Member | None:
    """The student who holds this key, if they have joined this class."""
    query = select(students.c.id, students.c.name)
    query = query.where(students.c.code == code, students.c.key_hash == key_hash(key))
    row = connection.execute(query).first()
    return Member(row.id, row.name) if row else None


def member_count(connection: Connection, code: str) -> int:
    """How many have joined."""
    return connection.execute(select(func.count()).where(students.c.code == code)).scalar_one()


def join_class(database: Database, code: str, key: str, name: str = "") -> Member:
    """Add the student who holds this key. Joining again changes nothing."""
    with database.writing() as connection:
        class_in(connection, code, lock=True)
        member = member_in(connection, code, key)
        if member:
            return member
        if member_count(connection, code) >= limits.MOST_STUDENTS:
            raise InputError(
                f"This class is full: it has {limits.MOST_STUDENTS:,} students, which is the limit."
            )
        adding = students.insert().values(code=code, key_hash=key_hash(key), name=name)
        return Member(connection.execute(adding.returning(students.c.id)).scalar_one(), name)
