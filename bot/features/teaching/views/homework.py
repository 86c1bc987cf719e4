"""Homework as a student sees it."""

from markupsafe import Markup

from bot.attempts import views as attempt_views
from bot.attempts.payloads import Why
from bot.attempts.recap import TITLE_WIDTH, result_line
from bot.attempts.store.attempts import Attempt
from bot.attempts.views import GuessInput
from bot.core.i18n import integer, isolated, tr, tr_lazy
from bot.core.numbers import percent
from bot.features.teaching.service.homework import LONGEST_ID, StudentProgress
from bot.features.teaching.store.assignments import Assignment
from bot.features.teaching.store.enrolments import Submission
from bot.features.teaching.store.notices import Notice
from bot.features.teaching.store.uploads import Heading
from bot.features.teaching.views.homework_settings import class_name, deadline
from bot.features.teaching.views.my_quizzes import with_length
from bot.features.teaching.views.payloads import OpenMembership
from bot.quiz.translation.display import story_title
from bot.ui import html
from bot.ui.buttons import button, cancel, rows
from bot.ui.explain.figures import out_of
from bot.ui.payloads import Payload
from bot.ui.view import View

PAGE = 10

CLOSED = tr_lazy("Sorry, this homework has closed.")
NOT_ENROLLED = tr_lazy("I can't find that homework. Try its link again, or ask for a new one.")
REMOVED = tr_lazy("Your teacher has removed you from this class.")
WITHDRAWN = tr_lazy(
    "That puzzle has been corrected since. Open the homework's link again to carry on."
)


class CarryOn(Payload, code="hn"):
    is_independent = True
    assignment: int


class GiveId(Payload, code="hd"):
    is_independent = True
    assignment: int


class ConfirmId(Payload, code="hf"):
    """Confirms a new ID that could have been meant as a guess."""

    is_independent = True
    assignment: int
    student_id: str


class Results(Payload, code="hp"):
    is_independent = True
    assignment: int
    page: int


class Revisit(Payload, code="hv"):
    is_independent = True
    attempt: int


class Start(Payload, code="hb"):
    """Opens an assignment of a class that the student has joined."""

    is_independent = True
    assignment: int


def welcome(
    assignment: Assignment, length: int, student_id: str | None = None, *, own: bool = False
) -> View:
    upload = assignment.upload
    seen = tr("The author of this quiz sees your name and answers.")
    if assignment.class_name:
        seen = tr("Your teacher sees your answers.")
    elif assignment.asks_id:
        seen = tr("The author of this quiz sees your name, student ID and answers.")
    how = tr("You get one try at each puzzle: tap a button or type a number.")
    unmarked = tr("This is your own link, so your answers are neither marked nor counted.")
    heading = with_length(html.bold(assignment.title), length)
    student_id = None if assignment.class_name else student_id  # The class's page shows it.
    text = html.paragraphs(
        html.lines(heading, upload.description.strip() if upload and upload.description else None),
        html.lines(
            html.join(" ", seen, how),
            deadline(assignment),
            tr("You'll see the answers when it closes.") if assignment.withholds else None,
        ),
        student_id and your_id(student_id),
        html.italic(unmarked) if own else None,
    )
    return View(text, id_saved(assignment, student_id).keyboard if student_id else ())


def ask_for_id(question: Payload, *, again: bool = False) -> View:
    text = html.tr("<b>What is your student ID?</b> Type it here.")
    fault = tr("That doesn't look like an ID, which has up to {n} letters or digits.", n=LONGEST_ID)
    return View(html.lines(fault if again else None, text), ((cancel(question),),))


def confirm_id(assignment: Assignment, old: str, new: str) -> View:
    ids = {"old": html.code(old), "new": html.code(new)}
    text = html.tr("That could be a guess. Change your student ID from {old} to {new}?", **ids)
    change = button(tr("Yes, change it"), ConfirmId(assignment.id, new), "primary")
    return View(text, ((cancel(GiveId(assignment.id)), change),))


def id_unchanged(assignment: Assignment, student_id: str | None) -> View:
    line = your_id(student_id) if student_id else html.tr("You haven't given a student ID yet.")
    return View(line, ((button(tr("Carry on"), CarryOn(assignment.id), "primary"),),))


def id_saved(assignment: Assignment, student_id: str) -> View:
    return View(your_id(student_id), ((button(tr("Change ID"), GiveId(assignment.id)),),))


