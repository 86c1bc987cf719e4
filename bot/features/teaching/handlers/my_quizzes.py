"""A teacher's own quizzes: listing, trying and deleting them, and their removal by an admin."""

from bot.attempts import views as attempt_views
from bot.attempts.modes import ModeRules
from bot.attempts.store.attempts import Attempt, Mode
from bot.attempts.views import GuessInput
from bot.db.stepwise import Rows
from bot.features.contracts.erasure import TeacherRecords
from bot.features.contracts.games import GameHistory
from bot.features.contracts.teaching import PrivateQuizzes
from bot.features.teaching.handlers.replying import is_fresh, tell_of_removal
from bot.features.teaching.service import drafting, my_quizzes, sharing
from bot.features.teaching.store import assignments, colleagues, corrections, enrolments, uploads
from bot.features.teaching.store.assignments import Assignment
from bot.features.teaching.store.records import Upload
from bot.features.teaching.views import my_quizzes as views
from bot.features.teaching.views import quiz_card
from bot.runtime.calls import Address
from bot.runtime.routing.context import Context, Registry, Said, Tapped, UserContext
from bot.runtime.routing.deletion import Deletion
from bot.runtime.routing.feature import Command, Feature
from bot.ui import notices
from bot.ui.buttons import MyQuizzes
from bot.ui.view import Button, View

ERASED_AT_ONCE = 3
"""Quizzes in one transaction. Each may take megabytes, which SQLite overwrites."""


def list_own(tapped: Tapped, _: MyQuizzes) -> None:
    tapped.show(listing(tapped))


def open_card(tapped: Tapped, payload: views.OpenUpload) -> None:
    if upload := own_upload(tapped, payload.upload):
        tapped.show(latest_card(tapped, upload))


def try_it(ctx: UserContext, payload: views.TryIt) -> None:
    if upload := own_upload(ctx, payload.upload):
        attempt = my_quizzes.preview(ctx.db, upload, payload.position, ctx.state.rng, ctx.now)
        ctx.reply(attempt_views.question(attempt))


def finish_trying(tapped: Tapped, payload: views.DoneTrying) -> None:
    if upload := own_upload(tapped, payload.upload):
        tapped.reply(latest_card(tapped, upload))


def ask_to_delete(tapped: Tapped, payload: views.AskToDelete) -> None:
    if upload := own_upload(tapped, payload.upload):
        tapped.show(views.confirm_deletion(upload, tapped.now))


def delete(tapped: Tapped, payload: views.Delete) -> None:
    if not (upload := own_upload(tapped, payload.upload)):
        return
    if is_fresh(tapped, payload.asked_at):
        _DELETION.start(tapped, payload)
    else:
        tapped.show(latest_card(tapped, upload))


def finish_deleting(ctx: UserContext, payload: views.Delete) -> None:
    if upload := own_upload(ctx, payload.upload):
        _delete(ctx, upload)
        ctx.show(views.deleted(upload))


def ask_to_remove(said: Said) -> None:
    if said.player not in said.state.admin_ids:
        said.notify(notices.UNKNOWN_COMMAND)
    elif upload := my_quizzes.named_in(said.db, said.text):
        said.reply(views.confirm_removal(upload))
    else:
        said.notify(views.NO_SUCH_LINK if said.text else views.HOW_TO_REMOVE)


def remove(tapped: Tapped, payload: views.Remove) -> None:
    if tapped.player in tapped.state.admin_ids:
        _REMOVAL.start(tapped, payload)
    else:
        tapped.notify(views.GONE)


def finish_removing(ctx: UserContext, payload: views.Remove) -> None:
    if not (upload := uploads.get(ctx.db, payload.upload)):
        ctx.notify(views.GONE)
        return
    for copy in sharing.copies(ctx.db, upload):
        _withdraw(ctx, copy, is_kept=False)
    _remove(ctx, upload)
    ctx.show(views.deleted(upload))
    with ctx.chat(Address(upload.author_id)) as author:
        author.reply(views.removed(upload))


