"""The payloads of a game's buttons. Each names its round, so an old one moves nothing."""

from fractions import Fraction

from bot.core.i18n import tr
from bot.features.games.store.games import Phase
from bot.ui.buttons import link
from bot.ui.payloads import Payload
from bot.ui.view import Button

REPORT_LINK = "report-"
WHY_LINK = "why-"


class SealGuess(Payload, code="rg"):
    game: int
    round: int
    phase: Phase
    value: Fraction


class SealChoice(Payload, code="ro"):
    is_independent = True
    game: int
    round: int
    phase: Phase
    place: int
    """Among the options as shown. The author's own order may give the best one away."""


class MoveOn(Payload, code="rn"):
    game: int
    round: int
    phase: Phase


class MyResult(Payload, code="rm"):
    is_independent = True
    game: int
    round: int


class JoinTeam(Payload, code="rj"):
    is_independent = True
    game: int
    team: int


class PlayAgain(Payload, code="rp"):
    game: int


class StartAnyway(Payload, code="ry"):
    options: str


class KeepHeld(Payload, code="rk"):
    upload_code: str


def report_button(game: int, bot: str) -> Button:
    return Button(tr("Host's report"), url=link(bot, f"{REPORT_LINK}{game}"))


def why_button(game: int, number: int, snapshot: str, bot: str) -> Button:
    """The snapshot's digest keeps outsiders from guessing their way to a private quiz's answers."""
    return Button(tr("Why?"), url=link(bot, f"{WHY_LINK}{game}-{number}-{snapshot}"))
