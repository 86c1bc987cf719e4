"""The calibration report, in words that claim no more than the answers support."""

from collections.abc import Mapping, Sequence
from math import ceil

from markupsafe import Markup

from bot.core.calibration import findings
from bot.core.calibration.answers import LOW_PRIOR, SKILLS
from bot.core.calibration.findings import MIN_ANSWERS, Report, Trend, Weight
from bot.core.calibration.skills import TO_MASTER
from bot.core.i18n import ntr, tr
from bot.core.numbers import percent, percentage
from bot.core.numbers.writing import fixed
from bot.features.contracts.coaching import remedy_button
from bot.quiz.choosing import DIAGNOSING
from bot.quiz.moves import MoveKind
from bot.ui import html
from bot.ui.buttons import Play, Practise, button
from bot.ui.explain import moves
from bot.ui.explain.diagnosis import headline, kind_name, verdicts
from bot.ui.payloads import Payload
from bot.ui.view import Button, Keyboard, Picture, View

_BAR = 10


class StatsDetails(Payload, code="sd"):
    is_independent = True


def summary(report: Report, choices: Mapping[MoveKind, Sequence[bool]]) -> View:
    if not report.answers:
        invitation = html.tr(
            "<b>Nothing to show yet</b>\n\nPlay a few puzzles and your guesses will appear here, "
            "against the exact answers. After {number} you'll see how much weight you give to base "
            "rates and to evidence.\n\nOnly your first, unaided go at a puzzle counts.",
            number=MIN_ANSWERS,
        )
        return View(invitation, _keyboard(report))
    diagnosis = report.diagnosis
    finding = headline(diagnosis)
    caption = html.paragraphs(
        finding,
        html.lines(_score(report, is_heading=not finding), _progress(report.progress)),
        None if finding else _verdicts(report),
        _skills(report),
        html.lines(*(_move(kind, choices[kind]) for kind in MoveKind if kind in choices)),
    )
    more = button(tr("Details"), StatsDetails())
    return View(caption, _keyboard(report, more), _picture(report))


def details(report: Report) -> View:
    if not report.answers:
        return summary(report, {})
    text = html.paragraphs(_weights(report), _accuracy(report), _by_kind(report))
    return View(text, _keyboard(report))


def _keyboard(report: Report, *more: Button) -> Keyboard:
    """The remedy for their mistake, if they have one, and then what to play."""
    diagnosis, kind = report.diagnosis, report.next_skill
    mend = diagnosis.mistake and remedy_button(diagnosis.mistake)
    weak = report.weak_kind and button(
        tr("Practise: {kind}", kind=kind_name(report.weak_kind)), Practise(report.weak_kind)
    )
    # NOTE: A button: start some puzzles.
    onward = button(tr("Play"), Play())
    if kind and report.answers >= DIAGNOSING and not (weak or diagnosis.flawless_run):
        onward = button(tr("Next skill"), Practise(kind))
    return (*((each,) for each in (mend, weak) if each), (onward, *more))


def _skills(report: Report) -> Markup:
    count = tr(
        "Skills mastered: {number} of {total}", number=len(report.mastered), total=len(SKILLS)
    )
    if not (kind := report.next_skill):
        return html.join(" ", "✅", count)
    name = kind_name(kind)
    return html.lines(
        count,
        *(html.join(" ", "✅", kind_name(each)) for each in report.mastered),
        tr("👉 Hardest for you lately: {kind}", kind=name)
        if report.weak_kind
        else tr("👉 Next: {kind}", kind=name),
    )


def _move(kind: MoveKind, choices: Sequence[bool]) -> str:
    counts = {"right": sum(choices), "total": len(choices)}
    # NOTE: {move} is a kind of question, such as "Decide".
    return tr("{move} · {right} of {total} right", move=moves.NAMES[kind], **counts)


def _picture(report: Report) -> Picture:
    marks = {"cloud": report.cloud, "curve": report.curve, "history": report.history}
    data = {
        name: [[round(value, 5) for value in mark] for mark in rows] for name, rows in marks.items()
    }
    title = ntr("Your {n} guess", "Your {n} guesses", report.answers)
    return Picture("calibration", {"title": title, **data})


