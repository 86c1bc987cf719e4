"""/play and /quizzes."""

from bot.attempts import recap
from bot.attempts import views as attempt_views
from bot.attempts.diagnosis import diagnose, diagnose_newcomer
from bot.attempts.handlers.guessing import own_attempt
from bot.attempts.modes import ModeRules
from bot.attempts.recap import ShowMiss
from bot.attempts.review_views import question_with_reason
from bot.attempts.store import attempts
from bot.attempts.store.attempts import Attempt, Mode
from bot.attempts.views import GuessInput
from bot.core.calibration.findings import Diagnosis
from bot.core.i18n import tr, tr_lazy
from bot.features.contracts.coaching import Coach, Suggestion
from bot.features.contracts.daily import DailySubscribers, TimeZones
from bot.features.contracts.teaching import ClassWork
from bot.features.practice import service, store, views
from bot.features.practice.views import Next, Page, PlayQuiz, Recap
from bot.quiz.translation.display import quiz_title
from bot.runtime.calls import Address
from bot.runtime.routing.context import ChatContext, Context, Said, Tapped, UserContext
from bot.runtime.routing.feature import Command, Feature
from bot.runtime.routing.jobs import Finish, JobContext
from bot.ui import notices
from bot.ui.buttons import Play, Practise
from bot.ui.view import View


def play(said: Said) -> None:
    if said.text:
        play_quiz(said, PlayQuiz(said.text))
    else:
        play_set(said)


def play_set(ctx: UserContext, payload: Play | Practise | None = None) -> None:
    state, focus = ctx.state, payload.kind if isinstance(payload, Practise) else None
    zone_of = state.features.providers(TimeZones)[0].of_player
    attempt = service.continue_set(
        ctx.db, ctx.player, state.library, state.bank, state.rng, ctx.now, focus, zone_of
    )
    ctx.reply(question_with_reason(attempt, ctx.now))


def play_quiz(ctx: UserContext, payload: PlayQuiz) -> None:
    library = ctx.state.library
    if quiz := library.find(payload.quiz):
        attempt = service.continue_quiz(ctx.db, ctx.player, quiz, ctx.state.rng, ctx.now)
        ctx.reply(attempt_views.question(attempt))
    else:
        ctx.notify(views.no_such_quiz(payload.quiz, library.quizzes))


def advance(tapped: Tapped, payload: Next) -> None:
    if not (attempt := own_attempt(tapped, payload.attempt)):
        return
    if attempt.answered_at is None or attempt.mode not in (Mode.ADAPTIVE, Mode.QUIZ):
        tapped.notify(notices.NOT_YET)
    elif attempt.position == attempt.length:
        _finish_run(tapped, attempt)
    elif attempt.mode is Mode.QUIZ:
        play_quiz(tapped, PlayQuiz(attempt.quiz))
    else:
        play_set(tapped)


async def send_recap(job: JobContext, to: Address, payload: Recap) -> Finish:
    diagnosis = await diagnose(job, to.chat)

    def finish(ctx: ChatContext) -> None:
        if last := attempts.get(ctx.db, to.chat, payload.attempt):
            _reply_with_recap(ctx, last, diagnosis)

    return finish


def show_miss(tapped: Tapped, payload: ShowMiss) -> None:
    """Sends a reveal again, in a new message so that the recap stays."""
    if not (attempt := own_attempt(tapped, payload.attempt)):
        return
    if attempt.is_revealed and attempt.mode in (Mode.ADAPTIVE, Mode.QUIZ, Mode.LESSON):
        tapped.reply(views.reopened(attempt))
    else:
        tapped.notify(notices.NOT_YET)


def browse(ctx: UserContext, page: Page | None = None) -> None:
    quizzes = list(ctx.state.library.quizzes.values())
    done = service.progress(ctx.db, ctx.player, quizzes)
    classes = ctx.state.features.providers(ClassWork)
    due = next((each.due(ctx.db, ctx.player, ctx.now) for each in classes), None)
    if page:
        ctx.show(views.listing(quizzes, done, page.number, due))
    else:
        ctx.reply(views.listing(quizzes, done, 0, due))


def _finish_run(tapped: Tapped, last: Attempt) -> None:
    if diagnosis := diagnose_newcomer(tapped.db, tapped.player):
        _reply_with_recap(tapped, last, diagnosis)
    else:
        tapped.enqueue(tapped.here, Recap(last.id))


def _reply_with_recap(ctx: ChatContext, last: Attempt, diagnosis: Diagnosis) -> None:
    quiz = ctx.state.library.find(last.quiz) if last.mode is Mode.QUIZ else None
    run = store.run_ending_with(ctx.db, last)
    step = _next_step(ctx, last.player, diagnosis, recap.average(run))
    # NOTE: A heading: the set of five puzzles is finished.
    title = quiz_title(quiz.title) if quiz else tr("Set done")
    ctx.reply(views.recap(run, title, diagnosis, step))


def _next_step(ctx: Context, player: int, diagnosis: Diagnosis, average: int) -> Suggestion | None:
    """What the course suggests, or else the daily puzzle for someone who does not get it."""
    features = ctx.state.features
    (coach,), (subscribers,) = features.providers(Coach), features.providers(DailySubscribers)
    scored_poorly = service.needs_course(average, diagnosis)
    if step := coach.suggest(ctx.db, player, ctx.now, diagnosis.mistake, scored_poorly):
        return step
    return None if subscribers.includes(ctx.db, player) else views.daily_suggestion()


def _view(ctx: Context, attempt: Attempt, entry: GuessInput) -> View:
    if attempt.answered_at is None:
        return question_with_reason(attempt, ctx.now)
    return attempt_views.reveal(attempt, entry, views.next_button(attempt))


FEATURE = Feature(
    commands={
        "play": Command(play, tr_lazy("Five puzzles chosen for you"), is_independent=True),
        "quizzes": Command(browse, tr_lazy("Browse by theme"), is_independent=True),
    },
    taps={
        Play: play_set,
        PlayQuiz: play_quiz,
        Practise: play_set,
        Next: advance,
        Page: browse,
        ShowMiss: show_miss,
    },
    jobs={Recap: send_recap},
    provides=[ModeRules(Mode.ADAPTIVE, _view), ModeRules(Mode.QUIZ, _view)],
)
