"""Makes one attempt at a call, by turning its view into a Bot API request."""

import re
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, suppress
from typing import Any

from telegram import Bot, InputFile
from telegram.error import TelegramError

from bot.core.clock import Clock
from bot.runtime.api import client
from bot.runtime.calls import Edit, Send, Toast
from bot.runtime.outbound.pacing import Pacer
from bot.runtime.outbound.photo_cache import PhotoCache, Sent
from bot.ui.view import Button, View

Guard = Callable[[], AbstractAsyncContextManager[None]]

_COUNTDOWN = re.compile(r'(?<=<tg-time unix=")\+(\d+)')
_NO_PREVIEW = {"link_preview_options": {"is_disabled": True}}


class Sender:
    def __init__(self, bot: Bot, pacer: Pacer, photos: PhotoCache, clock: Clock) -> None:
        self._bot = bot
        self.pacer = pacer
        self._photos = photos
        self._clock = clock

    async def toast(self, toast: Toast) -> None:
        """Answers a tap, once. A failure is harmless: the button stops spinning by itself."""
        self.pacer.count_live_call()
        with suppress(TelegramError):
            await client.call(self._bot, "answerCallbackQuery", toast.parameters)

    async def edit(self, call: Edit, guard: Guard) -> None:
        """Edits a message's text, or its caption if it has a picture."""
        await self.pacer.wait(call)
        async with guard():
            with client.ignore_refusal("not modified"):
                await self._edit(call)

    async def send(self, call: Send, guard: Guard) -> Sent:
        """Sends a message. `guard` is entered around each request, after drawing and pacing."""

        async def request(photo: str | bytes | None = None) -> Sent:
            await self.pacer.wait(call)
            async with guard():
                sent: Sent = await client.call(self._bot, *self._request(call, photo))
                return sent

        if picture := call.view.picture:
            with client.ignore_refusal("photo"):
                if sent := await self._photos.show(picture, call, request):
                    return sent
        return await request()

    async def _edit(self, call: Edit) -> None:
        edit, html = _common(call) | {"message_id": call.message}, self._html(call.view)
        if call.view.picture:
            with client.ignore_refusal("no caption"):  # It was sent without its picture.
                await client.call(self._bot, "editMessageCaption", edit | {"caption": html})
                return
        await client.call(self._bot, "editMessageText", edit | {"text": html, **_NO_PREVIEW})

    def _request(self, call: Send, photo: str | bytes | None) -> tuple[str, dict[str, Any]]:
        html, parameters = self._html(call.view), _common(call) | _placing(call)
        if photo:
            image = photo if isinstance(photo, str) else InputFile(photo, "picture.png")
            return "sendPhoto", parameters | {"photo": image, "caption": html}
        if file := call.view.file:
            document = InputFile(file.data, file.name)
            return "sendDocument", parameters | {"document": document, "caption": html}
        return "sendMessage", parameters | {"text": html, **_NO_PREVIEW}

    def _html(self, view: View) -> str:
        return _COUNTDOWN.sub(lambda after: str(int(self._clock.now()) + int(after[1])), view.html)


def _common(call: Send | Edit) -> dict[str, Any]:
    keyboard = [[_button(button) for button in row] for row in call.view.keyboard]
    markup = {"inline_keyboard": keyboard} if keyboard else None
    return {"chat_id": call.to.chat, "parse_mode": "HTML", "reply_markup": markup}


def _placing(call: Send) -> dict[str, Any]:
    quoted = call.reply_to or call.to.thread
    reply = {"message_id": quoted, "allow_sending_without_reply": True} if quoted else None
    return {"message_thread_id": call.to.topic, "reply_parameters": reply}


def _button(button: Button) -> dict[str, str | None]:
    action = {"url": button.url} if button.url else {"callback_data": button.data}
    return {"text": button.label, **action, **({"style": button.style} if button.style else {})}
