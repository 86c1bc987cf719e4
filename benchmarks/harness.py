"""A real bot process, a database of its own, and the stand-in for it to talk to."""

import asyncio
import gc
import os
import secrets
import socket
import sys
import tempfile
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path

import psutil

from bot.cli.main import GC_THRESHOLD
from bot.db import engines
from bot.sandbox import Sandbox
from bot.settings import Settings

BASERATE = (sys.executable, "-m", "bot", "run")
ROOT = Path(__file__).parent.parent


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def database_kinds() -> list[str]:
    """PostgreSQL joins in when TEST_DATABASE_URL names a server to make databases on."""
    return ["sqlite", "postgresql"] if os.environ.get("TEST_DATABASE_URL") else ["sqlite"]


@contextmanager
def new_database(kind: str) -> Iterator[str]:
    if kind == "sqlite":
        with tempfile.TemporaryDirectory() as folder:
            yield f"sqlite:///{folder}/baserate.db"
        return
    url, name = engines.parse(os.environ["TEST_DATABASE_URL"]), f"baserate_{secrets.token_hex(6)}"
    with engines.engine(url).connect().execution_options(isolation_level="AUTOCOMMIT") as server:
        server.exec_driver_sql(f"CREATE DATABASE {name}")
        try:
            yield url.set(drivername="postgresql", database=name).render_as_string(False)
        finally:
            server.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")


class BotProcess:
    """Keyword arguments are settings. With `webhook`, Telegram delivers straight to it."""

    def __init__(
        self,
        sandbox: Sandbox,
        database_url: str,
        *,
        webhook: bool = False,
        command: Sequence[str] = BASERATE,
        **settings: object,
    ) -> None:
        self.sandbox = sandbox
        self.command = command
        self.settings = {
            "bot_token": sandbox.token,
            "telegram_api_url": sandbox.url,
            "database_url": database_url,
        }
        if webhook:
            port = free_port()
            self.settings |= {"port": port, "webhook_url": f"http://127.0.0.1:{port}/telegram"}
        self.settings |= settings
        self.log = ""
        """All that it has written, across restarts."""

    async def launch(self, command: Sequence[str] = ()) -> None:
        names = {name.upper() for name in Settings.model_fields}
        env = {name: value for name, value in os.environ.items() if name not in names}
        env |= {name.upper(): str(value) for name, value in self.settings.items()}
        self.process = await asyncio.create_subprocess_exec(
            *command or self.command,
            env=env | {"PYTHONPATH": str(ROOT)},
            cwd=Path(__file__).parent,  # Away from a developer's .env.
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        self._serving = asyncio.Event()
        self._reader = asyncio.create_task(self._read())

    async def start(self) -> None:
        await self.launch()
        await asyncio.wait_for(self._serving.wait(), 60)
        if self._reader.done():
            raise RuntimeError(f"The bot did not start:\n{self.log}")

    async def run_command(self, *arguments: str) -> None:
        """Runs another `baserate` command with the same settings, while the bot is stopped."""
        await self.launch((*BASERATE[:-1], *arguments))
        assert not await self.exit_code(), self.log

    async def exit_code(self) -> int:
        await asyncio.wait_for(self._reader, 60)
        return await self.process.wait()

    async def stop(self) -> int:
        with suppress(ProcessLookupError):
            self.process.terminate()
        return await self.exit_code()

    async def kill(self) -> None:
        with suppress(ProcessLookupError):
            self.process.kill()
        await self.exit_code()

    def megabytes(self) -> float:
        """Resident memory, with its worker processes."""
        parent = psutil.Process(self.process.pid)
        return sum(p.memory_info().rss for p in (parent, *parent.children(recursive=True))) / 1e6

    async def _read(self) -> None:
        async for line in self.process.stdout:
            self.log += line.decode(errors="replace")
            if b"Serving" in line:
                self._serving.set()
        self._serving.set()


@asynccontextmanager
async def telegram(**options: object) -> AsyncIterator[Sandbox]:
    gc.set_threshold(GC_THRESHOLD)  # Or the stand-in's own pauses would be timed as the bot's.
    sandbox = Sandbox(**options)
    await sandbox.start()
    try:
        yield sandbox
    finally:
        await sandbox.stop()


@asynccontextmanager
async def serving(
    sandbox: Sandbox, database_url: str, **options: object
) -> AsyncIterator[BotProcess]:
    bot = BotProcess(sandbox, database_url, **options)
    try:
        await bot.start()
        yield bot
    finally:
        await bot.stop()
