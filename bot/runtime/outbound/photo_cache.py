"""Draws each picture off the event loop, uploads it once, and then sends it by Telegram's id."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from hashlib import blake2b
from typing import Any

from pydantic_core import to_json
from telegram import Bot

from bot.core.clock import Clock
from bot.db.database import Database
from bot.db.tables import pictures
from bot.runtime.api import client
from bot.runtime.calls import Address, Send
from bot.runtime.processes import BackgroundProcess
from bot.runtime.tasks import Tasks
from bot.ui import charts
from bot.ui.view import Picture

log = logging.getLogger(__name__)

VERSION = 3
"""Part of the cache key. Raise it when charts change their look, or old ones go on being sent."""
UPLOAD_SECONDS = 2.0
"""How long to wait for another chat's upload of the same picture."""
GROUP_DRAW_SECONDS = 5.0
"""How long a group waits for a picture before its caption is sent alone."""

Sent = dict[str, Any]
"""A message, as Telegram returns it."""
SendPhoto = Callable[[str | bytes], Awaitable[Sent]]


class PhotoCache:
    def __init__(
        self, bot: Bot, database: Database, process: BackgroundProcess, tasks: Tasks, clock: Clock
    ) -> None:
        self._bot_id = bot.id
        self._database = database
        self._process = process
        self._tasks = tasks
        self._clock = clock
        self._uploading: dict[str, asyncio.Event] = {}
        self._bulk_drawing = asyncio.Lock()
        """Lets one bulk picture queue at a time, so that a live one waits behind no more."""

    async def show(self, picture: Picture, call: Send, send: SendPhoto) -> Sent | None:
        """Sends the picture, or returns None if it could not be drawn in time."""
        digest = blake2b(to_json([self._bot_id, VERSION, picture]), digest_size=16).hexdigest()
        file_id = await self._file_id(digest)
        if not file_id and (uploaded := self._uploading.get(digest)):
            with suppress(TimeoutError):
                await asyncio.wait_for(uploaded.wait(), UPLOAD_SECONDS)
            file_id = await self._file_id(digest)
        if file_id:
            with client.ignore_refusal("file"):
                return await send(file_id)
        uploaded = self._uploading.setdefault(digest, asyncio.Event())
        try:
            png = await self._draw_in_turn(picture, call)
            return await self._upload(digest, png, call.to, send) if png else None
        finally:
            uploaded.set()
            self._uploading.pop(digest, None)

    async def _file_id(self, digest: str) -> str | None:
        now = self._clock.now()
        return await self._database.run_pipelined(lambda db: pictures.use(db, digest, now))

    async def _upload(self, digest: str, png: bytes, to: Address, send: SendPhoto) -> Sent:
        message = await send(png)
        file_id, now = message["photo"][-1]["file_id"], self._clock.now()
        player = None if to.is_group else to.chat
        keep = partial(pictures.keep, digest=digest, file_id=file_id, player=player, now=now)
        await self._database.run_pipelined(keep)
        return message

    async def _draw_in_turn(self, picture: Picture, call: Send) -> bytes | None:
        if call.bulk:
            async with self._bulk_drawing:
                return await self._draw(picture)
        return await (self._draw_for_group(picture) if call.to.is_group else self._draw(picture))

    async def _draw_for_group(self, picture: Picture) -> bytes | None:
        """Draws ahead of other work. A late drawing is left to run: cancelling ends the process."""
        drawing, done = self._tasks.start(self._draw(picture, urgent=True)), asyncio.Event()
        drawing.add_done_callback(lambda _: done.set())
        await self._clock.wait(done, GROUP_DRAW_SECONDS)
        if drawing.done():
            return drawing.result()
        log.warning("A %s chart was not drawn in time, so its caption goes alone.", picture.chart)
        return None

    async def _draw(self, picture: Picture, *, urgent: bool = False) -> bytes | None:
        try:
            return await self._process.submit(partial(charts.render, picture), urgent=urgent)
        except Exception:
            log.exception("Could not draw a %s chart, so its caption goes alone.", picture.chart)
            return None
