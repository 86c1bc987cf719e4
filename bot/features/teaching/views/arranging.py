"""A quiz's list of puzzles, from which its author opens, moves and deletes them."""

from collections.abc import Sequence

from bot.core.i18n import integer, isolated, tr, tr_lazy
from bot.features.teaching.store.records import Upload
from bot.features.teaching.store.uploads import Heading
from bot.features.teaching.views.my_quizzes import (
    ListPuzzles,
    OpenUpload,
    TryIt,
    Write,
    with_length,
)
from bot.quiz.faults import Fault
from bot.ui import html
from bot.ui.buttons import button, cancel, rows
from bot.ui.payloads import Payload
from bot.ui.view import Keyboard, View

PAGE = 8
PLACES = 20
"""The most places to offer as buttons. Any other can be typed."""

CHANGED = tr_lazy("The quiz has changed since, so I did nothing. Here it is now.")


class OpenPuzzle(Payload, code="eo"):
    upload: int
    position: int


class PuzzleAt(Payload):
    upload: int
    version: int
    """So that an old button does nothing to whichever puzzle has taken this place."""
    position: int


class AskWhere(PuzzleAt, code="ew"):
    pass


class Move(PuzzleAt, code="em"):
    to: int


class AskToDrop(PuzzleAt, code="ex"):
    pass


class Drop(PuzzleAt, code="ey"):
    asked_at: int


class RenameQuiz(Payload, code="er"):
    upload: int


def puzzles(upload: Upload, headings: Sequence[Heading], position: int = 1) -> View:
    """The page that holds a position."""
    start = (min(max(position, 1), upload.length) - 1) // PAGE * PAGE
    listed = [
        button(_label(each), OpenPuzzle(upload.id, each.position))
        for each in headings[start : start + PAGE]
    ]
    # NOTE: A button: the previous page of puzzles.
    pages = {tr("‹ Earlier"): start, tr("Later ›"): start + PAGE + 1}
    turns = [
        button(label, ListPuzzles(upload.id, at))
        for label, at in pages.items()
        if 1 <= at <= upload.length
    ]
    text = html.lines(
        with_length(html.bold(upload.title), upload.length),
        tr("Tap a puzzle to change, move or delete it."),
    )
    keyboard = (
        *rows(listed, 1),
        *rows(turns, 2),
        (button(tr("Add a puzzle"), Write(upload.id), "primary"),),
        (button(tr("‹ Back"), OpenUpload(upload.id)), button(tr("Rename"), RenameQuiz(upload.id))),
    )
    return View(text, keyboard)


def puzzle_buttons(upload: Upload, position: int) -> Keyboard:
    at = upload.id, upload.version, position
    # NOTE: A button: put this puzzle at another place in the quiz. A verb.
    arrange = button(tr("Move"), AskWhere(*at)), button(tr("Delete puzzle"), AskToDrop(*at))
    back = button(tr("‹ Puzzles"), ListPuzzles(upload.id, position))
    # NOTE: A button: the author plays their own puzzle.
    try_it = button(tr("Try it"), TryIt(upload.id, position), "primary")
    return *rows(arrange if upload.length > 1 else (), 2), (back, try_it)


def where(upload: Upload, heading: Heading) -> View:
    at = upload.id, upload.version, heading.position
    first = max(1, min(heading.position - PLACES // 2, upload.length - PLACES + 1))
    places = [to for to in range(first, upload.length + 1)[:PLACES] if to != heading.position]
    text = html.lines(
        html.bold(_label(heading)),
        tr("Move it to which place, from 1 to {last}? Marks move with it.", last=upload.length),
    )
    choices = (button(integer(to), Move(*at, to)) for to in places)
    return View(text, (*rows(choices, 5), (cancel(AskWhere(*at)),)))


def confirm_drop(upload: Upload, heading: Heading, now: float) -> View:
    text = html.lines(
        html.bold(_label(heading)), tr("Delete this puzzle? Any marks for it leave the total.")
    )
    drop = Drop(upload.id, upload.version, heading.position, int(now))
    # NOTE: A button: do not delete. It serves for data, a quiz, a puzzle, a class and a game.
    keep = button(tr("Keep it"), ListPuzzles(upload.id, heading.position))
    return View(text, ((keep, button(tr("Yes, delete it"), drop, "danger")),))


def ask_for_title(upload: Upload, *reason: html.Text) -> View:
    text = html.paragraphs(
        html.join(" ", *reason) or html.bold(tr("What is the quiz called?")),
        # NOTE: What a field holds at present.
        html.tr("Now: {value}", value=html.code(upload.title)),
    )
    return View(text, ((cancel(RenameQuiz(upload.id)),),))


def refused(upload: Upload, fault: Fault) -> View:
    text = html.paragraphs(
        tr("That would break the quiz, so nothing was changed."),
        html.join(" ", fault.cause, fault.fix),
    )
    return View(text, ((button(tr("‹ Puzzles"), ListPuzzles(upload.id)),),))


def _label(heading: Heading) -> str:
    return f"{integer(heading.position)}. {isolated(html.shorten(heading.title, 36))}"
