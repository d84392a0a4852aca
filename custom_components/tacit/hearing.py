"""Decide whether a sentence is Tacit's to plan or Home Assistant's to carry out."""

from contextlib import suppress
from dataclasses import dataclass, replace

from hassil.recognize import RecognizeResult
from homeassistant.components import conversation
from homeassistant.const import MATCH_ALL
from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent
from homeassistant.util import dt as dt_util
from homeassistant.util.language import Dialect

from . import Runtime, strict
from .bundled.tacit_core.errors import SentenceError
from .bundled.tacit_core.home.dialogue.echo import is_echo
from .bundled.tacit_core.home.dialogue.memory import Memory
from .bundled.tacit_core.home.routing import respond
from .bundled.tacit_core.home.tables import REPLIES
from .bundled.tacit_core.home.turn import NOTHING_FOUND, Ending, Turn
from .bundled.tacit_core.language.clauses import Act, Clause, Mark
from .bundled.tacit_core.text import check_sentence
from .planning import Planning
from .screening import async_needs_matcher
from .snapshot import async_speaker_area
from .speakers import Speaker
from .suggestions import async_suggest

_TRIGGER_AGENT = "sentence_trigger"


@dataclass(frozen=True)
class Hearing:
    """One sentence from one speaker."""

    hass: HomeAssistant
    runtime: Runtime
    user_input: conversation.ConversationInput
    chat_log: conversation.ChatLog
    speaker: Speaker

    async def async_understand(self) -> Turn | intent.IntentResponse:
        """Return a turn to carry out, or the response if nothing is left to do."""
        try:
            check_sentence(self.user_input.text)
            await self._async_catch_up()
            outcome = await self._async_route()
        except SentenceError as error:
            self.speaker.memory = self.speaker.memory.unasked()
            return self._refusal(str(error))
        if not isinstance(outcome, Turn):  # "undo" must not reach past what Tacit did not do
            self.speaker.memory = Memory()
        elif entity_id := self.runtime.language_model:
            memory, context = self.speaker.memory, self.user_input.context
            return await async_suggest(self.hass, entity_id, outcome, memory, context)
        return outcome

    async def _async_route(self) -> Turn | intent.IntentResponse:
        hass, user_input, chat_log = self.hass, self.user_input, self.chat_log
        text, memory = user_input.text, self.speaker.memory
        if is_echo(text, memory):
            return await self._async_hear(text)
        if memory.asked and (turn := await hass.async_add_executor_job(memory.asked.answer, text)):
            return turn
        speech = await conversation.async_handle_sentence_triggers(hass, user_input, chat_log)
        if speech is not None:
            response = intent.IntentResponse(user_input.language)
            response.async_set_speech(speech)
            return response
        if self._is_english():
            return await self._async_route_english()
        if match := await strict.async_recognise(hass, user_input, chat_log):
            return await self._async_delegate(match)
        return self._refusal(REPLIES["other_language"])

    async def _async_route_english(self) -> Turn | intent.IntentResponse:
        hass, user_input, text = self.hass, self.user_input, self.user_input.text
        turn = None
        # Unless it may be built-in work, a match only matters where Tacit finds nothing.
        if not await async_needs_matcher(hass, text, user_input.language):
            turn = await self._async_hear(text)
            if turn.ending not in NOTHING_FOUND:
                return turn
        match = await strict.async_recognise(hass, user_input, self.chat_log)
        if match and strict.is_built_in_work(match) and not await self._async_is_transport(match):
            return await self._async_delegate(match)
        if (exact := strict.as_clause(match) if match else None) or turn is None:
            turn = await self._async_hear(text, exact)
        if match and turn.ending in NOTHING_FOUND and strict.has_second_try(match):
            return await self._async_delegate(match)
        return (
            replace(turn, ending=Ending.UNMATCHED)
            if match and turn.ending is Ending.OFF_TOPIC
            else turn
        )

    async def _async_hear(self, text: str, exact: Clause | None = None) -> Turn:
        return await self._planning().async_turn(text, exact)

    def _planning(self) -> Planning:
        area = async_speaker_area(self.hass, self.user_input)
        return Planning(self.hass, self.runtime, self.user_input.context, area, self.speaker.memory)

    async def _async_delegate(self, match: RecognizeResult) -> Turn | intent.IntentResponse:
        """Let Home Assistant carry out its match, unless that would skip a confirmation."""
        agent, clause = self.runtime.agent, strict.as_clause(match)
        if agent.confirms and clause and clause.act in (Act.ON, Act.OFF, Act.TOGGLE, Act.SET):
            home, moment = await self._planning().async_surroundings()
            turn = await self.hass.async_add_executor_job(
                lambda: respond(
                    clause.text,
                    [clause],
                    agent.circumstances(home, replace(moment, memory=Memory(), notebook=None)),
                )
            )
            if turn.ending in NOTHING_FOUND or (turn.question and turn.question.menu.is_sensitive):
                return turn if self._is_english() else self._refusal(REPLIES["needs_confirming"])
        return await strict.async_delegate(self.hass, self.user_input, self.chat_log)

    async def _async_is_transport(self, match: RecognizeResult) -> bool:
        """Return whether "play ..." names no media, though the search template takes any words."""
        if match.intent.name != strict.SEARCH:
            return False
        clauses = await self.hass.async_add_executor_job(
            self.runtime.agent.read, self.user_input.text
        )
        return (
            len(clauses) > 1
            or clauses[0].act is not Act.SEARCH
            or bool(clauses[0].spans(Mark.TIME))
        )

    async def _async_catch_up(self) -> None:
        """Take up a command that "prefer handling commands locally" kept from Tacit, for "it"."""
        earlier = self.chat_log.content[:-1]
        agent = getattr(earlier[-1], "agent_id", None) if earlier else None
        if agent not in (conversation.HOME_ASSISTANT_AGENT, _TRIGGER_AGENT):
            return
        self.speaker.memory = Memory()
        said = [part.content for part in earlier if isinstance(part, conversation.UserContent)]
        if said and agent != _TRIGGER_AGENT and self._is_english():
            with suppress(SentenceError):
                subject = (await self._async_hear(said[-1])).subject
                self.speaker.memory = Memory(subject=subject, subject_time=dt_util.utcnow())

    def _is_english(self) -> bool:
        language = self.user_input.language
        spoken = self.hass.config.language if language == MATCH_ALL else language
        return Dialect.parse(spoken).language == "en"

    def _refusal(self, message: str) -> intent.IntentResponse:
        response = intent.IntentResponse(self.user_input.language)
        response.async_set_error(intent.IntentResponseErrorCode.NO_INTENT_MATCH, message)
        return response
