"""One episode's use of a language model: seeded, cached and counted."""

import hashlib
import json
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from tacit_core.errors import TacitError

from ..extras import require
from .backend import Message, Reply, Request

T = TypeVar("T")

COUNTS = ("calls", "unparsed", "prompt_tokens", "completion_tokens")
_EXAMPLES, _EXAMPLE_LENGTH = 3, 300


class Chat:
    """Asks the model that the options name."""

    def __init__(self, llm: Mapping[str, Any], seed: int) -> None:
        self._llm, self._rng = llm, np.random.default_rng(seed)
        self._counts = Counter[str]()
        self._examples: list[str] = []

    def ask(self, messages: Sequence[Message], parse: Callable[[str], T | None]) -> T | None:
        """Return what `parse` makes of the reply. None is counted as an unparsed reply."""
        llm, seed = self._llm, int(self._rng.integers(2**31))
        request = Request(
            llm["model"], llm["url"], list(messages), llm["temperature"], llm["max_tokens"], seed
        )
        reply = _cached(request, llm["access"])
        parsed = parse(reply.text)
        self._counts.update(
            calls=1,
            unparsed=int(parsed is None),
            prompt_tokens=reply.prompt_tokens,
            completion_tokens=reply.completion_tokens,
        )
        if parsed is None and len(self._examples) < _EXAMPLES:
            self._examples.append(reply.text[:_EXAMPLE_LENGTH])
        return parsed

    def say(self, prompt: str) -> str:
        """Return the reply to one message, as it is."""
        return self.ask([{"role": "user", "content": prompt}], str) or ""

    def usage(self) -> dict[str, Any]:
        """Return the counts, which include cached replies, and the first unparsed replies."""
        return {**self._counts, "unparsed_examples": self._examples} if self._counts else {}


def check_model(llm: Mapping[str, Any]) -> None:
    """Raise unless the model gives one token."""
    greeting = [{"role": "user", "content": "Hello"}]
    _cached(Request(llm["model"], llm["url"], greeting, 0.0, 1, 0), llm["access"])


def _cached(request: Request, access: Mapping[str, Any]) -> Reply:
    if not access["cache"]:
        return _complete(request, access)
    digest = hashlib.sha256(json.dumps(asdict(request)).encode()).hexdigest()
    file = Path(access["cache"], f"{digest}.json")
    with suppress(OSError, ValueError, TypeError):  # absent, or cut short by a kill
        return Reply(**json.loads(file.read_bytes()))
    reply = _complete(request, access)
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(asdict(reply)))
    except OSError as error:
        raise TacitError(f"Cannot write the cache {file.parent}: {error.strerror}.") from error
    return reply


def _complete(request: Request, access: Mapping[str, Any]) -> Reply:
    if request.url:
        from . import server

        return server.complete(request, access["timeout"], access["retries"])
    require("transformers")
    from . import local

    return local.complete(request, access["timeout"])
