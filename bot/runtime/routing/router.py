"""Passes updates, delivery outcomes, background jobs and timer ticks to the features."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import replace
from functools import partial
from itertools import groupby

from sqlalchemy import Connection
from telegram import Chat, ChatMemberUpdated, Message, User

from bot.core.clock import Clock
from bot.core.i18n import negotiate, use_language
from bot.db import pipeline
from bot.db.tables import players
from bot.runtime.calls import Address, Call, DeliveryStatus, Job, OutboxBatch, Outcome, Send, Toast
from bot.runtime.routing import messages, ordering
from bot.runtime.routing.arrivals import Arrival, Tap, TappedMessage
from bot.runtime.routing.context import AppState, Context, Horizon, Said, Tapped, UserContext
from bot.runtime.routing.feature import Batching, Features
from bot.runtime.routing.jobs import JobContext
from bot.runtime.routing.languages import Languages
from bot.runtime.routing.ordering import Incoming
from bot.runtime.routing.questions import Questions
from bot.ui import html, notices
from bot.ui.payloads import Payload
from bot.ui.view import View

CommitStep = Callable[[Connection, OutboxBatch], None]


class Router:
    def __init__(self, state: AppState, features: Features, jobs: JobContext, clock: Clock) -> None:
        self._state = state
        self._features = features.all
        self._unpack = features.codec.unpack
        self._job_context = jobs
        self._clock = clock
        self._route = partial(messages.route, features.all, state.username)

    def handle(self, db: Connection, batch: OutboxBatch, arrivals: Sequence[Arrival]) -> None:
        updates = list(map(self._incoming, arrivals))
        with self._context(db, batch) as ctx:
            _register(ctx, updates)
            independent, rest = ordering.split(updates, ctx.questions)
            self._handle_side_by_side(ctx, independent)
            self._handle_in_order(ctx, rest)

    def apologise(self, db: Connection, batch: OutboxBatch, arrival: Arrival) -> None:
        """Tells a person that handling their update failed."""
        if isinstance(event := arrival.event, Tap):
            query, person = event, event.from_user.id
        else:
            query, person = None, event.message.chat.id if event.message else 0
        if not 0 < person < 2**63:
            person = 0
        with self._context(db, batch) as ctx, ctx.chat(Address(person)) as chat:
            if query:
                batch.toasts[query.id] = Toast(query.id, str(notices.SORRY))
            elif person:
                chat.reply(View(html.text(notices.SORRY)))

    def delivered(self, db: Connection, batch: OutboxBatch, call: Call, outcome: Outcome) -> None:
        """Acts on how a call ended. A job comes here only if it failed."""
        with self._context(db, batch) as ctx:
            if outcome.moved_to:
                self._moved(ctx, call.to.chat, outcome.moved_to)
            if isinstance(call, Send) and call.receipt and (payload := self._unpack(call.receipt)):
                self._features.receipts[type(payload)](ctx, payload, outcome)
            may_show = outcome.status in (DeliveryStatus.SENT, DeliveryStatus.UNKNOWN)
            if isinstance(call, Send) and call.bulk and may_show:
                question = ctx.questions.asked_by(call.view)
                ctx.questions.delivered(call.to.chat, question if outcome.message else None)
            has_file = isinstance(call, Send) and call.view.file
            if outcome.status is DeliveryStatus.BLOCKED:
                self._blocked(ctx, outcome.moved_to or call.to.chat)
            elif isinstance(call, Job) and not call.to.is_group:
                _tell(ctx, call.to, notices.SORRY)
            elif has_file and outcome.status is DeliveryStatus.REFUSED:
                _tell(ctx, call.to, notices.FILE_REFUSED)

    def is_light(self, job: Job) -> bool:
        return self._state.features.codec.kind_of(job.payload).is_light

    async def run_job(self, job: Job) -> CommitStep:
        """Does a job's slow part, and returns the part that commits."""
        payload = self._unpack(job.payload)
        assert payload, "No feature has this job"
        with use_language(job.language):
            finish = await self._features.jobs[type(payload)](self._job_context, job.to, payload)

        def step(db: Connection, batch: OutboxBatch) -> None:
            with self._context(db, batch) as ctx, ctx.chat(job.to) as chat:
                finish(chat)

        return step

    def tick(self, db: Connection, batch: OutboxBatch, horizon: Horizon) -> None:
        with self._context(db, batch, horizon.now) as ctx:
            for timer in self._features.timers:
                timer(ctx, horizon)

    @contextmanager
    def _context(
        self, db: Connection, batch: OutboxBatch, now: float | None = None
    ) -> Iterator[Context]:
        now = now or self._clock.now()
        questions = Questions(db, self._state.features.codec, now)
        ctx = Context(db, batch, self._state, now, questions, Languages(db))
        yield ctx
        ctx.questions.save()

    def _handle_side_by_side(self, ctx: Context, updates: Sequence[Incoming]) -> None:
        for batching in dict.fromkeys(map(self._batching_for, updates)):
            run = [each for each in updates if self._batching_for(each) is batching]
            with _batched(ctx.db, batching, run):
                pipeline.run(ctx.db, [partial(self._update, ctx, each) for each in run])

    def _handle_in_order(self, ctx: Context, updates: Sequence[Incoming]) -> None:
        for batching, alike in groupby(enumerate(updates), lambda u: self._batching_for(u[1])):
            run = dict(alike)
            with _batched(ctx.db, batching, run.values()):
                for index, each in run.items():
                    self._update(ctx, each)
                    if each.payload and not each.payload.registers:  # It may have erased them.
                        _register(ctx, updates[index + 1 :])

    def _batching_for(self, update: Incoming) -> Batching | None:
        return self._features.batching.get(type(update.payload)) if update.payload else None

    def _incoming(self, arrival: Arrival) -> Incoming:
        """Works out what an update asks for. People who merely talk in a group are not recorded."""
        if isinstance(event := arrival.event, Tap):
            payload = self._unpack(event.data)
            tapper = event.from_user if payload and payload.registers else None
            return Incoming(event, arrival.at, payload, None, tapper)
        message = event.message or event.channel_post
        route = self._route(message) if message else None
        is_personal = route and event.message and not event.message.sender_chat
        author = message.from_user if message and is_personal else None
        return Incoming(event, arrival.at, None, route, author)

    def _update(self, shared: Context, update: Incoming) -> None:
        ctx, event, payload = replace(shared, now=update.at), update.event, update.payload
        if isinstance(event, Tap):
            user = event.from_user
            is_stored = (payload and payload.registers) or players.known(ctx.db, [user.id])
            language = ctx.languages.get(user.id) if is_stored else negotiate(user.language_code)
            with use_language(language):
                self._tap(ctx, event, payload)
        elif message := event.message or event.channel_post:
            self._message(ctx, message, update.route)
        elif event.my_chat_member:
            self._membership(ctx, event.my_chat_member)

    def _message(self, ctx: Context, message: Message, route: messages.Route | None) -> None:
        if message.migrate_to_chat_id:
            self._moved(ctx, message.chat.id, message.migrate_to_chat_id)
        elif message.migrate_from_chat_id:
            self._moved(ctx, message.migrate_from_chat_id, message.chat.id)
        elif route:
            sender = message.from_user or message.chat  # A channel's post has no author.
            said = ctx.narrowed(Said, _address(message), sender.id, message, route.text)
            with use_language(ctx.languages.get(message.chat.id)):
                if route.may_offer_language:
                    self._offer_language(said)
                for handler in route.handlers:
                    handler(said)

    def _tap(self, ctx: Context, query: Tap, payload: Payload | None) -> None:
        toast, message = Toast(query.id), query.message
        ctx.outbox.toasts[query.id] = toast
        in_group = message and message.chat.id < 0
        handlers = self._features.group_taps if in_group else self._features.taps
        if not (message and payload and type(payload) in handlers):
            toast.text = str(notices.STALE_BUTTON)
            return
        message_id = message.message_id if message.date and not message.caption else None
        tapped = ctx.narrowed(Tapped, _address(message), query.from_user.id, message_id, toast)
        if in_group or payload.is_urgent or _admit(tapped, payload):
            if payload.registers and not (in_group or payload.is_question or payload.is_urgent):
                self._offer_language(tapped)
            handlers[type(payload)](tapped, payload)

    def _offer_language(self, ctx: UserContext) -> None:
        """Offers a newly available language. It goes before the reply, which must stay last."""
        if code := ctx.languages.take_offer(ctx.player):
            for offer in self._features.on_language_available:
                offer(ctx, code)

    def _membership(self, ctx: Context, change: ChatMemberUpdated) -> None:
        was_in, is_in = (
            getattr(member, "is_member", member.status not in (member.LEFT, member.BANNED))
            for member in (change.old_chat_member, change.new_chat_member)
        )
        if not is_in:
            self._blocked(ctx, change.chat.id)
        elif not was_in and change.chat.type != change.chat.PRIVATE:
            ctx.languages.add({change.chat.id: negotiate(change.from_user.language_code)})
            self._added(ctx, change.chat, change.from_user)

    def _added(self, ctx: Context, chat: Chat, by: User) -> None:
        if chat.type != chat.CHANNEL:
            for handler in self._features.on_added:
                handler(ctx, chat.id)
        elif players.lock(ctx.db, by.id):  # A bot cannot write to a stranger first.
            with ctx.on_behalf_of(by.id, Address(by.id)) as admin:
                for welcome in self._features.on_added_to_channel:
                    welcome(admin, chat.id, messages.storable(chat.title or ""))

    def _moved(self, ctx: Context, old: int, new: int) -> None:
        ctx.languages.add({new: ctx.languages.get(old)})
        for handler in self._features.on_moved:
            handler(ctx, old, new)

    def _blocked(self, ctx: Context, chat: int) -> None:
        for handler in self._features.on_blocked:
            handler(ctx, chat)


