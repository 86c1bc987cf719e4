"""Every command and button, from the person's action to the bot's last message about it."""

import asyncio
import statistics
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from random import Random

import uvloop

from benchmarks import harness, history
from benchmarks.crowd import READING_SECONDS
from benchmarks.history import VETERANS
from bot.sandbox import Message, Person, Sandbox

RUNS = 5
PAUSE = 1.1
"""Between a player's actions, which keeps their chat inside its pacing."""


class Stopwatch:
    _turn = asyncio.Lock()
    """One action is timed at a time, while the other players pause."""

    def __init__(self, sandbox: Sandbox, person: Person) -> None:
        self.sandbox = sandbox
        self.person = person
        self.times: dict[str, list[float]] = defaultdict(list)

    async def time(self, label: str, action: Callable[[], object], messages: int = 1) -> None:
        await asyncio.sleep(PAUSE * messages)
        async with self._turn:
            wanted, start = self._shown() + messages, time.perf_counter()
            action()
            await self.sandbox.until(lambda: self._shown() >= wanted, 60)
            self.times[label].append(time.perf_counter() - start)

    async def say(self, text: str, label: str = "", messages: int = 1) -> None:
        await self.time(label or text, lambda: self.person.say(text), messages)

    async def tap(self, button: str, label: str = "", messages: int = 1) -> None:
        await self.time(label or button, lambda: self.person.tap(button), messages)

    def _shown(self) -> int:
        return sum(1 + m.edits for m in self.person.chat.messages if m.from_bot)


def quiz_file(puzzles: int, rng: Random) -> bytes:
    entries = (
        f"  - id: p{n}\n    story: {'A long enough story. ' * 10}\n    question: How likely?\n"
        f"    test: {{prevalence: {rng.randint(1, 40)}%, sensitivity: 93%, specificity: 87%, "
        "result: positive}\n"
        for n in range(puzzles)
    )
    return f"title: Timed\npuzzles:\n{''.join(entries)}".encode()


async def answer(watch: Stopwatch) -> Message:
    """Misses the open puzzle, and returns its reveal."""
    while "Why?" not in (labels := watch.person.chat.last.labels):
        await asyncio.sleep(READING_SECONDS)
        if "50%" in labels:
            await watch.say("99.9%", "a typed guess")
        else:
            await watch.tap(labels[0], "a move's choice")
    return watch.person.chat.last


async def tour(watch: Stopwatch) -> None:
    await watch.say("/play")
    reveal = await answer(watch)
    await watch.tap("Why?", "Why?, new picture")
    await asyncio.sleep(1.5)  # Or it would be a double tap.
    await watch.tap("Why?", "Why?, repeated")
    for label in {"Challenge", "Work it through"} & set(reveal.labels):
        await watch.tap(label)
    await watch.tap(onward := reveal.labels[-1], "Next" if onward == "Next" else "a recap")
    await watch.say("/stats")
    await watch.tap("Details")
    for command in ("/play classics", "/quizzes", "/learn", "/daily", "/language", "/help"):
        await watch.say(command)
    await watch.say("/export", messages=2)


async def uploads(watch: Stopwatch, rng: Random) -> None:
    for puzzles in (8, 80, 500):
        upload = partial(watch.person.upload, f"{rng.random()}.yaml", quiz_file(puzzles, rng))
        await watch.time(f"upload, puzzles: {puzzles}", upload)
        await asyncio.sleep(3 * PAUSE)  # A long reply comes in parts.


async def measure(url: str) -> None:
    async with harness.telegram() as sandbox, harness.serving(sandbox, url):
        watches = [Stopwatch(sandbox, sandbox.person("Veteran", id_)) for id_ in VETERANS]
        rng = Random(2)
        for _ in range(RUNS):
            await asyncio.gather(*(tour(watch) for watch in watches))
            await uploads(watches[0], rng)
        await watches[-1].say("/forget")
        await watches[-1].tap("Erase everything", messages=2)
    print(f"Each feature, median (slowest) ms, for players with {[*VETERANS.values()]} answers")
    for label in dict.fromkeys(label for watch in watches for label in watch.times):
        print(f"  {label:24}", *(f"{_cell(watch.times[label]):>12}" for watch in watches))


def _cell(seconds: list[float]) -> str:
    return f"{statistics.median(seconds) * 1000:.0f} ({max(seconds) * 1000:.0f})" if seconds else ""


async def main() -> None:
    for kind in harness.database_kinds():
        print(f"With a million answers on {kind}")
        with history.full_database(kind) as url:
            await measure(url)


if __name__ == "__main__":
    uvloop.run(main())
