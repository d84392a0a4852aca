"""One episode's use of a language model: seeded, cached and counted."""

import hashlib
import json
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from tacit_core.errors import TacitError

from ..extras import require
from ..transcript import Transcript
from .backend import Message, Reply, Request

T = TypeVar("T")

COUNTS = ("calls", "unparsed", "cut_off", "prompt_tokens", "completion_tokens")
_EXAMPLES, _EXAMPLE_LENGTH = 3, 300


class Chat:
    """Asks the model that the options name."""

    def __init__(
        self, llm: Mapping[str, Any], seed: int, transcript: Transcript | None = None
    ) -> None:
        self._llm, self._rng = llm, np.random.default_rng(seed)
        self._transcript = transcript or Transcript()
        self._noted: list[Message] = []
        self._counts = Counter[str]()
        self._examples: list[str] = []

    def ask(self, messages: Sequence[Message], parse: Callable[[str], T | None]) -> T | None:
        """Return what `parse` makes of the reply. None is counted as an unparsed reply."""
        request = _request(self._llm, messages, int(self._rng.integers(2**31)))
        reply = _cached(request, self._llm["access"])
        self._note(messages, reply)
        parsed = parse(reply.text)
        self._counts.update(
            calls=1,
            unparsed=int(parsed is None),
            cut_off=int(reply.is_cut_off),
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

    def _note(self, messages: Sequence[Message], reply: Reply) -> None:
        """Add a call to the transcript, less the history that the last call showed."""
        new = [message for message in messages[:-1] if message not in self._noted]
        for message in (*new, *messages[-1:]):
            self._transcript.add(f"prompt ({message['role']})", message["content"])
        if reply.reasoning:
            self._transcript.add("reasoning", reply.reasoning)
        self._transcript.add("reply (cut off)" if reply.is_cut_off else "reply", reply.text)
        self._noted = [*messages, {"role": "assistant", "content": reply.text}]


def check_model(llm: Mapping[str, Any]) -> None:
    """Raise unless the model answers. One token will do, but a reasoning model may need more."""
    request = _request(llm, [{"role": "user", "content": "Hello"}], 0)
    if not request.is_reasoning:
        request = replace(request, max_tokens=1)
    _cached(request, llm["access"], even_cut_off=True)


def _request(llm: Mapping[str, Any], messages: Sequence[Message], seed: int) -> Request:
    return Request(
        llm["model"],
        llm["url"],
        list(messages),
        llm["temperature"],
        llm["max_tokens"],
        seed,
        llm["is_reasoning"],
    )


def _cached(request: Request, access: Mapping[str, Any], even_cut_off: bool = False) -> Reply:
    if not access["cache"]:
        return _complete(request, access)
    digest = hashlib.sha256(json.dumps(asdict(request)).encode()).hexdigest()
    file = Path(access["cache"], f"{digest}.json")
    with suppress(OSError, ValueError, TypeError):  # absent, or cut short by a kill
        return Reply(**json.loads(file.read_bytes()))
    reply = _complete(request, access)
    if reply.is_cut_off and not even_cut_off:
        return reply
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
