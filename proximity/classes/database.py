"""Where the store is, and transactions on it. Nothing is created until a class is opened."""

import logging
import os
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import cache
from pathlib import Path
from threading import BoundedSemaphore, Lock, Thread
from typing import Any

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Table, create_engine, event, func, make_url, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError, TimeoutError as PoolTimeout

from proximity.classes.limits import LONGEST_QUEUE, STORE_PATIENCE
from proximity.classes.schema import SCHEMA_VERSION, TABLES, classes, versions
from proximity.errors import InputError

DATABASE_VARIABLE = "PROXIMITY_DATABASE_URL"
_SQLITE_SETTINGS = (
    "journal_mode = WAL",
    "synchronous = FULL",  # an answer that is acknowledged is on the disk
    "foreign_keys = ON",
    "secure_delete = ON",
)
_SCHEMA_LOCK = 0x70726F78  # any number that all workers share
_LOG_EVERY = 60  # seconds, while the store cannot be used
_WIPE_WAITS_FOR = 1  # second
_READERS, _POSTGRES_WRITERS = 10, 4  # at a time. SQLAlchemy's pool holds 15 connections
_FAULTS = (DBAPIError, PoolTimeout, OSError)


class StoreUnavailable(InputError):
    """The database cannot be used just now. Whatever was being done can be tried again."""


class NoSuchClass(InputError):
    """The code is wrong, or the class is over. A wrong key gets this too, and so learns nothing."""

    def __init__(self) -> None:
        super().__init__(
            "There is no class with this code. Check the code, or ask whether the class has ended."
        )


class NoStoreYet(NoSuchClass):
    """The store has no file. No class was opened, or the server started without its disk."""


def _prepare_sqlite(connection: Any, _: object) -> None:
    connection.isolation_level = None  # `Database.writing` begins its own transactions
    for setting in _SQLITE_SETTINGS:
        connection.execute(f"PRAGMA {setting}")


@contextmanager
def _in_turn(lock: "Lock | BoundedSemaphore", patience: float) -> Iterator[None]:
    if not lock.acquire(timeout=patience):
        raise TimeoutError("an earlier transaction has not finished")
    try:
        yield
    finally:
        lock.release()


class _Gate:
    """Callers queue here for the store, which is timed only from when their turn comes.

    So a long queue is not taken for a store that has hung. Once it has hung, all are refused at
    once and one thread waits for it instead, or a room of phones would wait for minutes in turn.
    """

    def __init__(
        self, begin: Callable[[], AbstractContextManager[Connection]], at_a_time: int
    ) -> None:
        self._begin, self._turns, self._shut = begin, BoundedSemaphore(at_a_time), Lock()

    @contextmanager
    def passing(self) -> Iterator[Connection]:
        self._refuse_if_shut()
        with _in_turn(self._turns, LONGEST_QUEUE):
            self._refuse_if_shut()
            began = time.monotonic()
            try:
                with self._begin() as connection:
                    yield connection
            except _FAULTS:
                has_hung = time.monotonic() - began > STORE_PATIENCE / 2
                if has_hung and self._shut.acquire(blocking=False):
                    Thread(target=self._open_when_it_answers, daemon=True).start()
                raise

    def _refuse_if_shut(self) -> None:
        if self._shut.locked():
            raise TimeoutError("it has stopped answering")

    def _open_when_it_answers(self) -> None:
        """A quick refusal is an answer too, since it keeps nobody waiting."""
        try:
            while True:
                began = time.monotonic()
                with suppress(*_FAULTS, StoreUnavailable), self._begin() as connection:
                    connection.execute(select(classes.c.code).limit(1))
                if time.monotonic() - began <= STORE_PATIENCE / 2:
                    return
        finally:
            self._shut.release()


