"""Chooses the handlers for a message."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from telegram import Message

from bot.runtime.routing.context import MAX_PENDING, Said, UserContext
from bot.runtime.routing.feature import Feature
from bot.ui import html, notices
from bot.ui.view import View

_COMMAND = re.compile(r"\s*/([a-zA-Z]\w*)(?:@(\w+))?[.!?,:]?\s*(.*)", re.DOTALL)

Handler = Callable[[Said], None]


class Route(NamedTuple):
    handlers: Sequence[Handler]
    text: str = ""
    may_offer_language: bool = False
    """Only at a command in private: anything else may be in the middle of something."""
    is_independent: bool = False
    takes_question: bool = False
    """It is text for the chat's current question, and so is as independent as that is."""


def route(features: Feature, username: str, message: Message) -> Route | None:
    """Chooses a message's handlers. None if it is not for the bot, like nearly all in a group."""
    text = storable(message.text or "")
    if message.chat.type == message.chat.CHANNEL:
        return _in_channel(text, features, username)
    if not message.from_user or (message.from_user.is_bot and not message.sender_chat):
        return None
    if message.chat.id < 0:
        return _in_group(message, text, features, username)
    if command := _COMMAND.fullmatch(text):
        name, rest = command[1].lower(), command[3].strip()
        handler = _unless_backlogged(_private_command(name, features))
        return Route([handler], rest, name != "language", _is_independent(name, rest, features))
    if message.document and not message.animation:
        return Route([_unless_backlogged(handler) for handler in features.on_document])
    if not (text or message.effective_attachment):  # A service message, such as a pin.
        return None
    return Route([partial(_text, features)], text, takes_question=not message.reply_to_message)


def storable(text: str) -> str:
    """Replaces any NUL, which PostgreSQL refuses."""
    return text.replace("\0", " ")


def turn_away(ctx: UserContext) -> None:
    """Asks a backlogged chat to slow down: only once, as each reply adds to the backlog."""
    if ctx.outbox.pending(ctx.here.chat) == MAX_PENDING:
        ctx.reply(View(html.text(notices.SLOW_DOWN)))


def _private_command(name: str, features: Feature) -> Handler:
    if name in features.commands:
        return features.commands[name].handler
    if name in features.group_commands:
        return lambda said: said.reply(notices.only_in_groups(said.state.username))
    return lambda said: said.notify(notices.UNKNOWN_COMMAND)


def _is_independent(name: str, rest: str, features: Feature) -> bool:
    if name == "start" and rest:
        return any(link.fullmatch(rest) for link in features.independent_links)
    return name in features.commands and features.commands[name].is_independent


def _text(features: Feature, said: Said) -> None:
    if said.is_backlogged or not any(take(said) for take in features.pastes):
        for handler in features.on_text:
            handler(said)


def _in_channel(text: str, features: Feature, username: str) -> Route | None:
    command = _COMMAND.fullmatch(text)
    if command and _is_ours(command, username):
        known = features.channel_commands.get(command[1].lower())
        return Route([known.handler], command[3].strip()) if known else None
    return None


def _is_ours(command: re.Match[str], username: str) -> bool:
    return (command[2] or username).lower() == username.lower()


def _in_group(message: Message, text: str, features: Feature, username: str) -> Route | None:
    if not (command := _COMMAND.fullmatch(text)):
        quoted = message.reply_to_message and message.reply_to_message.from_user
        is_to_us = text and quoted and quoted.username == username
        return Route([partial(_group_reply, features)], text) if is_to_us else None
    if not _is_ours(command, username):
        return None
    name = command[1].lower()
    if name == "start":
        return Route([partial(_start_in_group, features)], command[3].strip())
    if name in features.group_commands:
        return Route([features.group_commands[name].handler], command[3].strip())
    if name in features.commands:
        return Route([lambda said: said.remark(notices.only_in_private(name, username))])
    return None


def _group_reply(features: Feature, said: Said) -> None:
    quoted = said.message.reply_to_message
    rows = quoted.reply_markup.inline_keyboard if quoted and quoted.reply_markup else ()
    question = said.questions.find(button.callback_data for row in rows for button in row)
    if question and type(question) in features.group_replies:
        features.group_replies[type(question)](said, question)
    else:
        for handler in features.on_group_reply:
            handler(said)


def _start_in_group(features: Feature, said: Said) -> None:
    if not any(open_link(said) for open_link in features.group_links):
        features.group_commands["start"].handler(said)


def _unless_backlogged(handler: Handler) -> Handler:
    return lambda said: turn_away(said) if said.is_backlogged else handler(said)
