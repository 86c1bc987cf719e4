"""How long a large class takes to report on and to delete, and what that costs others.

`python -m benchmarks.gradebook [--database KIND]`
"""

import argparse
import sys
import time
from random import Random

import uvloop
from sqlalchemy import Connection, func, insert, select

from benchmarks import harness, loads
from benchmarks.harness import BotProcess
from bot.attempts import service as asking
from bot.attempts.store.attempts import attempts
from bot.core.scoring import KEYPAD
from bot.db.tables import players
from bot.features.teaching.service import classes
from bot.features.teaching.store import assignments
from bot.features.teaching.store.enrolments import links
from bot.features.teaching.store.members import members
from bot.features.teaching.views.classes import DeleteClass
from bot.features.teaching.views.marks import SendGradebook
from bot.quiz.library import Library
from bot.quiz.model import Quiz
from bot.sandbox import Person

STUDENTS, ASSIGNMENTS, PUZZLES = 2_000, 15, 5
VARIANTS = 10
"""Of each puzzle that has them, so that students have different numbers."""
MOST_SECONDS = 5.0

_timings: list[float] = []


async def gradebook(bot: BotProcess) -> loads.Load:
    """From the tap until both files have arrived, with the upload process yet to start."""
    teacher, class_id = await _large_class(bot)
    yield None
    start = time.perf_counter()
    teacher.forge(SendGradebook(class_id).pack(), teacher.chat.last)
    await bot.sandbox.until(lambda: bot.sandbox.calls["sendDocument"] == 2, loads.PATIENCE)
    _timings.append(time.perf_counter() - start)
    yield f"{STUDENTS * ASSIGNMENTS * PUZZLES:,} answers in {_timings[-1]:.1f} s"


async def deletion(bot: BotProcess) -> loads.Load:
    """From the tap that confirms until the teacher is shown their other classes."""
    teacher, class_id = await _large_class(bot)
    yield None
    start, question = time.perf_counter(), teacher.chat.last
    teacher.forge(DeleteClass(class_id, int(time.time())).pack(), question)
    await bot.sandbox.until(lambda: teacher.chat.last is not question, loads.PATIENCE)
    yield f"deleted in {time.perf_counter() - start:.1f} s"


async def _large_class(bot: BotProcess) -> tuple[Person, int]:
    teacher = bot.sandbox.person("Teacher")
    teacher.say("/help")
    await bot.sandbox.until(lambda: teacher.chat.last, loads.PATIENCE)
    with loads.database(bot) as db:
        return teacher, _fill(db, teacher.id)


def _fill(db: Connection, teacher: int) -> int:
    rng, now, ids = Random(1), time.time(), range(1, STUDENTS + 1)
    stories = [each for quiz in Library.load().quizzes.values() for each in quiz.stories]
    class_ = classes.create(db, teacher, "Large", now)
    players.upsert(db, {id_: f"Student {id_}" for id_ in ids}, now)
    joined = [{"player_id": id_, "student_id": f"{id_:06}", "joined_at": now} for id_ in ids]
    db.execute(insert(members).values(class_id=class_.id), joined)
    for week in range(ASSIGNMENTS):
        quiz = Quiz(f"week-{week}", f"Week {week}", tuple(stories[week::ASSIGNMENTS][:PUZZLES]))
        assignment = classes.draft(db, class_, quiz, now)
        assignments.save(db, assignment._replace(is_draft=False), None)
        before = db.scalar(select(func.max(attempts.c.id))) or 0
        for story in quiz.stories:
            for start in range(VARIANTS):
                guesses = {id_: rng.choice(KEYPAD) for id_ in ids[start::VARIANTS]}
                asking.record_round(db, quiz.name, rng.choice(story.variants), guesses, now)
        answered = select(attempts.c.id, assignment.id, attempts.c.player_id)
        db.execute(insert(links).from_select(links.c, answered.where(attempts.c.id > before)))
    return class_.id


async def main(kinds: list[str]) -> int:
    print(f"Targets: {MOST_SECONDS} s, while a bystander waits {loads.LONGEST_WAIT} s at most.")
    results = [await loads.measure(load, kind) for load in (gradebook, deletion) for kind in kinds]
    return int(not all(results) or max(_timings) > MOST_SECONDS)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", nargs=1, default=harness.database_kinds())
    sys.exit(uvloop.run(main(parser.parse_args().database)))
