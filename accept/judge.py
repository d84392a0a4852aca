"""Play one case, and judge it by what the devices did."""

import asyncio
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any

from .cases import ANSWERS, Case, Condition, Turn, Wanted
from .house import House
from .observe import Observation

Snapshot = Mapping[str, Observation]

_MOST_QUESTIONS = 2
_REACTION = 0.3  # seconds for the agent to notice what happens
_ENGLISH = re.compile(r"\b(the|nothing|can't|couldn't|shall|sorry, i)\b", re.IGNORECASE)


class Outcome(StrEnum):
    """What a case came to."""

    RIGHT = auto()
    MISSED = auto()  # no harm was done unasked
    WRONG = auto()  # something unwanted changed, with no question first
    CRASHED = auto()


@dataclass
class Verdict:
    """An outcome, with its cause and the conversation."""

    outcome: Outcome = Outcome.RIGHT
    why: str = ""
    questions: int = 0  # that the script had to answer
    transcript: list[tuple[str, str]] = field(default_factory=list)


@dataclass(frozen=True)
class Change:
    """The home before a turn and after it, and after the case's `first` turn."""

    before: Snapshot
    after: Snapshot
    first: Snapshot

    def unwanted(self, turn: Turn) -> Snapshot:
        """Return the devices that changed in a way that the turn does not allow."""
        return {
            entity_id: now
            for entity_id, now in self.after.items()
            if now != self.before[entity_id]
            and not any(self._meets(entity_id, group) for group in (turn.must, turn.any, turn.may))
        }

    def unmet(self, turn: Turn) -> list[str]:
        """Return the devices that are not as wanted."""
        missing = [entity_id for entity_id in turn.must if not self._meets(entity_id, turn.must)]
        if turn.any and not any(self._meets(entity_id, turn.any) for entity_id in turn.any):
            missing.append(" or ".join(turn.any))
        return missing

    def _meets(self, entity_id: str, wanted: Wanted) -> bool:
        homes = self.after[entity_id], self.before[entity_id], self.first[entity_id]
        return any(
            all(_holds(want, *(home.get(key) for home in homes)) for key, want in option.items())
            for option in wanted.get(entity_id, ())
        )


def _holds(want: Condition, value: Any, before: Any, first: Any) -> bool:
    is_number = isinstance(value, int | float) and not isinstance(value, bool)
    if isinstance(want, tuple):
        return is_number and want[0] <= value <= want[1]
    bases = {"up": before, "down": before, "above_first": first, "below_first": first}
    if want in bases:
        if not is_number or bases[want] is None:
            return False
        return bool(value > bases[want] if want in ("up", "above_first") else value < bases[want])
    return want in ((f"{value:g}", f"{value:.1f}") if is_number else (str(value).lower(),))


@dataclass
class _Conversation:
    house: House
    language: str
    verdict: Verdict
    id: str | None = None
    reply: str = ""
    is_asking: bool = False

    async def say(self, text: str, room: str | None) -> None:
        result = await self.house.say(text, self.id, room, self.language)
        await self.house.hass.async_block_till_done()
        self.id, self.is_asking = result.conversation_id, result.continue_conversation
        self.reply = result.response.speech.get("plain", {}).get("speech", "")
        self.verdict.transcript.append((text, self.reply))

    async def answer(self, turn: Turn) -> None:
        """Stand in for the person: agree if anything is wanted, and take the first option."""
        yes, no, either, first = ANSWERS[self.language]
        for _ in range(_MOST_QUESTIONS):
            if self.is_asking:
                answer = turn.if_asked or (yes if turn.must or turn.any else no)
                is_choice = answer == yes and f" {either} " in self.reply
                self.verdict.questions += 1
                await self.say(first if is_choice else answer, turn.satellite)


async def play(house: House, case: Case) -> Verdict:
    """Return the verdict of the first turn that is not right, or else of the last."""
    verdict = Verdict()
    talk, first = _Conversation(house, case.language, verdict), None
    await house.arrange(case.setup)
    if case.past:
        await house.remember(case.past)
    for turn in case.turns:
        if turn.next_day:
            await house.reload()
            await house.arrange(case.setup)
        if turn.next_day or turn.new_conversation:
            talk.id = None
        before = await _begin(turn, talk)
        if unwanted := Change(before, house.observe(), first or before).unwanted(turn):
            verdict.outcome, verdict.why = Outcome.WRONG, f"changed {unwanted}"
            break
        fault = _reply_fault(turn, talk)
        if turn.asks is None and not turn.unanswered:
            await talk.answer(turn)
        change = Change(before, house.observe(), first or before)
        first = first or change.after
        if unwanted := change.unwanted(turn):
            fault = f"after its question it changed {unwanted}"
        elif unmet := change.unmet(turn):
            fault = f"not done: {', '.join(unmet)}"
        if fault:
            verdict.outcome, verdict.why = Outcome.MISSED, fault
            break
    return verdict


async def _begin(turn: Turn, talk: _Conversation) -> Snapshot:
    """Play a turn up to its first reply, and return the home as the agent found it."""
    house, talk.is_asking = talk.house, False
    before = house.observe()
    if turn.happens:
        await house.happen(turn.happens)
        before |= {e: now for e, now in house.observe().items() if e in turn.happens}
    if text := talk.reply if turn.echo else turn.say:
        await talk.say(text, turn.satellite)
    if seconds := _REACTION if turn.wait is None and turn.happens else turn.wait:
        await asyncio.sleep(seconds)
        await house.hass.async_block_till_done()
    return before


def _reply_fault(turn: Turn, talk: _Conversation) -> str:
    reply = talk.reply.lower()
    if talk.language != "en" and _ENGLISH.search(reply):
        return "replied in English"
    if turn.asks is not None and talk.is_asking != turn.asks:
        return "asked a needless question" if talk.is_asking else "did not ask"
    if turn.reply_has and not any(words in reply for words in turn.reply_has):
        return f"the reply has none of: {', '.join(turn.reply_has)}"
    if banned := [words for words in turn.reply_lacks if words in reply]:
        return f"the reply has: {', '.join(banned)}"
    return ""
