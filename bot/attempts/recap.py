"""The summary that ends a set, a quiz or a check, and the buttons that reopen its misses."""

from collections.abc import Sequence
from fractions import Fraction
from operator import attrgetter
from statistics import fmean

from markupsafe import Markup

from bot.attempts.misses import is_miss
from bot.attempts.store.attempts import Attempt
from bot.core.i18n import isolated, tr
from bot.core.numbers import percent
from bot.ui import html
from bot.ui.buttons import button
from bot.ui.explain import moves
from bot.ui.payloads import Payload
from bot.ui.view import Button

RECAP_LINES = 6
"""A longer run lists only its worst misses."""
HARDEST = 3
TITLE_WIDTH = 34


class ShowMiss(Payload, code="pm"):
    is_independent = True
    attempt: int


def average(run: Sequence[Attempt]) -> int:
    return round(fmean(each.points for each in run))


def heading(run: Sequence[Attempt], title: str) -> Markup:
    return html.tr("<b>{title}</b>: {points}/100 on average", title=title, points=average(run))


def summary(run: Sequence[Attempt], title: str) -> Markup:
    is_long = len(run) > RECAP_LINES
    listed = _hardest(run) if is_long else run
    return html.paragraphs(
        heading(run, title),
        # NOTE: Heads a list of the puzzles with the fewest points.
        html.lines(tr("The hardest:") if is_long and listed else None, *map(_recap_line, listed)),
    )


def miss_buttons(run: Sequence[Attempt]) -> list[Button]:
    return [button(f"↻ {_name(each)}", ShowMiss(each.id)) for each in _hardest(run)]


def result_line(points: int, guess: Fraction, answer: Fraction) -> Markup:
    values = {"points": points, "guess": percent(guess), "answer": percent(answer)}
    return html.tr("<b>{points}/100</b> · <i>you {guess}, answer {answer}</i>", **values)


def _hardest(run: Sequence[Attempt]) -> list[Attempt]:
    return sorted(filter(is_miss, run), key=attrgetter("points"))[:HARDEST]


def _name(attempt: Attempt) -> str:
    return isolated(html.shorten(attempt.puzzle.title or attempt.puzzle.id, TITLE_WIDTH))


def _recap_line(attempt: Attempt) -> Markup:
    result = result_line(attempt.points, attempt.guesses[-1], attempt.puzzle.posterior)
    return html.lines(html.heading(_name(attempt), _move_mark(attempt)), result)


def _move_mark(attempt: Attempt) -> str | None:
    if not (move := attempt.puzzle.move) or attempt.choice is None:
        return None
    return (
        f"{moves.NAMES[move.kind]} {'✅' if attempt.choice == attempt.puzzle.best_choice else '❌'}"
    )
