"""A burst of taps with PostgreSQL 40 ms away: `python -m benchmarks.distance`."""

import asyncio
import statistics
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

import uvloop

from benchmarks import harness, history, loads
from benchmarks.crowd import Crowd
from bot.db import engines
from bot.features.games.views.buttons import JoinTeam, SealChoice, SealGuess
from bot.sandbox import Message, Person, Sandbox

ROUND_TRIP = 0.04
PLAYERS = 100
RUNS = 5
ANSWERS = 100

Record = Callable[[str, Awaitable[object]], Awaitable[None]]


class Link:
    """A proxy that delays each packet by half of `round_trip`, in both directions."""

    def __init__(self, url: str) -> None:
        self._url = engines.parse(url)
        self.round_trip = 0.0

    @asynccontextmanager
    async def serving(self) -> AsyncIterator[str]:
        async with await asyncio.start_server(self._connect, "127.0.0.1", 0) as server:
            port = server.sockets[0].getsockname()[1]
            yield self._url.set(drivername="postgresql", port=port).render_as_string(False)

    async def _connect(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        far_reader, far_writer = await asyncio.open_connection(self._url.host, self._url.port)
        await asyncio.gather(self._relay(reader, far_writer), self._relay(far_reader, writer))

    async def _relay(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        packets: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def deliver() -> None:
            while (packet := await packets.get())[1]:
                await asyncio.sleep(packet[0] - time.monotonic())
                writer.write(packet[1])
            writer.close()

        delivering = asyncio.create_task(deliver())
        with suppress(ConnectionError):
            while data := await reader.read(2**16):
                packets.put_nowait((time.monotonic() + self.round_trip / 2, data))
        packets.put_nowait((0, b""))
        await delivering


async def _timed(link: Link, burst: Awaitable[object]) -> float:
    """Only the burst is slowed, so that getting ready for it takes no minutes."""
    link.round_trip = ROUND_TRIP
    await asyncio.sleep(1)
    start = time.perf_counter()
    await burst
    link.round_trip = 0
    return time.perf_counter() - start


async def _everyone_taps(crowd: Crowd, label: str, **where: object) -> None:
    sandbox: Sandbox = crowd.sandbox
    taps = [person.tap(label, **where) for person in crowd.people]
    await sandbox.until(lambda: all(tap.answered for tap in taps), 120)


async def _everyone(crowd: Crowd, action: str, text: str, replies: int = 1) -> None:
    """Everyone calls this method of `Person`, and waits for that many new messages."""
    expected = {person: len(_replies(person)) + replies for person in crowd.people}
    for person in crowd.people:
        getattr(person, action)(text)
    for person, count in expected.items():
        await crowd.sandbox.until(lambda p=person, n=count: len(_replies(p)) >= n, 300)


def _replies(person: Person) -> list[Message]:
    return [message for message in person.chat.messages if message.from_bot]


async def _jobs(crowd: Crowd, url: str, record: Record) -> None:
    """Everyone is given enough answers for a profile, and one more set to end with its recap."""
    with engines.engine(engines.parse(url)).begin() as db:
        history.copy_answers(db, ANSWERS // (2 * RUNS))
    await record("/stats", _everyone(crowd, "say", "/stats"))
    await record("/solve", _everyone(crowd, "say", "/solve 1% 90% 9%"))
    while "Recap" not in crowd.people[0].chat.last.labels:
        await crowd.open_puzzles()
        await crowd.tap(crowd.people)
    await record("a later Recap", _everyone(crowd, "tap", "Recap"))


async def _lecture(crowd: Crowd, record: Record) -> None:
    sandbox, host = crowd.sandbox, crowd.people[0]
    group = sandbox.group("Lecture", crowd.people, [host])
    group.add_bot(host)
    host.say("/quiz act-or-wait manual teams", group)
    await sandbox.until(lambda: group.last and "50%" in group.last.labels)
    buttons = [button for row in group.last.buttons for button in row]
    for name, kind in (
        ("joining a team", JoinTeam),
        ("guesses in a group", SealGuess),
        ("choices in a group", SealChoice),
    ):
        for button in [b for b in buttons if b.data.startswith(f"{kind.code}:")][:RUNS]:
            await record(name, _everyone_taps(crowd, button.label, chat=group))
    host.say("/next", group)
    await sandbox.until(lambda: "My result" in group.last.labels, 30)
    await record("My result", _everyone_taps(crowd, "My result", chat=group))


async def measure(*, webhook: bool) -> None:
    with harness.new_database("postgresql") as url:
        async with (
            (link := Link(url)).serving() as far_url,
            harness.telegram(flood_limits=False) as sandbox,
            harness.serving(sandbox, far_url, webhook=webhook),
        ):
            crowd = Crowd(sandbox, range(2**33, 2**33 + PLAYERS))
            times: dict[str, list[float]] = defaultdict(list)

            async def record(name: str, burst: Awaitable[object]) -> None:
                times[name].append(await _timed(link, burst))

            for _ in range(RUNS):
                await crowd.open_puzzles()
                await record("guesses in private", crowd.tap(crowd.people))
                onward = crowd.people[0].chat.last.labels[-1]
                await record(onward, _everyone(crowd, "tap", onward))
            for _ in range(RUNS):
                await record("/play classics", _everyone(crowd, "say", "/play classics"))
                await record("typed guesses", _everyone(crowd, "say", "35%"))
            await record("Why?", _everyone(crowd, "tap", "Why?"))
            card = await loads.upload(sandbox.person("Teacher"), "week.yaml", loads.long_quiz(1))
            await record("a homework link", _everyone(crowd, "open_link", loads.link_in(card), 2))
            await _jobs(crowd, url, record)
            await _lecture(crowd, record)
    for name, seconds in times.items():
        spread = f"{statistics.median(seconds):.2f} ({max(seconds):.2f})"
        print(f"  {'webhook' if webhook else 'polling'}, {name:20} {spread}")


async def main() -> None:
    if "postgresql" in harness.database_kinds():
        print(f"{PLAYERS} taps at once, until the last is answered: median (slowest) seconds")
        for webhook in (False, True):
            await measure(webhook=webhook)


if __name__ == "__main__":
    uvloop.run(main())
