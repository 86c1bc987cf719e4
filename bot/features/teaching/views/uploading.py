"""The replies to a quiz file: what to mend, its answers, or whether it is to replace a quiz."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import accumulate

from markupsafe import Markup

from bot.core.i18n import digits, integer, isolated, ntr, tr, tr_lazy
from bot.core.numbers import percent
from bot.features.teaching.service.upload_checking import Accepted, AnswerRange, QuotedFault
from bot.features.teaching.service.upload_comparison import Changes
from bot.features.teaching.service.uploading import MOST_UPLOADS
from bot.features.teaching.store.records import Upload
from bot.features.teaching.views.my_quizzes import file_name, with_length
from bot.marks.views import some_titles
from bot.quiz.encoding import Content
from bot.ui import html
from bot.ui.buttons import MyQuizzes, button, rows
from bot.ui.payloads import Payload
from bot.ui.targets import describe_target
from bot.ui.view import File, View

MOST_FAULTS = 12
MOST_ANSWERS = 30
ROOM = 1_800
"""Characters for each of a message's two lists. Whatever does not fit comes in a file."""

TOO_LARGE = tr_lazy("That file is larger than 1 MB. Split it into several quizzes.")
TOO_SLOW = tr_lazy(
    "That quiz took too long or too much memory to check, so nothing was saved. "
    "Split it, or shorten its lists of numbers."
)
NOT_FETCHED = tr_lazy("I couldn't fetch that file from Telegram. Please send it again.")
NOT_SERVED = tr_lazy(
    "The server that I reach Telegram through would not give me that file, so nothing was saved. "
    "Your file is not at fault. If it happens again, tell whoever runs this bot: the log says why."
)
LAPSED = tr_lazy("That file is no longer waiting. If it wasn't saved, send it again.")
MAKE_ROOM = tr_lazy(
    "You have {n} quizzes, the most I can keep. Delete one, then tap this again.", n=MOST_UPLOADS
)


class Resolution(StrEnum):
    REPLACE = "replace"
    NEW = "new"
    DISCARD = "discard"


class ResolveUpload(Payload, code="uc"):
    pending: int
    choice: Resolution


def wrong_kind() -> View:
    return explained(
        html.tr(
            "I read a quiz from a file whose name ends in <code>.yaml</code>, <code>.xlsx</code>, "
            "<code>.ods</code> or <code>.csv</code>. Save it as one of those and send it again. "
            "Or write it here, from the button below."
        )
    )


def too_slow() -> View:
    return explained(TOO_SLOW)


def long_paste() -> View:
    return explained(
        html.tr(
            "Telegram may have cut a message that long in two, so nothing was saved. "
            "Send it as a file whose name ends in <code>.yaml</code>."
        )
    )


def explained(reason: html.Text) -> View:
    return View(html.text(reason), ((button(tr("My own quizzes"), MyQuizzes()),),))


def no_room() -> View:
    text = html.tr(
        "You already have {n} quizzes, the most I can keep, so this one was not saved. "
        "Delete one and send it again, or give it the name of one to replace.",
        n=MOST_UPLOADS,
    )
    return explained(text)


def refusal(name: str, faults: Sequence[QuotedFault]) -> list[View]:
    shown = _fitting([_fault(fault) for fault in faults[:MOST_FAULTS]])
    file = file_name(name or tr("Your message"))
    text = html.paragraphs(
        html.ntr(
            "{file} has {n} fault, so nothing was saved.",
            "{file} has {n} faults, so nothing was saved.",
            len(faults),
            file=file,
        ),
        *shown,
        _more(len(faults) - len(shown)),
        ntr("Mend it and send the file again.", "Mend them and send the file again.", len(faults))
        if name
        else tr("Paste the whole quiz again when it is mended."),
    )
    # NOTE: The caption of a file that lists them all.
    whole = _file("faults.txt", html.tr("Every fault."), [str(each.fault) for each in faults])
    return [View(text), *([whole] if len(shown) < len(faults) else [])]


def acceptance(upload: Upload, accepted: Accepted) -> list[View]:
    answers = [_answer(*numbered) for numbered in enumerate(accepted.answers, 1)]
    warnings, name = accepted.warnings, file_name(upload.file_name)
    listed = _fitting([html.text(line) for line in answers[:MOST_ANSWERS]])
    warned = _fitting([html.join(" ", "⚠️", _fault(each)) for each in warnings[:MOST_FAULTS]])
    text = html.paragraphs(
        html.tr("Replaced {file}. Its links stay the same.", file=name)
        if upload.version > 1
        else html.tr("Saved {file} as a new quiz.", file=name),
        html.lines(html.bold(tr("Answers")), *listed, _more(len(answers) - len(listed))),
        *warned,
        _more(len(warnings) - len(warned)),
    )
    if len(listed) + len(warned) == len(answers) + len(warnings):
        return [View(text)]
    whole = [*answers, "", *(f"⚠️ {each.fault}" for each in warnings)]
    return [View(text), _file("answers.txt", html.tr("Every answer and warning."), whole)]


