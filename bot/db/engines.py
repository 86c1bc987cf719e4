"""Connections to SQLite and PostgreSQL, set up so that a commit survives a power cut."""

import os
import sqlite3
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, InterfaceError, OperationalError

from bot.core import urls
from bot.core.errors import CannotRunError
from bot.db import pipeline

OLDEST_SQLITE = (3, 35)
"""The first with RETURNING."""

_DRIVERS = {
    "sqlite": "sqlite",
    "postgres": "postgresql+psycopg",
    "postgresql": "postgresql+psycopg",
}
_PRAGMAS = (
    "journal_mode=WAL",
    "synchronous=FULL",
    "fullfsync=ON",
    "foreign_keys=ON",
    "secure_delete=ON",
    "journal_size_limit=16777216",
)
_POSTGRES_DEFAULTS = {
    "client_encoding": "utf8",
    "connect_timeout": "5",
    "keepalives_idle": "15",
    "tcp_user_timeout": "30000",
}
_BEGIN = "begin"
_CANCELLED = "57014"
_TOO_MUCH_WORK = ("54", "53400", _CANCELLED)
"""SQLSTATE prefixes: a limit that the same statement would only pass again."""


def parse(address: str) -> URL:
    try:
        url = make_url(address if address.startswith("sqlite") else urls.escape_password(address))
        url = url.set(drivername=_DRIVERS[url.get_backend_name()])
    except urls.AmbiguousPasswordError as error:
        raise CannotRunError(f"DATABASE_URL: {error}.") from None
    except (ArgumentError, KeyError, ValueError):
        raise CannotRunError(
            "A database address looks like sqlite:///PATH or "
            "postgresql://USER:PASSWORD@HOST:PORT/NAME. Check DATABASE_URL."
        ) from None
    return _with_full_path(url) if url.drivername == "sqlite" else url


def _with_full_path(url: URL) -> URL:
    if url.host or url.username or url.port:
        raise CannotRunError(
            "A SQLite address needs three slashes before its path, as in sqlite:///data/bot.db, "
            "or four for a path from the root. Check DATABASE_URL."
        )
    if url.database in (None, "", ":memory:"):
        raise CannotRunError("A SQLite database needs a file: sqlite:///PATH.")
    path = os.path.expanduser(str(url.database))  # noqa: PTH111 - Path's raises on an unknown user.
    return URL.create("sqlite", database=str(Path(path).absolute()))


def sqlite_file(url: URL) -> Path | None:
    return Path(str(url.database)) if url.drivername == "sqlite" else None


def is_unserved(path: Path) -> bool:
    """Whether it is a SQLite file that no bot has served, such as a backup: not in WAL mode."""
    with path.open("rb") as file:
        header = file.read(20)
    return header.startswith(b"SQLite format 3\0") and header.endswith(b"\1\1")


def describe(url: URL) -> str:
    return str(sqlite_file(url) or f"PostgreSQL {url.host or 'localhost'}/{url.database or ''}")


def engine(url: URL) -> Engine:
    if sqlite_file(url) is None:
        url = url.set(query={**_POSTGRES_DEFAULTS, **url.query})
        made = create_engine(url, poolclass=NullPool, hide_parameters=True)
        event.listen(made, "connect", _prepare_postgresql)
        event.listen(made, "begin", _begin_postgresql)
        pipeline.enable(made)
        return made
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise CannotRunError(
            f"Baserate needs SQLite 3.35 or later, and this Python has {sqlite3.sqlite_version}. "
            "Use a newer Python, the Docker image or PostgreSQL."
        )
    made = create_engine(url, poolclass=NullPool, hide_parameters=True)
    event.listen(made, "connect", _prepare_sqlite)
    event.listen(made, "begin", _begin_sqlite)
    return made


def begin_with(db: Connection, sql: str) -> None:
    """Makes every later transaction on PostgreSQL start with these statements."""
    db.info[_BEGIN] = f"BEGIN; {sql}"


def is_outage(error: Exception) -> bool:
    """Whether the database is at fault rather than the work, so that waiting can help."""
    if not isinstance(error, DBAPIError):
        return False
    if error.connection_invalidated:
        return True
    if isinstance(error.orig, sqlite3.Error):
        code = getattr(error.orig, "sqlite_errorcode", sqlite3.SQLITE_ERROR)
        return isinstance(error, OperationalError) and code != sqlite3.SQLITE_ERROR
    state = _sqlstate(error)
    unreachable = isinstance(error, OperationalError | InterfaceError)
    read_only = state == "25006"
    return read_only or (unreachable and not state.startswith(_TOO_MUCH_WORK))


def is_deadlock(error: Exception) -> bool:
    """Whether PostgreSQL rolled this transaction back to break a deadlock with another worker."""
    return _sqlstate(error) == "40P01"


def is_timeout(error: Exception) -> bool:
    """Whether PostgreSQL cancelled the statement, as it does at its `statement_timeout`."""
    return _sqlstate(error) == _CANCELLED


def cause(error: Exception) -> str:
    """The driver's own words, in one line."""
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]


def _sqlstate(error: Exception) -> str:
    return getattr(getattr(error, "orig", None), "sqlstate", None) or ""


def _prepare_postgresql(connection: Any, _: object) -> None:  # noqa: ANN401
    connection.autocommit = True  # The driver would put BEGIN off until the first statement.


def _begin_postgresql(db: Connection) -> None:
    if db.get_execution_options().get("isolation_level") != "AUTOCOMMIT":
        db.exec_driver_sql(db.info.get(_BEGIN, "BEGIN"))


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # The driver would leave reads and DDL outside transactions.
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


def _begin_sqlite(db: Connection) -> None:
    db.exec_driver_sql("BEGIN IMMEDIATE")
