"""The latest turns, for the panel. They are in memory only, and hold no alarm's code."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum, auto
from uuid import uuid4

from homeassistant.components import conversation
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import intent
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.util import dt as dt_util

from .bundled.tacit_core.capabilities.actions import Action
from .bundled.tacit_core.dialogue.plans import NOTHING_FOUND, Ending
from .bundled.tacit_core.entities import Home
from .bundled.tacit_core.locale import GRAMMAR, language_of
from .bundled.tacit_core.messages import Instruction
from .bundled.tacit_core.text import MAX_CHARACTERS
from .bundled.tacit_core.turn import Turn
from .bundled.tacit_core.understand.codes import split_code
from .const import SIGNAL_TURN
from .snapshot import async_speaker_area, async_speaker_language

MOST_TURNS, _MOST_STEPS = 50, 20
_MASK = "\u2022" * 4


class Result(StrEnum):
    """What a turn came to."""

    DONE = auto()
    ASKED = auto()
    ANSWERED = auto()
    FAILED = auto()
    MISSED = auto()
    PASSED_ON = auto()  # to Home Assistant or the fallback agent


@dataclass(frozen=True)
class PastTurn:
    """What was heard, and what came of it."""

    time: datetime
    user_id: str | None
    area: str | None
    language: str
    heard: str
    reply: str
    result: Result
    done: tuple[Instruction, ...] = ()
    failed: tuple[Instruction, ...] = ()
    home: Home | None = None  # as it was found, if the words make sense on their own
    id: str = field(default_factory=lambda: uuid4().hex)


class RecentTurns:
    """Keeps the last few turns."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass, self._turns = hass, deque[PastTurn](maxlen=MOST_TURNS)

    def __iter__(self) -> Iterator[PastTurn]:
        """Go through the turns, newest first."""
        return reversed(self._turns)

    @callback
    def async_note(
        self,
        user_input: conversation.ConversationInput,
        awaited_code: bool,
        response: intent.IntentResponse,
        turn: Turn | None = None,
        failed: Sequence[Action] = (),
    ) -> None:
        """Keep a turn, unless a code in it could not be found: in another language, say."""
        hass, text = self._hass, user_input.text
        language = language_of(async_speaker_language(hass, user_input))
        is_echo = turn is not None and turn.ending is Ending.ECHO
        if not language or is_echo or not text.strip() or len(text) > MAX_CHARACTERS:
            return
        masked = _masked(text, awaited_code or bool(turn and turn.code), language)
        reply = response.speech.get("plain", {}).get("speech", "")
        past = PastTurn(
            dt_util.utcnow(),
            user_input.context.user_id,
            async_speaker_area(hass, user_input),
            language,
            masked or text,
            # A reply that was made from the whole sentence may quote it.
            "" if masked and not (turn and turn.code) else reply[:MAX_CHARACTERS],
            _result(response, turn, failed),
        )
        if turn:
            done, word = [a for a in turn.actions if a not in failed], turn.renderer.instruction
            past = replace(
                past,
                done=tuple(map(word, done[:_MOST_STEPS])),
                failed=tuple(map(word, failed[:_MOST_STEPS])),
                home=None if masked or turn.continues else turn.context.survey.home,
            )
        self._turns.append(past)
        async_dispatcher_send(hass, SIGNAL_TURN)

    @callback
    def async_forget(self, turns: Sequence[PastTurn]) -> None:
        """Drop some turns."""
        gone = {turn.id for turn in turns}
        self._turns = deque((turn for turn in self._turns if turn.id not in gone), MOST_TURNS)


def _masked(text: str, is_awaited: bool, language: str) -> str | None:
    """Return a sentence with dots for its code, if it has one. A bare number may be a late one."""
    rest, code = split_code(text, True, language)
    if code is None:
        return None
    if rest == GRAMMAR["yes"][0]:
        return _MASK
    return f"{rest} {_MASK}" if split_code(text, is_awaited, language)[1] else None


def _result(response: intent.IntentResponse, turn: Turn | None, failed: Sequence[Action]) -> Result:
    if turn is None:
        return Result.MISSED if response.error_code else Result.PASSED_ON
    if failed or turn.ending is Ending.REFUSED:
        return Result.FAILED
    if turn.question:
        return Result.ASKED
    if turn.has_effect:
        return Result.DONE
    return Result.MISSED if turn.missed or turn.ending in NOTHING_FOUND else Result.ANSWERED