def question(pending: int, old: Upload, new: Content, changes: Changes, *, in_use: bool) -> View:
    """Asks whether a file replaces the quiz of the same name."""
    opening = html.tr("You already have {file}.\n<b>Replace it?</b>", file=file_name(old.file_name))
    replace = ResolveUpload(pending, Resolution.REPLACE)
    save = ResolveUpload(pending, Resolution.NEW)
    replace_it, save_it = tr("Replace it"), tr("Save as a new quiz")
    if changes.is_another_quiz:
        choices = button(save_it, save, "primary"), button(replace_it, replace, "danger")
        details = _another_quiz(old, new, in_use=in_use)
    else:
        choices = button(replace_it, replace, "primary"), button(save_it, save)
        details = differences(changes)
    cancel = button(tr("Cancel"), ResolveUpload(pending, Resolution.DISCARD))
    return View(html.paragraphs(opening, details), rows((*choices, cancel), 1))


def chosen(choice: Resolution, name: str) -> View:
    file = file_name(name)
    if choice is Resolution.REPLACE:
        return View(html.tr("You chose to replace the quiz with {file}.", file=file))
    if choice is Resolution.NEW:
        return View(html.tr("You chose to save {file} as a new quiz.", file=file))
    return View(html.tr("I've dropped the new {file}. Your quiz is as it was.", file=file))


def _another_quiz(old: Upload, new: Content, *, in_use: bool) -> Markup:
    both = html.lines(
        tr("⚠️ This looks like a different quiz."),
        html.tr("Old: {quiz}", quiz=with_length(html.bold(old.title), old.length)),
        html.tr("New: {quiz}", quiz=with_length(html.bold(new.title), len(new.stories))),
    )
    risk = tr("Students have started the old one, and their links would lead to the new one.")
    return html.paragraphs(both, risk if in_use else None)


def differences(changes: Changes) -> Markup:
    listed, effects = [], [tr("Students have already started it.")]
    if changes.corrected:
        listed.append(html.tr("Numbers changed: {titles}", titles=some_titles(changes.corrected)))
        effects.append(tr("I'll ask before changing marks for the old numbers."))
    if changes.added:
        listed.append(html.tr("Added: {titles}", titles=some_titles(changes.added)))
        effects.append(tr("I'll tell open classes of their new work."))
    if changes.removed:
        listed.append(html.tr("Taken out: {titles}", titles=some_titles(changes.removed)))
        effects.append(tr("Marks for a puzzle taken out leave the total."))
    same = tr("The puzzles and their answers are the same.")
    return html.paragraphs(html.lines(*listed) or same, html.join(" ", *effects))


def _answer(number: int, answer: AnswerRange) -> str:
    low, high, kept, total = percent(answer.low), percent(answer.high), answer.kept, answer.variants
    # NOTE: A range of numbers.
    span = low if low == high else tr("{low} to {high}", low=low, high=high)
    # NOTE: How many sets of numbers a puzzle has.
    versions = ntr("{n} version", "{n} versions", total)
    if kept < total:
        versions = ntr("{kept} of {n} version", "{kept} of {n} versions", total, kept=kept)
    line = f"{integer(number)}. {isolated(html.shorten(answer.title, 40))}: {span}"
    line = f"{line} ({versions})" if total > 1 else line
    details = [*map(describe_target, answer.targets), answer.move]
    return "\n    ".join([line, *filter(None, details)])


def _fault(quoted: QuotedFault) -> Markup:
    fault, written = quoted
    where = str(fault.place or tr("Line {number}", number=digits(str(fault.line))))
    line = html.bold(where[0].upper() + where[1:])
    heading = html.join(" ", line, written and html.code(written))
    return html.lines(heading, html.join(" ", fault.cause, fault.fix))


def _fitting(parts: Sequence[Markup]) -> list[Markup]:
    ends = accumulate(html.visible_length(part) + len("\n\n") for part in parts)
    return [part for part, end in zip(parts, ends, strict=True) if end <= ROOM]


def _more(count: int) -> Markup | None:
    line = ntr("…and {n} more, in the file below.", "…and {n} more, in the file below.", count)
    return html.italic(line) if count else None


def _file(name: str, caption: Markup, lines: Sequence[str]) -> View:
    return View(caption, file=File(name, "\n".join(lines) + "\n"))