def _batched(
    db: Connection, batching: Batching | None, run: Collection[Incoming]
) -> AbstractContextManager[None]:
    """Lets a feature read and write once for a run of its taps."""
    if batching and len(run) > 1:
        return batching(db, [(each.person.id, each.payload) for each in run if each.person])
    return nullcontext()


def _register(ctx: Context, updates: Sequence[Incoming]) -> None:
    """Stores these people's names, and gives newcomers the language that their Telegram is in."""
    users = {each.person.id: each.person for each in updates if each.person}
    codes = {id_: negotiate(user.language_code) for id_, user in users.items()}
    names = {id_: messages.storable(user.full_name) for id_, user in users.items()}
    load_languages = partial(ctx.languages.load_people, codes)
    pipeline.run(ctx.db, [load_languages, partial(players.upsert, ctx.db, names, ctx.now)])


def _tell(ctx: Context, to: Address, line: html.Text) -> None:
    with ctx.chat(to) as chat:
        chat.reply(View(html.text(line)))


def _admit(tapped: Tapped, payload: Payload) -> bool:
    """Whether to handle a tap: not if it is a double tap, or its chat is backlogged."""
    if tapped.is_backlogged:
        tapped.notify(notices.SLOW_DOWN)
        return False
    tap = f"{tapped.message_id} {payload.pack()}"
    return not players.is_double_tap(tapped.db, tapped.player, tap, tapped.now)


def _address(message: Message | TappedMessage) -> Address:
    """Where replies go. A thread id is a topic only in a forum; elsewhere it is a reply chain."""
    if message.is_topic_message:
        return Address(message.chat.id, message.message_thread_id)
    has_threads = message.chat.id < 0 and not message.chat.is_forum
    return Address(message.chat.id, thread=message.message_thread_id if has_threads else None)
