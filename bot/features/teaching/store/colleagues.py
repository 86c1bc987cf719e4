"""Quizzes that their authors let colleagues run.

A colleague has a copy among their own uploads, so their links, classes and marks are theirs alone.
"""

from typing import NamedTuple

from sqlalchemy import Column, Connection, ForeignKey, Index, Table, delete, insert, select, update
from sqlalchemy.types import BigInteger, Text

from bot.db.schema import Upsert, metadata, personal, reference
from bot.db.tables.players import player_column, players
from bot.features.teaching.store import uploads
from bot.features.teaching.store.records import Upload

_UPLOAD_ID = uploads.uploads.c.id
invitations = Table(
    "invitations",
    metadata,
    reference("upload_id", _UPLOAD_ID, primary_key=True),
    player_column("author_id"),
    Column("code", Text, nullable=False, unique=True),
    Index(None, "author_id"),
    info=personal("author_id"),
)
copies = Table(
    "shared_copies",
    metadata,
    reference("upload_id", _UPLOAD_ID, primary_key=True),
    player_column("colleague_id"),
    Column("original_id", BigInteger, ForeignKey(_UPLOAD_ID, ondelete="SET NULL"), index=True),
    Index(None, "colleague_id"),
    info=personal("colleague_id"),
)
c = copies.c


class Copy(NamedTuple):
    upload_id: int
    colleague_id: int
    original_id: int | None
    """None once its author has stopped sharing it."""


def invite(db: Connection, upload: Upload) -> str:
    """The code in an upload's link for colleagues, which is made if it has none."""
    row = {"upload_id": upload.id, "author_id": upload.author_id, "code": uploads.new_code()}
    db.execute(Upsert.ignoring(invitations).on(db), row)
    code = select(invitations.c.code).where(invitations.c.upload_id == upload.id)
    return str(db.execute(code).scalar_one())


def invited_to(db: Connection, code: str) -> Upload | None:
    found = select(invitations.c.upload_id).where(invitations.c.code == code)
    id_ = db.scalar(found.with_for_update(read=True))
    return uploads.get(db, id_) if id_ else None


def revoke(db: Connection, original: int) -> None:
    """Ends the link, and cuts every copy off from the original."""
    db.execute(delete(invitations).where(invitations.c.upload_id == original))
    db.execute(update(copies).where(c.original_id == original).values(original_id=None))


def add(db: Connection, copy: Copy) -> None:
    db.execute(insert(copies), copy._asdict())


def get(db: Connection, upload: int) -> Copy | None:
    """None if the upload is its owner's own work."""
    return next(iter(matching(db, upload_id=upload)), None)


def matching(db: Connection, **columns: int) -> list[Copy]:
    return list(map(Copy._make, db.execute(select(copies).filter_by(**columns))))


def names(db: Connection, original: int) -> list[str]:
    """The names of those who may run it."""
    named = select(players.c.name).join(copies).where(c.original_id == original)
    return list(db.scalars(named.order_by(players.c.name)))


def written_by(db: Connection, teacher: int) -> list[Upload]:
    """Lists a teacher's uploads, less those that colleagues shared."""
    shared = {copy.upload_id for copy in matching(db, colleague_id=teacher)}
    return [each for each in uploads.by_author(db, teacher) if each.id not in shared]


def runnable_by(db: Connection, teacher: int) -> list[Upload]:
    """Lists the uploads that a teacher may start or assign, newest first."""
    ended = {each.upload_id for each in matching(db, colleague_id=teacher) if not each.original_id}
    return [each for each in uploads.by_author(db, teacher) if each.id not in ended]


def is_withdrawn(db: Connection, upload: int) -> bool:
    """Whether it is a copy that is no longer shared, and is kept only for the work already set."""
    copy = get(db, upload)
    return bool(copy and not copy.original_id)
