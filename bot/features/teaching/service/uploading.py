"""Saving a teacher's quiz file: as a new quiz, in place of an old one, or until they choose."""

import secrets
from collections.abc import Sequence

from sqlalchemy import Connection

from bot.core.clock import DAY
from bot.db import purging
from bot.features.contracts.games import GameHistory
from bot.features.teaching.service import upload_names
from bot.features.teaching.service.upload_checking import Accepted
from bot.features.teaching.service.upload_comparison import Changes
from bot.features.teaching.service.upload_names import key, original
from bot.features.teaching.store import (
    assignments,
    colleagues,
    corrections,
    drafts,
    enrolments,
    notices,
    pending_uploads,
    uploads,
)
from bot.features.teaching.store.notices import Notice
from bot.features.teaching.store.pending_uploads import PendingUpload
from bot.features.teaching.store.records import Upload
from bot.quiz.encoding import Content
from bot.quiz.nodes import folded

MOST_UPLOADS = 20
MOST_PENDING = 2
PENDING_SECONDS = 2 * DAY


def earlier_version(db: Connection, author: int, name: str, title: str) -> Upload | None:
    """The upload that a file may be a new version of. Pasted text has no name, only a title.

    `week (2)` may be a phone's copy of `week` or the quiz after `week (1)`: the title tells.
    """
    owned = colleagues.written_by(db, author)
    same_name = [each for each in owned if name and key(each.file_name) == key(name)]
    copies = [each for each in owned if key(original(each.file_name)) == key(original(name))]
    alike = same_name + copies if name else owned
    same_title = [each for each in alike if folded(each.title) == folded(title)]
    return next(iter(same_title + same_name), None)


def has_room(db: Connection, author: int) -> bool:
    return len(uploads.by_author(db, author)) < MOST_UPLOADS


def add(db: Connection, author: int, name: str, content: Content, now: float) -> Upload | None:
    """Saves a new quiz, numbering its name if that is taken. None if the author has no room."""
    if not has_room(db, author):
        return None
    free = upload_names.unused(name, (each.file_name for each in uploads.by_author(db, author)))
    upload = uploads.add(db, author, free, content, now)
    assignments.add(db, upload, now)
    return upload


def is_in_use(db: Connection, upload: Upload, games: Sequence[GameHistory]) -> bool:
    """Whether any student has been asked one of its puzzles, as homework or in a game."""
    return enrolments.is_started(db, upload.id) or any(g.has_played(db, upload.quiz) for g in games)


def set_aside(db: Connection, upload: Upload, name: str, new: Accepted, now: float) -> int:
    """Keeps a file until its author chooses. Its id is random, so no old button can name it."""
    pending_uploads.remove_for(db, upload.id)
    id_, expires_at = secrets.randbits(56), now + PENDING_SECONDS
    pending = PendingUpload(
        id_, upload.author_id, upload.id, name, new.content.source, expires_at, new.spreadsheet
    )
    pending_uploads.add(db, pending, MOST_PENDING)
    return id_


def replace(db: Connection, old: Upload, content: Content, changes: Changes, now: float) -> Upload:
    """Replaces the quiz. No mark changes until its author has decided, class by class."""
    upload = uploads.replace(db, old.id, content, changes.new_ids, now)
    pending_uploads.remove_for(db, upload.id)
    drafts.outdate(db, upload.id)
    corrections.replace(db, upload.id, changes.corrections)
    purging.purge_after_commit(db)
    news = Notice.REVIEW if changes.corrections else Notice(0)
    news |= Notice.NEW_WORK if changes.added else Notice(0)
    for assignment in assignments.of_upload(db, upload.id) if news else ():
        assignments.wake(db, assignment.id, **({"remedy": None} if changes.corrected else {}))
        notices.add(db, assignment.id, news)
    return upload


def take_suffix(db: Connection, upload: Upload, name: str) -> None:
    """Names a quiz after the kind of file that is replacing it."""
    if suffix := upload_names.suffix(name):
        uploads.rename(db, upload.id, upload_names.stem(upload.file_name) + suffix)
