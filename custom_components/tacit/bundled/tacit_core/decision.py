"""The one decision that every agent makes: stop, act or ask."""

from dataclasses import dataclass
from enum import Enum, auto

import numpy as np
from numpy.typing import NDArray


class Verdict(Enum):
    """What to do next."""

    STOP = auto()
    ACT = auto()
    ASK = auto()


@dataclass(frozen=True)
class Decision:
    """A verdict, and for ACT the column of the action."""

    verdict: Verdict
    action: int | None = None


def decide(rewards: NDArray[np.float64]) -> Decision:
    """Decide over a matrix of hypotheses (rows) by actions (columns).

    An action that is best under every hypothesis is a consensus. Ties go to the first.
    """
    if not rewards.size:
        return Decision(Verdict.STOP)
    consensus = (rewards == rewards.max(axis=1, keepdims=True)).all(axis=0)
    if consensus.any():
        return Decision(Verdict.ACT, int(consensus.argmax()))
    return Decision(Verdict.ASK)


def least_regret(rewards: NDArray[np.float64]) -> int:
    """Return the consensus, or else the action of least worst-case regret (Algorithm 1, line 6)."""
    if (action := decide(rewards).action) is not None:
        return action
    return int((rewards.max(axis=1, keepdims=True) - rewards).max(axis=0).argmin())
