"""The conversation entity."""

from typing import Literal

from homeassistant.components import conversation
from homeassistant.const import MATCH_ALL
from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.helpers.start import async_at_started
from homeassistant.util import dt as dt_util
from homeassistant.util.language import Dialect

from . import TacitConfigEntry
from .bundled.tacit_core.errors import SentenceError
from .bundled.tacit_core.home.agent import Turn
from .bundled.tacit_core.home.naming import name_home
from .bundled.tacit_core.home.tables import PHRASES
from .bundled.tacit_core.text import check_sentence
from .commands import async_exact_command
from .executor import async_execute
from .pending import PendingQuestions
from .snapshot import async_snapshot, async_speaker_area


async def async_setup_entry(
    hass: HomeAssistant, entry: TacitConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the entity."""
    async_add_entities([TacitEntity(entry)])


class TacitEntity(conversation.ConversationEntity):
    """Takes an answer, else an exact command, else a goal."""

    _attr_name = "Tacit"
    _attr_supported_features = conversation.ConversationEntityFeature.CONTROL

    def __init__(self, entry: TacitConfigEntry) -> None:
        self._attr_unique_id = entry.entry_id
        self._entry, self._agent = entry, entry.runtime_data
        self._pending = PendingQuestions()

    @property
    def supported_languages(self) -> Literal["*"]:
        """Accept every language, since exact commands work in all of Home Assistant's."""
        return MATCH_ALL

    async def async_added_to_hass(self) -> None:
        """Read the home's names in the background, so that the first goal does not wait."""

        async def read_names() -> None:
            snapshot = async_snapshot(self.hass)
            await self.hass.async_add_executor_job(
                lambda: name_home(snapshot.home(), self._agent.model)
            )

        async def start(hass: HomeAssistant) -> None:
            self._entry.async_create_background_task(hass, read_names(), "tacit names")

        self.async_on_remove(async_at_started(self.hass, start))

    async def async_prepare(self, language: str | None = None) -> None:
        """Load the strict matcher's sentences."""
        await conversation.async_prepare_agent(
            self.hass, conversation.HOME_ASSISTANT_AGENT, language or self.hass.config.language
        )

    async def _async_handle_message(
        self, user_input: conversation.ConversationInput, chat_log: conversation.ChatLog
    ) -> conversation.ConversationResult:
        try:
            outcome = await self._async_understand(user_input, chat_log)
        except SentenceError as error:
            outcome = _refusal(user_input, str(error))
        asking = isinstance(outcome, Turn) and outcome.question is not None
        if isinstance(outcome, Turn):
            response = await self._async_carry_out(outcome, user_input)
            if asking:
                self._pending.keep(chat_log.conversation_id, user_input, outcome)
        else:
            response = outcome
        speech = response.speech.get("plain", {}).get("speech", "")
        chat_log.async_add_assistant_content_without_tools(
            conversation.AssistantContent(agent_id=self.entity_id, content=speech)
        )
        return conversation.ConversationResult(response, chat_log.conversation_id, asking)

    async def _async_understand(
        self, user_input: conversation.ConversationInput, chat_log: conversation.ChatLog
    ) -> Turn | intent.IntentResponse:
        hass, text = self.hass, user_input.text
        waiting = self._pending.take(chat_log.conversation_id, user_input)
        check_sentence(text)
        if waiting and (turn := await hass.async_add_executor_job(waiting.answer, text)):
            return turn
        if response := await async_exact_command(hass, user_input, chat_log):
            return response
        language = hass.config.language if user_input.language == MATCH_ALL else user_input.language
        if Dialect.parse(language).language != "en":
            return _refusal(user_input, PHRASES["replies"]["other_language"])
        snapshot, area = async_snapshot(hass), async_speaker_area(hass, user_input)
        hour = dt_util.now().hour
        return await hass.async_add_executor_job(
            lambda: self._agent.hear(text, snapshot.home(), area, hour)
        )

    async def _async_carry_out(
        self, turn: Turn, user_input: conversation.ConversationInput
    ) -> intent.IntentResponse:
        failed = await async_execute(self.hass, turn.actions, user_input.context)
        response = intent.IntentResponse(user_input.language)
        response.async_set_speech(turn.reply(failed))
        targets = {
            action: intent.IntentResponseTarget(
                action.device.name, intent.IntentResponseTargetType.ENTITY, action.device.entity_id
            )
            for action in turn.actions
        }
        response.async_set_results(
            [target for action, target in targets.items() if action not in failed],
            [targets[action] for action in failed],
        )
        return response


def _refusal(user_input: conversation.ConversationInput, message: str) -> intent.IntentResponse:
    response = intent.IntentResponse(user_input.language)
    response.async_set_error(intent.IntentResponseErrorCode.NO_INTENT_MATCH, message)
    return response
