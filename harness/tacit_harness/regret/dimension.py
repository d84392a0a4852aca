"""The eluder dimensions of a small class, by exhaustive search, and the bound built on them."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tacit_core.errors import TacitError

from .problems import Problem

MAX_HYPOTHESES, MAX_STATES, MAX_LENGTH = 32, 100_000, 500
_ROUNDING = 1e-12

Array = NDArray[np.float64]


@dataclass(frozen=True)
class Reading:
    """How to read Definitions 2 to 4. The default is to the letter."""

    any_larger_epsilon: bool = True  # False holds epsilon' at epsilon, as the examples do
    truth: int | None = None  # a hypothesis that is in every pair, as in the paper's proofs


LITERAL = Reading()


def expected_losses(problem: Problem) -> Array:
    """Return the verifier's loss without noise, by action, true hypothesis and judged one."""
    _check_size(problem.count)
    actions, every = range(problem.actions), range(problem.count)
    return np.array(
        [[problem.verify(0, a, problem.feedback(0, a, truth)) for truth in every] for a in actions]
    )


def transfer_eluder_dimension(
    rewards: Array, losses: Array, epsilon: float, reading: Reading = LITERAL
) -> float:
    """Return Definition 3, which may be infinite.

    `rewards` is hypotheses by actions, and `losses` is laid out as by `expected_losses`.
    """
    gaps, spreads = losses - losses.min(axis=2, keepdims=True), _spreads(rewards)
    truths = slice(None) if reading.truth is None else [reading.truth]
    gaps, spreads = (array[:, truths].reshape(len(array), -1) for array in (gaps, spreads))
    if not reading.any_larger_epsilon:
        return _longest(gaps, spreads > epsilon + _ROUNDING, epsilon**2 + _ROUNDING)
    # A larger epsilon' admits more pairs, so the best lies just under one of the spreads.
    return max(
        (
            _longest(gaps, spreads >= spread, spread**2 - _ROUNDING)
            for spread in np.unique(spreads[spreads > epsilon + _ROUNDING])
        ),
        default=0,
    )


def eluder_dimension(rewards: Array, epsilon: float, reading: Reading = LITERAL) -> float:
    """Return Definition 4: the transfer dimension when the loss is the rewards' squared gap."""
    return transfer_eluder_dimension(rewards, _spreads(rewards) ** 2, epsilon, reading)


def regret_bound(dimension: float, beta: float, rounds: int) -> float:
    """Return Theorem 2, which holds while the confidence set keeps the truth."""
    return 1 + 1 / rounds + min(dimension, rounds) + 2 * math.sqrt(3 * dimension * beta * rounds)


def _spreads(rewards: Array) -> Array:
    _check_size(len(rewards))
    return np.abs(rewards.T[:, :, None] - rewards.T[:, None, :])


def _check_size(hypotheses: int) -> None:
    if hypotheses > MAX_HYPOTHESES:
        raise TacitError(f"Exact dimensions are for at most {MAX_HYPOTHESES} hypotheses.")


def _longest(gaps: Array, differs: NDArray[np.bool_], budget: float) -> float:
    """Return the most actions in a row on each of which a pair within the budget differs.

    Both arrays are actions by pairs. A state is each pair's summed gap, or infinity once spent.
    """
    if (differs & (gaps < _ROUNDING)).any():
        return math.inf  # an action that teaches nothing can be repeated for ever
    relevant = differs.any(axis=0)
    gaps, differs = gaps[:, relevant], differs[:, relevant]
    states, visited = np.zeros((1, gaps.shape[1])), 0
    for length in range(MAX_LENGTH):
        following: dict[bytes, Array] = {}
        for state in states:
            after = state + gaps[(differs & np.isfinite(state)).any(axis=1)]
            after[after > budget] = np.inf
            following.update((row.round(12).tobytes(), row) for row in after)
            if visited + len(following) > MAX_STATES:
                raise TacitError(f"This class needs more than {MAX_STATES} states to search.")
        if not following:
            return length
        states, visited = np.array(list(following.values())), visited + len(following)
    raise TacitError(f"The dimension is finite, and at least {MAX_LENGTH}.")
