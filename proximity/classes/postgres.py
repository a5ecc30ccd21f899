"""Connections to PostgreSQL that never wait for ever. Importing this loads its driver."""

from typing import Any

import psycopg

from proximity.classes.limits import STORE_PATIENCE

# The server stops waiting when we do, and frees the locks of a worker that has frozen or vanished.
_SETTINGS = (
    f"SET lock_timeout = '{STORE_PATIENCE}s'; SET idle_in_transaction_session_timeout = '30s'"
)


class _ImpatientConnection(psycopg.Connection[Any]):
    """The server's own time limits are no help when it is the server that hangs."""

    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        try:
            return super().wait(gen, interval, timeout or STORE_PATIENCE)
        except psycopg.OperationalError:
            self.close()  # a reply may still be on its way
            raise


def connect(_dialect: object, _record: object, arguments: Any, keywords: Any) -> Any:
    """For SQLAlchemy's `do_connect` event."""
    connection = _ImpatientConnection.connect(*arguments, **keywords)
    connection.execute(_SETTINGS)
    connection.commit()
    return connection
