"""Pipelining, so that many handlers' statements take one round trip to PostgreSQL.

Each handler runs in a greenlet, which pauses at every statement until all of them have reached
one. So handlers stay plain functions, and round trips grow with the longest and not with the sum.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from contextvars import copy_context
from functools import partial
from typing import TypeVar

from greenlet import getcurrent, greenlet
from sqlalchemy import Connection, Engine, event

from bot.db.drivers import driver

T = TypeVar("T")
Statement = Callable[[], object]


class _Task(greenlet):
    """Work that `run` is running. Resuming it gives its next statement, or None at its end."""


def enable(engine: Engine) -> None:
    event.listen(engine, "do_execute", partial(_hand_over, "execute"))
    event.listen(engine, "do_executemany", partial(_hand_over, "executemany"))


def run(db: Connection, works: Sequence[Callable[[], T]]) -> list[T]:
    """Runs functions side by side, each round's statements in their order, and gives the results.

    They share a transaction, so no lock keeps them apart.
    """
    if len(works) < 2 or db.dialect.name != "postgresql":
        return [work() for work in works]
    results: dict[int, T] = {}

    def keep_result(index: int) -> None:
        results[index] = works[index]()

    tasks = [_Task(partial(copy_context().run, keep_result, index)) for index in range(len(works))]
    try:
        while statements := [sent for task in tasks if not task.dead and (sent := task.switch())]:
            _send(db, statements, tasks)
    finally:
        for task in filter(None, tasks):
            with suppress(Exception):  # At a GreenletExit, SQLAlchemy would drop the connection.
                task.throw(RuntimeError("Another handler in the pipeline has failed."))
    return [results[index] for index in range(len(works))]


def _send(db: Connection, statements: Sequence[Statement], tasks: Sequence[_Task]) -> None:
    try:
        with driver(db).pipeline():
            for statement in statements:
                statement()
    except Exception as error:
        next(filter(None, tasks)).throw(error)  # There SQLAlchemy wraps it, as it would any other.
        raise


def _hand_over(method: str, cursor: object, sql: str, parameters: object, _: object) -> bool:
    """Pauses a task until its statement has been executed. Others are left to SQLAlchemy."""
    if not (isinstance(task := getcurrent(), _Task) and task.parent):
        return False
    task.parent.switch(partial(getattr(cursor, method), sql, parameters))
    return True
