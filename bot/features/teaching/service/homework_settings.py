"""A teacher's changes to homework: its switches, closing time and classes."""

from sqlalchemy import Connection

from bot.core.clock import DAY
from bot.features.teaching.service import my_quizzes
from bot.features.teaching.service.closing_time import FURTHEST
from bot.features.teaching.store import assignments, classes, enrolments, notices
from bot.features.teaching.store.assignments import Assignment
from bot.features.teaching.store.notices import Notice
from bot.features.teaching.store.records import Upload

MOST_CLASSES = 40
REMIND_BEFORE = DAY
"""Or half way to closing, if that is later."""


def switch(db: Connection, assignment: Assignment, setting: str, *, on: bool) -> Assignment:
    """Turns `asks_id` or `holds` on or off."""
    changed = assignment._replace(**{setting: on})  # type: ignore[arg-type]
    if changed.asks_id != assignment.asks_id:
        classes.change(db, assignment.class_id, asks_id=on)
    if changed.holds and not assignment.holds:
        enrolments.hold_open_puzzles(db, assignment.id)
    if changed.asks_id and not assignment.asks_id:
        notices.add(db, assignment.id, Notice.ID_NEEDED)
    return assignments.save(db, changed)


def close_at(db: Connection, assignment: Assignment, when: float | None, now: float) -> Assignment:
    """Sets the closing time. A later time, or none, reopens closed homework."""
    when = None if when is None else min(when, now + FURTHEST)
    closed = when is not None and when <= now
    remind_at = None if when is None else when - min(REMIND_BEFORE, (when - now) / 2)
    changed = assignment._replace(closes_at=when, remind_at=remind_at, closed=closed)
    return assignments.save(db, changed._replace(reported=False))


def still_held(db: Connection, assignment: Assignment) -> list[Assignment]:
    """The same upload's other assignments that are open with their answers held."""
    holding = my_quizzes.holding(db, assignment.upload.id) if assignment.upload else []
    return [each for each in holding if each.id != assignment.id]


def has_room(db: Connection, upload: Upload) -> bool:
    """Whether an upload can be set for one more class."""
    return len(assignments.of_upload(db, upload.id)) < MOST_CLASSES


def add_class(db: Connection, after: Assignment, now: float) -> Assignment | None:
    """Adds a link for the class that follows this one, unless there already is one."""
    if not after.upload or assignments.latest(db, after.upload.id).id != after.id:
        return None
    assignments.add(db, after.upload, now, after)
    return assignments.latest(db, after.upload.id)
