"""Reads a player's answers to find how they go wrong, for any feature that acts on it."""

from sqlalchemy import Connection

from bot.attempts.store import history
from bot.core.calibration import report
from bot.core.calibration.answers import StoredAnswer
from bot.core.calibration.findings import MIN_ANSWERS, RECENT, Diagnosis, Rule
from bot.core.calibration.rules import find_rule
from bot.runtime.routing.jobs import JobContext

LATEST = 4 * RECENT
"""Enough answers to hold the profile's, though unusual puzzles come between them."""


def current_rule(db: Connection, player: int) -> Rule | None:
    """The wrong rule that they follow now. It is one query, and quick enough for a handler."""
    return find_rule(history.cases(db, player))


def diagnose_newcomer(db: Connection, player: int) -> Diagnosis | None:
    """Like `diagnose`, in a handler. None if they have enough answers for weights to be fitted."""
    if len(answers := history.counted(db, player, MIN_ANSWERS)) == MIN_ANSWERS:
        return None
    return report.diagnose(answers, current_rule(db, player))


async def diagnose(job: JobContext, player: int) -> Diagnosis:
    """Their rule, bias or flawless run. Fitting the weights takes SciPy, and so a job."""

    def read(db: Connection) -> tuple[list[StoredAnswer], Rule | None]:
        return history.counted(db, player, LATEST), current_rule(db, player)

    answers, rule = await job.database.run_pipelined(read)
    return await job.chart_process.run(report.diagnose, answers, rule)
