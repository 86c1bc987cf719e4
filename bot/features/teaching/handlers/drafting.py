"""Writing or changing one puzzle in the chat, by answering questions."""

from sqlalchemy import Connection

from bot.features.contracts.games import GameHistory
from bot.features.teaching.handlers import my_quizzes, replacing
from bot.features.teaching.handlers.replying import show_in, tapped_message
from bot.features.teaching.service import draft_checking, drafting, uploading
from bot.features.teaching.service.draft_checking import CheckedDraft
from bot.features.teaching.service.drafting import Refused
from bot.features.teaching.service.upload_checking import OVER_LIMITS
from bot.features.teaching.store import drafts, uploads
from bot.features.teaching.store.records import Draft, Upload
from bot.features.teaching.views import drafting as views
from bot.features.teaching.views import uploading as upload_views
from bot.features.teaching.views.arranging import OpenPuzzle
from bot.features.teaching.views.my_quizzes import OpenDraft, Write
from bot.runtime.calls import Address
from bot.runtime.routing.context import ChatContext, Said, Tapped, UserContext
from bot.runtime.routing.feature import Feature
from bot.runtime.routing.jobs import Finish, JobContext, sending
from bot.ui.payloads import Payload


class Check(Payload, code="ec"):
    draft: int
    message: int
    """The message to show it in, or 0 for a new one."""
    save: bool = False


def write(tapped: Tapped, payload: Write) -> None:
    if payload.upload and not my_quizzes.own_work(tapped, payload.upload):
        return
    if not payload.upload and not uploading.has_room(tapped.db, tapped.player):
        tapped.notify(upload_views.MAKE_ROOM)
        return
    draft = drafting.draft_for(tapped.db, tapped.player, payload.upload or None, None)
    if step := drafting.next_step(draft):
        tapped.reply(views.prompt(draft, step, resumed=bool(draft.changes)))
    else:
        tapped.enqueue(tapped.here, Check(draft.id, 0))


def open_puzzle(tapped: Tapped, payload: OpenPuzzle) -> None:
    if not (upload := my_quizzes.own_work(tapped, payload.upload)):
        return
    ids = {each.position: each.puzzle for each in uploads.headings(tapped.db, upload.id, None)}
    if id_ := ids.get(payload.position):
        _go_on(tapped, drafting.draft_for(tapped.db, tapped.player, upload.id, id_))
    else:
        tapped.notify(views.GONE)


def open_draft(tapped: Tapped, payload: OpenDraft) -> None:
    if draft := _own(tapped, payload.draft):
        _go_on(tapped, draft, resumed=True)


def ask(tapped: Tapped, payload: views.Ask) -> None:
    if draft := _own(tapped, payload.draft, payload.key):
        tapped.reply(views.prompt(draft, payload.key))


def read_answer(said: Said, payload: views.Ask) -> None:
    if draft := _own(said, payload.draft, payload.key):
        _answer(said, draft, payload.key, said.text)


def give(tapped: Tapped, payload: views.Give) -> None:
    if not (draft := _own(tapped, payload.draft, payload.key)):
        return
    if payload.value:
        _answer(tapped, draft, payload.key, payload.value)
    else:
        _go_on(tapped, drafting.leave_out(tapped.db, draft, payload.key))


def cancel(tapped: Tapped, payload: views.Ask) -> None:
    draft = _own(tapped, payload.draft)
    if draft and not drafting.next_step(draft):
        _go_on(tapped, draft)
    else:
        tapped.show(my_quizzes.listing(tapped))


def save(tapped: Tapped, payload: views.Save) -> None:
    if draft := _own(tapped, payload.draft):
        _go_on(tapped, draft, save=True)


def discard(tapped: Tapped, payload: views.Discard) -> None:
    if not (draft := _own(tapped, payload.draft)):
        return
    if draft.puzzle:
        _go_on(tapped, drafts.save(tapped.db, draft._replace(changes={})))
    else:
        drafts.remove(tapped.db, draft.id)
        tapped.show(my_quizzes.listing(tapped))


async def check(job: JobContext, to: Address, payload: Check) -> Finish:
    def current(db: Connection) -> tuple[Draft | None, Upload | None]:
        draft = drafts.get(db, payload.draft)
        return draft, uploads.get(db, draft.upload_id) if draft and draft.upload_id else None

    draft, upload = await job.database.run(current)
    if not draft:
        return sending()
    old = await job.database.run(lambda db: uploads.stored_version(db, upload))
    try:
        checked = await job.upload_process.run(draft_checking.check, old, draft)
    except OVER_LIMITS:
        return sending(upload_views.too_slow())

    def finish(ctx: ChatContext) -> None:
        if current(ctx.db) != (draft, upload):  # It changed while it was checked.
            ctx.enqueue(to, payload)
        elif checked:
            _show_or_save(ctx, payload, draft, upload, checked)
        else:
            drafts.remove(ctx.db, draft.id)
            ctx.reply(upload_views.explained(views.GONE))

    return finish


def _show_or_save(
    ctx: ChatContext, asked: Check, draft: Draft, old: Upload | None, checked: CheckedDraft
) -> None:
    games = ctx.state.features.providers(GameHistory)
    in_use = bool(old and uploading.is_in_use(ctx.db, old, games))
    changes = checked.revision.changes if checked.revision else None
    draft = draft if checked.is_changed else draft._replace(changes={})
    if not drafting.is_to_publish(draft, checked, was_asked=asked.save, in_use=in_use):
        drafts.save(ctx.db, draft._replace(saved=checked.values))
        effects = upload_views.differences(changes) if changes and in_use else None
        show_in(ctx, asked.message, views.editor(draft, checked, old, effects))
    elif upload := drafting.publish(ctx.db, draft, old, checked, ctx.now):
        show_in(ctx, asked.message, views.saved(draft, checked, upload))
        if changes:
            replacing.follow_up(ctx, upload, changes)
    else:
        ctx.reply(upload_views.no_room())


def _answer(ctx: UserContext, draft: Draft, key: str, text: str) -> None:
    if isinstance(answered := drafting.answer(ctx.db, draft, key, text), Refused):
        ctx.reply(views.ask_again(draft, key, answered))
    else:
        _go_on(ctx, answered)


def _go_on(ctx: UserContext, draft: Draft, *, resumed: bool = False, save: bool = False) -> None:
    """Asks the next question, or has the draft checked once there is none."""
    if step := drafting.next_step(draft):
        ctx.reply(views.prompt(draft, step, resumed=resumed))
    else:
        ctx.enqueue(ctx.here, Check(draft.id, tapped_message(ctx), save))


def _own(ctx: UserContext, id_: int, key: str = "story") -> Draft | None:
    draft = drafts.get(ctx.db, id_)
    if draft and draft.author_id == ctx.player and key in drafting.keys(draft):
        return draft
    ctx.notify(views.GONE)
    return None


FEATURE = Feature(
    taps={
        Write: write,
        OpenPuzzle: open_puzzle,
        OpenDraft: open_draft,
        views.Ask: ask,
        views.Give: give,
        views.Save: save,
        views.Discard: discard,
    },
    replies={views.Ask: read_answer},
    cancels={views.Ask: cancel},
    jobs={Check: check},
)
