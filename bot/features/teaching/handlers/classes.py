"""A teacher's classes: their names, links, settings and students."""

from collections.abc import Callable
from typing import TypeVar

from bot.features.teaching.handlers.replying import is_fresh, tell_of_removal
from bot.features.teaching.service import classes as service
from bot.features.teaching.service import joining
from bot.features.teaching.store import assignments, classes, enrolments, members
from bot.features.teaching.store.classes import Class
from bot.features.teaching.views import classes as views
from bot.features.teaching.views.payloads import (
    ClassControl,
    MyClasses,
    OpenClass,
    RenameClass,
    SendClass,
)
from bot.runtime.routing.context import Context, Said, UserContext
from bot.runtime.routing.deletion import Deletion
from bot.runtime.routing.feature import Feature
from bot.ui.view import View

U = TypeVar("U", bound=UserContext)
C = TypeVar("C", bound=ClassControl)


def by_teacher(handler: Callable[[U, Class, C], None]) -> Callable[[U, C], None]:
    """Runs a handler with the class that its button names, for that class's teacher.

    A class with no name can only be given one.
    """

    def checked(ctx: U, payload: C) -> None:
        class_ = classes.get(ctx.db, payload.class_id)
        is_theirs = class_ and class_.teacher_id == ctx.player
        if class_ and is_theirs and (class_.name or isinstance(payload, RenameClass)):
            handler(ctx, class_, payload)
        else:
            ctx.notify(views.NO_SUCH_CLASS)

    return checked


def list_own(ctx: UserContext, _: object = None) -> None:
    ctx.show(views.listing(classes.of_teacher(ctx.db, ctx.player)))


@by_teacher
def show_class(ctx: UserContext, class_: Class, _: OpenClass) -> None:
    ctx.show(class_page(ctx, class_))


@by_teacher
def send_class(ctx: UserContext, class_: Class, _: SendClass) -> None:
    ctx.reply(class_page(ctx, class_))


@by_teacher
def show_settings(ctx: UserContext, class_: Class, _: ClassControl) -> None:
    ctx.show(views.settings(class_, has_games=bool(classes.games_of(ctx.db, class_.id))))


@by_teacher
def ask_for_ids(ctx: UserContext, class_: Class, payload: views.AskClassForIds) -> None:
    classes.change(ctx.db, class_.id, asks_id=payload.on)
    show_settings(ctx, payload)


@by_teacher
def ask_for_name(ctx: UserContext, _: Class, payload: RenameClass) -> None:
    ctx.show(views.ask_for_name(payload))


@by_teacher
def rename(said: Said, class_: Class, payload: RenameClass) -> None:
    if not (name := service.read_name(said.text)):
        said.remark(views.ask_for_name(payload, again=True))
    elif class_.name or service.has_room(said.db, said.player):
        said.reply(class_page(said, service.rename(said.db, class_, name, said.now)))
    else:
        said.notify(views.NO_MORE)


@by_teacher
def ask_which_student(ctx: UserContext, _: Class, payload: views.RemoveStudent) -> None:
    ctx.show(views.ask_which_student(payload))


@by_teacher
def remove_student(said: Said, class_: Class, payload: views.RemoveStudent) -> None:
    if len(found := joining.find(said.db, class_.id, said.text)) == 1:
        player, name = found.popitem()
        members.change(said.db, class_.id, player, is_removed=True)
        said.reply(views.student_removed(class_, player, name))
    else:
        said.remark(views.ask_which_student(payload, len(found)))


@by_teacher
def restore_student(ctx: UserContext, class_: Class, payload: views.RestoreStudent) -> None:
    members.change(ctx.db, class_.id, payload.player, is_removed=False)
    ctx.show(class_page(ctx, class_))


@by_teacher
def renew_link(ctx: UserContext, class_: Class, payload: views.RenewLink) -> None:
    if not payload.replacing:
        ctx.show(views.confirm_renewal(class_))
        return
    if payload.replacing == class_.code:
        joining.renew_links(ctx.db, class_.id)
    show_class(ctx, OpenClass(class_.id))


@by_teacher
def delete(ctx: UserContext, class_: Class, payload: views.DeleteClass) -> None:
    if payload.asked_at and is_fresh(ctx, payload.asked_at):
        _DELETION.start(ctx, payload)
    else:
        ctx.show(views.confirm_deletion(class_, ctx.now))


@by_teacher
def finish_deleting(ctx: UserContext, class_: Class, _: views.DeleteClass) -> None:
    _remove(ctx, class_)
    list_own(ctx)


def forget(ctx: UserContext) -> None:
    for class_ in classes.of_teacher(ctx.db, ctx.player):
        _remove(ctx, class_)


def class_page(ctx: Context, class_: Class) -> View:
    counts, work = members.head_count(ctx.db, class_.id), assignments.of_class(ctx.db, class_.id)
    return views.page(class_, counts, work, ctx.state.username)


def _remove(ctx: Context, class_: Class) -> None:
    tell_of_removal(ctx, service.remove(ctx.db, class_, ctx.now), class_.name)


_DELETION = Deletion[views.DeleteClass](
    lambda _features, _player, payload: enrolments.records(class_id=payload.class_id),
    finish_deleting,
)

FEATURE = Feature(
    taps={
        MyClasses: list_own,
        OpenClass: show_class,
        SendClass: send_class,
        RenameClass: ask_for_name,
        views.OpenClassSettings: show_settings,
        views.AskClassForIds: ask_for_ids,
        views.RemoveStudent: ask_which_student,
        views.RestoreStudent: restore_student,
        views.RenewLink: renew_link,
        views.DeleteClass: delete,
    },
    replies={RenameClass: rename, views.RemoveStudent: remove_student},
    cancels={RenameClass: list_own, views.RemoveStudent: show_settings},
    jobs={views.DeleteClass: _DELETION.job},
    on_forget=[forget],
)