def answered(attempt: Attempt, entry: GuessInput, assignment: int) -> View:
    # NOTE: A button: hand the homework in.
    label = tr("Next") if attempt.position < attempt.length else tr("Finish")
    onward = button(label, CarryOn(assignment), "primary")
    if not attempt.held:
        return attempt_views.reveal(attempt, entry, onward)
    guess, odds = percent(attempt.guesses[-1]), html.shorten(entry.odds or "", 24)
    said = tr("You said {guess}.", guess=guess)
    if odds:
        said = tr("You said odds of {odds}, or {guess}.", odds=odds, guess=guess)
    line = html.join(" ", said, tr("The answer comes when the homework closes."))
    move, choice = attempt.puzzle.move, None
    if move and attempt.choice is not None:
        choice = tr("Your choice: {option}", option=move.options[attempt.choice])
    text = html.lines(attempt_views.folded_story(attempt.puzzle), choice, line)
    return View(text, ((button(tr("Why?"), Why(attempt.id)), onward),))


def follow_up(progress: StudentProgress, notices: Notice, now: float) -> View:
    """A student's results, under whatever news there is for them."""
    if notices and notices in Notice.ASSIGNED | Notice.REMINDER:
        return _notice(progress, is_new=Notice.ASSIGNED in notices)
    news = {
        Notice.REMARKED: tr(
            "Your teacher corrected a puzzle. Your guess stands, and has been re-marked."
        ),
        Notice.REDO: tr(
            "Your teacher corrected a puzzle that you had answered. Please do it again."
        ),
        Notice.WITHDRAWN: tr(
            "Your teacher corrected the puzzle that you had open. Carry on to see it."
        ),
        Notice.NEW_WORK: tr("Your teacher has added to this homework, so you have more to do."),
        Notice.ID_NEEDED: tr("Your teacher now asks for your student ID, to go with your answers."),
    }
    view = results(progress, now)
    return View(html.paragraphs(html.lines(*map(news.get, notices)), view.html), view.keyboard)


def results(progress: StudentProgress, now: float, page: int = 0) -> View:
    assignment, id_ = progress.assignment, progress.assignment.id
    is_over, last = assignment.is_over(now), max(len(progress.done) - 1, 0) // PAGE
    page = min(max(page, 0), last)
    shown = progress.done[page * PAGE : (page + 1) * PAGE]
    revealed = [(heading, work) for heading, work in shown if not work.held]
    closing = deadline(assignment._replace(closed=is_over))
    text = html.paragraphs(
        html.lines(html.bold(assignment.title), _standing(progress), closing),
        html.lines(*(_line(*each) for each in revealed)),
        html.italic(tr("Tap a number to see why.")) if revealed else None,
    )
    numbers = (button(integer(heading.position), Revisit(work.id)) for heading, work in revealed)
    pages = [(tr("‹ Back"), page - 1), (tr("More ›"), page + 1)] if revealed or page else []
    paging = (button(label, Results(id_, n)) for label, n in pages if 0 <= n <= last)
    onward = [button(tr("Give my ID"), GiveId(id_), "primary")] if progress.needs_id else []
    if progress.left and not is_over:
        onward = [button(tr("Carry on"), CarryOn(id_), "primary")]
    elif assignment.class_name:
        onward.append(button(tr("My class"), OpenMembership(assignment.class_id)))
    return View(text, (*rows(numbers, 5), *rows(paging, 2), *rows(onward, 1)))


def due_entry(progress: StudentProgress) -> Markup:
    """An assignment in a list of what is due."""
    title = html.bold(html.shorten(progress.assignment.title, 40))
    count = out_of(len(progress.done), progress.length)
    return html.lines(html.heading(title, count), deadline(progress.assignment))


def _notice(progress: StudentProgress, *, is_new: bool) -> View:
    assignment = progress.assignment
    name = html.bold(class_name(assignment))
    news = html.tr("Reminder from {name}: this closes soon.", name=name)
    if is_new:
        news = html.tr("New homework from {name}.", name=name)
    start = button(
        # NOTE: A button: continue the homework.
        tr("Carry on") if progress.done else tr("Start"),
        Start(assignment.id),
        "primary",
    )
    own_class = button(tr("My class"), OpenMembership(assignment.class_id))
    return View(html.paragraphs(news, due_entry(progress)), ((own_class, start),))


def _standing(progress: StudentProgress) -> Markup:
    done, total = len(progress.done), progress.length
    count = tr("You answered {done} of {total}.", done=done, total=total)
    handed_in = count if progress.left else tr("All handed in ✓")
    if any(work.held for _, work in progress.done):
        return html.lines(handed_in, tr("I'll send your results when it closes."))
    points = sum(work.points for _, work in progress.done)
    score = html.tr("<b>{points}</b> of {most} points.", points=points, most=100 * total)
    return html.lines(handed_in, score if done else None)


def _line(heading: Heading, work: Submission) -> Markup:
    assert work.guess is not None
    number, title = f"{integer(heading.position)}. ", story_title(heading.puzzle, heading.title)
    name = number + isolated(html.shorten(title, TITLE_WIDTH - len(number)))
    return html.lines(name, result_line(work.points, work.guess, work.posterior))


def your_id(student_id: str) -> Markup:
    return html.tr("Your student ID: {id}", id=html.code(student_id))
