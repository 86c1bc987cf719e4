"""What /solve's buttons carry. Where a text is too long for one, a key stands in its place."""

from dataclasses import dataclass, field

from bot.core.i18n import tr
from bot.ui.buttons import button, cancel
from bot.ui.payloads import Payload
from bot.ui.view import Button

KEY_MARK = "#"
ANYONE = 0
"""The asker, if they wrote in a group's name."""

_ROOM = 40
"""Bytes for a text, leaving enough of a button's 64 for a code and a person's id."""


class Solve(Payload, code="v"):
    is_independent = True
    numbers: str


class Working(Payload, code="vw"):
    numbers: str


class Amend(Payload, code="va"):
    """Asks for numbers, or for what was missing or doubtful in the earlier ones."""

    is_independent = True
    earlier: str


class GroupSolve(Payload, code="vs"):
    asker: int
    numbers: str


class GroupAmend(Payload, code="vg"):
    """Like `Amend`, for replies from one person. Tapping it cancels."""

    is_question = True
    asker: int
    earlier: str


class OwnBaseRate(Payload, code="vb"):
    table: str


@dataclass
class Buttons:
    """Makes one reply's buttons, and collects the texts that must be stored for them to work."""

    asker: int | None = None
    """In a group, whose question it is."""
    long_texts: dict[str, str] = field(default_factory=dict)

    def why(self, text: str) -> Button:
        return button(tr("Why?"), Working(self._short(text)))

    def own_base_rate(self, text: str) -> Button:
        return button(tr("Use my base rate"), OwnBaseRate(self._short(text)))

    def option(self, label: str, text: str) -> Button:
        short = self._short(text)
        return button(label, Solve(short) if self.asker is None else GroupSolve(self.asker, short))

    def prompt(self, earlier: str) -> Button:
        """The button that makes a message wait for typed text."""
        if self.asker is None:
            return cancel(Amend(self._short(earlier)))
        return button(tr("Cancel"), GroupAmend(self.asker, self._short(earlier)))

    def _short(self, text: str) -> str:
        if len(text.encode()) <= _ROOM and not text.startswith(KEY_MARK):
            return text
        from hashlib import blake2b  # Late, to spare the chart process OpenSSL.

        key = KEY_MARK + blake2b(text.encode(), digest_size=16).hexdigest()
        self.long_texts[key] = text
        return key
