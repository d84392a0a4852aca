"""A problem as a Gymnasium environment."""

import string
from typing import Any

import gymnasium
import numpy as np

from .problems import Problem


class FeedbackBandit(gymnasium.Env[str, np.int64]):
    """Guess the same secret round after round.

    Action: a sequence's number. Observation: the feedback, then a line with the next context.
    With probability `noise`, the feedback is that of a secret drawn at random.
    Reward: 1 for the answer, else 0. It ends after `rounds` rounds.
    """

    def __init__(self, problem: Problem, rounds: int, noise: float, contexts: int) -> None:
        self._problem, self._rounds, self._noise, self._contexts = problem, rounds, noise, contexts
        self.action_space = gymnasium.spaces.Discrete(problem.count)
        self.observation_space = gymnasium.spaces.Text(200, charset=string.printable)
        self.rules = (
            f"Find a secret sequence of {problem.steps} steps, each from 0 to "
            f"{problem.choices - 1}. An action is a sequence's number in dictionary order, from 0. "
            f"In context x, the answer is the secret plus sequence x, modulo {problem.choices}."
        )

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
        reward = float(problem.rewards(self._context)[self.secret, action])
        meant = int(rng.integers(problem.count)) if rng.random() < self._noise else self.secret
        feedback = problem.feedback(self._context, int(action), meant)
        return self._observation(feedback), reward, False, self._round >= self._rounds, {}

    def _observation(self, feedback: str) -> str:
        self._context = int(self.np_random.integers(self._contexts))
        return f"{feedback}\nContext {self._context}"


def read(observation: str) -> tuple[str, int]:
    """Return an observation's feedback and context."""
    feedback, _, context = observation.partition("\nContext ")
    return feedback, int(context)
