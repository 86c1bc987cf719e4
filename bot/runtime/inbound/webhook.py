"""Receives updates by webhook, and answers 200 only after the commit."""

import asyncio
import hmac
import json

from aiohttp import web
from telegram import Bot

from bot.runtime.calls import Toast
from bot.runtime.inbound.intake import WANTED, Intake
from bot.runtime.outbound.pacing import Pacer

COMMIT_SECONDS = 20.0
"""If a commit takes longer, Telegram is asked to deliver again, which is harmless."""


async def register(bot: Bot, url: str, secret: str) -> None:
    await bot.set_webhook(url, max_connections=100, allowed_updates=WANTED, secret_token=secret)


async def receive(intake: Intake, pacer: Pacer, secret: str, request: web.Request) -> web.Response:
    """Takes one update. A tap's answer goes back in the reply, which spares a call to Telegram."""
    offered = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
    if not hmac.compare_digest(offered.encode(errors="replace"), secret.encode()):
        return web.Response(status=403)
    try:
        update = json.loads(await request.read())
    except (ValueError, RecursionError):
        return web.Response(status=400)
    toasts: list[Toast] = []
    try:
        async with asyncio.timeout(COMMIT_SECONDS):
            await intake.take([update], toasts.append)
    except TimeoutError:
        return web.Response(status=503)
    if not toasts:
        return web.Response()
    pacer.count_live_call()
    return web.json_response({"method": "answerCallbackQuery", **toasts[0].parameters})
