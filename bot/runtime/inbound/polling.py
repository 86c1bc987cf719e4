"""Long polling that confirms updates only once they are committed, unlike the library's own."""

import asyncio
from collections import deque
from math import inf
from typing import Any

from telegram import Bot
from telegram.error import Conflict, InvalidToken, TelegramError, TimedOut

from bot.core.clock import Clock
from bot.core.errors import CannotRunError
from bot.runtime.api import client
from bot.runtime.api.retries import backoff
from bot.runtime.inbound.intake import WANTED, Answer, Intake
from bot.runtime.inbound.watermark import LATE_SECONDS, Watermark

BATCH = 100
WAIT_SECONDS = 5
"""A poll's time-out. It is short, as a poll that hangs looks like a quiet one until then."""
CONFLICT_SECONDS = 30.0
"""Two conflicts within this time mean another poller. One may be a poll that we gave up."""

OTHER_POLLER = "another copy of this bot is polling with the same BOT_TOKEN"
WEBHOOK_IS_SET = (
    "This bot has a webhook, so another deployment may be serving it. Set WEBHOOK_URL to serve it "
    "here, or remove it with `baserate delete-webhook` and start again."
)


async def refuse_to_displace_webhook(bot: Bot) -> None:
    if (await bot.get_webhook_info()).url:
        raise CannotRunError(WEBHOOK_IS_SET)


class Poller:
    def __init__(
        self, bot: Bot, intake: Intake, answer: Answer, watermark: Watermark, clock: Clock
    ) -> None:
        self.is_caught_up = False
        self._bot = bot
        self._intake = intake
        self._answer = answer
        self._watermark = watermark
        self._clock = clock
        self._conflicts = deque([-inf, -inf], maxlen=2)

    def fault(self) -> str | None:
        is_recent = self._clock.monotonic() - self._conflicts[0] < CONFLICT_SECONDS
        return OTHER_POLLER if is_recent else None

    async def run(self) -> None:
        offset, is_repeat, failures = None, True, 0
        while True:
            start = self._clock.monotonic()
            try:
                batch = await self._fetch(offset, failures)
            except TelegramError as error:
                self.is_caught_up, is_repeat = False, True
                await self._recover(error, failures)
                failures += 1
                continue
            await self._intake.take(batch, self._answer)
            # Telegram may cut a poll that repeats the last one's offset down to one update.
            is_full = len(batch) == BATCH or (is_repeat and len(batch) == 1)
            self.is_caught_up = not is_full
            if self.is_caught_up and not self.fault():  # Another poller may have taken updates.
                self._watermark.confirm(start)
                self.is_caught_up = not self._watermark.is_unconfirmed
            # Only ever confirm what was just handled: after an idle week, ids may start lower.
            previous, offset = offset, batch[-1]["update_id"] + 1 if batch else None
            is_repeat, failures = offset == previous, 0

    async def _fetch(self, offset: int | None, failures: int) -> list[Any]:
        """Polls for updates as raw JSON, so that one which cannot be parsed blocks no other."""
        wait = WAIT_SECONDS if self.is_caught_up else 0
        request = {"offset": offset, "limit": BATCH, "timeout": wait, "allowed_updates": WANTED}
        try:
            # Each failure allows a second more, or a slow line might never finish a full batch.
            async with asyncio.timeout(WAIT_SECONDS + LATE_SECONDS + failures):
                batch: list[Any] = await client.call(self._bot, "getUpdates", request)
        except TimeoutError:
            raise TimedOut("No reply in time") from None
        return batch

    async def _recover(self, error: TelegramError, failures: int) -> None:
        if isinstance(error, InvalidToken):
            raise error
        if isinstance(error, Conflict):
            if "webhook" in error.message.lower():
                raise CannotRunError(WEBHOOK_IS_SET)
            self._conflicts.append(self._clock.monotonic())
        self._watermark.start_downtime(self.fault() or f"polling is not working: {error.message}")
        await self._clock.sleep(backoff(failures, error))
