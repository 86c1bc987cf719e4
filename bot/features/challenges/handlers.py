"""The Challenge button, the link that it gives, and the reports to its sender."""

from bot.attempts import sharing
from bot.attempts.handlers.guessing import own_attempt
from bot.attempts.modes import ModeRules
from bot.attempts.payloads import Challenge
from bot.attempts.store.attempts import Attempt, Mode
from bot.attempts.views import GuessInput
from bot.core.i18n import Lazy, tr
from bot.features.challenges import service, store, views
from bot.features.contracts.teaching import PrivateQuizzes
from bot.runtime.calls import Address, Outcome
from bot.runtime.routing.context import Context, Horizon, Said, Tapped, UserContext
from bot.runtime.routing.feature import Feature
from bot.ui import notices
from bot.ui.payloads import Payload
from bot.ui.view import View


class ReportDelivered(Payload, code="cd"):
    challenge: int


def invite(tapped: Tapped, payload: Challenge) -> None:
    if not (own := own_attempt(tapped, payload.attempt)):
        return
    if not own.is_revealed:
        tapped.notify(notices.NOT_YET)
    elif not sharing.is_shareable(own):
        tapped.notify(views.NOT_SHAREABLE)
    elif reason := _refusal(tapped, own):
        tapped.notify(reason)
    else:
        tapped.reply(views.invitation(service.invite(tapped.db, own), own, tapped.state.username))


def open_link(said: Said) -> bool:
    if not (found := service.find(said.db, said.text)):
        return False
    invitation, sent = found
    if sent.player == said.player:
        said.reply(views.results(service.results(said.db, invitation, sent), said.state.username))
    elif reason := _refusal(said, sent):
        said.notify(reason)
    else:
        attempt = service.take_up(said.db, sent, said.player, said.now)
        said.reply(_view(said, attempt, GuessInput()))
    return True


def show_results(tapped: Tapped, payload: views.ShowResults) -> None:
    if not (own := own_attempt(tapped, payload.challenge)):
        return
    if not (invitation := store.get(tapped.db, own.id)):
        tapped.notify(notices.STALE_BUTTON)
        return
    view = views.results(service.results(tapped.db, invitation, own), tapped.state.username)
    if isinstance(payload, views.Refresh):
        # NOTE: The results on the screen have not changed.
        tapped.notify(tr("Up to date."))
        tapped.show(view)
    else:
        tapped.reply(view)


def report_replies(ctx: Context, _: Horizon) -> None:
    for results, message in service.reports_due(ctx.db, ctx.now):
        with ctx.chat(Address(results.own.player)) as chat:
            view = views.results(results, ctx.state.username)
            if message:
                chat.edit(message, view)
            else:
                chat.reply(view, bulk=True, receipt=ReportDelivered(results.own.id))


def record_delivery(ctx: Context, payload: ReportDelivered, outcome: Outcome) -> None:
    store.change(ctx.db, payload.challenge, message=outcome.message)


def _refusal(ctx: UserContext, attempt: Attempt) -> Lazy | None:
    """Checked at each step, since an author may hold a quiz's answers back at any time."""
    (uploads,) = ctx.state.features.providers(PrivateQuizzes)
    is_held = sharing.is_uploaded(attempt.quiz) and uploads.is_held(ctx.db, attempt.quiz)
    return views.HELD if is_held else None


def _record_reply(ctx: UserContext, attempt: Attempt) -> None:
    store.mark_unreported(ctx.db, attempt.id)


def _view(ctx: Context, attempt: Attempt, entry: GuessInput) -> View:
    sender = store.sender(ctx.db, attempt.id)
    if attempt.answered_at is None:
        return views.question(attempt, sender)
    return views.reveal(attempt, entry, sender)


FEATURE = Feature(
    links=[open_link],
    independent_links=[service.CODE],
    taps={Challenge: invite, views.ShowResults: show_results, views.Refresh: show_results},
    provides=[ModeRules(Mode.CHALLENGE, _view, _refusal, _record_reply)],
    timers=[report_replies],
    receipts={ReportDelivered: record_delivery},
)
