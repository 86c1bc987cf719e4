"""/daily: today's puzzle, on request or sent every day."""

from bot.attempts.modes import ModeRules
from bot.attempts.store.attempts import Attempt, Mode
from bot.attempts.views import GuessInput
from bot.core import local_time, places, words
from bot.core.i18n import tr_lazy
from bot.features.contracts.coaching import Coach
from bot.features.contracts.daily import DailyPuzzles, DailySubscribers, OpenDaily, TimeZones
from bot.features.daily.service import drawing, playing, sending, subscribing
from bot.features.daily.service.playing import Dealer
from bot.features.daily.store import plays, reminders
from bot.features.daily.views import playing as views
from bot.features.daily.views import setup
from bot.features.daily.views.payloads import Today, TurnOff, TurnOn, WhatTime, When, Where
from bot.runtime.calls import Address, Outcome
from bot.runtime.routing.context import Context, Horizon, Said, UserContext
from bot.runtime.routing.feature import Command, Feature
from bot.ui import notices
from bot.ui.payloads import Payload
from bot.ui.view import View


class DailyDelivered(Payload, code="dr"):
    player: int


def daily(said: Said) -> None:
    """Handles /daily: alone, or with `today`, `off`, a place, a time, or a time and a place."""
    word = words.meaning("commands", said.text)
    if word == "off":
        turn_off(said)
    elif word == "today":
        play_today(said)
    elif word != "on" and said.text.strip(".!"):
        read_setting(said, subscribing.zone_of(said.db, said.player))
    else:
        show_status(said)


def show_status(ctx: UserContext, _: OpenDaily | None = None) -> None:
    ctx.reply(setup.overview(reminders.get(ctx.db, ctx.player), ctx.state.username, ctx.now))


def read_setting(said: Said, usual_zone: str | None) -> None:
    """Takes a place, a time and a place, or a time alone if there is a usual zone."""
    minute, found = local_time.read_time_and_places(said.text, usual_zone) or (None, [])
    if found := found or places.find(said.text):
        _choose(said, found, minute)
    elif any(map(str.isdigit, said.text)) or not said.text:
        said.reply(setup.not_a_setting())
    else:
        said.reply(setup.ask_clock())


def ask_zone(ctx: UserContext, payload: Where) -> None:
    ctx.show(setup.ask_zone(payload.region, ctx.now))


def read_zone(said: Said, _: Where) -> None:
    read_setting(said, None)


def read_clock(said: Said, _: WhatTime) -> None:
    if found := local_time.places_by_clock(said.text, said.now):
        _choose(said, found, None)
    else:
        read_setting(said, None)


def ask_time(ctx: UserContext, payload: When) -> None:
    if zone := places.read_zone(payload.zone):
        ctx.show(setup.ask_time(places.of_zone(zone), ctx.now))
    else:
        ctx.notify(notices.STALE_BUTTON)


def read_time(said: Said, payload: When) -> None:
    if setting := local_time.read_time_and_places(said.text, payload.zone):
        _choose(said, setting[1], setting[0])
    else:
        said.reply(setup.not_a_time(payload))


def turn_on(ctx: UserContext, payload: TurnOn) -> None:
    zone = places.read_zone(payload.zone)
    if not zone or not 0 <= payload.minute < local_time.MINUTES_IN_A_DAY:
        ctx.notify(notices.STALE_BUTTON)
        return
    reminder = subscribing.turn_on(ctx.db, ctx.player, zone, payload.minute, ctx.now)
    ctx.show(setup.status(reminder, ctx.now))


def turn_off(ctx: UserContext, _: TurnOff | None = None) -> None:
    """Turns it off and says so in a new message, since the button may sit under an open puzzle."""
    ctx.reply(setup.status(subscribing.turn_off(ctx.db, ctx.player), ctx.now))


def play_today(ctx: UserContext, _: Today | None = None) -> None:
    ctx.reply(_view(ctx, subscribing.play_now(_dealer(ctx), ctx.player), GuessInput()))


def open_link(said: Said) -> bool:
    if day := playing.day_linked(said.db, said.text, said.now):
        said.reply(_view(said, subscribing.play_now(_dealer(said), said.player, day), GuessInput()))
    return day is not None


def send_those_due(ctx: Context, _: Horizon) -> None:
    for due in sending.those_due(_dealer(ctx)):
        with ctx.chat(Address(due.player)) as chat:
            match due:
                case Attempt():
                    receipt = DailyDelivered(due.player)
                    chat.reply(_view(ctx, due, GuessInput()), bulk=True, receipt=receipt)
                case sending.Week():
                    chat.reply(views.week(due.answers), bulk=True)
                case sending.Paused():
                    chat.reply(setup.paused(due.reminder), bulk=True)


def record_delivery(ctx: Context, payload: DailyDelivered, outcome: Outcome) -> None:
    sending.mark_delivered(ctx.db, payload.player, outcome.message)


def stop_for_blocked(ctx: Context, chat: int) -> None:
    subscribing.turn_off(ctx.db, chat)


def _choose(said: Said, found: list[places.Place], minute: int | None) -> None:
    if len(found) > 1:
        said.reply(setup.which_place(found, minute, said.now))
    elif minute is None:
        said.show(setup.ask_time(found[0], said.now))
    else:
        turn_on(said, TurnOn(minute, found[0].zone))


def _record_answer(ctx: UserContext, attempt: Attempt) -> None:
    playing.record_answer(ctx.db, attempt)


def _view(ctx: Context, attempt: Attempt, entry: GuessInput) -> View:
    details = plays.details(ctx.db, attempt)
    if attempt.answered_at is None:
        return views.question(attempt, details, ctx.now)
    return views.reveal(attempt, entry, details, ctx.state.username)


def _dealer(ctx: Context) -> Dealer:
    (coach,) = ctx.state.features.providers(Coach)
    return Dealer(ctx.db, ctx.state.library, ctx.state.rng, coach, ctx.now)


FEATURE = Feature(
    commands={"daily": Command(daily, tr_lazy("A puzzle a day"), is_independent=True)},
    links=[open_link],
    taps={
        OpenDaily: show_status,
        Today: play_today,
        Where: ask_zone,
        When: ask_time,
        TurnOn: turn_on,
        TurnOff: turn_off,
    },
    replies={Where: read_zone, WhatTime: read_clock, When: read_time},
    provides=[
        ModeRules(Mode.DAILY, _view, on_answer=_record_answer),
        TimeZones(subscribing.zone_of),
        DailyPuzzles(drawing.of_day),
        DailySubscribers(subscribing.is_subscribed),
    ],
    timers=[send_those_due],
    receipts={DailyDelivered: record_delivery},
    on_blocked=[stop_for_blocked],
)
