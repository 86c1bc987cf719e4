"""Buttons, and the payloads that several features put in them."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import cache
from typing import Literal
from urllib.parse import quote, urlencode

from bot.core.calibration.answers import Kind
from bot.core.i18n import Lazy, language, tr
from bot.core.numbers import percent
from bot.core.scoring import KEYPAD
from bot.ui.payloads import Payload
from bot.ui.view import Button, Keyboard

CONFIRM_WITHIN = 600
"""Seconds for which a confirming button works, so that a stray tap later destroys nothing."""


class Cancel(Payload, code="c"):
    question: str
    """The packed payload whose entry in `replies` takes the text typed under this prompt."""


class Confirmation(Payload, code="sure"):
    """What a message with a `danger` button asks, unless it takes text. Only a tap answers it."""


class Play(Payload, code="p"):
    is_independent = True


class Practise(Payload, code="pk"):
    is_independent = True
    kind: Kind


class Stats(Payload, code="s"):
    is_independent = True


class Learn(Payload, code="l"):
    is_independent = True


class MyQuizzes(Payload, code="u"):
    pass


def button(
    label: str | Lazy,
    payload: Payload,
    style: Literal["primary", "success", "danger"] | None = None,
) -> Button:
    return Button(str(label), payload.pack(), style=style)


def cancel(question: Payload, label: str | None = None) -> Button:
    """The button that makes a message a prompt for typed text, and lets the person drop it."""
    return button(label or tr("Cancel"), Cancel(question.pack()))


def rows(buttons: Iterable[Button], width: int) -> Keyboard:
    flat = tuple(buttons)
    return tuple(flat[start : start + width] for start in range(0, len(flat), width))


def keypad(payload: Callable[[Fraction], Payload]) -> Keyboard:
    return rows((Button(label, payload(key).pack()) for key, label in _keys(language())), 5)


def link(bot: str, payload: str, *, group: bool = False) -> str:
    """Opens the bot with `/start PAYLOAD`, in private or in a group of the person's choice."""
    return f"https://t.me/{bot}?{'startgroup' if group else 'start'}={payload}"


def share(label: str, url: str, text: str) -> Button:
    """Lets the person choose a chat, and prepares a message there with the link and the text."""
    query = urlencode({"url": url, "text": text}, quote_via=quote)
    return Button(label, url=f"https://t.me/share/url?{query}")


def add_to_group(bot: str) -> Button:
    return Button(tr("Play in a group"), url=link(bot, "quiz", group=True))


def add_to_channel(bot: str) -> Button:
    url = f"https://t.me/{bot}?startchannel&admin=post_messages"
    return Button(tr("Post in my channel"), url=url)


@cache
def _keys(_language: str) -> list[tuple[Fraction, str]]:
    return [(key, percent(key)) for key in KEYPAD]
