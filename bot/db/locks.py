"""Locks that give a database to one process, or share PostgreSQL among webhook workers."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, Engine, event, func, select, text
from sqlalchemy.exc import DBAPIError

from bot.core.errors import CannotRunError
from bot.db import engines
from bot.db.drivers import driver

PATIENCE_SECONDS = 2.0
"""How long to wait for PostgreSQL's lock. A predecessor may be just dying."""

_LOCK = 0x62617365_0002
_IDLE_LIMIT = "idle_in_transaction_session_timeout = '15s'"
_SESSION_TIMEOUTS = (
    _IDLE_LIMIT,
    "tcp_keepalives_idle = 15",
    "tcp_keepalives_interval = 5",
    "tcp_keepalives_count = 3",
    "tcp_user_timeout = '30s'",
)
"""By default, a machine that freezes or drops off the network keeps its locks for hours."""


class TakenError(CannotRunError):
    def __init__(self, advice: str = "Stop it first.") -> None:
        super().__init__(advice)

    def __str__(self) -> str:
        return f"Another Baserate process is using this database. {self.args[0]}"


@contextmanager
def file(url: URL) -> Iterator[None]:
    """Locks a SQLite database, and creates it with private permissions. Ignores PostgreSQL."""
    if (path := engines.sqlite_file(url)) is None:
        yield
        return
    _create(path)
    try:
        lock = FileLock(f"{path.resolve()}.lock", thread_local=False).acquire(blocking=False)
    except Timeout:
        raise TakenError from None
    with lock:
        if engines.is_unserved(path):  # SQLite would apply the old database's log to a backup.
            Path(f"{path.resolve()}-wal").unlink(missing_ok=True)
        yield


@contextmanager
def connection(engine: Engine, *, shared: bool) -> Iterator[Connection]:
    """Connects, and locks a PostgreSQL database until the block ends or the connection is lost."""
    with _connected(engine) as db:
        if db.dialect.name != "postgresql":
            yield db
        elif is_pooled(db):
            with _connected(engine) as holder:
                _lock_through_pooler(db, holder, shared=shared)
                yield db
        else:
            _lock_directly(db, shared=shared)
            yield db


def _create(path: Path) -> None:
    if path.is_dir():
        raise CannotRunError(f"{path} is a folder. DATABASE_URL must name a file in it.")
    if not path.parent.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)


@contextmanager
def _connected(engine: Engine) -> Iterator[Connection]:
    db = engine.connect()
    try:
        yield db
    finally:
        with suppress(DBAPIError):
            db.close()


def is_pooled(db: Connection) -> bool:
    """Whether a pooler is in between: it gives its clients a process id of its own making."""
    with db.begin():
        return bool(driver(db).info.backend_pid != db.scalar(select(func.pg_backend_pid())))


def _lock_timeout(db: Connection) -> list[str]:
    """A setting that ends a wait for a lock before any `statement_timeout` does.

    Work that passes the first is kept until the lock is free, but work that passes the second is
    taken to be too slow, and dropped.
    """
    limit = db.scalar(text("SELECT setting FROM pg_settings WHERE name = 'statement_timeout'"))
    return [f"lock_timeout = {half}"] if (half := int(limit) // 2) else []


def _lock_directly(db: Connection, *, shared: bool) -> None:
    with db.begin():
        for setting in (*_SESSION_TIMEOUTS, *_lock_timeout(db)):
            db.exec_driver_sql(f"SET {setting}")
        _lock(db, "pg_try_advisory_lock", shared=shared)


def _lock_through_pooler(db: Connection, holder: Connection, *, shared: bool) -> None:
    """Locks with no session-level lock, setting or prepared statement: a pooler swaps sessions.

    The lock belongs to a transaction that `holder` keeps open, so it ends when the process does.
    """
    for each in (db, holder):
        driver(each).prepare_threshold = None
    holder.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL READ COMMITTED")  # Lets VACUUM work.
    settings = "; ".join(f"SET LOCAL {each}" for each in (_IDLE_LIMIT, *_lock_timeout(holder)))
    holder.exec_driver_sql(settings)
    _lock(holder, "pg_try_advisory_xact_lock", shared=shared)
    engines.begin_with(db, settings)

    @event.listens_for(db, "begin")
    def check_lock(_: Connection) -> None:
        holder.exec_driver_sql(f"SET LOCAL {_IDLE_LIMIT}")  # Raises if the lock has been lost.


def _lock(db: Connection, function: str, *, shared: bool) -> None:
    """Takes the advisory lock by polling, since the server's timeouts could cancel a wait."""
    attempt = select(getattr(func, f"{function}_shared" if shared else function)(_LOCK))
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not db.scalar(attempt):
        if time.monotonic() > deadline:
            raise TakenError
        time.sleep(0.1)
