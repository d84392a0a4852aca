"""A problem as a Gymnasium environment."""

import string
from typing import Any

import gymnasium
import numpy as np

from .problems import Problem


class FeedbackBandit(gymnasium.Env[str, np.int64]):
    """Guess the same secret round after round.

    Action: its number. Observation: the feedback, then a line with the next context.
    With probability `noise`, the feedback is that of a secret drawn at random.
    Reward: the secret's for that action. `info` has its `regret`. It ends after `rounds` rounds.
    """

    def __init__(self, problem: Problem, rounds: int, noise: float, contexts: int) -> None:
        self._problem, self._rounds, self._noise, self._contexts = problem, rounds, noise, contexts
        self.action_space = gymnasium.spaces.Discrete(problem.actions)
        self.observation_space = gymnasium.spaces.Text(200, charset=string.printable)
        self.rules = problem.rules

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[str, dict[str, Any]]:
        """Hide a new secret."""
        super().reset(seed=seed)
        self.secret, self._round = int(self.np_random.integers(self._problem.count)), 0
        return self._observation("Begin."), {}

    def step(self, action: np.int64) -> tuple[str, float, bool, bool, dict[str, Any]]:
        """Play a round."""
        problem, rng = self._problem, self.np_random
        self._round += 1
        rewards = problem.rewards(self._context)[self.secret]
        reward, info = float(rewards[action]), {"regret": float(rewards.max() - rewards[action])}
        meant = int(rng.integers(problem.count)) if rng.random() < self._noise else self.secret
        feedback = problem.feedback(self._context, int(action), meant)
        return self._observation(feedback), reward, False, self._round >= self._rounds, info

    def _observation(self, feedback: str) -> str:
        self._context = int(self.np_random.integers(self._contexts))
        return f"{feedback}\nContext {self._context}"


def read(observation: str) -> tuple[str, int]:
    """Return an observation's feedback and context."""
    feedback, _, context = observation.partition("\nContext ")
    return feedback, int(context)