def forget(ctx: UserContext) -> None:
    for upload in uploads.by_author(ctx.db, ctx.player):
        _delete(ctx, upload)


def forget_some(ctx: UserContext) -> bool:
    if len(owned := uploads.by_author(ctx.db, ctx.player)) <= ERASED_AT_ONCE:
        return False
    for upload in owned[:ERASED_AT_ONCE]:
        _delete(ctx, upload)
    return True


def listing(ctx: UserContext) -> View:
    copies = {each.upload_id for each in colleagues.matching(ctx.db, colleague_id=ctx.player)}
    owned, unsaved = uploads.by_author(ctx.db, ctx.player), drafting.unsaved(ctx.db, ctx.player)
    return views.listing(owned, copies, unsaved)


def card(ctx: Context, assignment: Assignment) -> View:
    students = enrolments.head_count(ctx.db, assignment.id)
    outdated = corrections.affect_marks(ctx.db, assignment)
    assert assignment.upload
    copy = colleagues.get(ctx.db, assignment.upload.id)
    return quiz_card.card(assignment, students, ctx.state.username, copy, outdated=outdated)


def latest_card(ctx: Context, upload: Upload) -> View:
    return card(ctx, assignments.latest(ctx.db, upload.id))


def own_work(ctx: UserContext, id_: int) -> Upload | None:
    """Their upload, if they may change it and share it. If not, they are told."""
    if (upload := own_upload(ctx, id_)) and colleagues.get(ctx.db, id_):
        ctx.notify(views.NOT_THE_AUTHOR)
        return None
    return upload


def stop_sharing(ctx: Context, original: Upload) -> None:
    games = ctx.state.features.providers(GameHistory)
    for copy, is_kept in sharing.stop(ctx.db, original, games):
        _withdraw(ctx, copy, is_kept=is_kept)


def _delete(ctx: Context, upload: Upload) -> None:
    stop_sharing(ctx, upload)
    _remove(ctx, upload)


def _withdraw(ctx: Context, copy: Upload, *, is_kept: bool) -> None:
    if not is_kept:
        _remove(ctx, copy)
    with ctx.chat(Address(copy.author_id)) as colleague:
        colleague.reply(views.withdrawn(copy, is_kept=is_kept))


def _remove(ctx: Context, upload: Upload) -> None:
    tell_of_removal(ctx, my_quizzes.remove(ctx.db, upload), upload.title)


def own_upload(ctx: UserContext, id_: int) -> Upload | None:
    upload = uploads.get(ctx.db, id_)
    if upload and upload.author_id == ctx.player:
        return upload
    ctx.notify(views.GONE)
    return None


def _preview(_: Context, attempt: Attempt, entry: GuessInput) -> View:
    if attempt.answered_at is None:
        return attempt_views.question(attempt)
    return attempt_views.reveal(attempt, entry, views.onward_in_preview(attempt))


def _back_to_draft(ctx: UserContext) -> Button | None:
    return next(map(views.draft_button, drafting.unsaved(ctx.db, ctx.player)), None)


def _records(_features: Registry, _player: int, payload: views.Delete | views.Remove) -> list[Rows]:
    return enrolments.records(upload_id=payload.upload)


_DELETION = Deletion[views.Delete](_records, finish_deleting)
_REMOVAL = Deletion[views.Remove](_records, finish_removing)

FEATURE = Feature(
    commands={"remove": Command(ask_to_remove)},
    taps={
        MyQuizzes: list_own,
        views.OpenUpload: open_card,
        views.TryIt: try_it,
        views.DoneTrying: finish_trying,
        views.AskToDelete: ask_to_delete,
        views.Delete: delete,
        views.Remove: remove,
    },
    jobs={views.Delete: _DELETION.job, views.Remove: _REMOVAL.job},
    provides=[
        ModeRules(Mode.PREVIEW, _preview, resume=_back_to_draft),
        PrivateQuizzes(my_quizzes.for_game, my_quizzes.is_held),
        TeacherRecords(lambda teacher: enrolments.records(author_id=teacher), forget_some),
    ],
    on_forget=[forget],
)
