"""Modes, presets, sources, effects and options, in a device's own words."""

from collections.abc import Iterator

from ..entities import Ability, Device
from ..frames import Value
from ..locale import GRAMMAR, NOUNS
from ..messages import Message, say
from ..spelling import SLIGHT_KEYS, keys, places_of
from .actions import Action, Call, Setting
from .contract import Capability, Query
from .domains import SERVICES, domains_with


def choose(device: Device, value: Value, aspect: str | None) -> Action | None:
    """Return picking the option that a value names."""
    if (
        aspect not in (None, "mode", "speed", "temperature", "volume")
        and "option" not in device.choices
    ):
        return None
    if device.domain not in SERVICES["choices"]:
        return None
    said = keys(value.name)
    hits = []
    for setting, choice in device.choices.items():
        if aspect == "speed" and device.domain == "climate" and setting != "fan_mode":
            continue
        for option in choice.options:
            for rank, word in enumerate(_names(option)):
                spare = {key for key in said if key not in keys(word)} - SLIGHT_KEYS
                whole = any(places_of(keys(word), said)) and (not spare or setting == "hvac_mode")
                if whole or "".join(said) == "".join(keys(word)):
                    hits.append(((len(keys(word)), not rank), setting, option))
    if not hits or (device.domain == "light" and (value.colour or value.kelvin)):
        return None
    _, setting, option = max(hits, key=lambda hit: hit[0])
    return picked(device, setting, option)


def _names(option: str) -> tuple[str, ...]:
    spelled = [option.replace("+", f" {GRAMMAR['plus'][0]}")] * ("+" in option)
    return (option, *spelled, *NOUNS["choice_words"].get(option, ()))


def picked(device: Device, setting: str, option: str) -> Action:
    """Return the action that picks an option."""
    call = Call(SERVICES["choices"][device.domain][setting][1], {setting: option})
    same = device.choices[setting].chosen == option and (device.active or option == "off")
    direction = Setting.OFF if option == "off" else Setting.ON
    is_off = setting == "source" and not device.active and Ability.TURN_ON in device.can
    calls = (Call("turn_on"), call) if is_off else (call,)
    return Action(device, direction, calls, "choose", (option,), same)


def _invert(before: Device, call: Call) -> Action | None:
    setting = next((key for key in call.data if key in before.choices), None)
    chosen = before.choices[setting].chosen if setting else None
    return picked(before, setting, chosen) if setting and chosen else None


def _restore(before: Device) -> Iterator[Call]:
    for setting, choice in before.choices.items():
        if before.domain in ("light", "fan") and before.active and choice.chosen in choice.options:
            yield from picked(before, setting, choice.chosen).calls


def _describe(device: Device, query: Query) -> Iterator[Message]:
    if query.aspect == "mode" and device.domain not in domains_with("temperature"):
        yield from (
            say("state_set_to", value=c.chosen) for c in device.choices.values() if c.chosen
        )


CHOICE = Capability(
    set=lambda device, order, value: choose(device, value, order.aspect),
    invert=_invert,
    restore=_restore,
    describe=_describe,
)
