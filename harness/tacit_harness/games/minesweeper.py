"""Minesweeper with a safe first move."""

from functools import cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from .game import Game, Grid, GridHypotheses, Result

_MINE, _HIDDEN = 9, "#"


class Minesweeper(Game):
    """Reveal every safe cell. Sizes are ours: 6 by 6, and a tenth mines, rounded down.

    Action: a hidden cell, such as B3. Observation: the board. A 0 reveals its neighbours.
    Reward: 0.2 for a safe cell, 1 for the last, -0.2 for an invalid move, and (ours) 0 for a mine.
    It ends with the last safe cell, a mine, or after 20 turns.
    """

    example = "B3"
    invalid_reward = -0.2

    def __init__(self, side: int = 6, turns: int = 20) -> None:
        super().__init__(turns)
        self._grid = Grid(side)
        self._mines = max(1, self._grid.cells // 10)
        self.rules = (
            f"A {side} by {side} grid hides {self._mines} mines. Reveal every other cell in at "
            f"most {turns} turns, one hidden cell a turn. A mine loses the game, but the first "
            f"move is safe. {self._grid.legend} On the board, {_HIDDEN} is a hidden cell, and a "
            "digit counts the mines in the eight cells around it."
        )

    def hypotheses(self) -> "Minefields":
        """Return every way to lay the mines."""
        return Minefields(self._grid, _fields(self._grid, self._mines))

    def _deal(self) -> None:
        self._order = self.np_random.permutation(self._grid.cells)
        self._shown = np.zeros(self._grid.cells, bool)

    def _play(self, move: str) -> Result | None:
        cell = self._grid.find(move)
        if cell is None or self._shown[cell]:
            return None
        if not self._shown.any():
            mines = self._order[self._order != cell][: self._mines]
            self._digits = _digits(self._grid, mines[None])[:, 0]
        if self._digits[cell] == _MINE:
            return Result(f"{move.upper()} is a mine.", lost=True)
        fresh = np.arange(self._grid.cells) == cell
        while fresh.any():
            self._shown |= fresh
            fresh = _neighbours(self._grid)[fresh & (self._digits == 0)].any(axis=0) & ~self._shown
        won = int((~self._shown).sum()) == self._mines
        return Result(f"{move.upper()} is safe.\n{self._board()}", 1.0 if won else 0.2, won=won)

    def _board(self) -> str:
        side = self._grid.side
        marks = np.where(self._shown, self._digits.astype(str), _HIDDEN).reshape(side, side)
        rows = (" ".join([self._grid.name(i * side)[0], *row]) for i, row in enumerate(marks))
        return "\n".join([" ".join([" ", *map(str, range(1, side + 1))]), *rows])


class Minefields(GridHypotheses):
    """Each way to lay the mines is a hypothesis, under which a safe cell is worth 1, a mine 0."""

    def __init__(self, grid: Grid, fields: NDArray[np.uint8]) -> None:
        super().__init__(grid, fields.shape[1])
        self._fields = fields

    def verify(self, move: str, feedback: str) -> NDArray[np.bool_]:
        """Return the minefields that would have shown other digits in the new cells."""
        marks = [mark for row in feedback.splitlines()[2:] for mark in row.split()[1:]]
        if not marks:
            return np.asarray(self._fields[self.grid.find(move)] != _MINE)
        new = [cell for cell in self.moves() if marks[cell] != _HIDDEN]
        self.open[new] = False
        digits = np.array([marks[cell] for cell in new], np.uint8)
        return np.asarray((self._fields[new] != digits[:, None]).any(axis=0))

    def rewards(self, rows: NDArray[np.intp], moves: NDArray[np.intp]) -> NDArray[np.float64]:
        """Return whether each cell is safe under each minefield."""
        return np.asarray(self._fields[np.ix_(moves, rows)].T != _MINE, float)


@cache
def _neighbours(grid: Grid) -> NDArray[np.bool_]:
    rows, columns = np.divmod(np.arange(grid.cells), grid.side)
    return np.asarray(np.maximum(abs(rows - rows[:, None]), abs(columns - columns[:, None])) == 1)


@cache
def _fields(grid: Grid, mines: int) -> NDArray[np.uint8]:
    return _digits(grid, np.array(list(combinations(range(grid.cells), mines))))


def _digits(grid: Grid, mines: NDArray[np.int64]) -> NDArray[np.uint8]:
    """Return what each cell (row) shows under each list of mines (column)."""
    digits = _neighbours(grid)[mines].sum(axis=1, dtype=np.uint8)
    np.put_along_axis(digits, mines, _MINE, axis=1)
    return np.ascontiguousarray(digits.T)
