"""A quiz file arrives: it is fetched, checked and kept, if need be after asking its author."""

import logging
from functools import partial

from telegram import Bot
from telegram.error import BadRequest, NetworkError

from bot.core.i18n import Lazy
from bot.features.contracts.games import GameHistory
from bot.features.teaching.handlers import replacing
from bot.features.teaching.handlers.my_quizzes import latest_card
from bot.features.teaching.service import upload_checking, upload_names, uploading
from bot.features.teaching.service.upload_checking import OVER_LIMITS, Accepted
from bot.features.teaching.service.upload_comparison import Changes, compare
from bot.features.teaching.store import pending_uploads, uploads
from bot.features.teaching.store.records import Upload
from bot.features.teaching.views import uploading as views
from bot.features.teaching.views.uploading import Resolution, ResolveUpload
from bot.quiz.limits import FILE_BYTES
from bot.runtime.calls import Address
from bot.runtime.routing.context import ChatContext, Said, Tapped
from bot.runtime.routing.feature import Feature
from bot.runtime.routing.jobs import Finish, JobContext, sending
from bot.ui import html
from bot.ui.payloads import Payload
from bot.ui.view import View

log = logging.getLogger(__name__)

LONGEST_PASTE = 3_500
"""Apps send more than 4,096 characters as several messages, and the first may be a valid quiz."""


class Fetch(Payload, code="uf"):
    file: str
    name: str


class Pasted(Payload, code="up"):
    text: str


def receive(said: Said) -> None:
    document = said.message.document
    assert document
    if not (name := upload_names.from_file(document.file_name or "")):
        said.reply(views.wrong_kind())
    elif (document.file_size or 0) > FILE_BYTES:
        said.reply(View(html.text(views.TOO_LARGE)))
    else:
        said.enqueue(said.here, Fetch(document.file_id, name))


def receive_text(said: Said) -> bool:
    """Takes a message that is a quiz in YAML."""
    if not upload_checking.is_yaml(said.text):
        return False
    if len(said.text) > LONGEST_PASTE:
        said.reply(views.long_paste())
    else:
        said.enqueue(said.here, Pasted(said.text))
    return True


async def fetch(job: JobContext, to: Address, payload: Fetch) -> Finish:
    if isinstance(content := await _download(job.bot, payload.file), Lazy):
        return sending(View(html.text(content)))
    return await _take(job, to, payload, payload.name, content)


async def read_pasted(job: JobContext, to: Address, payload: Pasted) -> Finish:
    return await _take(job, to, payload, "", payload.text.encode())


async def _take(job: JobContext, to: Address, again: Payload, sent: str, content: bytes) -> Finish:
    """Checks and keeps a quiz. `sent` is its file's name, if it came as one."""
    if isinstance(new := await _check(job, sent, content), list):
        return sending(*new)
    title = new.content.title
    earlier = partial(uploading.earlier_version, author=to.chat, name=sent, title=title)
    old = await job.database.run(lambda db: uploads.stored_version(db, earlier(db)))
    if old and new.spreadsheet:  # Only now is it known whose ids its rows should keep.
        new = await _check(job, sent, content, old.content.source)
        if isinstance(new, list):
            return sending(*new)
    changes = await job.upload_process.run(compare, old, new.content) if old else None
    name = sent or upload_names.from_title(title)

    def finish(ctx: ChatContext) -> None:
        upload, games = earlier(ctx.db), ctx.state.features.providers(GameHistory)
        if upload != (old.upload if old else None):  # It changed while this file was checked.
            ctx.enqueue(to, again)
        elif not (upload and changes):
            _add(ctx, name, new)
        elif (in_use := uploading.is_in_use(ctx.db, upload, games)) or changes.is_another_quiz:
            pending = uploading.set_aside(ctx.db, upload, name, new, ctx.now)
            ctx.reply(views.question(pending, upload, new.content, changes, in_use=in_use))
        else:
            _replace(ctx, upload, name, new, changes)

    return finish


