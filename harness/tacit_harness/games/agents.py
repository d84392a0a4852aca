"""The agents of appendix E: each draws up a matrix of hypotheses by moves, and picks a move."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from tacit_core.decision import Verdict, decide
from tacit_harness.llf import choose, optimistic

PASS = ""  # not a move in any game, so it costs the turn
_ONE_ROW = ("greedy", "thompson")  # which differ in where their thinker gets the row


@dataclass(frozen=True)
class Matrix:
    """The worth of moves (columns) under hypotheses (rows)."""

    scores: NDArray[np.float64]
    moves: Sequence[str]
    reference: Sequence[int] = ()  # the columns that the reference policy proposed


class Thinker(Protocol):
    """Proposes hypotheses and moves, and scores the one under the other."""

    def hear(self, move: str | None, feedback: str) -> None:
        """Take in the feedback on a move, or the opening words."""

    def matrix(self, hypotheses: int, references: int) -> Matrix:
        """Return at most this many rows, with the reference policy's moves among the columns."""


def _likeliest(matrix: Matrix) -> int | None:
    """Ours: where there is no consensus, take the move that is best on average."""
    decision = decide(matrix.scores)
    if decision.verdict is Verdict.ASK:
        return int(matrix.scores.mean(axis=0).argmax())
    return decision.action


RULES: dict[str, Callable[[Matrix], int | None]] = {
    **dict.fromkeys(_ONE_ROW, lambda matrix: decide(matrix.scores).action),  # its own consensus
    "ucb": lambda matrix: optimistic(matrix.scores),
    "llf-ucb": lambda matrix: choose(matrix.scores, matrix.reference).action,
    "llf-ucb-no-ref": lambda matrix: choose(matrix.scores).action,
    "likeliest": _likeliest,
}


class MatrixAgent:
    """Plays by one of the rules. With no hypothesis to go by, it loses the turn."""

    def __init__(self, name: str, thinker: Thinker, hypotheses: int, references: int) -> None:
        self._rule, self._thinker = RULES[name], thinker
        self._shape = (1, 0) if name in _ONE_ROW else (hypotheses, references)
        self._move: str | None = None

    def act(self, observation: str) -> str:
        """Return the next move."""
        self._thinker.hear(self._move, observation)
        matrix = self._thinker.matrix(*self._shape)
        column = self._rule(matrix) if matrix.scores.size else None
        self._move = PASS if column is None else matrix.moves[column]
        return self._move
