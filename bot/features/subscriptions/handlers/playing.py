"""Posts each day's reveal and puzzle to the chats that subscribe, and takes their guesses."""

import re
from dataclasses import replace
from functools import partial

from bot.attempts.service import mark_shown
from bot.core.scoring import KEYPAD
from bot.crowds import views as crowds
from bot.crowds.why import send_why
from bot.features.contracts.daily import DailyPuzzles
from bot.features.subscriptions import service, store, views
from bot.features.subscriptions.service import AnswerKnown, Day, Sealed
from bot.features.subscriptions.views import MyResult, SealGuess
from bot.runtime.calls import Address, Outcome
from bot.runtime.routing.context import Context, Horizon, Said, Tapped
from bot.runtime.routing.feature import Feature
from bot.runtime.routing.jobs import Finish, JobContext
from bot.ui import notices
from bot.ui.payloads import Payload

MOST_IN_A_TICK = 2
"""With three posts each, that is as fast as they can be sent."""


class Asked(Payload, code="bq"):
    round: int


class Revealed(Payload, code="br"):
    round: int


class RecordGuesses(Payload, code="bc"):
    round: int
    after: int = 0


_WHY = re.compile(rf"{views.WHY_LINK}([0-9]{{1,18}})")


def send_those_due(ctx: Context, horizon: Horizon) -> None:
    if horizon.resumed:
        service.reschedule_far_off(ctx.db, ctx.now)
    for subscription in store.lock_due(ctx.db, horizon.settled, MOST_IN_A_TICK):
        (daily,) = ctx.state.features.providers(DailyPuzzles)
        puzzle_of = partial(daily.of_day, ctx.db, ctx.state.library, ctx.state.rng)
        _post(ctx, service.advance(ctx.db, subscription, puzzle_of, ctx.now))


def record_keypad(ctx: Context, asked: Asked, outcome: Outcome) -> None:
    moved = {"chat_id": outcome.moved_to} if outcome.moved_to else {}
    store.change_round(ctx.db, asked.round, keypad=outcome.message, **moved)


def close_keypad(ctx: Context, revealed: Revealed, _: Outcome) -> None:
    """Waits for the reveal to go, because edits are not paced as bulk messages are."""
    if (round_ := store.get_round(ctx.db, revealed.round)) and round_.keypad:
        with ctx.chat(Address(round_.chat_id)) as chat:
            chat.edit(round_.keypad, views.closed(round_))


def seal(tapped: Tapped, payload: SealGuess) -> None:
    if payload.value not in KEYPAD:
        tapped.notify(notices.STALE_BUTTON)
        return
    match service.seal(tapped.db, tapped.here.chat, payload.round, tapped.player, payload.value):
        case Sealed(count):
            tapped.notify(crowds.sealed(payload.value, count))
        case AnswerKnown() as known:
            tapped.notify(views.answer_known(known))
            tapped.toast.alert = True
        case None:
            tapped.notify(views.TOO_LATE)


def own_result(tapped: Tapped, payload: MyResult) -> None:
    round_ = store.get_round(tapped.db, payload.round)
    if not round_ or round_.revealed_at is None:
        tapped.notify(notices.STALE_BUTTON)
        return
    if (guess := store.own_guess(tapped.db, round_.id, tapped.player)) is None:
        mark_shown(tapped.db, [tapped.player], round_.quiz, round_.original)
    tapped.notify(crowds.own_guess(guess, round_.puzzle))
    tapped.toast.alert = True


def open_why(said: Said) -> bool:
    link = _WHY.fullmatch(said.text)
    round_ = store.get_round(said.db, int(link[1])) if link else None
    if not round_ or round_.revealed_at is None:
        return False
    has_guessed = store.own_guess(said.db, round_.id, said.player) is not None
    send_why(said, round_.quiz, round_.original, has_guessed=has_guessed)
    return True


async def record_more(_: JobContext, to: Address, payload: RecordGuesses) -> Finish:
    return partial(_record, to=to, payload=payload)


def follow_move(ctx: Context, old: int, new: int) -> None:
    store.move(ctx.db, old, new)


def stop_for_removed(ctx: Context, chat: int) -> None:
    if Address(chat).is_group:
        service.turn_off(ctx.db, chat)


def _post(ctx: Context, day: Day) -> None:
    subscription, reveal, asked = day
    with ctx.chat(Address(subscription.chat_id, subscription.topic)) as chat:
        if reveal:
            view = views.reveal(reveal, subscription, ctx.state.username)
            asked_in = reveal.round.keypad if reveal.round.chat_id == chat.here.chat else None
            chat.reply(view, reply_to=asked_in, bulk=True, receipt=Revealed(reveal.round.id))
            _record(ctx, chat.here, RecordGuesses(reveal.round.id))
        if asked and subscription.due_at:
            view = views.question(asked, subscription.due_at)
            chat.reply(view, bulk=True, receipt=Asked(asked.id))


def _record(ctx: Context, to: Address, payload: RecordGuesses) -> None:
    """Records one batch of guesses and queues the next, so that other chats are served between."""
    if last := service.record_batch(ctx.db, payload.round, payload.after):
        ctx.enqueue(to, replace(payload, after=last))


FEATURE = Feature(
    group_taps={SealGuess: seal, MyResult: own_result},
    links=[open_why],
    independent_links=[_WHY],
    timers=[send_those_due],
    receipts={Asked: record_keypad, Revealed: close_keypad},
    jobs={RecordGuesses: record_more},
    on_moved=[follow_move],
    on_blocked=[stop_for_removed],
)
