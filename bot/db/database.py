"""Group commit: one thread and one connection run all the waiting work in one transaction.

A commit costs a disk flush and a hop between threads costs nearly as much, so work is a plain
function that runs here whole. It may run more than once and must touch nothing but the database.
"""

import asyncio
import logging
import queue
import sqlite3
import threading
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Future
from contextlib import ExitStack, asynccontextmanager, closing, suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from sqlalchemy import URL, Connection
from sqlalchemy.exc import DBAPIError

from bot.core.clock import Clock
from bot.core.errors import CannotRunError
from bot.db import engines, ids, locks, migrations, pipeline, purging
from bot.db.file_watch import FileWatch

log = logging.getLogger(__name__)
T = TypeVar("T")

MOST_IN_A_COMMIT = 500
RETRY_SECONDS = 0.5
CLOSE_SECONDS = 1.5
"""How long a stop waits for the database, which may be frozen."""


@dataclass(slots=True)
class _Request:
    work: Callable[[Connection, list[Any]], Any]
    item: Any
    future: asyncio.Future[Any]
    result: Any = None
    error: Exception | None = None


class Database:
    def __init__(self, url: URL, clock: Clock, *, shared: bool) -> None:
        self.shared = shared and engines.sqlite_file(url) is None
        """Whether other workers may be using it too."""
        self.is_down = False
        self.back_at = 0.0
        """When the latest outage ended."""
        self.commits = 0
        self.busy_seconds = 0.0
        self._url = url
        self._clock = clock
        self._engine = engines.engine(url)
        self._connection: Connection | None = None
        self._cleanup = ExitStack()
        self._loop = asyncio.get_running_loop()
        self._queue: queue.SimpleQueue[_Request | None] = queue.SimpleQueue()
        self._closing = threading.Event()
        self._has_reached_end = False
        self._callbacks: list[Callable[[], None]] = []
        self._purger = purging.Purger(clock)
        self._watch: FileWatch | None = None

    def check_file(self) -> None:
        """Stops all work for good if SQLite's file is gone, as what it stored would be lost."""
        if self._watch:
            self._watch.check()

    def fault(self) -> str | None:
        """Says why what is played now would not be stored, if so."""
        self.check_file()
        if self._watch and self._watch.is_lost:
            return "the database file was deleted or replaced"
        return "the database is not answering" if self.is_down else None

    def run(self, work: Callable[[Connection], T]) -> asyncio.Future[T]:
        """Queues work. The future resolves when it commits, however long the database is down."""
        return self.together(lambda db, _: work(db), None)

    async def run_pipelined(self, work: Callable[[Connection], T]) -> T:
        """Like `run`, for work that may share its round trips: see `pipeline.run`."""
        results: list[T] = []
        await self.together(_pipelined, lambda db: results.append(work(db)))
        return results[-1]

    def together(self, work: Callable[[Connection, list[T]], Any], item: T) -> asyncio.Future[Any]:
        """Queues an item. One call of `work` takes all that wait, and the first gets its result."""
        request = _Request(work, item, self._loop.create_future())
        self._queue.put(request)
        return request.future

    def after_commit(self, callback: Callable[[], None]) -> None:
        """Calls back on the event loop if this transaction commits. Use it from inside work."""
        self._callbacks.append(callback)

    @asynccontextmanager
    async def opened(self) -> AsyncIterator["Database"]:
        """Locks and migrates the database, then serves work until the block ends."""
        ready: Future[None] = Future()
        ready.set_running_or_notify_cancel()
        thread = threading.Thread(target=self._run, args=[ready], name="database", daemon=True)
        thread.start()
        try:
            await asyncio.wrap_future(ready)
            yield self
        finally:
            if not (ready.done() and ready.exception()):
                self._closing.set()
                self._queue.put(None)
            await asyncio.to_thread(thread.join, CLOSE_SECONDS)

    def _run(self, ready: Future[None]) -> None:
        """Opens, serves and closes. No other thread uses the connection, so none hangs on it."""
        with ExitStack() as stack:
            try:
                self._open(stack)
            except Exception as error:  # noqa: BLE001
                ready.set_exception(error)
            else:
                ready.set_result(None)
                self._serve()

    def _open(self, stack: ExitStack) -> None:
        try:
            stack.enter_context(locks.file(self._url))
            if path := engines.sqlite_file(self._url):
                self._watch = stack.enter_context(closing(FileWatch(path)))
            stack.callback(self._disconnect)
            try:
                self._connect(check_schema=True)
            except migrations.DueError:  # It has disconnected, so the child can take the lock.
                migrations.upgrade_in_child(self._url, shared=self.shared)
                self._connect(check_schema=True)
        except (DBAPIError, OSError) as error:
            place, cause = engines.describe(self._url), engines.cause(error)
            raise CannotRunError(f"Cannot open the database {place}: {cause}") from None

    def _connect(self, *, check_schema: bool = False) -> Connection:
        if self._connection is None:
            with ExitStack() as stack:
                db = stack.enter_context(locks.connection(self._engine, shared=self.shared))
                with db.begin():
                    migrations.lock(db)
                    if check_schema and migrations.is_due(db):
                        raise migrations.DueError
                    ids.skip_ahead(db)
                    purging.purge_after_commit(db)  # One may have been lost with a connection.
                self._connection, self._cleanup = db, stack.pop_all()
        return self._connection

    def _disconnect(self) -> None:
        self._cleanup.close()
        self._connection = None

    def _serve(self) -> None:
        while not self._has_reached_end:
            batch: list[_Request] = []
            self._gather(batch, wait=True)
            if self._watch and self._watch.is_lost:
                self._closing.wait()
                return
            if batch:
                self._commit_or_split(batch, may_grow=True)

    def _gather(self, batch: list[_Request], *, wait: bool = False) -> None:
        """Moves waiting work into a batch. With `wait`, it waits until there is some."""
        with suppress(queue.Empty):
            while len(batch) < MOST_IN_A_COMMIT and not self._has_reached_end:
                if request := self._queue.get(block=wait and not batch):
                    batch.append(request)
                else:
                    self._has_reached_end = True

    def _commit_or_split(
        self, batch: list[_Request], *, may_grow: bool = False, timed_out: bool = False
    ) -> None:
        """Commits a batch, or splits one that fails, so that faulty work fails alone."""
        try:
            self._commit_when_possible(batch, may_grow=may_grow)
        except Exception as error:  # noqa: BLE001
            if engines.is_timeout(error) and not timed_out:
                for request in batch:  # Halving would sit through the timeout again at every level.
                    self._commit_or_split([request], timed_out=True)
                return
            if len(batch) > 1 and not self.is_down:
                self._commit_or_split(batch[: len(batch) // 2])
                self._commit_or_split(batch[len(batch) // 2 :])
                return
            self._callbacks = []
            for request in batch:
                request.error = error
        self._purge()
        with suppress(RuntimeError):  # The loop has closed, if the stop gave up waiting for us.
            self._loop.call_soon_threadsafe(_resolve, batch, self._callbacks)

    def _commit_when_possible(self, batch: list[_Request], *, may_grow: bool) -> None:
        while True:
            try:
                self._commit(batch, may_grow=may_grow)
            except Exception as error:
                if engines.is_deadlock(error):
                    continue
                if not (engines.is_outage(error) or isinstance(error, locks.TakenError)):
                    self._mark_up()
                    raise
                self._mark_down(error)
                if self._closing.wait(RETRY_SECONDS):
                    raise
            else:
                self._mark_up()
                return

    def _commit(self, batch: list[_Request], *, may_grow: bool) -> None:
        self._callbacks = []
        db, start = self._connect(), time.perf_counter()
        with db.begin():
            if may_grow:  # With a distant database, the rest of a burst arrives during BEGIN.
                self._gather(batch)
            groups: dict[Callable[..., Any], list[_Request]] = {}
            for request in batch:
                groups.setdefault(request.work, []).append(request)
            for work, group in groups.items():
                group[0].result = work(db, [request.item for request in group])
        self.commits += 1
        self.busy_seconds += time.perf_counter() - start

    def _purge(self) -> None:
        if self._connection:
            with suppress(DBAPIError, sqlite3.Error):  # Emptying the log stays due.
                self._purger.run_if_due(self._connection)

    def _mark_down(self, error: Exception) -> None:
        if not self.is_down:
            log.error("The database is unavailable, so play waits: %s", engines.cause(error))
        self.is_down = True
        self._disconnect()

    def _mark_up(self) -> None:
        if self.is_down:
            log.info("The database is back.")
            self.back_at, self.is_down = self._clock.now(), False


def _pipelined(db: Connection, works: list[Callable[[Connection], None]]) -> None:
    pipeline.run(db, [partial(work, db) for work in works])


def _resolve(batch: list[_Request], callbacks: list[Callable[[], None]]) -> None:
    """Both happen before anyone wakes, but the next poll leaves ahead of the callbacks' sends."""
    for request in batch:
        if request.future.cancelled():
            continue
        if request.error:
            request.future.set_exception(request.error)
        else:
            request.future.set_result(request.result)
    for callback in callbacks:
        callback()
