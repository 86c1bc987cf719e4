"""What heavy use costs everyone else: `python -m benchmarks.loads [--database KIND] [LOAD ...]`.

Each load gets a fresh bot. Everything before its `yield` is preparation, and is not measured.
"""

import argparse
import asyncio
import signal
import sys
import time
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import AsyncExitStack, contextmanager, suppress
from dataclasses import replace
from random import Random

import psutil
import uvloop
from sqlalchemy import Connection

from benchmarks import bystanders, harness, history
from benchmarks.drill import machine
from benchmarks.harness import BotProcess
from bot.cli.serve import CHART_SECONDS, STOP_SECONDS
from bot.core.clock import DAY
from bot.core.scoring import KEYPAD
from bot.db import engines
from bot.db.tables import players
from bot.features.daily.store import reminders
from bot.features.games.store import games, scores
from bot.features.subscriptions import store as subscribed
from bot.quiz.library import Library
from bot.sandbox import Chat, Group, Person

LONGEST_WAIT = 0.25
MOST_MEGABYTES = 400
PATIENCE = 120
SOLVE = "/solve {}% 90% {}%" + " 60% 40%" * 8
"""Long enough to be answered with a picture."""

Load = AsyncIterator[str | None]
"""Yields once when it is ready, and then what it has to report."""


async def exports(bot: BotProcess) -> Load:
    """The first minute after a teacher with twenty 1 MB uploads sends /export 15 times."""
    teacher = await _with_most_uploads(bot)
    yield None
    for _ in range(15):
        teacher.say("/export")
    await asyncio.sleep(60)
    yield f"{bot.sandbox.calls['sendDocument']} files sent"


async def erasure(bot: BotProcess) -> Load:
    """A teacher with twenty 1 MB uploads erases everything."""
    teacher = await _with_most_uploads(bot)
    await _replied(teacher.chat, lambda: teacher.say("/forget"))
    yield None
    yield await _erase(teacher)


async def veteran(bot: BotProcess) -> Load:
    """Someone with 10,000 answers reads their stats, exports them and erases them."""
    person = await _warm_up(bot)
    with database(bot) as db:
        history.add_answers(db, person.id, 10_000)
    yield None
    for command in ("/stats", "/export", "/forget"):
        person.say(command)
        await _until_outbox_is_empty(bot)
    yield await _erase(person)


async def explanations(bot: BotProcess) -> Load:
    """100 students tap Why? on a puzzle with 200 hypotheses and 10 clues."""
    card = await upload(bot.sandbox.person("Teacher"), "wide.yaml", _wide_quiz().encode())
    link = link_in(card)
    students = _people(bot, 100)
    for student in students:
        student.open_link(link)
    await _until_outbox_is_empty(bot)
    while waiting := [each for each in students if "Why?" not in each.chat.last.labels]:
        for student in waiting:
            labels = student.chat.last.labels
            student.tap("50%" if "50%" in labels else labels[0])
        await _until_outbox_is_empty(bot)
    yield None
    start = time.perf_counter()
    for student in students:
        student.tap("Why?")
    await _until_outbox_is_empty(bot)
    yield f"all explained in {time.perf_counter() - start:.1f} s"


async def hung_charts(bot: BotProcess) -> Load:
    """The chart process hangs with a job waiting, until it is replaced."""
    person = await _warm_up(bot)
    yield None
    for child in _background(bot):
        child.suspend()
    person.say(SOLVE.format(2, 9))
    await asyncio.sleep(CHART_SECONDS)
    await _warm_up(bot)
    yield "charts came back"


async def dying_charts(bot: BotProcess) -> Load:
    """The chart process is killed each time it starts, for five seconds."""
    yield None
    killed, end = set(), time.perf_counter() + 5
    while time.perf_counter() < end:
        with suppress(psutil.NoSuchProcess):
            for child in _background(bot):
                child.kill()
                killed.add(child.pid)
        await asyncio.sleep(0.1)
    await _warm_up(bot)
    yield f"charts came back after {len(killed)} kills"


