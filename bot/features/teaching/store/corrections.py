"""An upload's outdated snapshots, and the homework that was set from them."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from sqlalchemy import Column, Connection, Table, bindparam, delete, func, insert, select
from sqlalchemy.types import Boolean, Text

from bot.attempts.store.attempts import attempts
from bot.db.schema import IMPERSONAL, metadata, reference
from bot.db.tables.players import players
from bot.features.teaching.store.assignments import Assignment
from bot.features.teaching.store.enrolments import links
from bot.features.teaching.store.members import members
from bot.features.teaching.store.records import Correction
from bot.features.teaching.store.uploads import uploads

corrections = Table(
    "corrections",
    metadata,
    reference("upload_id", uploads.c.id, primary_key=True),
    Column("snapshot", Text, primary_key=True),
    Column("title", Text, nullable=False),
    Column("reworded", Boolean, nullable=False),
    Column("corrected", Text),
    info=IMPERSONAL,
)
c, _a = corrections.c, attempts.c


class OutdatedAttempt(NamedTuple):
    id: int
    guess: Fraction | None
    reworded: bool
    corrected: str | None


class AffectedStudent(NamedTuple):
    name: str
    answers: int
    """How many of their answers are to outdated puzzles."""
    correctable: int
    """How many of those can be re-marked."""
    reworded: int
    """How many are to a story that now reads differently."""


_OUTDATED = (
    select()
    .select_from(links.join(attempts).join(corrections, c.snapshot == _a.snapshot))
    .where(links.c.assignment_id == bindparam("assignment"), c.upload_id == bindparam("upload"))
)
_OF_STUDENT = _OUTDATED.add_columns(_a.id, _a.guess, c.reworded, c.corrected).where(
    links.c.player_id == bindparam("player")
)
_REMOVED = select(members.c.player_id).where(
    members.c.class_id == bindparam("class"), members.c.is_removed
)
_ANSWERED = _OUTDATED.where(_a.answered_at.is_not(None), links.c.player_id.not_in(_REMOVED))
_STUDENTS = (
    _ANSWERED.add_columns(
        players.c.name, func.count(), func.count(c.corrected), func.count().filter(c.reworded)
    )
    .join(players, players.c.id == links.c.player_id)
    .group_by(players.c.id)
    .order_by(players.c.name)
)
_TITLES = _ANSWERED.add_columns(c.title).distinct().order_by(c.title)
_ANY_OF_UPLOAD = select(c.snapshot).where(c.upload_id == bindparam("upload")).limit(1)
_ANY_ANSWERED = _ANSWERED.add_columns(_a.id).limit(1)


def replace(db: Connection, upload: int, found: Sequence[Correction]) -> None:
    db.execute(delete(corrections).where(c.upload_id == upload))
    if found:
        db.execute(insert(corrections), [{"upload_id": upload, **each._asdict()} for each in found])


def of_student(db: Connection, assignment: Assignment, player: int) -> list[OutdatedAttempt]:
    rows = db.execute(_OF_STUDENT, {**_keys(assignment), "player": player})
    return list(map(OutdatedAttempt._make, rows))


def affect_marks(db: Connection, assignment: Assignment) -> bool:
    """Most quizzes have no correction, so their class's answers are not searched for one."""
    keys = _keys(assignment)
    return all(db.execute(query, keys).first() for query in (_ANY_OF_UPLOAD, _ANY_ANSWERED))


def students(db: Connection, assignment: Assignment) -> list[AffectedStudent]:
    return list(map(AffectedStudent._make, db.execute(_STUDENTS, _keys(assignment)).all()))


def titles(db: Connection, assignment: Assignment) -> list[str]:
    """The outdated puzzles that anyone in the class has answered."""
    return list(db.scalars(_TITLES, _keys(assignment)))


def _keys(assignment: Assignment) -> dict[str, int | None]:
    upload = assignment.upload.id if assignment.upload else None
    return {"assignment": assignment.id, "class": assignment.class_id, "upload": upload}
