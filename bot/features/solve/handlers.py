"""Handles /solve, its buttons, and the numbers typed in reply to it."""

from functools import partial

from sqlalchemy import Connection

from bot.core.i18n import tr_lazy
from bot.db.tables import players, rate_limits
from bot.db.tables.rate_limits import Rate
from bot.features.solve import store
from bot.features.solve.service.figures import Role, missing
from bot.features.solve.views import replies
from bot.features.solve.views.payloads import (
    ANYONE,
    KEY_MARK,
    Amend,
    Buttons,
    GroupAmend,
    GroupSolve,
    OwnBaseRate,
    Solve,
    Working,
)
from bot.runtime.calls import Address
from bot.runtime.routing.context import ChatContext, Said, Tapped, UserContext
from bot.runtime.routing.feature import Command, Feature
from bot.runtime.routing.jobs import Finish, JobContext
from bot.ui import html, notices
from bot.ui.payloads import Payload
from bot.ui.view import View

IN_A_GROUP = Rate(8, 60), Rate(12, 60)
"""Replies to one person, and to all. Telegram allows 20 a minute, and a game needs its share."""


class Calculate(Payload, code="vj"):
    """A job, since fifty tests with thirty digits each make long fractions."""

    is_light = True
    asker: int
    message: int
    """In a group, the message to reply to. Otherwise 0."""
    wants_working: bool
    split: int
    """For text typed under a prompt, where it starts, after what came earlier. Otherwise -1."""
    text: str


def ask(said: Said) -> None:
    if said.text:
        _calculate(said, said.text)
    elif _has_room(said):
        _send(said, _asker(said), _quoted(said), [replies.opening(_buttons(said))], {})


def take_reply(said: Said, payload: Amend | GroupAmend) -> None:
    """In a group, replies from other people are their own talk."""
    if isinstance(payload, Amend) or payload.asker == _asker(said):
        _calculate(said, said.text, earlier=_whole(said, payload.earlier) or "")


def choose(tapped: Tapped, payload: Solve | GroupSolve) -> None:
    if _may_tap(tapped, payload) and (text := _tapped_text(tapped, payload.numbers)):
        _calculate(tapped, text)


def explain(tapped: Tapped, payload: Working) -> None:
    if text := _tapped_text(tapped, payload.numbers):
        _calculate(tapped, text, wants_working=True)


def ask_base_rate(tapped: Tapped, payload: OwnBaseRate) -> None:
    if (table := _tapped_text(tapped, payload.table)) and _has_room(tapped):
        buttons = _buttons(tapped)
        with tapped.chat(tapped.here) as chat:
            view = replies.prompt(missing(Role.BASE_RATE), table, buttons)
            _send(chat, tapped.player, 0, [view], buttons.long_texts)


def cancel(tapped: Tapped, payload: GroupAmend) -> None:
    if _may_tap(tapped, payload) and tapped.message_id:
        with tapped.chat(tapped.here) as chat:
            chat.edit(tapped.message_id, View(html.text(notices.CANCELLED)))


async def run_job(job: JobContext, to: Address, payload: Calculate | Solve | Working) -> Finish:
    if not isinstance(payload, Calculate):  # Queued by the first release.
        payload = Calculate(to.chat, 0, isinstance(payload, Working), -1, payload.numbers)
    asker, text, split = payload.asker if to.is_group else None, payload.text, payload.split
    if payload.wants_working:
        reply = await job.chart_process.run(replies.explain, text, asker)
    else:
        typed, earlier = (text, None) if split < 0 else (text[split:], text[:split])
        reply = await job.chart_process.run(replies.answer, typed, earlier, asker)
    return lambda chat: _send(chat, payload.asker, payload.message, *reply)


def keep_texts(db: Connection, asker: int, texts: dict[str, str]) -> None:
    """Stores what the buttons name, unless the asker was erased while the reply was worked out."""
    if texts and (asker == ANYONE or players.lock(db, asker)):
        store.keep(db, asker, texts)


def _calculate(
    ctx: UserContext, text: str, *, earlier: str | None = None, wants_working: bool = False
) -> None:
    if _has_room(ctx):
        split, whole = (-1, text) if earlier is None else (len(earlier), earlier + text)
        ctx.enqueue(ctx.here, Calculate(_asker(ctx), _quoted(ctx), wants_working, split, whole))


def _send(
    chat: ChatContext, asker: int, message: int, views: list[View], long_texts: dict[str, str]
) -> None:
    keep_texts(chat.db, asker, long_texts)
    for view in views:
        chat.reply(view, reply_to=message or None)


def _whole(ctx: UserContext, short: str) -> str | None:
    """The text that a button carries or names."""
    return store.get(ctx.db, short) if short.startswith(KEY_MARK) else short


def _tapped_text(tapped: Tapped, short: str) -> str | None:
    if not (text := _whole(tapped, short)):
        tapped.notify(replies.GONE)
    return text


def _may_tap(tapped: Tapped, payload: Solve | GroupSolve | GroupAmend) -> bool:
    if not (is_theirs := isinstance(payload, Solve) or payload.asker in (ANYONE, tapped.player)):
        tapped.notify(replies.NOT_YOURS)
    return is_theirs


def _has_room(ctx: UserContext) -> bool:
    """Whether to reply. Only in a group does the router leave floods and double taps to us."""
    if not ctx.here.is_group:
        return True
    tap = f"solve {ctx.message_id}" if isinstance(ctx, Tapped) else None
    if tap and players.is_double_tap(ctx.db, ctx.player, tap, ctx.now):
        return False
    spend = partial(rate_limits.spend, ctx.db, f"solve:{ctx.here.chat}", now=ctx.now)
    by_one, by_all = IN_A_GROUP
    if not (has_room := spend(by_one, player=ctx.player) and spend(by_all)):
        ctx.notify(replies.BUSY)
    return has_room


def _asker(ctx: UserContext) -> int:
    return ANYONE if isinstance(ctx, Said) and ctx.is_anonymous else ctx.player


def _quoted(ctx: UserContext) -> int:
    return ctx.message.message_id if isinstance(ctx, Said) and ctx.here.is_group else 0


def _buttons(ctx: UserContext) -> Buttons:
    return Buttons(_asker(ctx) if ctx.here.is_group else None)


_COMMANDS = {"solve": Command(ask, tr_lazy("Work out your own numbers"))}

FEATURE = Feature(
    commands=_COMMANDS,
    taps={Solve: choose, Working: explain, OwnBaseRate: ask_base_rate},
    replies={Amend: take_reply},
    group_commands=_COMMANDS,
    group_taps={
        GroupSolve: choose,
        Working: explain,
        OwnBaseRate: ask_base_rate,
        GroupAmend: cancel,
    },
    group_replies={GroupAmend: take_reply},
    jobs={Calculate: run_job, Solve: run_job, Working: run_job},
)