async def solves(bot: BotProcess) -> Load:
    """200 people's /solve requests are waiting when a group's round is revealed."""
    host = await _warm_up(bot)
    group = _group(bot, host)
    await _replied(group, lambda: host.say("/quiz classics 1", group))
    await asyncio.sleep(5)  # A round that has just begun cannot be revealed.
    host.tap("40%", chat=group)
    yield None
    for number, person in enumerate(_people(bot, 200)):
        person.say(SOLVE.format(1 + number % 40, 1 + number // 40))
    await asyncio.sleep(1)
    start = time.perf_counter()
    host.tap("Reveal now", chat=group)
    await bot.sandbox.until(lambda: any(message.photo for message in group.messages), PATIENCE)
    late = time.perf_counter() - start
    await _until_outbox_is_empty(bot)
    yield f"the reveal's picture took {late * 1000:.0f} ms"


async def leaderboards(bot: BotProcess) -> Load:
    """Three /leaderboards, over 100 games of 3,000 players."""
    host, ids = bot.sandbox.person("Host"), range(1, 3_001)
    group = _group(bot, host)
    with database(bot) as db:
        players.upsert(db, dict.fromkeys(ids, "Student"), time.time())
        for _ in range(100):
            over = games.Game(group.id, None, 1, 60, time.time(), phase=games.Phase.OVER)
            scores.add(db, games.add(db, over, None).id, {id_: id_ % 100 for id_ in ids})
    await _until_outbox_is_empty(bot)
    yield None
    before = group.spent
    for _ in range(3):
        host.say("/leaderboard", group)
    await _until_outbox_is_empty(bot)
    yield f"{group.spent - before} tables sent"


async def dailies(bot: BotProcess) -> Load:
    """The first minute of 10,000 daily puzzles, with a 429 above 30 calls a second."""
    readers, due = _people(bot, 10_000), time.time() + 20
    with database(bot) as db:
        players.upsert(db, {reader.id: reader.name for reader in readers}, time.time())
        for reader in readers:
            reader.chat.started = True
            reminders.save(db, reminders.Reminder(reader.id, "UTC", int(due % DAY // 60), due))
    await asyncio.sleep(due - time.time())
    bot.sandbox.server.limit_rate(30)
    yield None
    await asyncio.sleep(60)
    refused = sum(refusal.status == 429 for refusal in bot.sandbox.refusals)
    yield f"{sum(reader.chat.spent for reader in readers)} sent, {refused} calls refused"


async def subscriptions(bot: BotProcess) -> Load:
    """1,000 groups are due a reveal and a puzzle in one minute, with a 429 above 30 a second."""
    host, readers = await _warm_up(bot), _people(bot, 8)
    chats = [bot.sandbox.group(f"Group {number}", [host], [host]) for number in range(1_000)]
    story, rng = Library.load(None).quizzes["classics"].stories[1], Random(1)
    due = time.time() + 20
    with database(bot) as db:
        players.upsert(db, {reader.id: reader.name for reader in readers}, time.time())
        for chat in chats:
            chat.bot_status = "member"
            row = subscribed.Subscription(chat.id, None, False, "UTC", int(due % DAY // 60))
            asked = subscribed.add_round(db, row, "classics", story.variants[0], due - DAY)
            subscribed.save(db, replace(row, due_at=due, open_round=asked.id))
            for reader in readers:
                subscribed.seal(db, asked.id, reader.id, rng.choice(KEYPAD))
    await asyncio.sleep(due - time.time())
    bot.sandbox.server.limit_rate(30)
    yield None
    for chat in chats:
        await bot.sandbox.until(lambda chat=chat: chat.spent >= 2, 600)
    refused = sum(refusal.status == 429 for refusal in bot.sandbox.refusals)
    yield f"{sum(c.spent for c in chats)} sent in {time.time() - due:.0f} s, {refused} refused"


async def timeouts(bot: BotProcess) -> Load:
    """One person's query passes PostgreSQL's statement_timeout, here of 100 ms."""
    person = await _warm_up(bot)
    with database(bot) as db:
        db.exec_driver_sql(f"ALTER DATABASE {db.engine.url.database} SET statement_timeout = 100")
    await bot.stop()
    await bot.start()
    await _warm_up(bot)
    yield None
    with database(bot) as db:
        db.exec_driver_sql(
            "CREATE FUNCTION slow() RETURNS trigger LANGUAGE plpgsql"
            " AS 'BEGIN PERFORM pg_sleep(60); RETURN NEW; END';"
            " CREATE TRIGGER slow BEFORE INSERT ON players FOR EACH ROW"
            f" WHEN (NEW.id = {person.id}) EXECUTE FUNCTION slow()"
        )
    await _replied(person.chat, lambda: person.say("/play"))
    await asyncio.sleep(2)
    yield f"they were told: {person.chat.last.text[:40]}"


LOADS = {
    load.__name__: load
    for load in (
        exports,
        erasure,
        veteran,
        explanations,
        hung_charts,
        dying_charts,
        solves,
        leaderboards,
        dailies,
        subscriptions,
        timeouts,
    )
}


async def measure(load: Callable[[BotProcess], Load], kind: str) -> bool:
    with harness.new_database(kind) as url:
        async with harness.telegram(keep=5) as sandbox, harness.serving(sandbox, url) as bot:
            steps = load(bot)
            await anext(steps)
            async with bystanders.playing(bot) as worst:
                remark = await anext(steps)
    is_met = worst.wait <= LONGEST_WAIT and worst.megabytes < MOST_MEGABYTES
    figures = f"{worst.wait * 1000:6.0f} ms {worst.megabytes:5.0f} MB"
    return _report(load.__name__, kind, is_met, f"{figures}  {remark}")


async def frozen_database() -> bool:
    """SIGTERM, while a PostgreSQL server of this benchmark's own is frozen."""
    async with AsyncExitStack() as stack:
        disk = await stack.enter_async_context(machine.disk(small=False))
        cluster = await stack.enter_async_context(machine.cluster(disk.folder))
        sandbox = await stack.enter_async_context(harness.telegram())
        bot = await stack.enter_async_context(harness.serving(sandbox, cluster.url))
        person = await _warm_up(bot)
        server = psutil.Process(int((disk.folder / "data/postmaster.pid").read_text().split()[0]))
        for process in (server, *server.children()):
            process.send_signal(signal.SIGSTOP)
            stack.callback(process.send_signal, signal.SIGCONT)
        person.say("/play")
        await asyncio.sleep(1)
        start = time.perf_counter()
        code = await bot.stop()
        seconds = time.perf_counter() - start
    result = f"exit code {code}, {seconds:.1f} s after SIGTERM"
    return _report("frozen", "postgresql", seconds < STOP_SECONDS, result)


def _report(name: str, kind: str, is_met: bool, result: str) -> bool:
    print(f"  {name:15}{kind:11}{'ok' if is_met else 'MISSED':7}{result}", flush=True)
    return is_met


def _people(bot: BotProcess, number: int) -> list[Person]:
    return [bot.sandbox.person(f"Person {each}") for each in range(number)]


def _group(bot: BotProcess, host: Person) -> Group:
    group = bot.sandbox.group("Class", [host], [host])
    group.add_bot(host)
    return group


def _background(bot: BotProcess) -> list[psutil.Process]:
    return psutil.Process(bot.process.pid).children()


@contextmanager
def database(bot: BotProcess) -> Iterator[Connection]:
    with engines.engine(engines.parse(bot.settings["database_url"])).begin() as db:
        yield db


async def _replied(chat: Chat, action: Callable[[], object]) -> None:
    before = chat.spent
    action()
    await chat.sandbox.until(lambda: chat.spent > before, PATIENCE)


async def _until_outbox_is_empty(bot: BotProcess) -> None:
    query = bot.settings["database_url"], "SELECT id FROM outbox LIMIT 1"
    async with asyncio.timeout(PATIENCE):
        await bot.sandbox.until(lambda: not bot.sandbox.updates, PATIENCE)
        while await asyncio.to_thread(machine.rows, *query):  # noqa: ASYNC110
            await asyncio.sleep(0.33)


async def _warm_up(bot: BotProcess) -> Person:
    """Returns someone who has been sent a chart."""
    person = bot.sandbox.person("Solver")
    person.say(SOLVE.format(50, 1 + len(bot.sandbox.people) % 40))
    await bot.sandbox.until(lambda: any(m.photo for m in person.chat.messages), PATIENCE)
    return person


async def _with_most_uploads(bot: BotProcess) -> Person:
    teacher = bot.sandbox.person("Teacher")
    for number in range(20):
        await upload(teacher, f"week-{number}.yaml", long_quiz(number))
    return teacher


async def _erase(person: Person) -> str:
    start = time.perf_counter()
    person.tap("Erase everything")
    await person.chat.sandbox.until(lambda: "I hold nothing" in person.chat.last.text, PATIENCE)
    seconds = time.perf_counter() - start
    await asyncio.sleep(3)  # SQLite's file is purged afterwards.
    return f"erased in {seconds:.1f} s"


async def upload(teacher: Person, name: str, content: bytes) -> str:
    """Returns the text of the quiz's card."""
    chat, sent = teacher.chat, teacher.upload(name, content)
    await chat.sandbox.until(
        lambda: chat.last and chat.last.id > sent.id and "t.me/" in chat.last.text, 60
    )
    return chat.last.text


def link_in(card: str) -> str:
    return next(word for word in card.split() if word.startswith("https://t.me/"))


def long_quiz(number: int) -> bytes:
    test = "{prevalence: 2%, sensitivity: 90%, specificity: 85%, result: positive}"
    puzzles = (
        f"  - {{id: p{n}, story: {f'Story {n} of {number}. '.ljust(1_900, 'x')}, "
        f"question: How likely, test: {test}}}\n"
        for n in range(500)
    )
    return f"title: Week {number}\npuzzles:\n{''.join(puzzles)}".encode()


def _wide_quiz() -> str:
    def shares(percent: Callable[[int], float]) -> str:
        return "{" + ", ".join(f"h{n}: {percent(n)}%" for n in range(200)) + "}"

    clues = ", ".join(
        f"{{label: clue {clue}, given: {shares(lambda n, clue=clue: 1 + n * clue % 97)}}}"
        for clue in range(1, 11)
    )
    return (
        "title: Wide\npuzzles:\n  - {id: wide, story: Many suspects., question: How likely, "
        f"prior: {shares(lambda _: 0.5)}, evidence: [{clues}], ask: h1}}\n"
    )


async def main(names: Sequence[str], kinds: Sequence[str]) -> int:
    print(f"Targets: a bystander waits {LONGEST_WAIT} s at most, in under {MOST_MEGABYTES} MB.")
    results = []
    for name in names:
        for kind in kinds:
            if kind == "postgresql" or name not in ("timeouts", "frozen"):
                run = frozen_database() if name == "frozen" else measure(LOADS[name], kind)
                results.append(await run)
    return int(not all(results))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("loads", nargs="*", default=[*LOADS, "frozen"])
    parser.add_argument("--database", nargs=1, default=harness.database_kinds())
    options = parser.parse_args()
    sys.exit(uvloop.run(main(options.loads, options.database)))
