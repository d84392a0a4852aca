"""Think with a language model: the three calls of appendix E.1."""

import re
import tomllib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

import numpy as np

from ..language.chat import Chat
from .agents import Matrix

T = TypeVar("T")

_PROMPTS = tomllib.loads((Path(__file__).parent / "data" / "prompts.toml").read_text("utf-8"))
_MOVE = re.compile(r"\bmove(?: \d+)?\W{0,3}:\W{0,4}([a-z]{5}|[a-z]\d)\b", re.IGNORECASE)
_LABEL = re.compile(r"^.*\bhypothesis[ \d*]*:\W*", re.IGNORECASE)


class LanguageThinker:
    """Has the model propose hypotheses and moves, and then score each move under each."""

    def __init__(self, chat: Chat, rules: str, example: str) -> None:
        self._chat, self._rules, self._example = chat, rules, example
        self._history: list[str] = []

    def hear(self, move: str | None, feedback: str) -> None:
        """Add a turn to the transcript."""
        played = "" if move is None else f"You played {move or 'nothing'}. "
        self._history.append(played + feedback)

    def matrix(self, hypotheses: int, references: int) -> Matrix:
        """Return what could be parsed. A hypothesis whose scores could not be has no row."""
        call = "guess" if hypotheses == 1 else "propose"
        proposals = (self._ask(call, parse_proposals, count=hypotheses) or [])[:hypotheses]
        moves = list(dict.fromkeys(move for _, move in proposals))
        if not moves or (hypotheses, references) == (1, 0):
            return Matrix(np.eye(len(moves)), moves)
        others: list[str] = []
        if references:
            explored = self._ask("explore", parse_proposals, count=references, moves=_list(moves))
            others = [move for _, move in explored or ()][:references]
        moves = list(dict.fromkeys([*moves, *others]))
        rows = [self._scores(hypothesis, moves) for hypothesis, _ in proposals]
        scores = np.array([row for row in rows if row], float).reshape(-1, len(moves))
        return Matrix(scores, moves, [moves.index(move) for move in others])

    def _scores(self, hypothesis: str, moves: Sequence[str]) -> list[float] | None:
        return self._ask(
            "evaluate",
            lambda reply: parse_scores(reply, moves),
            hypothesis=hypothesis,
            moves=_list(moves),
            form="\n".join(f"{move}: score" for move in moves),
        )

    def _ask(self, call: str, parse: Callable[[str], T | None], **fields: object) -> T | None:
        prompt = (_PROMPTS["situation"] + _PROMPTS[call]).format(
            rules=self._rules, history="\n".join(self._history), example=self._example, **fields
        )
        return self._chat.ask([{"role": "user", "content": prompt}], parse)


def parse_proposals(reply: str) -> list[tuple[str, str]] | None:
    """Return each move with the reasoning before it, which is its hypothesis."""
    parts = _MOVE.split(reply)
    return [
        (
            _LABEL.sub("", " ".join(thought.split())).strip("* "),
            move.lower() if move[2:] else move.upper(),
        )
        for thought, move in zip(parts[::2], parts[1::2], strict=False)
    ] or None


def parse_scores(reply: str, moves: Sequence[str]) -> list[float] | None:
    """Return a score from 0 to 1 for every move, or nothing."""
    scores = []
    for move in moves:
        pattern = rf"\b{move}\b[*\"' ]*[:=][*\s]*(?:score[:= ]*)?(\d*\.?\d+)(?![\d/%]|[.,]\d)"
        found = re.findall(pattern, reply, re.IGNORECASE)
        if not found or float(found[-1]) > 1:
            return None
        scores.append(float(found[-1]))
    return scores


def _list(moves: Sequence[str]) -> str:
    return ", ".join(moves)
