"""Home Assistant's strict matcher: its languages, timers, media search and custom sentences."""

from collections.abc import Iterator, Mapping

from hassil.recognize import RecognizeResult
from homeassistant.components import conversation
from homeassistant.components.conversation.const import METADATA_CUSTOM_SENTENCE
from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent

from .bundled.tacit_core.home.tables import REPLIES
from .bundled.tacit_core.language.clauses import Act, Clause, Mark, Word
from .bundled.tacit_core.text import written_words

SEARCH = "HassMediaSearchAndPlay"
# Tacit carries these out itself: the built-in handlers report success whatever the device does.
_ACTS = {
    "HassTurnOn": Act.ON,
    "HassTurnOff": Act.OFF,
    "HassToggle": Act.TOGGLE,
    "HassLightSet": Act.SET,
    "HassSetPosition": Act.SET,
    "HassSetVolume": Act.SET,
    "HassFanSetSpeed": Act.SET,
    "HassClimateSetTemperature": Act.SET,
    "HassMediaPause": Act.PAUSE,
    "HassMediaUnpause": Act.PLAY,
    "HassMediaNext": Act.NEXT,
    "HassMediaPrevious": Act.PREVIOUS,
    "HassMediaPlayerMute": Act.MUTE,
    "HassMediaPlayerUnmute": Act.UNMUTE,
    "HassVacuumStart": Act.CLEAN,
    "HassVacuumReturnToBase": Act.DOCK,
    "HassListAddItem": Act.ADD,
    "HassListRemoveItem": Act.REMOVE,
    "HassListCompleteItem": Act.TICK,
}
# Tacit tries these first, and the built-in handler has them if it finds nothing.
_SECOND_TRY = frozenset(
    {
        "HassClimateGetTemperature",
        "HassClimateSetFanMode",
        "HassGetState",
        "HassGetWeather",
        "HassLawnMowerDock",
        "HassLawnMowerStartMowing",
        "HassNevermind",
        "HassSetVolumeRelative",
        "HassShoppingListAddItem",
        "HassShoppingListCompleteItem",
        "HassVacuumCleanArea",
    }
)
_SLOTS = {
    **dict.fromkeys(("floor", "area", "name"), Mark.TARGET),
    **dict.fromkeys(("brightness", "color", "position", "volume_level"), Mark.VALUE),
    **dict.fromkeys(("percentage", "temperature"), Mark.VALUE),
    "item": Mark.ITEM,
}


async def async_recognise(
    hass: HomeAssistant, user_input: conversation.ConversationInput, chat_log: conversation.ChatLog
) -> RecognizeResult | None:
    """Return the exact match for a sentence, without executing it."""
    matches: list[RecognizeResult] = []

    def note(match: RecognizeResult) -> bool:
        matches.append(match)
        return True

    await conversation.async_handle_intents(hass, user_input, chat_log, intent_filter=note)
    return matches[0] if matches else None


async def async_delegate(
    hass: HomeAssistant, user_input: conversation.ConversationInput, chat_log: conversation.ChatLog
) -> intent.IntentResponse:
    """Let Home Assistant carry out a sentence that it matched exactly."""
    if response := await conversation.async_handle_intents(hass, user_input, chat_log):
        return response
    response = intent.IntentResponse(user_input.language)
    response.async_set_error(intent.IntentResponseErrorCode.NO_VALID_TARGETS, REPLIES["no_target"])
    return response


def is_built_in_work(match: RecognizeResult) -> bool:
    """Return whether a match is a custom sentence, a timer or the like."""
    if "conversation_command" in match.entities:  # a delayed command, which Tacit schedules
        return _is_custom(match.intent_metadata)
    return may_be_built_in_work(match.intent.name, match.intent_metadata)


def may_be_built_in_work(name: str, metadata: Mapping[str, object] | None) -> bool:
    """Return whether a template is a custom sentence, or of an intent that Tacit leaves alone."""
    return _is_custom(metadata) or not (name in _ACTS or name in _SECOND_TRY)


def has_second_try(match: RecognizeResult) -> bool:
    """Return whether the built-in handler may take a match that Tacit made nothing of."""
    return match.intent.name in _SECOND_TRY or match.intent.name == SEARCH


def as_clause(match: RecognizeResult) -> Clause | None:
    """Return a match of a device command as Tacit's reader would have marked it."""
    act = _ACTS.get(match.intent.name)
    return Clause(tuple(_words(match)), {act: 1.0}) if act else None


def _is_custom(metadata: Mapping[str, object] | None) -> bool:
    return bool((metadata or {}).get(METADATA_CUSTOM_SENTENCE))


def _words(match: RecognizeResult) -> Iterator[Word]:
    slots = {name: entity.value for name, entity in match.entities.items()}
    kind = slots.get("device_class") or slots.get("domain")
    if "name" not in slots and isinstance(kind, str):
        slots["name"] = f"{kind.replace('_', ' ')}s"
    for slot, mark in _SLOTS.items():
        for word, written in written_words(f"{slots.get(slot, '')} "):
            yield Word(word, written, mark)
