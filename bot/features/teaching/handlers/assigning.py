"""Starting a class, assigning it a quiz, and taking an assignment back."""

from bot.features.teaching.handlers.classes import by_teacher, class_page, list_own, show_class
from bot.features.teaching.handlers.homework_settings import assignment_page, by_author
from bot.features.teaching.handlers.replying import is_fresh, tell_of_removal
from bot.features.teaching.service import classes as service
from bot.features.teaching.service import homework_settings
from bot.features.teaching.service.closing_time import TimeFault
from bot.features.teaching.store import assignments, classes, colleagues, enrolments
from bot.features.teaching.store.assignments import Assignment
from bot.features.teaching.store.classes import Class
from bot.features.teaching.store.records import Upload
from bot.features.teaching.views import assigning as views
from bot.features.teaching.views.classes import NO_MORE, ask_for_name
from bot.features.teaching.views.closing import not_a_time
from bot.features.teaching.views.homework_settings import (
    NO_MORE_CLASSES,
    NOT_SHARED,
    Assign,
    settings,
)
from bot.features.teaching.views.my_quizzes import GONE
from bot.features.teaching.views.payloads import AssignUpload, OpenClass
from bot.quiz.model import Quiz
from bot.runtime.routing.context import Said, Tapped, UserContext
from bot.runtime.routing.deletion import Deletion
from bot.runtime.routing.feature import Feature


def new_class(tapped: Tapped, payload: views.NameClass) -> None:
    if service.has_room(tapped.db, tapped.player):
        tapped.show(ask_for_name(payload))
    else:
        tapped.notify(NO_MORE)


def create_class(said: Said, payload: views.NameClass) -> None:
    if not (name := service.read_name(said.text)):
        said.remark(ask_for_name(payload, again=True))
    elif not service.has_room(said.db, said.player):
        said.notify(NO_MORE)
    else:
        class_ = service.create(said.db, said.player, name, said.now)
        said.reply(class_page(said, class_))
        if payload.upload:
            _draft(said, class_, _runnable(said, payload.upload))


def choose_class(tapped: Tapped, payload: AssignUpload) -> None:
    if upload := _runnable(tapped, payload.upload):
        tapped.show(views.classes(upload, classes.of_teacher(tapped.db, tapped.player)))
    else:
        tapped.notify(GONE)


@by_teacher
def choose_quiz(ctx: UserContext, class_: Class, payload: views.ChooseQuiz) -> None:
    own, built_in = colleagues.runnable_by(ctx.db, ctx.player), ctx.state.library.quizzes
    done = {each.quiz for each in assignments.of_class(ctx.db, class_.id)}
    ctx.show(views.quizzes(class_, own, list(built_in.values()), done, payload.page))


@by_teacher
def draft_upload(ctx: UserContext, class_: Class, payload: views.DraftUpload) -> None:
    _draft(ctx, class_, _runnable(ctx, payload.upload))


@by_teacher
def draft_built_in(ctx: UserContext, class_: Class, payload: views.DraftBuiltIn) -> None:
    _draft(ctx, class_, dict(enumerate(ctx.state.library.quizzes.values())).get(payload.index))


@by_author
def assign(ctx: UserContext, assignment: Assignment, _: Assign) -> None:
    if not assignment.is_draft:
        ctx.show(assignment_page(ctx, assignment))
    elif assignment.upload and colleagues.is_withdrawn(ctx.db, assignment.upload.id):
        ctx.notify(NOT_SHARED)
    elif assignment.is_over(ctx.now):
        ctx.show(not_a_time(assignment, TimeFault.PAST))
    else:
        ctx.notify(views.ASSIGNED)
        ctx.show(assignment_page(ctx, service.assign(ctx.db, assignment, ctx.now)))


@by_author
def remove(ctx: UserContext, assignment: Assignment, payload: views.RemoveAssignment) -> None:
    if not assignment.class_name:
        ctx.notify(GONE)
    elif payload.asked_at and is_fresh(ctx, payload.asked_at):
        _DELETION.start(ctx, payload)
    else:
        ctx.show(views.confirm_removal(assignment, ctx.now))


@by_author
def finish_removing(ctx: UserContext, assignment: Assignment, _: views.RemoveAssignment) -> None:
    waiting = service.remove_assignment(ctx.db, assignment, ctx.now)
    tell_of_removal(ctx, waiting, assignment.title)
    show_class(ctx, OpenClass(assignment.class_id))


def _runnable(ctx: UserContext, id_: int) -> Upload | None:
    return {each.id: each for each in colleagues.runnable_by(ctx.db, ctx.player)}.get(id_)


def _draft(ctx: UserContext, class_: Class, quiz: Upload | Quiz | None) -> None:
    if not quiz:
        ctx.notify(GONE)
    elif isinstance(quiz, Upload) and not homework_settings.has_room(ctx.db, quiz):
        ctx.notify(NO_MORE_CLASSES)
    elif drafted := service.draft(ctx.db, class_, quiz, ctx.now):
        ctx.show(settings(drafted))
    else:
        ctx.notify(views.FULL)


_DELETION = Deletion[views.RemoveAssignment](
    lambda _features, _player, payload: enrolments.records(id=payload.assignment),
    finish_removing,
)

FEATURE = Feature(
    taps={
        views.NameClass: new_class,
        AssignUpload: choose_class,
        views.ChooseQuiz: choose_quiz,
        views.DraftUpload: draft_upload,
        views.DraftBuiltIn: draft_built_in,
        Assign: assign,
        views.RemoveAssignment: remove,
    },
    replies={views.NameClass: create_class},
    cancels={views.NameClass: list_own},
    jobs={views.RemoveAssignment: _DELETION.job},
)
