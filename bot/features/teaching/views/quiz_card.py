"""The card from which a teacher runs a quiz."""

from markupsafe import Markup

from bot.core.i18n import ntr, tr
from bot.features.teaching.service import upload_names
from bot.features.teaching.store.assignments import Assignment
from bot.features.teaching.store.colleagues import Copy
from bot.features.teaching.store.records import Upload
from bot.features.teaching.views.downloads import Download
from bot.features.teaching.views.homework_settings import Classes, OpenSettings, class_name, state
from bot.features.teaching.views.marks import Review, SendReport
from bot.features.teaching.views.my_quizzes import (
    AskToDelete,
    ListPuzzles,
    OpenSharing,
    TryIt,
    file_name,
    with_length,
)
from bot.features.teaching.views.payloads import AssignUpload
from bot.ui import html
from bot.ui.buttons import MyQuizzes, button, link, rows, share
from bot.ui.view import Button, View


def card(
    assignment: Assignment, students: int, bot: str, copy: Copy | None, *, outdated: bool
) -> View:
    """The card of a teacher's own quiz, or of their `copy` of a colleague's."""
    id_, upload, address = assignment.id, assignment.upload, link(bot, assignment.code)
    assert upload
    name = file_name(upload.file_name) if upload_names.suffix(upload.file_name) else None
    is_undecided, may_run = outdated and not assignment.remedy, not copy or bool(copy.original_id)
    origin = tr("Shared by a colleague.") if may_run else tr("Its author has stopped sharing it.")
    text = html.paragraphs(
        html.lines(
            html.bold(upload.title),
            with_length(None if copy else name, upload.length),
            origin if copy else None,
        ),
        html.lines(
            html.bold(tr("Homework, {name}", name=class_name(assignment))),
            address,
            state(assignment),
            ntr("{n} student so far.", "{n} students so far.", students) if students else None,
            tr("⚠️ Some marks are for old numbers.") if is_undecided else None,
        ),
        _live_game(upload, bot) if may_run else None,
    )
    running = (
        (
            # NOTE: A button: the author plays their own puzzle.
            button(tr("Try it"), TryIt(upload.id, 1), "primary"),
            share(tr("Share link"), address, upload.title),
        ),
        (
            Button(tr("Start in a group"), url=link(bot, upload.group_code, group=True)),
            button(tr("Assign to a class"), AssignUpload(upload.id)),
        ),
    )
    get = button(tr("Download"), Download(upload.id))
    edit = button(tr("Edit"), ListPuzzles(upload.id))
    writing = (get,) if copy else (edit, get, button(tr("Colleagues"), OpenSharing(upload.id)))
    keyboard = (
        # NOTE: A button: marks that were earned before the puzzle's numbers were corrected.
        *rows([button(tr("Marks for old numbers"), Review(id_))] if outdated else [], 1),
        *(running if may_run else ()),
        (
            # NOTE: A button: get a homework's marks. A noun.
            button(tr("Report"), SendReport(id_)),
            button(tr("Settings"), OpenSettings(id_)),
            button(tr("Classes"), Classes(id_)),
        ),
        *rows(writing if may_run else (), 3),
        (button(tr("‹ My quizzes"), MyQuizzes()), button(tr("Delete"), AskToDelete(upload.id))),
    )
    return View(text, keyboard)


def _live_game(upload: Upload, bot: str) -> Markup:
    return html.lines(
        html.tr("<b>Live game</b> with time to discuss. Send this in your group:"),
        html.code(f"/quiz@{bot} {upload.group_code} discuss"),
    )
