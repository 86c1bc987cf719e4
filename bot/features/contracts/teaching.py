"""What teaching provides for other features."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from markupsafe import Markup
from sqlalchemy import Connection

from bot.quiz.model import Puzzle
from bot.ui.view import Keyboard


@dataclass(frozen=True)
class PrivateQuiz:
    """A quiz that only its author may start in a group. Good for one transaction."""

    name: str
    author: int
    length: int
    is_held: bool
    """A game would show answers that are being held back from students."""
    draw: Callable[[int, Random], Puzzle]
    """A variant of the puzzle at a position, from 1."""


@dataclass(frozen=True)
class PrivateQuizzes:
    with_code: Callable[[Connection, str], PrivateQuiz | None]
    is_held: Callable[[Connection, str], bool]
    """Whether the upload with this quiz name has answers held back from any student."""


@dataclass(frozen=True)
class ClassGames:
    """Live games that count towards a class's gradebook."""

    record: Callable[[Connection, int, int, int, float], None]
    """Takes a new game's id, group, starter and time. It counts if they teach a class there."""
    discard: Callable[[Connection, int], None]
    """Takes the id of a game that ended with no round revealed, and so has no marks."""
    class_name: Callable[[Connection, int], str | None]
    """The class that a game counts for. Its players must be told before they guess."""


class DueWork(NamedTuple):
    """A part of /quizzes, in the reader's language."""

    text: Markup | None
    keyboard: Keyboard


@dataclass(frozen=True)
class ClassWork:
    due: Callable[[Connection, int, float], DueWork | None]
    """A player's classes and their unfinished work at this time. None if they have neither."""
