"""The paper's language agent: a system prompt, the last states and replies, and the new state."""

import math
import re
import tomllib
from collections import deque
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..language.backend import Message
from ..language.chat import Chat

_TEXTS = tomllib.loads((Path(__file__).parent / "data" / "prompts.toml").read_text("utf-8"))
PROMPTS = {name: _TEXTS["task"] + text for name, text in _TEXTS["agents"].items()}


class LanguageAgent:
    """Asks a model for each push. A reply without one is counted, and a coin decides."""

    def __init__(self, chat: Chat, prompt: str, history: int, rng: np.random.Generator) -> None:
        self._chat, self._rng = chat, rng
        self._system = {"role": "system", "content": prompt}
        self._history = deque[Message](maxlen=2 * history)

    def act(self, state: NDArray[np.float32]) -> int:
        """Return the push. The whole reply joins the history, with any reasoning."""
        question = {"role": "user", "content": _describe(state)}

        def remember(reply: str) -> int | None:
            self._history += [question, {"role": "assistant", "content": reply}]
            return parse_push(reply)

        push = self._chat.ask([self._system, *self._history, question], remember)
        return int(self._rng.integers(2)) if push is None else push


def parse_push(reply: str) -> int | None:
    """Return the last push in double braces, since reasoning comes before the answer."""
    pushes = re.findall(r"\{\{\s*([01])\s*\}\}", reply)
    return int(pushes[-1]) if pushes else None


def _describe(state: NDArray[np.float32]) -> str:
    position, velocity, angle, spin = state.tolist()
    return (
        f"Cart position: {position:.2f} m\nCart velocity: {velocity:.2f} m/s\n"
        f"Pole angle: {math.degrees(angle):.1f} degrees\n"
        f"Pole angular velocity: {math.degrees(spin):.1f} degrees/s"
    )
