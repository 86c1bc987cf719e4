"""`baserate run` and `baserate demo`."""

import asyncio
import faulthandler
import gc
import logging
import os
import signal
import sys
from collections.abc import Callable, Coroutine
from contextlib import closing, suppress
from random import Random
from typing import Any

import typer

from bot import app, memory
from bot.core.calibration.report import calibrate
from bot.core.clock import Clock
from bot.core.errors import CannotRunError
from bot.db import engines
from bot.quiz.library import Library, LibraryError
from bot.runtime.processes import BackgroundProcess
from bot.settings import Settings, default_database
from bot.ui import charts

log = logging.getLogger(__name__)

CHART_SECONDS = 30.0
UPLOAD_SECONDS = 20.0
UPLOAD_IDLE_SECONDS = 60.0
STOP_SECONDS = 10.0


def run() -> None:
    _run_loop(_serve(Settings.load()))


def demo(port: int) -> None:
    _run_loop(_serve_demo(port))


async def _serve_demo(port: int) -> None:
    from bot.cli.stand_in import settings_for
    from bot.sandbox import Sandbox, page

    sandbox = Sandbox()
    database = default_database("demo.db")
    page.mount(sandbox, beside=engines.sqlite_file(engines.parse(database.get_secret_value())))
    try:
        await sandbox.start(port)
    except OSError as error:
        fault = f"Cannot use port {port}: {os.strerror(error.errno or 0)}."
        raise CannotRunError(f"{fault} Choose another with --port.") from None
    try:
        settings = settings_for(sandbox, database)
        await _serve(settings, lambda: typer.echo(f"Open {sandbox.url} to play. Ctrl-C stops it."))
    finally:
        await sandbox.stop()


async def _serve(settings: Settings, on_ready: Callable[[], object] = lambda: None) -> None:
    memory.tune_allocator()
    try:
        library = Library.load(settings.quiz_dir)
    except LibraryError as error:
        raise CannotRunError(str(error)) from None
    chart_process = BackgroundProcess(CHART_SECONDS)
    upload_process = BackgroundProcess(UPLOAD_SECONDS, idle_limit=UPLOAD_IDLE_SECONDS)
    with closing(chart_process), closing(upload_process):
        deps = app.Dependencies(library, Clock(), Random(), chart_process, upload_process)
        async with app.running(settings, deps) as bot:
            for stop in (signal.SIGINT, signal.SIGTERM):
                with suppress(NotImplementedError):  # On Windows, Ctrl-C cancels us instead.
                    asyncio.get_running_loop().add_signal_handler(stop, _stop, bot)
            bot.start(_warm_up(chart_process))
            gc.freeze()  # What has been loaded lasts, so collections need not look at it.
            on_ready()
            await bot.halted


def _stop(bot: app.App) -> None:
    """Stops the bot. If anything hangs, the process prints where and exits all the same."""
    if not bot.halted.done():
        faulthandler.dump_traceback_later(STOP_SECONDS, exit=True)
    bot.halt()


async def _warm_up(chart_process: BackgroundProcess) -> None:
    """Loads the chart process's libraries, so that the first picture and /stats are quick."""
    try:
        await chart_process.run(calibrate, [], None)
        await chart_process.run(charts.warm_up)
    except Exception:
        log.exception("The chart process did not warm up. Play goes on.")


def _run_loop(main: Coroutine[Any, Any, None]) -> None:
    if sys.platform == "win32":
        asyncio.run(main)
    else:
        import uvloop

        uvloop.run(main)
