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
from .bundled.tacit_core.agent import Agent
from .bundled.tacit_core.frames import COMMANDS, Act, Frame
from .bundled.tacit_core.locale import PLAIN, TIMERS
from .bundled.tacit_core.phrase_rules.objections import without_objection

_TIMER = re.compile(TIMERS["timer"], re.IGNORECASE)
_JOINT = re.compile(TIMERS["joint"], re.IGNORECASE)
_MENTIONING = frozenset({Act.IDLE, Act.HISTORY, Act.WHY})
_MOST_CUTS = 6
_CONDITIONS = TIMERS["conditions"]
# Words that the lenient matcher passes over, though they negate, limit, put off or only ask.
_QUALIFIER = re.compile(f"{_CONDITIONS}|{TIMERS['qualifier']}")
_CONDITION = re.compile(rf"(?:{_CONDITIONS})\b", re.IGNORECASE)
_LENGTH = re.compile(TIMERS["length"], re.IGNORECASE)
# The matcher takes any length beside "timer" for a new one, even in "kill the 5 minute timer".
_EXISTING = re.compile(TIMERS["existing"], re.IGNORECASE)
_STARTING = re.compile(TIMERS["starting"], re.IGNORECASE)


def _any_of(*lists: str) -> str:
    """Return a pattern for the phrases of some of the plain lists, which have no apostrophes."""
    phrases = sorted({p for name in lists for p in PLAIN["lists"][name]}, key=len, reverse=True)
    return "(?:" + "|".join("'?".join(phrase) for phrase in phrases) + ")"


_COURTESY = re.compile(
    rf"^(?:(?:{_any_of('asking')} {_any_of('you')}|{_any_of('anywhere', 'opening', 'wishing')})"
    rf"[,.!]? )+|(?:,? {_any_of('anywhere', 'closing')}\b)++[.!?]*$",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Timer:
    """The words of a sentence that are for a timer, and the rest. An exact match has no frames."""

    words: str
    rest: str
    frames: Sequence[FrameCandidate] = ()
    matched: str = ""  # the intent of an exact match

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
            return await built_in.async_delegate(hass, own, chat_log, self.matched)
        said = []
        for frame in self.frames:
            response = await built_in.async_handle(
                hass, own, frame.intent, frame.slots, frame.response_key or ""
            )
            said.append(speech_of(response))
            if response.error_code:
                break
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
    """Return the longest part of a sentence that asks for a timer."""
    clauses = await hass.async_add_executor_job(agent.read, without_objection(user_input.text))
    if any(clause.chance(_MENTIONING) > 0.5 for clause in clauses) or clauses[-1].act is Act.DROP:
        return None
    for words, rest in _parts(user_input.text, clauses):
        match = words != user_input.text and await strict.async_recognise(
            hass, replace(user_input, text=words), chat_log
        )
        if match and "Timer" in match.intent.name and strict.is_built_in_work(match):
            return Timer(words, rest, matched=match.intent.name)
        frames = await hass.async_add_executor_job(_timer_frames, words)
        if frames and (
            rest or len(frames) >= len(clauses) or all(c.act is Act.OTHER for c in clauses)
        ):
            return Timer(words, rest, frames)
    return None


def _parts(text: str, clauses: Sequence[Frame]) -> list[tuple[str, str]]:
    """Return the ways to part a sentence into a timer and the rest, the longest timer first."""
    text, texts = _bare(text), [clause.text for clause in clauses]

    def cuts() -> Iterator[tuple[str, str]]:
        yield from ((text[: m.start()], text[m.end() :]) for m in _JOINT.finditer(text))
        yield from ((" ".join(texts[:at]), " ".join(texts[at:])) for at in range(1, len(texts)))

    def belongs_to_timer(rest: str) -> bool:
        """Return whether the rest is the timer's own condition, or more of its length."""
        has_command = any(clause.act in COMMANDS for clause in clauses)
        is_condition = _CONDITION.match(text) or (_CONDITION.match(rest) and not has_command)
        return bool(rest and (is_condition or _LENGTH.match(rest)))

    halves = [pair for cut in list(cuts())[:_MOST_CUTS] for pair in (cut, cut[::-1])]
    middles = [
        (texts[at], " ".join(texts[:at] + texts[at + 1 :])) for at in range(1, len(texts) - 1)
    ]
    found = [
        (_bare(own), rest)
        for own, rest in [(text, ""), *halves, *middles]
        if may_be_timer(own) and not may_be_timer(rest) and not belongs_to_timer(_bare(rest))
    ]
    return sorted(found, key=lambda pair: -len(pair[0]))


def _bare(text: str) -> str:
    """Return some words without the courtesy around them."""
    return _COURTESY.sub("", text.replace("\u2019", "'").strip())


def _timer_frames(text: str) -> list[FrameCandidate]:
    found = _matcher().interpret(text)
    is_about_existing = _EXISTING.search(text) and not _STARTING.search(text)

    def is_meant(frame: FrameCandidate) -> bool:
        if "Timer" not in frame.intent or "conversation_command" in frame.slots:
            return False
        if frame.intent == "HassStartTimer" and is_about_existing:
            return False
        passed_over = (found.tokens[at].text for at in frame.unexplained_tokens)
        return built_in.is_question(frame.intent) or not any(map(_QUALIFIER.fullmatch, passed_over))

    is_timer = all(frame.response_key and is_meant(frame) for frame in found.frames)
    return found.frames if found.accepted and is_timer else []


@cache
def _matcher() -> GazetteerMatcher:
    return GazetteerMatcher(home={"areas": {}, "floors": {}, "entities": {}})
