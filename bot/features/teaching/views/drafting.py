"""The questions by which a teacher writes a puzzle, and the puzzle as it then stands."""

import re
from collections.abc import Mapping

from markupsafe import Markup

from bot.attempts import views as attempt_views
from bot.core.i18n import tr, tr_lazy
from bot.core.numbers import percent, percentage
from bot.features.teaching.service import drafting
from bot.features.teaching.service.draft_checking import CheckedDraft
from bot.features.teaching.service.drafting import Refused
from bot.features.teaching.store.records import QUIZ, Draft, Upload
from bot.features.teaching.views import arranging
from bot.features.teaching.views.my_quizzes import ListPuzzles, OpenDraft, OpenUpload, TryIt, Write
from bot.quiz import editing, rows
from bot.ui import buttons, html
from bot.ui.buttons import MyQuizzes, button, cancel
from bot.ui.payloads import Payload
from bot.ui.view import Button, Keyboard, View

GONE = tr_lazy("That puzzle is no longer here.")

_LABELS = {
    "story": tr_lazy("Story"),
    "question": tr_lazy("Question"),
    "title": tr_lazy("Title"),
    "prevalence": tr_lazy("Base rate"),
    "sensitivity": tr_lazy("Sensitivity"),
    # NOTE: The false-negative rate. This and its neighbours are a puzzle's fields.
    "false_negative_rate": tr_lazy("Misses"),
    "specificity": tr_lazy("Specificity"),
    "false_positive_rate": tr_lazy("False alarms"),
    # NOTE: The likelihood ratio.
    "ratio": tr_lazy("Ratio"),
    # NOTE: The test's result: positive or negative.
    "result": tr_lazy("Result"),
    # NOTE: What the test looks for, such as a disease.
    "condition": tr_lazy("Condition"),
    # NOTE: The moral that is shown after the answer, not a lesson of the course.
    "lesson": tr_lazy("Lesson"),
    "answer": tr_lazy("Your answer"),
}
_QUESTIONS = {
    QUIZ: tr_lazy("What is the quiz called?"),
    "story": tr_lazy("Send the story, with its numbers, as students will read it."),
    "question": tr_lazy("What do you ask them?"),
    "title": tr_lazy("What is this puzzle called?"),
    "prevalence": tr_lazy("Base rate: before any evidence, what share have the condition?"),
    "sensitivity": tr_lazy("Sensitivity: of those who have it, what share test positive?"),
    "false_negative_rate": tr_lazy("Misses: of those who have it, what share test negative?"),
    "specificity": tr_lazy("Specificity: of those who don't have it, what share test negative?"),
    "false_positive_rate": tr_lazy(
        "False alarms: of those who don't have it, what share test positive?"
    ),
    "ratio": tr_lazy("Ratio: how many times likelier is the evidence with it than without?"),
    "result": tr_lazy("What is the test's result in your story?"),
    "condition": tr_lazy("What does the test look for? A word or two will head the table."),
    "lesson": tr_lazy("What should students take from it? They read this after the answer."),
    "answer": tr_lazy("What answer do you expect? I check it against the numbers."),
}
_EXAMPLES = {
    "story": tr_lazy(
        "2% of patients have the flu. A test finds 90% of them, and clears 85% of the others. "
        "Sam tests positive."
    ),
    "question": tr_lazy("How likely is it that Sam has the flu?"),
}
# NOTE: A button: a test's result.
_RESULTS = {"positive": tr_lazy("Positive"), "negative": tr_lazy("Negative")}
_OTHER_WAY = {
    "sensitivity": ("false_negative_rate", tr_lazy("Give misses instead")),
    "specificity": ("false_positive_rate", tr_lazy("Give false alarms instead")),
    "false_negative_rate": ("sensitivity", tr_lazy("Give sensitivity instead")),
    "false_positive_rate": ("specificity", tr_lazy("Give specificity instead")),
}


class Ask(Payload, code="ea"):
    """Asks for one value of a draft, and takes the answer that is typed."""

    draft: int
    key: str


class Give(Payload, code="eg"):
    draft: int
    key: str
    value: str
    """Empty to leave it out."""


class Save(Payload, code="es"):
    draft: int


class Discard(Payload, code="ed"):
    draft: int


