"""Using a saved quiz: drawing its puzzles, trying it, offering it to games, and deleting it."""

from functools import partial
from random import Random

from sqlalchemy import Connection

from bot.attempts import service as asking
from bot.attempts.store import attempts, snapshots
from bot.attempts.store.attempts import Attempt, Mode
from bot.db import purging
from bot.features.contracts.teaching import PrivateQuiz
from bot.features.teaching.store import assignments, colleagues, enrolments, uploads
from bot.features.teaching.store.assignments import Assignment
from bot.features.teaching.store.records import QUIZ_PREFIX, Upload
from bot.features.teaching.store.uploads import CODE
from bot.quiz import encoding
from bot.quiz.model import Puzzle


def remove(db: Connection, upload: Upload) -> list[int]:
    """Deletes an upload, and returns the students who were waiting for its results.

    Their answers stay hidden: the author may be about to set the same file again.
    """
    waiting = enrolments.waiting_in(db, assignments.of_upload(db, upload.id))
    uploads.remove(db, upload.id)
    snapshots.withdraw(db, upload.quiz)
    purging.purge_after_commit(db)
    return waiting


def named_in(db: Connection, text: str) -> Upload | None:
    """The upload whose link or code, for homework or for a group, is in this text."""
    if not (code := CODE.search(text.lower())):
        return None
    assignment = assignments.with_code(db, code[0])
    return assignment.upload if assignment else uploads.with_group_code(db, code[0])


def for_game(db: Connection, code: str) -> PrivateQuiz | None:
    if not (CODE.fullmatch(code) and (upload := uploads.with_group_code(db, code))):
        return None
    if colleagues.is_withdrawn(db, upload.id):
        return None
    holds, drawing = is_held(db, upload.quiz), partial(draw, db, upload)
    return PrivateQuiz(upload.quiz, upload.author_id, upload.length, holds, drawing)


def is_held(db: Connection, quiz: str) -> bool:
    return bool(holding(db, int(quiz.removeprefix(QUIZ_PREFIX))))


def holding(db: Connection, upload: int) -> list[Assignment]:
    """The assignments that are open with this quiz's answers held, colleagues' included."""
    copy = colleagues.get(db, upload)
    original = (copy and copy.original_id) or upload
    copies = (each.upload_id for each in colleagues.matching(db, original_id=original))
    every = (each for id_ in (original, *copies) for each in assignments.of_upload(db, id_))
    return [each for each in every if each.withholds]


def draw(db: Connection, upload: Upload, position: int, rng: Random) -> Puzzle:
    return encoding.decode(rng.choice(uploads.variants(db, upload.id, position)))


def preview(db: Connection, upload: Upload, position: int, rng: Random, now: float) -> Attempt:
    """Asks the author one of their own puzzles, uncounted. Past the end, it starts again."""
    position = position if 1 <= position <= upload.length else 1
    author, puzzle = upload.author_id, draw(db, upload, position, rng)
    attempts.drop_open(db, author, Mode.PREVIEW)
    place = (position, upload.length)
    return asking.ask(db, author, Mode.PREVIEW, upload.quiz, puzzle, now, place=place, counts=False)
