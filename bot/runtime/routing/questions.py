"""What each private chat is waiting for: the question in the bot's last message, if it has one.

A message's question is read off its buttons, so what is on screen and what typed text answers
cannot disagree, and a reply to an older message brings its own question along.
"""

from collections.abc import Collection, Iterable

from sqlalchemy import Connection

from bot.db.tables import players
from bot.ui.buttons import Cancel, Confirmation
from bot.ui.payloads import Codec, Payload
from bot.ui.view import View

UNDELIVERED = "?"
"""Stored in place of a bulk message's question until it is delivered, which may take long."""


class Questions:
    """Reads and sets chats' questions. One transaction's changes are saved together."""

    def __init__(self, db: Connection, codec: Codec, now: float) -> None:
        self._db = db
        self._codec = codec
        self._now = now
        self._changed: dict[int, str | None] = {}

    def find(self, button_data: Iterable[object]) -> Payload | None:
        """The question that a message with these buttons asks."""
        for data in map(str, button_data):
            kind = self._codec.kind_of(data)
            if (kind is Cancel or kind.is_question) and (found := self._codec.unpack(data)):
                return self._codec.unpack(found.question) if isinstance(found, Cancel) else found
        return None

    def asked_by(self, view: View) -> Payload | None:
        is_risky = any(button.style == "danger" for row in view.keyboard for button in row)
        return self.find(view.button_data) or (Confirmation() if is_risky else None)

    def get(self, chat: int) -> tuple[Payload | None, float]:
        """The question that a chat is waiting to have answered, and when it was asked."""
        packed, since = self._packed(chat)
        return self._codec.unpack(packed or ""), since

    def of_players(self, ids: Collection[int]) -> dict[int, Payload | None]:
        """The questions that were stored before this transaction, in one query."""
        stored = players.all_awaiting(self._db, ids)
        return {id_: self._codec.unpack(packed or "") for id_, packed in stored.items()}

    def put(self, chat: int, question: Payload | None, *, bulk: bool = False) -> None:
        if chat > 0:
            self._changed[chat] = (UNDELIVERED if bulk else question.pack()) if question else None

    def delivered(self, chat: int, question: Payload | None) -> None:
        """Sets a bulk message's question, or none if the chat has moved on since it was queued."""
        if self._packed(chat)[0] != UNDELIVERED:
            self.put(chat, None)
        elif question:  # Otherwise a later bulk message, with a question, is still on its way.
            self.put(chat, question)

    def save(self) -> None:
        players.set_awaiting(self._db, self._changed, self._now)

    def _packed(self, chat: int) -> tuple[str | None, float]:
        if chat in self._changed:
            return self._changed[chat], self._now
        return players.awaiting(self._db, chat)
