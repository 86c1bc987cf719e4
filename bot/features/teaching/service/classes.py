"""A teacher's class: naming it, tying it to a group, assigning quizzes and deleting it."""

from sqlalchemy import Connection

from bot.db import purging
from bot.features.teaching.service import homework_settings, my_quizzes
from bot.features.teaching.store import assignments, classes, enrolments, notices
from bot.features.teaching.store.assignments import Assignment
from bot.features.teaching.store.classes import Class
from bot.features.teaching.store.notices import Notice
from bot.features.teaching.store.records import Upload
from bot.quiz.model import Quiz

LONGEST_NAME = 40
MOST_NAMED = 20
MOST_ASSIGNMENTS = 50
MOST_GAMES = 50
"""For each class. Later games do not count, and so do not tell their players that they do."""


def read_name(typed: str) -> str | None:
    name = " ".join(typed.split())
    return name if len(name) <= LONGEST_NAME and any(map(str.isalnum, name)) else None


def has_room(db: Connection, teacher: int) -> bool:
    return len(classes.of_teacher(db, teacher)) < MOST_NAMED


def create(db: Connection, teacher: int, name: str, now: float) -> Class:
    created = classes.get(db, classes.add(db, teacher, now, name=name, asks_id=True))
    assert created
    return created


def rename(db: Connection, class_: Class, name: str, now: float) -> Class:
    """Names a class. One that was made for a single quiz can now outlast it, and be reminded."""
    classes.change(db, class_.id, name=name, upload_id=None)
    for each in () if class_.name else assignments.of_class(db, class_.id):
        if (locked := assignments.get(db, each.id)) and not locked.is_over(now):
            homework_settings.close_at(db, locked, locked.closes_at, now)
    return class_._replace(name=name)


def tie(db: Connection, class_: Class, chat: int, title: str) -> None:
    """Ties a class to a group, in place of any other of this teacher's."""
    if earlier := classes.tied_to(db, chat, class_.teacher_id):
        untie(db, earlier)
    classes.change(db, class_.id, chat_id=chat, chat_title=title)


def untie(db: Connection, class_: Class) -> None:
    classes.change(db, class_.id, chat_id=None, chat_title=None)


def record_game(db: Connection, game: int, chat: int, starter: int, now: float) -> None:
    """Counts a game if its starter teaches a class in that group. A student's game does not."""
    class_ = classes.tied_to(db, chat, starter)
    if class_ and len(classes.games_of(db, class_.id)) < MOST_GAMES:
        classes.add_game(db, class_.id, game, now)


def draft(db: Connection, class_: Class, quiz: Upload | Quiz, now: float) -> Assignment | None:
    """Drafts an assignment, or returns None if the class is full.

    It holds its answers if the class's last one did, or if they are being held from anyone else.
    """
    earlier = assignments.of_class(db, class_.id)
    if len(earlier) >= MOST_ASSIGNMENTS:
        return None
    is_held = isinstance(quiz, Upload) and my_quizzes.is_held(db, quiz.quiz)
    holds = is_held or (bool(earlier) and earlier[-1].holds)
    return assignments.get(db, assignments.add_draft(db, class_, quiz, now, holds))


def assign(db: Connection, drafted: Assignment, now: float) -> Assignment:
    """Opens a draft to its class, and has the timer tell those who asked for notices."""
    notices.add_for_subscribers(db, drafted, Notice.ASSIGNED)
    assignment = drafted._replace(is_draft=False, created_at=now)
    return homework_settings.close_at(db, assignment, assignment.closes_at, now)


def remove_assignment(db: Connection, assignment: Assignment, now: float) -> list[int]:
    """Deletes an assignment, and returns the students who were waiting for its results."""
    waiting = enrolments.waiting_in(db, [assignment])
    assignments.remove(db, assignment.id)
    _tidy(db, [assignment], now)
    return waiting


def remove(db: Connection, class_: Class, now: float) -> list[int]:
    """Deletes a class, and returns the students who were waiting for any of its results."""
    removed = assignments.of_class(db, class_.id)
    waiting = enrolments.waiting_in(db, removed)
    classes.remove(db, class_.id)
    _tidy(db, removed, now)
    return waiting


def _tidy(db: Connection, removed: list[Assignment], now: float) -> None:
    """Gives a new link to any upload that has lost its last one, which its card needs."""
    for upload in filter(None, (each.upload for each in removed)):
        if not assignments.of_upload(db, upload.id):
            assignments.add(db, upload, now)
    purging.purge_after_commit(db)
