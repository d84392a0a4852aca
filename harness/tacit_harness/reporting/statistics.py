"""Means, intervals and tests. What a sample is too small to give is None."""

import math
import warnings
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from scipy import stats

_RESAMPLES = 2000


def standard_error(values: Sequence[float]) -> float | None:
    """Return the standard error of the mean."""
    return float(np.std(values, ddof=1)) / math.sqrt(len(values)) if len(values) > 1 else None


def interval(mean: float, se: float | None, n: int) -> list[float] | None:
    """Return Student's 95% interval for a mean."""
    if se is None:
        return None
    half = float(stats.t.ppf(0.975, n - 1)) * se
    return [mean - half, mean + half]


def share_interval(count: int, n: int) -> list[float]:
    """Return the exact 95% interval for a share, by Clopper and Pearson."""
    return [float(end) for end in stats.binomtest(count, n).proportion_ci()]


def resampled_means(samples: NDArray[np.float64]) -> NDArray[np.float64]:
    """Return the column means of bootstrap resamples of the rows.

    Samples of one length get the same draws, so their results can be subtracted in pairs.
    """
    return _draws(len(samples)) @ samples


def percentile_interval(resampled: NDArray[np.float64]) -> list[float]:
    """Return the middle 95% of a statistic's bootstrap values."""
    return [float(end) for end in np.quantile(resampled, [0.025, 0.975])]


def paired_p(differences: Sequence[float]) -> float | None:
    """Return the two-sided paired t-test, or the sign test if the differences are all the same."""
    if (se := standard_error(differences)) is None:
        return None
    if np.allclose(differences, differences[0]):
        return sign_p(differences)
    return float(2 * stats.t.sf(abs(np.mean(differences)) / se, len(differences) - 1))


def welch(
    first: Sequence[float], second: Sequence[float]
) -> tuple[list[float] | None, float | None]:
    """Return Welch's 95% interval and two-sided test for the first mean less the second."""
    if min(len(first), len(second)) < 2 or not (np.ptp(first) or np.ptp(second)):
        return None, None
    with warnings.catch_warnings(action="ignore"):  # that one of the samples is constant
        test = stats.ttest_ind(first, second, equal_var=False)
    return [float(end) for end in test.confidence_interval()], float(test.pvalue)


def sign_p(differences: Sequence[float]) -> float:
    """Return the exact two-sided sign test, which for wins and losses is McNemar's."""
    signs = [difference > 0 for difference in differences if difference]
    return float(stats.binomtest(sum(signs), len(signs)).pvalue) if signs else 1.0


def holm(p_values: Sequence[float | None]) -> list[float | None]:
    """Return p-values adjusted for being one of several tests."""
    adjusted, floor = list(p_values), 0.0
    known = sorted((p, at) for at, p in enumerate(p_values) if p is not None)
    for rank, (p, at) in enumerate(known):
        adjusted[at] = floor = max(floor, min(1.0, p * (len(known) - rank)))
    return adjusted


def growth(rounds: Sequence[int], regret: Sequence[float]) -> float | None:
    """Return the exponent of a power law fitted to the last nine tenths of the rounds."""
    late = [(t, r) for t, r in zip(rounds, regret, strict=True) if t >= rounds[-1] / 10 and r > 0]
    if len(late) < 2:
        return None
    x, y = np.log(late).T
    return round(float(np.polyfit(x, y, 1)[0]), 6) + 0.0  # not minus zero


@lru_cache(4)
def _draws(n: int) -> NDArray[np.float64]:
    return np.random.default_rng(0).multinomial(n, np.full(n, 1 / n), _RESAMPLES) / n
