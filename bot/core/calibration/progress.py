"""Whether a person is improving, judged within kinds so that a change of mix is not learning."""

from collections.abc import Sequence

import numpy as np

from bot.core.calibration.answers import MAIN_KINDS, Answer
from bot.core.calibration.findings import MIN_ANSWERS, RECENT, Progress, Stretch, Trend
from bot.core.calibration.scale import Floats
from bot.core.special import stdtrit

EARLY = 25
"""The starting level comes from this many answers. More would blur it with what was learnt."""
LOOK_EVERY = 10
"""The test is made afresh only after this many answers, so that luck gets few chances."""
FALSE_ALARM = 0.0015
"""The chance, each way, of seeing a trend in luck. It is small because people look many times."""
MIN_CHANGE = 5
"""Fewer points than this is not worth announcing, however certain."""
MIN_LEVEL = 40
"""The better mean must reach this. Random taps swing widely below it."""
MIN_FREEDOM = 6
MIN_STRETCH = 5
MAX_STRETCHES = 12


def progress(answers: Sequence[Answer]) -> Progress | None:
    """The first answers against the latest. None until enough of them can be compared."""
    if len(answers) < MIN_ANSWERS:
        return None
    answers = answers[: len(answers) - len(answers) % LOOK_EVERY]
    span = min(len(answers) // 2, RECENT)
    first, latest = answers[: min(span, EARLY)], answers[-span:]
    pairs = [(_points(first, kind), _points(latest, kind)) for kind in MAIN_KINDS]
    pairs = [(early, recent) for early, recent in pairs if early.size and recent.size]
    freedom = sum(early.size + recent.size - 2 for early, recent in pairs)
    if freedom < MIN_FREEDOM:
        return None
    precisions = [1 / (1 / early.size + 1 / recent.size) for early, recent in pairs]
    means = [(early.mean(), recent.mean()) for early, recent in pairs]
    before, after = np.average(means, axis=0, weights=precisions).tolist()
    variance = sum(points.size * points.var() for pair in pairs for points in pair) / freedom
    luck = stdtrit(freedom, 1 - FALSE_ALARM) * np.sqrt(variance / sum(precisions))
    if abs(after - before) < max(luck, MIN_CHANGE) or max(before, after) < MIN_LEVEL:
        return Progress(before, after, Trend.UNCLEAR)
    return Progress(before, after, Trend.BETTER if after > before else Trend.WORSE)


def history(answers: Sequence[Answer]) -> tuple[Stretch, ...]:
    """Points over time, as if every stretch had had the same mix of kinds."""
    stretches = min(len(answers) // MIN_STRETCH, MAX_STRETCHES)
    if stretches < 2:
        return ()
    points = np.array([answer.points for answer in answers], dtype=float)
    _, kinds = np.unique([answer.kind for answer in answers], return_inverse=True)
    kind_means = np.bincount(kinds, points) / np.bincount(kinds)
    adjusted = points - kind_means[kinds] + points.mean()
    return tuple(
        Stretch(int(rows[-1]) + 1, float(adjusted[rows].mean().clip(0, 100)))
        for rows in np.array_split(np.arange(len(answers)), stretches)
    )


def _points(answers: Sequence[Answer], kind: str) -> Floats:
    return np.array([answer.points for answer in answers if answer.kind == kind], dtype=float)
