"""Runs work that would hold up the event loop in a child process, with time and memory limits."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from typing import ParamSpec, TypeVar

from bot import memory
from bot.child import Child
from bot.core import i18n
from bot.quiz.translation import display

P = ParamSpec("P")
T = TypeVar("T")

START_SECONDS = 30.0


class BackgroundProcess:
    """Runs one call at a time, in order. The process starts on first use and after any failure."""

    def __init__(self, time_limit: float, idle_limit: float | None = None) -> None:
        """With an `idle_limit`, the process ends when unused that long, to give back its memory."""
        self._idle_limit = idle_limit
        self._idle_timer: asyncio.TimerHandle | None = None
        self._time_limit = time_limit
        self._lock = asyncio.Lock()
        self._ordinary_lock = asyncio.Lock()
        """Taken first by work that is not urgent, so that only one such call queues for `_lock`."""
        self._kind_locks: dict[object, asyncio.Lock] = defaultdict(asyncio.Lock)
        """Taken before that, for each function, so that a flood of one kind delays no other."""
        self._child: Child | None = None

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Returns the result. A limit ends the process, with TimeoutError or MemoryError."""
        call = partial(work, *args, **kwargs)
        async with self._kind_locks[call.func]:
            return await self.submit(call, urgent=False)

    async def submit(self, work: Callable[[], T], *, urgent: bool) -> T:
        """Like `run`, but urgent work waits behind at most one call that is not urgent."""
        work = partial(i18n.call_in, i18n.language(), work)
        work = partial(display.call_with, display.installed(), work)
        async with nullcontext() if urgent else self._ordinary_lock, self._lock:
            if self._idle_timer:
                self._idle_timer.cancel()
            try:
                return await self._attempt(work)
            except ChildProcessError:  # It may have been killed while idle.
                return await self._attempt(work)
            finally:
                if self._idle_limit:
                    loop = asyncio.get_running_loop()
                    self._idle_timer = loop.call_later(self._idle_limit, self.close)

    def close(self) -> None:
        if self._child:
            self._child.close()
        self._child = None

    async def _attempt(self, work: Callable[[], T]) -> T:
        try:
            if self._child is None:
                self._child = Child()
                await _call(self._child, memory.limit, START_SECONDS)
            return await _call(self._child, work, self._time_limit)
        except (TimeoutError, MemoryError, ChildProcessError, asyncio.CancelledError):
            self.close()
            raise


async def _call(child: Child, work: Callable[[], T], seconds: float) -> T:
    return await asyncio.wait_for(asyncio.to_thread(child.call, work), seconds)
