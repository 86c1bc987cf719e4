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
from bot.runtime.calls import Send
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
        self._uploading: dict[str, asyncio.Future[str | None]] = {}
        """For each picture on its way, the id that Telegram gives it, or None if it fails."""
        self._bulk_drawing = asyncio.Lock()
        """Lets one bulk picture queue at a time, so that a live one waits behind no more."""

    async def show(self, picture: Picture, call: Send, send: SendPhoto) -> Sent | None:
        """Sends the picture, or returns None if it could not be drawn in time."""
        digest = blake2b(to_json([self._bot_id, VERSION, picture]), digest_size=16).hexdigest()
        use = partial(pictures.use, digest=digest, now=self._clock.now())
        file_id = await self._database.run_pipelined(use)
        if not file_id and (upload := self._uploading.get(digest)):
            with suppress(TimeoutError):
                file_id = await asyncio.wait_for(asyncio.shield(upload), UPLOAD_SECONDS)
        if file_id:
            with client.ignore_refusal("file"):
                return await send(file_id)
        return await self._upload(digest, picture, call, send)

    async def _upload(
        self, digest: str, picture: Picture, call: Send, send: SendPhoto
    ) -> Sent | None:
        self._uploading[digest] = upload = asyncio.get_running_loop().create_future()
        try:
            if not (png := await self._draw_in_turn(picture, call)):
                return None
            message = await send(png)
            upload.set_result(file_id := message["photo"][-1]["file_id"])
            player, now = None if call.to.is_group else call.to.chat, self._clock.now()
            keep = partial(pictures.keep, digest=digest, file_id=file_id, player=player, now=now)
            await self._database.run_pipelined(keep)
            return message
        finally:
            if not upload.done():
                upload.set_result(None)
            self._uploading.pop(digest, None)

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
