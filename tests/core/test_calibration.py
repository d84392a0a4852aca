import math

import numpy as np
import pytest

from tacit_core.calibration import lower_threshold, upper_threshold


def test_thresholds_are_order_statistics():
    scores = [float(n) for n in range(19, 0, -1)]
    assert lower_threshold(scores, 0.2) == 4
    assert upper_threshold(scores, 0.1) == 18


def test_too_few_scores_promise_nothing():
    assert lower_threshold([1.0, 2.0], 0.1) == -math.inf
    assert upper_threshold([1.0, 2.0], 0.1) == math.inf


@pytest.mark.parametrize("rate", [0.05, 0.2])
def test_promised_rates_hold_on_new_scores(rate):
    draws = np.random.default_rng(0).normal(size=(8000, 40)).tolist()
    missed = np.mean([new < lower_threshold(old, rate) for new, *old in draws])
    exceeded = np.mean([new > upper_threshold(old, rate) for new, *old in draws])
    assert missed == pytest.approx(rate, abs=0.012)
    assert exceeded == pytest.approx(rate, abs=0.012)
