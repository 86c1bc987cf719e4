"""/export and /forget."""

from functools import partial

from bot.attempts.diagnosis import current_rule
from bot.attempts.store import history
from bot.core.i18n import tr_lazy
from bot.db.stepwise import Rows
from bot.db.tables import players
from bot.features.account import service, store, views
from bot.features.contracts.erasure import TeacherRecords
from bot.features.contracts.games import GameHistory
from bot.runtime.calls import Address
from bot.runtime.routing.context import ChatContext, Registry, Said, Tapped, UserContext
from bot.runtime.routing.deletion import Deletion
from bot.runtime.routing.feature import Command, Feature
from bot.runtime.routing.jobs import Finish, JobContext, sending
from bot.ui import html
from bot.ui.buttons import CONFIRM_WITHIN
from bot.ui.payloads import Payload
from bot.ui.view import View

ALREADY_ERASED = tr_lazy("Everything has already been erased.")
ERASED = tr_lazy(
    "Done: I hold nothing about you now. Send /start whenever you want to begin afresh."
)
TOO_LATE = tr_lazy("That question has lapsed, so nothing was erased. Send /forget to ask again.")


class Export(Payload, code="x"):
    pass


class ExportFile(Payload, code="xf"):
    after: int


def ask_to_export(said: Said) -> None:
    said.enqueue(said.here, Export())


async def export(job: JobContext, to: Address, _: Export) -> Finish:
    (games,) = job.features.providers(GameHistory)
    tables, has_large_files = await store.collect(job.database, to.chat)
    counted = await job.database.run(partial(history.counted, player=to.chat))
    second_guesses = await job.database.run(lambda db: games.second_guesses(db, to.chat))
    rule = await job.database.run(partial(current_rule, player=to.chat))
    stored = service.Stored(tables, counted, second_guesses, rule)
    files = await job.chart_process.run(views.files, stored)

    def finish(ctx: ChatContext) -> None:
        sending(*files)(ctx)
        if has_large_files:
            ctx.enqueue(to, ExportFile(0))

    return finish


async def export_file(job: JobContext, to: Address, payload: ExportFile) -> Finish:
    """Sends one quiz file and queues the next behind it, so that only one is ever in memory."""
    found = await job.database.run(partial(store.next_file, player=to.chat, after=payload.after))

    def finish(ctx: ChatContext) -> None:
        if found:
            id_, name, source = found
            ctx.reply(views.quiz_file(name, source))
            ctx.enqueue(to, ExportFile(id_))

    return finish


def ask_to_forget(said: Said) -> None:
    said.reply(views.confirm_erasure(said.now))


def forget(tapped: Tapped, payload: views.Erase | views.Keep) -> None:
    if not players.lock(tapped.db, tapped.player):
        tapped.notify(ALREADY_ERASED)
    elif isinstance(payload, views.Keep):
        tapped.show(View(html.tr("Nothing was erased.")))
    elif tapped.now - payload.asked_at > CONFIRM_WITHIN:
        tapped.show(View(html.text(TOO_LATE)))
    else:
        _ERASURE.start(tapped, payload)


def finish_erasing(ctx: UserContext, _: views.Erase) -> None:
    players.lock(ctx.db, ctx.player)
    ctx.state.features.prepare_to_forget(ctx)
    store.erase(ctx.db, ctx.player)
    ctx.outbox.discard(ctx.player)
    ctx.show(View(html.text(ERASED)))


def _bulk(features: Registry, player: int, _: views.Erase) -> list[Rows]:
    (teaching,) = features.providers(TeacherRecords)
    return [store.attempts_of(player), *teaching.rows(player)]


def _erase_some(ctx: UserContext) -> bool:
    (teaching,) = ctx.state.features.providers(TeacherRecords)
    return teaching.erase_some(ctx)


_ERASURE = Deletion(_bulk, finish_erasing, _erase_some)

FEATURE = Feature(
    commands={
        "export": Command(ask_to_export, tr_lazy("Download your data")),
        "forget": Command(ask_to_forget, tr_lazy("Erase your data")),
    },
    taps={views.Erase: forget, views.Keep: forget},
    jobs={Export: export, ExportFile: export_file, views.Erase: _ERASURE.job},
)
