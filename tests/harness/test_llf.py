import numpy as np
import pytest
from scipy.optimize import linprog

from tacit_core.confidence import ConfidenceSet, SquaredBeta
from tacit_core.decision import Decision, Verdict
from tacit_harness.llf import Learner, choose, optimistic, squared_verifier


@pytest.mark.parametrize(
    ("rewards", "reference", "expected"),
    [
        (np.empty((0, 2)), (), Decision(Verdict.STOP)),
        ([[1, 1, 0], [0, 0.5, 0.2]], (), Decision(Verdict.ACT, 1)),
        ([[0.5, 0, 0], [0, 0, 0.9]], (), Decision(Verdict.ASK, 2)),
        ([[1, 0, 0.8], [0, 1, 0.1]], (), Decision(Verdict.ASK, 0)),
        ([[1, 0, 0.8], [0, 1, 0.1]], (2,), Decision(Verdict.ASK, 1)),
        ([[1, 0, 0.8], [0, 0.9, 0]], (2,), Decision(Verdict.ASK, 0)),  # it only breaks ties
    ],
)
def test_choose(rewards, reference, expected):
    assert choose(np.array(rewards, float), reference) == expected


def test_consensus_stops_the_exploring_that_optimism_would_go_on_with():
    rewards = np.array([[1, 1], [0, 0.5]])
    assert (optimistic(rewards), choose(rewards).action) == (0, 1)


def test_consensus_is_zero_minimax_regret_over_mixed_policies():
    rng, verdicts = np.random.default_rng(0), set()
    for _ in range(60):
        rewards = rng.integers(3, size=(3, 4)) / 2
        regrets = rewards.max(axis=1, keepdims=True) - rewards
        minimax = linprog(
            [0, 0, 0, 0, 1], np.c_[regrets, -np.ones(3)], np.zeros(3), [[1, 1, 1, 1, 0]], [1]
        ).fun
        verdicts.add(verdict := choose(rewards).verdict)
        assert (verdict is Verdict.ACT) == (minimax < 1e-9)
    assert verdicts == {Verdict.ACT, Verdict.ASK}


def test_the_first_action_is_uniform():
    learner = Learner(lambda _: np.eye(4), None, ConfidenceSet(4))
    rng = np.random.default_rng(0)
    assert np.bincount([learner.choose(None, rng).action for _ in range(400)]).min() > 70


def test_a_tie_goes_to_the_least_loss_but_a_larger_promise_comes_first():
    confidence, rng = ConfidenceSet(3, lambda rounds: 5), np.random.default_rng(0)
    confidence.add(np.array([1, 0.5, 0]))
    assert Learner(lambda _: np.eye(3), None, confidence).choose(None, rng).action == 2
    unequal = np.diag([1, 1, 0.9])
    assert Learner(lambda _: unequal, None, confidence).choose(None, rng).action == 1


def test_the_squared_loss_learns_each_context_from_noisy_rewards():
    rng = np.random.default_rng(0)
    tables = {"day": rng.random((12, 3)), "night": rng.random((12, 5))}
    confidence = ConfidenceSet(12, SquaredBeta(12, 0.05))
    learner = Learner(
        tables.get, squared_verifier(tables.get, lambda _, said: float(said)), confidence
    )
    for context in ["day", "night"] * 500:
        action = learner.choose(context, rng).action
        learner.observe(context, action, str(int(rng.random() < tables[context][7, action])))
    assert 7 in confidence.members()
    for context, table in tables.items():
        assert learner.choose(context, rng).action == table[7].argmax()
