"""The records that pass to the upload process, apart from their tables so that it needs no SQL."""

from typing import NamedTuple

from bot.quiz.encoding import Content

QUIZ_PREFIX = "upload/"
"""Starts an upload's quiz name. No file's name holds a slash, so it shadows no other quiz."""
QUIZ = "quiz"
"""The key of a new quiz's title, among those of its first puzzle."""


class Upload(NamedTuple):
    id: int
    author_id: int
    file_name: str
    """It has no suffix if the quiz was written in the chat. The source is always YAML."""
    group_code: str
    """Lets the author start a game. A whole group sees it, so it opens nothing else."""
    title: str
    description: str | None
    length: int
    version: int
    """Goes up each time that the file is replaced."""

    @property
    def quiz(self) -> str:
        return f"{QUIZ_PREFIX}{self.id}"


class StoredVersion(NamedTuple):
    """An upload as it stands, for comparing with a new file."""

    upload: Upload
    content: Content
    snapshots: dict[str, str]
    """The body of each puzzle ever asked from it, by digest."""


class Correction(NamedTuple):
    snapshot: str
    """The digest of a puzzle whose numbers or answer have changed since."""
    title: str
    reworded: bool
    """A student would read something different now."""
    corrected: str | None
    """The puzzle to re-mark against, as in a snapshot. None if there is no new answer."""


class Draft(NamedTuple):
    id: int
    author_id: int
    upload_id: int | None
    """None for the first puzzle of a new quiz."""
    puzzle: str | None
    """Its id in the quiz. None for a new puzzle."""
    saved: dict[str, str]
    """What the quiz had under each key that can be changed, when it was last read."""
    changes: dict[str, str]

    @property
    def values(self) -> dict[str, str]:
        return self.saved | self.changes
