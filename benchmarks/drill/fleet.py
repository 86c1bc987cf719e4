"""The bot's processes, and the round-robin balancer in front of their webhooks."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from itertools import cycle

import aiohttp
from aiohttp import web

from benchmarks.harness import BotProcess, free_port
from bot.sandbox import Sandbox

_SECRET = "X-Telegram-Bot-Api-Secret-Token"


class Balancer:
    """No stickiness, health checks or retries: a dead worker's turn is a 502."""

    def __init__(self, session: aiohttp.ClientSession, ports: list[int]) -> None:
        self.copies = 1
        """How many workers get each request, at the same moment."""
        self._session = session
        self._ports = cycle(ports)

    async def forward(self, request: web.Request) -> web.Response:
        body, headers = await request.read(), {_SECRET: request.headers[_SECRET]}
        posts = [self._post(next(self._ports), body, headers) for _ in range(self.copies)]
        replies = await asyncio.gather(*posts)
        # The worker that came second answers a tap with no text.
        return min(replies, key=lambda reply: (reply.status, -(reply.content_length or 0)))

    async def _post(self, port: int, body: bytes, headers: dict[str, str]) -> web.Response:
        try:
            url = f"http://127.0.0.1:{port}/telegram"
            async with self._session.post(url, data=body, headers=headers) as response:
                reply, kind = await response.read(), response.content_type
                return web.Response(status=response.status, body=reply, content_type=kind)
        except (aiohttp.ClientError, TimeoutError):
            return web.Response(status=502)


class Fleet:
    def __init__(self, bots: list[BotProcess], balancer: Balancer | None) -> None:
        self.bots = bots
        self.balancer = balancer

    @property
    def log(self) -> str:
        return "".join(bot.log for bot in self.bots)

    async def start(self) -> None:
        async with asyncio.TaskGroup() as together:
            for bot in self.bots:
                together.create_task(bot.start())

    def send_signal(self, number: int) -> None:
        for bot in self.bots:
            bot.process.send_signal(number)

    async def stop(self) -> list[int]:
        """Returns their exit codes."""
        return await asyncio.gather(*(bot.stop() for bot in self.bots))

    async def kill(self) -> None:
        await asyncio.gather(*(bot.kill() for bot in self.bots if hasattr(bot, "process")))


@asynccontextmanager
async def fleet(
    sandbox: Sandbox, url: str, command: Sequence[str], *, webhook: bool, workers: int = 3
) -> AsyncIterator[Fleet]:
    """Several workers where they can share the database, and otherwise one process."""
    process = partial(BotProcess, sandbox, url, command=command)
    async with AsyncExitStack() as stack:
        if webhook:
            ports = [free_port() for _ in range(1 if url.startswith("sqlite") else workers)]
            balancer, address = await stack.enter_async_context(balancing(ports))
            bots = [process(port=port, webhook_url=address) for port in ports]
            made = Fleet(bots, balancer)
        else:
            made = Fleet([process()], None)
        stack.push_async_callback(made.kill)
        await made.start()
        yield made


@asynccontextmanager
async def balancing(ports: list[int]) -> AsyncIterator[tuple[Balancer, str]]:
    async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(25)) as session:
        balancer, server = Balancer(session, ports), web.Application()
        server.add_routes([web.post("/telegram", balancer.forward)])
        runner = web.AppRunner(
            server, access_log=None, shutdown_timeout=1, handler_cancellation=True
        )
        await runner.setup()
        try:
            await web.TCPSite(runner, "127.0.0.1", 0).start()
            yield balancer, f"http://127.0.0.1:{runner.addresses[0][1]}/telegram"
        finally:
            await runner.cleanup()
