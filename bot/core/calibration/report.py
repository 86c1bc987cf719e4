"""Everything that a person's counted answers say about them. It runs in the chart process.

Some imports are local, so that only that process loads NumPy and SciPy.
"""

from collections.abc import Sequence
from statistics import fmean

from bot.core.calibration import skills
from bot.core.calibration.answers import Answer, StoredAnswer
from bot.core.calibration.findings import MIN_ANSWERS, Diagnosis, Report, Rule


def calibrate(stored: Sequence[StoredAnswer], rule: Rule | None) -> Report:
    """Reports on answers as the database gives them."""
    return report(_parsed(stored), rule)


def diagnose(stored: Sequence[StoredAnswer], rule: Rule | None) -> Diagnosis:
    """The diagnosis alone. With fewer than `MIN_ANSWERS` it is light enough for any process."""
    answers, weights = _parsed(stored), None
    if len(answers) >= MIN_ANSWERS:
        from bot.core.calibration.profile import profile

        weights = profile(answers)
    return Diagnosis(rule, weights, skills.flawless_run(answers))


def report(answers: Sequence[Answer], rule: Rule | None = None) -> Report:
    """Reports on counted answers, oldest first, and on the rule that was found in them."""
    from bot.core.calibration import curve, profile, progress

    if not answers:
        return Report()
    errors = [answer.guess - answer.posterior for answer in answers]
    diagnosis = Diagnosis(rule, profile.profile(answers), skills.flawless_run(answers))
    is_explained = rule or diagnosis.flawless_run
    return Report(
        answers=len(answers),
        profile_answers=sum(answer.log_ratio is not None for answer in answers),
        mean_points=fmean(answer.points for answer in answers),
        mean_error=fmean(map(abs, errors)),
        excess_brier=fmean(error**2 for error in errors),
        diagnosis=diagnosis,
        progress=None if rule else progress.progress(answers),
        weak_kind=None if is_explained else skills.weak_kind(answers),
        mastered=skills.mastered(answers),
        by_kind=skills.by_kind(answers),
        cloud=curve.cloud(answers),
        curve=curve.curve(answers),
        history=progress.history(answers),
    )


def _parsed(stored: Sequence[StoredAnswer]) -> list[Answer]:
    return [Answer(_float(a[0]), _float(a[1]), _float(a[2]), *a[3:]) for a in stored]


def _float(exact: str) -> float:
    top, _, bottom = exact.partition("/")
    return int(top) / int(bottom or 1)
