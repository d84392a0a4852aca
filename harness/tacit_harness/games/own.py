"""A user's text environment, and a random player for it."""

import string
from collections.abc import Sequence
from contextlib import AbstractContextManager
from numbers import Real
from typing import Any

import gymnasium
import numpy as np

from tacit_core.errors import TacitError

from ..running.own import blamed, load

TURNS = 20
_MOST_REWARD = 1e12
_STEP = "(text, reward, terminated, truncated, info)"


class OwnGame(gymnasium.Env[str, str]):
    """Holds a user's class to Gymnasium's contract and a limit on turns. A fault stops the run."""

    def __init__(self, path: str, turns: int = TURNS) -> None:
        self._path, self._turns, self._turn = path, turns, 0
        self.action_space = gymnasium.spaces.Text(100, charset=string.printable)
        with self._blamed():
            self._env = load("environment", path)()
            rules, example = (getattr(self._env, name, None) for name in ("rules", "example"))
        if not (isinstance(rules, str) and isinstance(example, str)):
            raise TacitError(f"The environment {path} needs `rules` and `example`, both as text.")
        self.rules, self.example = rules, example

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[str, dict[str, Any]]:
        """Start an episode."""
        self._turn = 0
        with self._blamed():
            result = self._env.reset(seed=seed)
        match result:
            case (str(text), dict()):
                return text, {}
        raise self._wrong("reset", result, "(text, info)")

    def step(self, action: str) -> tuple[str, float, bool, bool, dict[str, Any]]:
        """Play a move."""
        self._turn += 1
        with self._blamed():
            result = self._env.step(action)
            match result:
                case (str(text), Real() | np.bool_() as reward, ended, cut, dict(info)):
                    if not abs(value := float(reward)) <= _MOST_REWARD:
                        raise self._wrong("step", reward, f"a reward within ±{_MOST_REWARD:g}")
                    flags = {name: bool(info.get(name)) for name in ("won", "invalid")}
                    return text, value, bool(ended), bool(cut) or self._turn >= self._turns, flags
        raise self._wrong("step", result, _STEP)

    def close(self) -> None:
        """Let the environment release what it holds."""
        with self._blamed():
            if close := getattr(self._env, "close", None):
                close()

    def moves(self) -> Sequence[str]:
        """Return the moves that the environment lists now."""
        with self._blamed():
            moves = getattr(self._env, "moves", None)
        if isinstance(moves, list | tuple) and moves and all(isinstance(m, str) for m in moves):
            return moves
        raise TacitError(
            f"The agent `random` needs {self._path} to have `moves`, a list of texts. "
            "Add that, or give --llm or --agent module:Class."
        )

    def _blamed(self) -> AbstractContextManager[None]:
        return blamed("environment", self._path, TacitError)

    def _wrong(self, method: str, result: object, wanted: str) -> TacitError:
        return TacitError(f"{self._path}.{method} returned {result!r:.80}, which is not {wanted}.")


class RandomMover:
    """Takes any of the moves that an environment lists."""

    def __init__(self, game: OwnGame, rng: np.random.Generator) -> None:
        self._game, self._rng = game, rng

    def act(self, observation: str) -> str:
        """Ignore the observation."""
        moves = self._game.moves()
        return moves[int(self._rng.integers(len(moves)))]
