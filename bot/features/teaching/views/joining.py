"""A class as a student sees it: the invitation, their own page, and what is due."""

from collections.abc import Mapping, Sequence

from bot.core.i18n import tr, tr_lazy
from bot.features.contracts.teaching import DueWork
from bot.features.teaching.service.homework import StudentProgress
from bot.features.teaching.store.assignments import Assignment
from bot.features.teaching.store.classes import Class
from bot.features.teaching.store.members import Member
from bot.features.teaching.views.homework import Start, due_entry, your_id
from bot.features.teaching.views.payloads import OpenMembership
from bot.ui import html
from bot.ui.buttons import Play, button, rows
from bot.ui.payloads import Payload
from bot.ui.view import Button, View

MOST_DUE = 5
MOST_CLASSES = 4
"""In /quizzes. Any other opens from its link."""

NOT_A_MEMBER = tr_lazy("I can't find that class. Try its link again, or ask for a new one.")


class Join(Payload, code="kj"):
    is_independent = True
    is_question = True
    class_id: int
    notices: bool


class SetNotices(Payload, code="kw"):
    is_independent = True
    class_id: int
    on: bool


class GiveClassId(Payload, code="ke"):
    is_independent = True
    class_id: int


class PastWork(Payload, code="kp"):
    is_independent = True
    class_id: int


class Leave(Payload, code="kx"):
    class_id: int
    is_sure: bool = False


def invitation(class_: Class, *, again: bool = False) -> View:
    seen = tr("If you join, its teacher sees your name.")
    if class_.asks_id:
        seen = tr("If you join, its teacher sees your name and student ID.")
    work = tr(
        "They also see your answers in its homework, and in live games that say they count for "
        "it. Nothing else that you play is shown."
    )
    notices = tr("May I tell you of new homework, and remind you once before it closes?")
    buttons = (
        button(tr("Join, and notify me"), Join(class_.id, notices=True), "primary"),
        button(tr("Join without notices"), Join(class_.id, notices=False)),
    )
    text = html.paragraphs(html.bold(class_.name), html.join(" ", seen, work), notices)
    hint = html.bold(tr("You have not joined yet. Tap a button to join.")) if again else None
    return View(html.paragraphs(text, hint), rows(buttons, 1))


def page(class_: Class, member: Member, due: Sequence[StudentProgress], *, has_past: bool) -> View:
    id_, is_on = class_.id, member.wants_notices
    text = html.paragraphs(
        html.lines(
            html.tr("You're in {name}.", name=html.bold(class_.name)),
            member.student_id and your_id(member.student_id),
        ),
        *(map(due_entry, due) if due else [tr("Nothing is due. New work will be in /quizzes.")]),
    )
    id_label = tr("Change ID") if member.student_id else tr("Give my ID")
    options = (
        # NOTE: A button: a switch for notifications of homework.
        button(tr("Notices: on") if is_on else tr("Notices: off"), SetNotices(id_, not is_on)),
        button(id_label, GiveClassId(id_)) if class_.asks_id or member.student_id else None,
        button(tr("My results"), PastWork(id_)) if has_past else None,
        # NOTE: A button: leave the class.
        button(tr("Leave"), Leave(id_)),
    )
    return View(text, (*rows(map(_start, due), 1), *rows(filter(None, options), 2)))


def past_work(class_: Class, work: Sequence[Assignment]) -> View:
    buttons = (button(html.shorten(each.title, 24), Start(each.id)) for each in work)
    text = html.paragraphs(html.bold(class_.name), tr("Which homework?"))
    return View(text, (*rows(buttons, 2), (button(tr("‹ Back"), OpenMembership(class_.id)),)))


def confirm_leaving(class_: Class) -> View:
    text = html.tr(
        "Leave <b>{name}</b>?\nYour teacher keeps the homework that you have handed in, but your "
        "live games stop counting. /forget erases everything.",
        name=class_.name,
    )
    leave = button(tr("Yes, leave"), Leave(class_.id, is_sure=True), "danger")
    # NOTE: A button: stay in the class.
    return View(text, ((button(tr("Stay"), OpenMembership(class_.id)), leave),))


def left(class_: Class) -> View:
    text = html.tr("You have left <b>{name}</b>. Its link lets you join again.", name=class_.name)
    # NOTE: A button: start some puzzles.
    return View(text, ((button(tr("Play"), Play()),),))


def due_work(classes: Mapping[int, str], due: Sequence[StudentProgress]) -> DueWork:
    text = html.lines(tr("Homework due:"), *map(due_entry, due)) if due else None
    pages = [button(name, OpenMembership(id_)) for id_, name in classes.items()]
    return DueWork(text, (*rows(map(_start, due), 1), *rows(pages[:MOST_CLASSES], 2)))


def _start(progress: StudentProgress) -> Button:
    assignment = progress.assignment
    label = tr("Homework: {title}", title=html.shorten(assignment.title, 26))
    return button(label, Start(assignment.id), "primary")
