"""Opening, finding and deleting classes, on SQLite and on PostgreSQL."""

import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress

import psutil
import psycopg
import pytest
from sqlalchemy import func, select

from proximity.classes import limits
from proximity.classes.database import (
    DATABASE_VARIABLE,
    Database,
    NoSuchClass,
    StoreUnavailable,
    current_database,
    database_at,
)
from proximity.classes.deck import ExerciseCard, LessonCard, TeacherDeck
from proximity.classes.guessing import WrongTries
from proximity.classes.schema import TABLES, versions
from proximity.classes.store import (
    ClassKind,
    delete_class,
    delete_expired,
    find_class,
    join_class,
    open_class,
)
from proximity.errors import InputError

DECK = TeacherDeck("Baskets", (LessonCard("binary", "shared-zeros"), ExerciseCard("jaccard-7")))
HOUR = 3600


def everything_in(database):
    with database.reading() as connection:
        tables = (table for table in TABLES.sorted_tables if table is not versions)
        return [tuple(row) for table in tables for row in connection.execute(select(table))]


def pass_time(monkeypatch, seconds):
    later = time.time() + seconds
    monkeypatch.setattr(time, "time", lambda: later)


def test_a_class_is_found_by_its_code_and_ruled_by_its_key(database):
    code, key = open_class(database, ClassKind.LIVE, DECK)
    other = open_class(database, ClassKind.LIVE, DECK)
    assert len(code) == 6
    assert find_class(database, code).deck == find_class(database, code, key=key).deck == DECK
    for wrong in ("", code, other.key, key[:-1]):
        with pytest.raises(NoSuchClass):
            find_class(database, code, key=wrong)
        with pytest.raises(NoSuchClass):
            delete_class(database, code, wrong)


def test_keys_are_kept_only_as_hashes_and_deleting_leaves_nothing(database, monkeypatch):
    monkeypatch.setattr("proximity.classes.store._DELETED_TOGETHER", 2)
    code, key = open_class(database, ClassKind.HOMEWORK, DECK)
    join_class(database, code, "the key of a student", "Ann Example")
    for other in "abcd":
        join_class(database, code, other)
    stored = str(everything_in(database))
    assert "Ann Example" in stored
    assert key not in stored and "the key of a student" not in stored
    delete_class(database, code, key)
    assert everything_in(database) == []
    if database.file:
        assert not any(b"Ann Ex" in path.read_bytes() for path in database.file.parent.iterdir())


@pytest.mark.parametrize(("kind", "days"), [(ClassKind.LIVE, 1), (ClassKind.HOMEWORK, 120)])
def test_a_class_is_deleted_when_its_time_is_up(database, monkeypatch, kind, days):
    code, _ = open_class(database, kind, DECK)
    join_class(database, code, "a key")
    pass_time(monkeypatch, days * 24 * HOUR - HOUR)
    delete_expired(database)
    assert find_class(database, code).kind == kind
    pass_time(monkeypatch, 2 * HOUR)
    with pytest.raises(NoSuchClass):
        find_class(database, code)
    delete_expired(database)
    assert everything_in(database) == []


def test_a_browser_joins_once_and_a_full_class_refuses(database, monkeypatch):
    monkeypatch.setattr(limits, "MOST_STUDENTS", 5)
    code, _ = open_class(database, ClassKind.LIVE, DECK)

    def join(number):
        try:
            return join_class(database, code, f"key {number % 8}").id
        except InputError as error:
            return str(error)

    with ThreadPoolExecutor(8) as pool:
        results = list(pool.map(join, range(24)))
    assert results[:8] == results[8:16] == results[16:]
    assert len({each for each in results if isinstance(each, int)}) == 5
    assert sum("This class is full" in str(each) for each in results) == 9


def test_the_limits_on_classes_and_cards(database, monkeypatch):
    monkeypatch.setattr(limits, "MOST_CLASSES", 1)
    for cards in ((), DECK.cards * 101):
        with pytest.raises(InputError, match="1 to 200 cards"):
            open_class(database, ClassKind.LIVE, TeacherDeck("", cards))
    open_class(database, ClassKind.LIVE, DECK)
    with pytest.raises(InputError, match="which is its limit"):
        open_class(database, ClassKind.LIVE, DECK)


