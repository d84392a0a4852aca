"""Exact commands, through Home Assistant's strict matcher."""

from hassil.recognize import RecognizeResult
from homeassistant.components import conversation
from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent

from .bundled.tacit_core.home.tables import PHRASES


async def async_exact_command(
    hass: HomeAssistant, user_input: conversation.ConversationInput, chat_log: conversation.ChatLog
) -> intent.IntentResponse | None:
    """Run a sentence trigger or an exact command. Return None if the text is neither."""
    response = intent.IntentResponse(user_input.language)
    speech = await conversation.async_handle_sentence_triggers(hass, user_input, chat_log)
    if speech is not None:
        response.async_set_speech(speech)
        return response

    matches: list[RecognizeResult] = []

    def note(match: RecognizeResult) -> bool:
        matches.append(match)
        return False  # filters nothing out

    handled = await conversation.async_handle_intents(
        hass, user_input, chat_log, intent_filter=note
    )
    if handled or not matches:
        return handled
    # A command with no target is no goal: planning it could put another device in its place.
    response.async_set_error(
        intent.IntentResponseErrorCode.NO_VALID_TARGETS, PHRASES["replies"]["no_target"]
    )
    return response
