"""Changing a quiz as a whole in the chat: the order of its puzzles, which it has, and its title."""

from collections.abc import Callable
from functools import partial

from bot.core.numbers import tidy
from bot.features.teaching.handlers import replacing
from bot.features.teaching.handlers.my_quizzes import own_work
from bot.features.teaching.handlers.replying import is_fresh, show_in, tapped_message
from bot.features.teaching.service import draft_checking, drafting, uploading
from bot.features.teaching.service.draft_checking import Revision
from bot.features.teaching.service.drafting import Refused
from bot.features.teaching.service.upload_checking import OVER_LIMITS
from bot.features.teaching.store import uploads
from bot.features.teaching.store.records import QUIZ, StoredVersion, Upload
from bot.features.teaching.store.uploads import Heading
from bot.features.teaching.views import arranging as views
from bot.features.teaching.views import uploading as upload_views
from bot.features.teaching.views.my_quizzes import ListPuzzles
from bot.quiz.faults import Fault
from bot.runtime.calls import Address
from bot.runtime.routing.context import ChatContext, Context, Said, Tapped, UserContext
from bot.runtime.routing.feature import Feature
from bot.runtime.routing.jobs import Finish, JobContext, sending
from bot.ui.payloads import Payload
from bot.ui.view import View


class Rearrange(Payload, code="ej"):
    upload: int
    version: int
    message: int
    """The message to show the outcome in, or 0 for a new one."""
    position: int = 0
    to: int = 0
    """0 takes the puzzle out."""
    title: str = ""
    """A new title, in place of a move."""


def list_puzzles(tapped: Tapped, payload: ListPuzzles | views.PuzzleAt | views.RenameQuiz) -> None:
    if upload := own_work(tapped, payload.upload):
        tapped.show(_puzzles(tapped, upload, getattr(payload, "position", 1)))


def ask_where(ctx: UserContext, payload: views.PuzzleAt) -> None:
    if found := _puzzle_at(ctx, payload):
        ctx.show(views.where(*found))


def move(tapped: Tapped, payload: views.Move) -> None:
    _move(tapped, payload, payload.to)


def read_place(said: Said, payload: views.AskWhere) -> None:
    digits = tidy(said.text).rstrip(".")
    _move(said, payload, int(digits) if digits.isdecimal() and len(digits) < 9 else 0)


def ask_to_drop(tapped: Tapped, payload: views.AskToDrop) -> None:
    if found := _puzzle_at(tapped, payload):
        tapped.show(views.confirm_drop(*found, tapped.now))


def drop(tapped: Tapped, payload: views.Drop) -> None:
    if not is_fresh(tapped, payload.asked_at):
        list_puzzles(tapped, payload)
    elif found := _puzzle_at(tapped, payload):
        _rearrange(tapped, found[0], position=payload.position)


def ask_for_title(tapped: Tapped, payload: views.RenameQuiz) -> None:
    if upload := own_work(tapped, payload.upload):
        tapped.show(views.ask_for_title(upload))


def read_title(said: Said, payload: views.RenameQuiz) -> None:
    if not (upload := own_work(said, payload.upload)):
        return
    if isinstance(title := drafting.read(QUIZ, said.text), Refused):
        said.reply(views.ask_for_title(upload, *title.reason))
    else:
        _rearrange(said, upload, title=title)


async def rearrange(job: JobContext, _: Address, payload: Rearrange) -> Finish:
    current = partial(uploads.get, id_=payload.upload)
    old = await job.database.run(lambda db: uploads.stored_version(db, current(db)))
    if not old or old.upload.version != payload.version:  # A second tap: the first has done it.
        return sending()
    revise: Callable[[StoredVersion], Revision | list[Fault]] = (
        partial(draft_checking.retitled, title=payload.title)
        if payload.title
        else partial(draft_checking.moved, position=payload.position, to=payload.to)
    )
    try:
        new = await job.upload_process.run(revise, old)
    except OVER_LIMITS:
        return sending(upload_views.too_slow())

    def finish(ctx: ChatContext) -> None:
        if current(ctx.db) != old.upload:
            ctx.reply(upload_views.explained(views.CHANGED))
        elif isinstance(new, Revision) and new.changes:
            upload = uploading.replace(ctx.db, old.upload, new.content, new.changes, ctx.now)
            show_in(ctx, payload.message, _puzzles(ctx, upload, payload.to or payload.position))
            replacing.follow_up(ctx, upload, new.changes)
        elif isinstance(new, list):
            show_in(ctx, payload.message, views.refused(old.upload, new[0]))

    return finish


def _move(ctx: UserContext, at: views.PuzzleAt, to: int) -> None:
    if not (found := _puzzle_at(ctx, at)):
        return
    if 1 <= to <= found[0].length:
        _rearrange(ctx, found[0], position=at.position, to=to)
    else:
        ctx.show(views.where(*found))


def _rearrange(
    ctx: UserContext, upload: Upload, *, position: int = 0, to: int = 0, title: str = ""
) -> None:
    job = Rearrange(upload.id, upload.version, tapped_message(ctx), position, to, title)
    ctx.enqueue(ctx.here, job)


def _puzzle_at(ctx: UserContext, at: views.PuzzleAt) -> tuple[Upload, Heading] | None:
    if not (upload := own_work(ctx, at.upload)):
        return None
    if upload.version == at.version and 1 <= at.position <= upload.length:
        return upload, uploads.headings(ctx.db, upload.id, None)[at.position - 1]
    ctx.notify(views.CHANGED)
    ctx.show(_puzzles(ctx, upload, at.position))
    return None


def _puzzles(ctx: Context, upload: Upload, position: int) -> View:
    return views.puzzles(upload, uploads.headings(ctx.db, upload.id, None), position)


FEATURE = Feature(
    taps={
        ListPuzzles: list_puzzles,
        views.AskWhere: ask_where,
        views.Move: move,
        views.AskToDrop: ask_to_drop,
        views.Drop: drop,
        views.RenameQuiz: ask_for_title,
    },
    replies={views.AskWhere: read_place, views.RenameQuiz: read_title},
    cancels={views.AskWhere: list_puzzles, views.RenameQuiz: list_puzzles},
    jobs={Rearrange: rearrange},
)
