"""Think with exact hypotheses, and no language model."""

import numpy as np
from numpy.typing import NDArray

from tacit_core.confidence import ConfidenceSet

from .agents import Matrix
from .game import Hypotheses
from .paraphrase import plain


class SymbolicThinker:
    """Keeps the exact confidence set, and draws each turn's rows from it."""

    def __init__(self, hypotheses: Hypotheses, rng: np.random.Generator) -> None:
        self._hypotheses, self._rng = hypotheses, rng
        self.confidence = ConfidenceSet(hypotheses.count)

    def hear(self, move: str | None, feedback: str) -> None:
        """Count the feedback against the hypotheses that it contradicts."""
        if move is not None:
            self.confidence.add(self._hypotheses.verify(move, plain(feedback)))

    def matrix(self, hypotheses: int, references: int) -> Matrix:
        """Return rows and columns in random order, so that "the first" favours none."""
        model, rng, rows = self._hypotheses, self._rng, self._rows(hypotheses)
        proposed = rng.permutation(model.proposed(rows))
        moves = np.concatenate([proposed, rng.choice(model.moves(), references)])
        texts = [model.text(move) for move in moves.tolist()]
        return Matrix(model.rewards(rows, moves), texts, range(len(proposed), len(moves)))

    def _rows(self, count: int) -> NDArray[np.intp]:
        members = self.confidence.members()
        return self._rng.choice(members, min(count, len(members)), replace=False)


class KeepingThinker(SymbolicThinker):
    """Keeps its rows until the feedback contradicts one."""

    _kept: NDArray[np.intp] | None = None

    def _rows(self, count: int) -> NDArray[np.intp]:
        if self._kept is None or self.confidence.losses[self._kept].any():
            self._kept = super()._rows(count)
        return self._kept


class RandomPlayer:
    """Plays any valid move, all equally likely."""

    def __init__(self, hypotheses: Hypotheses, rng: np.random.Generator) -> None:
        self._hypotheses, self._rng = hypotheses, rng
        self._move: str | None = None

    def act(self, observation: str) -> str:
        """Read the feedback only to learn which moves remain."""
        if self._move is not None:
            self._hypotheses.verify(self._move, plain(observation))
        self._move = self._hypotheses.text(int(self._rng.choice(self._hypotheses.moves())))
        return self._move
