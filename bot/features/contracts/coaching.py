"""What the course provides for other features: remedies, reviews and the repeated check."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Connection

from bot.core.i18n import tr
from bot.core.scoring import Method
from bot.ui.buttons import button
from bot.ui.payloads import Payload
from bot.ui.view import Button


class OpenRemedy(Payload, code="lm"):
    """Starts the pair of puzzles on which a wrong rule or a bias fails."""

    is_independent = True
    mistake: str
    """The value of a wrong method or of a bias."""


class AskReview(Payload, code="lv"):
    """Brings back a kind of puzzle that was missed, if one is due."""

    is_independent = True


class OpenRecheck(Payload, code="lc"):
    """Starts the course's check again, if it is due."""

    is_independent = True


def remedy_button(mistake: str) -> Button:
    # NOTE: A button: a short exercise that cures the player's usual mistake.
    return button(tr("Mend it"), OpenRemedy(mistake), "primary")


def recheck_button() -> Button:
    # NOTE: A button: take the course's short test again.
    return button(tr("Retake the check"), OpenRecheck(), "primary")


class Suggestion(NamedTuple):
    reason: str
    button: Button


@dataclass(frozen=True)
class Coach:
    has_review: Callable[[Connection, int, float], bool]
    """Whether `AskReview` has a puzzle for this player at this time."""
    has_recheck: Callable[[Connection, int, float], bool]
    """Whether `OpenRecheck` has a check for this player at this time."""
    suggest: Callable[[Connection, int, float, str | None, bool], Suggestion | None]
    """The course's best offer, given the time, any mistake found and whether they scored poorly."""
    lessons: Callable[[], dict[Method, str]]
    """The translated title of the lesson that mends each wrong rule."""
