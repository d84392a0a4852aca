"""Two tasks whose hypotheses promise different rewards, so that optimism has a choice."""

import math
from functools import cache

import numpy as np
from numpy.typing import NDArray

from .problems import RIGHT, Problem, Sequences

_SAFE_PAY, _SAFE = 0.5, "You took the safe action."


class Unequal(Problem):
    """A guessing task in which each sequence has its own prize, and one more action is safe.

    The safe action teaches nothing, and is the best one if the answer's prize is small.
    """

    def __init__(self, guessing: Sequences) -> None:
        self._guessing, self.count = guessing, guessing.count
        self.actions, self.safe = self.count + 1, self.count
        self._prizes = (np.random.default_rng(0).permutation(self.count) + 0.5) / self.count
        self.rewards = cache(self._rewards)
        self.rules = (
            f"{guessing.rules} The answer pays its prize, and any other sequence 0. Action "
            f"{self.safe} always pays {_SAFE_PAY}. The prizes, in order: {self._prizes.tolist()}."
        )

    @property
    def dimension(self) -> float:
        """All hypotheses agree on the safe action, so it adds nothing."""
        return self._guessing.dimension

    def feedback(self, context: int, action: int, secret: int) -> str:
        """Return the guessing task's feedback, which the safe action forgoes."""
        return _SAFE if action == self.safe else self._guessing.feedback(context, action, secret)

    def verify(self, context: int, action: int, feedback: str) -> NDArray[np.float64]:
        """Return the guessing task's losses."""
        if action == self.safe:
            return np.zeros(self.count)
        return self._guessing.verify(context, action, feedback)

    def decode(self, action: int, feedback: str) -> float:
        """Return what the action paid."""
        if action == self.safe:
            return _SAFE_PAY
        return float(self._prizes[action]) if feedback == RIGHT else 0.0

    def _rewards(self, context: int) -> NDArray[np.float64]:
        guesses = self._guessing.rewards(context) * self._prizes
        return np.column_stack([guesses, np.full(self.count, _SAFE_PAY)])


class Agnostic(Problem):
    """Appendix D.1: whatever is done, the feedback names the best action and no reward.

    A hypothesis is a row of random rewards. Equally many share each best action, and no feedback
    tells those apart.
    """

    dimension = math.inf

    def __init__(self, count: int) -> None:
        self.count, self.actions = count, math.isqrt(count)
        table = np.random.default_rng(0).random((count, self.actions))
        self._best = np.arange(count) % self.actions
        shifts = self._best - table.argmax(axis=1)
        self._table = np.array([np.roll(*pair) for pair in zip(table, shifts, strict=True)])
        self.rewards = cache(self._rewards)
        self.rules = (
            f"Take the best of the actions 0 to {self.actions - 1}. In context x, it is the best "
            f"of context 0 plus x, modulo {self.actions}."
        )

    def feedback(self, context: int, action: int, secret: int) -> str:
        """Name the best action."""
        return f"The best action is {(self._best[secret] + context) % self.actions}."

    def verify(self, context: int, action: int, feedback: str) -> NDArray[np.float64]:
        """Count a loss against each hypothesis with another best action."""
        named = int(feedback.removesuffix(".").rpartition(" ")[2])
        return np.asarray((self._best + context) % self.actions != named, float)

    def decode(self, action: int, feedback: str) -> None:
        """Return nothing, since the feedback gives no reward."""

    def _rewards(self, context: int) -> NDArray[np.float64]:
        return np.roll(self._table, context, axis=1)
