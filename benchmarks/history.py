"""A database with a past: many players, and a few with long records."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

from sqlalchemy import Connection, insert, select

from benchmarks import harness
from bot.attempts import service as asking
from bot.attempts.store.attempts import Mode, attempts
from bot.attempts.store.history import stories_seen
from bot.core.scoring import KEYPAD
from bot.db import engines, migrations
from bot.db.tables import players
from bot.quiz.library import Library

FIRST_ID = 2**33
PEOPLE, ANSWERS = 100_000, 1_000_000
VETERANS = {1: 0, 2: 1_000, 3: 10_000}
"""A player's id, and how many answers they have, scattered among everyone else's."""
SAMPLES = 3_000
YEAR = 365 * 86_400


@contextmanager
def full_database(kind: str) -> Iterator[str]:
    with harness.new_database(kind) as url:
        engine = engines.engine(engines.parse(url))
        with engine.begin() as db:
            _fill(db)
        if kind == "postgresql":  # As it would have done over the year, and not while being timed.
            with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as db:
                db.exec_driver_sql("VACUUM ANALYZE")
                db.exec_driver_sql("CHECKPOINT")
        os.sync()
        yield url


def _fill(db: Connection) -> None:
    rng, ids = Random(1), range(FIRST_ID, FIRST_ID + PEOPLE)
    owners = [id_ for id_, count in VETERANS.items() for _ in range(count)]
    owners += rng.choices(ids, k=ANSWERS - len(owners))
    rng.shuffle(owners)
    start, seen = time.time() - YEAR, set()
    migrations.upgrade(db)
    players.upsert(db, dict.fromkeys([*ids, *VETERANS], "Player"), start)
    samples = _real_rows(db, rng, SAMPLES)
    for first in range(0, ANSWERS, 20_000):
        rows = [
            rng.choice(samples) | {"player_id": owner, "answered_at": start + n * YEAR / ANSWERS}
            for n, owner in enumerate(owners[first : first + 20_000], first)
        ]
        db.execute(insert(attempts), rows)
        met = {(row["player_id"], row["quiz"], row["puzzle"]) for row in rows} - seen
        seen |= met
        stories = [dict(zip(stories_seen.c.keys(), (*key, 1, start), strict=True)) for key in met]
        db.execute(insert(stories_seen), stories)


def add_answers(db: Connection, player: int, count: int) -> None:
    """Gives a record to one player, in a database with no other."""
    players.upsert(db, {FIRST_ID: "Player"}, 0)
    rng = Random(1)
    rows = rng.choices(_real_rows(db, rng, min(count, SAMPLES)), k=count)
    db.execute(insert(attempts), [row | {"player_id": player} for row in rows])


def copy_answers(db: Connection, times: int) -> None:
    """Makes everyone's record that many times as long, with copies dated a year earlier."""
    columns = [column for column in attempts.c if column.name != "id"]
    answered = db.execute(select(*columns).where(attempts.c.answered_at.is_not(None))).mappings()
    copies = [dict(row) | {"answered_at": row["answered_at"] - YEAR} for row in answered]
    db.execute(insert(attempts), copies * (times - 1))


def _real_rows(db: Connection, rng: Random, count: int) -> list[dict[str, object]]:
    """Rows as play makes them, to copy."""
    quizzes = list(Library.load(None).quizzes.values())
    for _ in range(count):
        quiz = rng.choice(quizzes)
        puzzle = rng.choice(rng.choice(quiz.stories).variants)
        attempt = asking.ask(db, FIRST_ID, Mode.ADAPTIVE, quiz.name, puzzle, 0, place=(5, 5))
        while attempt.answered_at is None:
            if attempt.awaits_choice:
                asking.choose(db, attempt, rng.randrange(2), 1)
            else:
                asking.guess(db, attempt, rng.choice(KEYPAD), 1)
    columns = [column for column in attempts.c if column.name != "id"]
    rows = [dict(row) | {"counted": True} for row in db.execute(select(*columns)).mappings()]
    db.execute(attempts.delete())
    db.execute(stories_seen.delete())
    return rows
