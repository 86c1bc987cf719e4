"""Guesses and moves in a private chat, tapped or typed, and the Why? behind each answer."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from fractions import Fraction
from functools import partial

from sqlalchemy import Connection

from bot.attempts import service, views
from bot.attempts.modes import ModeRules
from bot.attempts.payloads import Choose, Confirm, GuessKey, Reopen, Why
from bot.attempts.service import Mistimed
from bot.attempts.store import attempts
from bot.attempts.store.attempts import Attempt
from bot.attempts.views import GuessInput
from bot.core import guesses, scoring
from bot.db import deferred
from bot.runtime.calls import Outcome
from bot.runtime.routing.context import Context, Said, Tapped, UserContext
from bot.runtime.routing.feature import Feature
from bot.ui import explain, html, notices
from bot.ui.explain import moves


def tap_guess(tapped: Tapped, guess: GuessKey) -> None:
    if not 0 <= guess.value <= 1:
        tapped.notify(notices.STALE_BUTTON)
    elif attempt := own_attempt(tapped, guess.attempt):
        entry = GuessInput(tapped=type(guess) is GuessKey)
        _take_guess(tapped, attempt, guess.step, guess.value, entry)


@contextmanager
def batching(db: Connection, taps: list[tuple[int, GuessKey | Choose]]) -> Iterator[None]:
    """Reads a run of taps' attempts in one query, and writes them in another."""
    wanted = [(player, payload.attempt) for player, payload in taps]
    with attempts.prefetched(db, wanted), deferred.batching(db):
        yield


def read_guess(said: Said, question: GuessKey) -> None:
    if not (attempt := own_attempt(said, question.attempt)):
        return
    if not service.is_due(attempt, question.step):
        said.notify(views.already_guessed(attempt))
        return
    match guesses.read_guess(said.text):
        case guesses.Guess(value, odds):
            _take_guess(said, attempt, question.step, value, GuessInput(odds=odds))
        case guesses.Ambiguous(readings):
            said.remark(views.readings(attempt, readings))
        case guesses.Unreadable(reason):
            said.remark(views.ask_again(attempt, views.HINTS[reason]))


def tap_choice(tapped: Tapped, payload: Choose) -> None:
    if attempt := own_attempt(tapped, payload.attempt):
        _take_choice(tapped, attempt, payload.place)


def read_choice(said: Said, question: Choose) -> None:
    if not (attempt := own_attempt(said, question.attempt)):
        return
    if not (attempt.awaits_choice and (move := attempt.puzzle.move)):
        said.notify(views.already_chosen(attempt))
    elif (place := moves.typed_place(move, attempt.id, said.text)) is not None:
        _take_choice(said, attempt, place)
    elif reason := refusal(said, attempt):
        said.notify(reason)
    else:
        is_guess = not isinstance(guesses.read_guess(said.text), guesses.Unreadable)
        said.remark(views.choose_again(attempt, is_guess=is_guess))


def reopen(tapped: Tapped, payload: Reopen) -> None:
    if not (attempt := own_attempt(tapped, payload.attempt)):
        return
    if attempt.answered_at is None and (reason := refusal(tapped, attempt)):
        tapped.notify(reason)
    else:
        tapped.show(rules_for(tapped, attempt).view(tapped, attempt, GuessInput()))


def record_keypad(ctx: Context, question: GuessKey | Choose, outcome: Outcome) -> None:
    is_key = question.place >= 0 if isinstance(question, Choose) else question.value
    if is_key:  # A hint asks the same question with no keypad, and names no key.
        attempts.change(ctx.db, question.attempt, keypad=outcome.message)


def explain_why(tapped: Tapped, payload: Why) -> None:
    """Sends the working, with the reveal's other buttons."""
    if not (attempt := own_attempt(tapped, payload.attempt)):
        return
    if not attempt.is_revealed:
        tapped.notify(notices.NOT_YET)
        return
    reveal = rules_for(tapped, attempt).view(tapped, attempt, GuessInput())
    onward = (tuple(b for b in row if b.data != payload.pack()) for row in reveal.keyboard)
    tapped.reply(replace(explain.why(attempt.puzzle), keyboard=tuple(filter(None, onward))))


