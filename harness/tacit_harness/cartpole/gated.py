"""Tacit's planner on the cart: an estimator scores the pushes, and an expert takes questions."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import gymnasium
import numpy as np
from numpy.typing import NDArray

from tacit_core.calibration import Thresholds, lower_threshold
from tacit_core.planner import Gate, Planner

State = NDArray[np.float32]
Array = NDArray[np.float64]

PUSHES = (0, 1)
_GAINS = np.array([0.1, 0.5, 10.0, 2.0])
_ALPHA, _BETA, _GAMMA = 1.0, 0.005, 0.1  # from section 3.1 of the planning paper
_UNITS, _RIDGE = 32, 1e-4
_CALIBRATION_STEPS = 2500


def expert(state: State) -> int:
    """Return a linear controller's push."""
    return int(state @ _GAINS > 0)


@dataclass(frozen=True)
class Critic:
    """The pointwise dependency of each push on the state, on the scale of the paper's r*."""

    projection: Array  # a fixed random hidden layer
    weights: Array

    @classmethod
    def fit(cls, states: Array, pushes: NDArray[np.int64], rng: np.random.Generator) -> "Critic":
        """Maximise relative predictive coding, the planning paper's equation 1.

        It is quadratic in the last layer's weights, so each push's are one linear solve.
        """
        projection = rng.normal(size=(states.shape[1], _UNITS)) / states.std(axis=0)[:, None]
        features, weights = _features(states, projection), []
        for push in PUSHES:
            joint = (pushes == push) / len(pushes)
            marginal = joint.sum() / len(pushes)
            curvature = (features.T * (_BETA * joint + _GAMMA * marginal)) @ features
            slope = features.T @ (joint - _ALPHA * marginal)
            weights.append(np.linalg.solve(curvature + _RIDGE * np.eye(len(slope)), slope))
        return cls(projection, np.transpose(weights))

    def __call__(self, states: State | Array) -> Array:
        """Return a score for each push, for one state or for many."""
        return _features(states, self.projection) @ self.weights


@cache
def train(seed: int, steps: int, epsilon: float) -> tuple[Critic, float]:
    """Return a critic, and the threshold that the expert's push reaches on other runs."""
    rng = np.random.default_rng(seed)
    critic = Critic.fit(*expert_runs(steps, rng), rng)
    states, pushes = expert_runs(_CALIBRATION_STEPS, rng)
    true_scores = critic(states)[np.arange(len(pushes)), pushes]
    return critic, lower_threshold(true_scores.tolist(), epsilon)


def expert_runs(steps: int, rng: np.random.Generator) -> tuple[Array, NDArray[np.int64]]:
    """Return the states that the expert met, and its pushes."""
    env, states = gymnasium.make("CartPole-v1"), []
    state, _ = env.reset(seed=int(rng.integers(2**31)))
    for _ in range(steps):
        states.append(state)
        state, _, fell, truncated, _ = env.step(expert(state))
        if fell or truncated:
            state, _ = env.reset()
    return np.array(states, float), np.array([expert(state) for state in states])


@dataclass(frozen=True)
class _Moment:
    """The proposer and the estimator for one step."""

    scores: list[float]

    def propose(self, taken: Sequence[int]) -> Sequence[int]:
        return () if taken else PUSHES

    def opposed(self, first: int, second: int) -> bool:
        return first != second

    def score(self, taken: Sequence[int], candidates: Sequence[int]) -> Sequence[float]:
        return [self.scores[push] for push in candidates]


class GatedAgent:
    """Asks when both pushes pass. A cart cannot stop, so when neither does it takes the better."""

    def __init__(self, critic: Critic, threshold: float) -> None:
        self._critic = critic
        self._gate = Gate[int](Thresholds(threshold, -np.inf), lambda _: False, all_rivals=True)
        self.asked = 0

    def act(self, state: State) -> int:
        """Return the push."""
        scores = self._critic(state)
        moment = _Moment(scores.tolist())
        plan = Planner(moment, moment, self._gate).plan()
        if plan.question:
            self.asked += 1
            return expert(state)
        return plan.steps[0].action if plan.steps else int(scores.argmax())


class RandomAsker:
    """The control: the same critic and expert, but chance says when to ask."""

    def __init__(self, critic: Critic, rate: float, rng: np.random.Generator) -> None:
        self._critic, self._rate, self._rng = critic, rate, rng
        self.asked = 0

    def act(self, state: State) -> int:
        """Return the push."""
        if self._rng.random() < self._rate:
            self.asked += 1
            return expert(state)
        return int(self._critic(state).argmax())


def _features(states: State | Array, projection: Array) -> Array:
    hidden = np.tanh(states @ projection)
    return np.concatenate([hidden, np.ones_like(hidden[..., :1])], axis=-1)
