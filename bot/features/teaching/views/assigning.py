"""Choosing a quiz for a class, and the page of an assignment in a named class."""

from collections.abc import Sequence

from bot.core.i18n import ntr, tr, tr_lazy
from bot.features.teaching.service.classes import MOST_ASSIGNMENTS
from bot.features.teaching.store.assignments import Assignment
from bot.features.teaching.store.classes import Class
from bot.features.teaching.store.records import Upload
from bot.features.teaching.views.downloads import get_yaml
from bot.features.teaching.views.homework_settings import Card, Control, OpenSettings, state, title
from bot.features.teaching.views.marks import Review, SendReport
from bot.features.teaching.views.my_quizzes import OpenUpload
from bot.features.teaching.views.payloads import ClassControl, OpenClass
from bot.quiz.model import Quiz
from bot.quiz.translation.display import quiz_title
from bot.ui import html
from bot.ui.buttons import button, link, rows, share
from bot.ui.payloads import Payload
from bot.ui.view import View

PAGE = 12

ASSIGNED = tr_lazy("Assigned. I'll tell the students who have notices on.")
FULL = tr_lazy("A class can have {n} assignments. Remove one to make room.", n=MOST_ASSIGNMENTS)


class NameClass(Payload, code="kn"):
    upload: int = 0
    """The upload to assign to the new class, if any."""


class ChooseQuiz(ClassControl, code="kq"):
    page: int = 0


class DraftUpload(ClassControl, code="ka"):
    upload: int


class DraftBuiltIn(ClassControl, code="kb"):
    index: int
    """In the library. A name may not fit a button, and the draft shows what was chosen."""


class RemoveAssignment(Control, code="hu"):
    asked_at: int = 0
    """Zero until the teacher has been asked to confirm."""


def quizzes(
    class_: Class, own: Sequence[Upload], built_in: Sequence[Quiz], done: set[str], page: int
) -> View:
    """Takes the names of the quizzes that the class has been set, which get a tick."""
    choices = [
        *((each.title, each.quiz, DraftUpload(class_.id, each.id)) for each in own),
        *(
            (quiz_title(each.title), each.name, DraftBuiltIn(class_.id, n))
            for n, each in enumerate(built_in)
        ),
    ]
    last = (len(choices) - 1) // PAGE
    page = min(max(page, 0), last)
    buttons = (
        button(f"{'✓ ' if name in done else ''}{html.shorten(label, 36)}", payload)
        for label, name, payload in choices[page * PAGE : (page + 1) * PAGE]
    )
    back = ChooseQuiz(class_.id, page - 1) if page else OpenClass(class_.id)
    more = [button(tr("More ›"), ChooseQuiz(class_.id, page + 1))] if page < last else []
    question = tr("Which quiz? Yours come first, then the built-in ones.")
    text = html.paragraphs(html.bold(class_.name), question if own else tr("Which quiz?"))
    return View(text, (*rows(buttons, 1), (button(tr("‹ Back"), back), *more)))


def classes(upload: Upload, owned: Sequence[Class]) -> View:
    buttons = (
        *(button(each.name, DraftUpload(each.id, upload.id)) for each in owned),
        button(tr("New class"), NameClass(upload.id), None if owned else "primary"),
        button(tr("‹ Back"), OpenUpload(upload.id)),
    )
    first = tr("You have no class yet. One lasts a term, with one link and one gradebook.")
    text = html.paragraphs(html.bold(upload.title), tr("For which class?") if owned else first)
    return View(text, rows(buttons, 1))


def page(assignment: Assignment, started: int, bot: str, *, outdated: bool) -> View:
    id_, address = assignment.id, link(bot, assignment.code)
    so_far = ntr("{n} student so far.", "{n} students so far.", started) if started else None
    where = tr("Your class finds it in /quizzes, or with this link:")
    text = html.paragraphs(
        title(assignment),
        html.lines(state(assignment), so_far),
        None if assignment.closed else html.lines(where, address),
    )
    keyboard = (
        # NOTE: A button: marks that were earned before the puzzle's numbers were corrected.
        *rows([button(tr("Marks for old numbers"), Review(id_))] if outdated else [], 1),
        # NOTE: A button: get a homework's marks. A noun.
        (button(tr("Report"), SendReport(id_)), button(tr("Settings"), OpenSettings(id_))),
        (
            share(tr("Share link"), address, assignment.title),
            # NOTE: A button: take an assignment out of a class.
            button(tr("Remove"), RemoveAssignment(id_)),
        ),
        (button(tr("‹ The class"), OpenClass(assignment.class_id)), get_yaml(assignment)),
    )
    return View(text, keyboard)


def confirm_removal(assignment: Assignment, now: float) -> View:
    question = tr("Remove it from the class? Its marks will leave the gradebook for good.")
    remove = button(tr("Yes, remove it"), RemoveAssignment(assignment.id, int(now)), "danger")
    # NOTE: A button: do not delete. It serves for data, a quiz, a puzzle, a class and a game.
    keep = button(tr("Keep it"), Card(assignment.id))
    return View(html.paragraphs(title(assignment), question), ((keep, remove),))
