"""Deletes many rows in short transactions, so that other people's play goes on between them."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Select, Table, delete, select, tuple_

from bot.db.database import Database

STEP = 1_000
"""Rows in one transaction."""


class Rows(NamedTuple):
    table: Table
    where: ColumnElement[bool]

    @property
    def keys(self) -> Select[*tuple[object, ...]]:
        return select(*self.table.primary_key).where(self.where)


def are_many(db: Connection, parts: Iterable[Rows]) -> bool:
    """Whether any part has more rows than one step takes."""
    return any(db.execute(part.keys.offset(STEP).limit(1)).first() for part in parts)


async def remove(database: Database, parts: Iterable[Rows]) -> None:
    for part in parts:
        while await database.run(partial(_remove_some, part=part)) == STEP:
            pass


def _remove_some(db: Connection, part: Rows) -> int:
    some = tuple_(*part.table.primary_key).in_(part.keys.limit(STEP))
    return db.execute(delete(part.table).where(some)).rowcount