class Database:
    """SQLite or PostgreSQL. All that differs between the two is here, or in `postgres.py`."""

    def __init__(self, url: URL) -> None:
        self.file = Path(url.database or "") if url.get_backend_name() == "sqlite" else None
        self.engine = create_engine(
            url,
            connect_args={"timeout" if self.file else "connect_timeout": STORE_PATIENCE},
            hide_parameters=True,
            pool_pre_ping=self.file is None,
            pool_timeout=STORE_PATIENCE,
        )
        if self.file:
            event.listen(self.engine, "connect", _prepare_sqlite)
        else:
            from proximity.classes.postgres import connect

            event.listen(self.engine, "do_connect", connect)
        # A SQLite file that another program has locked can still be read.
        self._to_read = _Gate(self._connection, _READERS)
        # SQLite makes a second writer sleep and try again, which is far slower than a queue.
        self._to_write = _Gate(self._transaction, 1 if self.file else _POSTGRES_WRITERS)
        self._is_ready, self._preparing = False, Lock()
        self._quiet_until = 0.0

    @property
    def exists(self) -> bool:
        """Whether there is anything to read."""
        return self.file is None or self.file.exists()

    def create(self) -> None:
        """Make the file if there is none. Until then, a transaction raises `NoStoreYet`."""
        with self._explained(), _in_turn(self._preparing, STORE_PATIENCE):
            if self.file and not self.file.exists():
                self.engine.dispose()  # its connections may be to a file that has been deleted
                self._is_ready = False
                self.file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                self.file.touch(mode=0o600)

    def reading(self) -> AbstractContextManager[Connection]:
        """For queries that change nothing."""
        return self._through(self._to_read)

    def writing(self) -> AbstractContextManager[Connection]:
        """One transaction. Lock what it reads with `with_for_update`, for PostgreSQL's sake."""
        return self._through(self._to_write)

    def upsert(self, table: Table) -> sqlite.Insert | postgresql.Insert:
        """An insert that can say what to do on a conflict."""
        return sqlite.insert(table) if self.file else postgresql.insert(table)

    def wipe_deleted(self) -> None:
        """SQLite's log holds copies of deleted rows until it is emptied.

        Nobody can write while this waits for readers, so it soon gives way to one such as a backup.
        """
        if self.file is None:
            return
        with self.reading() as connection:
            connection.exec_driver_sql(f"PRAGMA busy_timeout = {_WIPE_WAITS_FOR * 1000}")
            try:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                connection.exec_driver_sql(f"PRAGMA busy_timeout = {STORE_PATIENCE * 1000}")

    @contextmanager
    def _through(self, gate: _Gate) -> Iterator[Connection]:
        with self._explained():
            if not self.exists:
                raise FileNotFoundError("its file has gone") if self._is_ready else NoStoreYet
            with gate.passing() as connection:
                yield connection

    def _connection(self) -> Connection:
        self._prepare()
        return self.engine.connect()

    def _transaction(self) -> AbstractContextManager[Connection]:
        self._prepare()
        return self._begin()

    @contextmanager
    def _begin(self) -> Iterator[Connection]:
        with self.engine.begin() as connection:
            if self.file:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except _FAULTS as error:
            self._tell_the_host(error)
            raise StoreUnavailable(
                "The server cannot reach its store of classes just now. Please try again."
            ) from error

    def _tell_the_host(self, error: Exception) -> None:
        """Only the first line is logged, because the others may quote what a row holds."""
        now = time.monotonic()
        if now >= self._quiet_until:
            self._quiet_until = now + _LOG_EVERY
            cause = str(error).partition("\n")[0]
            logging.getLogger(__name__).error("The store of classes cannot be used: %s", cause)

    def _prepare(self) -> None:
        if self._is_ready:
            return
        with _in_turn(self._preparing, STORE_PATIENCE):
            if not self._is_ready:  # another thread may have done it meanwhile
                with self._begin() as connection:
                    self._create_tables(connection)
                self._is_ready = True

    def _create_tables(self, connection: Connection) -> None:
        if not self.file:  # two workers may start together
            connection.execute(select(func.pg_advisory_xact_lock(_SCHEMA_LOCK)))
        versions.create(connection, checkfirst=True)
        version = connection.scalar(select(versions.c.version))
        if version is None:
            TABLES.create_all(connection)
            connection.execute(versions.insert().values(version=SCHEMA_VERSION))
        elif version > SCHEMA_VERSION:
            raise StoreUnavailable(
                "The store of classes was written by a newer release of Proximity Lab. "
                "The host must upgrade this server to use it."
            )


def data_folder() -> Path:
    """The user's own folder for this app's data."""
    return user_data_path("proximity-lab", appauthor=False)


@cache
def database_at(address: str) -> Database:
    """The database at a URL such as postgresql://… or sqlite:///…."""
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        url = URL.create("")
    if url.get_backend_name() in ("postgres", "postgresql"):
        return Database(url.set(drivername="postgresql+psycopg"))
    if url.get_backend_name() == "sqlite" and url.database:
        return Database(url)
    raise StoreUnavailable(
        f"The host must correct {DATABASE_VARIABLE}. It should begin with postgresql:// or "
        "sqlite:///."
    )


def current_database() -> Database:
    """The one that the environment names, or else a file in the user's data folder."""
    default = f"sqlite:///{data_folder() / 'classes.sqlite3'}"
    return database_at(os.environ.get(DATABASE_VARIABLE) or default)
