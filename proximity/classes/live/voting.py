"""The queries of a live class: the teacher's presses, and the phones' votes."""

import time
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Connection, and_, bindparam, func, select

from proximity.classes import limits
from proximity.classes.database import Database
from proximity.classes.live.course import Course, Phase, Poll
from proximity.classes.live.live_class import LiveClass
from proximity.classes.schema import classes, students, votes
from proximity.classes.store import class_in
from proximity.errors import InputError
from proximity.practice.problem import Exercise

Ballots = tuple[Counter[str], ...]  # how many gave each answer, in the first vote and the second

# These run many times a second, and building a query costs more than running it.
_IN_THIS_BALLOT = and_(
    votes.c.student == students.c.id,
    votes.c.card == bindparam("card"),
    votes.c.ballot == bindparam("ballot"),
)
_TURNOUT = (
    select(func.count(), func.count(votes.c.student))
    .select_from(students.outerjoin(votes, _IN_THIS_BALLOT))
    .where(students.c.code == bindparam("code"))
)
_REVISIONS = select(classes.c.code, classes.c.revision).where(
    classes.c.code.in_(bindparam("codes", expanding=True)), classes.c.expires_at > bindparam("now")
)
_ANSWERS = select(votes.c.ballot, votes.c.answer).where(
    votes.c.student == bindparam("member"), votes.c.card == bindparam("card")
)


@dataclass(frozen=True)
class Vote:
    """One phone's answer. Of two for the same ballot, the greater `sequence` is the later."""

    card: int
    ballot: int
    answer: str
    sequence: int


class Turnout(NamedTuple):
    joined: int
    answered: int


def _ballots(connection: Connection, live: LiveClass) -> Ballots:
    query = (
        select(votes.c.ballot, votes.c.answer, func.count())
        .join(students)
        .where(students.c.code == live.stored.code, votes.c.card == live.course.card)
        .group_by(votes.c.ballot, votes.c.answer)
    )
    counts = {1: Counter[str](), 2: Counter[str]()}
    for ballot, answer, count in connection.execute(query):
        counts[ballot][answer] = count
    return (counts[1], counts[2]) if counts[2] else (counts[1],)


def ballots_of(database: Database, live: LiveClass) -> Ballots:
    """The votes on the card that is showing. A second ballot that nobody took is left out."""
    with database.reading() as connection:
        return _ballots(connection, live)


def turnout_of(database: Database, live: LiveClass) -> Turnout:
    """How many phones have joined, and how many have answered in this ballot."""
    course = live.course
    asked = {"code": live.stored.code, "card": course.card, "ballot": course.poll.ballot}
    with database.reading() as connection:
        return Turnout(*connection.execute(_TURNOUT, asked).one())


def revisions_of(database: Database, codes: list[str]) -> dict[str, int]:
    """A number that changes with each class's course. A class that is over has none."""
    with database.reading() as connection:
        rows = connection.execute(_REVISIONS, {"codes": codes, "now": time.time()})
        return {row.code: row.revision for row in rows}


def _save(connection: Connection, code: str, course: Course) -> None:
    change = classes.update().where(classes.c.code == code)
    connection.execute(change.values(course=course.text, revision=classes.c.revision + 1))


def press_clicker(
    database: Database, code: str, key: str, by: int, seen: int | None = None
) -> bool:
    """Go on for 1, and back for −1. Gives whether the press counted.

    `seen` is the last revision that the teacher has had time to see. A solution cannot be taken
    back, so on an unsolved question a press that was meant for another revision does nothing.
    """
    with database.writing() as connection:
        live = LiveClass(class_in(connection, code, key=key, lock=True))
        if live.is_unsolved and seen not in (None, live.stored.revision):
            return False
        if by > 0:
            asks, step_count = live.question is not None, live.step_count
            course = live.course.onward(live.card_count, asks=asks, step_count=step_count)
        elif live.question is None:  # its scene has no more steps to take back
            course = live.course.at(live.course.card - 1, live.card_count)
        else:
            has_votes = any(_ballots(connection, live))
            course = live.course.backward(live.card_count, has_votes=has_votes)
        _save(connection, code, course)
    return True


def count_scene_step(database: Database, code: str, key: str, card: int, by: int) -> None:
    """Record a press within the scene of a card that asks nothing, for every screen to follow."""
    with database.writing() as connection:
        live = LiveClass(class_in(connection, code, key=key, lock=True))
        if live.course.card == card:
            _save(connection, code, live.course.stepped(by))


def turn_to(database: Database, code: str, key: str, card: int) -> None:
    """Go straight to a card."""
    with database.writing() as connection:
        live = LiveClass(class_in(connection, code, key=key, lock=True))
        _save(connection, code, live.course.at(card, live.card_count))


def _is_stored(connection: Connection, member: int, vote: Vote) -> bool:
    query = select(votes.c.student).filter_by(
        student=member, card=vote.card, ballot=vote.ballot, sequence=vote.sequence
    )
    return connection.execute(query).first() is not None


def _is_open_to(live: LiveClass, vote: Vote) -> bool:
    course = live.course
    return vote.card == course.card and course.poll == Poll(Phase.OPEN, vote.ballot)


def _as_stored(question: Exercise, answer: str) -> str:
    """The answer to keep. A refusal says nothing of whether it is right."""
    if len(answer) > limits.LONGEST_ANSWER:
        raise InputError(f"An answer can have {limits.LONGEST_ANSWER} characters at most.")
    # PostgreSQL cannot keep every character that may be pasted.
    text = "".join(filter(str.isprintable, " ".join(answer.split())))
    verdict = question.check(text)
    if verdict.value is None:
        raise InputError(verdict.feedback)
    return f"{verdict.value:.0f}" if question.choices else text


def cast_vote(database: Database, code: str, member: int, vote: Vote) -> None:
    """Keep a phone's answer in place of its last. Once this returns, it is on the disk."""
    with database.writing() as connection:
        live = LiveClass(class_in(connection, code, lock=True, shared=True))
        question = live.question
        if question is None or not _is_open_to(live, vote):
            if _is_stored(connection, member, vote):  # the phone missed the acknowledgement
                return
            raise InputError("That vote closed before your answer arrived.")
        latest = {"answer": _as_stored(question, vote.answer), "sequence": vote.sequence}
        adding = database.upsert(votes).values(
            student=member, card=vote.card, ballot=vote.ballot, **latest
        )
        connection.execute(
            adding.on_conflict_do_update(
                index_elements=votes.primary_key.columns,
                set_=latest,
                where=votes.c.sequence < vote.sequence,
            )
        )


def answers_of(database: Database, member: int, card: int) -> dict[int, str]:
    """One phone's answers to a card, by ballot."""
    with database.reading() as connection:
        rows = connection.execute(_ANSWERS, {"member": member, "card": card})
        return {row.ballot: row.answer for row in rows}
