"""BOXES (Michie and Chambers, 1968): each box of the state space learns a push of its own."""

import math
from bisect import bisect
from functools import cache

import gymnasium
import numpy as np
from numpy.typing import NDArray

_TRAINING_EPISODES = 600

# The 162 boxes of Barto, Sutton and Anderson (1983). Gymnasium's angles are in radians.
_EDGES = (
    (-0.8, 0.8),
    (-0.5, 0.5),
    tuple(map(math.radians, (-6, -1, 0, 1, 6))),
    tuple(map(math.radians, (-50, 50))),
)
_BOXES = math.prod(len(edges) + 1 for edges in _EDGES)
_DECAY, _PRIOR = 0.99, 20.0


class Boxes:
    """A trained table of pushes. It learns nothing more while it is evaluated."""

    def __init__(self, pushes: list[int]) -> None:
        self._pushes = pushes

    def act(self, state: NDArray[np.float32]) -> int:
        """Return the push of the state's box."""
        return self._pushes[box(state)]


def box(state: NDArray[np.float32]) -> int:
    """Return the number of a state's box."""
    number = 0
    for value, edges in zip(state.tolist(), _EDGES, strict=True):
        number = number * (len(edges) + 1) + bisect(edges, value)
    return number


@cache
def train(seed: int) -> Boxes:
    """Give each box the push after which the pole lived longer. An untried push seems average."""
    env, rng = gymnasium.make("CartPole-v1"), np.random.default_rng(seed)
    pushes = rng.integers(2, size=_BOXES)
    life, usage = np.zeros((_BOXES, 2)), np.zeros((_BOXES, 2))
    total_life = total_usage = 0.0
    for _ in range(_TRAINING_EPISODES):
        state, _ = env.reset(seed=int(rng.integers(2**31)))
        visits: list[int] = []
        fell = truncated = False
        while not (fell or truncated):
            visits.append(box(state))
            state, _, fell, truncated, _ = env.step(pushes[visits[-1]])
        if not fell:
            continue  # BOXES learns from failure alone
        total_life, total_usage = total_life * _DECAY + len(visits), total_usage * _DECAY + 1
        visited = np.unique(visits)
        life[visited] *= _DECAY
        usage[visited] *= _DECAY
        made = np.array(visits), pushes[visits]
        np.add.at(life, made, np.arange(len(visits), 0, -1))
        np.add.at(usage, made, 1)
        target = total_life / total_usage
        value = (life + _PRIOR * target) / (usage + _PRIOR)
        pushes[visited] = value[visited].argmax(axis=1)
    return Boxes(pushes.tolist())
