"""A student's homework, from its link to their results."""

from bot.attempts import views as attempt_views
from bot.attempts.handlers.guessing import own_attempt
from bot.attempts.modes import ModeRules
from bot.attempts.store.attempts import Attempt, Mode
from bot.attempts.views import GuessInput
from bot.core.i18n import Lazy
from bot.features.teaching.handlers.homework_settings import assignment_page
from bot.features.teaching.handlers.joining import invite
from bot.features.teaching.handlers.my_quizzes import try_it
from bot.features.teaching.service import homework, homework_timer
from bot.features.teaching.store import assignments, enrolments, marks, uploads
from bot.features.teaching.store.assignments import Assignment
from bot.features.teaching.store.enrolments import Enrolment
from bot.features.teaching.views import homework as views
from bot.features.teaching.views.marks import SendReport
from bot.features.teaching.views.my_quizzes import TryIt
from bot.runtime.calls import Address
from bot.runtime.routing.context import Context, Horizon, Said, Tapped, UserContext
from bot.runtime.routing.feature import Feature
from bot.ui import html, notices
from bot.ui.view import View


def open_link(said: Said) -> bool:
    code = uploads.CODE.fullmatch(said.text)
    if not (code and (assignment := assignments.with_code(said.db, code[0]))):
        return False
    if assignment.teacher_id == said.player and (upload := assignment.upload):
        said.reply(views.welcome(assignment, upload.length, own=True))
        try_it(said, TryIt(upload.id, 1))
    elif assignment.teacher_id == said.player:
        said.reply(assignment_page(said, assignment))
    elif assignment.class_name and not homework.may_start(said.db, assignment, said.player):
        invite(said, assignment.class_id)
    else:
        _start(said, assignment)
    return True


def start(tapped: Tapped, payload: views.Start) -> None:
    assignment = assignments.get(tapped.db, payload.assignment)
    if assignment and homework.may_start(tapped.db, assignment, tapped.player):
        _start(tapped, assignment)
    else:
        tapped.notify(views.NOT_ENROLLED)


def carry_on(tapped: Tapped, payload: views.CarryOn) -> None:
    if found := _enrolled(tapped, payload.assignment):
        _go_on(tapped, *found)


def change_id(tapped: Tapped, payload: views.GiveId) -> None:
    if _may_give_id(tapped, payload.assignment):
        tapped.reply(views.ask_for_id(payload))


def read_id(said: Said, payload: views.GiveId) -> None:
    if not (found := _may_give_id(said, payload.assignment)):
        return
    assignment, enrolment = found
    old, new = enrolment.student_id, homework.read_id(said.text)
    if not new:
        said.remark(views.ask_for_id(payload, again=True))
    elif old and homework.is_doubtful_change(old, new):
        said.reply(views.confirm_id(assignment, old, new))
    else:
        _save_id(said, assignment, enrolment, new)


def confirm_id(tapped: Tapped, payload: views.ConfirmId) -> None:
    found = _may_give_id(tapped, payload.assignment)
    if found and (new := homework.read_id(payload.student_id)):
        _save_id(tapped, *found, new)


def keep_id(tapped: Tapped, payload: views.GiveId) -> None:
    if found := _enrolled(tapped, payload.assignment):
        tapped.show(views.id_unchanged(found[0], found[1].student_id))


def show_results(tapped: Tapped, payload: views.Results) -> None:
    if found := _enrolled(tapped, payload.assignment):
        progress = homework.progress(tapped.db, *found)
        tapped.show(views.results(progress, tapped.now, payload.page))


def revisit(tapped: Tapped, payload: views.Revisit) -> None:
    if not (attempt := own_attempt(tapped, payload.attempt)):
        return
    if not (attempt.mode is Mode.HOMEWORK and attempt.is_revealed):
        tapped.notify(notices.NOT_YET)
    elif assignment := enrolments.assignment_of(tapped.db, attempt.id):
        attempt = homework.with_own_comparison(tapped.db, assignment, attempt)
        tapped.reply(attempt_views.reveal(attempt, GuessInput(), None))
    else:
        tapped.notify(views.WITHDRAWN)


