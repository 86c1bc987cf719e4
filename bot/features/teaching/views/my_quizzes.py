"""A teacher's list of quizzes, and the messages about deleting one."""

from collections.abc import Container, Sequence

from markupsafe import Markup

from bot.attempts.store.attempts import Attempt
from bot.core.i18n import isolated, ntr, tr, tr_lazy
from bot.features.teaching.service import upload_names
from bot.features.teaching.service.uploading import MOST_UPLOADS
from bot.features.teaching.store.records import QUIZ, QUIZ_PREFIX, Draft, Upload
from bot.features.teaching.views.downloads import ListBuiltIn, Starter, StarterWorkbook
from bot.features.teaching.views.payloads import MyClasses
from bot.ui import html
from bot.ui.buttons import MyQuizzes, button, rows
from bot.ui.payloads import Payload
from bot.ui.view import Button, View

MOST_DRAFTS = 5

NOT_THE_AUTHOR = tr_lazy("Only its author can do that.")
GONE = tr_lazy("That quiz is no longer here.")
LAPSED = tr_lazy("That question has lapsed, so nothing was changed.")
HOW_TO_REMOVE = tr_lazy("Send /remove with the link or code of an uploaded quiz.")
NO_SUCH_LINK = tr_lazy("No uploaded quiz has that link or code.")


class OpenUpload(Payload, code="uo"):
    upload: int


class TryIt(Payload, code="ut"):
    upload: int
    position: int


class DoneTrying(Payload, code="ue"):
    upload: int


class AskToDelete(Payload, code="ud"):
    upload: int


class Delete(Payload, code="uy"):
    upload: int
    asked_at: int


class Remove(Payload, code="ur"):
    upload: int


class OpenSharing(Payload, code="uh"):
    upload: int


class Write(Payload, code="e"):
    upload: int
    """The quiz to add a puzzle to, or 0 for a new one."""


class OpenDraft(Payload, code="ee"):
    draft: int


class ListPuzzles(Payload, code="el"):
    upload: int
    position: int = 1


def listing(owned: Sequence[Upload], shared: Container[int], unsaved: Sequence[Draft]) -> View:
    heading = html.tr("<b>Your own quizzes</b> · {n} of {most}", n=len(owned), most=MOST_UPLOADS)
    text = html.paragraphs(
        heading if owned else None,
        tr(
            "Write a quiz here, or send me a spreadsheet or a YAML file. I check the maths, and "
            "give you a link for homework and a button for a live game."
        ),
        tr("To change one, tap it, or send a file with the same name.") if owned else None,
    )
    choices = [button(_label(each, each.id in shared), OpenUpload(each.id)) for each in owned]
    choices += map(draft_button, unsaved[:MOST_DRAFTS])
    write = button(tr("Write a quiz"), Write(0), None if owned else "primary")
    files = [
        button(tr("Get the starter workbook"), StarterWorkbook()),
        button(tr("Get the starter file"), Starter()),
        button(tr("Download a built-in quiz"), ListBuiltIn()),
    ]
    main = write, button(tr("My classes"), MyClasses())
    return View(text, (*rows(choices, 1), main, *rows(files, 1)))


def withdrawn(copy: Upload, *, is_kept: bool) -> View:
    text = html.tr("<b>{title}</b> is no longer shared with you.", title=copy.title)
    kept = tr("The work that you have set carries on, and you keep its marks.") if is_kept else None
    return View(html.join(" ", text, kept), ((button(tr("My own quizzes"), MyQuizzes()),),))


def onward_in_preview(attempt: Attempt) -> Button:
    upload = int(attempt.quiz.removeprefix(QUIZ_PREFIX))
    if attempt.position < attempt.length:
        return button(tr("Next"), TryIt(upload, attempt.position + 1), "primary")
    return button(tr("Done"), DoneTrying(upload), "primary")


def confirm_deletion(upload: Upload, now: float) -> View:
    text = html.tr(
        "Delete <b>{title}</b>?\nIts links will stop working and its marks will leave every "
        "report and gradebook. "
        "Students whose answers are held will be told that no results are coming. "
        "Get any report you need first.",
        title=upload.title,
    )
    delete = button(tr("Delete for good"), Delete(upload.id, int(now)), "danger")
    # NOTE: A button: do not delete. It serves for data, a quiz, a puzzle, a class and a game.
    return View(text, ((button(tr("Keep it"), OpenUpload(upload.id)), delete),))


def deleted(upload: Upload) -> View:
    text = html.tr("Deleted <b>{title}</b>.", title=upload.title)
    return View(text, ((button(tr("‹ My quizzes"), MyQuizzes()),),))


def no_results(name: str) -> View:
    """Tells a student whose answers were still held that their homework or class has gone."""
    text = html.tr(
        "Your teacher has deleted {name}, so no results will come.", name=html.bold(name)
    )
    return View(html.join(" ", text, tr("Send /play for other puzzles.")))


def confirm_removal(upload: Upload) -> View:
    text = html.lines(
        with_length(html.code(upload.title), upload.length),
        tr("Uploaded by user {id}.", id=str(upload.author_id)),
        tr("Remove it? Its links and marks will go, and its author will be told."),
    )
    return View(text, ((button(tr("Remove it"), Remove(upload.id), "danger"),),))


def removed(upload: Upload) -> View:
    title = html.code(upload.title)
    return View(html.tr("{title} has been removed by whoever runs this bot.", title=title))


def file_name(name: str) -> Markup:
    return html.code(html.shorten(name, 60))


def with_length(name: Markup | None, puzzles: int) -> Markup:
    return html.heading(name, ntr("{n} puzzle", "{n} puzzles", puzzles))


def _label(upload: Upload, is_shared: bool) -> str:
    title, name = html.shorten(upload.title, 26), upload_names.stem(upload.file_name)
    if is_shared:
        # NOTE: A quiz that a colleague has shared.
        return tr("{title} · shared", title=title)
    if name in (upload.file_name, upload.title):
        return title
    return html.separator().join(map(isolated, (title, html.shorten(name, 16))))


def draft_button(draft: Draft) -> Button:
    values = draft.values
    name = values.get(QUIZ) or values.get("title") or values.get("story") or draft.puzzle or ""
    label = tr("Draft: {name}", name=html.shorten(" ".join(name.split()), 30))
    return button(label, OpenDraft(draft.id))
