"""The list of quizzes, the recap, and the buttons of solo play."""

from collections.abc import Mapping, Sequence
from difflib import get_close_matches

from markupsafe import Markup

from bot.attempts.recap import heading, miss_buttons, summary
from bot.attempts.store.attempts import Attempt, Mode
from bot.attempts.views import GuessInput, reveal
from bot.core.calibration.findings import Diagnosis
from bot.core.i18n import tr
from bot.features.contracts.coaching import Suggestion
from bot.features.contracts.daily import OpenDaily
from bot.features.contracts.teaching import DueWork
from bot.quiz.model import Quiz
from bot.quiz.translation.display import quiz_description, quiz_title
from bot.ui import html
from bot.ui.buttons import Learn, MyQuizzes, Play, Stats, button, rows
from bot.ui.explain.diagnosis import headline
from bot.ui.explain.figures import out_of
from bot.ui.payloads import Payload
from bot.ui.view import Button, View

PAGE = 7
"""Quizzes listed at once: about a phone's screen."""
LABEL = 18
"""The characters that fit on half a phone's width."""


class Page(Payload, code="qp"):
    is_independent = True
    number: int


class PlayQuiz(Payload, code="pq"):
    is_independent = True
    quiz: str


class Next(Payload, code="n"):
    is_independent = True
    attempt: int


class Recap(Payload, code="pr"):
    """The job that sums up the run which this attempt ended."""

    is_light = True
    attempt: int


def next_button(attempt: Attempt) -> Button:
    # NOTE: A button: show the summary of the set of puzzles.
    label = tr("Next") if attempt.position < attempt.length else tr("Recap")
    return button(label, Next(attempt.id), "primary")


def recap(
    run: Sequence[Attempt], title: str, diagnosis: Diagnosis, step: Suggestion | None
) -> View:
    """A run's results, under any finding about the player and what to do about it."""
    finding, reason = headline(diagnosis), step and step.reason
    leads, follows = (reason, None) if diagnosis.mistake else (None, reason)
    # A rule and its example fill the screen, and the list would push them off the top.
    results = heading(run, title) if diagnosis.rule else summary(run, title)
    text = html.paragraphs(finding, leads, results, follows)
    more = button(tr("Five more"), Play(), None if step else "primary")
    keyboard = (
        *rows([step.button] if step else [], 1),
        *rows(miss_buttons(run), 1),
        (button(tr("My stats"), Stats()), more),
    )
    return View(text, keyboard)


def daily_suggestion() -> Suggestion:
    offer = button(tr("A puzzle a day"), OpenDaily(), "primary")
    return Suggestion(tr("One puzzle a day keeps it fresh."), offer)


def reopened(miss: Attempt) -> View:
    is_in_course = miss.mode is Mode.LESSON
    label, payload = (tr("The course"), Learn()) if is_in_course else (tr("Five more"), Play())
    return reveal(miss, GuessInput(), button(label, payload, "primary"))


def listing(
    quizzes: Sequence[Quiz], done: Mapping[str, int], page: int, due: DueWork | None
) -> View:
    """A page of quizzes. The first has any class work above it."""
    last = (len(quizzes) - 1) // PAGE
    page = min(max(page, 0), last)
    shown = quizzes[page * PAGE : (page + 1) * PAGE]
    pages = [(tr("‹ Back"), page - 1), (tr("More ›"), page + 1)]
    notice, class_buttons = due if due and not page else (None, ())
    keyboard = (
        *class_buttons,
        *rows((button(_label(quiz), PlayQuiz(quiz.name)) for quiz in shown), 2),
        *rows((button(label, Page(to)) for label, to in pages if 0 <= to <= last), 2),
        (button(tr("My own quizzes"), MyQuizzes()),),
    )
    entries = (_entry(quiz, done[quiz.name]) for quiz in shown)
    return View(html.paragraphs(notice, *entries), keyboard)


def no_such_quiz(name: str, names: Mapping[str, Quiz]) -> str:
    titled = [key for key, quiz in names.items() if name.casefold() in quiz.title.casefold()]
    if near := titled or get_close_matches(name.casefold()[:50], list(names), 1):
        return tr("I have no quiz by that name. Did you mean {name}?", name=near[0])
    listed = ", ".join(list(names)[:PAGE])
    return tr("I have no quiz by that name. Try /quizzes, or one of these: {names}", names=listed)


def _label(quiz: Quiz) -> str:
    title = quiz_title(quiz.title)
    if len(title) > LABEL and title == quiz.title:  # A file's name is in its author's language.
        return quiz.name.capitalize()
    return html.shorten(title, LABEL)


def _entry(quiz: Quiz, done: int) -> Markup:
    total = len(quiz.stories)
    # NOTE: After a quiz's title: every puzzle in it is answered.
    progress = tr("all done ✓") if done >= total else out_of(done, total)
    return html.lines(
        html.heading(html.bold(quiz_title(quiz.title)), progress),
        quiz.description and html.shorten(quiz_description(quiz.description).strip(), 120),
    )
