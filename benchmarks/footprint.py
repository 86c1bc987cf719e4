"""Drawing speed and peak memory: `python -m benchmarks.footprint`."""

import asyncio
import json
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import cycle
from random import Random
from statistics import mean
from typing import NamedTuple

import psutil
import yaml

from benchmarks import harness, history, loads, sheets
from benchmarks.harness import BotProcess
from bot.core.calibration.answers import Answer, Kind
from bot.core.calibration.report import report
from bot.core.i18n import spoken_languages
from bot.core.scoring import KEYPAD
from bot.crowds import views as crowds
from bot.crowds.crowd import Crowd
from bot.features.solve.views.replies import answer
from bot.features.stats import views as stats
from bot.quiz import limits
from bot.quiz.library import Library, built_in_files
from bot.ui import charts, explain
from bot.ui.view import Picture
from tests.quiz.workbooks import xlsx

ROUNDS = 50
SOLVERS = 40
ANSWERS = 100


class Case(NamedTuple):
    name: str
    file_name: str
    versions: Sequence[bytes]
    """Each replaces the one before."""
    languages: Sequence[str] = ("en",)


def cases() -> list[Case]:
    usual = max((path.read_bytes() for path in built_in_files()), key=len)
    largest = [loads.long_quiz(1)]
    corrected = largest[0].replace(b"90%", b"80%")
    return [
        Case("the longest built-in quiz", "week.yaml", [usual]),
        Case("the same, with every language in use", "week.yaml", [usual], spoken_languages()),
        Case("a 500-row workbook", "week.xlsx", [xlsx(sheets.rows())]),
        Case("500 puzzles, mostly templates", "week.yaml", [_templates()]),
        Case("a 1 MB quiz", "week.yaml", largest),
        Case("a 1 MB quiz, then a corrected one", "week.yaml", [*largest, corrected]),
    ]


def _templates() -> bytes:
    """The built-in puzzles, repeated until the quiz is full."""
    files = (yaml.load(path.read_bytes(), yaml.CBaseLoader) for path in built_in_files())
    puzzles = cycle(each for file in files for each in file["puzzles"] if "compare" not in each)
    full = [next(puzzles) | {"id": f"p{number}"} for number in range(limits.PUZZLES)]
    return json.dumps({"title": "All", "puzzles": full}, ensure_ascii=False, indent=1).encode()


def pictures() -> Iterator[Picture]:
    """In each round: three built-in puzzles explained, a /solve, a /stats and a group's reveal."""
    rng = Random(1)
    stories = [story for quiz in Library.load(None).quizzes.values() for story in quiz.stories]
    rng.shuffle(stories)
    for story in stories[: 3 * ROUNDS]:
        yield explain.why(rng.choice(story.variants)).picture
    for number in range(1, ROUNDS + 1):
        yield answer(f"{number}% {rng.randint(60, 99)}% {rng.randint(1, 30)}%").views[0].picture
        yield stats.summary(report([_answer(rng) for _ in range(5 * number)]), {}).picture
        yield crowds.picture(Crowd(rng.choices(KEYPAD, k=3 * number)), rng.choice(KEYPAD))


def speed() -> None:
    seconds = defaultdict(list)
    charts.warm_up()
    for picture in filter(None, list(pictures())):
        start = time.process_time()
        charts.render(picture)
        seconds[picture.chart].append(time.process_time() - start)
    for chart, times in sorted(seconds.items()):
        print(f"{chart:12} {len(times):3} drawn, {mean(times) * 1000:5.1f} ms of CPU each")
    each = mean(taken for times in seconds.values() for taken in times)
    print(f"{1 / each:.0f} new pictures a second of CPU")


async def memory(kind: str, case: Case) -> None:
    """The peak while people ask for pictures and a teacher uploads, after a migration."""
    with harness.new_database(kind) as url:
        async with harness.telegram() as sandbox, harness.serving(sandbox, url) as bot:
            await _fit_a_profile(bot)
            peak, work = [], asyncio.create_task(_draw_and_upload(bot, case))
            while not work.done():
                with suppress(psutil.NoSuchProcess):
                    peak = max(peak, _sizes(bot), key=lambda sizes: sum(rss for rss, _ in sizes))
                await asyncio.sleep(0.02)
            await work
    resident, proportional = map(sum, zip(*peak, strict=True))
    parts = " + ".join(f"{rss:.0f}" for rss, _ in peak)
    print(f"{kind:10} {case.name:38} RSS {resident:.0f} MB ({parts}), PSS {proportional:.0f} MB")


async def _fit_a_profile(bot: BotProcess) -> None:
    player = bot.sandbox.person("Player", history.FIRST_ID)
    with loads.database(bot) as db:
        history.add_answers(db, player.id, ANSWERS)
    player.say("/stats")
    await bot.sandbox.until(lambda: player.chat.last and player.chat.last.photo, 60)


async def _draw_and_upload(bot: BotProcess, case: Case) -> None:
    sandbox = bot.sandbox
    people = [sandbox.person(f"Solver {number}") for number in range(SOLVERS)]
    for number, person in enumerate(people, 1):  # No picture is cached.
        person.language = case.languages[number % len(case.languages)]
        person.say(f"/solve tp={number} fp=89 fn=10 tn=811")
    teacher = sandbox.person("Teacher")
    for content in case.versions:
        await loads.upload(teacher, case.file_name, content)
    await sandbox.until(lambda: all(p.chat.last and p.chat.last.photo for p in people), 60)


def _sizes(bot: BotProcess) -> list[tuple[float, float]]:
    """Each process's resident megabytes, and on Linux the same with shared pages shared out."""
    parent = psutil.Process(bot.process.pid)
    sizes = (process.memory_full_info() for process in (parent, *parent.children(recursive=True)))
    return [(size.rss / 1e6, getattr(size, "pss", size.rss) / 1e6) for size in sizes]


def _answer(rng: Random) -> Answer:
    posterior = rng.random()
    return Answer(
        guess=float(rng.choice(KEYPAD)),
        posterior=posterior,
        base_rate=rng.random(),
        log_ratio=rng.uniform(-4, 4),
        points=rng.randrange(101),
        kind=rng.choice(list(Kind)),
    )


if __name__ == "__main__":
    speed()
    for kind in harness.database_kinds():
        for case in cases():
            asyncio.run(memory(kind, case))
