"""Statements about many rows, which send them all as one parameter.

Otherwise the SQL grows with the list and is parsed afresh each time, or is executed once a row.
On PostgreSQL that took nearly half of a tap's time in the database thread.
"""

from collections.abc import Collection, Sequence
from functools import cache
from typing import Any

import sqlalchemy as sa
from pydantic_core import to_json
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement

Rows = Sequence[dict[str, Any]]
"""Each has the same keys, which are the names of columns."""

_LONG = 100_000
"""Characters. PostgreSQL is slow to unpack so long a value, such as a file, from JSON."""


def among(column: sa.ColumnElement[int], name: str) -> sa.ColumnElement[bool]:
    """Whether a column is among the ids in the parameter with this name."""
    return _Among(column, sa.bindparam(name, type_=_Ids())).as_comparison(1, 2)


def insert(db: sa.Connection, statement: sa.Insert, rows: Rows) -> sa.Result[*tuple[Any, ...]]:
    """Inserts one row or more, in order. No two may have the same key."""
    if not _is_worth_packing(db, rows):
        return db.execute(statement, rows)
    return db.execute(_insert(statement, tuple(rows[0])), {"rows": _json(rows)})


def update(db: sa.Connection, table: sa.Table, rows: Rows) -> None:
    """Updates one row or more, each named by its `id`. Of two with one id, the later wins."""
    if not _is_worth_packing(db, rows):
        db.execute(_update_each(table), [_keyed(**row) for row in rows])
    else:
        latest = {row["id"]: row for row in rows}
        packed = {"ids": latest, "rows": _json(list(latest.values()))}
        db.execute(_update(table, tuple(rows[0])), packed)


def _is_worth_packing(db: sa.Connection, rows: Rows) -> bool:
    if len(rows) < 2 or db.dialect.name != "postgresql":
        return False
    return not any(type(each) is str and len(each) > _LONG for r in rows for each in r.values())


class _Ids(sa.TypeDecorator[Collection[int]]):
    impl = sa.types.NullType  # As text, PostgreSQL would parse the list again for every row.
    cache_ok = True

    def process_bind_param(self, ids: Collection[int] | None, dialect: sa.Dialect) -> str:
        listed = ",".join(map(str, ids or ()))
        return f"{{{listed}}}" if dialect.name == "postgresql" else f"[{listed}]"


class _Among(FunctionElement[bool]):
    inherit_cache = True


@compiles(_Among)
def _spell_among(among: _Among, compiler: SQLCompiler, **options: Any) -> str:  # noqa: ANN401
    column, ids = (compiler.process(each, **options) for each in among.clauses)
    if compiler.dialect.name == "postgresql":
        return f"{column} = ANY(CAST({ids} AS BIGINT[]))"
    return f"{column} IN (SELECT value FROM json_each({ids}))"  # noqa: S608


@cache
def _insert(statement: sa.Insert, names: tuple[str, ...]) -> sa.Insert:
    return statement.from_select(names, sa.select(_records(statement.table, names)))


@cache
def _update(table: sa.Table, names: tuple[str, ...]) -> sa.Update:
    given = _records(table, names).c
    changes = {name: given[name] for name in names if name != "id"}
    by_index = among(table.c.id, "ids")  # The planner cannot see how few the records are.
    return sa.update(table).where(by_index, table.c.id == given.id).values(changes)


@cache
def _update_each(table: sa.Table) -> sa.Update:
    return sa.update(table).where(table.c.id == sa.bindparam("row_id"))


def _keyed(id: int, **values: object) -> dict[str, object]:  # noqa: A002
    return {"row_id": id, **values}


def _records(table: sa.TableClause, names: tuple[str, ...]) -> sa.TableValuedAlias:
    shape, rows = sa.text(f"NULL::{table.name}"), sa.bindparam("rows", type_=sa.Text)
    return sa.func.json_populate_recordset(shape, sa.cast(rows, sa.JSON)).table_valued(*names)


def _json(rows: Rows) -> str:
    """A fraction comes out as `Exact` stores it."""
    return to_json(rows, fallback=str).decode()
