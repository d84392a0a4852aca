"""The hypotheses that the feedback so far leaves plausible."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

_ROUNDING = 1e-9  # equal losses, summed in another order, can differ in the last digits


@dataclass(frozen=True)
class BoundedBeta:
    """How far a hypothesis may trail the best, for any verifier loss from 0 to 1.

    At scale 1 the true hypothesis is never dropped, with probability 1 - delta.
    """

    hypotheses: int
    delta: float
    scale: float = 1.0

    def __call__(self, rounds: int) -> float:
        """Return equation 2 of the language-feedback paper for a finite class (alpha = 0)."""
        if not rounds:
            return 0.0
        union = 10 * self.hypotheses * rounds**2 / (3 * self.delta)
        return self.scale * math.sqrt(2 * rounds * math.log(union))


class SquaredBeta(BoundedBeta):
    """The same for a squared loss, which needs no more room as the rounds go by."""

    def __call__(self, rounds: int) -> float:
        """Return the constant of the paper's Remark 3, which gives only its order.

        The factor is that of least squares: 8 sigma^2, and sigma is 1/2 for a value from 0 to 1.
        """
        return self.scale * 2 * math.log(self.hypotheses / self.delta)


class ConfidenceSet:
    """Each hypothesis's summed verifier loss. Without a beta, only the least loss is plausible."""

    def __init__(self, hypotheses: int, beta: Callable[[int], float] | None = None) -> None:
        self.losses = np.zeros(hypotheses)
        self.rounds = 0
        self._beta = beta

    def add(self, losses: NDArray[np.floating] | NDArray[np.bool_]) -> None:
        """Count one round's loss for each hypothesis."""
        self.losses += losses
        self.rounds += 1

    def members(self) -> NDArray[np.intp]:
        """Return the indices of the plausible hypotheses, by the paper's equation 1.

        This is line 5 of Algorithm 1 with epsilon = beta / t, multiplied through by t.
        """
        beta = self._beta(self.rounds) if self._beta else 0.0
        return np.flatnonzero(self.losses <= self.losses.min() + beta + _ROUNDING)
