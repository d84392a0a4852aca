"""Battleship against a hidden fleet."""

import re
from functools import cache

import numpy as np
from numpy.typing import NDArray

from .game import Game, Grid, GridHypotheses, Result

SHIPS = ("Carrier", "Battleship", "Destroyer")
_FEEDBACK = re.compile(r"\w+: (?:miss|(?:hit|sank) the (\w+))\.")

Lengths = tuple[int, ...]


class Battleship(Game):
    """Sink three ships, which may touch. Sizes are ours: 6 by 6, with ships of 5, 4 and 2.

    Action: a cell not yet fired at, such as B3. Observation: a miss, or the ship hit or sunk.
    Reward: 0.5 for a hit, and (ours) 1 for a hit that sinks a ship.
    It ends when all are sunk, or after 20 turns.
    """

    example = "B3"

    def __init__(self, side: int = 6, ships: Lengths = (5, 4, 2), turns: int = 20) -> None:
        super().__init__(turns)
        self._grid, self._lengths = Grid(side), tuple(ships)
        fleet = ", ".join(f"a {s} of {n} cells" for s, n in zip(SHIPS, ships, strict=True))
        self.rules = (
            f"Sink three ships hidden on a {side} by {side} grid, in at most {turns} shots: "
            f"{fleet}. Each lies along a row or a column. {self._grid.legend} "
            "Each turn, fire at one cell that you have not fired at."
        )

    def hypotheses(self) -> "Fleets":
        """Return every way to lay out the fleet."""
        return Fleets(self._grid, _layouts(self._grid, self._lengths))

    def _deal(self) -> None:
        layouts = _layouts(self._grid, self._lengths)
        self._ships = [int(ship) for ship in layouts[:, self.np_random.integers(layouts.shape[1])]]
        self._fired = 0

    def _play(self, move: str) -> Result | None:
        cell = self._grid.find(move)
        if cell is None or self._fired >> cell & 1:
            return None
        self._fired |= 1 << cell
        for name, ship in zip(SHIPS, self._ships, strict=True):
            if ship >> cell & 1:
                if ship & ~self._fired:
                    return Result(f"{move.upper()}: hit the {name}.", 0.5)
                won = not sum(self._ships) & ~self._fired
                return Result(f"{move.upper()}: sank the {name}.", 1.0, won=won)
        return Result(f"{move.upper()}: miss.")


class Fleets(GridHypotheses):
    """Each layout is a hypothesis, under which a hit is worth 1 and a miss 0."""

    def __init__(self, grid: Grid, layouts: NDArray[np.int64]) -> None:
        super().__init__(grid, layouts.shape[1])
        self._layouts = layouts
        self._fleets: NDArray[np.int64] = layouts.sum(axis=0)

    def verify(self, move: str, feedback: str) -> NDArray[np.bool_]:
        """Return the layouts under which the shot would have gone otherwise."""
        cell, said = self.grid.find(move), _FEEDBACK.fullmatch(feedback)
        assert cell is not None
        assert said
        self.open[cell] = False
        if not said[1]:
            return (self._fleets & 1 << cell).astype(bool)
        # That it sank says nothing more: its length and its hits are known.
        return np.asarray((self._layouts[SHIPS.index(said[1])] & 1 << cell) == 0)

    def rewards(self, rows: NDArray[np.intp], moves: NDArray[np.intp]) -> NDArray[np.float64]:
        """Return whether each shot hits under each layout."""
        return (self._fleets[rows, None] >> moves & 1).astype(float)


@cache
def _layouts(grid: Grid, lengths: Lengths) -> NDArray[np.int64]:
    """Return ships by layouts. A ship is a bit for each cell that it covers."""
    places = np.meshgrid(*(_places(grid.side, length) for length in lengths))
    ships = np.stack([place.ravel() for place in places])
    return np.ascontiguousarray(ships[:, np.bitwise_or.reduce(ships) == ships.sum(axis=0)])


def _places(side: int, length: int) -> NDArray[np.int64]:
    bits = 1 << np.arange(side**2, dtype=np.int64).reshape(side, side)
    runs = np.lib.stride_tricks.sliding_window_view(np.vstack([bits, bits.T]), length, axis=1)
    return np.unique(runs.sum(axis=2))
