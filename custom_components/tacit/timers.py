"""Timers in the loose wordings that the built-in agent takes, alone or beside a command.

Its lenient matcher ignores words that it does not know, so it is given a home with nothing in it,
and is heeded only where it finds a timer and Tacit's reader finds a request.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from gazetteer_matcher import FrameCandidate, GazetteerMatcher
from homeassistant.components import conversation
from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent

from . import built_in, strict
from .bundled.tacit_core.home.agent import Agent
from .bundled.tacit_core.language.clauses import Act, Clause

_TIMER = re.compile(r"\btim(?:er|ers)\b|\bcount ?downs?\b", re.IGNORECASE)
_JOINT = re.compile(r",? (?:and then|and also|and|then|also|plus) |[,;.] ", re.IGNORECASE)
_MENTIONING = frozenset({Act.IDLE, Act.HISTORY, Act.WHY})
_MOST_CUTS = 6


@dataclass(frozen=True)
class Timer:
    """The words of a sentence that are for a timer, and the rest. An exact match has no frames."""

    words: str
    rest: str
    frames: Sequence[FrameCandidate] = ()

    @property
    def is_loose(self) -> bool:
        """Return whether some of its words went unexplained."""
        return any(frame.unexplained_tokens for frame in self.frames)

    async def async_set(
        self,
        hass: HomeAssistant,
        user_input: conversation.ConversationInput,
        chat_log: conversation.ChatLog,
    ) -> intent.IntentResponse:
        """Have Home Assistant start, change or read the timer."""
        own = replace(user_input, text=self.words)
        if not self.frames:
            return await built_in.async_delegate(hass, own, chat_log)
        said = []
        for frame in self.frames:
            response = await built_in.async_handle(
                hass, own, frame.intent, frame.slots, frame.response_key or ""
            )
            said.append(speech_of(response))
        response.async_set_speech(" ".join(said))
        return response


def speech_of(response: intent.IntentResponse) -> str:
    """Return what a response says, as a sentence."""
    speech: str = response.speech.get("plain", {}).get("speech", "")
    return speech if speech.endswith((".", "!", "?")) else f"{speech}."


def may_be_timer(text: str) -> bool:
    """Return whether a sentence has a word for one."""
    return _TIMER.search(text) is not None


async def async_find(
    hass: HomeAssistant,
    agent: Agent,
    user_input: conversation.ConversationInput,
    chat_log: conversation.ChatLog,
) -> Timer | None:
    """Return the longest start or end of a sentence that asks for a timer."""
    clauses = await hass.async_add_executor_job(agent.read, user_input.text)
    if any(clause.chance(_MENTIONING) > 0.5 for clause in clauses) or clauses[-1].act is Act.DROP:
        return None
    for words, rest in _parts(user_input.text, clauses):
        match = rest and await strict.async_recognise(
            hass, replace(user_input, text=words), chat_log
        )
        if match and "Timer" in match.intent.name and strict.is_built_in_work(match):
            return Timer(words, rest)
        frames = await hass.async_add_executor_job(_timer_frames, words)
        if frames and (
            rest or len(frames) >= len(clauses) or all(c.act is Act.OTHER for c in clauses)
        ):
            return Timer(words, rest, frames)
    return None


def _parts(text: str, clauses: Sequence[Clause]) -> list[tuple[str, str]]:
    """Return the ways to cut a sentence in two with a timer on one side, the longest first."""

    def cuts() -> Iterator[tuple[str, str]]:
        yield from ((text[: m.start()], text[m.end() :]) for m in _JOINT.finditer(text))
        texts = [clause.text for clause in clauses]
        yield from ((" ".join(texts[:at]), " ".join(texts[at:])) for at in range(1, len(texts)))

    halves = [pair for cut in list(cuts())[:_MOST_CUTS] for pair in (cut, cut[::-1])]
    found = [
        (own, rest)
        for own, rest in [(text, ""), *halves]
        if may_be_timer(own) and not may_be_timer(rest)
    ]
    return sorted(found, key=lambda pair: -len(pair[0]))


def _timer_frames(text: str) -> list[FrameCandidate]:
    found = _matcher().interpret(text)
    is_timer = all(
        "Timer" in f.intent and f.response_key and "conversation_command" not in f.slots
        for f in found.frames
    )
    return found.frames if found.accepted and is_timer else []


@cache
def _matcher() -> GazetteerMatcher:
    return GazetteerMatcher(home={"areas": {}, "floors": {}, "entities": {}})
