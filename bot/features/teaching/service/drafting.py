"""Writing a puzzle in the chat: which question comes next, and what an answer means."""

from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from sqlalchemy import Connection

from bot.core.guesses import Ambiguous, Guess, read_guess
from bot.core.i18n import Lazy, tr_lazy
from bot.core.numbers import NumberError, decimal, parse_probability
from bot.features.teaching.service import upload_names, uploading
from bot.features.teaching.service.draft_checking import CheckedDraft
from bot.features.teaching.store import drafts
from bot.features.teaching.store.records import QUIZ, Draft, Upload
from bot.quiz import editing, fields, rows
from bot.quiz.evidence import COMPLEMENTS
from bot.quiz.faults import FaultError
from bot.quiz.nodes import Scalar, folded

STEPS = (QUIZ, "story", "question", "prevalence", "sensitivity", "specificity", "result")
KEYS = (*editing.WORDS, *rows.CHANCES, "result", "condition", "ratio", "answer")


class Refused(NamedTuple):
    reason: tuple[Lazy, ...] = ()
    readings: tuple[str, ...] = ()
    """What a number could mean, if it has two meanings."""


def draft_for(db: Connection, author: int, upload: int | None, puzzle: str | None) -> Draft:
    """The draft of this puzzle, or of a new one. It is begun unless it has been already."""
    theirs = drafts.by_author(db, author)
    found = (each for each in theirs if (each.upload_id, each.puzzle) == (upload, puzzle))
    return next(found, None) or drafts.add(db, author, upload, puzzle)


def unsaved(db: Connection, author: int) -> list[Draft]:
    return [draft for draft in drafts.by_author(db, author) if draft.changes]


def keys(draft: Draft) -> tuple[str, ...]:
    return KEYS if draft.upload_id else (QUIZ, *KEYS)


def next_step(draft: Draft) -> str | None:
    """The first question that a new puzzle has yet to answer."""
    steps = () if draft.puzzle else (key for key in STEPS if key in keys(draft))
    given = draft.changes.keys()
    return next((key for key in steps if not given & {key, COMPLEMENTS.get(key)}), None)


def answer(db: Connection, draft: Draft, key: str, text: str) -> Draft | Refused:
    """Stores an answer. A rate takes the place of its complement."""
    if isinstance(value := read(key, text), Refused):
        return value
    replaced = next((pair for pair in COMPLEMENTS.items() if key in pair), ())
    changes = {other: was for other, was in draft.changes.items() if other not in replaced}
    return drafts.save(db, draft._replace(changes=changes | {key: value}))


def is_to_publish(draft: Draft, checked: CheckedDraft, *, was_asked: bool, in_use: bool) -> bool:
    """Whether to save it now. A new puzzle waits for Save only if students would be told of it."""
    needs_asking = draft.puzzle or in_use
    return bool(checked.revision and draft.changes and (was_asked or not needs_asking))


def publish(
    db: Connection, draft: Draft, old: Upload | None, checked: CheckedDraft, now: float
) -> Upload | None:
    """Saves a draft that has passed its checks into its quiz. None if a new one has no room."""
    assert checked.revision
    content, changes = checked.revision
    upload: Upload | None
    if old and changes:
        upload = uploading.replace(db, old, content, changes, now)
    else:
        name = upload_names.from_title(content.title)
        upload = uploading.add(db, draft.author_id, name, content, now)
    if upload:
        drafts.save(db, Draft(draft.id, draft.author_id, upload.id, checked.id, checked.values, {}))
    return upload


def leave_out(db: Connection, draft: Draft, key: str) -> Draft:
    changes = draft.changes | ({key: ""} if key in editing.OPTIONAL else {})
    return drafts.save(db, draft._replace(changes=changes))


def read(key: str, typed: str) -> str | Refused:
    """What a file would hold for a typed answer. The whole puzzle is checked later."""
    if not (text := rows.clean(typed)):
        return Refused((tr_lazy("Send it as text."),))
    try:
        if key in (*rows.CHANCES, "answer"):
            return _chance(text)
        if key == "result":
            is_known = (result := rows.result(folded(text))) in ("positive", "negative")
            return result if is_known else Refused((tr_lazy("Tap one of the buttons above."),))
        if key == QUIZ:
            return fields.text(Scalar(1, " ".join(text.split())), "title")
        return fields.text(Scalar(1, text), key)
    except FaultError as error:
        return Refused((error.fault.fix,))  # Its cause names a key of a file.
    except NumberError as error:
        return Refused((error.cause, error.fix))


def _chance(text: str) -> str | Refused:
    """Reads a chance as a guess is read, so that 90 is 90% and 0.5 gets a question."""
    reading = read_guess(text)
    if isinstance(reading, Ambiguous):
        return Refused(readings=tuple(map(_written, reading.readings)))
    if not isinstance(reading, Guess):
        return _written(parse_probability(text))  # For its fault, which is fuller.
    with suppress(NumberError):
        if parse_probability(text) == reading.value:
            return text
    return _written(reading.value)


def _written(chance: Fraction) -> str:
    is_decimal = 10**12 % chance.denominator == 0
    return f"{decimal(100 * chance, 10)}%" if is_decimal else str(chance)