def prompt(draft: Draft, key: str, *, resumed: bool = False) -> View:
    is_step, now = bool(drafting.next_step(draft)), draft.values.get(key)
    story = draft.values.get("story") if resumed else None
    example = _EXAMPLES.get(key) if is_step else None
    text = html.paragraphs(
        story and html.folded(html.shorten(story, 3000)),
        html.bold(_QUESTIONS[key]),
        example and html.tr("For example: <i>{example}</i>", example=example),
        # NOTE: What a field holds at present.
        now and html.tr("Now: {value}", value=html.code(_shown(now, 3000))),
    )
    choices = []
    if key == "result":
        choices = [button(label, Give(draft.id, key, word)) for word, label in _RESULTS.items()]
    elif is_step and key in _OTHER_WAY:
        other, label = _OTHER_WAY[key]
        choices = [button(label, Ask(draft.id, other))]
    elif now and key in editing.OPTIONAL:
        # NOTE: A button: give this optional field no value.
        choices = [button(tr("Leave it out"), Give(draft.id, key, ""))]
    discard = [_discard(draft)] if resumed else []
    return View(text, (*buttons.rows(choices, 2), (_cancel(draft, key), *discard)))


def ask_again(draft: Draft, key: str, refused: Refused) -> View:
    text = html.join(" ", *refused.reason) or html.tr("Which do you mean?")
    choices = [button(_shown(each), Give(draft.id, key, each)) for each in refused.readings]
    return View(text, (*buttons.rows(choices, 2), (_cancel(draft, key),)))


def saved(draft: Draft, checked: CheckedDraft, upload: Upload) -> View:
    text = html.paragraphs(
        _puzzle(checked), html.tr("✅ Saved in <b>{title}</b>.", title=upload.title)
    )
    try_it, edit = TryIt(upload.id, checked.position), OpenDraft(draft.id)
    keyboard = (
        # NOTE: A button: the author plays their own puzzle.
        (button(tr("Try it"), try_it), button(tr("Edit"), edit)),
        (
            button(tr("Add a puzzle"), Write(upload.id)),
            button(tr("Done"), OpenUpload(upload.id), "primary"),
        ),
    )
    return View(text, keyboard)


def editor(
    draft: Draft, checked: CheckedDraft, upload: Upload | None, effects: Markup | None = None
) -> View:
    """The puzzle with a button for each thing in it. `effects` is what saving does to a class."""
    keys = (key for key in _LABELS if key in checked.values)
    keyboard = buttons.rows((button(_LABELS[key], Ask(draft.id, key)) for key in keys), 3)
    if upload and not draft.changes:
        note = (
            None
            if "prevalence" in checked.values
            else tr("To change its numbers, download the quiz as YAML.")
        )
        text = html.paragraphs(_puzzle(checked), note and html.italic(note))
        return View(text, (*keyboard, *arranging.puzzle_buttons(upload, checked.position)))
    text = html.paragraphs(_puzzle(checked), html.italic(tr("Not saved yet.")), effects)
    return View(text, (*keyboard, *_unsaved_buttons(draft, may_save=bool(checked.revision))))


def _unsaved_buttons(draft: Draft, *, may_save: bool) -> Keyboard:
    save = [button(tr("Save"), Save(draft.id), "primary")] if may_save else []
    later = ListPuzzles(draft.upload_id) if draft.upload_id else MyQuizzes()
    return (*buttons.rows(save, 1), (button(tr("Finish later"), later), _discard(draft)))


def _puzzle(checked: CheckedDraft) -> Markup:
    """The puzzle as a student reads it, and then what only its author sees."""
    faults = [html.join(" ", "⚠️", each.cause, each.fix) for each in checked.faults[:2]]
    if not (puzzle := checked.puzzle):
        story = html.folded(html.shorten(checked.values["story"], 2000))
        return html.paragraphs(story, _numbers(checked.values), *faults)
    answer = html.tr("Answer: <b>{answer}</b>", answer=percent(puzzle.posterior))
    return html.paragraphs(
        attempt_views.heading(puzzle, tr("Puzzle {number}", number=checked.position)),
        attempt_views.story(puzzle),
        html.bold(puzzle.question.strip()),
        html.tag("blockquote", html.lines(_numbers(checked.values), answer)),
        *faults,
    )


def _numbers(values: Mapping[str, str]) -> Markup:
    shown = {key: values[key] for key in (*rows.CHANCES, "ratio", "result") if values.get(key)}
    lines = (
        tr("{label}: {value}", label=_LABELS[key], value=_shown(text))
        for key, text in shown.items()
    )
    return html.lines(*lines)


def _shown(value: str, limit: int = 30) -> str:
    """A value that is stored as a file has it, in the reader's language."""
    if re.fullmatch(r"[0-9]{1,3}(?:[.,][0-9]{1,20})?%", value):
        return percentage(value[:-1].replace(",", "."))
    return str(_RESULTS.get(value) or html.shorten(value, limit))


def _cancel(draft: Draft, key: str) -> Button:
    is_begun = draft.changes and drafting.next_step(draft)
    return cancel(Ask(draft.id, key), tr("Finish later") if is_begun else None)


def _discard(draft: Draft) -> Button:
    # NOTE: A button: throw the draft away.
    return button(tr("Undo changes") if draft.puzzle else tr("Discard"), Discard(draft.id))
