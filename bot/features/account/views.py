"""A person's copy of their data, and the way to erase it."""

import json
from fractions import Fraction
from typing import Any

from bot.core.i18n import tr
from bot.features.account import service
from bot.ui import html
from bot.ui.buttons import button
from bot.ui.payloads import Payload
from bot.ui.spreadsheet import Cell, spreadsheet
from bot.ui.view import File, View

_COLUMNS = (
    *("answered_at", "mode", "quiz", "puzzle"),
    *("base_rate", "guess", "posterior", "points", "counted"),
    *("second_guess", "game_points"),
)
_CHANCES = ("base_rate", "guess", "posterior", "second_guess")


class Erase(Payload, code="fy"):
    is_urgent = True
    registers = False
    asked_at: int


class Keep(Payload, code="fn"):
    is_urgent = True
    registers = False


def confirm_erasure(now: float) -> View:
    text = html.tr(
        "<b>Erase everything I hold about you?</b>\nYour answers, stats, course progress, "
        "reminder, game scores and homework would go for good. So would any quizzes that you "
        "uploaded, with your classes' marks. Work that colleagues have set with them stays. "
        "/export sends you a copy first."
    )
    erase = button(tr("Erase everything"), Erase(int(now)), "danger")
    # NOTE: A button: do not delete. It serves for data, a quiz, a puzzle, a class and a game.
    return View(text, ((button(tr("Keep it"), Keep()), erase),))


def files(stored: service.Stored) -> list[View]:
    export = service.export(stored)
    whole = File("baserate.json", json.dumps(export, ensure_ascii=False, indent=1, default=str))
    rows = ([_cell(answer, column) for column in _COLUMNS] for answer in export["answers"])
    table = spreadsheet("answers.csv", [_COLUMNS, *rows])
    return [
        View(html.tr("Everything I hold about you."), file=whole),
        View(html.tr("Your answers."), file=table),
    ]


def quiz_file(name: str, source: str) -> View:
    is_yaml = name.lower().endswith((".yaml", ".yml"))  # A spreadsheet is kept as YAML too.
    caption = html.tr("One of your quiz files, sent apart because of their size.")
    return View(caption, file=File(name if is_yaml else f"{name}.yaml", source))


def _cell(answer: dict[str, Any], column: str) -> Cell:
    """One cell of the CSV. Chances go as decimals: a spreadsheet would read 12/29 as a date."""
    value: Cell = answer[column]
    return float(Fraction(str(value))) if value and column in _CHANCES else value
