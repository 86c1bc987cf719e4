"""Webhook delivery: queues in parallel, each in order, retried until the update expires."""

import asyncio
from collections import deque
from collections.abc import Hashable
from contextlib import suppress
from dataclasses import dataclass
from itertools import count

import aiohttp
from pydantic_core import from_json, to_json

from bot.sandbox.backend import Backend
from bot.sandbox.updates import Pending
from bot.sandbox.wire import ApiError, Json, Params, as_object

_LONGEST_BACKOFF = 60
_LONGEST_RETRY_AFTER = 3600
_CLOCK_TICK = 0.02


@dataclass(eq=False)
class Webhook:
    _backend: Backend
    url: str
    secret: str
    max_connections: int

    def __post_init__(self) -> None:
        self.last_error: Json = {}
        self.failures = 0
        self._queues: dict[Hashable, deque[Pending]] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self) -> None:
        headers = {"Content-Type": "application/json"}
        if self.secret:
            headers["X-Telegram-Bot-Api-Secret-Token"] = self.secret
        self._session = aiohttp.ClientSession(headers=headers, timeout=aiohttp.ClientTimeout(60))
        self._loop = asyncio.get_running_loop()
        self._connections = asyncio.Semaphore(self.max_connections)
        self._backend.updates.on_add = self._add
        for pending in self._backend.updates:
            self._add(pending)

    def halt(self) -> None:
        self._backend.updates.on_add = None
        for task in self._tasks:
            task.cancel()

    async def close(self) -> None:
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self._queues.clear()
        await self._session.close()

    def _add(self, pending: Pending) -> None:
        key = _queue_key(pending.update)
        if key not in self._queues:
            self._queues[key] = deque()
            self._tasks.add(task := self._loop.create_task(self._drain(key)))
            task.add_done_callback(self._tasks.discard)
        self._queues[key].append(pending)

    async def _drain(self, key: Hashable) -> None:
        queue = self._queues[key]
        while queue:
            await self._deliver(queue[0])
            self._backend.updates.remove(queue.popleft())
        del self._queues[key]

    async def _deliver(self, pending: Pending) -> None:
        now = self._backend.now
        due = now()
        for failures in count():
            # The clock may be a test's, which jumps without telling anyone.
            while now() < min(due, pending.expires) or self._backend.down:  # noqa: ASYNC110
                await asyncio.sleep(_CLOCK_TICK)
            if now() >= pending.expires or (wait := await self._attempt(pending.update)) is None:
                return
            due = now() + (wait or (min(2**failures, _LONGEST_BACKOFF) if failures else 0))

    async def _attempt(self, update: Json) -> int | None:
        """Posts the update. Returns None if delivered, or else the wait that the bot asked for."""
        try:
            async with (
                self._connections,
                self._session.post(self.url, data=to_json(update), allow_redirects=False) as reply,
            ):
                body = await reply.read()
        except (aiohttp.ClientError, TimeoutError) as error:
            self._failed("Read timeout expired" if isinstance(error, TimeoutError) else str(error))
            return 0
        if reply.status // 100 == 2:
            if reply.content_type == "application/json":
                await self._carry_out(body)
            return None
        self._failed(f"Wrong response from the webhook: {reply.status} {reply.reason}")
        wait = Params(wait=reply.headers.get("Retry-After")).integer("wait")
        return min(wait, _LONGEST_RETRY_AFTER)

    async def _carry_out(self, body: bytes) -> None:
        """Makes the call in a reply, if it holds one. The bot is never told how that went."""
        with suppress(ValueError, ApiError):
            if self._backend.on_webhook_reply:
                await self._backend.on_webhook_reply(as_object(from_json(body)))

    def _failed(self, reason: str) -> None:
        self.failures += 1
        now = int(self._backend.now())
        self.last_error = {"last_error_date": now, "last_error_message": reason}
        self._backend.changes.notify()


def _queue_key(update: Json) -> Hashable:
    """Picks a queue: by chat for messages and by person for taps, so the two can swap."""
    match update:
        case {"message": {"chat": {"id": int(chat)}}}:
            return "message", chat
        case {"my_chat_member": {"chat": {"id": int(chat)}}}:
            return "member", chat
        case {"callback_query": {"from": {"id": int(person)}}}:
            return "tap", person
    return "other"
