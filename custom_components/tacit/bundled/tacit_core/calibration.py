"""Turn held-out scores into the gate's two thresholds."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum


class Caution(StrEnum):
    """How readily Tacit acts without asking."""

    BOLD = "bold"
    BALANCED = "balanced"
    CAREFUL = "careful"
    PAPER = "paper"


@dataclass(frozen=True)
class Thresholds:
    """Scores from `lower` up are offered, and scores above `upper` are acted on."""

    lower: float
    upper: float


def lower_threshold(true_scores: Sequence[float], epsilon: float) -> float:
    """Return the score that a new true action reaches with probability at least 1 - epsilon.

    Split conformal prediction, as in section 4.3 of the planning paper.
    """
    rank = math.floor(epsilon * (len(true_scores) + 1))
    return sorted(true_scores)[rank - 1] if rank else -math.inf


def upper_threshold(worst_false_scores: Sequence[float], risk: float) -> float:
    """Return the score that a new request's false actions exceed with probability at most `risk`.

    Each value is the highest score that any false action of one request got.
    """
    return -lower_threshold([-score for score in worst_false_scores], risk)
