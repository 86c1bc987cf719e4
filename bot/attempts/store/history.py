"""What a player has met and how they did: for choosing puzzles and for their report."""

from collections.abc import Iterable
from typing import cast

from sqlalchemy import Connection, bindparam, func, literal_column, select, type_coerce
from sqlalchemy.schema import Column, Table
from sqlalchemy.types import Integer, Text

from bot.attempts.store import snapshots
from bot.attempts.store.attempts import Mode, attempts, c
from bot.core.calibration.answers import Result, Seen, StoredAnswer
from bot.core.calibration.rules import WINDOW, Case
from bot.core.inference import Problem
from bot.db import bulk
from bot.db.schema import Time, Upsert, metadata, personal
from bot.db.tables.players import player_column
from bot.quiz import encoding
from bot.quiz.moves import MoveKind

RECENT = 40

stories_seen = Table(
    "stories_seen",
    metadata,
    player_column(primary_key=True),
    Column("quiz", Text, primary_key=True),
    Column("puzzle", Text, primary_key=True),
    Column("times", Integer, nullable=False),
    Column("last_at", Time, nullable=False),
    sqlite_with_rowid=False,
    info=personal("player_id"),
)

_MARK_SEEN = Upsert(
    lambda insert: (row := insert(stories_seen)).on_conflict_do_update(
        index_elements=["player_id", "quiz", "puzzle"],
        set_={"times": stories_seen.c.times + literal_column("1"), "last_at": row.excluded.last_at},
    )
)
_SEEN = select(*stories_seen.c["quiz", "puzzle", "times", "last_at"]).where(
    stories_seen.c.player_id == bindparam("player")
)
_ANSWERED = (c.player_id == bindparam("player")) & c.answered_at.is_not(None)
_RECENT = (
    select(c.kind, c.points)
    .where(_ANSWERED, c.counted, ~c.held)
    .order_by(c.answered_at.desc())
    .limit(RECENT)
)
_COUNTED = (
    select(
        *(type_coerce(column, Text) for column in c["guess", "posterior", "base_rate"]),
        *c["log_ratio", "points", "kind"],
    )
    .where(_ANSWERED, c.counted, ~c.held)
    .order_by(c.answered_at.desc(), c.id.desc())
)
_CASES = (
    select(c.guess, c.log_ratio, snapshots.snapshots.c.body)
    .join_from(attempts, snapshots.snapshots, c.snapshot == snapshots.snapshots.c.digest)
    .where(_ANSWERED, c.counted, ~c.held, c.log_ratio.is_not(None))
    .order_by(c.answered_at.desc(), c.id.desc())
    .limit(WINDOW)
)
_CHOICES = (
    select(c.move, c.quiz, c.puzzle, c.chose_well)
    .where(_ANSWERED, c.counted, ~c.held, c.chose_well.is_not(None))
    .order_by(c.answered_at, c.id)
)
_ANY_ANSWER = select(c.id).where(_ANSWERED).limit(1)
_ANSWERED_STORY = _ANY_ANSWER.where(c.quiz == bindparam("quiz"), c.puzzle == bindparam("story"))
_LAST_IN_EACH_QUIZ = select(c.quiz, c.puzzle, c.position).where(
    c.id.in_(select(func.max(c.id)).where(_ANSWERED, c.mode == Mode.QUIZ).group_by(c.quiz))
)


def mark_seen(db: Connection, players: Iterable[int], quiz: str, puzzle: str, now: float) -> None:
    story = {"quiz": quiz, "puzzle": puzzle, "times": 1, "last_at": now}
    if rows := [{"player_id": player, **story} for player in sorted(players)]:
        bulk.insert(db, _MARK_SEEN.on(db), rows)


def seen(db: Connection, player: int) -> dict[tuple[str, str], Seen]:
    rows = db.execute(_SEEN, {"player": player}).all()
    return {(quiz, puzzle): Seen(times, last_at) for quiz, puzzle, times, last_at in rows}


def recent(db: Connection, player: int) -> list[Result]:
    return list(map(Result._make, db.execute(_RECENT, {"player": player}).all()))


def has_answered(db: Connection, player: int, quiz: str, story: str) -> bool:
    return db.scalar(_ANSWERED_STORY, {"player": player, "quiz": quiz, "story": story}) is not None


def counted(db: Connection, player: int, most: int | None = None) -> list[StoredAnswer]:
    """Their counted answers, oldest first. Parsing so many would hold up the database thread."""
    rows = db.execute(_COUNTED.limit(most), {"player": player}).all()
    return [cast(StoredAnswer, tuple(row)) for row in reversed(rows)]


def has_more_than(db: Connection, player: int, answers: int) -> bool:
    return db.scalar(_ANY_ANSWER.offset(answers), {"player": player}) is not None


def cases(db: Connection, player: int) -> list[Case]:
    """Their latest counted answers that could show a rule, oldest first."""
    found = []
    for guess, log_ratio, body in reversed(db.execute(_CASES, {"player": player}).all()):
        puzzle = encoding.decode(body)
        assert isinstance(puzzle.model, Problem), "nothing else has a likelihood ratio"
        found.append(Case(guess, puzzle.model, log_ratio, puzzle.title or puzzle.id, puzzle.id))
    return found


def choices(db: Connection, player: int) -> dict[MoveKind, list[bool]]:
    """Whether each of their counted choices was right, for each move."""
    found: dict[MoveKind, list[bool]] = {}
    met = set()
    for move, quiz, story, chose_well in db.execute(_CHOICES, {"player": player}).all():
        # New numbers do not change which number a story withholds.
        if move != MoveKind.MISSING or (quiz, story) not in met:
            found.setdefault(MoveKind(move), []).append(chose_well)
        met.add((quiz, story))
    return found


def last_in_each_quiz(db: Connection, player: int) -> dict[str, tuple[str, int]]:
    """The id and position of their latest answer in each quiz played in order."""
    rows = db.execute(_LAST_IN_EACH_QUIZ, {"player": player})
    return {quiz: (puzzle, position) for quiz, puzzle, position in rows}
