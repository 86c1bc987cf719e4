"""Puzzles that teachers are writing or changing in the chat."""

from sqlalchemy import Column, Connection, ForeignKey, Index, Table, delete, insert, select, update
from sqlalchemy.types import JSON, BigInteger, Text

from bot.db.schema import Id, metadata, personal
from bot.db.tables.players import player_column
from bot.features.teaching.store.records import Draft
from bot.features.teaching.store.uploads import uploads

drafts = Table(
    "drafts",
    metadata,
    Column("id", Id, primary_key=True),
    player_column("author_id"),
    Column("upload_id", BigInteger, ForeignKey(uploads.c.id, ondelete="CASCADE")),
    Column("puzzle", Text),
    Column("saved", JSON, nullable=False),
    Column("changes", JSON, nullable=False),
    Index(None, "author_id"),
    Index(None, "upload_id"),
    sqlite_autoincrement=True,  # So that an old button never names a later draft.
    info=personal("author_id"),
)
c = drafts.c


def add(db: Connection, author: int, upload: int | None, puzzle: str | None) -> Draft:
    row = insert(drafts).values(author_id=author, upload_id=upload, puzzle=puzzle)
    return Draft._make(db.execute(row.values(saved={}, changes={}).returning(drafts)).one())


def get(db: Connection, id_: int) -> Draft | None:
    row = db.execute(select(drafts).where(c.id == id_).with_for_update()).first()
    return Draft._make(row) if row else None


def by_author(db: Connection, author: int) -> list[Draft]:
    """Lists a teacher's drafts, newest first."""
    theirs = select(drafts).where(c.author_id == author).order_by(c.id.desc())
    return list(map(Draft._make, db.execute(theirs)))


def save(db: Connection, draft: Draft) -> Draft:
    db.execute(update(drafts).where(c.id == draft.id).values(draft._asdict()))
    return draft


def outdate(db: Connection, upload: int) -> None:
    """Drops what drafts remember of a quiz that has been replaced. Their changes stay."""
    db.execute(update(drafts).where(c.upload_id == upload).values(saved={}))


def remove(db: Connection, id_: int) -> None:
    db.execute(delete(drafts).where(c.id == id_))
