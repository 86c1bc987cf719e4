"""A quiz set for a class, with its own link and settings. The quiz is an upload or is built in."""

from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, bindparam, delete, false, func, insert, select, update
from sqlalchemy.schema import Column, ForeignKey, Index, Table, UniqueConstraint
from sqlalchemy.types import JSON, BigInteger, Boolean, Integer, Text

from bot.db.schema import Id, Time, metadata, personal, reference
from bot.db.tables.players import player_column
from bot.features.teaching.store import classes, members, uploads
from bot.features.teaching.store.classes import Class
from bot.features.teaching.store.records import Upload
from bot.features.teaching.store.uploads import Heading
from bot.quiz.model import Quiz
from bot.quiz.translation.display import quiz_title

AT_ONCE = 0.0
"""A `due_at` that has passed, whatever the clock says."""

assignments = Table(
    "assignments",
    metadata,
    Column("id", Id, primary_key=True),
    reference("class_id", classes.c.id),
    Column("upload_id", BigInteger, ForeignKey(uploads.uploads.c.id, ondelete="CASCADE")),
    # A built-in quiz's name, title and puzzles as assigned, so that no release changes a total.
    Column("built_in", Text),
    Column("built_in_title", Text),
    Column("built_in_puzzles", JSON),
    player_column("author_id"),
    Column("number", Integer, nullable=False),
    Column("code", Text, nullable=False, unique=True),
    Column("holds", Boolean, nullable=False),
    Column("closes_at", Time),
    Column("remind_at", Time),
    *(
        Column(name, Boolean, nullable=False, server_default=false())
        for name in ("is_draft", "reminded", "closed", "reported")
    ),
    Column("erasures", Integer, nullable=False, server_default="0"),
    Column("created_at", Time, nullable=False),
    Column("due_at", Time, index=True),  # When the timer next has work here.
    Column("remedy", Text),
    UniqueConstraint("upload_id", "number"),
    Index(None, "author_id"),
    Index(None, "class_id"),
    sqlite_autoincrement=True,
    info=personal("author_id"),
)
c = assignments.c


class Remedy(StrEnum):
    """What becomes of marks that were given before a puzzle was corrected."""

    REMARK = "remark"
    REDO = "redo"
    KEEP = "keep"


class Assignment(NamedTuple):
    upload: Upload | None
    """None for a built-in quiz."""
    teacher_id: int
    class_name: str | None
    """None for the class of a single quiz's link."""
    asks_id: bool
    """A setting of the whole class."""
    original_title: str
    id: int
    class_id: int
    built_in: str | None
    number: int
    """Which of the upload's assignments it is, from 1."""
    code: str
    erasures: int
    """How many students took part and then erased their data."""
    created_at: float
    is_draft: bool
    """Its teacher is still choosing its settings, and no student knows of it."""
    holds: bool
    """Students see no answers until it closes."""
    closes_at: float | None
    remind_at: float | None
    reminded: bool
    closed: bool
    """Set once every guess made before `closes_at` is in."""
    reported: bool
    """Its teacher has been sent the report of this closing."""
    remedy: str | None
    """A `Remedy`, once its author has decided on the latest correction."""

    @property
    def title(self) -> str:
        return self.original_title if self.upload else quiz_title(self.original_title)

    @property
    def quiz(self) -> str:
        """The name under which its attempts are stored."""
        return self.upload.quiz if self.upload else str(self.built_in)

    @property
    def withholds(self) -> bool:
        return self.holds and not self.closed

    def is_over(self, now: float) -> bool:
        return self.closed or (self.closes_at is not None and now >= self.closes_at)


_OWN_FIELDS = Assignment._fields[Assignment._fields.index("id") :]
_SETTINGS = Assignment._fields[Assignment._fields.index("created_at") :]
_SELECT = select(
    *uploads.COLUMNS,
    *classes.c["teacher_id", "name", "asks_id"],
    func.coalesce(uploads.uploads.c.title, c.built_in_title),
    *c[_OWN_FIELDS],
).select_from(
    assignments.join(classes.classes).outerjoin(
        uploads.uploads, c.upload_id == uploads.uploads.c.id
    )
)
LOCKED = _SELECT.with_for_update(read=True, of=assignments)
"""Selects rows for `from_row`, locked so that nobody can close or remove them."""

