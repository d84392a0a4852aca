"""The settings of a training run."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Recipe:
    """The shipped model used these defaults, and public non-requests."""

    seed: int = 0
    encoder: str = "sentence-transformers/all-MiniLM-L6-v2"
    encoder_epochs: int = 5
    encoder_rate: float = 2e-4
    temperature: float = 1.2  # softens the heads, which are overconfident on new text
    homes: int = 4000
    contexts: int = 450_000
    scorer_epochs: int = 5
    scorer_rate: float = 3e-3
    calibration_homes: int = 400
    calibration_homes_per_wording: int = 3
