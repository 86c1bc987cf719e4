"""What a handler is given. It runs inside a transaction, and what it sends leaves on commit."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from random import Random
from typing import Protocol, TypeVar

from sqlalchemy import Connection
from telegram import Message

from bot.core.i18n import use_language
from bot.db.tables import rate_limits
from bot.db.tables.rate_limits import Rate
from bot.quiz.choosing import Bank
from bot.quiz.library import Library
from bot.runtime.calls import Address, Edit, Job, OutboxBatch, Send, Toast
from bot.runtime.routing.languages import Languages
from bot.runtime.routing.questions import Questions
from bot.ui import direction, html
from bot.ui.payloads import Codec, Payload
from bot.ui.view import View

T = TypeVar("T")
C = TypeVar("C", bound="ChatContext")

MAX_PENDING = 20
"""With this many calls pending in a chat, only urgent payloads are handled."""
REMARKS = Rate(3, 60), Rate(5, 60)
NOTICES = Rate(2, 60), Rate(4, 60)
"""In a group, for one person and for all: neither kind of reply can crowd out the other."""


class Registry(Protocol):
    """What a handler may ask of all the features. A bool says whether one of them handled it."""

    codec: Codec

    def menu(self, *, group: bool) -> list[tuple[str, str]]: ...

    def providers(self, kind: type[T]) -> Sequence[T]: ...

    def wants_receipt(self, question: Payload) -> bool: ...

    def run_command(self, name: str, said: "Said") -> bool: ...

    def open_link(self, said: "Said") -> bool: ...

    def answer(self, said: "Said", question: Payload) -> bool: ...

    def cancel(self, tapped: "Tapped", question: Payload) -> bool: ...

    def prepare_to_forget(self, ctx: "UserContext") -> None: ...


@dataclass(frozen=True)
class AppState:
    """What stays the same from one update to the next."""

    features: Registry
    library: Library
    bank: Bank
    rng: Random
    username: str
    admin_ids: frozenset[int]


@dataclass(frozen=True)
class Horizon:
    """What a timer may assume about the updates that have come in."""

    now: float
    listening_since: float
    """When the latest downtime ended. Timers do not run during downtime."""
    settled: float
    """Telegram has confirmed that every update sent before this is committed, by any worker."""
    dropped_before: float
    """A tap sent before this may have been dropped by Telegram, in a long downtime."""
    resumed: bool = False
    """Whether this is the first tick after downtime, in which the clock may have gone back."""


@dataclass(slots=True)
class Context:
    """A transaction. It can write to a chat only through `chat`, which sets the language."""

    db: Connection
    outbox: OutboxBatch
    state: AppState
    now: float
    questions: Questions
    languages: Languages

    def enqueue(self, to: Address, job: Payload, *, aside: bool = False) -> None:
        """Queues a background job for its feature's `jobs`. It survives a restart.

        It ends the chat's question, unless it is an `aside`, whose reply goes elsewhere.
        """
        if not aside:
            self.questions.put(to.chat, None)
        self.outbox.add(Job(to, job.pack(), self.languages.get(to.chat)))

    @contextmanager
    def chat(self, here: Address) -> Iterator["ChatContext"]:
        """Writes to a chat. Views built inside the block are in that chat's language."""
        with use_language(self.languages.get(here.chat)):
            yield self.narrowed(ChatContext, here)

    @contextmanager
    def on_behalf_of(self, player: int, here: Address) -> Iterator["UserContext"]:
        """Like `chat`, to finish what a person began in an earlier transaction."""
        with self.chat(here):
            yield self.narrowed(UserContext, here, player)

    def narrowed(self, kind: Callable[..., C], *fields: object) -> C:
        """This transaction as a subclass, given the fields that the subclass adds."""
        shared = self.db, self.outbox, self.state, self.now, self.questions, self.languages
        return kind(*shared, *fields)


@dataclass(slots=True)
class ChatContext(Context):
    """A transaction, and the chat that it is writing to."""

    here: Address

    def reply(
        self,
        view: View,
        *,
        reply_to: int | None = None,
        bulk: bool = False,
        receipt: Payload | None = None,
    ) -> None:
        """Queues a message. A `receipt` comes back to its feature's `receipts`."""
        question = None if self.here.is_group else self.questions.asked_by(view)
        self.questions.put(self.here.chat, question, bulk=bulk)
        if question and not receipt and self.state.features.wants_receipt(question):
            receipt = question
        packed = receipt.pack() if receipt else None
        self.outbox.add(Send(self.here, direction.of_view(view), reply_to, bulk, packed))

    def aside(self, view: View) -> None:
        """Queues a message that leaves the chat's question as it is."""
        self.outbox.add(Send(self.here, direction.of_view(view)))

    def edit(self, message: int, view: View) -> None:
        """Queues an edit that tidies an old message, so the chat's question stays as it is."""
        self.outbox.add(Edit(Address(self.here.chat), message, direction.of_view(view)))


@dataclass(slots=True)
class UserContext(ChatContext):
    """A chat's context, and the person whose message or tap is being handled."""

    player: int

    @property
    def is_backlogged(self) -> bool:
        return not self.here.is_group and self.outbox.pending(self.here.chat) >= MAX_PENDING

    @property
    def sent_at(self) -> float | None:
        """When they did it, by Telegram's clock. None for a tap, which carries no date."""
        return None

    def show(self, view: View) -> None:
        """Shows a view in place of a tapped message, or as a reply that quotes a typed one."""
        self.reply(view)

    def notify(self, line: html.Text) -> None:
        """Shows one line of plain text: as a toast for a tap, and otherwise like `remark`."""
        if self._has_room("notices", NOTICES):
            self.reply(View(html.text(line)))

    def remark(self, view: View) -> None:
        """Sends a low-priority reply, which is dropped if the chat is backlogged or busy."""
        if self._has_room("remarks", REMARKS):
            self.reply(view)

    def _has_room(self, name: str, rates: tuple[Rate, Rate]) -> bool:
        if not self.here.is_group:
            return not self.is_backlogged
        key, (by_one, by_all) = f"{name}:{self.here.chat}", rates
        return rate_limits.spend(self.db, key, by_one, self.now, player=self.player) and (
            rate_limits.spend(self.db, key, by_all, self.now)
        )


@dataclass(slots=True)
class Said(UserContext):
    message: Message
    text: str
    """For a command, what follows it."""

    @property
    def is_anonymous(self) -> bool:
        """Whether it was sent in a chat's name. If so, `player` is a shared id with no row."""
        return self.message.sender_chat is not None

    @property
    def is_anonymous_admin(self) -> bool:
        """Whether it was sent in this chat's own name, which only an admin can do."""
        return bool((sender := self.message.sender_chat) and sender.id == self.here.chat)

    @property
    def sent_at(self) -> float:
        return self.message.date.timestamp()

    def show(self, view: View) -> None:
        self.reply(view, reply_to=self.message.message_id)


@dataclass(slots=True)
class Tapped(UserContext):
    """A tap. Its language is the person's, for the toast: in a group, post through `chat`."""

    message_id: int | None
    """None if the message has no text to edit: it has been deleted, or is a picture or a file."""
    toast: Toast

    def show(self, view: View) -> None:
        if self.message_id:
            self.edit(self.message_id, view)
            self.questions.put(self.here.chat, self.questions.asked_by(view))
        else:
            self.reply(view)

    def notify(self, line: html.Text) -> None:
        self.toast.text = direction.of_toast(html.shorten(str(line), 190))