def test_workers_may_start_together_and_a_newer_store_is_left_alone(database):
    workers = [Database(database.engine.url) for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        opened = list(pool.map(lambda each: open_class(each, ClassKind.LIVE, DECK), workers))
    assert all(find_class(database, code) for code, _ in opened)
    with database.writing() as connection:
        connection.execute(versions.update().values(version=2))
    with pytest.raises(StoreUnavailable, match="newer release"):
        find_class(Database(database.engine.url), opened[0].code)


def test_nothing_is_created_until_a_class_is_opened(tmp_path, monkeypatch):
    monkeypatch.delenv(DATABASE_VARIABLE)
    monkeypatch.setattr("proximity.classes.database.data_folder", lambda: tmp_path / "app")
    database = current_database()
    delete_expired(database)
    for attempt in (find_class, lambda *given: join_class(*given, "a key")):
        with pytest.raises(NoSuchClass):
            attempt(database, "BCD467")
    assert list(tmp_path.iterdir()) == []
    open_class(database, ClassKind.LIVE, DECK)
    assert (tmp_path / "app" / "classes.sqlite3").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("address", ["secret", "mysql://ann:secret@localhost/x", "sqlite://"])
def test_a_faulty_address_is_named_but_not_quoted(address):
    with pytest.raises(StoreUnavailable, match=DATABASE_VARIABLE) as refusal:
        database_at(address)
    assert "secret" not in str(refusal.value)


def test_a_store_that_cannot_be_used_is_refused_and_the_host_is_told_why_once(
    tmp_path, postgres, caplog
):
    (tmp_path / "classes.sqlite3").write_text("This is no database.\n" * 20)
    address = postgres.new_database()
    with psycopg.connect(address, autocommit=True) as connection:
        connection.execute("CREATE ROLE guest LOGIN; REVOKE CREATE ON SCHEMA public FROM PUBLIC")
    for faulty, cause in [
        (f"sqlite:///{tmp_path / 'classes.sqlite3'}", "not a database"),
        (address.replace("tests@", "guest:secret@"), "permission denied"),
    ]:
        caplog.clear()
        for _ in range(2):
            with pytest.raises(StoreUnavailable):
                open_class(database_at(faulty), ClassKind.LIVE, DECK)
        (told,) = caplog.messages
        assert cause in told and "secret" not in told
        database_at(faulty).engine.dispose()


@contextmanager
def hanging(database):
    """Another program holds SQLite's lock, or PostgreSQL's processes are paused."""
    if database.file:
        with closing(sqlite3.connect(database.file)) as other:
            other.execute("BEGIN IMMEDIATE")
            yield
        return
    with database.reading() as connection:
        backend = psutil.Process(connection.scalar(select(func.pg_backend_pid())))
    with ExitStack() as paused:
        for process in (backend, backend.parent()):
            process.suspend()
            paused.callback(process.resume)
        yield


def test_a_store_that_hangs_is_waited_for_once_and_comes_back_by_itself(database, monkeypatch):
    code, _ = open_class(database, ClassKind.LIVE, DECK)
    for module in ("database", "postgres"):
        monkeypatch.setattr(f"proximity.classes.{module}.STORE_PATIENCE", 1)
    database = Database(database.engine.url)
    find_class(database, code)
    with hanging(database):
        with pytest.raises(StoreUnavailable):
            join_class(database, code, "ann")
        with pytest.raises(StoreUnavailable) as refusal:
            join_class(database, code, "bo")
        assert "stopped answering" in str(refusal.value.__cause__)
        if database.file:
            assert find_class(database, code).deck == DECK
    for _ in range(600):
        with suppress(StoreUnavailable):
            join_class(database, code, "bo")
            break
        time.sleep(0.05)
    assert len(everything_in(database)) == 2  # the class, and Bo
    database.engine.dispose()


def test_a_long_queue_is_not_taken_for_a_store_that_hangs(database, monkeypatch):
    code, _ = open_class(database, ClassKind.LIVE, DECK)
    monkeypatch.setattr("proximity.classes.database.STORE_PATIENCE", 0.05)
    database = Database(database.engine.url)
    find_class(database, code)

    def take_a_slow_turn(key):
        with database.writing():
            time.sleep(0.02 if database.file else 0.1)
        join_class(database, code, key)

    with ThreadPoolExecutor(20) as hall:
        list(hall.map(take_a_slow_turn, map(str, range(20))))
    assert len(everything_in(database)) == 21
    database.engine.dispose()


def test_a_file_that_is_deleted_under_a_running_server_is_made_anew(tmp_path):
    database = database_at(f"sqlite:///{tmp_path / 'classes.sqlite3'}")
    old, _ = open_class(database, ClassKind.LIVE, DECK)
    for file in tmp_path.iterdir():
        file.unlink()
    with pytest.raises(StoreUnavailable):  # its disk may come back, so the class has not ended
        find_class(database, old)
    new, _ = open_class(database, ClassKind.LIVE, DECK)
    assert find_class(Database(database.engine.url), new).deck == DECK
    with pytest.raises(NoSuchClass):
        find_class(database, old)


def test_wrong_tries_are_counted_by_address_for_a_while(monkeypatch):
    tries = WrongTries(most=2, period=600)
    tries.add("campus")
    assert not tries.are_used_up("campus")
    tries.add("campus")
    assert tries.are_used_up("campus") and not tries.are_used_up("home")
    later = time.monotonic() + 601
    monkeypatch.setattr(time, "monotonic", lambda: later)
    assert not tries.are_used_up("campus")
