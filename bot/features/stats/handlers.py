"""/stats: a person's calibration."""

from bot.attempts.diagnosis import current_rule
from bot.attempts.store import history
from bot.core.calibration.report import calibrate
from bot.core.i18n import tr_lazy
from bot.features.stats import views
from bot.features.stats.views import StatsDetails
from bot.runtime.calls import Address
from bot.runtime.routing.context import UserContext
from bot.runtime.routing.feature import Command, Feature
from bot.runtime.routing.jobs import Finish, JobContext, sending
from bot.ui.buttons import Stats
from bot.ui.payloads import Payload

SHORT_HISTORY = 500
"""Answers. Many such histories can be read in one transaction without holding up play."""


class ShortReport(Payload, code="sj"):
    """The job for a short history. A longer one is queued as `Stats` or `StatsDetails`."""

    is_light = True
    wants_details: bool


def ask(ctx: UserContext, payload: Stats | StatsDetails | None = None) -> None:
    if history.has_more_than(ctx.db, ctx.player, SHORT_HISTORY):
        ctx.enqueue(ctx.here, payload or Stats())
    else:
        ctx.enqueue(ctx.here, ShortReport(isinstance(payload, StatsDetails)))


async def report(
    job: JobContext, to: Address, payload: Stats | StatsDetails | ShortReport
) -> Finish:
    answers, rule, choices = await job.database.run_pipelined(
        lambda db: (
            history.counted(db, to.chat),
            current_rule(db, to.chat),
            history.choices(db, to.chat),
        )
    )
    found = await job.chart_process.run(calibrate, answers, rule)
    match payload:
        case StatsDetails() | ShortReport(wants_details=True):
            return sending(views.details(found))
    return sending(views.summary(found, choices))


FEATURE = Feature(
    commands={"stats": Command(ask, tr_lazy("See how you go wrong"), is_independent=True)},
    taps={Stats: ask, StatsDetails: ask},
    jobs={Stats: report, StatsDetails: report, ShortReport: report},
)
