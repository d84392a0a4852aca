"""The games' feedback in other words, and back."""

import re
import tomllib
from functools import cache
from pathlib import Path

import gymnasium

WORDINGS: dict[str, list[str]] = tomllib.loads(
    (Path(__file__).parent / "data" / "paraphrases.toml").read_text("utf-8")
)


class Paraphrased(gymnasium.ObservationWrapper[str, str, str]):
    """A game that words each piece of feedback anew. Its secrets and boards are unchanged."""

    def observation(self, observation: str) -> str:
        """Return the feedback with a paraphrase for its first line."""
        line, newline, board = observation.partition("\n")
        for usual, others in WORDINGS.items():
            if said := _pattern(usual).fullmatch(line):
                wording = others[self.np_random.integers(len(others))]
                return wording.format_map(said.groupdict()) + newline + board
        return observation


def plain(feedback: str) -> str:
    """Return feedback in the game's usual words, which the symbolic verifiers read."""
    line, newline, board = feedback.partition("\n")
    for usual, others in WORDINGS.items():
        for wording in others:
            if said := _pattern(wording).fullmatch(line):
                return usual.format_map(said.groupdict()) + newline + board
    return feedback


@cache
def _pattern(wording: str) -> re.Pattern[str]:
    return re.compile(re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>\\w+)", re.escape(wording)))
