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


def ask(ctx: UserContext, payload: Stats | StatsDetails | None = None) -> None:
    ctx.enqueue(ctx.here, payload or Stats())


async def report(job: JobContext, to: Address, payload: Stats | StatsDetails) -> Finish:
    answers, rule, choices = await job.database.run(
        lambda db: (
            history.counted(db, to.chat),
            current_rule(db, to.chat),
            history.choices(db, to.chat),
        )
    )
    found = await job.chart_process.run(calibrate, answers, rule)
    is_summary = isinstance(payload, Stats)
    return sending(views.summary(found, choices) if is_summary else views.details(found))


FEATURE = Feature(
    commands={"stats": Command(ask, tr_lazy("See how you go wrong"), is_independent=True)},
    taps={Stats: ask, StatsDetails: ask},
    jobs={Stats: report, StatsDetails: report},
)
