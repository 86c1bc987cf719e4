"""Checks the database by reading only: it takes no lock, creates no file and runs no migration."""

import os
import sqlite3
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from sqlalchemy import URL, Connection, NullPool, create_engine, func, select
from sqlalchemy.exc import DBAPIError

from bot.cli.doctor.findings import Finding, fault, note, ok
from bot.core.errors import CannotRunError
from bot.db import engines, locks, migrations
from bot.db.drivers import driver
from bot.settings import Settings

OLDEST_POSTGRES = 12
"""The first with `tcp_user_timeout`."""
FAR_SECONDS = 0.01
ROUND_TRIPS = 5


def check(settings: Settings) -> Iterator[Finding]:
    try:
        url = engines.parse(settings.database_url.get_secret_value())
        engine = engines.engine(url)  # It refuses an old SQLite.
        if path := engines.sqlite_file(url):
            yield from _sqlite(path)
        else:
            with engine.connect() as db:
                yield from _postgres(db, url)
    except CannotRunError as error:
        yield fault("Database", str(error))
    except (DBAPIError, OSError) as error:
        yield fault(
            "Database",
            f"Cannot read {engines.describe(url)}: {engines.cause(error)}\n"
            "Check DATABASE_URL, and that the database is there and open to this user.",
        )


def _sqlite(path: Path) -> Iterator[Finding]:
    nearest = next(each for each in path.parents if each.exists())
    if path.is_dir():
        raise CannotRunError(f"{path} is a folder. DATABASE_URL must name a file in it.")
    if not nearest.is_dir():
        raise CannotRunError(f"{nearest} is a file, not a folder. Check DATABASE_URL.")
    for each in (nearest, path):
        if each.exists() and not os.access(each, os.R_OK | os.W_OK):
            raise CannotRunError(f"Cannot write to {each}. Change its owner, or DATABASE_URL.")
    yield ok("Database", f"SQLite {sqlite3.sqlite_version}, at {path}")
    if not path.exists():
        yield note("Schema", "There is no such file yet. `baserate run` creates it.")
        return
    # Even a reader would create the write-ahead log's files, so it joins only ones that exist.
    mode = "mode=ro" if Path(f"{path.resolve()}-shm").exists() else "immutable=1"
    reader = create_engine(
        "sqlite://",
        creator=lambda: sqlite3.connect(f"{path.as_uri()}?{mode}", uri=True),
        poolclass=NullPool,
    )
    with reader.connect() as db:
        yield _schema(migrations.is_due(db))


def _postgres(db: Connection, url: URL) -> Iterator[Finding]:
    driver(db).prepare_threshold = None  # A pooler may not keep prepared statements.
    is_pooled = locks.is_pooled(db)
    yield from _server(db, url)
    if is_pooled:
        yield note(
            "Pooling",
            "There is a pooler, which adds two round trips to each commit. "
            "Use the database's direct address if you have one.",
        )
    else:
        yield ok("Pooling", "None: the connection is direct.")
    yield _distance(db)
    db.exec_driver_sql("SET LOCAL statement_timeout = '5s'")  # A migration may hold the table.
    is_due = migrations.is_due(db)
    if is_due and not db.scalar(select(func.has_schema_privilege(func.current_schema(), "CREATE"))):
        advice = "This user may not create tables. Grant it CREATE on the schema, or the database."
        yield fault("Schema", advice)
    else:
        yield _schema(is_due)


def _server(db: Connection, url: URL) -> Iterator[Finding]:
    def setting(name: str) -> str:
        return str(db.scalar(select(func.current_setting(name))))

    found = f"{engines.describe(url)}, version {setting('server_version').split()[0]}."
    if int(setting("server_version_num")) // 10_000 < OLDEST_POSTGRES:
        yield fault("Database", f"{found} Upgrade it to {OLDEST_POSTGRES} or later.")
    elif setting("transaction_read_only") == "on":
        yield fault("Database", f"{found} It is read-only. Point DATABASE_URL at the primary.")
    else:
        yield ok("Database", found)
    for name in ("fsync", "synchronous_commit"):
        if setting(name) == "off":
            yield note("Durability", f"A crash can lose guesses while {name} is off. Turn it on.")


def _distance(db: Connection) -> Finding:
    def round_trip() -> float:
        start = time.perf_counter()
        db.exec_driver_sql("SELECT 1")
        return time.perf_counter() - start

    seconds = median(round_trip() for _ in range(ROUND_TRIPS))
    found = f"A round trip takes {seconds * 1000:.1f} ms."
    if seconds < FAR_SECONDS:
        return ok("Distance", found)
    advice = "Every reply waits for several. Run the bot in the database's region."
    return note("Distance", f"{found} {advice}")


def _schema(is_due: bool) -> Finding:
    if is_due:
        return note("Schema", "`baserate run` will migrate it. Back up first, if it holds players.")
    return ok("Schema", "It is up to date.")
