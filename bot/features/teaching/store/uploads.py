"""Teachers' quiz files: the source, and its puzzles ready to ask without parsing it again."""

import re
import secrets
from collections.abc import Collection, Mapping
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, delete, insert, select, update
from sqlalchemy.schema import Column, Index, Table
from sqlalchemy.types import Integer, Text

from bot.attempts.store.snapshots import snapshots
from bot.db.schema import IMPERSONAL, Id, Time, metadata, personal, reference
from bot.db.tables.players import player_column, players
from bot.features.teaching.store.records import StoredVersion, Upload
from bot.quiz.encoding import Content, StoredStory
from bot.quiz.nodes import folded

CODE = re.compile(r"[0-9a-f]{24}")
"""The secret in a link, to homework or to a game."""

uploads = Table(
    "uploads",
    metadata,
    Column("id", Id, primary_key=True),
    player_column("author_id"),
    Column("file_name", Text, nullable=False),
    Column("group_code", Text, nullable=False, unique=True),
    Column("title", Text, nullable=False),
    Column("description", Text),
    Column("length", Integer, nullable=False),
    Column("uploaded_at", Time, nullable=False),
    Column("source", Text, nullable=False, info={"file_named_by": "file_name"}),
    Column("version", Integer, nullable=False, server_default="1"),
    Index(None, "author_id"),
    sqlite_autoincrement=True,  # Answers are stored under the id, and outlive the upload.
    info=personal("author_id"),
)
stories = Table(
    "upload_stories",
    metadata,
    reference("upload_id", uploads.c.id, primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("puzzle", Text, nullable=False),
    Column("title", Text, nullable=False),
    Column("variants", Text, nullable=False),
    Column("added_at", Time),  # None unless a later file brought it.
    info=IMPERSONAL,
)


class Heading(NamedTuple):
    position: int
    """From 1."""
    puzzle: str
    title: str


COLUMNS = uploads.c[Upload._fields]
_OF_UPLOAD = stories.c.upload_id == bindparam("upload")
_HEADINGS = select(*stories.c[Heading._fields]).where(_OF_UPLOAD).order_by(stories.c.position)
_HEADINGS_BY = _HEADINGS.where(
    stories.c.added_at.is_(None) | (stories.c.added_at <= bindparam("by"))
)
_VARIANTS = select(stories.c.variants).where(_OF_UPLOAD, stories.c.position == bindparam("place"))


def new_code() -> str:
    return secrets.token_hex(12)


def get(db: Connection, id_: int) -> Upload | None:
    return _one(db, uploads.c.id == id_)


def with_group_code(db: Connection, code: str) -> Upload | None:
    return _one(db, uploads.c.group_code == code)


def by_author(db: Connection, author: int) -> list[Upload]:
    """Lists uploads, newest first. Locks the author, so two files cannot take the last place."""
    db.execute(select(players.c.id).where(players.c.id == author).with_for_update(key_share=True))
    query = select(*COLUMNS).where(uploads.c.author_id == author).order_by(uploads.c.id.desc())
    return list(map(Upload._make, db.execute(query)))


def add(db: Connection, author: int, file_name: str, content: Content, now: float) -> Upload:
    row = {"author_id": author, "file_name": file_name, "group_code": new_code()}
    added = db.execute(insert(uploads).returning(*COLUMNS), row | _row(content, now))
    return _with_stories(db, Upload._make(added.one()), content, {})


def replace(db: Connection, id_: int, content: Content, new: Collection[str], now: float) -> Upload:
    """Replaces an upload's puzzles. Those whose folded id is in `new` are dated today."""
    change = update(uploads).where(uploads.c.id == id_).values(_row(content, now))
    change = change.values(version=uploads.c.version + 1)
    upload = Upload._make(db.execute(change.returning(*COLUMNS)).one())
    removal = delete(stories).where(_OF_UPLOAD).returning(*stories.c["puzzle", "added_at"])
    dates = {folded(puzzle): at for puzzle, at in db.execute(removal, {"upload": id_})}
    return _with_stories(db, upload, content, dates | dict.fromkeys(new, now))


def rename(db: Connection, id_: int, file_name: str) -> None:
    db.execute(update(uploads).where(uploads.c.id == id_).values(file_name=file_name))


def remove(db: Connection, id_: int) -> None:
    db.execute(delete(uploads).where(uploads.c.id == id_))


def headings(db: Connection, upload: int, closes_at: float | None) -> list[Heading]:
    """Lists a class's puzzles: the quiz's, less any added after it closed, unless all were."""
    keys = {"upload": upload, "by": closes_at}
    in_time = db.execute(_HEADINGS_BY, keys).all() if closes_at else None
    return list(map(Heading._make, in_time or db.execute(_HEADINGS, keys).all()))


def variants(db: Connection, upload: int, position: int) -> list[str]:
    stored: str = db.execute(_VARIANTS, {"upload": upload, "place": position}).scalar_one()
    return stored.split("\n")


def source(db: Connection, upload: int) -> str:
    return str(db.execute(select(uploads.c.source).where(uploads.c.id == upload)).scalar_one())


def content(db: Connection, upload: Upload) -> Content:
    query = select(*stories.c[StoredStory._fields]).where(_OF_UPLOAD).order_by(stories.c.position)
    found = list(map(StoredStory._make, db.execute(query, {"upload": upload.id})))
    return Content(upload.title, upload.description, source(db, upload.id), found)


def stored_version(db: Connection, upload: Upload | None) -> StoredVersion | None:
    if not (upload and get(db, upload.id)):
        return None
    asked = select(*snapshots.c["digest", "body"]).where(snapshots.c.quiz == upload.quiz)
    bodies = {row.digest: row.body for row in db.execute(asked)}
    return StoredVersion(upload, content(db, upload), bodies)


def _one(db: Connection, condition: ColumnElement[bool]) -> Upload | None:
    """Finds an upload, and locks it against being replaced or removed while it is read."""
    row = db.execute(select(*COLUMNS).where(condition).with_for_update(read=True)).first()
    return Upload._make(row) if row else None


def _row(content: Content, now: float) -> dict[str, object]:
    words = {"title": content.title, "description": content.description, "source": content.source}
    return {**words, "length": len(content.stories), "uploaded_at": now}


def _with_stories(
    db: Connection, upload: Upload, content: Content, added_at: Mapping[str, float | None]
) -> Upload:
    rows = [
        {"upload_id": upload.id, "position": position, **story._asdict()}
        | {"added_at": added_at.get(folded(story.puzzle))}
        for position, story in enumerate(content.stories, 1)
    ]
    db.execute(insert(stories), rows)
    return upload
