"""The transactional outbox: calls commit with their cause, then go in order for each chat."""

import logging
import secrets
from asyncio import Semaphore
from collections import Counter, deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from sqlalchemy import Connection
from telegram.error import InvalidToken

from bot.core.clock import Clock
from bot.db import deferred, pipeline
from bot.db.database import Database
from bot.db.tables import outbox
from bot.runtime import calls
from bot.runtime.calls import Call, DeliveryStatus, Edit, Job, OutboxBatch, Outcome, Send, Toast
from bot.runtime.outbound.delivery import Deliverer, PendingCall
from bot.runtime.routing.router import CommitStep, Router
from bot.runtime.tasks import Tasks

log = logging.getLogger(__name__)

MOST_CRASHES = 2
"""A job that was running each time the bot stopped may be the cause, so it is dropped."""
JOBS_AT_ONCE = 2
"""The limit for each kind of job: it bounds memory, and a flood of one kind delays no other."""
LIGHT_JOBS_AT_ONCE = 25
"""The same for a kind that `is_light`: enough to share round trips, yet a short transaction."""
BULK_QUEUES_AT_ONCE = 10

QueueKey = tuple[int, bool]
"""A chat, and whether these are its bulk messages, which must not delay its live ones."""


class Finished(NamedTuple):
    """Outbox rows to remove, and the step that follows them."""

    ids: list[int]
    step: CommitStep | None = None
    is_light: bool = False


