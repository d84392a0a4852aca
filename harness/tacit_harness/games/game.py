"""What the three games share: text in, text out, and a limit on turns."""

import re
import string
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, Protocol

import gymnasium
import numpy as np
from numpy.typing import NDArray

INVALID = "That is not a valid move."


@dataclass(frozen=True)
class Result:
    """What one move brought."""

    feedback: str
    reward: float = 0.0
    won: bool = False
    lost: bool = False


class Hypotheses(Protocol):
    """Every secret that a game could hold, with one episode's verifier and reward mapping."""

    count: int

    def verify(self, move: str, feedback: str) -> NDArray[np.bool_]:
        """Read the feedback on a valid move, and return which hypotheses it contradicts."""

    def moves(self) -> NDArray[np.intp]:
        """Return the moves that remain."""

    def proposed(self, rows: NDArray[np.intp]) -> NDArray[np.intp]:
        """Return moves among which each of these hypotheses has a best one."""

    def rewards(self, rows: NDArray[np.intp], moves: NDArray[np.intp]) -> NDArray[np.float64]:
        """Return the worth of moves under hypotheses, from 0 to 1."""

    def text(self, move: int) -> str:
        """Return a move as the game takes it."""


class Game(gymnasium.Env[str, str], ABC):
    """A game of text. `info` has `won`, and whether the move was `invalid`."""

    rules: str
    example: str  # a move, to show its form
    invalid_reward = 0.0

    def __init__(self, turns: int) -> None:
        self.turns, self._turn = turns, 0
        self.action_space = gymnasium.spaces.Text(5, charset=string.ascii_letters + string.digits)
        self.observation_space = gymnasium.spaces.Text(500, charset=string.printable)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[str, dict[str, Any]]:
        """Hide a new secret."""
        super().reset(seed=seed)
        self._turn = 0
        self._deal()
        return "Make your first move.", {}

    def step(self, action: str) -> tuple[str, float, bool, bool, dict[str, Any]]:
        """Play a move. An invalid one uses up its turn."""
        self._turn += 1
        played = self._play(action.strip().lower())
        result = played or Result(INVALID, self.invalid_reward)
        ended = result.won or result.lost
        info = {"won": result.won, "invalid": played is None}
        return result.feedback, result.reward, ended, not ended and self._turn >= self.turns, info

    @abstractmethod
    def hypotheses(self) -> Hypotheses:
        """Return a fresh symbolic model of the rules, which knows nothing of the secret."""

    @abstractmethod
    def _deal(self) -> None: ...

    @abstractmethod
    def _play(self, move: str) -> Result | None: ...


@dataclass(frozen=True)
class Grid:
    """A square board whose cells are numbered row by row, and named from A1."""

    side: int

    @property
    def cells(self) -> int:
        """Return how many cells there are."""
        return self.side**2

    @property
    def legend(self) -> str:
        """Say how cells are named."""
        last = self.name(self.cells - 1)
        return f"A cell is named by its row, A to {last[0]}, and its column, 1 to {self.side}."

    def name(self, cell: int) -> str:
        """Return a cell's name."""
        return f"{string.ascii_uppercase[cell // self.side]}{cell % self.side + 1}"

    def find(self, name: str) -> int | None:
        """Return the cell with a name, if there is one."""
        if not re.fullmatch("[a-z][1-9]", name := name.lower()):
            return None
        row, column = ord(name[0]) - ord("a"), int(name[1]) - 1
        return row * self.side + column if max(row, column) < self.side else None


class GridHypotheses:
    """Hypotheses about a board, on which any cell that is still open may be the best move."""

    def __init__(self, grid: Grid, count: int) -> None:
        self.grid, self.count = grid, count
        self.open = np.ones(grid.cells, bool)

    def moves(self) -> NDArray[np.intp]:
        """Return the open cells."""
        return np.flatnonzero(self.open)

    def proposed(self, rows: NDArray[np.intp]) -> NDArray[np.intp]:
        """Return the open cells."""
        return self.moves()

    def text(self, move: int) -> str:
        """Return a cell's name."""
        return self.grid.name(move)
