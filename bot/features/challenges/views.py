"""A challenge as its sender and their friends see it."""

from dataclasses import replace
from operator import attrgetter

from markupsafe import Markup

from bot.attempts import views as attempt_views
from bot.attempts.sharing import SEEN_BEFORE
from bot.attempts.store.attempts import Attempt
from bot.core.i18n import ntr, tr, tr_lazy
from bot.core.numbers import percent
from bot.features.challenges.service import Results
from bot.features.challenges.store import Invitation, NamedGuess, Tally
from bot.ui import html
from bot.ui.buttons import Play, button, link, share
from bot.ui.payloads import Payload
from bot.ui.view import Button, View

NOT_SHAREABLE = tr_lazy("Homework cannot be passed on. /play has puzzles that can.")
HELD = tr_lazy("This puzzle is homework whose answers are held back for now. /play has others.")


class ShowResults(Payload, code="cr"):
    is_independent = True
    challenge: int


class Refresh(ShowResults, code="cf"):
    pass


def invitation(invitation: Invitation, own: Attempt, bot: str) -> View:
    """The link. It holds neither guess nor answer, since it may be forwarded as it is."""
    text = html.paragraphs(
        attempt_views.heading(own.puzzle, tr("A challenge")),
        html.tr(
            "Whoever opens this link gets the same puzzle and sees your name. Once they have "
            "guessed, you see each other's guesses."
        ),
        link(bot, invitation.code),
    )
    show_results = button(tr("Results"), ShowResults(own.id))
    return View(text, ((show_results, _share_button(invitation, bot)),))


def question(attempt: Attempt, sender: NamedGuess | None) -> View:
    view = attempt_views.question(attempt, tr("A challenge"))
    if not sender:
        return view
    terms = html.tr(
        "{name} challenges you. Once you guess, you will see their guess, and they will see your "
        "name and guess.",
        name=html.name(sender.name),
    )
    seen = None if attempt.counted else SEEN_BEFORE
    return replace(view, html=html.paragraphs(html.lines(terms, seen), view.html))


def reveal(attempt: Attempt, entry: attempt_views.GuessInput, sender: NamedGuess | None) -> View:
    footer = html.lines(_guess_line(sender), _closer(attempt, sender)) if sender else None
    # NOTE: A button: more puzzles.
    return attempt_views.reveal(attempt, entry, button(tr("More"), Play(), "primary"), footer)


def results(results: Results, bot: str) -> View:
    own, puzzle = results.own, results.own.puzzle
    ranked = sorted(results.named, key=attrgetter("points"), reverse=True)
    yours = html.tr(
        "<b>You</b>: {guess} · {points}/100", guess=percent(own.guesses[-1]), points=own.points
    )
    text = html.paragraphs(
        html.lines(
            attempt_views.heading(puzzle, tr("Your challenge")),
            tr("Answer: {answer}", answer=percent(puzzle.posterior)),
        ),
        html.lines(yours, _tally_line(results.tally) if results.tally else None),
        html.lines(tr("The first to guess:") if results.tally else None, *map(_guess_line, ranked))
        or tr("Nobody has guessed yet. I'll tell you when someone does."),
    )
    refresh = button(tr("Refresh"), Refresh(own.id))
    return View(text, ((refresh, _share_button(results.invitation, bot)),))


def _share_button(invitation: Invitation, bot: str) -> Button:
    dare = tr("Can you guess closer than I did?")
    # NOTE: A button: send the challenge to a friend.
    return share(tr("Send it"), link(bot, invitation.code), dare)


def _guess_line(each: NamedGuess) -> Markup:
    values = {"name": html.name(each.name), "guess": percent(each.guess), "points": each.points}
    line = html.tr("{name}: {guess} · {points}/100", **values)
    # NOTE: Follows a guess that earns nothing, as its answer had been seen.
    return html.heading(line, None if each.counted else html.italic(tr("not counted")))


def _closer(attempt: Attempt, sender: NamedGuess) -> str | None:
    if not (attempt.counted and sender.counted):
        return None
    if attempt.points == sender.points:
        return tr("It's a tie.")
    return tr("You came closer.") if attempt.points > sender.points else tr("They came closer.")


def _tally_line(tally: Tally) -> str | None:
    if not tally.replies:
        return None
    return ntr(
        "You beat {beaten} of {n} person, who scored {points}/100.",
        "You beat {beaten} of {n} people, who average {points}/100.",
        tally.replies,
        points=round(tally.total_points / tally.replies),
        beaten=tally.beaten,
    )