def choose(tapped: Tapped, payload: ResolveUpload) -> None:
    if payload.choice is Resolution.NEW and not uploading.has_room(tapped.db, tapped.player):
        tapped.notify(views.MAKE_ROOM)
    elif name := pending_uploads.claim(tapped.db, payload.pending, tapped.player, tapped.now):
        tapped.show(views.chosen(payload.choice, name))
        if payload.choice is Resolution.DISCARD:
            pending_uploads.remove(tapped.db, payload.pending)
        else:
            tapped.enqueue(tapped.here, payload)
    else:
        tapped.notify(views.LAPSED)


async def save_as_chosen(job: JobContext, to: Address, payload: ResolveUpload) -> Finish:
    if not (pending := await job.database.run(partial(pending_uploads.get, id_=payload.pending))):
        return sending(View(html.text(views.LAPSED)))
    earlier = partial(uploads.get, id_=pending.upload_id)
    old = await job.database.run(lambda db: uploads.stored_version(db, earlier(db)))
    replaced = old if payload.choice is Resolution.REPLACE else None
    content = pending.spreadsheet or pending.source.encode()
    source = replaced.content.source if replaced else ""
    if isinstance(new := await _check(job, pending.file_name, content, source), list):
        return sending(*new)
    changes = await job.upload_process.run(compare, replaced, new.content) if replaced else None

    def finish(ctx: ChatContext) -> None:
        if not (old and earlier(ctx.db) == old.upload):
            ctx.enqueue(to, payload)
            return
        pending_uploads.remove(ctx.db, pending.id)
        if changes:
            _replace(ctx, old.upload, pending.file_name, new, changes)
        else:
            _add(ctx, pending.file_name, new)

    return finish


async def _download(bot: Bot, file_id: str) -> bytes | Lazy:
    """Fetches a file from Telegram, or returns why it could not."""
    try:
        file = await bot.get_file(file_id)
    except BadRequest as error:
        if "too big" in error.message:
            return views.TOO_LARGE
        log.warning("An upload failed: Telegram answered getFile with 400.")
        return views.NOT_FETCHED
    if (file.file_size or 0) > FILE_BYTES:
        return views.TOO_LARGE
    try:
        content = await file.download_as_bytearray()
    except BadRequest as error:  # Worded by our own client, so it quotes no address.
        log.warning(
            "An upload failed: %s. A self-hosted Bot API server "
            "needs a file server in front of it, or --local and a disk shared with the bot.",
            error.message,
        )
        return views.NOT_SERVED
    except NetworkError as error:
        log.warning("An upload's download failed, and may be retried: %s.", error.message)
        raise
    return views.TOO_LARGE if len(content) > FILE_BYTES else bytes(content)


async def _check(
    job: JobContext, name: str, content: bytes, earlier: str = ""
) -> Accepted | list[View]:
    try:
        found = await job.upload_process.run(upload_checking.read, content, name, earlier)
    except OVER_LIMITS:
        return [views.too_slow()]
    return found if isinstance(found, Accepted) else views.refusal(name, found)


def _add(ctx: ChatContext, name: str, new: Accepted) -> None:
    if upload := uploading.add(ctx.db, ctx.here.chat, name, new.content, ctx.now):
        sending(*views.acceptance(upload, new), latest_card(ctx, upload))(ctx)
    else:
        ctx.reply(views.no_room())


def _replace(ctx: ChatContext, old: Upload, name: str, new: Accepted, changes: Changes) -> None:
    uploading.take_suffix(ctx.db, old, name)
    upload = uploading.replace(ctx.db, old, new.content, changes, ctx.now)
    sending(*views.acceptance(upload, new), latest_card(ctx, upload))(ctx)
    replacing.follow_up(ctx, upload, changes)


FEATURE = Feature(
    on_document=[receive],
    pastes=[receive_text],
    taps={ResolveUpload: choose},
    jobs={Fetch: fetch, Pasted: read_pasted, ResolveUpload: save_as_chosen},
)
