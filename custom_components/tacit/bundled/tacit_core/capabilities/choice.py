"""Modes, presets, sources, effects and options, in a device's own words."""

from ..entities import Device
from ..spelling import keys, places_of
from ..understand.nouns import SLIGHT_KEYS
from ..understand.values import Value
from .actions import Action, Call, Setting
from .domains import SERVICES


def choose(device: Device, value: Value, aspect: str | None) -> Action | None:
    """Return picking the option that a value names."""
    if (
        aspect not in (None, "mode", "speed", "temperature", "volume")
        and "option" not in device.choices
    ):
        return None
    if device.domain not in SERVICES["choices"]:
        return None
    said = keys(value.words)
    hits = []
    for setting, choice in device.choices.items():
        if aspect == "speed" and device.domain == "climate" and setting != "fan_mode":
            continue
        for option in choice.options:
            for rank, word in enumerate((option, *SERVICES["choice_words"].get(option, ()))):
                spare = {key for key in said if key not in keys(word)} - SLIGHT_KEYS
                whole = any(places_of(keys(word), said)) and (not spare or setting == "hvac_mode")
                if whole or "".join(said) == "".join(keys(word)):
                    hits.append(((len(keys(word)), not rank), setting, option))
    if not hits or (device.domain == "light" and (value.colour or value.kelvin)):
        return None
    _, setting, option = max(hits, key=lambda hit: hit[0])
    return picked(device, setting, option)


def picked(device: Device, setting: str, option: str) -> Action:
    """Return the action that picks an option."""
    call = Call(SERVICES["choices"][device.domain][setting][1], {setting: option})
    same = device.choices[setting].chosen == option and (device.active or option == "off")
    direction = Setting.OFF if option == "off" else Setting.ON
    return Action(device, direction, (call,), "choose", option.replace("_", " "), same)
