"""What the daily puzzle provides for other features."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from random import Random
from typing import NamedTuple

from sqlalchemy import Connection

from bot.quiz.library import Library
from bot.quiz.model import Puzzle
from bot.ui.payloads import Payload


class OpenDaily(Payload, code="do"):
    """Does what /daily does, in a new message: offers today's puzzle, and one every day."""

    is_independent = True


class DailyPuzzle(NamedTuple):
    quiz: str
    puzzle: Puzzle


@dataclass(frozen=True)
class DailyPuzzles:
    of_day: Callable[[Connection, Library, Random, date], DailyPuzzle]
    """Everyone's puzzle for a calendar date. It is drawn when first asked for, and then kept."""


@dataclass(frozen=True)
class DailySubscribers:
    includes: Callable[[Connection, int], bool]
    """Whether this player is sent a puzzle every day."""


@dataclass(frozen=True)
class TimeZones:
    of_player: Callable[[Connection, int], str | None]
