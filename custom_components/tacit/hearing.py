"""Decide whether a sentence is Tacit's to plan or Home Assistant's to carry out."""

from contextlib import suppress
from dataclasses import dataclass, replace

from hassil.recognize import RecognizeResult
from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.components import conversation
from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent
from homeassistant.util import dt as dt_util

from . import Runtime, built_in, strict
from .bundled.tacit_core.dialogue.plans import NOTHING_FOUND, Ending
from .bundled.tacit_core.dialogue.state import DialogueState
from .bundled.tacit_core.errors import ModelError, SentenceError
from .bundled.tacit_core.frames import JOBS, QUESTIONS, Act, Frame, Mark
from .bundled.tacit_core.locale import READ, SPOKEN, language_of
from .bundled.tacit_core.turn import Turn
from .bundled.tacit_core.understand.glossing import load_language
from .bundled.tacit_core.understand.sentences import check_sentence
from .const import SATELLITE
from .notifying import wording
from .planning import Planning
from .screening import async_needs_matcher
from .snapshot import async_speaker_area, async_speaker_language
from .speakers import Speaker
from .suggestions import async_suggest

_CLEAR, _SURE = 0.9, 0.98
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
            if (self._language or READ) not in SPOKEN:
                await self.hass.async_add_executor_job(load_language, self._code)
            check_sentence(self.user_input.text)
            await self._async_catch_up()
            outcome = await self._async_route()
        except (SentenceError, ModelError) as error:
            self.speaker.dialogue = self.speaker.dialogue.unasked()
            if not self._language:
                return await built_in.async_error(self.hass, self.user_input.language)
            response = intent.IntentResponse(language := self.user_input.language)
            response.async_set_error(
                intent.IntentResponseErrorCode.NO_INTENT_MATCH,
                wording(language).text(error.message),
            )
            return response
        if not isinstance(outcome, Turn):  # "undo" must not reach past what Tacit did not do
            self.speaker.dialogue = DialogueState()
        elif entity_id := self.runtime.language_model:
            return await async_suggest(self.hass, entity_id, outcome, self.user_input.context)
        return outcome

    async def _async_route(self) -> Turn | intent.IntentResponse:
        hass, user_input, chat_log = self.hass, self.user_input, self.chat_log
        text, dialogue = user_input.text, self.speaker.dialogue
        if dialogue.is_echo(text, self._language or READ):
            return await self._async_hear(text)
        if dialogue.asked and (turn := await hass.async_add_executor_job(self._answer, dialogue)):
            return turn
        speech = await conversation.async_handle_sentence_triggers(hass, user_input, chat_log)
        if speech is not None:
            response = intent.IntentResponse(user_input.language)
            response.async_set_speech(speech)
            return response
        if self._language:
            return await self._async_read()
        if match := await strict.async_recognise(hass, user_input, chat_log):
            return await self._async_delegate(match)
        return await built_in.async_error(hass, user_input.language)

    def _answer(self, dialogue: DialogueState) -> Turn | None:
        asked = self.runtime.agent.asked(dialogue)
        return asked and asked.answer(self.user_input.text)

    async def _async_read(self) -> Turn | intent.IntentResponse:
        hass, user_input, text, turn = self.hass, self.user_input, self.user_input.text, None
        # Unless it may be built-in work, a match only matters where Tacit's own reading is shaky.
        if not await async_needs_matcher(hass, text, user_input.language):
            turn = await self._async_hear(text)
            clause = turn.subject and turn.subject.clause
            is_doubted = clause and self._language != READ and _yields_to_a_template(clause)
            if not (turn.is_shaky or is_doubted):
                return turn
        match = await strict.async_recognise(hass, user_input, self.chat_log)
        if match and strict.is_built_in_work(match) and not await self._async_is_own(match):
            return await self._async_delegate(match)
        if (exact := strict.as_clause(match) if match else None) or turn is None:
            turn = await self._async_hear(text, exact)
        if match and built_in.is_question(match.intent.name) and not await self._async_sees_all():
            return turn  # Home Assistant's answers ignore what a user may read
        if match and turn.ending in NOTHING_FOUND and strict.has_second_try(match):
            return await self._async_delegate(match)
        if match and turn.is_shaky and match.intent.name == strict.STATE:
            # What Home Assistant takes for a question changes nothing, and it may know the answer.
            response = await self._async_delegate(match)
            is_known = (
                isinstance(response, Turn) or response.matched_states or response.unmatched_states
            )
            return response if is_known or turn.ending is not Ending.ANSWERED else turn
        is_lost = match and turn.ending is Ending.OFF_TOPIC
        return replace(turn, ending=Ending.UNMATCHED) if is_lost else turn

    async def _async_hear(self, text: str, exact: Frame | None = None) -> Turn:
        return await self._planning().async_turn(text, exact)

    def _planning(self) -> Planning:
        area = async_speaker_area(self.hass, self.user_input)
        context, language = self.user_input.context, self._code
        dialogue, device_id = self.speaker.dialogue, self.user_input.device_id
        return Planning(self.hass, self.runtime, context, area, dialogue, language, device_id)

    async def _async_delegate(self, match: RecognizeResult) -> Turn | intent.IntentResponse:
        """Let Home Assistant carry out its match, unless that would skip a confirmation."""
        agent, clause = self.runtime.agent, strict.as_clause(match)
        if agent.confirms and clause and clause.act in (Act.ON, Act.OFF, Act.TOGGLE, Act.SET):
            home, moment = await self._planning().async_surroundings()
            moment = replace(moment, dialogue=DialogueState(), notebook=None)
            turn = await self.hass.async_add_executor_job(
                lambda: agent.hear(clause.text, home, moment, clauses=[clause])
            )
            if turn.ending in NOTHING_FOUND or (turn.question and turn.question.is_sensitive):
                if self._language:
                    return turn
                return await built_in.async_error(
                    self.hass, self.user_input.language, "handle_error"
                )
        hass, user_input = self.hass, self.user_input
        response = await built_in.async_delegate(hass, user_input, self.chat_log, match.intent.name)
        return await built_in.async_confirmed(
            hass, self.runtime.executor, response, user_input.context
        )

    async def _async_sees_all(self) -> bool:
        user_id = self.user_input.context.user_id
        user = await self.hass.auth.async_get_user(user_id) if user_id else None
        return user is None or user.permissions.access_all_entities(POLICY_READ)

    async def _async_is_own(self, match: RecognizeResult) -> bool:
        """Return whether Tacit's reading is the better one, where a template takes any words.

        "Play ..." may end with a room, "the egg timer" is the one for "eggs", and "tell the
        kitchen" has a room.
        """
        if not strict.is_also_read(match) or (self._language != READ and strict.is_timer(match)):
            return False
        clauses = await self.hass.async_add_executor_job(
            self.runtime.agent.read, self.user_input.text, None, self._language or READ
        )
        if match.intent.name == intent.INTENT_START_TIMER and not strict.is_as_long(match, clauses):
            return False
        if match.intent.name != strict.SEARCH:
            return any(clause.chance(JOBS) * clause.whole > _CLEAR for clause in clauses)
        [clause, *more] = clauses
        is_bare = not (clause.spans(Mark.TIME) or clause.spans(Mark.TARGET))
        return bool(more) or clause.act is not Act.SEARCH or not is_bare

    async def _async_catch_up(self) -> None:
        """Take up an automation's words, or a command that was handled locally, for "it"."""
        earlier = self.chat_log.content[:-1]
        agent = getattr(earlier[-1], "agent_id", None) if earlier else None
        if agent and agent.startswith(f"{SATELLITE}."):  # `start_conversation`
            self.speaker.dialogue = DialogueState(opener=getattr(earlier[-1], "content", "") or "")
        if agent not in (conversation.HOME_ASSISTANT_AGENT, _TRIGGER_AGENT):
            return
        self.speaker.dialogue = DialogueState()
        said = [part.content for part in earlier if isinstance(part, conversation.UserContent)]
        if said and agent != _TRIGGER_AGENT and self._language:
            with suppress(SentenceError):
                subject = (await self._async_hear(said[-1])).subject
                self.speaker.dialogue = DialogueState(
                    subject=subject, subject_time=dt_util.utcnow()
                )

    @property
    def _code(self) -> str:
        return async_speaker_language(self.hass, self.user_input)

    @property
    def _language(self) -> str | None:
        """Return the sentence's language, if Tacit reads it."""
        return language_of(self._code)


def _yields_to_a_template(clause: Frame) -> bool:
    """Return whether a clause in another language was read neither by form nor as a sure question.

    A template knows that "das Licht" and "lampe" are all of a room's lights, as a gloss does not.
    """
    return clause.chances[clause.act] < (_SURE if clause.act in QUESTIONS else 1)
