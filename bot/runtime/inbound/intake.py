"""Handles each update exactly once, in a group commit, for polling and webhook alike."""

import logging
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, NamedTuple

from sqlalchemy import Connection
from telegram import Bot

from bot.core.clock import Clock
from bot.db.database import Database
from bot.db.tables import updates
from bot.runtime.calls import OutboxBatch, Toast
from bot.runtime.outbound.relay import OutboxRelay
from bot.runtime.routing.arrivals import Arrival, Tap, parse
from bot.runtime.routing.router import Router

log = logging.getLogger(__name__)

WANTED = ["message", "channel_post", "callback_query", "my_chat_member"]
"""The kinds of update to ask for. An edit, which even a reaction can make, would act twice."""

Answer = Callable[[Toast], None]


class _Item(NamedTuple):
    arrival: Arrival
    answer: Answer


class Intake:
    def __init__(
        self, bot: Bot, database: Database, relay: OutboxRelay, router: Router, clock: Clock
    ) -> None:
        self.outcomes = Counter(stored=0, failed=0, unreadable=0)
        self._bot = bot
        self._database = database
        self._relay = relay
        self._router = router
        self._clock = clock

    async def take(self, batch: list[Any], answer: Answer) -> None:
        """Handles updates, and returns once they, their effects and their replies are committed.

        By then `answer` has been called with the toast for each tap.
        """
        now = self._clock.now()
        items = [_Item(each, answer) for raw in batch if (each := self._parse(raw, now, answer))]
        commits = [self._database.together(self._handle, item) for item in items]
        for item, commit in zip(items, commits, strict=True):
            try:
                await commit
                self.outcomes["stored"] += 1
            except Exception:
                self.outcomes["failed"] += 1
                log.exception("Update %d failed and changed nothing.", item.arrival.id)
                await self._give_up(item)

    async def _give_up(self, item: _Item) -> None:
        """Records an update as handled, even if what made it fail stops the apology too."""
        try:
            await self._database.run(partial(self._apologise, item=item))
        except Exception:
            log.exception("Could not apologise for update %d.", item.arrival.id)
            ids = {item.arrival.id}
            await self._database.run(partial(updates.claim, ids=ids, now=item.arrival.at))

    def _parse(self, raw: Any, now: float, answer: Answer) -> Arrival | None:  # noqa: ANN401
        try:
            return parse(raw, self._bot, now)
        except Exception as error:  # noqa: BLE001 - Its text may quote what someone wrote.
            self.outcomes["unreadable"] += 1
            log.error("Skipped an update that could not be read (%s).", type(error).__name__)
            with suppress(KeyError, TypeError):
                answer(Toast(str(raw["callback_query"]["id"])))
            return None

    def _handle(self, db: Connection, items: list[_Item]) -> None:
        new = updates.claim(db, {item.arrival.id for item in items}, items[0].arrival.at)
        fresh = []
        for arrival, _ in items:
            if arrival.id in new:
                new.remove(arrival.id)
                fresh.append(arrival)
        with self._batch(db, items) as batch:
            self._router.handle(db, batch, fresh)

    def _apologise(self, db: Connection, item: _Item) -> None:
        if updates.claim(db, {item.arrival.id}, item.arrival.at):
            with self._batch(db, [item]) as batch:
                self._router.apologise(db, batch, item.arrival)

    @contextmanager
    def _batch(self, db: Connection, items: list[_Item]) -> Iterator[OutboxBatch]:
        """Collects calls, and on commit answers the taps ahead of them."""
        with self._relay.batch(db) as batch:
            self._database.after_commit(partial(_answer_taps, items, batch.toasts))
            yield batch


def _answer_taps(items: list[_Item], toasts: dict[str, Toast]) -> None:
    """A tap that was delivered before gets a blank answer, as a crash may have lost the first."""
    for arrival, answer in items:
        if isinstance(tap := arrival.event, Tap):
            answer(toasts.get(tap.id) or Toast(tap.id))
