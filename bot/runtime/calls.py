"""The calls that wait in the transactional outbox, and their outcomes."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import cache
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from bot.core.i18n import ENGLISH
from bot.ui.view import View


@dataclass(frozen=True)
class Address:
    chat: int
    topic: int | None = None
    thread: int | None = None
    """In a channel post's comments, the post's id. Only a reply stays in that thread."""

    @property
    def is_group(self) -> bool:
        return self.chat < 0


@dataclass(frozen=True)
class Send:
    to: Address
    view: View
    reply_to: int | None = None
    bulk: bool = False
    """Whether nobody is waiting for it. Bulk messages are paced, and yield to live ones."""
    receipt: str | None = None
    """A packed payload, handed back with the outcome."""
    kind: Literal["send"] = "send"


@dataclass(frozen=True)
class Edit:
    to: Address
    message: int
    view: View
    kind: Literal["edit"] = "edit"


@dataclass(frozen=True)
class Job:
    """A background job: slow work, such as a download, queued with a chat's messages."""

    to: Address
    payload: str
    language: str = ENGLISH
    kind: Literal["job"] = "job"

    @property
    def code(self) -> str:
        """Its payload's code, which names the kind of job."""
        return self.payload.partition(":")[0]


Call = Send | Edit | Job


@dataclass(slots=True)
class Toast:
    """The answer to a tap. It expires in seconds, so it is never stored."""

    query: str
    text: str | None = None
    alert: bool = False

    @property
    def parameters(self) -> dict[str, object]:
        """For answerCallbackQuery."""
        shown = {"text": self.text, "show_alert": self.alert} if self.text else {}
        return {"callback_query_id": self.query, **shown}


class DeliveryStatus(StrEnum):
    SENT = auto()
    UNKNOWN = auto()
    """Tried twice with no reply."""
    REFUSED = auto()
    BLOCKED = "shut_out"
    """The bot was blocked or removed, or the chat is gone."""
    WITHDRAWN = auto()
    """Superseded by a newer edit, or erased with the person it was for."""


@dataclass(frozen=True)
class Outcome:
    status: DeliveryStatus
    message: int | None = None
    moved_to: int | None = None
    """The group's new id, if it turned out to have one."""


@dataclass
class OutboxBatch:
    """The calls that one transaction adds to the outbox. Nothing leaves unless it commits."""

    already_pending: Callable[[int], int]
    already_unsent: Callable[[int], bool]
    calls: list[Call] = field(default_factory=list)
    toasts: dict[str, Toast] = field(default_factory=dict)
    """By the id of the tap that each answers."""
    discarded: set[int] = field(default_factory=set)
    _added: Counter[int] = field(default_factory=Counter)

    def add(self, call: Call) -> None:
        self.calls.append(call)
        self._added[call.to.chat] += 1

    def discard(self, chat: int) -> None:
        """Withdraws every call for a chat so far, including those already queued in memory."""
        self.calls[:] = [call for call in self.calls if call.to.chat != chat]
        self.discarded.add(chat)

    def is_unsent(self, chat: int) -> bool:
        """Whether the newest live message for a chat has surely not reached it yet."""
        return self.already_unsent(chat) or (
            self._added[chat] > 0
            and any(call.to.chat == chat and is_live_message(call) for call in self.calls)
        )

    def pending(self, chat: int) -> int:
        """How many calls this worker has yet to make for a chat."""
        return self.already_pending(chat) + self._added[chat]


def is_live_message(call: Call) -> bool:
    return isinstance(call, Edit) or (isinstance(call, Send) and not call.bulk)


def encode(call: Call) -> str:
    return _adapter().dump_json(call, exclude_none=True).decode()


def decode(stored: str) -> Call:
    return _adapter().validate_json(stored)


@cache
def _adapter() -> TypeAdapter[Call]:
    return TypeAdapter(Annotated[Call, Field(discriminator="kind")])