def follow_up(ctx: Context, horizon: Horizon) -> None:
    for due in homework_timer.run_due(ctx.db, horizon.settled):
        if isinstance(due, Assignment):
            ctx.enqueue(Address(due.teacher_id), SendReport(due.id))
            continue
        progress, news = due
        with ctx.chat(Address(progress.student.player_id)) as chat:
            chat.reply(views.follow_up(progress, news, ctx.now), bulk=True)


def forget(ctx: UserContext) -> None:
    marks.count_erasure(ctx.db, ctx.player)


def _start(ctx: UserContext, assignment: Assignment) -> None:
    enrolment = enrolments.enrol(ctx.db, assignment, ctx.player)
    if not assignment.is_over(ctx.sent_at or ctx.now):
        so_far = homework.progress(ctx.db, assignment, enrolment)
        if not (assignment.class_name and so_far.done):
            ctx.reply(views.welcome(assignment, so_far.length, enrolment.student_id))
    _go_on(ctx, assignment, enrolment)


def _go_on(ctx: UserContext, assignment: Assignment, enrolment: Enrolment) -> None:
    state = ctx.state
    step = homework.carry_on(ctx.db, assignment, enrolment, state.library, state.rng, ctx.now)
    if step is None:
        ctx.reply(views.ask_for_id(views.GiveId(assignment.id)))
    elif isinstance(step, Attempt):
        ctx.reply(attempt_views.question(step))
    else:
        ctx.reply(views.results(step, ctx.now))


def _may_give_id(ctx: UserContext, id_: int) -> tuple[Assignment, Enrolment] | None:
    if (found := _enrolled(ctx, id_)) and not homework.may_give_id(*found, ctx.sent_at):
        ctx.notify(views.CLOSED)
        return None
    return found


def _save_id(ctx: UserContext, assignment: Assignment, enrolment: Enrolment, id_: str) -> None:
    ctx.show(views.id_saved(assignment, id_))
    _go_on(ctx, assignment, homework.save_id(ctx.db, assignment, enrolment, id_))


def _enrolled(ctx: UserContext, id_: int) -> tuple[Assignment, Enrolment] | None:
    """Finds a person's enrolment. Only a link makes one, as a button's id is easily guessed."""
    assignment = assignments.get(ctx.db, id_)
    enrolment = enrolments.enrolment(ctx.db, id_, ctx.player)
    if assignment and enrolment and not enrolment.is_removed:
        return assignment, enrolment
    ctx.notify(views.REMOVED if enrolment else views.NOT_ENROLLED)
    return None


def _refusal(ctx: UserContext, attempt: Attempt) -> Lazy | None:
    if not (assignment := enrolments.assignment_of(ctx.db, attempt.id)):
        return views.WITHDRAWN
    return views.CLOSED if homework.is_late(assignment, ctx.sent_at) else None


def _hand_in(ctx: UserContext, attempt: Attempt) -> None:
    assignment = enrolments.assignment_of(ctx.db, attempt.id)
    assert assignment
    homework.hand_in(ctx.db, assignment, attempt, ctx.sent_at)


def _view(ctx: Context, attempt: Attempt, entry: GuessInput) -> View:
    if attempt.answered_at is None:
        return attempt_views.question(attempt)
    if assignment := enrolments.assignment_of(ctx.db, attempt.id):
        attempt = homework.with_own_comparison(ctx.db, assignment, attempt)
        return views.answered(attempt, entry, assignment.id)
    return View(html.text(views.WITHDRAWN))


FEATURE = Feature(
    links=[open_link],
    independent_links=[uploads.CODE],  # A class's link has the same form.
    taps={
        views.Start: start,
        views.CarryOn: carry_on,
        views.GiveId: change_id,
        views.ConfirmId: confirm_id,
        views.Results: show_results,
        views.Revisit: revisit,
    },
    replies={views.GiveId: read_id},
    cancels={views.GiveId: keep_id},
    provides=[ModeRules(Mode.HOMEWORK, _view, _refusal, _hand_in)],
    timers=[follow_up],
    on_forget=[forget],
)
