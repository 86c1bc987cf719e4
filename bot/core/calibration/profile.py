"""The weights that a person gives to base rates and to evidence, after Grether (1980).

    log_odds(guess) = log_odds(sigmoid(a * logit(base rate) + b * log ratio + c)) + error

Both sides are softened alike, or a perfect player would seem timid near 0% and 100%. The constant
`c` keeps a taste for low or high numbers out of the weights.
"""

from collections.abc import Sequence

import numpy as np
from iminuit import Minuit

from bot.core.calibration.answers import Answer
from bot.core.calibration.findings import CONFIDENCE, MIN_ANSWERS, RECENT, Profile, Weight
from bot.core.calibration.scale import Floats, log_odds
from bot.core.special import expit, huber, logit, ndtri, stdtrit

HUBER = 1.345
MIN_SCALE = 0.2
REFITS = 3
TOLERANCE = 1e-4
"""Minuit's. It settles a weight to about three decimals."""

MIN_SPREAD = 2.0
"""Each predictor must vary this much (root sum of squares) in ways that the others do not."""
MIN_ERROR = 0.01
"""No guess is trusted more finely than this, so an interval never rests on a lucky exact fit."""
MAX_MARGIN = 1.5
"""An interval wider than this either way says nothing."""


def profile(answers: Sequence[Answer]) -> Profile | None:
    """Fits both weights. None if the answers are too few, or too alike to separate them."""
    usable = [answer for answer in answers if answer.log_ratio is not None][-RECENT:]
    if len(usable) < MIN_ANSWERS:
        return None
    design = np.array([(logit(answer.base_rate), answer.log_ratio, 1) for answer in usable])
    weights, errors, slopes, limit = _fit(design, log_odds([answer.guess for answer in usable]))
    if not _separable(slopes):
        return None
    margins = _margins(errors, slopes, limit)[:2]
    if margins.max() > MAX_MARGIN:
        return None
    pairs = zip(weights[:2].tolist(), margins.tolist(), strict=True)
    return Profile(*(Weight(weight, weight - margin, weight + margin) for weight, margin in pairs))


def _fit(design: Floats, said: Floats) -> tuple[Floats, Floats, Floats, float]:
    """The weights; each answer's error and its slopes; and the error past which Huber caps it."""

    def errors(weights: Floats) -> Floats:
        return log_odds(expit(design @ weights)) - said

    def loss(weights: Floats) -> float:
        return float(huber(limit, errors(weights)).sum())

    weights = np.asarray(np.linalg.lstsq(design, said)[0], dtype=float)
    for _ in range(REFITS):
        limit = HUBER * max(MIN_SCALE, float(np.median(abs(errors(weights))) / ndtri(0.75)))
        search = Minuit(loss, weights)  # `scipy.optimize` would take 25 MB more.
        search.tol = TOLERANCE
        weights = np.array(search.migrad().values)
    return weights, errors(weights), _slopes(design, weights), limit


def _slopes(design: Floats, weights: Floats) -> Floats:
    """How each fitted guess moves with each weight. Softening flattens this near 0% and 100%."""
    step = 1e-5
    belief = design @ weights
    rise = log_odds(expit(belief + step)) - log_odds(expit(belief - step))
    return design * (rise / (2 * step))[:, None]


def _separable(slopes: Floats) -> bool:
    for column in (0, 1):
        own, others = slopes[:, column], np.delete(slopes, column, axis=1)
        unexplained = own - others @ np.linalg.lstsq(others, own)[0]
        if np.linalg.norm(unexplained) < MIN_SPREAD:
            return False
    return True


def _margins(errors: Floats, slopes: Floats, limit: float) -> Floats:
    """Half-widths from a sandwich estimate, with each error scaled up for its own leverage."""
    influence = np.linalg.pinv(slopes)
    leverage = np.einsum("ij,ji->i", slopes, influence)
    pull = np.clip(abs(errors), MIN_ERROR, limit) / np.maximum(1 - leverage, 1e-9)
    uncapped = np.mean(abs(errors) <= limit)
    standard_errors = np.linalg.norm(influence * pull, axis=1) / uncapped
    quantile = stdtrit(len(errors) - slopes.shape[1], (1 + CONFIDENCE) / 2)
    return np.asarray(quantile * standard_errors)
