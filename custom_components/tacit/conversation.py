"""The conversation entity."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from homeassistant.components import conversation
from homeassistant.const import MATCH_ALL
from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util import dt as dt_util

from . import TacitConfigEntry
from .bundled.tacit_core.capabilities.actions import Action
from .bundled.tacit_core.dialogue.plans import Ending, saying
from .bundled.tacit_core.learning.lessons import Change, LearningError
from .bundled.tacit_core.messages import say
from .bundled.tacit_core.turn import Turn
from .const import CONF_EVENT_WORDS, CONF_FALLBACK
from .details import async_fire_executed, async_log_steps
from .enact import async_enact
from .entity import device_of
from .hearing import Hearing
from .notices import async_watch_pipelines
from .speakers import Speaker, Speakers

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant, entry: TacitConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the entity."""
    async_add_entities([TacitEntity(entry)])


class TacitEntity(conversation.ConversationEntity):
    """Understands a sentence, carries it out, and says what happened."""

    _attr_has_entity_name = True
    _attr_name = None
    _attr_supported_features = conversation.ConversationEntityFeature.CONTROL

    def __init__(self, entry: TacitConfigEntry) -> None:
        self._attr_unique_id, self._attr_device_info = entry.entry_id, device_of(entry)
        self._entry, self._runtime = entry, entry.runtime_data
        self._speakers = Speakers()

    @property
    def supported_languages(self) -> Literal["*"]:
        """Accept every language, since exact commands work in all of Home Assistant's."""
        return MATCH_ALL

    async def async_added_to_hass(self) -> None:
        """Watch for assistants that would skip a confirmation."""
        if self._runtime.agent.confirms:
            self.async_on_remove(async_watch_pipelines(self.hass))

    async def async_prepare(self, language: str | None = None) -> None:
        """Load the strict matcher's sentences."""
        await conversation.async_prepare_agent(
            self.hass, conversation.HOME_ASSISTANT_AGENT, language or self.hass.config.language
        )

    async def _async_handle_message(
        self, user_input: conversation.ConversationInput, chat_log: conversation.ChatLog
    ) -> conversation.ConversationResult:
        speaker = self._speakers.get(chat_log.conversation_id, user_input)
        hearing = Hearing(self.hass, self._runtime, user_input, chat_log, speaker)
        asked, awaited_code = speaker.dialogue.asked, speaker.dialogue.awaits_code
        outcome = await hearing.async_understand()
        if isinstance(outcome, Turn) and outcome.continues and speaker.dialogue.asked is not asked:
            # Two answers came at once, and the other has settled the question.
            outcome = outcome.instead(saying(say("no_open_question"), ending=Ending.ECHO))
        if not isinstance(outcome, Turn):
            response, asking = outcome, False
            self._runtime.recent.async_note(user_input, awaited_code, response)
        elif outcome.ending is Ending.OFF_TOPIC and not outcome.code and self._has_fallback():
            response, asking = await self._async_fall_back(user_input, speaker)
            self._runtime.recent.async_note(user_input, awaited_code, response)
        else:
            # A caller that hangs up must not leave a plan half done, or beyond "undo".
            carrying = self._async_carry_out(outcome, user_input, chat_log, speaker)
            response = await asyncio.shield(self.hass.async_create_task(carrying))
            asking = speaker.dialogue.asked is not None
        speech = response.speech.get("plain", {}).get("speech", "")
        chat_log.async_add_assistant_content_without_tools(
            conversation.AssistantContent(agent_id=self.entity_id, content=speech)
        )
        return conversation.ConversationResult(response, chat_log.conversation_id, asking)

    async def _async_carry_out(
        self,
        turn: Turn,
        user_input: conversation.ConversationInput,
        chat_log: conversation.ChatLog,
        speaker: Speaker,
    ) -> intent.IntentResponse:
        context, awaited_code = user_input.context, speaker.dialogue.awaits_code
        if turn.ending is not Ending.ECHO:  # a second "yes" must not find the question still open
            speaker.dialogue = speaker.dialogue.unasked()
        turn, failed = await async_enact(self.hass, self._runtime, turn, context)
        with_words = self._entry.options.get(CONF_EVENT_WORDS, False)
        async_fire_executed(self.hass, turn, failed, user_input, with_words)
        turn = await self._async_learn(turn)
        speaker.dialogue = turn.remembered(speaker.dialogue, failed, dt_util.utcnow())
        await async_log_steps(chat_log, self.entity_id, turn, failed)
        response = _response(turn, failed, user_input.language)
        self._runtime.recent.async_note(user_input, awaited_code, response, turn, failed)
        return response

    async def _async_learn(self, turn: Turn) -> Turn:
        """Store what a turn has learned or forgotten. Return it with a reply that is true."""
        if not turn.change:
            return turn
        try:
            await self._runtime.learning.async_apply(turn.change)
        except LearningError as error:
            apology = say(
                "not_saved" if turn.change.added else "not_forgotten", reason=error.message
            )
            return replace(turn, change=Change(promise=(apology,) if turn.change.promise else ()))
        return turn

    def _has_fallback(self) -> bool:
        agent_id = self._entry.options.get(CONF_FALLBACK)
        return bool(agent_id) and conversation.async_get_agent_info(self.hass, agent_id) is not None

    async def _async_fall_back(
        self, user_input: conversation.ConversationInput, speaker: Speaker
    ) -> tuple[intent.IntentResponse, bool]:
        """Ask the other agent in a conversation of its own, so that it sees no other turn."""
        speaker.dialogue = speaker.dialogue.unasked()
        result = await conversation.async_converse(
            self.hass,
            user_input.text,
            speaker.fallback_conversation,
            user_input.context,
            user_input.language,
            self._entry.options[CONF_FALLBACK],
            user_input.device_id,
            user_input.satellite_id,
            user_input.extra_system_prompt,
        )
        speaker.fallback_conversation = result.conversation_id
        return result.response, result.continue_conversation


def _response(turn: Turn, failed: Sequence[Action], language: str) -> intent.IntentResponse:
    response = intent.IntentResponse(language)
    if code := _error_code(turn, failed):
        response.async_set_error(code, turn.reply(failed))
    else:
        response.async_set_speech(turn.reply(failed))
    if turn.ending is Ending.ANSWERED:
        response.response_type = intent.IntentResponseType.QUERY_ANSWER
    targets = {
        action: intent.IntentResponseTarget(
            action.device.name, intent.IntentResponseTargetType.ENTITY, action.device.entity_id
        )
        for action in turn.actions
        if action not in turn.unconfirmed
    }
    response.async_set_results(
        [target for action, target in targets.items() if action not in failed],
        [targets[action] for action in failed],
    )
    return response


def _error_code(turn: Turn, failed: Sequence[Action]) -> intent.IntentResponseErrorCode | None:
    """Return why a turn came to nothing, if it wanted something and none of that was done."""
    codes = intent.IntentResponseErrorCode
    if len(failed) < len(turn.steps) or turn.still_due(failed) or turn.question or turn.change:
        return None
    if failed or turn.ending is Ending.REFUSED:
        return codes.FAILED_TO_HANDLE
    if turn.ending is Ending.UNMATCHED and turn.subject:
        return codes.NO_VALID_TARGETS
    is_lost = turn.ending is Ending.UNMATCHED or (turn.ending is Ending.OFF_TOPIC and turn.missed)
    return codes.NO_INTENT_MATCH if is_lost else None
