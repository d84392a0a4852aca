import math
from itertools import product

import numpy as np
import pytest

from tacit_core.errors import TacitError
from tacit_harness.regret.dimension import (
    Reading,
    eluder_dimension,
    expected_losses,
    regret_bound,
    transfer_eluder_dimension,
)
from tacit_harness.regret.problems import PROBLEMS, Bitwise, Explanation, Suggestion

FIXED = Reading(any_larger_epsilon=False)


def dimension(problem, reading):
    return transfer_eluder_dimension(problem.rewards(0), expected_losses(problem), 0.01, reading)


@pytest.mark.parametrize("bits", [2, 3, 4])
def test_example_1_under_both_readings(bits):
    problem = Bitwise(bits, 2)
    assert dimension(problem, FIXED) == 1
    assert dimension(problem, Reading()) == bits


@pytest.mark.parametrize("bits", [2, 3])
def test_example_1_is_exponential_from_rewards_alone(bits):
    assert eluder_dimension(Bitwise(bits, 2).rewards(0), 0.01) == 2**bits - 1


@pytest.mark.parametrize(("steps", "choices"), [(2, 2), (3, 2), (2, 3)])
def test_example_2_with_the_truth_in_every_pair(steps, choices):
    expected = {
        "reward-only": choices**steps - 1,
        "explanation": (choices - 1) * steps,
        "suggestion": steps,
        "demonstration": 1,
    }
    for task, value in expected.items():
        problem = PROBLEMS[task](steps, choices)
        assert dimension(problem, Reading(False, truth=1)) == value == problem.dimension


def test_example_2_exceeds_the_papers_counts_over_all_pairs():
    assert dimension(Explanation(4, 2), FIXED) == 8  # and 4 with the truth in every pair
    assert dimension(Suggestion(4, 2), FIXED) == 8  # B.4 says at most 4
    assert dimension(Explanation(2, 4), FIXED) == 12  # B.4 says at most 9


@pytest.mark.parametrize("reading", [Reading(), FIXED])
def test_proposition_1(reading):
    rng, smaller = np.random.default_rng(0), 0
    for _ in range(40):
        rewards, losses = rng.integers(5, size=(5, 4)) / 4, rng.random((4, 5, 5)) * (1 - np.eye(5))
        factor = ((rewards.T[:, :, None] - rewards.T[:, None]) ** 2 / (losses + np.eye(5))).max()
        transfer = transfer_eluder_dimension(rewards, factor * losses, 0.2, reading)
        plain = eluder_dimension(rewards, 0.2, reading)
        assert transfer <= plain
        smaller += transfer < plain
    assert smaller


def test_the_search_agrees_with_trying_every_sequence():
    def is_independent(sequence, epsilon):
        return all(
            any(
                ((r - s)[list(sequence[:at])] ** 2).sum() <= epsilon**2 < (r - s)[action] ** 2
                for r, s in product(rewards, repeat=2)
            )
            for at, action in enumerate(sequence)
        )

    rng = np.random.default_rng(1)
    for _ in range(12):
        rewards = rng.integers(5, size=(3, 3)) / 4
        sequences = [s for length in range(5) for s in product(range(3), repeat=length)]
        for reading, epsilons in ((FIXED, [0.3]), (Reading(), [0.3, 0.499, 0.749, 0.999])):
            longest = max(len(s) for s in sequences for e in epsilons if is_independent(s, e))
            assert eluder_dimension(rewards, 0.3, reading) == longest


def test_feedback_that_says_nothing_has_no_finite_dimension():
    assert transfer_eluder_dimension(np.eye(2), np.zeros((2, 2, 2)), 0.1) == math.inf


def test_a_large_class_is_refused():
    with pytest.raises(TacitError, match="at most 32"):
        expected_losses(Bitwise(8, 2))


def test_the_bound_is_theorem_2():
    assert regret_bound(dimension=3, beta=4, rounds=100) == pytest.approx(1 + 0.01 + 3 + 120)
