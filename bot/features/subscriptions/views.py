"""Setting up a chat's daily puzzle, and its three posts: the puzzle, its closing and its reveal."""

from collections.abc import Sequence
from datetime import time
from fractions import Fraction
from functools import partial

from markupsafe import Markup

from bot.attempts.views import folded_story, heading, story
from bot.core import dates, local_time, places
from bot.core.i18n import isolated, tr, tr_lazy
from bot.core.numbers import percent
from bot.core.places import Place
from bot.crowds import views as crowds
from bot.features.subscriptions.service import QUIET_DAYS, AnswerKnown, Reveal
from bot.features.subscriptions.store import Round, Subscription
from bot.ui import html
from bot.ui.buttons import button, cancel, keypad, link, rows
from bot.ui.payloads import Payload
from bot.ui.view import Button, View

WHY_LINK = "round-"
ADMINS_ONLY = tr_lazy("Only an admin can change the daily puzzle.")
TOO_LATE = tr_lazy("Too late: that puzzle has closed, so this tap was not counted.")


class SealGuess(Payload, code="bg"):
    is_independent = True
    round: int
    value: Fraction


class MyResult(Payload, code="bm"):
    is_independent = True
    round: int


class Subscribe(Payload, code="b1"):
    chat: int
    is_channel: bool
    minute: int
    zone: str


class Unsubscribe(Payload, code="b0"):
    chat: int


class ChannelTime(Payload, code="bt"):
    chat: int


def how_to(bot: str) -> View:
    # NOTE: To be typed after a command: a time, and a big city where the language is spoken.
    setting = tr("9:00 London")
    text = html.tr(
        "<b>A puzzle a day, here.</b> Everyone seals a guess, and the answer comes with the next "
        "day's puzzle.\n\nTo start, an admin sends a time and a city:\n{example}",
        example=_command(bot, setting),
    )
    return View(text)


def ask_channel_time(chat: int, title: str | None = None) -> View:
    text = html.lines(
        title and html.tr("Channel: <b>{title}</b>", title=html.shorten(title, 60)),
        html.tr(
            "I can post a puzzle there every day. <b>When?</b> Type a time and a city, such as "
            "<code>9:00 London</code>."
        ),
    )
    return View(text, ((cancel(ChannelTime(chat)),),))


def which_place(found: Sequence[Place], wanted: Subscribe, now: float) -> View:
    def choice(place: Place) -> Button:
        clock = dates.clock(local_time.local(place.zone, now).time())
        payload = Subscribe(wanted.chat, wanted.is_channel, wanted.minute, place.zone)
        return button(f"{isolated(place.name)} {clock}", payload)

    text = html.tr("Which do you mean? Each shows the time there now.")
    return View(text, rows(map(choice, found), 1))


def status(subscription: Subscription, bot: str, *, in_private: bool) -> View:
    """The setting. In the chat itself it is changed by command, as an anonymous admin must."""
    if not subscription.is_on:
        last = tr("The open puzzle will still get its answer.") if subscription.open_round else None
        text = html.lines(tr("The daily puzzle is off."), last)
        return View(text, ((_start_again(subscription),),))
    assert subscription.due_at
    setting = html.lines(
        html.tr(
            "<b>A puzzle every day at {time}</b>, {place} time.",
            time=dates.clock(time(*divmod(subscription.minute, 60))),
            place=places.of_zone(subscription.zone).name,
        ),
        # NOTE: When the next puzzle comes.
        html.tr("Next: {moment}", moment=html.moment(subscription.due_at)),
    )
    if in_private:
        # NOTE: A button: change the time of the daily puzzle.
        change = button(tr("Change"), ChannelTime(subscription.chat_id))
        return View(setting, ((change, button(tr("Turn off"), Unsubscribe(subscription.chat_id))),))
    # NOTE: It is the daily puzzle.
    stop = html.tr("To stop it: {command}", command=_command(bot, "off"))
    return View(html.paragraphs(setting, stop))


def question(round_: Round, closes_at: float) -> View:
    sealed = tr("Only then may the group see your guess.")
    if round_.is_nameless:
        sealed = tr("Nobody is named.")
    answer = html.tr("Tap your guess. The answer comes {moment}.", moment=html.moment(closes_at))
    puzzle = round_.puzzle
    text = html.paragraphs(
        heading(puzzle, tr("Today's puzzle")),
        story(puzzle),
        html.bold(puzzle.question.strip()),
        html.lines(answer, html.italic(sealed)),
    )
    return View(text, keypad(partial(SealGuess, round_.id)))


def closed(round_: Round) -> View:
    return View(folded_story(round_.puzzle))


def reveal(found: Reveal, subscription: Subscription, bot: str) -> View:
    round_, puzzle = found.round, found.round.puzzle
    answer = html.tr("<b>The answer is {answer}</b>", answer=percent(puzzle.posterior))
    why = Button(tr("Why?"), url=link(bot, f"{WHY_LINK}{round_.id}"))
    buttons, footer = [why, button(tr("My result"), MyResult(round_.id))], None
    if subscription.quiet_days >= QUIET_DAYS:
        buttons[1] = _start_again(subscription)
        footer = html.ntr(
            "Nobody has guessed for {n} day, so the daily puzzle has stopped.",
            "Nobody has guessed for {n} days, so the daily puzzle has stopped.",
            subscription.quiet_days,
        )
    return crowds.reveal(
        html.heading(answer, isolated(puzzle.title)),
        puzzle,
        found.crowd,
        names=found.names,
        footer=footer,
        keyboard=(tuple(buttons),),
    )


def answer_known(known: AnswerKnown) -> str:
    if known.key is None:
        return tr("You have seen this puzzle's answer, so a guess would not count.")
    if known.is_sealed:
        return tr("You have seen the answer, so your {guess} stands.", guess=percent(known.key))
    return tr(
        "You have played this puzzle already. To enter that guess here, tap {guess}.",
        guess=percent(known.key),
    )


def _start_again(old: Subscription) -> Button:
    return button(tr("Turn it on"), Subscribe(old.chat_id, old.is_channel, old.minute, old.zone))


def _command(bot: str, words: str) -> Markup:
    return html.code(f"/daily@{bot} {words}")