def _score(report: Report, *, is_heading: bool) -> Markup:
    line = ntr(
        "{n} answer, {points}/100 points",
        "{n} answers, {points}/100 points on average",
        report.answers,
        points=round(report.mean_points),
    )
    if not is_heading:
        return html.text(line)
    hint = tr("The closer a dot is to the dashed line, the better the guess.")
    return html.lines(html.bold(line), None if report.diagnosis.profile else hint)


def _verdicts(report: Report) -> str:
    profile = report.diagnosis.profile
    return verdicts(profile) if profile else _too_early(report)


def _too_early(report: Report) -> str:
    have = report.profile_answers
    if have >= MIN_ANSWERS:
        return tr(
            "It's too early for your profile: these answers are too alike to show how you weigh "
            "base rates against evidence. A mix of puzzles from /play will help."
        )
    bar = ("▰" * min(ceil(_BAR * have / MIN_ANSWERS), _BAR - 1)).ljust(_BAR, "▱")
    return html.lines(
        # NOTE: Progress, as in "2 of 5".
        html.join(" ", bar, tr("{number} of {total}", number=have, total=MIN_ANSWERS)),
        ntr(
            "{n} more for your profile: how you weigh evidence against how common things are.",
            "{n} more for your profile: how you weigh evidence against how common things are.",
            MIN_ANSWERS - have,
        ),
        tr("Some unusual puzzles don't add to it.") if have < report.answers else None,
    )


def _progress(progress: findings.Progress | None) -> Markup | None:
    if progress is None or progress.trend is Trend.UNCLEAR:
        return None
    then, now = round(progress.early), round(progress.recent)
    change = tr("On similar puzzles: {then}/100 at first, {now}/100 lately.", then=then, now=now)
    if progress.trend is Trend.BETTER:
        return html.join(" ", html.tr("<b>You're improving.</b>"), change)
    return html.join(" ", tr("Your scores have dipped."), change)


def _weights(report: Report) -> Markup:
    if (profile := report.diagnosis.profile) is None:
        return html.lines(html.tr("<b>Weights</b>"), _too_early(report))
    return html.lines(
        html.tr("<b>Weights</b>"),
        verdicts(profile),
        tr("Base rates: {weight}", weight=_interval(profile.base_rate_weight)),
        tr("Evidence: {weight}", weight=_interval(profile.evidence_weight)),
        tr(
            "1 is just right, and 0 means ignored. In brackets: {confidence} intervals.\n"
            "Recent answers to either-or puzzles used: {number}",
            confidence=percentage(str(round(100 * findings.CONFIDENCE))),
            number=min(report.profile_answers, findings.RECENT),
        ),
    )


def _interval(weight: Weight) -> str:
    values = {name: fixed(value, 2) for name, value in vars(weight).items()}
    # NOTE: A number and its interval.
    return tr("{estimate} ({low} to {high})", **values)


def _accuracy(report: Report) -> Markup:
    return html.tr(
        "<b>Accuracy</b>\nAverage miss, in percentage points: {miss}\n"
        "Average squared miss: {squared} (the excess Brier score; 0 is perfect)",
        miss=fixed(100 * report.mean_error, 1),
        squared=fixed(report.excess_brier, 3),
    )


def _by_kind(report: Report) -> Markup:
    rows = (
        html.tr("{kind}: <b>{mean}</b> ({n})", kind=kind_name(kind), mean=round(mean), n=n)
        for kind, n, mean in report.by_kind
    )
    key = tr(
        "In brackets: how many you answered. Rare things start at {low} or less, "
        "likely things at {high} or more, and toss-ups in between.",
        low=percent(LOW_PRIOR),
        high=percent(1 - LOW_PRIOR),
    )
    mastery = ntr(
        "A kind is a skill mastered after {n} close guess in a row.",
        "A kind is a skill mastered after {n} close guesses in a row.",
        TO_MASTER,
    )
    return html.lines(html.tr("<b>All-time points by kind of puzzle</b>"), *rows, key, mastery)
