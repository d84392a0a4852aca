import numpy as np
import pytest
from scipy import stats

from tacit_harness.reporting.statistics import (
    growth,
    holm,
    interval,
    paired_p,
    sign_p,
    standard_error,
)


def test_the_paired_test_agrees_with_scipy():
    rng = np.random.default_rng(0)
    for n in (2, 5, 100):
        first, second = rng.normal(size=(2, n))
        expected, differences = stats.ttest_rel(first, second), (first - second).tolist()
        assert paired_p(differences) == pytest.approx(expected.pvalue)
        ends = interval(np.mean(differences), standard_error(differences), n)
        assert ends == pytest.approx(list(expected.confidence_interval()))


def test_samples_without_spread():
    assert (standard_error([3]), paired_p([3]), paired_p([0, 0])) == (None, None, 1)
    assert paired_p([2, 2, 2]) == 0.25


def test_mcnemar_counts_only_disagreements():
    assert sign_p([0] * 50 + [1] * 5) == pytest.approx(2 / 32)


def test_holm():
    assert holm([0.04, None, 0.01, 0.03, 0.9]) == pytest.approx([0.09, None, 0.04, 0.09, 0.9])


def test_growth_finds_the_late_exponent():
    rounds = [1, 10, 100, 300, 1000]
    assert growth(rounds, [1, 1, *(2 * t**0.75 for t in rounds[2:])]) == pytest.approx(0.75)
    assert growth(rounds, [0] * 5) is None
