"""What a study's table of counts says about a test, with 95% confidence intervals."""

from bisect import bisect_left
from fractions import Fraction
from math import exp, sqrt
from statistics import NormalDist
from typing import NamedTuple

from bot.core.inference.exact import update
from bot.core.inference.ranges import Ratio, Span

_TAIL = 0.025
_Z = NormalDist().inv_cdf(1 - _TAIL)
_STEP = 1e-8
_LOG_RATIOS = range(-round(40 / _STEP), round(40 / _STEP))
"""The natural logarithms, in steps, of the ratios among which an interval's ends are sought."""


class Study(NamedTuple):
    """Counts of true and false positives and negatives, with and without the condition."""

    tp: int
    fp: int
    fn: int
    tn: int

    @property
    def base_rate(self) -> Fraction:
        return Fraction(self.tp + self.fn, sum(self))

    @property
    def rates(self) -> tuple[Fraction, Fraction]:
        """The hit rate and the false-alarm rate."""
        return Fraction(self.tp, self.tp + self.fn), Fraction(self.fp, self.fp + self.tn)

    def rate_intervals(self) -> tuple[Span, Span]:
        return proportion(self.tp, self.tp + self.fn), proportion(self.fp, self.fp + self.tn)

    def ratio(self, *, positive: bool) -> Ratio:
        """The likelihood ratio of a result that the study saw at least once."""
        present, absent = self._row(positive)
        return ratio_of_proportions(present, self.tp + self.fn, absent, self.fp + self.tn)

    def posterior(self, base_rate: Span | None, *, positive: bool) -> Span:
        """The chance after a result: among the study's own cases, or at another base rate."""
        if base_rate is None:
            present, absent = self._row(positive)
            return proportion(present, present + absent)
        return Span(*map(update, base_rate, self.ratio(positive=positive)))

    def _row(self, positive: bool) -> tuple[int, int]:
        return (self.tp, self.fp) if positive else (self.fn, self.tn)


def proportion(count: int, total: int) -> Span:
    """A share with its Clopper-Pearson interval. It loads SciPy, so runs in the chart process."""
    # `scipy.stats` wraps the same function, but takes longer to import than a reply may take.
    from bot.core.special import betaincinv

    low = betaincinv(count, total - count + 1, _TAIL) if count else 0
    high = betaincinv(count + 1, total - count, 1 - _TAIL) if count < total else 1
    return Span(Fraction(float(low)), Fraction(count, total), Fraction(float(high)))


def ratio_of_proportions(x: int, m: int, y: int, n: int) -> Ratio:
    """(x / m) / (y / n), with Miettinen and Nurminen's score interval.

    SciPy has only the log interval, which fails where a count is zero.
    """

    def score(step: int) -> float:
        """By how many standard errors the counts fall short of this ratio."""
        ratio = exp(step * _STEP)
        b = ratio * (m + y) + x + n
        # The likeliest two shares that have this ratio.
        second = 2 * (x + y) / (b + sqrt(max(b * b - 4 * ratio * (m + n) * (x + y), 0)))
        first = ratio * second
        variance = first * (1 - first) / m + ratio * first * (1 - second) / n
        variance *= (m + n) / (m + n - 1)
        return (ratio * y / n - x / m) / sqrt(variance) if variance > 0 else 0

    def end(z: float) -> Fraction:
        return Fraction(exp((_LOG_RATIOS.start + bisect_left(_LOG_RATIOS, z, key=score)) * _STEP))

    low = end(-_Z) if x else Fraction(0)
    return Ratio(low, Fraction(x * n, y * m), end(_Z)) if y else Ratio(low, None, None)
