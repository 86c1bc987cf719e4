"""Remakes every image in docs/images: `python -m docs.screenshots`.

It needs Chromium on PATH, and a colour emoji font.

The real bot plays with the demo page's sample players, on a stopped clock and a fixed seed.
"""

import asyncio
import io
import math
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from pathlib import Path
from random import Random

from PIL import Image
from playwright.async_api import Page, async_playwright

from bot.app import Dependencies
from bot.attempts.store import attempts
from bot.core.numbers import percent
from bot.core.scoring import KEYPAD
from bot.quiz.library import Library
from bot.runtime.processes import BackgroundProcess
from bot.sandbox import Group, Sandbox, page
from bot.sandbox.chats import Message
from tests.features.teaching.classroom import answer, link_in
from tests.harness.clock import StoppedClock
from tests.harness.scenes import reach_taxi
from tests.harness.stage import Player, Stage
from tests.sandbox.browser import find_chromium

IMAGES = Path(__file__).parent / "images"
SCREEN = {"width": 390, "height": 1400}
MARGIN = 5
ANSWERS_FOR_STATS = 60
BASE_RATE_WEIGHT = 0.35


class Studio:
    def __init__(self, stage: Stage, players: list[Player], group: Group, browser: Page) -> None:
        self.stage = stage
        self.players = players
        self.group = group
        self._browser = browser

    async def shoot(self, name: str, player: Player, message: Message | None = None) -> None:
        """One message, by default the newest in their private chat, at the width of a phone."""
        chat = message.chat if message else player.chat
        browser, messages = self._browser, chat.messages
        seat = f"{self.players.index(player)}/{'private' if chat is player.chat else 'group'}"
        await browser.goto("about:blank")
        await browser.goto(f"{self.stage.sandbox.url}/#{seat}")
        shown = browser.locator("#messages > *").nth(messages.index(message or messages[-1]))
        await shown.scroll_into_view_if_needed()
        await browser.wait_for_function("() => [...document.images].every((each) => each.complete)")
        box = await shown.bounding_box()
        clip = {**SCREEN, "x": 0, "y": box["y"] - MARGIN, "height": box["height"] + 2 * MARGIN}
        picture = Image.open(io.BytesIO(await browser.screenshot(clip=clip))).convert("RGB")
        picture.quantize(dither=Image.Dither.NONE).save(IMAGES / f"{name}.png", optimize=True)


async def taxi(studio: Studio) -> None:
    player = studio.players[1]
    await reach_taxi(player)
    await player.taps("80%")
    await studio.shoot("taxi", player)
    await player.taps("Why?")
    await studio.shoot("why", player)


async def group(studio: Studio) -> None:
    host, room = studio.players[0], studio.group
    await host.says("/quiz classics manual", room)
    for keys in ("70% 75% 50% 70% 60%", "80% 80% 40% 70% 15%"):
        if "Next" in room.last.labels:
            await host.taps("Next", room.last)
        for player, key in zip(studio.players, keys.split(), strict=True):
            await player.taps(key, room.last)
        await studio.stage.passes(10)
        await host.taps("Reveal now", room.last)
        await studio.stage.passes(10)
    await studio.shoot("group", host, room.last)


async def stats(studio: Studio) -> None:
    """A simulated player, who gives base rates about a third of their weight."""
    player, rng = studio.players[4], Random(1)
    for _ in range(ANSWERS_FOR_STATS):
        await player.says("/play")
        while attempt := await studio.stage.app.database.run(
            lambda db: attempts.newest_open(db, player.id, attempts.Mode.ADAPTIVE)
        ):
            if attempt.awaits_choice:
                await player.taps(rng.choice(player.chat.last.labels))
                continue
            model = attempt.puzzle.model
            felt = _logit(model.posterior) - (1 - BASE_RATE_WEIGHT) * _logit(model.base_rate)
            felt += rng.gauss(0, 0.5)
            await player.taps(percent(min(KEYPAD, key=lambda key: abs(_logit(key) - felt))))
    await studio.shoot("stats", player, await player.says("/stats"))


async def teaching(studio: Studio) -> None:
    teacher, *students = studio.players
    await teacher.says("/quizzes")
    await teacher.taps("My own quizzes")
    await teacher.taps("Get the starter file")
    source = teacher.chat.last.document.content.decode()
    await teacher.uploads("my-quiz.yaml", source.replace("sensitivity: 90%", "sensitivity: 90"))
    await studio.shoot("teaching-fault", teacher)
    link = link_in(await teacher.uploads("my-quiz.yaml", source))
    await studio.shoot("teaching-card", teacher)
    for label in ("Settings", "Ask for student ID: off", "Hold answers: off", "Closing time"):
        await teacher.taps(label)
    await teacher.taps("In a week")
    await studio.shoot("teaching-settings", teacher)
    guesses = ("90% 30% 95%", "15% 80% 30%", "90% 70% 50%", "85%")
    for number, (student, keys) in enumerate(zip(students, guesses, strict=True), 1):
        await student.opens(link)
        await student.says(f"00{number}")
        await answer(student, *keys.split())
    await studio.stage.passes(8 * 24 * 3600)
    await studio.stage.passes(5, step=1)
    await studio.shoot("teaching-results", students[1])
    await teacher.taps("‹ Back")
    await teacher.taps("Report")
    await studio.shoot("teaching-report", teacher, teacher.chat.messages[-2])


def _logit(chance: float) -> float:
    return math.log((chance + 1e-6) / (1 - chance + 1e-6))


@asynccontextmanager
async def _studio(browser: Page, chart_process: BackgroundProcess) -> AsyncIterator[Studio]:
    clock = StoppedClock()
    sandbox = Sandbox(now=clock.now)
    cast = page.mount(sandbox)
    await sandbox.start()
    deps = Dependencies(Library.load(None), clock, Random(1), chart_process, chart_process, 0)
    with tempfile.TemporaryDirectory() as folder:
        stage = Stage(sandbox, f"sqlite:///{folder}/baserate.db", deps)
        try:
            await stage.start()
            players = [Player(stage, person) for person in cast.players]
            yield Studio(stage, players, cast.group, browser)
        finally:
            await stage.stop()
            await sandbox.stop()


async def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    async with async_playwright() as playwright:
        chromium = await playwright.chromium.launch(executable_path=find_chromium())
        browser = await chromium.new_page(
            viewport=SCREEN, device_scale_factor=2, locale="en-GB", timezone_id="UTC"
        )
        with closing(BackgroundProcess(60)) as chart_process:
            for scene in (taxi, group, stats, teaching):
                async with _studio(browser, chart_process) as studio:
                    await scene(studio)


if __name__ == "__main__":
    asyncio.run(main())
