"""How a feature says what it handles."""

import re
from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, fields, replace
from typing import Any, TypeVar

from sqlalchemy import Connection

from bot.core.i18n import Lazy
from bot.runtime.calls import Address, Outcome
from bot.runtime.routing.context import Context, Horizon, Said, Tapped, UserContext
from bot.runtime.routing.jobs import Finish, JobContext
from bot.ui.payloads import Codec, Payload

T = TypeVar("T")
PayloadType = type[Payload]
JobHandler = Callable[[JobContext, Address, Any], Awaitable[Finish]]
Batching = Callable[[Connection, list[tuple[int, Any]]], AbstractContextManager[None]]
ReceiptHandler = Callable[[Context, Any, Outcome], None]


@dataclass(frozen=True)
class Command:
    handler: Callable[[Said], None]
    purpose: Lazy | None = None
    """For the menu and /help. Without one, the command is unlisted."""
    is_independent: bool = False
    """It updates only its player's rows, like such a `Payload`."""


@dataclass(frozen=True)
class Feature:
    # In a private chat.
    commands: Mapping[str, Command] = field(default_factory=dict)
    taps: Mapping[PayloadType, Callable[[Tapped, Any], None]] = field(default_factory=dict)
    replies: Mapping[PayloadType, Callable[[Said, Any], None]] = field(default_factory=dict)
    """Text typed in answer to a question, or to a prompt made with `buttons.cancel`."""
    cancels: Mapping[PayloadType, Callable[[Tapped, Any], None]] = field(default_factory=dict)
    """Where cancelling such a prompt leads, if somewhere in particular."""
    links: Sequence[Callable[[Said], bool]] = ()
    """Each is offered `/start PAYLOAD`, until one returns True."""
    independent_links: Sequence[re.Pattern[str]] = ()
    """Matches the links that update only their opener's rows, like an independent `Payload`."""
    pastes: Sequence[Callable[[Said], bool]] = ()
    """Each is offered text before `on_text` is, until one returns True."""
    on_text: Sequence[Callable[[Said], None]] = ()
    on_document: Sequence[Callable[[Said], None]] = ()
    on_forget: Sequence[Callable[[UserContext], None]] = ()
    """Runs before a person's rows are erased."""
    on_language_available: Sequence[Callable[[UserContext, str], None]] = ()
    """Runs once for a player whose Telegram is in a language that the bot has since learnt."""

    # In a group.
    group_commands: Mapping[str, Command] = field(default_factory=dict)
    group_taps: Mapping[PayloadType, Callable[[Tapped, Any], None]] = field(default_factory=dict)
    group_links: Sequence[Callable[[Said], bool]] = ()
    """Like `links`. If none takes the payload, the `start` command does."""
    group_replies: Mapping[PayloadType, Callable[[Said, Any], None]] = field(default_factory=dict)
    """Text sent in reply to a message that asks this question. The rest goes to the next."""
    on_group_reply: Sequence[Callable[[Said], None]] = ()
    on_added: Sequence[Callable[[Context, int], None]] = ()
    on_moved: Sequence[Callable[[Context, int, int], None]] = ()
    """Takes a group's old id and its new one. It may be called several times for one move."""

    # In a channel. Its taps are `group_taps`.
    channel_commands: Mapping[str, Command] = field(default_factory=dict)
    on_added_to_channel: Sequence[Callable[[UserContext, int, str], None]] = ()
    """Takes the channel's id and title, in the private chat of the admin who added the bot."""

    # Anywhere.
    provides: Sequence[object] = ()
    """What other features may use without importing this one: see `Features.providers`."""
    on_blocked: Sequence[Callable[[Context, int], None]] = ()
    """The bot was blocked in this chat, or removed from it."""
    batching: Mapping[PayloadType, Batching] = field(default_factory=dict)
    """Surrounds a run of taps that have the same entry here, to share their round trips."""
    jobs: Mapping[PayloadType, JobHandler] = field(default_factory=dict)
    receipts: Mapping[PayloadType, ReceiptHandler] = field(default_factory=dict)
    """Takes the outcome of a message that was sent with this receipt, or asks this question."""
    timers: Sequence[Callable[[Context, Horizon], None]] = ()
    """Run by any worker when `db/deadlines.py` finds work, and once after downtime."""


class Features:
    """The handlers of several features, merged. It implements `Registry`."""

    def __init__(self, features: Sequence[Feature]) -> None:
        self.all = Feature(**{f.name: _merged(features, f.name) for f in fields(Feature)})
        every = self.all
        incoming = *every.taps, *every.group_taps, *every.replies, *every.group_replies
        self.codec = Codec({*incoming, *every.jobs, *every.receipts})
        self._provided: dict[type, list[Any]] = defaultdict(list)
        for each in every.provides:
            self._provided[type(each)].append(each)

    def providers(self, kind: type[T]) -> Sequence[T]:
        """Everything of one type that the features list in `provides`."""
        return self._provided[kind]

    def wants_receipt(self, question: Payload) -> bool:
        return type(question) in self.all.receipts

    def run_command(self, name: str, said: Said) -> bool:
        if command := self.all.commands.get(name):
            command.handler(replace(said, text=""))
        return bool(command)

    def open_link(self, said: Said) -> bool:
        return any(open_link(said) for open_link in self.all.links)

    def answer(self, said: Said, question: Payload) -> bool:
        if handler := self.all.replies.get(type(question)):
            handler(said, question)
        return bool(handler)

    def cancel(self, tapped: Tapped, question: Payload) -> bool:
        if handler := self.all.cancels.get(type(question)):
            handler(tapped, question)
        return bool(handler)

    def prepare_to_forget(self, ctx: UserContext) -> None:
        for prepare in self.all.on_forget:
            prepare(ctx)

    def menu(self, *, group: bool) -> list[tuple[str, str]]:
        commands = self.all.group_commands if group else self.all.commands
        return [(name, str(each.purpose)) for name, each in commands.items() if each.purpose]


def _merged(features: Sequence[Feature], name: str) -> Any:  # noqa: ANN401
    parts = [getattr(feature, name) for feature in features]
    if not isinstance(parts[0], Mapping):
        return [item for part in parts for item in part]
    merged = {key: value for part in parts for key, value in part.items()}
    assert len(merged) == sum(map(len, parts)), f"Two features have the same key in `{name}`"
    return merged
