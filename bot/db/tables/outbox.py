"""The transactional outbox: a row commits with its cause, and is deleted once it has been sent."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa
from sqlalchemy import Column, Connection, Table, bindparam, delete, insert, select, update

from bot.db import bulk
from bot.db.schema import Id, metadata, personal
from bot.db.tables.workers import workers

outbox = Table(
    "outbox",
    metadata,
    Column("id", Id, primary_key=True),
    Column("worker", sa.BigInteger, nullable=False),
    Column("chat_id", sa.BigInteger, nullable=False),
    Column("call", sa.Text, nullable=False),
    Column("repeated", sa.Boolean, nullable=False, server_default=sa.false()),
    Column("tries", sa.Integer, nullable=False, server_default="0"),
    sqlite_autoincrement=True,
    info=personal("chat_id"),
)

_ADD = insert(outbox).returning(outbox.c.id)
_REMOVE = delete(outbox).where(bulk.among(outbox.c.id, "ids")).returning(outbox.c.id)
_STILL_PENDING = select(outbox.c.id).where(bulk.among(outbox.c.id, "ids"))
_OF_OTHERS = select(outbox.c.id, outbox.c.call).where(
    bulk.among(outbox.c.chat_id, "chats"),
    outbox.c.worker.in_(select(workers.c.id).where(workers.c.id != bindparam("me"))),
)


def add(db: Connection, worker: int, calls: Sequence[tuple[int, str]]) -> list[int]:
    """Adds (chat, call) pairs and returns their ids, which rise in the same order."""
    rows = [{"worker": worker, "chat_id": chat, "call": call} for chat, call in calls]
    return sorted(bulk.insert(db, _ADD, rows).scalars().all()) if rows else []


def remove(db: Connection, ids: list[int]) -> set[int]:
    """Deletes rows, and returns the ids that were still there."""
    return set(db.execute(_REMOVE, {"ids": ids}).scalars().all())


def pending_for_others(db: Connection, worker: int, chats: set[int]) -> list[tuple[int, str]]:
    """The (id, call) pairs that other live workers have yet to send to these chats."""
    rows = db.execute(_OF_OTHERS, {"me": worker, "chats": list(chats)}) if chats else ()
    return [(id_, call) for id_, call in rows]


def cancel(db: Connection, ids: list[int]) -> None:
    """Deletes rows, but skips one that another worker has locked, as waiting could deadlock."""
    free = select(outbox.c.id).where(outbox.c.id.in_(ids)).with_for_update(skip_locked=True)
    db.execute(delete(outbox).where(outbox.c.id.in_(free)))


def still_pending(db: Connection, ids: list[int]) -> set[int]:
    return set(db.scalars(_STILL_PENDING, {"ids": ids}))


def mark_repeated(db: Connection, id_: int, *, repeated: bool) -> bool:
    """Sets `repeated`, and returns whether it changed: not if another worker set it first."""
    unchanged = (outbox.c.id == id_) & (outbox.c.repeated != repeated)
    return bool(db.execute(update(outbox).where(unchanged).values(repeated=repeated)).rowcount)


def set_tries(db: Connection, id_: int, tries: int) -> bool:
    """Records how often a job has been started. Returns whether it is still pending."""
    return bool(db.execute(update(outbox).where(outbox.c.id == id_).values(tries=tries)).rowcount)


def adopt(db: Connection, worker: int, *, own_too: bool) -> list[sa.Row[Any]]:
    """Takes over the rows of workers that are gone."""
    mine, orphaned = outbox.c.worker == worker, outbox.c.worker.not_in(select(workers.c.id))
    wanted = select(outbox.c.id).where(orphaned | mine if own_too else orphaned & ~mine)
    taken = (
        update(outbox)
        .where(outbox.c.id.in_(wanted.with_for_update(skip_locked=True)))
        .values(worker=worker)
        .returning(outbox)
    )
    return sorted(db.execute(taken), key=lambda row: row.id)
