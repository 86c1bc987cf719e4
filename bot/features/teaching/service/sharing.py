"""Letting colleagues run a quiz, and ending that."""

from collections.abc import Sequence

from sqlalchemy import Connection

from bot.core.i18n import Lazy, tr_lazy
from bot.features.contracts.games import GameHistory
from bot.features.teaching.service import uploading
from bot.features.teaching.store import assignments, colleagues, uploads
from bot.features.teaching.store.colleagues import Copy
from bot.features.teaching.store.records import Upload

MOST_COLLEAGUES = 20
LINK_PREFIX = "share-"


def copy_of(db: Connection, original: Upload, teacher: int) -> Upload | None:
    """The upload by which a teacher runs this quiz: for its author, the original."""
    if teacher == original.author_id:
        return original
    theirs = colleagues.matching(db, original_id=original.id, colleague_id=teacher)
    return uploads.get(db, theirs[0].upload_id) if theirs else None


def accept(db: Connection, original: Upload, teacher: int, now: float) -> Upload | Lazy:
    """Gives a teacher their copy, or returns why not."""
    if len(colleagues.matching(db, original_id=original.id)) >= MOST_COLLEAGUES:
        return tr_lazy("That quiz is shared with as many people as it can be.")
    content = uploads.content(db, original)
    if not (copy := uploading.add(db, teacher, original.file_name, content, now)):
        return tr_lazy("You have as many quizzes as I can keep. Delete one, then open this again.")
    colleagues.add(db, Copy(copy.id, teacher, original.id))
    return copy


def stop(
    db: Connection, original: Upload, games: Sequence[GameHistory]
) -> list[tuple[Upload, bool]]:
    """Ends the sharing. Returns each copy, and whether it must stay for work already set."""
    shared = copies(db, original)
    colleagues.revoke(db, original.id)
    return [(copy, _is_set(db, copy, games)) for copy in shared]


def copies(db: Connection, original: Upload) -> list[Upload]:
    shared = colleagues.matching(db, original_id=original.id)
    return list(filter(None, (uploads.get(db, each.upload_id) for each in shared)))


def _is_set(db: Connection, copy: Upload, games: Sequence[GameHistory]) -> bool:
    is_assigned = any(each.class_name for each in assignments.of_upload(db, copy.id))
    return is_assigned or uploading.is_in_use(db, copy, games)
