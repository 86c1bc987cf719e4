"""Text typed in a private chat, and the question that it answers.

It answers the message that it replies to, or else the bot's last message. If that asks nothing,
nothing is scored or changed, and the likeliest puzzle is offered.
"""

from dataclasses import replace
from fractions import Fraction
from functools import partial

from telegram import Message

from bot.attempts import service, stray_text, views
from bot.attempts.handlers.guessing import refusal
from bot.attempts.modes import ModeRules
from bot.attempts.payloads import GuessKey, Why
from bot.attempts.store import attempts
from bot.core.i18n import tr
from bot.runtime.routing.context import Said, Tapped
from bot.runtime.routing.feature import Feature
from bot.runtime.routing.messages import turn_away
from bot.ui import html, notices
from bot.ui.buttons import Cancel, Confirmation, rows
from bot.ui.payloads import Payload
from bot.ui.view import Keyboard, View

UNSEEN_AFTER = 1.0
"""Seconds. Text sent with a command is for its reply; later, a reply held up has not been seen."""


def read_text(said: Said) -> None:
    refuse = partial(refusal, said)
    question = _question(said, refuse)
    if said.is_backlogged and not (question and question.is_urgent):
        turn_away(said)
    elif not (question and said.state.features.answer(said, question)):
        stray = stray_text.read_stray(said.db, said.player, said.text, said.now, refuse)
        view = views.not_scored(stray)
        said.reply(replace(view, keyboard=(*_ways_back(said), *view.keyboard)))


def cancel(tapped: Tapped, payload: Cancel) -> None:
    features = tapped.state.features
    question = features.codec.unpack(payload.question)
    if not (question and features.cancel(tapped, question)):
        tapped.show(View(html.text(notices.CANCELLED)))


def ask_for_a_tap(said: Said, _: Confirmation) -> None:
    said.notify(tr("Nothing has changed. Tap one of the buttons above."))


def _ways_back(said: Said) -> Keyboard:
    modes = said.state.features.providers(ModeRules)
    return rows(filter(None, (mode.resume(said) for mode in modes if mode.resume)), 1)


def _question(said: Said, refuse: service.Refusal) -> Payload | None:
    quoted = said.message.reply_to_message
    if quoted and not quoted.forum_topic_created:  # In a topic, every message quotes its start.
        return _quoted_question(said, quoted)
    question, since = said.questions.get(said.player)
    age, is_prompt = said.now - since, question and not question.is_question
    if age > UNSEEN_AFTER and said.outbox.is_unsent(said.player):
        return None
    if is_prompt and stray_text.is_prompt_forgotten(said.db, said.player, said.text, age, refuse):
        return None
    return question


def _quoted_question(said: Said, quoted: Message) -> Payload | None:
    """What a quoted message asks. A reveal or a removed keypad asks for a guess not due."""
    rows = quoted.reply_markup.inline_keyboard if quoted.reply_markup else ()
    data = [str(button.callback_data) for row in rows for button in row]
    if data and isinstance(why := said.state.features.codec.unpack(data[0]), Why):
        return GuessKey(why.attempt, -1, Fraction(0))
    if not data and (attempt := attempts.with_keypad(said.db, said.player, quoted.message_id)):
        return GuessKey(attempt.id, -1, Fraction(0))
    return said.questions.find(data)


FEATURE = Feature(on_text=[read_text], taps={Cancel: cancel}, replies={Confirmation: ask_for_a_tap})
