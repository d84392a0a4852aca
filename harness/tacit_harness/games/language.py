"""Think with a language model: the three calls of appendix E.1."""

import tomllib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

import numpy as np

from ..language.chat import Chat
from .agents import Matrix
from .replies import parse_proposals, parse_scores

T = TypeVar("T")

_PROMPTS = tomllib.loads((Path(__file__).parent / "data" / "prompts.toml").read_text("utf-8"))


class LanguageThinker:
    """Has the model propose hypotheses and moves, and then score each move under each."""

    def __init__(self, chat: Chat, rules: str, example: str, is_free: bool = False) -> None:
        self._chat, self._rules, self._example = chat, rules, example
        self._is_free = is_free  # a move may be any text
        self._history: list[str] = []

    def hear(self, move: str | None, feedback: str) -> None:
        """Add a turn to the transcript."""
        played = "" if move is None else f"You played {move or 'nothing'}. "
        self._history.append(played + feedback)

    def matrix(self, hypotheses: int, references: int) -> Matrix:
        """Return what could be parsed. A hypothesis whose scores could not be has no row."""
        call = "guess" if hypotheses == 1 else "propose"
        proposals = self._proposals(call, hypotheses)
        moves = list(dict.fromkeys(move for _, move in proposals))
        if not moves or (hypotheses, references) == (1, 0):
            return Matrix(np.eye(len(moves)), moves)
        others: list[str] = []
        if references:
            others = [move for _, move in self._proposals("explore", references, moves)]
        moves = list(dict.fromkeys([*moves, *others]))
        rows = [self._scores(hypothesis, moves) for hypothesis, _ in proposals]
        scores = np.array([row for row in rows if row], float).reshape(-1, len(moves))
        return Matrix(scores, moves, [moves.index(move) for move in others])

    def _proposals(self, call: str, count: int, moves: Sequence[str] = ()) -> list[tuple[str, str]]:
        found = self._ask(
            call,
            lambda reply: parse_proposals(reply, None if self._is_free else self._example),
            count=count,
            moves=_list(moves),
        )
        return (found or [])[:count]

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


def _list(moves: Sequence[str]) -> str:
    return ", ".join(moves)