class OutboxRelay:
    def __init__(
        self,
        deliverer: Deliverer,
        database: Database,
        router: Router,
        tasks: Tasks,
        clock: Clock,
        halt: Callable[[Exception], None],
    ) -> None:
        self.worker = secrets.randbits(62)
        self.tasks = tasks
        self.rows: set[int] = set()
        """The ids of the outbox rows that this worker has queued and not yet removed."""
        self.outcomes = Counter({status.value: 0 for status in DeliveryStatus})
        self.deliverer = deliverer
        self._database = database
        self._router = router
        self._clock = clock
        self._halt = halt
        self._queues: dict[QueueKey, deque[PendingCall]] = {}
        self._finished_edits: list[int] = []
        self._bulk_keys: deque[QueueKey] = deque()
        self._bulk_tasks = 0
        self._job_slots: dict[tuple[str, bool], Semaphore] = {}

    @contextmanager
    def batch(self, db: Connection) -> Iterator[OutboxBatch]:
        """Collects calls inside a transaction, and starts sending them once it has committed."""
        batch = OutboxBatch(self._count_queued, self._is_unsent)
        yield batch
        steps = [self._cancel_superseded_edits] if self._database.shared else []
        pipeline.run(db, [partial(step, db, batch) for step in (*steps, self._store)])

    def adopt(self, db: Connection, *, own_too: bool) -> None:
        """Takes over dead workers' outbox rows. Any of them may have been sent already."""
        rows = outbox.adopt(db, self.worker, own_too=own_too)
        adopted, now = [], self._clock.monotonic()
        # Copies of a job share its count, or each would crash the bot in turn.
        crashes = {row.call: row.tries for row in sorted(rows, key=lambda row: row.tries)}
        for row in rows:
            try:
                call, possible_copies = calls.decode(row.call), 1 + row.repeated
                adopted.append(PendingCall(row.id, call, now, possible_copies, crashes[row.call]))
            except ValueError:
                log.exception("Dropped a pending call that could not be read.")
                outbox.remove(db, [row.id])
        self._database.after_commit(partial(self._start_sending, adopted))

    def toast(self, toast: Toast) -> None:
        self.tasks.start(self.deliverer.sender.toast(toast))

    def remove_finished_edits(self) -> None:
        """Removes finished edits' rows together. That can wait, as a repeat is harmless."""
        if self._finished_edits:
            self.tasks.start(self._finish(Finished(self._finished_edits)))
            self._finished_edits = []

    async def drain(self, seconds: float) -> None:
        """Goes on sending for that long at most. The rest stays pending, for the next start."""
        await self.tasks.stop(grace=seconds)
        self.remove_finished_edits()
        await self.tasks.stop(grace=1)

    def _store(self, db: Connection, batch: OutboxBatch) -> None:
        ids = outbox.add(db, self.worker, [(c.to.chat, calls.encode(c)) for c in batch.calls])
        now = self._clock.monotonic()
        added = [PendingCall(id_, call, now) for id_, call in zip(ids, batch.calls, strict=True)]
        for chat in batch.discarded:
            self._database.after_commit(partial(self._withdraw, chat))
        self._database.after_commit(partial(self._start_sending, added))

    def _cancel_superseded_edits(self, db: Connection, batch: OutboxBatch) -> None:
        """Cancels other workers' pending edits of the same messages, which would undo these."""
        edits = {(c.to.chat, c.message) for c in batch.calls if isinstance(c, Edit)}
        superseded = []
        for id_, stored in outbox.pending_for_others(db, self.worker, {chat for chat, _ in edits}):
            with suppress(ValueError):  # It may come from a newer release.
                call = calls.decode(stored)
                if isinstance(call, Edit) and (call.to.chat, call.message) in edits:
                    superseded.append(id_)
        if superseded:
            outbox.cancel(db, superseded)

    def _count_queued(self, chat: int) -> int:
        return sum(len(self._queues.get((chat, is_bulk), ())) for is_bulk in (False, True))

    def _is_unsent(self, chat: int) -> bool:
        queued = list(self._queues.get((chat, False), ()))  # Copied, as another thread changes it.
        messages = [pending for pending in queued if _may_ask(pending.call)]
        return bool(messages) and not (messages[-1].possible_copies or messages[-1].is_in_flight)

    def _withdraw(self, chat: int) -> None:
        for is_bulk in (False, True):
            for pending in self._queues.get((chat, is_bulk), ()):
                pending.is_withdrawn = True

    def _start_sending(self, added: list[PendingCall]) -> None:
        for pending in added:
            if pending.id in self.rows:
                continue
            self.rows.add(pending.id)
            key = pending.call.to.chat, isinstance(pending.call, Send) and pending.call.bulk
            if key not in self._queues:
                self._queues[key] = deque()
                self._open(key)
            self._queues[key].append(pending)

    def _open(self, key: QueueKey) -> None:
        """Starts sending a queue. Bulk queues share a few tasks, so that they slow quickly."""
        _, is_bulk = key
        if not is_bulk:
            self.tasks.start(self._send_queue(key))
            return
        self._bulk_keys.append(key)
        if self._bulk_tasks < BULK_QUEUES_AT_ONCE:
            self._bulk_tasks += 1
            self.tasks.start(self._send_bulk_queues())

    async def _send_bulk_queues(self) -> None:
        while self._bulk_keys:
            await self._send_queue(self._bulk_keys.popleft())
        self._bulk_tasks -= 1

    async def _send_queue(self, key: QueueKey) -> None:
        """Empties a queue. Messages go first, so a job's results are sent before the next runs."""
        queue = self._queues[key]
        while queue:
            pending = next((p for p in queue if not isinstance(p.call, Job)), queue[0])
            try:
                follow_up = await self._perform(pending)
            except InvalidToken as error:
                self._halt(error)
                return
            except Exception:
                log.exception("Gave up on a pending call.")
                follow_up = self._follow_up(pending, Outcome(DeliveryStatus.REFUSED))
            queue.remove(pending)
            if isinstance(pending.call, Job):
                is_light = self._router.is_light(pending.call)
                await self._finish(Finished([pending.id], follow_up, is_light))
            elif isinstance(pending.call, Edit) and not follow_up:
                self._finished_edits.append(pending.id)
            else:
                self.tasks.start(self._finish(Finished([pending.id], follow_up)))
        del self._queues[key]

    async def _perform(self, pending: PendingCall) -> CommitStep | None:
        if not isinstance(call := pending.call, Job):
            return self._follow_up(pending, await self.deliverer.deliver(pending, call))
        if pending.crashes >= MOST_CRASHES:
            log.error("Dropped a job (%s) that was running each time the bot stopped.", call.code)
            return self._follow_up(pending, Outcome(DeliveryStatus.REFUSED))
        return await self.deliverer.retry(partial(self._run_job, pending, call))

    async def _run_job(self, pending: PendingCall, job: Job) -> CommitStep | None:
        """Runs a job. The try is stored first, so that it counts even if the job kills the bot."""
        is_light = self._router.is_light(job) and not pending.crashes  # So two stops drop few.
        slots = Semaphore(LIGHT_JOBS_AT_ONCE if is_light else JOBS_AT_ONCE)
        async with self._job_slots.setdefault((job.code, is_light), slots):
            record = partial(outbox.set_tries, id_=pending.id, tries=pending.crashes + 1)
            is_pending = await self._database.run_pipelined(record)
            return await self._router.run_job(job) if is_pending else None

    def _follow_up(self, pending: PendingCall, outcome: Outcome) -> CommitStep | None:
        """Counts an outcome, and returns the step that reports it if the router needs to know."""
        self.outcomes[outcome.status.value] += 1
        is_tracked = isinstance(call := pending.call, Send) and (call.receipt or call.bulk)
        has_failed = outcome.status not in (DeliveryStatus.SENT, DeliveryStatus.WITHDRAWN)
        if not (is_tracked or has_failed or outcome.moved_to):
            return None
        return lambda db, batch: self._router.delivered(db, batch, call, outcome)

    async def _finish(self, finished: Finished) -> None:
        try:
            await self._database.together(self._remove_finished, finished)
        except Exception:
            log.exception("The step that follows a finished call failed.")
            await self._database.run(partial(outbox.remove, ids=finished.ids))
        self.rows.difference_update(finished.ids)

    def _remove_finished(self, db: Connection, finished: list[Finished]) -> None:
        """Removes rows and runs their follow-ups in one commit, so that each runs once."""
        removed = outbox.remove(db, [id_ for each in finished for id_ in each.ids])
        due = [(step, light) for ids, step, light in finished if step and removed.issuperset(ids)]
        if not due:
            return
        with self.batch(db) as batch, deferred.batching(db):
            for is_light, alike in groupby(due, itemgetter(1)):
                steps = [partial(step, db, batch) for step, _ in alike]
                if is_light:
                    pipeline.run(db, steps)
                else:
                    for step in steps:
                        step()


def _may_ask(call: Call) -> bool:
    """Whether a call could change what typed text answers, which removing a keypad does not."""
    return isinstance(call, Send) or (isinstance(call, Edit) and bool(call.view.keyboard))
