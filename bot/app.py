"""The one place where the parts are wired together."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import AsyncIterator, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any

from aiohttp import web
from telegram import Bot
from telegram.error import InvalidToken, TelegramError

from bot.core.clock import Clock, SteadyClock
from bot.core.errors import CannotRunError
from bot.db import engines
from bot.db.database import Database
from bot.features import registry
from bot.quiz.choosing import Bank
from bot.quiz.library import Library
from bot.quiz.translation import display
from bot.runtime import profile, server, standby
from bot.runtime.api import client
from bot.runtime.api.retries import try_a_few_times
from bot.runtime.inbound import polling, webhook
from bot.runtime.inbound.backlog import BacklogMonitor
from bot.runtime.inbound.intake import Intake
from bot.runtime.inbound.watermark import Watermark
from bot.runtime.monitoring import Monitor
from bot.runtime.outbound.delivery import Deliverer
from bot.runtime.outbound.outages import Outages
from bot.runtime.outbound.pacing import Pacer
from bot.runtime.outbound.photo_cache import PhotoCache
from bot.runtime.outbound.relay import OutboxRelay
from bot.runtime.outbound.sender import Sender
from bot.runtime.processes import BackgroundProcess
from bot.runtime.routing.context import AppState
from bot.runtime.routing.feature import Features
from bot.runtime.routing.jobs import JobContext
from bot.runtime.routing.router import Router
from bot.runtime.tasks import Tasks
from bot.runtime.ticker import Ticker
from bot.settings import Settings

log = logging.getLogger(__name__)

DRAIN_SECONDS = 3.0
"""How long sending goes on at a stop. With the other waits, that keeps within ten seconds."""


@dataclass(frozen=True)
class Dependencies:
    """The parts that tests replace."""

    library: Library
    clock: Clock
    rng: Random
    chart_process: BackgroundProcess
    upload_process: BackgroundProcess
    drain_seconds: float = DRAIN_SECONDS


class App:
    def __init__(
        self, settings: Settings, bot: Bot, inbound: Bot, database: Database, deps: Dependencies
    ) -> None:
        clock, library = SteadyClock(deps.clock), deps.library
        self.database = database
        self.halted: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        """Resolves when it is time to stop, with the error if there is one."""
        self.tasks = Tasks()

        self.features = features = Features(registry.ALL)
        display.install(library.extra_dir)
        bank = Bank(library.quizzes.values())
        state = AppState(features, library, bank, deps.rng, bot.username, settings.admin_ids)
        jobs = JobContext(bot, features, database, deps.chart_process, deps.upload_process)
        router = Router(state, features, jobs, clock)

        sending, outages = Tasks(), Outages(bot, clock)
        photos = PhotoCache(bot, database, deps.chart_process, sending, clock)
        self.pacer = Pacer(database, clock)
        sender = Sender(bot, self.pacer, photos, clock)
        deliverer = Deliverer(sender, outages, database, clock)
        self.relay = OutboxRelay(deliverer, database, router, sending, clock, self.halt)

        watermark = Watermark(clock)
        self.intake = Intake(bot, database, self.relay, router, clock)
        self.ticker = Ticker(database, self.relay, router, watermark, clock)
        self.backlog = BacklogMonitor(inbound, database, watermark, clock, settings.webhook_url)
        poller = polling.Poller(inbound, self.intake, self.relay.toast, watermark, clock)
        self.poller = None if settings.webhook_url else poller

        parts = database, self.ticker, poller, self.backlog, watermark, outages
        self.monitor = Monitor([part.fault for part in parts], database, self.intake, self.relay)

    def halt(self, error: BaseException | None = None) -> None:
        if isinstance(error, InvalidToken):
            error = CannotRunError(client.REJECTED_TOKEN)
        if self.halted.done():
            return
        if error:
            self.halted.set_exception(error)
        else:
            self.halted.set_result(None)

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        """Starts a task. If it fails, the whole bot stops."""
        self.tasks.start(work).add_done_callback(self._halt_if_failed)

    def _halt_if_failed(self, task: asyncio.Task[None]) -> None:
        if not task.cancelled() and task.exception():
            self.halt(task.exception())


@asynccontextmanager
async def running(settings: Settings, deps: Dependencies) -> AsyncIterator[App]:
    """Serves Telegram until the block ends. Then it stops taking updates, and drains."""
    connect = partial(client.connect, settings)
    url = engines.parse(settings.database_url.get_secret_value())
    database = Database(url, deps.clock, shared=bool(settings.webhook_url))
    # Polling has its own connections, so that confirming never waits behind a send.
    async with connect() as bot, connect() as inbound, AsyncExitStack() as stack:
        await client.at_start(try_a_few_times(bot.initialize, deps.clock))
        if not settings.webhook_url:
            check = partial(polling.refuse_to_displace_webhook, inbound)
            await client.at_start(try_a_few_times(check, deps.clock))
        await standby.enter(stack, database, settings.http_port, deps.clock)
        app = App(settings, bot, inbound, database, deps)
        await database.run(app.ticker.join)
        stack.push_async_callback(_shut_down, app, deps.drain_seconds)
        for port, routes in _routes(app, settings).items():
            await stack.enter_async_context(server.listening(port, routes))
        if app.poller:
            app.start(app.poller.run())
        elif settings.webhook_url:
            register = partial(webhook.register, bot, settings.webhook_url, settings.secret)
            await client.at_start(app.relay.deliverer.retry(register))
        app.start(app.backlog.run())
        app.start(app.ticker.run())
        app.start(_publish_profile(app, bot))
        way = "polling" if app.poller else "webhook"
        log.info("Serving @%s by %s. Database: %s", bot.username, way, engines.describe(url))
        yield app


def _routes(app: App, settings: Settings) -> dict[int, list[web.RouteDef]]:
    routes = defaultdict(list)
    if settings.http_port:
        routes[settings.http_port].append(web.get("/healthz", app.monitor.health))
    if settings.http_port and settings.webhook_url:
        receive = partial(webhook.receive, app.intake, app.pacer, settings.secret)
        routes[settings.http_port].append(web.post(settings.webhook_path, receive))
    if settings.metrics_port:
        routes[settings.metrics_port].append(web.get("/metrics", app.monitor.metrics))
    return routes


async def _publish_profile(app: App, bot: Bot) -> None:
    for code, language in profile.languages().items():
        try:
            await app.relay.deliverer.retry(partial(profile.publish, bot, app.features, code))
        except TelegramError as error:
            log.warning("Could not set the command menu (%s): %s", language, error.message)


async def _shut_down(app: App, seconds: float) -> None:
    await app.tasks.stop()
    with suppress(TimeoutError):  # Lets received updates commit, and queue their replies.
        await asyncio.wait_for(app.database.run(lambda _: None), 1)
    await app.relay.drain(seconds)
    with suppress(TimeoutError):
        await asyncio.wait_for(app.database.run(app.ticker.leave), 1)
