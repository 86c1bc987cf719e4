"""Everything held about one person, found from what each table says of itself."""

from collections.abc import Iterator, Set
from functools import partial
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, delete, func, select, type_coerce
from sqlalchemy.schema import Column, Table
from sqlalchemy.types import Text

from bot.attempts.store.attempts import attempts
from bot.db import pipeline, purging, stepwise
from bot.db.database import Database
from bot.db.schema import Exact, metadata
from bot.db.tables.outbox import outbox

Rows = list[dict[str, Any]]

FILES_INLINE = 1_000_000
"""Characters. Beyond this a person's quiz files are left out of `collect`, to be read in turn."""

_LEFT_OUT = {outbox.c.call}
"""A message on its way may be a class's report, or an earlier export that would nest in this."""


async def collect(database: Database, player: int) -> tuple[dict[str, Rows], bool]:
    """Their rows, less columns marked `"exported": False`, and whether files were left out too.

    Only attempts run to thousands, so they are read in steps and play goes on.
    """
    tables, ids, has_large_files = await database.run(partial(_all_but_attempts, player=player))
    tables[attempts.name] = []
    for at in range(0, len(ids), stepwise.STEP):
        some = attempts.c.id.in_(ids[at : at + stepwise.STEP])
        tables[attempts.name] += await database.run(partial(_rows, table=attempts, which=some))
    return tables, has_large_files


def attempts_of(player: int) -> stepwise.Rows:
    return stepwise.Rows(attempts, attempts.c.player_id == player)


def next_file(db: Connection, player: int, after: int) -> Row[int, str, str] | None:
    """The id, name and text of their first quiz file with a later id."""
    text, owner = _file_column()
    id_, name = text.table.c["id", text.info["file_named_by"]]
    later = select(id_, name, text).where(owner == player, id_ > after)
    return db.execute(later.order_by(id_).limit(1)).first()


def erase(db: Connection, player: int) -> None:
    deletions = [delete(table).where(owner == player) for table, owner in _personal_tables()]
    # One statement each, so they keep the order that foreign keys need.
    pipeline.run(db, [partial(db.execute, each) for each in reversed(deletions)])
    purging.purge_after_commit(db)


def _personal_tables() -> Iterator[tuple[Table, Column[int]]]:
    for table in metadata.sorted_tables:
        if owner := table.info["owner"]:
            yield table, table.c[owner]


def _file_column() -> tuple[Column[str], Column[int]]:
    """The one column marked as holding a file's text, and the column of its owner."""
    (found,) = ((c, own) for t, own in _personal_tables() for c in t.c if "file_named_by" in c.info)
    return found


def _all_but_attempts(db: Connection, player: int) -> tuple[dict[str, Rows], list[int], bool]:
    """Their other rows, their attempts' ids, and whether their files were left out."""
    text, owner = _file_column()
    size = db.scalar(select(func.sum(func.length(text))).where(owner == player)) or 0
    omitted = _LEFT_OUT | ({text} if size > FILES_INLINE else set())
    reads = {
        table.name: partial(_rows, db, table, own == player, omitted)
        for table, own in _personal_tables()
        if table is not attempts
    }
    tables = dict(zip(reads, pipeline.run(db, list(reads.values())), strict=True))
    return tables, sorted(db.scalars(attempts_of(player).keys)), text in omitted


def _rows(
    db: Connection, table: Table, which: ColumnElement[bool], omitted: Set[object] = frozenset()
) -> Rows:
    wanted = [c for c in table.c if c not in omitted and c.info.get("exported", True)]
    columns = [type_coerce(c, Text) if isinstance(c.type, Exact) else c for c in wanted]
    found = db.execute(select(*columns).where(which).order_by(*table.primary_key))
    names = [str(column.name) for column in wanted]
    return [dict(zip(names, row, strict=True)) for row in found.all()]
