"""Home Assistant's strict matcher: its languages, timers, media search and custom sentences."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import timedelta

from hassil.recognize import RecognizeResult
from homeassistant.components import conversation
from homeassistant.components.conversation.const import METADATA_CUSTOM_SENTENCE
from homeassistant.core import HomeAssistant

from .bundled.tacit_core.frames import Act, Frame, Mark, Word
from .bundled.tacit_core.locale import GRAMMAR, NOUNS, PATTERNS
from .bundled.tacit_core.text import written_words
from .bundled.tacit_core.understand.numbers import numbers, tokens
from .bundled.tacit_core.understand.times import read_length

SEARCH, STATE = "HassMediaSearchAndPlay", "HassGetState"
# Tacit carries these out itself: the built-in handlers report success whatever the device does.
_ACTS = {
    "HassTurnOn": Act.ON,
    "HassTurnOff": Act.OFF,
    "HassToggle": Act.TOGGLE,
    "HassLightSet": Act.SET,
    "HassSetPosition": Act.SET,
    "HassSetVolume": Act.SET,
    "HassSetVolumeRelative": Act.LOUDER,  # or quieter, by its step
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
    "HassLawnMowerStartMowing": Act.CLEAN,
    "HassLawnMowerDock": Act.DOCK,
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
        "HassNevermind",
        "HassShoppingListAddItem",
        "HassShoppingListCompleteItem",
        "HassVacuumCleanArea",
    }
)
_SLOTS = {
    **dict.fromkeys(("floor", "area", "name", "aspect"), Mark.TARGET),
    **dict.fromkeys(("brightness", "color", "position", "volume_level"), Mark.VALUE),
    **dict.fromkeys(("percentage", "temperature"), Mark.VALUE),
    "volume_step": Mark.AMOUNT,
    "item": Mark.ITEM,
}
_KINDS = {"LightSet": "light", "FanSet": "fan", "Mower": "mower"}
_MEASURES = {
    "brightness": ("brightness", "percent"),
    "percentage": ("speed", "percent"),
    "position": ("position", "percent"),
    "temperature": ("temperature", "degrees"),
    "volume_level": ("volume", "percent"),
    "volume_step": ("volume", "percent"),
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


def is_built_in_work(match: RecognizeResult) -> bool:
    """Return whether a match is a custom sentence, a timer or the like."""
    if "conversation_command" in match.entities:  # a delayed command, which Tacit schedules
        return _is_custom(match.intent_metadata)
    return may_be_built_in_work(match.intent.name, match.intent_metadata)


def may_be_built_in_work(name: str, metadata: Mapping[str, object] | None) -> bool:
    """Return whether a template is a custom sentence, or of an intent that Tacit leaves alone."""
    return _is_custom(metadata) or not (name in _ACTS or name in _SECOND_TRY)


def is_also_read(match: RecognizeResult) -> bool:
    """Return whether a match is of built-in work that Tacit's own reader knows too."""
    name = match.intent.name
    is_known = name in (SEARCH, "HassBroadcast") or is_timer(match)
    return is_known and (name == SEARCH or not _is_custom(match.intent_metadata))


def is_timer(match: RecognizeResult) -> bool:
    """Return whether a match is of one of Home Assistant's own intents for timers."""
    return match.intent.name.startswith("Hass") and "Timer" in match.intent.name


def has_second_try(match: RecognizeResult) -> bool:
    """Return whether the built-in handler may take a match that Tacit made nothing of."""
    return match.intent.name in _SECOND_TRY or match.intent.name == SEARCH


def as_clause(match: RecognizeResult) -> Frame | None:
    """Return a match of a device command as Tacit's reader would have marked it."""
    act = _ACTS.get(match.intent.name)
    if (step := match.entities.get("volume_step")) and str(step.value).startswith(("down", "-")):
        act = Act.QUIETER
    return Frame((Word(act, f"{act} "), *_words(match)), {act: 1.0}) if act else None


def _is_custom(metadata: Mapping[str, object] | None) -> bool:
    return bool((metadata or {}).get(METADATA_CUSTOM_SENTENCE))


def _words(match: RecognizeResult) -> Iterator[Word]:
    slots = {name: entity.value for name, entity in match.entities.items()}
    if slots.get("volume_step") in ("up", "down"):
        del slots["volume_step"]
    kind = slots.get("device_class") or slots.get("domain")
    kind = kind or next((noun for part, noun in _KINDS.items() if part in match.intent.name), None)
    if "name" not in slots and isinstance(kind, str):
        is_whole_home = "domain" in slots and not slots.keys() & {"area", "floor", "device_class"}
        name = kind.replace("_", " ") + PATTERNS["plural"]
        slots["name"] = PATTERNS["all_of"].format(name) if is_whole_home else name
    # A number means nothing without what it measures: 50 degrees are no brightness.
    for slot, (aspect, unit) in _MEASURES.items():
        if slot in slots:
            is_tone = slot == "temperature" and match.intent.name == "HassLightSet"
            slots["aspect"], slots[slot] = (
                "" if is_tone else NOUNS["aspects"][aspect][0],
                f"{slots[slot]} {GRAMMAR['kelvin' if is_tone else unit][0]}",
            )
    for slot, mark in _SLOTS.items():
        for word, written in written_words(f"{slots.get(slot, '')} "):
            yield Word(word, written, mark)


def is_as_long(match: RecognizeResult, clauses: Sequence[Frame]) -> bool:
    """Return whether a reading gives a timer its template's length. A name may hide another."""
    said = {unit: found.value for unit, found in match.entities.items()}
    if numbers(tokens(str(said.get("name", "")))):
        return True
    length = timedelta(**{k: said[k] for k in ("hours", "minutes", "seconds") if k in said})
    return len(clauses) == 1 and read_length(" ".join(clauses[0].texts(Mark.TIME))) == length
