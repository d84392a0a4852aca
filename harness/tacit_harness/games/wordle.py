"""Wordle in which only the first wrong letter is pointed out."""

import re
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from .game import Game, Result

_ORDINALS = ("first", "second", "third", "fourth", "fifth")
_LENGTH = len(_ORDINALS)
_FEEDBACK = re.compile(r"The (\w+) letter '.' is incorrect\.")


class Wordle(Game):
    """Guess a five-letter word.

    Action: any five letters. Observation: which letter is the first wrong one.
    Reward (ours): 0.2 for each letter by which the longest right beginning grows, so 1 in all.
    It ends with the right word, or after 10 turns.
    """

    example = "crane"

    def __init__(self, turns: int = 10) -> None:
        super().__init__(turns)
        self.rules = (
            f"Find a secret English word of five letters in at most {turns} guesses. After each "
            "guess you are told which letter is the first wrong one. Those before it are right."
        )

    def hypotheses(self) -> "Words":
        """Return the word list."""
        return Words()

    def _deal(self) -> None:
        self._word, self._found = words()[self.np_random.integers(len(words()))], 0

    def _play(self, move: str) -> Result | None:
        if not re.fullmatch("[a-z]{5}", move):
            return None
        right = next((i for i in range(_LENGTH) if move[i] != self._word[i]), _LENGTH)
        reward, self._found = max(right - self._found, 0) / _LENGTH, max(right, self._found)
        if right == _LENGTH:
            return Result("That is the word.", reward, won=True)
        return Result(f"The {_ORDINALS[right]} letter '{move[right]}' is incorrect.", reward)


class Words:
    """Each word is a hypothesis and a move, worth the share of its beginning that is right."""

    def __init__(self) -> None:
        self.count = len(words())

    def verify(self, move: str, feedback: str) -> NDArray[np.bool_]:
        """Return the words under which another letter would have been the first wrong one."""
        wrong = _FEEDBACK.fullmatch(feedback)
        right = _ORDINALS.index(wrong[1]) if wrong else _LENGTH
        return np.not_equal(_shared(_letters(), np.frombuffer(move.encode(), np.uint8)), right)

    def moves(self) -> NDArray[np.intp]:
        """Return every word."""
        return np.arange(self.count)

    def proposed(self, rows: NDArray[np.intp]) -> NDArray[np.intp]:
        """Return the hypotheses' own words."""
        return rows

    def rewards(self, rows: NDArray[np.intp], moves: NDArray[np.intp]) -> NDArray[np.float64]:
        """Return the share of each move's beginning that each hypothesis has."""
        return np.divide(_shared(_letters()[:, rows, None], _letters()[:, moves]), _LENGTH)

    def text(self, move: int) -> str:
        """Return the word."""
        return words()[move]


@cache
def words() -> list[str]:
    """Return the possible secrets."""
    return (Path(__file__).parent / "data" / "words.txt").read_text(encoding="ascii").split()


@cache
def _letters() -> NDArray[np.uint8]:
    """Return the words' letters, with a row for each position."""
    return np.frombuffer("".join(words()).encode(), np.uint8).reshape(-1, _LENGTH).T.copy()


def _shared(first: NDArray[np.uint8], second: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Return the length of the beginning that words share."""
    same = first[0] == second[0]
    length: NDArray[np.uint8] = same.astype(np.uint8)
    for position in range(1, _LENGTH):
        same &= first[position] == second[position]
        length += same
    return length