_SET = _SELECT.where(~c.is_draft)
_GET = LOCKED.where(c.id == bindparam("id"))
_WITH_CODE = LOCKED.where(c.code == bindparam("code"), ~c.is_draft)
_DUE = (
    _SELECT.where(c.due_at <= bindparam("until"))
    .order_by(func.random())  # So that a large class holds up no other.
    .limit(bindparam("most"))
    .with_for_update(skip_locked=True, of=assignments)
)
_OPEN_TO = (
    _SET.join(members.members, members.c.class_id == c.class_id)
    .where(members.c.player_id == bindparam("player"), members.HAS_JOINED, ~c.closed)
    .order_by(c.closes_at.nulls_last(), c.created_at.desc())
    .limit(bindparam("most"))
)
_BUILT_IN_PUZZLES = select(c.built_in_puzzles).where(c.id == bindparam("id"))


def from_row(row: Row[*tuple[Any, ...]]) -> Assignment:
    split = len(Upload._fields)
    return Assignment(Upload._make(row[:split]) if row[0] else None, *row[split:])


def get(db: Connection, id_: int) -> Assignment | None:
    row = db.execute(_GET, {"id": id_}).first()
    return from_row(row) if row else None


def with_code(db: Connection, code: str) -> Assignment | None:
    row = db.execute(_WITH_CODE, {"code": code}).first()
    return from_row(row) if row else None


def of_upload(db: Connection, upload: int) -> list[Assignment]:
    """Lists an upload's assignments, oldest first. It always has one."""
    return list(map(from_row, db.execute(_SET.where(c.upload_id == upload).order_by(c.number))))


def of_class(db: Connection, class_id: int) -> list[Assignment]:
    """Lists a class's assignments, oldest first."""
    query = _SET.where(c.class_id == class_id).order_by(c.created_at, c.id)
    return list(map(from_row, db.execute(query)))


def open_to(db: Connection, player: int, most: int) -> list[Assignment]:
    """Lists the open assignments of a player's classes, the first to close first."""
    return list(map(from_row, db.execute(_OPEN_TO, {"player": player, "most": most})))


def latest(db: Connection, upload: int) -> Assignment:
    return of_upload(db, upload)[-1]


def due(db: Connection, until: float, most: int) -> list[Assignment]:
    return list(map(from_row, db.execute(_DUE, {"until": until, "most": most})))


def headings(db: Connection, assignment: Assignment) -> list[Heading]:
    if assignment.upload:
        return uploads.headings(db, assignment.upload.id, assignment.closes_at)
    stored = db.execute(_BUILT_IN_PUZZLES, {"id": assignment.id}).scalar_one()
    return [Heading(position, *each) for position, each in enumerate(stored, 1)]


def add(db: Connection, upload: Upload, now: float, after: Assignment | None = None) -> None:
    """Adds a link with a class of its own, and the switches of the one before."""
    asks_id, holds = (after.asks_id, after.holds) if after else (False, False)
    class_id = classes.add(db, upload.author_id, now, upload_id=upload.id, asks_id=asks_id)
    _add(db, upload, now, class_id=class_id, author_id=upload.author_id, holds=holds)


def add_draft(db: Connection, class_: Class, quiz: Upload | Quiz, now: float, holds: bool) -> int:
    """Adds a draft, in place of any that the class has, and returns its id."""
    db.execute(delete(assignments).where(c.class_id == class_.id, c.is_draft))
    owners = {"class_id": class_.id, "author_id": class_.teacher_id}
    return _add(db, quiz, now, **owners, holds=holds, is_draft=True)


def save(db: Connection, changed: Assignment, due_at: float | None = AT_ONCE) -> Assignment:
    """Saves a locked assignment. It wakes the timer by default: a change may free held answers."""
    values = {name: getattr(changed, name) for name in _SETTINGS}
    db.execute(update(assignments).where(c.id == changed.id).values(**values, due_at=due_at))
    return changed


def wake(db: Connection, id_: int, **values: object) -> None:
    """Wakes the timer, changing only these columns, so it needs no earlier lock."""
    db.execute(update(assignments).where(c.id == id_).values(**values, due_at=AT_ONCE))


def renew_code(db: Connection, id_: int) -> None:
    db.execute(update(assignments).where(c.id == id_).values(code=uploads.new_code()))


def remove(db: Connection, id_: int) -> None:
    db.execute(delete(assignments).where(c.id == id_))


def _add(db: Connection, quiz: Upload | Quiz, now: float, **row: object) -> int:
    if isinstance(quiz, Quiz):
        puzzles = [(each.id, each.variants[0].title or each.id) for each in quiz.stories]
        row |= {"built_in": quiz.name, "built_in_title": quiz.title, "built_in_puzzles": puzzles}
        row["number"] = 1
    else:
        last = db.scalar(select(func.max(c.number)).where(c.upload_id == quiz.id))
        row |= {"upload_id": quiz.id, "number": (last or 0) + 1}
    adding = insert(assignments).values(**row, code=uploads.new_code(), created_at=now)
    return int(db.execute(adding.returning(c.id)).scalar_one())
