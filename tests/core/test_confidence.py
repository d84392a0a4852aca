import numpy as np
import pytest

from tacit_core.confidence import BoundedBeta, ConfidenceSet, SquaredBeta


def test_beta_is_equation_2():
    # sqrt(2 * 100 * ln(10 * 256 * 100^2 / 0.003)) = sqrt(200 * 22.867)
    assert BoundedBeta(256, 0.001)(100) == pytest.approx(67.627, abs=1e-3)
    assert BoundedBeta(256, 0.001, scale=0.1)(100) == pytest.approx(6.7627, abs=1e-4)
    assert BoundedBeta(256, 0.001)(0) == 0


def test_a_squared_loss_needs_only_a_constant():
    beta = SquaredBeta(256, 0.001)
    assert beta(1) == beta(10**6) == pytest.approx(24.906, abs=1e-3)


def test_members_trail_the_best_by_at_most_beta():
    confidence = ConfidenceSet(3, lambda rounds: 0.5)
    assert confidence.members().tolist() == [0, 1, 2]
    confidence.add(np.array([1.0, 0.25, 0.75]))
    assert confidence.members().tolist() == [1, 2]
    confidence.add(np.array([0.0, 0.25, 1.0]))
    assert confidence.members().tolist() == [0, 1]


def test_rounding_does_not_break_a_tie():
    confidence = ConfidenceSet(2)
    for losses in ([0.1, 0.3], [0.2, 0.0]):
        confidence.add(np.array(losses))
    assert confidence.members().tolist() == [0, 1]


def test_beta_keeps_a_truth_that_least_loss_alone_drops():
    rng, chances = np.random.default_rng(0), np.array([0.3, *[0.5] * 7])
    dropped = {"beta": 0, "none": 0}
    for _ in range(40):
        sets = {"beta": ConfidenceSet(8, BoundedBeta(8, 0.05)), "none": ConfidenceSet(8)}
        lost = set()
        for losses in rng.random((100, 8)) < chances:
            for name, confidence in sets.items():
                confidence.add(losses)
                lost |= {name} if 0 not in confidence.members() else set()
        for name in lost:
            dropped[name] += 1
    assert dropped["beta"] == 0
    assert dropped["none"] > 20
