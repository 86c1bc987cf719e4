"""Removes erased data from SQLite's files.

`secure_delete` overwrites a deleted row, but not its copies: those in the write-ahead log, and
the odd one left in a page that the row was once moved out of, or as a key in a B-tree's inner page.
Only VACUUM removes those last two, and it cannot be run in steps.
"""

import sqlite3

from sqlalchemy import Connection, func, select

from bot.core.clock import Clock
from bot.db.drivers import driver
from bot.db.tables.outbox import outbox

INTERVAL_SECONDS = 2.0
LARGEST_TO_VACUUM = 32 * 2**20
"""Bytes. Rewriting a larger file would hold up everyone's play."""

_REQUESTED = "purge"


def purge_after_commit(db: Connection) -> None:
    """Asks for what this transaction deletes or overwrites to leave the disk, on SQLite."""
    db.info[_REQUESTED] = db.dialect.name == "sqlite"


class Purger:
    """Purges on request, and empties the log again until the messages then pending have gone.

    One of those messages confirms the erasure, and holds the person's id until it is sent.
    """

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._last_message: int | None = None
        self._next_run = 0.0

    def run_if_due(self, db: Connection) -> None:
        """Takes a purge's next step, if any, with no query otherwise. Call between transactions."""
        requested, now = db.info.get(_REQUESTED), self._clock.monotonic()
        if (not requested and self._last_message is None) or now < self._next_run:
            return
        self._next_run = now + INTERVAL_SECONDS
        with db.begin():
            if requested:
                self._last_message = db.scalar(select(func.max(outbox.c.id))) or 0
            unsent = db.scalar(select(outbox.c.id).where(outbox.c.id <= self._last_message))
        db.info[_REQUESTED] = False
        sqlite = driver(db)  # Neither step may run inside a transaction.
        if requested and _size(sqlite) <= LARGEST_TO_VACUUM:
            sqlite.execute("VACUUM")
        if _empty_log(sqlite) and unsent is None:
            self._last_message = None


def _size(sqlite: sqlite3.Connection) -> int:
    query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    return int(sqlite.execute(query).fetchone()[0])


def _empty_log(sqlite: sqlite3.Connection) -> bool:
    """Truncates the log, or returns False if a reader is using it: waiting would stall play."""
    (timeout,) = sqlite.execute("PRAGMA busy_timeout").fetchone()
    sqlite.execute("PRAGMA busy_timeout = 0")
    try:
        return not sqlite.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    finally:
        sqlite.execute(f"PRAGMA busy_timeout = {timeout}")
