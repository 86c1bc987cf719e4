"""What each player can ask about a revealed round, with nobody else seeing."""

import re

from bot.attempts.service import mark_shown
from bot.attempts.views import GONE
from bot.crowds.why import send_why
from bot.features.games.handlers.playing import game_here
from bot.features.games.service import results
from bot.features.games.store import ballots, games, rounds
from bot.features.games.views import replies, reveals
from bot.features.games.views.buttons import WHY_LINK, MyResult
from bot.runtime.routing.context import Said, Tapped
from bot.ui import notices

WHY = re.compile(rf"{WHY_LINK}([0-9]{{1,18}})-([0-9]{{1,2}})-(\w+)")


def own_result(tapped: Tapped, payload: MyResult) -> None:
    if not (game := game_here(tapped, payload.game)):
        return
    if not 1 <= payload.round <= game.revealed:
        tapped.notify(notices.NOT_YET)
    elif asked := rounds.get(tapped.db, game.id, payload.round):
        result = results.own(tapped.db, game, payload.round, asked.puzzle, tapped.player)
        if result.guess is None:
            mark_shown(tapped.db, [tapped.player], asked.quiz, asked.puzzle)
        tapped.notify(reveals.own_result(asked.puzzle, result))
        tapped.toast.alert = True
    else:
        tapped.notify(replies.GONE)


def open_why(said: Said) -> bool:
    """Follows a Why? link, if it is one and its round has been revealed."""
    link = WHY.fullmatch(said.text)
    if not (link and (game := games.get(said.db, int(link[1])))):
        return False
    number = int(link[2])
    asked = rounds.get(said.db, game.id, number) if number <= game.revealed else None
    if not (asked and asked.snapshot == link[3]):
        said.notify(GONE)
    elif not said.is_backlogged:
        has_guessed = ballots.own(said.db, game.id, number, said.player) is not None
        send_why(said, asked.quiz, asked.puzzle, has_guessed=has_guessed)
    return True
