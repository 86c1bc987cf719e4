"""Who has opened an assignment's link, and which of their attempts belong to it."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, exists, false, func, insert, select, update
from sqlalchemy.schema import Column, ForeignKey, Index, Table
from sqlalchemy.types import Boolean, Integer

from bot.attempts.store.attempts import attempts
from bot.db.schema import Id, Upsert, metadata, personal, reference
from bot.db.stepwise import Rows
from bot.db.tables.players import player_column
from bot.features.teaching.store import assignments, members
from bot.features.teaching.store.assignments import Assignment

enrolments = Table(
    "enrolments",
    metadata,
    reference("assignment_id", assignments.c.id, primary_key=True),
    player_column(primary_key=True),
    # Opening a link shows the author nothing: a student has yet to be told that they are seen.
    Column("taking_part", Boolean, nullable=False, server_default=false()),
    Column("waiting", Boolean, nullable=False, server_default=false()),  # For held answers.
    Column("notices", Integer, nullable=False, server_default="0"),
    Index(None, "player_id"),
    info=personal("player_id"),
)
links = Table(
    "homework_attempts",
    metadata,
    Column(
        "attempt_id",
        Id,
        ForeignKey(attempts.c.id, ondelete="CASCADE"),
        primary_key=True,
        autoincrement=False,
    ),
    reference("assignment_id", assignments.c.id),
    player_column(),
    Index(None, "assignment_id", "player_id"),
    Index(None, "player_id"),
    info=personal("player_id"),
)
_e, _a = enrolments.c, attempts.c


class Enrolment(NamedTuple):
    player_id: int
    student_id: str | None = None
    taking_part: bool = False
    waiting: bool = False
    notices: int = 0
    wants_notices: bool = False
    is_removed: bool = False


class Submission(NamedTuple):
    """One puzzle put to one student. `guess` is None while it is open."""

    id: int
    puzzle: str
    held: bool
    guess: Fraction | None
    posterior: Fraction
    points: int


_IN_CLASS = _e.assignment_id == bindparam("assignment")
_IS_STUDENT = _IN_CLASS & (_e.player_id == bindparam("player"))
_CLASS_WORK = links.c.assignment_id == bindparam("assignment")
_OWN_WORK = _CLASS_WORK & (links.c.player_id == bindparam("player"))

_ENROL = Upsert.ignoring(enrolments)
_ENROLMENTS = (
    select(*((_e if name in _e else members.c)[name] for name in Enrolment._fields))
    .join_from(enrolments, assignments.assignments)
    .join(members.members, members.c.class_id == assignments.c.class_id)
    .where(members.c.player_id == _e.player_id)
)
OF_ASSIGNMENT = _ENROLMENTS.where(_IN_CLASS)
"""Selects the fields of `Enrolment` for everyone in the `assignment`."""
_ENROLMENT = _ENROLMENTS.where(_IS_STUDENT)
_UPDATE = update(enrolments).where(_IS_STUDENT)
_ADD_LINK = insert(links)
_WORK = select(*_a[Submission._fields]).join_from(links, attempts).where(_OWN_WORK).order_by(_a.id)
_LINKED = select(links.c.assignment_id).where(links.c.attempt_id == bindparam("attempt"))
_ASSIGNMENT_OF = assignments.LOCKED.where(assignments.c.id == _LINKED.scalar_subquery())
_OWN_ATTEMPTS = select(links.c.attempt_id).where(_OWN_WORK)
_RELEASE = update(attempts).where(_a.id.in_(_OWN_ATTEMPTS)).values(held=False)


def enrol(db: Connection, assignment: Assignment, player: int) -> Enrolment:
    members.add(db, assignment.class_id, player)
    db.execute(_ENROL.on(db), {"assignment_id": assignment.id, "player_id": player})
    return Enrolment._make(db.execute(_ENROLMENT, _student(assignment.id, player)).one())


def enrolment(db: Connection, assignment: int, player: int) -> Enrolment | None:
    row = db.execute(_ENROLMENT, _student(assignment, player)).first()
    return Enrolment._make(row) if row else None


def change(db: Connection, assignment: int, player: int, **values: object) -> None:
    db.execute(_UPDATE, _student(assignment, player) | values)


def link(db: Connection, assignment: int, player: int, attempt: int) -> None:
    db.execute(_ADD_LINK, {"assignment_id": assignment, "player_id": player, "attempt_id": attempt})


def assignment_of(db: Connection, attempt: int) -> Assignment | None:
    row = db.execute(_ASSIGNMENT_OF, {"attempt": attempt}).first()
    return assignments.from_row(row) if row else None


def work(db: Connection, assignment: int, player: int) -> list[Submission]:
    rows = db.execute(_WORK, _student(assignment, player)).all()
    return list(map(Submission._make, rows))


def withdraw(db: Connection, attempt: int) -> None:
    """Takes an attempt out of its homework and its player's stats. It stays in their export."""
    db.execute(delete(links).where(links.c.attempt_id == attempt))
    db.execute(update(attempts).where(_a.id == attempt).values(counted=False))


def waiting_in(db: Connection, work: Iterable[Assignment]) -> list[int]:
    """The students whose answers are held in any of these assignments."""
    query = select(_e.player_id).where(_e.assignment_id.in_([each.id for each in work]), _e.waiting)
    return list(db.scalars(query.distinct()))


def records(**which: int) -> list[Rows]:
    """The students' rows in the assignments with these column values, but for those in waiting."""
    work = select(assignments.c.id).filter_by(**which)
    return [
        Rows(links, links.c.assignment_id.in_(work)),
        Rows(enrolments, _e.assignment_id.in_(work) & ~_e.waiting),
    ]


def is_started(db: Connection, upload: int) -> bool:
    """Whether any student has been asked one of the upload's puzzles as homework."""
    classes = select(assignments.c.id).where(assignments.c.upload_id == upload)
    return bool(db.scalar(select(exists().where(links.c.assignment_id.in_(classes)))))


def hold_open_puzzles(db: Connection, assignment: int) -> None:
    """Holds the puzzles already open, since a move may be marked before its guess is in."""
    theirs = select(links.c.attempt_id).where(_CLASS_WORK)
    holding = update(attempts).where(_a.id.in_(theirs), _a.answered_at.is_(None)).values(held=True)
    db.execute(holding, {"assignment": assignment})


def release(db: Connection, assignment: int, player: int) -> None:
    db.execute(_RELEASE, _student(assignment, player))
    change(db, assignment, player, waiting=False)


def head_count(db: Connection, assignment: int) -> int:
    listed = OF_ASSIGNMENT.where(_e.taking_part, ~members.c.is_removed)
    query = listed.with_only_columns(func.count())
    return int(db.execute(query, {"assignment": assignment}).scalar_one())


def _student(assignment: int, player: int) -> dict[str, object]:
    return {"assignment": assignment, "player": player}
