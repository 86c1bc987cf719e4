"""Sends one person, in private, the working of a puzzle that was revealed to their group."""

from dataclasses import replace

from bot.attempts import views
from bot.attempts.service import mark_shown
from bot.core.i18n import tr
from bot.quiz.model import Puzzle
from bot.quiz.translation.display import translated
from bot.runtime.routing.context import UserContext
from bot.ui import explain
from bot.ui.buttons import Play, button
from bot.ui.view import View


def send_why(ctx: UserContext, quiz: str, puzzle: Puzzle, *, has_guessed: bool) -> None:
    """Sends the story and its working. The caller checks that the answer is out.

    A guess is recorded by a job, and marking its puzzle as shown before that would spoil it.
    """
    if not has_guessed:
        mark_shown(ctx.db, [ctx.player], quiz, puzzle)
    practice = button(tr("Play on your own"), Play())
    ctx.reply(View(views.folded_story(translated(puzzle))))
    ctx.reply(replace(explain.why(puzzle), keyboard=((practice,),)))