def own_attempt(ctx: UserContext, id_: int) -> Attempt | None:
    """The attempt that a button names, if it is this person's. If not, they are told."""
    if not (attempt := attempts.get(ctx.db, ctx.player, id_)):
        ctx.notify(views.GONE)
    return attempt


def refusal(ctx: UserContext, attempt: Attempt) -> html.Text | None:
    """Why an open attempt can take no guess now."""
    refuse = rules_for(ctx, attempt).refusal
    return refuse(ctx, attempt) if refuse else None


def rules_for(ctx: Context, attempt: Attempt) -> ModeRules:
    """The rules of the feature that asked this attempt."""
    return next(r for r in ctx.state.features.providers(ModeRules) if r.mode is attempt.mode)


def _take_guess(
    ctx: UserContext, attempt: Attempt, step: int, value: Fraction, entry: GuessInput
) -> None:
    objection = service.objection(attempt, step, ctx.now, partial(refusal, ctx))
    if objection is Mistimed.NOT_DUE:
        entry = GuessInput(tapped=attempt.guesses[-1:] == (value,))
        _show_as_it_stands(ctx, attempt, entry, views.already_guessed(attempt))
    elif objection:
        _object(ctx, attempt, objection)
    else:
        take = partial(service.guess, ctx.db, attempt, value, ctx.now)
        _go_on(ctx, attempt, entry, take, None if entry.tapped else attempt.keypad)


def _take_choice(ctx: UserContext, attempt: Attempt, place: int) -> None:
    objection = service.objection(attempt, None, ctx.now, partial(refusal, ctx))
    entry = GuessInput(tapped=any(guess in scoring.KEYPAD for guess in attempt.guesses[-1:]))
    if objection is Mistimed.NOT_DUE:
        _show_as_it_stands(ctx, attempt, entry, views.already_chosen(attempt))
    elif objection:
        _object(ctx, attempt, objection)
    elif (choice := service.choice_at(attempt, place)) is None:
        ctx.notify(notices.STALE_BUTTON)
    else:
        take = partial(service.choose, ctx.db, attempt, choice, ctx.now)
        _go_on(ctx, attempt, entry, take, None if isinstance(ctx, Tapped) else attempt.keypad)


def _show_as_it_stands(ctx: UserContext, attempt: Attempt, entry: GuessInput, why: str) -> None:
    ctx.notify(why)
    if not ctx.outbox.pending(ctx.here.chat):  # An old keypad, rather than a double tap.
        ctx.show(rules_for(ctx, attempt).view(ctx, attempt, entry))


def _object(ctx: UserContext, attempt: Attempt, objection: Mistimed | html.Text) -> None:
    too_soon = views.READ_FIRST if attempt.awaits_choice else views.TOO_SOON
    if not isinstance(objection, Mistimed):
        ctx.notify(objection)
    elif isinstance(ctx, Tapped):
        ctx.notify(too_soon)
    else:
        ctx.remark(views.ask_again(attempt, too_soon))


def _go_on(
    ctx: UserContext,
    attempt: Attempt,
    entry: GuessInput,
    take: Callable[[], None],
    keypad: int | None,
) -> None:
    """Takes a guess or a choice and shows what follows. The buttons of `keypad` are removed."""
    rules = rules_for(ctx, attempt)
    question = rules.view(ctx, attempt, entry) if keypad else None
    take()
    if rules.on_answer and attempt.answered_at is not None:
        rules.on_answer(ctx, attempt)
    ctx.show(rules.view(ctx, attempt, entry))
    if keypad and question:
        ctx.edit(keypad, replace(question, keyboard=()))


FEATURE = Feature(
    taps={
        GuessKey: tap_guess,
        Confirm: tap_guess,
        Choose: tap_choice,
        Reopen: reopen,
        Why: explain_why,
    },
    replies={GuessKey: read_guess, Choose: read_choice},
    receipts={GuessKey: record_keypad, Choose: record_keypad},
    batching={GuessKey: batching, Choose: batching},
)
